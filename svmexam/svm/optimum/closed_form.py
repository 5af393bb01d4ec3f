"""Short closed forms for small RBF problems, where every kernel value is a power of one q = exp(−u)."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from svmexam.maths import build
from svmexam.maths.evaluate import value_of
from svmexam.maths.expr import Closed, Expr, walk
from svmexam.maths.numbers import ZERO, Number, Vector, is_exact, size
from svmexam.svm.optimum.face import stationary_points
from svmexam.svm.training import Training

_MOST_VECTORS = 12
_MOST_UNKNOWNS = 3
_PROBE = 101
_LONGEST_PROBE = 80  # digits: about four for each degree in q
_HIGHEST_POWER = 64
_MOST_NODES = 32


@dataclass(frozen=True)
class Forms:
    """The same values as were given, now knowing their forms where those are short."""

    alpha: Vector
    b: Number
    objective: Number


def closed_forms(training: Training, alpha: Vector, b: Number, objective: Number) -> Forms | None:
    support = [i for i in training.indices if alpha[i]]
    free = [i for i in support if training.is_free(alpha[i])]
    exponents = _exponents(training, support) if len(support) <= _MOST_VECTORS else None
    if exponents is None or not free or not isinstance(training.C or ZERO, Fraction):
        return None
    bottom = lcm(*(x.denominator for x in exponents.values()))
    unit = Fraction(gcd(*(int(x * bottom) for x in exponents.values())), bottom)
    if not unit or max(exponents.values()) > _HIGHEST_POWER * unit:
        return None
    powers = {pair: int(x / unit) for pair, x in exponents.items()}
    groups = _equal_unknowns(training, support, free, powers)
    solved = _solve(training, support, groups, powers) if groups else None
    if solved is None:
        return None
    exact_alpha, exact_b, exact_objective = solved
    closed = tuple(_close(a, exact_alpha[i], unit) if i in free else a for i, a in enumerate(alpha))
    return Forms(closed, _close(b, exact_b, unit), _close(objective, exact_objective, unit))


def _exponents(training: Training, support: list[int]) -> dict[tuple[int, int], Fraction] | None:
    """−ln Kᵢⱼ, if these are all rational."""
    profile = training.kernel.profile if training.kernel and training.kernel.family == "rbf" else None
    if profile is None or profile.rate is None:
        return None
    points = training.points
    found = {(i, j): -profile.rate * profile.argument(points[i], points[j]) for i in support for j in support}
    rational = {pair: x for pair, x in found.items() if isinstance(x, Fraction)}
    return rational if len(rational) == len(found) else None


def _equal_unknowns(
    training: Training, support: list[int], free: list[int], powers: dict[tuple[int, int], int]
) -> list[list[int]] | None:
    """The free points grouped by equal αy, or None if no α is short. One rational q tells both, and cheaply."""
    gram = tuple(tuple(Fraction(1, _PROBE ** powers[i, j]) for j in support) for i in support)
    probe = replace(training.subset(support), gram=gram)
    held = [ZERO if i in free else training.C or ZERO for i in support]
    found = stationary_points(probe, [support.index(i) for i in free], held)
    if found.point is None or found.directions:
        return None
    groups: dict[Number, list[int]] = {}
    for i in free:
        groups.setdefault(found.point[support.index(i)] * training.y[i], []).append(i)
    return list(groups.values()) if len(groups) <= _MOST_UNKNOWNS and max(map(size, groups)) < _LONGEST_PROBE else None


def _solve(
    training: Training, support: list[int], groups: list[list[int]], powers: dict[tuple[int, int], int]
) -> tuple[dict[int, Any], Any, Any] | None:
    """α, b and W as rational functions of q."""
    from sympy import QQ, Symbol
    from sympy.polys.matrices import DomainMatrix

    field = QQ.frac_field(Symbol("q"))
    q, y, zero = field.gens[0], training.y, field.zero
    cap = field(QQ(*Fraction(str(training.C or 0)).as_integer_ratio()))
    capped = {i: cap * y[i] for i in support if not any(i in group for group in groups)}

    def kernel_sum(signed: dict[int, Any], j: int) -> Any:
        return sum((c * q ** powers[i, j] for i, c in signed.items()), zero)

    border = [field.one] if training.bias else []
    rows = [
        [*(kernel_sum(dict.fromkeys(group, 1), j) for group in groups), *border, y[j] - kernel_sum(capped, j)]
        for j, *_ in groups
    ]
    if training.bias:
        rows.append([*(field(len(group)) for group in groups), zero, -sum(capped.values(), zero)])
    reduced, pivots = DomainMatrix(rows, (len(rows), len(rows) + 1), field).rref()
    if tuple(pivots) != tuple(range(len(rows))):
        return None
    unknowns = [row[-1] for row in reduced.to_list()]
    b = unknowns[-1] if training.bias else zero
    signed = capped | {i: value for group, value in zip(groups, unknowns, strict=False) for i in group}
    sums = {j: kernel_sum(signed, j) if j in capped else y[j] - b for j in support}
    return {i: signed[i] * y[i] for i in support}, b, sum(signed[j] * (sums[j] / 2 - y[j]) for j in support)


def _close(value: Number, function: Any, unit: Fraction) -> Number:
    """The value with the shorter of the factored and expanded forms, if that is short and agrees with it."""
    if is_exact(value):
        return value
    form = min((_quotient(function, unit, factored) for factored in (True, False)), key=_length)
    known = value_of(form)
    if _length(form) > _MOST_NODES or abs(known - value) > abs(value) / 10**30:
        return value
    return known if is_exact(known) else Closed(known, form)


def _length(form: Expr) -> int:
    return sum(1 for _ in walk(form))


def _quotient(function: Any, unit: Fraction, factored: bool) -> Expr:
    (c, top), (d, bottom) = (_factors(p, unit, factored) for p in (function.numer, function.denom))
    scale = c / d
    above = build.times(abs(scale.numerator), *top)
    form = build.div(above, build.times(scale.denominator, *bottom)) if bottom or scale.denominator > 1 else above
    return build.neg(form) if scale < 0 else form


def _factors(polynomial: Any, unit: Fraction, factored: bool) -> tuple[Fraction, list[Expr]]:
    """A constant and factors that each start with a positive term, such as 1 − e⁻¹."""
    if factored:
        content, factors = polynomial.factor_list()
    else:
        content, primitive = polynomial.primitive()
        factors = [(primitive, 1)]
    scale = Fraction(str(content))
    shown = []
    for factor, multiplicity in factors:
        terms = sorted((degree, Fraction(str(c))) for (degree,), c in factor.terms())
        lead = 1 if terms[0][1] > 0 else -1
        scale *= lead**multiplicity
        if len(terms) == 1:
            terms, multiplicity = [(terms[0][0] * multiplicity, terms[0][1])], 1
        if terms[-1][0]:
            sum_ = build.combination((c * lead, build.call("exp", -k * unit) if k else None) for k, c in terms)
            shown.append(build.power(sum_, multiplicity))
    return scale, shown
