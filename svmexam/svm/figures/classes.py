"""Many classes: the region that each is given."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import isnan
from typing import cast

import numpy as np
from contourpy import contour_generator

from svmexam.document.figure import Figure, Keyed, Region
from svmexam.language import Text
from svmexam.maths.numbers import Vector
from svmexam.svm.figures import messages as say
from svmexam.svm.figures.functions import from_alpha
from svmexam.svm.figures.scene import new_points, samples, scene
from svmexam.svm.figures.shapes import simplified
from svmexam.svm.figures.window import Array, Window, can_draw
from svmexam.svm.machine import Machine

_GRID = 110
_HALVINGS = 5
_LEAST_AREA = 4e-4  # of the window; less is a tie along a boundary, or too small to see
_UNDECIDED = -1


def classes_figure(
    points: Sequence[Vector],
    groups: Sequence[int],
    queries: Sequence[Vector],
    legend: Sequence[Text],
    machines: Sequence[Machine],
    decide: Callable[[Sequence[float]], int | None],
) -> Figure | None:
    """`decide` turns the machines' decision values into a group, or None."""
    if not points or not can_draw([*points, *queries]):
        return None
    dimension = len(points[0])
    figure = scene(samples(points, groups, range(1, len(points) + 1)) + new_points(queries), legend, dimension)
    window = Window(figure.x_range, figure.y_range)
    functions = [from_alpha(machine.training, machine.alpha, machine.b) for machine in machines]

    def group_at(unit: Array) -> Array:
        coordinates = list(np.array(window.at(unit)).T[:dimension])
        values = np.column_stack([g(coordinates) for g in functions])
        found = [None if isnan(sum(row)) else decide(row) for row in values.tolist()]
        return np.array([_UNDECIDED if group is None else group for group in found], dtype=np.float64)

    # A hole in one region is painted over by the smaller ones inside it.
    outlines = sorted(_outlines(group_at), key=lambda found: -_area(found[1]))
    regions = [
        Region(window.at(outline), None if group < 0 else group)
        for group, outline in outlines
        if _area(outline) > _LEAST_AREA
    ]
    key: dict[Keyed, Text] = {"new": say.NEW_POINT, "region": say.UNDECIDED}
    return replace(figure, caption=say.CLASSES, regions=regions, key=key)


def _outlines(group_at: Callable[[Array], Array]) -> Iterator[tuple[int, Array]]:
    """The outer edge of every region, in the unit square."""
    unit = np.linspace(0, 1, _GRID)
    found = group_at(np.stack(np.meshgrid(unit, unit), axis=-1).reshape(-1, 2)).reshape(_GRID, _GRID)
    for group in np.unique(found).tolist():
        generator = contour_generator(z=(found == group).astype(float), fill_type="OuterOffset")
        polygons, offsets = cast(tuple[list[Array], list[list[int]]], generator.filled(0.5, 2))
        for polygon, ends in zip(polygons, offsets, strict=True):
            yield int(group), simplified(_sharpened(polygon[: ends[1]], group, group_at), 0.0015)


def _sharpened(outline: Array, group: float, group_at: Callable[[Array], Array]) -> Array:
    """Each corner lies halfway between two points of the grid; bisection moves it onto the true edge."""
    low, high = np.floor(outline) / (_GRID - 1), np.ceil(outline) / (_GRID - 1)
    starts_inside = group_at(low) == group
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        same = ((group_at(middle) == group) == starts_inside)[:, None]
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    return (low + high) / 2


def _area(outline: Array) -> float:
    x, y = outline.T
    return abs(float(x @ np.roll(y, 1) - y @ np.roll(x, 1))) / 2
