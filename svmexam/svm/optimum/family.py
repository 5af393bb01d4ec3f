"""All the optimal α of a convex dual, and the one of least norm.

Optimal α differ only at points on the margin, and only so that every g(xⱼ) and Σαy stay as they are.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from svmexam import limits
from svmexam.errors import InputError
from svmexam.maths.linear import Rows, combine, row_reduce, solve
from svmexam.maths.numbers import ONE, ZERO, Number, Vector, dot
from svmexam.svm.optimum import messages as say
from svmexam.svm.training import Training

Bounds = Sequence[tuple[Number | None, Number | None]]

_REDUCED_UP_TO = 25


@dataclass(frozen=True)
class Family:
    """α = origin + Σ tₖ·directions[k], as far as the bounds on α allow. tₖ is α at `parameters[k]`."""

    origin: Vector
    directions: tuple[Vector, ...]
    parameters: tuple[int, ...]

    @property
    def moving(self) -> list[int]:
        return [i for i in range(len(self.origin)) if any(direction[i] for direction in self.directions)]


def least_norm(training: Training, alpha: Vector, on_margin: Sequence[int]) -> tuple[Vector, Family | None]:
    """The most symmetric optimal α, and the family if there are others."""
    rows = _invariants(training, on_margin)
    if len(rows) == len(on_margin):
        return alpha, None
    start = [alpha[i] for i in on_margin]
    best = _nearest([ZERO] * len(start), rows, start, [(ZERO, training.C)] * len(start))
    alpha = _placed(best, on_margin, alpha)
    movable = _movable(rows, best, training.C)
    kept = [[row[k] for k in movable] for row in rows] or [[ZERO] * len(movable)]
    found = solve(kept, [dot(row, [best[k] for k in movable]) for row in kept], free_first=True)
    if not found.directions or found.point is None:
        return alpha, None
    places = [on_margin[k] for k in movable]
    directions = tuple(_placed(direction, places, [ZERO] * len(alpha)) for direction in found.directions)
    return alpha, Family(_placed(found.point, places, alpha), directions, tuple(places[k] for k in found.free))


def _placed(values: Sequence[Number], places: Sequence[int], others: Sequence[Number]) -> Vector:
    new = dict(zip(places, values, strict=True))
    return tuple(new.get(i, other) for i, other in enumerate(others))


def _invariants(training: Training, on_margin: Sequence[int]) -> Rows:
    """Independent linear forms in the α on the margin, whose values all optima share."""
    y, gram = training.y, training.gram
    if len(on_margin) > _REDUCED_UP_TO:
        from svmexam.svm.optimum.floats import has_full_rank

        # The usual large case needs no elimination: only copies of one point can trade their weight.
        first = {i: next(j for j in on_margin if gram[i][i] == gram[i][j] == gram[j][j]) for i in on_margin}
        distinct = sorted(set(first.values()))
        if has_full_rank([[gram[j][i] for i in distinct] for j in distinct], training.bias):
            return [[y[i] if first[i] == j else 0 for i in on_margin] for j in distinct]
    rows = [[gram[j][i] if y[i] > 0 else -gram[j][i] for i in on_margin] for j in on_margin]
    return row_reduce([*rows, [y[i] for i in on_margin]] if training.bias else rows)[0]


def _movable(rows: Rows, alpha: Sequence[Number], cap: Number | None) -> list[int]:
    """The positions that no bound pins. A pull away from the bounds moves some of those that can move."""
    inward = {k: ONE if not a else -ONE for k, a in enumerate(alpha) if not a or a == cap}
    cone: Bounds = [(ZERO if not a else None, ZERO if a == cap else None) for a in alpha]
    while inward:
        moved = _nearest([inward.get(k, ZERO) for k in range(len(alpha))], rows, [ZERO] * len(alpha), cone)
        if not any(moved[k] for k in inward):
            break
        inward = {k: way for k, way in inward.items() if not moved[k]}
    return [k for k in range(len(alpha)) if k not in inward]


def _nearest(target: Sequence[Number], rows: Rows, start: Sequence[Number], bounds: Bounds) -> list[Number]:
    """The point nearest to `target` within the bounds that agrees with `start` on every row.

    An active-set method. The free columns always keep full rank, and ties go to the lowest index (Bland's rule).
    """
    x = list(start)
    free = list(range(len(x)))
    for _ in range(limits.SOLVER_WORK // (4 * len(x) * (len(rows) + 2) ** 2) + 20):
        parts = [[row[k] for k in free] for row in rows]
        gap = [x[k] - target[k] for k in free]
        multipliers = solve([[dot(u, v) for v in parts] for u in parts], [dot(u, gap) for u in parts]).point
        shift = combine(rows, multipliers) if multipliers else [ZERO] * len(x)
        wanted = [t + s for t, s in zip(target, shift, strict=True)]
        stops = [
            ((stop - x[k]) / (wanted[k] - x[k]), k) for k in free if (stop := _passed(wanted[k], bounds[k])) is not None
        ]
        length, stopped = min(stops, default=(ONE, None))
        for k in free if length else ():
            x[k] += (wanted[k] - x[k]) * length
        if stopped is not None:
            free.remove(stopped)
            continue
        held = (k for k in range(len(x)) if k not in free)
        eager = next((k for k in held if wanted[k] != x[k] and _passed(wanted[k], bounds[k]) != x[k]), None)
        if eager is None:
            return x
        free = sorted([*free, eager])
    raise InputError(say.TOO_MUCH_WORK)


def _passed(value: Number, bounds: tuple[Number | None, Number | None]) -> Number | None:
    """The bound that the value lies beyond, if any."""
    low, high = bounds
    return low if low is not None and value < low else high if high is not None and value > high else None
