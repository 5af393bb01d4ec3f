"""The part of the line or plane that a figure shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from svmexam.document.figure import XY
from svmexam.maths.numbers import Number, Vector, to_decimal

Array = NDArray[np.float64]

_LARGEST = 1e100
_FINEST = 1e-10  # of the coordinates' size: floats tell nothing finer apart
_PADDING = 0.17
_LEAST_ASPECT = 0.7


def as_float(x: Number) -> float:
    return float(to_decimal(x))


def placed(point: Vector) -> XY:
    """A point on a line stands on the axis."""
    return as_float(point[0]), as_float(point[1]) if len(point) > 1 else 0.0


def can_draw(points: Sequence[Vector]) -> bool:
    return bool(points) and all(len(p) in (1, 2) and all(abs(as_float(c)) < _LARGEST for c in p) for p in points)


@dataclass(frozen=True)
class Window:
    x: XY
    y: XY

    def grid(self, size: int) -> tuple[Array, Array]:
        xs, ys = np.meshgrid(np.linspace(*self.x, size), np.linspace(*self.y, size))
        return xs, ys

    def at(self, unit: Array) -> list[XY]:
        """Points of the unit square, carried into the window."""
        (left, right), (bottom, top) = self.x, self.y
        return [
            (min(left + u * (right - left), right), min(bottom + v * (top - bottom), top)) for u, v in unit.tolist()
        ]


def interval(values: Iterable[float], least: float = 0) -> XY:
    """Around the values, and at least so long before the padding."""
    ordered = sorted(values)
    low, high = ordered[0], ordered[-1]
    middle = (low + high) / 2
    span = max(high - low, least)
    span = max(span, abs(middle) * _FINEST, 1 / _LARGEST) if span else max(abs(middle), 2)
    return middle - span * (0.5 + _PADDING), middle + span * (0.5 + _PADDING)


def around(points: Sequence[XY]) -> Window:
    """Square or a little wider, since the axes will be equal."""
    xs, ys = zip(*points, strict=True)
    longest = max(max(xs) - min(xs), max(ys) - min(ys))
    least = max(longest, max(map(abs, xs + ys)) * _FINEST) if longest else max(*map(abs, xs + ys), 2)
    return Window(interval(xs, least), interval(ys, least * _LEAST_ASPECT))
