"""What every figure of the data has: numbered points, new points and named axes."""

from collections.abc import Container, Iterable, Sequence

from svmexam.document.figure import Figure, Mark
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Notation, Var
from svmexam.maths.numbers import Vector
from svmexam.svm.figures import messages as say
from svmexam.svm.figures.window import around, interval, placed

_MOST_NUMBERED = 30
_MOST_NAMED_QUERIES = 8


def samples(
    points: Sequence[Vector], groups: Iterable[int], numbers: Iterable[int], ringed: Container[int] = ()
) -> list[Mark]:
    """Of many points only the ringed ones are numbered, and only if those are few."""
    few_ringed = sum(i in ringed for i in range(len(points))) <= _MOST_NUMBERED / 2
    marks = []
    for i, (point, group, number) in enumerate(zip(points, groups, numbers, strict=True)):
        named = len(points) <= _MOST_NUMBERED or (few_ringed and i in ringed)
        marks.append(Mark(placed(point), Notation(f"x_{{{number}}}") if named else None, "sample", group, i in ringed))
    return marks


def new_points(queries: Sequence[Vector]) -> list[Mark]:
    def name(point: Vector) -> Text | None:
        coordinates = list(map(build.decimal, point))
        return None if len(queries) > _MOST_NAMED_QUERIES else build.vec(coordinates) if point[1:] else coordinates[0]

    return [Mark(placed(point), name(point), "new") for point in queries]


def scene(
    marks: Sequence[Mark], legend: Sequence[Text], dimension: int, also: Sequence[tuple[float, float]] = ()
) -> Figure:
    """The marks alone, in a window that holds them and `also`."""
    shown = [*(mark.at for mark in marks), *also]
    if dimension == 1:
        x_range = interval(x for x, _ in shown)
        return Figure(say.POINTS, Notation("x"), "", x_range, (-1, 1), marks, legend=legend, key={"new": say.NEW_POINT})
    window = around(shown)
    axes = Var("x1"), Var("x2")
    return Figure(
        say.POINTS, *axes, window.x, window.y, marks, legend=legend, equal_axes=True, key={"new": say.NEW_POINT}
    )
