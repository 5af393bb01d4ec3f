"""Rational combinations of logarithms of whole numbers, such as entropies, compared exactly.

The logarithms of coprime numbers are independent over the rationals, so a combination is zero only if it is zero
term by term once written over such numbers. Anything else has a sign that enough digits will show.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from math import gcd, isqrt

from svmexam.maths import build
from svmexam.maths.expr import Closed, Expr
from svmexam.maths.numbers import Approx, Number, size
from svmexam.maths.real import CONTEXT, PRECISION

Rational = Fraction | int
Base = int | None  # None is e

_E = 0  # the key of ln e = 1, and so of the rational part
_TRIAL = 150
_PRIMES = [n for n in range(2, _TRIAL) if all(n % d for d in range(2, isqrt(n) + 1))]
# A closed form is kept only while someone might still want to read it.
_MOST_TERMS, _MOST_DIGITS = 8, 10
_MOST_PRECISION = 2_000


class Logs:
    """Σ c·ln n, with a rational part."""

    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[int, Rational]] = ()) -> None:
        """From pairs (n, c)."""
        collected: dict[int, Rational] = {}
        for n, c in terms:
            collected[n] = collected[n] + c if n in collected else c
        self.terms = {n: c for n, c in collected.items() if c and n != 1}

    @classmethod
    def rational(cls, x: Rational) -> Logs:
        return cls([(_E, x)])

    @classmethod
    def unit(cls, base: Base) -> Logs:
        """ln base: what counts as 1 when logarithms are to that base."""
        return cls([(base or _E, 1)])

    @classmethod
    def total(cls, parts: Iterable[Logs]) -> Logs:
        return cls(term for part in parts for term in part.terms.items())

    def __add__(self, other: Logs) -> Logs:
        return Logs.total((self, other))

    def __sub__(self, other: Logs) -> Logs:
        return self + other * -1

    def __mul__(self, factor: Rational) -> Logs:
        return Logs((n, c * factor) for n, c in self.terms.items())

    def __truediv__(self, divisor: Rational) -> Logs:
        return self * Fraction(1, divisor)

    def sign(self) -> int:
        (terms,) = _over_coprimes(self)
        return _sign({(n, _E): c for n, c in terms.items()})

    def value(self, base: Base) -> Number:
        """With logarithms to `base`: a fraction if it is one, else a number that knows its form if that is short."""
        terms, unit = _over_coprimes(self, Logs.unit(base))
        whole = Fraction(0)
        if unit.keys() <= terms.keys():
            whole = Fraction(terms[max(unit)], unit[max(unit)])
        rest = (Logs(terms.items()) - Logs(unit.items()) * whole).terms
        if not rest:
            return whole
        value = Approx(CONTEXT.divide(_decimal(terms), _decimal(unit)))
        return Closed(value, _form(whole, rest, base)) if _is_short(rest) and _E not in rest else value

    def over(self, divisor: Logs, base: Base) -> Number:
        """The ratio of two combinations. Only its form depends on the base."""
        top, bottom = _over_coprimes(self, divisor)
        key = max(bottom)
        ratio = Fraction(top.get(key, 0), bottom[key])
        if top == (Logs(bottom.items()) * ratio).terms:
            return ratio
        value = Approx(CONTEXT.divide(_decimal(top), _decimal(bottom)))
        parts = self.value(base), divisor.value(base)
        return Closed(value, build.div(*parts)) if all(isinstance(p, Closed | Fraction) for p in parts) else value


def compare_products(a: Logs, b: Logs, c: Logs, d: Logs) -> int:
    """The sign of a·b − c·d."""
    first, second, third, fourth = _over_coprimes(a, b, c, d)
    products: dict[tuple[int, int], Rational] = {}
    for left, right, sign in ((first, second, 1), (third, fourth, -1)):
        for m, x in left.items():
            for n, y in right.items():
                key = (min(m, n), max(m, n))
                products[key] = products.get(key, 0) + sign * x * y
    return _sign({key: x for key, x in products.items() if x})


def logarithm(x: build.Term, base: Base) -> Expr:
    """log x as it is written; an unusual base goes through ln."""
    if base in (2, 10):
        return build.call("log2" if base == 2 else "log10", x)
    return build.call("log", x) if base is None else build.div(build.call("log", x), build.call("log", base))


def _is_short(terms: Mapping[int, Rational]) -> bool:
    return len(terms) <= _MOST_TERMS and all(size(n) + size(c) <= _MOST_DIGITS for n, c in terms.items())


def _form(whole: Fraction, terms: Mapping[int, Rational], base: Base) -> Expr:
    """What is added comes before what is taken away."""
    parts: list[tuple[Rational, Expr | None]] = [(terms[n], logarithm(n, base)) for n in sorted(terms, reverse=True)]
    return build.combination(sorted([*parts, (whole, None)], key=lambda part: part[0] < 0))


@lru_cache(maxsize=32_768)
def _factors(n: int) -> tuple[tuple[int, int], ...]:
    """Small primes with their powers, and what is left, which below _TRIAL² is a prime too."""
    found: Counter[int] = Counter()
    for prime in _PRIMES:
        if prime * prime > n:
            break
        while n % prime == 0:
            n //= prime
            found[prime] += 1
    if n != 1:
        found[n] += 1
    return tuple(found.items())


def _coprime_basis(numbers: Iterable[int]) -> list[int]:
    """Coprime numbers whose products give all of these. Unlike factoring, this is quick at any size."""
    basis: list[int] = []
    pending = list(numbers)
    while pending:
        n = pending.pop()
        sharing = next((m for m in basis if gcd(m, n) > 1), None)
        if sharing is None:
            basis.append(n)
        elif sharing != n:
            common = gcd(sharing, n)
            basis.remove(sharing)
            pending += [part for part in (common, sharing // common, n // common) if part > 1]
    return basis


def _over_coprimes(*sums: Logs) -> list[dict[int, Rational]]:
    """The terms of each, over one set of coprime numbers."""
    factored = [Logs((p, c * power) for n, c in s.terms.items() for p, power in _factors(n)).terms for s in sums]
    numbers = {n for terms in factored for n in terms if n > _TRIAL}
    if all(n < _TRIAL**2 for n in numbers):
        return factored
    basis = _coprime_basis(numbers)

    def parts(n: int) -> Iterable[int]:
        if n <= _TRIAL:
            yield n
            return
        for m in basis:
            while n % m == 0:
                n //= m
                yield m

    return [Logs((m, c) for n, c in terms.items() for m in parts(n)).terms for terms in factored]


@lru_cache(maxsize=4096)
def _ln(n: int, digits: int) -> Decimal:
    return Decimal(1) if n == _E else Context(prec=digits).ln(n)


def _decimal(terms: Mapping[int, Rational]) -> Decimal:
    with localcontext(CONTEXT):
        return sum((_ln(n, PRECISION) * c.numerator / c.denominator for n, c in terms.items()), Decimal(0))


def _sign(products: Mapping[tuple[int, int], Rational]) -> int:
    """Of Σ c·ln m·ln n, with as many digits as it takes to stand clear of the rounding error."""
    digits = PRECISION
    while products and digits < _MOST_PRECISION:
        with localcontext(CONTEXT, prec=digits):
            parts = [_ln(m, digits) * _ln(n, digits) * c.numerator / c.denominator for (m, n), c in products.items()]
            value = sum(parts, Decimal(0))
            if abs(value).scaleb(digits - 10) > sum(map(abs, parts)):
                return 1 if value > 0 else -1
        digits *= 2
    return 0
