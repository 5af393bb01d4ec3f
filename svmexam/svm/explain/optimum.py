"""α* with its support vectors and its family, then w* and the margin."""

from collections.abc import Sequence

from svmexam.document.blocks import Block, Full, Math, Para
from svmexam.document.sheet import Step
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Closed, Expr, Rel, Var
from svmexam.maths.numbers import ZERO, Number, Vector, is_exact
from svmexam.maths.polynomial import Polynomial
from svmexam.svm.explain import arithmetic, names
from svmexam.svm.explain.messages import solution as say
from svmexam.svm.explain.not_convex import quadratic_form
from svmexam.svm.machine import Machine
from svmexam.svm.optimum.family import Family
from svmexam.svm.routes.elimination import span
from svmexam.svm.training import Training

_PARAMETERS = {1: ("t",), 2: ("s", "t")}


def alpha_lines(machine: Machine) -> list[Math]:
    """α* as one vector where that reads well, else value by value."""
    training, alpha = machine.training, machine.alpha
    if len(alpha) <= names.MOST_LISTED and not any(isinstance(a, Closed) for a in alpha):
        return [Math(build.chain("α^*", *names.vector_sides(alpha)))]
    values = names.shortened(names.assignments(training, alpha, machine.support), 8)
    rest = say.OTHERS_ZERO if len(machine.support) < len(alpha) else None
    if any(isinstance(a, Closed) for a in alpha):
        return [*map(Math, values[:-1]), Math(values[-1], note=rest)]
    return [Math(build.listed(*values), note=rest)]


def support_vectors(machine: Machine) -> Text:
    training, support = machine.training, machine.support
    if len(support) > names.MOST_LISTED:
        return say.MANY_SUPPORT_VECTORS(
            count=len(support), free=len(machine.free), points=names.points(training, support)
        )
    return say.SUPPORT_VECTORS(points=names.points(training, support))


def optimum_step(machine: Machine) -> Step:
    blocks: list[Block] = []
    if machine.family:
        blocks += _family(machine, machine.family)
    elif not machine.alpha_unique:
        blocks.append(Para(say.TIED_MINIMA))
    blocks += [*alpha_lines(machine), Para(support_vectors(machine))]
    if not (machine.training.is_exact and all(map(is_exact, machine.alpha))):
        blocks.append(Para(say.NUMERICAL, "note"))
    elif machine.proof == "numerical":
        blocks.append(Para(say.PSD_IN_FLOATS, "note"))
    return Step("alpha", say.ALPHA, blocks)


def family_line(machine: Machine) -> Math | None:
    """Every optimal α, if one or two parameters describe them."""
    family, training = machine.family, machine.training
    letters = _PARAMETERS.get(len(family.directions)) if family else None
    if family is None or letters is None or len(machine.alpha) > names.MOST_LISTED:
        return None
    alpha = [
        Polynomial({(): start} | {(t,): direction[i] for t, direction in zip(letters, family.directions, strict=True)})
        for i, start in enumerate(family.origin)
    ]
    general = build.relation("α", "=", build.vec(map(_affine, alpha)))
    if len(letters) == 1:
        low, high = span(training, alpha, letters[0])
        ranges = [_between(low, Var(letters[0]), high)]
    else:
        ranges = [_between(ZERO, shown, training.C) for shown in dict.fromkeys(_affine(p) for p in alpha if p.degree)]
    return Math(build.listed(general, *ranges))


def _affine(p: Polynomial) -> Expr:
    """With a positive term first: 2/45 − t."""
    terms = sorted(p.ordered(), key=lambda term: (term[1] < 0, bool(term[0])))
    return build.add(*(build.times(names.short(c), *build.monomial(exponents)) for exponents, c in terms))


def _between(low: Number, middle: Expr, high: Number | None) -> Rel:
    if high is None:
        return build.relation(middle, "≥", names.short(low))
    return build.relation(names.short(low), "≤", middle, "≤", names.short(high))


def _family(machine: Machine, family: Family) -> list[Block]:
    moving = names.points(machine.training, family.moving)
    line = family_line(machine)
    reason = say.NOT_UNIQUE if machine.training.bias else say.NOT_UNIQUE_NO_BIAS
    described = [line] if line else [Para(say.FAMILY_SIZE(count=len(family.directions)))]
    return [Para(reason(points=moving)), *described, Para(say.LEAST_NORM)]


def weight_sum(training: Training, alpha: Vector) -> list[Expr]:
    """Σ αᵢyᵢφ(xᵢ) with its numbers put in, as one side, or as none if it is too long."""
    kernel = training.kernel
    support = [i for i in training.indices if alpha[i]]
    mapped = [kernel.phi(training.points[i]) for i in support] if kernel else []
    if not mapped or len(mapped) > names.MOST_LISTED or len(mapped) * len(mapped[0]) > 4 * names.MOST_LISTED:
        return []
    terms = (
        build.times(
            arithmetic.signed(names.short(alpha[i]), training.y[i]), training.show_point(point), dot=len(point) == 1
        )
        for i, point in zip(support, mapped, strict=True)
    )
    return [build.add(*terms)]


def weights_step(machine: Machine) -> Step:
    training, w = machine.training, machine.w
    blocks: list[Block] = []
    if w is not None:
        formula = (
            "∑_i α_i^* y_i x_i" if training.kernel and training.kernel.family == "linear" else "∑_i α_i^* y_i φ(x_i)"
        )
        sides = arithmetic.ended(weight_sum(training, machine.alpha), names.vector_sides(w))
        blocks.append(Math(build.chain("w^*", formula, *sides)))
    else:
        blocks.append(Full([Para(say.NO_WEIGHTS)]))
    blocks.append(_norm(machine))
    if machine.margin is None:
        blocks.append(Para(say.ZERO_WEIGHTS if machine.negative_direction is None else say.NO_MARGIN))
    else:
        length = build.call("sqrt", names.short(machine.norm_squared))
        for top, label, note in ((1, say.MARGIN, say.TO_ONE_SIDE), (2, say.WIDTH, say.ACROSS)):
            put_in = [build.div(top, length)] if top == 1 != machine.margin else []
            blocks.append(
                Math(
                    build.chain(rf"\frac{{{top}}}{{‖w^*‖}}", *put_in, *build.with_decimal(top * machine.margin)),
                    label,
                    note,
                )
            )
    return Step("weights", say.WEIGHTS if w is not None else say.MARGIN_STEP, blocks)


def _norm(machine: Machine) -> Math:
    training, w, alpha = machine.training, machine.w, machine.alpha
    value = build.with_decimal(machine.norm_squared)
    if w is not None:
        squares = [build.add(*(build.power(names.short(c), 2) for c in w))] if len(w) <= names.MOST_LISTED else []
        return Math(build.chain("‖w^*‖^2", *squares, *value))
    if not any(machine.slack):
        return Math(build.chain("‖w^*‖^2", "∑_i α_i^*", *arithmetic.added(alpha), *value), note=say.HARD_NORM)
    if terms := quadratic_form(training, tuple(training.signed(alpha))):
        return Math(build.chain("‖w^*‖^2", "∑_i ∑_j α_i^* α_j^* y_i y_j K_{ij}", *arithmetic.ended(terms, value)))
    sums: Sequence[Expr] = [names.short(machine.margins[j] * training.y[j] - machine.b) for j in machine.support]
    put_in = arithmetic.weighted_sum(training, alpha, sums, machine.support)
    return Math(build.chain("‖w^*‖^2", "∑_j α_j^* y_j (∑_i α_i^* y_i K_{ij})", *put_in, *value))
