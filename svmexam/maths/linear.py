"""Linear systems over `Number`, singular ones included."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from svmexam.maths.numbers import ONE, ZERO, Number, Scalar, Vector, dot, is_exact, number, to_decimal

Rows = Sequence[Sequence[Scalar]]


@dataclass(frozen=True)
class Solutions:
    """point + Σ tₖ·directions[k], where tₖ is the unknown `free[k]`. There are none if `point` is None."""

    point: Vector | None
    directions: tuple[Vector, ...]
    free: tuple[int, ...]


def row_reduce(rows: Rows) -> tuple[list[list[Number]], list[int]]:
    """The non-zero rows of the reduced echelon form, and their pivot columns."""
    rational = [[x for x in row if isinstance(x, int | Fraction)] for row in rows]
    if all(len(kept) == len(row) for kept, row in zip(rational, rows, strict=True)):
        return _reduce_rational(rational)
    return _reduce([[number(x) for x in row] for row in rows])


def _reduce_rational(fractions: list[list[int | Fraction]]) -> tuple[list[list[Number]], list[int]]:
    """Bareiss's elimination: all in integers, each division exact."""
    scales = [lcm(*(x.denominator for x in row)) for row in fractions]
    rows = [[x.numerator * (s // x.denominator) for x in row] for row, s in zip(fractions, scales, strict=True)]
    pivots: list[int] = []
    previous = 1
    for column in range(len(rows[0]) if rows else 0):
        rank = len(pivots)
        found = next((i for i in range(rank, len(rows)) if rows[i][column]), None)
        if found is None:
            continue
        rows[rank], rows[found] = rows[found], rows[rank]
        top, pivot = rows[rank], rows[rank][column]
        for i, row in enumerate(rows):
            if i != rank:
                factor = row[column]
                rows[i] = [(pivot * a - factor * b) // previous for a, b in zip(row, top, strict=True)]
        previous = pivot
        pivots.append(column)
    return [[Fraction(x, previous) if x else ZERO for x in row] for row in rows[: len(pivots)]], pivots


def _reduce(rows: list[list[Number]]) -> tuple[list[list[Number]], list[int]]:
    pivots: list[int] = []
    for column in range(len(rows[0])):
        rank = len(pivots)
        candidates = [i for i in range(rank, len(rows)) if rows[i][column]]
        if not candidates:
            continue
        found = candidates[0]
        if not all(is_exact(rows[i][column]) for i in candidates):
            found = max(candidates, key=lambda i: abs(rows[i][column]))
        rows[rank], rows[found] = rows[found], rows[rank]
        scale = ONE / rows[rank][column]
        top = rows[rank] = [x * scale if x else x for x in rows[rank]]
        top[column] = ONE
        for i, row in enumerate(rows):
            if i != rank and (factor := -row[column]):
                rows[i] = [factor * b + a if b else a for a, b in zip(row, top, strict=True)]
        pivots.append(column)
    return rows[: len(pivots)], pivots


def solve(rows: Rows, right: Sequence[Scalar], *, free_first: bool = False) -> Solutions:
    """All x with rows·x = right. The unknowns left free are the last possible or, with `free_first`, the first."""
    width = len(rows[0]) if rows else 0
    order = range(width)[::-1] if free_first else range(width)
    # Long denominators on the right would otherwise be multiplied into every entry of the matrix.
    scale = lcm(*(value.denominator for value in right if isinstance(value, Fraction)))
    augmented = [[*(row[j] for j in order), value * scale] for row, value in zip(rows, right, strict=True)]
    reduced, pivots = row_reduce(augmented)
    solved = {order[column]: row for column, row in zip(pivots, reduced, strict=True) if column < width}
    free = tuple(j for j in range(width) if j not in solved)
    directions = tuple(
        tuple(-solved[j][order[k]] if j in solved else ONE if j == k else ZERO for j in range(width)) for k in free
    )
    point = tuple(solved[j][-1] / scale if j in solved else ZERO for j in range(width))
    return Solutions(None if width in pivots else point, directions, free)


def inverse(rows: Rows) -> list[list[Number]] | None:
    size = len(rows)
    reduced, pivots = row_reduce([[*row, *(int(i == j) for j in range(size))] for i, row in enumerate(rows)])
    return [row[size:] for row in reduced] if pivots == list(range(size)) else None


def combine(vectors: Rows, weights: Sequence[Scalar]) -> Vector:
    """Σ weight·vector."""
    used = [k for k, weight in enumerate(weights) if weight]
    if not used:
        return (ZERO,) * len(vectors[0])
    kept = [weights[k] for k in used]
    return tuple(dot(column, kept) for column in zip(*(vectors[k] for k in used), strict=True))


def negative_direction(symmetric: Rows) -> Vector | None:
    """A vector c with cᵀMc < 0, or None if the matrix is positive semidefinite. By completing squares."""
    size = len(symmetric)
    rest = {i: [number(x) for x in row] for i, row in enumerate(symmetric)}
    squares: list[tuple[int, list[Number]]] = []
    c = [ZERO] * size
    while rest:
        lowest = min(rest, key=lambda i: rest[i][i])
        if rest[lowest][lowest] < 0:
            c[lowest] = ONE
            break
        k = max(rest, key=lambda i: rest[i][i])
        if not rest[k][k]:
            pair = next(((i, j) for i in rest for j in rest if rest[i][j]), None)
            if pair is None:
                return None
            c[pair[0]], c[pair[1]] = ONE, -ONE if rest[pair[0]][pair[1]] > 0 else ONE
            break
        top = rest.pop(k)
        scale = ONE / top[k]
        square = [x * scale for x in top]
        squares.append((k, square))
        for i, row in rest.items():
            if factor := -row[k]:
                rest[i] = [factor * b + a if b else a for a, b in zip(row, square, strict=True)]
    else:
        return None
    for k, square in reversed(squares):
        c[k] = -dot(square, c)
    return tuple(c)


def quadratic_form(symmetric: Rows, c: Sequence[Scalar]) -> Number:
    """cᵀMc."""
    used = [i for i, x in enumerate(c) if x]
    return dot([c[i] for i in used], [dot(symmetric[i], c) for i in used])


def in_small_numbers(symmetric: Rows, direction: Vector) -> Vector:
    """The coarsest rounding of a negative direction to whole numbers that is still one."""
    largest = max(abs(x) for x in direction)
    for scale in (1, 2, 3, 4, 5, 6, 10, 20, 100, 10**4, 10**8):
        c = tuple(Fraction(round(to_decimal(x * scale / largest))) for x in direction)
        if quadratic_form(symmetric, c) < 0:
            return c
    return direction
