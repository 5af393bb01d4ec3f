"""Answer keys print rounded numbers."""

from fractions import Fraction

from svmexam.maths.numbers import ZERO, Number
from svmexam.svm.machine import Machine


def nearest_bias(machine: Machine, b: Number) -> Number:
    """The optimal b that is nearest to this one."""
    low, high = machine.b_interval or (machine.b, machine.b)
    return min(max(b, low), high)


def rounds(true: Number, typed: Number, places: int) -> bool:
    """Whether `typed` is `true` rounded or, from two places on, cut off. With no places it must be exact."""
    unit = Fraction(1, 10**places) if places else ZERO
    return 2 * abs(true - typed) <= unit or (places > 1 and true * typed > 0 and 0 < abs(true) - abs(typed) < unit)
