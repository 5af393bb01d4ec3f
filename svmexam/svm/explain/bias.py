"""b*: from a free support vector and checked at a second or, with none, as the middle of its interval."""

from svmexam.document.blocks import Block, Full, Math, Para, Table
from svmexam.document.sheet import Step
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Notation, Rel
from svmexam.maths.numbers import Vector
from svmexam.svm.explain import arithmetic, names
from svmexam.svm.explain.messages import solution as say
from svmexam.svm.machine import Machine
from svmexam.svm.optimum.face import bias_bounds
from svmexam.svm.training import Training


def bias_step(machine: Machine) -> Step:
    return Step("bias", say.BIAS, _from_free(machine) if machine.free else _from_interval(machine))


def sum_name(training: Training, number: object) -> str:
    """Notation for g(x) − b at the point with this subscript."""
    kernel = training.kernel
    if kernel and kernel.has_weights:
        return f"w^*·x_{{{number}}}" if kernel.family == "linear" else f"w^*·φ(x_{{{number}}})"
    return f"∑_i α_i^* y_i K(x_i, x_{{{number}}})"


def _from_free(machine: Machine) -> list[Block]:
    training, first = machine.training, machine.free[0]
    # A check from the other class catches a slip in a sign too.
    others = sorted(machine.free[1:], key=lambda i: training.y[i] == training.y[first])

    def line(j: int) -> Rel:
        formula = f"{names.indexed('y', training, j)} - {sum_name(training, training.numbers[j])}"
        put_in = arithmetic.minus(training.y[j], arithmetic.sum_at(training, machine.alpha, machine.w, j))
        return build.chain("b^*", formula, *arithmetic.ended(put_in, build.with_decimal(machine.b)))

    blocks: list[Block] = [Full([Para(say.WHY_BIAS)]) if training.C is None else Para(say.WHY_FREE)]
    blocks.append(Math(line(first), say.FROM(point=names.point(training, first))))
    if not others:
        return [*blocks, Para(say.ONE_FREE, "note")]
    return [*blocks, Math(line(others[0]), say.CHECK_AT(point=names.point(training, others[0])), mark=True)]


def _from_interval(machine: Machine) -> list[Block]:
    training = machine.training
    sums = training.sums(machine.alpha)
    lower, upper = bias_bounds(training, machine.alpha, sums)
    tightest = sorted((lower[0], upper[0]))
    listed = list(training.indices) if len(training.y) <= names.MOST_LISTED else tightest
    rows = [_bound(machine, sums, i, i in lower) for i in listed]
    header: list[Text] = [
        say.POINT,
        Notation("y_j"),
        Notation("α_j^*"),
        Notation(sum_name(training, "j")),
        say.NEEDS,
        say.SO,
    ]
    low, high = (names.short(training.y[i] - sums[i]) for i in (lower[0], upper[0]))
    blocks: list[Block] = [Para(say.NO_FREE), Table(header, rows, [listed.index(i) for i in tightest])]
    if machine.b_interval is None:
        return [*blocks, Math(build.chain("b^*", *build.with_decimal(machine.b)), note=say.BOUNDS_MEET)]
    middle = build.chain("b^*", build.div(build.add(low, high), 2), *build.with_decimal(machine.b))
    return [*blocks, Para(say.ANY_BIAS(interval=build.relation(low, "≤", "b", "≤", high))), Math(middle)]


def _bound(machine: Machine, sums: Vector, i: int, from_below: bool) -> list[Text]:
    training = machine.training
    capped = bool(machine.alpha[i])
    return [
        names.point(training, i),
        Notation("+1" if training.y[i] > 0 else "-1"),
        Notation("C" if capped else "0"),
        names.short(sums[i]),
        Notation("y·g ≤ 1" if capped else "y·g ≥ 1"),
        build.relation("b", "≥" if from_below else "≤", names.short(training.y[i] - sums[i])),
    ]
