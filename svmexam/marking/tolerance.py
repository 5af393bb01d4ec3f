"""When a typed number counts as a true one.

A fraction is judged exactly. A decimal passes within one unit of its last digit and within 5%. In a formula, each
decimal may be off by a unit, and the result by what that adds up to.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from svmexam.maths.evaluate import value_of
from svmexam.maths.expr import Add, Expr, Num, rewrite, walk
from svmexam.maths.numbers import ZERO, Approx, MathError, Number, Surd, is_exact, to_decimal

RELATIVE = Fraction(1, 20)
# Numerical values are promised to 15 digits, and the decimals that a program prints are good for no more.
_NUMERICAL = Fraction(1, 10**14)
# Working to one place is too coarse to excuse anything.
_FEWEST_PLACES = 2
# Any further decimals inside one term count as exact, since each costs an evaluation of the term.
_DECIMALS_IN_A_TERM = 40
# Nobody rounds a number of a more extreme size, and as a fraction it could have millions of digits.
_ROUNDED_EXPONENT = 300

Rounding = Callable[[Number], Number]


@dataclass(frozen=True)
class Typed:
    """A number as it was typed: its value, how far off its decimals allow it to be, and their fewest places."""

    value: Number
    slack: Number = ZERO
    places: int | None = None

    def passes(self, true: Number) -> bool:
        if self.value == true:
            return True
        if not self.slack and is_exact(true) and is_exact(self.value):
            return False
        gap, size = abs(self.value - true), abs(true)
        return gap <= RELATIVE * size and (gap <= self.slack or gap <= _NUMERICAL * size)

    def nearest(self, low: Number | None, high: Number | None) -> Number:
        """The point of an interval that is nearest; None is no bound."""
        if low is not None and self.value < low:
            return low
        return high if high is not None and self.value > high else self.value

    def bounds(self) -> tuple[Number, Number]:
        """The least and the greatest true value that this passes for."""
        low, high = sorted((self.value / (1 + RELATIVE), self.value / (1 - RELATIVE)))
        slack = self.slack and max(self.slack, _NUMERICAL * abs(self.value))
        return max(low, self.value - slack), min(high, self.value + slack)

    def roundings(self) -> list[Rounding]:
        """The ways to round as finely as this: to as many places, or as many significant digits."""
        if self.places is None or self.places < _FEWEST_PLACES:
            return []
        digits = self.places + to_decimal(self.value).adjusted() + 1 if self.value else 0
        ways: list[Rounding] = [partial(_to_places, self.places)]
        if digits >= _FEWEST_PLACES:
            ways += [partial(_to_digits, digits), partial(_to_places, digits)]
        return ways


def _to_places(places: int, x: Number) -> Number:
    """Half away from zero, as people round, and with more places where x would otherwise change by over 5%."""
    if abs(to_decimal(x).adjusted()) > _ROUNDED_EXPONENT:
        return x
    size = Fraction(abs(to_decimal(x)))
    scale = Fraction(10) ** max(places, -to_decimal(x).adjusted())
    while abs((near := int(size * scale + Fraction(1, 2)) / scale) - size) > RELATIVE * size:
        scale *= 10
    return near if x > 0 else -near


def _to_digits(digits: int, x: Number) -> Number:
    return _to_places(digits - 1 - to_decimal(x).adjusted(), x)


def decimals(expr: Expr) -> list[Num]:
    return [node for node in walk(expr) if isinstance(node, Num) and node.places is not None and node.places > 0]


def nudged(expr: Expr) -> Iterator[tuple[Expr, list[Expr]]]:
    """Each term of the sum that has decimals, with the copies in which one of them is a unit larger."""
    for term in expr.terms if isinstance(expr, Add) else (expr,):
        if found := decimals(term)[:_DECIMALS_IN_A_TERM]:
            yield term, [rewrite(term, partial(_nudge, decimal)) for decimal in found]


def _nudge(decimal: Num, node: Expr) -> Expr | None:
    return Num(decimal.value + Fraction(1, 10 ** (decimal.places or 0))) if node is decimal else None


def typed(expr: Expr, values: Mapping[str, Number] = {}) -> Typed:
    """Raises `MathError` if the expression is no single number."""
    value, slack = value_of(expr, values), ZERO
    if isinstance(expr, Num):
        return Typed(value, Fraction(1, 10**expr.places), expr.places) if expr.places else Typed(value)
    for term, copies in nudged(expr):
        base = value_of(term, values)
        for copy in copies:
            with suppress(MathError):  # the decimal stands at the edge of a function's domain
                slack += _plainly(abs(value_of(copy, values) - base))
    return Typed(value, slack, min((node.places or 0 for node in decimals(expr)), default=None))


def _plainly(x: Number) -> Number:
    """Sums of many exact roots are slow, and a tolerance needs no more than decimals."""
    return Approx(x.decimal()) if isinstance(x, Surd) else x
