"""Whether a given line is the optimum: it is if, and only if, some α meets the KKT conditions with it."""

from collections.abc import Sequence
from dataclasses import replace

from svmexam.document.blocks import Block, Items, Math, Para
from svmexam.document.sheet import Step
from svmexam.language import Text
from svmexam.maths import build, linear
from svmexam.maths.expr import Expr
from svmexam.maths.numbers import ONE, ZERO, Number, Vector, dot, total
from svmexam.svm.explain import arithmetic, inseparable, names, optimum
from svmexam.svm.kernel import LINEAR
from svmexam.svm.machine import Inseparable, Machine
from svmexam.svm.tasks.given.explain import messages as say
from svmexam.svm.tasks.given.explain.decimals import ending
from svmexam.svm.tasks.given.lines import Measured
from svmexam.svm.training import Training

_MOST_NUMBERS = 48  # in the equations that are written out


def parameters(training: Training, w: Vector, b: Number, mark: str = "") -> Expr:
    weights = build.chain(f"w{mark}", *names.vector_sides(w))
    return build.listed(weights, build.chain(f"b{mark}", *ending(b))) if training.bias else weights


def step(found: Measured, fit: Machine | Inseparable) -> Step:
    if isinstance(fit, Inseparable):
        blocks = [Para(say.NONE_SEPARATES), *inseparable.witness_step(fit).blocks]
    elif found.C is None and found.canonical is None:
        blocks = [Para(say.NOT_SEPARATING), *_comparison(found, fit)]
    else:
        blocks = _by_kkt(found, fit) + ([] if found.optimal else _comparison(found, fit))
    return Step("given_optimal", say.IS_IT_OPTIMAL, blocks)


def _by_kkt(found: Measured, machine: Machine) -> list[Block]:
    training = machine.training
    scale = min(found.functional) if found.C is None else ONE
    w = tuple(c / scale for c in found.line.w)
    on = [i for i in training.indices if found.functional[i] == scale]
    held = tuple(found.C if found.C is not None and m < 1 else ZERO for m in found.functional)
    blocks: list[Block] = _sorting(training, on, held)
    name = "w" if scale == 1 else "w'"
    if not on:
        blocks += _tests(training, held, w)
    elif (len(on) + sum(map(bool, held))) * len(w) <= _MOST_NUMBERS:
        blocks += _equations(training, on, held, w, name)
    else:
        blocks.append(Para(say.MANY_EQUATIONS(count=len(w) + training.bias)))
    if not found.optimal:
        return blocks + _failure(training, on, held, w)
    first, *rest = optimum.alpha_lines(machine)
    if machine.family:
        blocks += [Para(say.MANY_SOLUTIONS), *filter(None, [optimum.family_line(machine)]), Para(say.LEAST_NORM)]
    elif on:
        first = replace(first, label=say.SOLVING)
    return [*blocks, first, *rest, Para(say.KKT_HOLD)]


def _sorting(training: Training, on: Sequence[int], held: Vector) -> list[Block]:
    if training.C is None:
        return [Para(say.ONLY_NEAREST(points=names.points(training, on)))]
    capped = [i for i in training.indices if held[i]]
    rest = [i for i in training.indices if not held[i] and i not in on]
    groups = ((say.CAPPED_AT, capped), (say.ZERO_AT, rest), (say.UNKNOWN_AT, on))
    return [Para(say.SLACKNESS), Items([message(points=names.points(training, at)) for message, at in groups if at])]


def _mapped(training: Training, i: int) -> Vector:
    return (training.kernel or LINEAR).phi(training.points[i])


def _weight_formula(training: Training) -> str:
    return "∑_i α_i y_i x_i" if (training.kernel or LINEAR).features is None else "∑_i α_i y_i φ(x_i)"


