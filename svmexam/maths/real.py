"""The numbers beyond fractions: their shared arithmetic, and those known only to high precision."""

from __future__ import annotations

from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction

PRECISION = 70
# A sum that cancels this many leading digits is rounding noise, and counts as zero.
NOISE = 40
CONTEXT = Context(prec=PRECISION, Emax=MAX_EMAX, Emin=MIN_EMIN)


class Real:
    """Arithmetic and order, derived from `plus`, `times`, `inverse` and `sign`."""

    __slots__ = ()

    def decimal(self) -> Decimal:
        raise NotImplementedError

    def sign(self) -> int:
        raise NotImplementedError

    def plus(self, other: Scalar) -> Number:
        raise NotImplementedError

    def times(self, other: Scalar) -> Number:
        raise NotImplementedError

    def inverse(self) -> Number:
        raise NotImplementedError

    def __neg__(self) -> Number:
        return self.times(-1)

    def __abs__(self) -> Number:
        return -self if self.sign() < 0 else self

    def __add__(self, other: Scalar) -> Number:
        return self.plus(other) if isinstance(other, _SCALARS) else NotImplemented

    def __radd__(self, other: Scalar) -> Number:
        return self.plus(other)

    def __sub__(self, other: Scalar) -> Number:
        return self.plus(-other) if isinstance(other, _SCALARS) else NotImplemented

    def __rsub__(self, other: Scalar) -> Number:
        return -self + other

    def __mul__(self, other: Scalar) -> Number:
        return self.times(other) if isinstance(other, _SCALARS) else NotImplemented

    def __rmul__(self, other: Scalar) -> Number:
        return self.times(other)

    def __truediv__(self, other: Scalar) -> Number:
        return self.times(other.inverse() if isinstance(other, Real) else 1 / Fraction(other))

    def __rtruediv__(self, other: Scalar) -> Number:
        return self.inverse() * other

    def __pow__(self, exponent: int) -> Number:
        if exponent < 0:
            return self.inverse() ** -exponent
        if exponent < 2:
            return self if exponent else Fraction(1)
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half

    def _compare(self, other: Scalar) -> int:
        return sign(self.plus(-other)) if other else self.sign()

    def __eq__(self, other: object) -> bool:
        return self._compare(other) == 0 if isinstance(other, _SCALARS) else NotImplemented

    def __lt__(self, other: Scalar) -> bool:
        return self._compare(other) < 0

    def __le__(self, other: Scalar) -> bool:
        return self._compare(other) <= 0

    def __gt__(self, other: Scalar) -> bool:
        return self._compare(other) > 0

    def __ge__(self, other: Scalar) -> bool:
        return self._compare(other) >= 0

    def __hash__(self) -> int:
        return hash(float(self))

    def __bool__(self) -> bool:
        return self.sign() != 0

    def __float__(self) -> float:
        return float(self.decimal())


Number = Fraction | Real
Scalar = Number | int
_SCALARS = (Real, int, Fraction)


class Approx(Real):
    """A number known to `PRECISION` digits. Two that agree to `NOISE` digits are equal."""

    __slots__ = ("value",)

    def __init__(self, value: Decimal) -> None:
        self.value = value

    def __repr__(self) -> str:
        return f"Approx({self.value:.12g})"

    def decimal(self) -> Decimal:
        return self.value

    def sign(self) -> int:
        return (self.value > 0) - (self.value < 0)

    def plus(self, other: Scalar) -> Number:
        total = CONTEXT.add(self.value, to_decimal(other))
        if not total or (self.value and total.adjusted() < self.value.adjusted() - NOISE):
            return Fraction(0)
        return Approx(total)

    def times(self, other: Scalar) -> Number:
        return Approx(CONTEXT.multiply(self.value, to_decimal(other))) if other else Fraction(0)

    def inverse(self) -> Number:
        return Approx(CONTEXT.divide(1, self.value))

    def __neg__(self) -> Number:
        return Approx(self.value.copy_negate())


def to_decimal(x: Scalar) -> Decimal:
    return x.decimal() if isinstance(x, Real) else CONTEXT.divide(x.numerator, x.denominator)


def sign(x: Scalar) -> int:
    return x.sign() if isinstance(x, Real) else (x.numerator > 0) - (x.numerator < 0)
