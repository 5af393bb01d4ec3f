"""Entropy and the Gini index of class counts: roughly, to sort candidates, and exactly, to decide."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import log

from svmexam.maths.logarithms import Base, Logs
from svmexam.maths.numbers import Number

Counts = tuple[int, ...]

# Floats settle a comparison only if they differ by more than this, which is far above their rounding error.
CLOSE = 1e-9


@dataclass(frozen=True)
class Measure:
    """The mass of some counts is their total times their impurity. Entropy is in nats until `value` converts it."""

    gini: bool = False
    base: Base = None

    def rough_mass(self, counts: Sequence[int]) -> float:
        n = sum(counts)
        if self.gini:
            return n - sum([c * c for c in counts]) / n if n else 0.0
        return sum([c * log(n / c) for c in counts if c])

    def mass(self, counts: Sequence[int]) -> Logs:
        n = sum(counts)
        if self.gini:
            return Logs.rational(n - Fraction(sum(c * c for c in counts), n or 1))
        return Logs([(n, n), *((c, -c) for c in counts)])

    def value(self, amount: Logs) -> Number:
        return amount.value(self.base)

    def amount(self, value: Fraction) -> Logs:
        """The inverse of `value`, for a number from the problem."""
        return Logs.unit(self.base) * value

    def of(self, counts: Sequence[int]) -> Number:
        return _impurity(self, tuple(sorted(counts)))


GINI, NATS = Measure(gini=True), Measure()


@lru_cache(maxsize=1024)
def _impurity(measure: Measure, counts: Counts) -> Number:
    return measure.value(measure.mass(counts) / (sum(counts) or 1))
