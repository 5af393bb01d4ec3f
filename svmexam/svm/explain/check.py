"""The check on the training points: every KKT condition in one table, and primal = dual."""

from collections.abc import Sequence

from svmexam.document.blocks import Block, Brief, Full, Math, Para, Table
from svmexam.document.sheet import Step, Wanted
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Notation
from svmexam.maths.numbers import HALF, ZERO, Number, Vector, total
from svmexam.svm.explain import arithmetic, names
from svmexam.svm.explain.messages import solution as say
from svmexam.svm.machine import Machine, position
from svmexam.svm.training import Training

_EXAM_ROWS = 20


def meets_condition(training: Training, alpha: Number, margin: Number) -> bool:
    return training.within_bounds(alpha) and (margin >= 1 or alpha == training.C) and (margin <= 1 or not alpha)


def condition_table(training: Training, alpha: Vector, margins: Vector, rows: Sequence[int] | None = None) -> Table:
    """For each point (or those in `rows`): α, y·g(x), ξ, where it lies, and whether that is as its α requires."""
    soft = training.C is not None
    header: list[Text] = [say.POINT, Notation("y"), Notation("α"), Notation("y·g(x)")]
    header += [*([Notation("ξ")] if soft else []), say.POSITION, say.NEEDS, ""]

    def row(i: int) -> list[Text | bool]:
        margin = margins[i]
        needs = "≥" if not alpha[i] else "≤" if alpha[i] == training.C else "="
        return [
            names.point(training, i),
            Notation("+1" if training.y[i] > 0 else "-1"),
            names.short(alpha[i]),
            names.short(margin),
            *([names.short(max(ZERO, 1 - margin))] if soft else []),
            say.POSITIONS[position(margin)],
            Notation(f"y·g {needs} 1"),
            meets_condition(training, alpha[i], margin),
        ]

    return Table(header, [row(i) for i in (training.indices if rows is None else rows)])


def conditions(machine: Machine, wanted: Wanted) -> list[Block]:
    """The table, summarised if it is long."""
    training, alpha, margins = machine.training, machine.alpha, machine.margins
    if len(alpha) <= _EXAM_ROWS:
        return [condition_table(training, alpha, margins)]
    places = [position(margin) for margin in margins]
    counts: list[list[Text]] = [[name, places.count(place)] for place, name in say.POSITIONS.items() if place in places]
    summary = Brief([Para(say.ALL_CHECKED(count=len(alpha))), Table([say.POSITION, say.HOW_MANY], counts)])
    return [summary, Full([condition_table(training, alpha, margins)] if wanted.full else [])]


def check_step(machine: Machine, wanted: Wanted) -> Step:
    training = machine.training
    blocks: list[Block] = []
    if wanted.full and len(training.y) <= _EXAM_ROWS:
        blocks.append(Full([_value_at(machine, j) for j in training.indices]))
    blocks += conditions(machine, wanted)
    if training.bias and len(machine.support) <= names.MOST_LISTED:
        balance = build.chain("∑_i α_i^* y_i", *arithmetic.added(training.signed(machine.alpha)), 0)
        blocks.append(Math(balance, mark=True))
    convex = machine.negative_direction is None
    if training.C is not None:
        hinge = total(machine.slack)
        formula = r"∑_i \max(0, 1 - y_i g(x_i))"
        blocks.append(
            Math(
                build.chain("∑_i ξ_i", formula, *arithmetic.added(machine.slack), *build.with_decimal(hinge)), say.HINGE
            )
        )
    if convex:
        blocks += _duality(machine) if training.C is not None else [Full(_duality(machine))]
    blocks.append(Para(say.PROVED if convex else say.NOT_PROVED_BY_KKT))
    return Step("check", say.CHECK, blocks + _remarks(machine))


def _value_at(machine: Machine, j: int) -> Math:
    training = machine.training
    sums = arithmetic.plus_bias(arithmetic.sum_at(training, machine.alpha, machine.w, j), machine.b, training)
    return Math(
        build.chain(build.apply("g", names.point(training, j)), *sums, names.short(machine.margins[j] * training.y[j]))
    )


def _duality(machine: Machine) -> list[Block]:
    cap, value = machine.training.C, build.with_decimal(-machine.objective)
    half = build.dotted(HALF, names.short(machine.norm_squared))
    formula, put_in = r"\frac{1}{2} ‖w^*‖^2", half
    if cap is not None:
        formula, put_in = (
            formula + " + C ∑_i ξ_i",
            build.add(half, build.dotted(cap, names.short(total(machine.slack)))),
        )
    dual = build.sub(names.short(total(machine.alpha)), half)
    return [
        Math(build.chain(formula, put_in, *value), say.PRIMAL_VALUE),
        Math(build.chain("-W(α^*)", r"∑_i α_i^* - \frac{1}{2} ‖w^*‖^2", dual, *value), say.DUAL_VALUE, mark=True),
    ]


def _remarks(machine: Machine) -> list[Block]:
    """What is unusual about the points themselves."""
    training = machine.training
    on_margin = [i for i in training.indices if machine.margins[i] == 1]
    remarks: list[Text] = []
    if machine.family:
        remarks.append(say.ALWAYS_ON_MARGIN(points=names.points(training, on_margin)))
    elif idle := [i for i in on_margin if not machine.alpha[i]]:
        remarks.append(say.IDLE(points=names.points(training, idle)))
    copies: dict[Vector, list[int]] = {}
    for i, point in enumerate(training.points):
        copies.setdefault(point, []).append(i)
    for members in [members for members in copies.values() if len(members) > 1][:3]:
        message = say.BOTH_LABELS if len({training.y[i] for i in members}) > 1 else say.DUPLICATES
        remarks.append(message(points=names.points(training, members)))
    return [Para(remark, "note") for remark in remarks]
