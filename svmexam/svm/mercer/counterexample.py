"""Looks for points on which a kernel is not symmetric, or has a matrix with cᵀKc < 0."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product

from svmexam import limits
from svmexam.maths import linear
from svmexam.maths.expr import variables
from svmexam.maths.numbers import ZERO, MathError, Number, Vector, is_exact
from svmexam.svm.kernel import Gram, Kernel

_MOST_TRIED = 26  # at once; enough for the 25 powers of one coordinate that a formula can hold
_FEW = 3
# In numerical work, cᵀKc must stand this far clear of the size of its terms.
_CLEAR = Fraction(1, 10**20)


@dataclass(frozen=True)
class Counterexample:
    points: tuple[Vector, ...]
    gram: Gram
    c: Vector | None  # None: K differs when the two points swap places

    @property
    def value(self) -> Number:
        return linear.quadratic_form(self.gram, self.c or ())


def search(kernel: Kernel, dimension: int, own: Sequence[Vector]) -> Counterexample | None:
    """Among the problem's own points first, and with as few and as plain points as it can."""
    best = None
    for pool in (own[:_MOST_TRIED], *_pools(kernel, dimension)):
        found = among(kernel, pool)
        if found and (best is None or len(found.points) < len(best.points)):
            best = found
        if best and len(best.points) <= _FEW:
            break
    return best


def sample(kernel: Kernel, dimension: int) -> list[Vector]:
    """A few plain points at which the kernel has values."""
    return next(filter(None, (_defined(kernel, pool[:6])[0] for pool in _pools(kernel, dimension))), [])


def _pools(kernel: Kernel, dimension: int) -> Iterator[list[Vector]]:
    named = sorted({int(name[1:]) - 1 for name in variables(kernel.formula) if name[1:]})
    axes = list(dict.fromkeys([*named, *range(dimension)]))[: max(2, len(named))]

    def point(*coordinates: Number | int) -> Vector:
        given = dict(zip(axes, coordinates, strict=False))
        return tuple(given.get(k, 0) + ZERO for k in range(dimension))

    whole = [0, *(sign * k for k in range(1, _MOST_TRIED) for sign in (1, -1))]
    plain = sorted(product(whole[:5], repeat=len(axes[:3])), key=lambda p: (sum(map(abs, p)), min(p) < 0))
    yield [point(*p[::-1]) for p in plain[:_MOST_TRIED]]
    for step in (1, Fraction(1, 2), Fraction(1, 10), 10):
        yield [point(k * step) for k in whole[:_MOST_TRIED]]
    rng = random.Random(0)
    for low, high, bottom in ((-3, 3, 1), (1, 9, 1), (-9, 9, 10), (-99, 99, 1)):
        yield [point(*(Fraction(rng.randint(low, high), bottom) for _ in axes)) for _ in range(_MOST_TRIED)]


def _defined(kernel: Kernel, pool: Sequence[Vector]) -> tuple[list[Vector], list[list[Number]]]:
    """The points between which the kernel has values, and its matrix on them."""
    points: list[Vector] = []
    gram: list[list[Number]] = []
    for u in dict.fromkeys(pool):
        with suppress(MathError):
            row, column = [kernel(u, v) for v in (*points, u)], [kernel(v, u) for v in points]
            if all(abs(k) < 10**limits.DIGITS for k in (*row, *column)):
                gram = [*([*old, k] for old, k in zip(gram, column, strict=True)), row]
                points.append(u)
    return points, gram


def among(kernel: Kernel, pool: Sequence[Vector]) -> Counterexample | None:
    points, gram = _defined(kernel, pool)

    def on(kept: Sequence[int]) -> Counterexample | None:
        rows = tuple(tuple(gram[i][j] for j in kept) for i in kept)
        c = _negative_direction(rows)
        return Counterexample(tuple(points[i] for i in kept), rows, c) if c else None

    def earliest(size: int, count: int) -> list[tuple[int, ...]]:
        return sorted(combinations(range(min(count, len(points))), size), key=lambda kept: kept[::-1])

    for i, j in earliest(2, len(points)):
        if gram[i][j] != gram[j][i]:
            return Counterexample((points[i], points[j]), ((gram[i][i], gram[i][j]), (gram[j][i], gram[j][j])), None)
    kept = list(range(len(points)))
    if (found := on(kept)) is None:
        return None
    for few in (few for size in range(1, _FEW + 1) for few in earliest(size, len(points) // size + _FEW)):
        if smaller := on(few):
            return smaller
    for i in reversed(range(len(points))):
        if smaller := on([k for k in kept if k != i]):
            found = smaller
            kept.remove(i)
    return found


def _negative_direction(gram: Gram) -> Vector | None:
    direction = linear.negative_direction(gram)
    if direction is None:
        return None
    value = linear.quadratic_form(gram, direction)
    terms = linear.quadratic_form([[abs(k) for k in row] for row in gram], [abs(x) for x in direction])
    if value >= (0 if is_exact(value) else -_CLEAR * terms):
        return None
    c = linear.in_small_numbers(gram, direction)
    return c if next(filter(None, c)) > 0 else tuple(-x for x in c)
