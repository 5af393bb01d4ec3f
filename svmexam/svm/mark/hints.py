"""Formulas with a problem's numbers put in and not worked out: the quiz's last hint before the answer."""

from collections.abc import Sequence

from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Expr, Group, Rel, Var
from svmexam.maths.numbers import Number, Vector
from svmexam.svm import decision
from svmexam.svm.machine import Machine
from svmexam.svm.mark import prompts
from svmexam.svm.mark.models import Model
from svmexam.svm.mark.programs import Program
from svmexam.svm.training import Training


def _equals(name: str, formula: Expr) -> Rel:
    return build.relation(name, "=", formula)


def gram(training: Training) -> Text | None:
    if training.kernel is None or training.kernel.features is not None:
        return None
    first, last = ([training.show(c) for c in training.points[i]] for i in (0, -1))
    name = f"K(x_{{{training.numbers[0]}}}, x_{{{training.numbers[-1]}}})"
    return prompts.FOR_EXAMPLE(line=_equals(name, training.kernel.between(first, last)))


def dual(training: Training) -> Text:
    alpha, y, gram = [Var(name) for name in training.names], training.y, training.gram
    squares = [build.times(gram[i][i], build.power(alpha[i], 2)) for i in training.indices if gram[i][i]]
    crossed = [
        build.mul(build.dotted(2, y[i] * y[j], gram[i][j]), alpha[i], alpha[j])
        for i in training.indices
        for j in training.indices[i + 1 :]
        if gram[i][j]
    ]
    return _equals("W", build.sub(build.mul(build.div(1, 2), Group(build.add(*squares, *crossed))), build.add(*alpha)))


def constraint(training: Training) -> Text:
    terms = (build.dotted(Var(name), y) for name, y in zip(training.names, training.y, strict=True))
    return build.relation(build.add(*terms), "=", 0)


def reduced(training: Training, k: int) -> Text | None:
    others = Program.of(training).substitution(k)
    if others is None:
        return None
    return _equals(
        "W", build.substitute(build.polynomial(training.dual), {training.names[k]: Group(build.polynomial(others))})
    )


def stationary(training: Training, k: int | None) -> Text:
    objective = (None if k is None else Program.of(training).reduced(k)) or training.dual
    slopes = (build.polynomial(objective.derivative(name)) for name in objective.variables)
    return build.listed(*(build.relation(slope, "=", 0) for slope in slopes))


def alpha(machine: Machine) -> Text:
    """Which multipliers are at a bound, and the equation of each other point."""
    training = machine.training
    names = [Var(name) for name in training.names]
    held = [
        build.relation(names[i], "=", "C" if a else 0) for i, a in enumerate(machine.alpha) if i not in machine.free
    ]
    b = [(1, "b")] if training.bias else []
    equations = [
        build.relation(
            build.combination([*((training.y[i] * training.gram[i][j], names[i]) for i in machine.support), *b]),
            "=",
            training.y[j],
        )
        for j in machine.free
    ]
    return build.listed(*held, *equations, *["∑_i α_i y_i = 0"] * training.bias)


def multipliers(machine: Machine) -> Text:
    return _equals("α^*", build.vec(machine.alpha))


def _signed_sum(model: Model, factors: Sequence[Expr | Number]) -> Expr:
    assert model.training and model.alpha is not None
    terms = zip(model.alpha, model.training.y, factors, strict=True)
    return build.add(*(build.times(a * y, factor, dot=True) for a, y, factor in terms if a))


def weights(model: Model) -> Text | None:
    if model.training is None or model.alpha is None or model.w is None:
        return None
    return _equals("w", _signed_sum(model, [build.vec(model.phi(x)) for x in model.training.points]))


def bias(machine: Machine) -> Text | None:
    training = machine.training
    j = next((i for i in (*machine.free, *training.indices) if machine.margins[i] == 1), None)
    if j is None:
        return prompts.NO_FREE_POINT
    return _equals("b", build.sub(training.y[j], Group(_signed_sum(Model.of(machine), training.gram[j]))))


def function(model: Model) -> Rel | None:
    if model.weights is not None or model.training is None or model.alpha is None:
        return None
    formula = decision.kernel_sum(model.training, model.alpha, model.b)
    return _equals("g(x)", formula) if formula else None


def slack(model: Model) -> Text:
    return _equals("y_i g(x_i)", build.vec(model.margins))


def norm(model: Model) -> Text:
    if model.w is not None:
        return _equals("‖w‖^2", build.add(*(build.power(c, 2) for c in model.w)))
    return _equals("‖w‖^2", _signed_sum(model, model.sums))


def value(model: Model, x: Vector) -> Text:
    if model.w is not None:
        return _equals("g(x)", build.add(build.dotted(build.vec(model.w), build.vec(model.phi(x))), model.b))
    assert model.training
    kernels = [model.training.kernel_value(i, x) for i in model.training.indices]
    return _equals("g(x)", build.add(_signed_sum(model, kernels), model.b))
