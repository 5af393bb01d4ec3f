"""Plane geometry in floats: level curves, and polylines with no more points than the eye needs."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from contourpy import contour_generator

from svmexam.document.figure import XY
from svmexam.svm.figures.window import Array, Window

_TOLERANCE = 0.0008  # of the window
_MOST_PIECES = 60
_TOUCHING = 0.004
_SHORTEST_RIDGE = 0.4  # of the window; a shorter one is only a peak


def level_curves(values: Array, level: float, window: Window) -> list[list[XY]]:
    """`values` lie on the window's grid."""
    unit = np.linspace(0, 1, len(values))
    generator = contour_generator(unit, unit, np.ma.masked_invalid(values), line_type="Separate")
    lines = sorted(cast(list[Array], generator.lines(level)), key=len, reverse=True)[:_MOST_PIECES]
    return [window.at(simplified(line)) for line in lines if np.ptp(line, axis=0).max() > _TOLERANCE]


def touching_curves(values: Array, level: float, window: Window) -> list[list[XY]]:
    """Where the function reaches the level along a ridge or a valley, without crossing it."""
    gaps = np.nan_to_num(values - level, nan=np.inf)
    if gaps.min() < -1e-9 and gaps[np.isfinite(gaps)].max(initial=0) > 1e-9:
        return []
    slope = max(np.gradient(values), key=lambda slope: float(np.nansum(np.abs(slope))))
    lines = level_curves(np.where(np.abs(gaps) < _TOUCHING, slope, np.nan), 0, window)
    spans = np.ptp(window.x), np.ptp(window.y)
    return [line for line in lines if (np.ptp(line, axis=0) / spans).max() > _SHORTEST_RIDGE]


def simplified(line: Array, tolerance: float = _TOLERANCE) -> Array:
    """Ramer, Douglas and Peucker's method, for a line in the unit square."""
    kept = {0, len(line) - 1}
    waiting = [(0, len(line) - 1)]
    while waiting:
        first, last = waiting.pop()
        if last - first < 2:
            continue
        chord, offsets = line[last] - line[first], line[first + 1 : last] - line[first]
        along = np.clip(offsets @ chord / max(float(chord @ chord), 1e-30), 0, 1)
        distances = np.linalg.norm(offsets - np.outer(along, chord), axis=1)
        if distances.max() > tolerance:
            furthest = first + 1 + int(distances.argmax())
            kept.add(furthest)
            waiting += [(first, furthest), (furthest, last)]
    return line[sorted(kept)]


def convex_hull(points: Sequence[XY]) -> list[XY]:
    """Closed: the first corner is also the last."""

    def half(ordered: Sequence[XY]) -> list[XY]:
        chain: list[XY] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain

    ordered = sorted(set(points))
    return half(ordered) + half(ordered[::-1])[1:]


def clipped(polygon: Sequence[XY], a: float, b: float, c: float) -> list[XY]:
    """The part of a convex polygon where ax + by + c ≥ 0."""
    kept = []
    for (x, y), (to_x, to_y) in zip(polygon, [*polygon[1:], *polygon[:1]], strict=True):
        here, there = a * x + b * y + c, a * to_x + b * to_y + c
        if here >= 0:
            kept.append((x, y))
        if min(here, there) < 0 < max(here, there):
            share = here / (here - there)
            kept.append((x + share * (to_x - x), y + share * (to_y - y)))
    return kept
