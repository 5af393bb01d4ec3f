"""Round numbers along an axis."""

from decimal import Decimal
from math import ceil, floor, log10

from svmexam.document.figure import XY
from svmexam.maths.expr import Expr, Notation

Tick = tuple[float, Expr]


def step_for(span: float, most: float) -> Decimal:
    """The least of 1, 2 or 5 times a power of ten that cuts the span into at most so many parts."""
    unit = Decimal(1).scaleb(floor(log10(span / most)))
    return next(unit * k for k in (1, 2, 5, 10) if span / float(unit * k) <= most * 1.000001).normalize()


def ticks(limits: XY, step: Decimal) -> list[Tick]:
    low, high = (Decimal(repr(float(limit))) / step for limit in limits)
    values = [step * k for k in range(ceil(low), floor(high) + 1)]
    return [(float(value), Notation(_spelt(value.normalize(), step))) for value in values]


def _spelt(value: Decimal, step: Decimal) -> str:
    if not value:
        return "0"
    if -5 < step.adjusted() < 6:
        return f"{value:f}"
    return f"{value.scaleb(-value.adjusted()):f} × 10^{{{value.adjusted()}}}"
