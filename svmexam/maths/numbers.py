"""The numbers that the product computes with, and the elementary functions on them.

A `Number` is a `Fraction`, a `Surd` (exact) or an `Approx` (numerical). They mix freely under + − × / and
comparison, and a result stays exact as long as it can.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Literal

from svmexam import limits
from svmexam.maths.real import CONTEXT, Approx, Number, Real, Scalar, sign, to_decimal
from svmexam.maths.surd import Surd, exact_root

__all__ = ["Approx", "Number", "Scalar", "Surd", "sign", "to_decimal"]

Vector = tuple[Number, ...]

ZERO: Number = Fraction(0)
ONE: Number = Fraction(1)
HALF: Number = Fraction(1, 2)
PI = Approx(Decimal("3.141592653589793238462643383279502884197169399375105820974944592307816"))

Reason = Literal["division_by_zero", "domain", "too_large", "shape", "not_polynomial"]


class MathError(ArithmeticError):
    """An expression has no value. Readers turn the reason into a message."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def number(x: Scalar) -> Number:
    return Fraction(x) if isinstance(x, int) else x


def is_exact(x: Scalar) -> bool:
    return not isinstance(x, Approx)


def total(values: Iterable[Scalar]) -> Number:
    result = ZERO
    for value in values:
        if value:
            result = result + value if result else number(value)
    return result


def dot(u: Sequence[Scalar], v: Sequence[Scalar]) -> Number:
    # Rational products are added as integers, by denominator: reducing each partial sum is most of the cost.
    numerators: dict[int, int] = {}
    numerical: list[Decimal] = []
    rest = ZERO
    for a, b in zip(u, v, strict=True):
        if isinstance(a, Approx) or isinstance(b, Approx):
            numerical.append(CONTEXT.multiply(to_decimal(a), to_decimal(b)))
        elif isinstance(a, Real) or isinstance(b, Real):
            rest = a * b + rest
        elif top := a.numerator * b.numerator:
            bottom = a.denominator * b.denominator
            numerators[bottom] = numerators.get(bottom, 0) + top
    common = lcm(*numerators)
    rational = Fraction(sum(top * (common // bottom) for bottom, top in numerators.items()), common)
    exact = rest + rational if rest else rational
    return _sum([*numerical, to_decimal(exact)]) if any(numerical) else exact


def _sum(terms: Sequence[Decimal]) -> Number:
    """The gains meet the losses in one subtraction, which is where noise is told from a true remainder."""
    with localcontext(CONTEXT):
        gains, losses = sum((t for t in terms if t > 0), Decimal(0)), sum((t for t in terms if t < 0), Decimal(0))
    return Approx(gains) + Approx(losses)


def size(x: Scalar) -> int:
    """Roughly how many digits the exact form takes to write."""
    if isinstance(x, Surd):
        return sum(size(c) + size(r) for r, c in x.terms.items())
    if isinstance(x, Real):
        return abs(x.decimal().adjusted()) + 1
    return (x.numerator.bit_length() + x.denominator.bit_length() - 1) * 3 // 10 + 1


def sqrt(x: Scalar) -> Number:
    if x < 0:
        raise MathError("domain")
    root = None if isinstance(x, Real) else exact_root(Fraction(x))
    return Approx(CONTEXT.sqrt(to_decimal(x))) if root is None else root


def exp(x: Scalar) -> Number:
    if x > limits.EXP_ARGUMENT:
        raise MathError("too_large")
    if x < -(10**15):  # past the smallest exponent that decimal can hold
        return ZERO
    return Approx(_exp(to_decimal(x))) if x else ONE


def _exp(x: Decimal) -> Decimal:
    """As a product over groups of x's digits: the groups recur in a kernel matrix, and the small rest is quick."""
    product = Decimal(1)
    for step in _DIGIT_GROUPS:
        group = x.quantize(step, context=CONTEXT)
        product, x = CONTEXT.multiply(product, _remembered_exp(group)), CONTEXT.subtract(x, group)
    return CONTEXT.multiply(product, CONTEXT.exp(x))


_DIGIT_GROUPS = tuple(Decimal(10) ** -places for places in (0, 3, 6, 9))
_remembered_exp = lru_cache(maxsize=8192)(CONTEXT.exp)


@lru_cache(maxsize=4096)
def _ln(x: Decimal) -> Decimal:
    return CONTEXT.ln(x)


def log(x: Scalar, base: Scalar | None = None) -> Number:
    """The natural logarithm, or that to `base`. Exact for a whole power of the base."""
    if x <= 0 or (base is not None and (base <= 0 or base == 1)):
        raise MathError("domain")
    if x == 1:
        return ZERO
    natural = Approx(_ln(to_decimal(x)))
    if base is None:
        return natural
    value = natural / log(base)
    whole = round(to_decimal(value))
    return Fraction(whole) if value == whole else value


def tanh(x: Scalar) -> Number:
    decay = exp(-2 * abs(x))
    return sign(x) * (1 - decay) / (1 + decay)


def power(base: Scalar, exponent: Scalar) -> Number:
    base = number(base)
    if not base and exponent < 0:
        raise MathError("division_by_zero")
    if abs(exponent) > limits.POWER_DIGITS or abs(exponent) * size(base) > limits.POWER_DIGITS:
        raise MathError("too_large")
    if not isinstance(exponent, Real) and exponent.denominator <= 2:
        return (base if exponent.denominator == 1 else sqrt(base)) ** exponent.numerator
    return exp(exponent * log(base)) if base else ZERO


def decimal_places(x: Scalar) -> int | None:
    """How many places the decimal of x has, or None if it never ends."""
    if isinstance(x, Real):
        return None
    return next((places for places in range(limits.DIGITS + 1) if 10**places % x.denominator == 0), None)