def _equations(training: Training, on: Sequence[int], held: Vector, w: Vector, name: str) -> list[Block]:
    used = [i for i in training.indices if held[i] or i in on]
    alpha = [
        arithmetic.signed(names.short(held[i]) if held[i] else names.variable(training, i), training.y[i]) for i in used
    ]
    points = [training.show_point(_mapped(training, i)) for i in used]
    left = build.add(*(build.times(a, point, dot=len(w) == 1) for a, point in zip(alpha, points, strict=True)))
    right = build.vec(map(names.short, w)) if len(w) > 1 else names.short(w[0])
    stationary = build.expr(f"{_weight_formula(training)} = {name}")
    blocks: list[Block] = [Math(build.relation(left, "=", right), say.CONDITION(formula=stationary))]
    if training.bias:
        balance = build.relation(build.add(*alpha), "=", 0)
        blocks.append(Math(balance, say.CONDITION(formula=build.expr("∑_i α_i y_i = 0"))))
    return blocks


def _tests(training: Training, alpha: Vector, w: Vector) -> list[Block]:
    """With no point on the margin every α is known, and the equations are only to be tested."""
    reached, excess = training.weights(alpha) or (), dot(alpha, training.y)
    weights = build.chain(_weight_formula(training), *optimum.weight_sum(training, alpha), *names.vector_sides(reached))
    blocks: list[Block] = [Math(build.claim(weights, "=" if reached == w else "≠", "w"), mark=reached == w)]
    if training.bias:
        balance = build.chain("∑_i α_i y_i", *arithmetic.added(training.signed(alpha)), names.short(excess))
        blocks.append(Math(build.claim(balance, "≠", 0) if excess else balance, mark=not excess))
    return blocks


def _failure(training: Training, on: Sequence[int], held: Vector, w: Vector) -> list[Block]:
    if not on:
        return [Para(say.TEST_FAILS)]
    columns = [[training.y[i] * c for c in (*_mapped(training, i), *[ONE] * training.bias)] for i in on]
    right = [c - fixed for c, fixed in zip(w, training.weights(held) or (), strict=True)]
    right += [-total(training.signed(held))] * training.bias
    solutions = linear.solve(list(zip(*columns, strict=True)), right)
    if solutions.point is None:
        return [Para(say.NO_SOLUTION)]
    if solutions.directions:
        return [Para(say.NONE_IN_BOUNDS)]
    alpha = dict(zip(on, solutions.point, strict=True))
    values = [build.chain(names.alpha(training, i), *ending(a)) for i, a in alpha.items()]
    broken = [names.alpha(training, i) for i, a in alpha.items() if not training.within_bounds(a)]
    message = say.NEGATIVE_ALPHA if training.C is None else say.ALPHA_OUTSIDE
    return [Math(build.listed(*names.shortened(values)), say.SOLVING), Para(message(alphas=names.shortened(broken)))]


def _better(found: Measured, machine: Machine) -> Text:
    """The optimum, and by how much it wins."""
    best = parameters(machine.training, machine.w or (), machine.b, "^*")
    if found.primal is not None:
        less = build.claim(build.chain(*ending(-machine.objective)), "<", names.short(found.primal))
        return say.LOWER_OBJECTIVE(best=best, comparison=less)
    assert machine.margin is not None  # a hard margin between two classes has w ≠ 0
    margin = build.chain(r"\frac{1}{‖w^*‖}", *ending(machine.margin))
    return say.WIDER_MARGIN(best=best, comparison=margin if found.canonical is None else build.claim(margin, ">", "γ"))


def _comparison(found: Measured, machine: Machine) -> list[Block]:
    blocks: list[Block] = [Para(_better(found, machine))]
    given, best = (*found.line.w, found.line.b), (*(machine.w or ()), machine.b)
    factor = dot(given, best) / dot(given, given) if found.norm else ZERO
    if factor > 0 and best == tuple(factor * c for c in given):
        blocks.append(Para(say.OTHER_SCALE(factor=names.short(factor)), "note"))
    return [*blocks, Para(say.ROUNDED_LINE, "note")] if found.is_rounded_optimum else blocks


def verdict(found: Measured) -> list[Block]:
    fit = found.fit
    if not isinstance(fit, Machine):
        return [] if fit is None else [Para(say.NONE_SEPARATES)]
    if not found.optimal:
        return [Para(say.NOT_OPTIMAL), *_comparison(found, fit)]
    note = [] if fit.alpha_unique else [Para(say.ONE_OF_MANY)]
    return [Para(say.OPTIMAL), *optimum.alpha_lines(fit), *note, Para(optimum.support_vectors(fit))]
