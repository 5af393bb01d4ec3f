"""Where the labels go: beside their points, over no other label or point, and off the curves if possible."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, hypot
from typing import NamedTuple

from svmexam.document.figure import XY

_DIRECTIONS = ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1), (1, 0), (-1, 0))
_FURTHER = (0, 4)  # beyond the symbol; any further, and a label would seem to be another point's
_SAMPLING = 2.5


class Spot(NamedTuple):
    """A point on the canvas, the radius of its symbol, and the width and height of its label if it has one."""

    at: XY
    radius: float
    size: XY | None


class _Box(NamedTuple):
    x: float  # of the centre
    y: float
    half_width: float
    half_height: float

    def distance(self, point: XY) -> float:
        return hypot(
            max(abs(point[0] - self.x) - self.half_width, 0), max(abs(point[1] - self.y) - self.half_height, 0)
        )

    def meets(self, other: "_Box") -> bool:
        return (
            abs(self.x - other.x) < self.half_width + other.half_width
            and abs(self.y - other.y) < self.half_height + other.half_height
        )


def place(spots: Sequence[Spot], curves: Sequence[Sequence[XY]], canvas: XY) -> list[XY | None]:
    """The centre of each label. Earlier spots choose first; a label with no free place is left out."""
    ink = [point for curve in curves for point in _along(curve)]
    taken: list[_Box] = []
    centres: list[XY | None] = []
    for spot in spots:
        best = None if spot.size is None else _best(spot, spot.size, spots, ink, taken, canvas)
        taken += [best] if best else []
        centres.append((best.x, best.y) if best else None)
    return centres


def _best(spot: Spot, size: XY, spots: Sequence[Spot], ink: list[XY], taken: list[_Box], canvas: XY) -> _Box | None:
    reach = hypot(*size) + 4 * spot.radius + 20
    others = [other for other in spots if other is not spot and dist(other.at, spot.at) < reach]
    near = [point for point in ink if dist(point, spot.at) < reach]

    def is_free(box: _Box) -> bool:
        inside = box.half_width <= box.x <= canvas[0] - box.half_width
        inside &= box.half_height <= box.y <= canvas[1] - box.half_height
        return inside and not any(map(box.meets, taken)) and all(box.distance(o.at) >= o.radius for o in others)

    def cost(box: _Box) -> int:
        own = box.distance(spot.at)
        crossed = sum(box.distance(point) < 0.5 for point in near)
        return crossed + 3 * sum(box.distance(other.at) < own + 3 for other in others)

    return min(filter(is_free, _candidates(spot, size)), key=cost, default=None)


def _candidates(spot: Spot, size: XY) -> Iterator[_Box]:
    half_width, half_height = size[0] / 2, size[1] / 2
    for further in _FURTHER:
        for dx, dy in _DIRECTIONS:
            gap = (spot.radius + further) / hypot(dx, dy)
            x, y = spot.at[0] + dx * (gap + half_width), spot.at[1] + dy * (gap + half_height)
            yield _Box(x, y, half_width, half_height)


def _along(curve: Sequence[XY]) -> Iterator[XY]:
    for (x, y), (to_x, to_y) in pairwise(curve):
        steps = ceil(hypot(to_x - x, to_y - y) / _SAMPLING)
        yield from ((x + (to_x - x) * k / steps, y + (to_y - y) * k / steps) for k in range(steps))
