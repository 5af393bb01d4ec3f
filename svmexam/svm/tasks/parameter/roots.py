"""The factors and real roots of a polynomial, and their exact order. Up to degree 2 this needs no sympy."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from functools import cached_property, cmp_to_key, lru_cache
from math import isqrt

from svmexam.maths.numbers import ONE, ZERO, Approx, Number, is_exact, sign, sqrt, to_decimal
from svmexam.maths.real import PRECISION
from svmexam.svm.tasks.parameter.functions import Coefficients, from_sympy, horner, primitive, to_sympy

Factors = tuple[tuple[Coefficients, int], ...]  # each with its multiplicity


class Root(Approx):
    """The only root of an irreducible polynomial between two fractions. `compare` orders it exactly."""

    def __init__(self, polynomial: tuple[int, ...], index: int, low: Fraction, high: Fraction) -> None:
        self.polynomial, self.index, self.low, self.high = polynomial, index, low, high
        self._sign_below = self.sign_at(low)

    @cached_property
    def value(self) -> Decimal:  # type: ignore[override]
        while (self.high - self.low) * 10**PRECISION > abs(self.low):
            for _ in range(16):
                self.halve()
        return to_decimal(self.low)

    def sign_at(self, x: Number) -> int:
        """Of the polynomial. In whole numbers for a fraction, since this is the inner loop."""
        if not isinstance(x, Fraction):
            return sign(horner(self.polynomial, x))
        top, bottom, scale, value = x.numerator, x.denominator, 1, 0
        for c in reversed(self.polynomial):
            value, scale = value * top + c * scale, scale * bottom
        return sign(value)

    def halve(self) -> None:
        middle = (self.low + self.high) / 2
        if self.sign_at(middle) == self._sign_below:
            self.low = middle
        else:
            self.high = middle

    def order(self, x: Number) -> int:
        """The sign of the root less an exact number."""
        if x <= self.low or x >= self.high:
            return 1 if x <= self.low else -1
        return self.sign_at(x) * self._sign_below


def compare(a: Number, b: Number) -> int:
    """The sign of a − b."""
    if not isinstance(a, Root):
        return -compare(b, a) if isinstance(b, Root) else sign(a - b)
    if not isinstance(b, Root):
        return a.order(b)
    if a.polynomial == b.polynomial:
        return sign(a.index - b.index)
    while a.low < b.high and b.low < a.high:  # different irreducible polynomials share no root
        a.halve()
        b.halve()
    return 1 if a.low >= b.high else -1


in_order = cmp_to_key(compare)


def factored(p: Coefficients) -> tuple[Number, Factors]:
    """A constant and irreducible factors. Irrational coefficients only give up their power of t."""
    zeros = next(k for k, c in enumerate(p) if c)
    power: Factors = (((ZERO, ONE), zeros),) if zeros else ()
    p = p[zeros:]
    if len(p) == 1:
        return p[0], power
    found = primitive(p)
    if found is None:
        return ONE, (*power, (p, 1))
    scale, whole = found
    return scale, power + tuple((tuple(map(Fraction, factor)), times) for factor, times in _irreducible(whole))


@lru_cache(maxsize=4096)
def _irreducible(whole: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
    if len(whole) > 3:
        return [(from_sympy(factor), times) for factor, times in to_sympy(whole).factor_list()[1]]
    if len(whole) == 3:
        c, b, a = whole
        gap = isqrt(max(b * b - 4 * a * c, 0))
        if gap * gap == b * b - 4 * a * c:
            zeros = sorted({Fraction(-b - gap, 2 * a), Fraction(-b + gap, 2 * a)})
            return [((-zero.numerator, zero.denominator), 2 // len(zeros)) for zero in zeros]
    return [(whole, 1)]


def roots(p: Coefficients) -> list[tuple[Number, int]]:
    """The real roots with their multiplicities. Past degree 1 the coefficients must be rational."""
    return [(root, times) for factor, times in factored(p)[1] for root in _simple_roots(factor)] if p else []


def _simple_roots(factor: Coefficients) -> tuple[Number, ...]:
    if len(factor) == 2:
        return (-factor[0] / factor[1],)
    found = primitive(factor)
    assert found is not None
    return _irrational_roots(found[1])


@lru_cache(maxsize=4096)
def _irrational_roots(whole: tuple[int, ...]) -> tuple[Number, ...]:
    if len(whole) == 3:
        c, b, a = whole
        if b * b < 4 * a * c:
            return ()
        if is_exact(gap := sqrt(b * b - 4 * a * c)):
            return (-b - gap) / (2 * a), (-b + gap) / (2 * a)
    isolated = sorted(tuple(Fraction(end.p, end.q) for end in ends) for ends in to_sympy(whole).intervals(sqf=True))
    return tuple(Root(whole, index, low, high) for index, (low, high) in enumerate(isolated))
