"""The global minimum of a dual that is not convex, by trying every face.

Faces with a singular system are skipped: W is flat along a line there, so a smaller face holds the same minimum.
"""

from collections.abc import Iterator
from itertools import combinations, product

from svmexam.errors import InputError
from svmexam.maths.linear import inverse, solve
from svmexam.maths.numbers import ZERO, Number, Vector, dot
from svmexam.svm.optimum import messages as say
from svmexam.svm.optimum.face import margin_matrix, margin_right_side
from svmexam.svm.training import Training


def candidates(training: Training) -> list[tuple[Number, Vector]]:
    """Every feasible stationary point of a face with its W: the least W first, and among equals the least norm."""
    if training.C is None:
        _refuse_unbounded(training)
    found = [(training.objective(alpha), alpha) for alpha in _stationary(training)]
    return sorted(found, key=lambda pair: (pair[0], dot(pair[1], pair[1])))


def _subsets(training: Training) -> Iterator[tuple[int, ...]]:
    return (subset for size in range(len(training.y) + 1) for subset in combinations(training.indices, size))


def _stationary(training: Training) -> Iterator[Vector]:
    bounds = (ZERO,) if training.C is None else (ZERO, training.C)
    for free in _subsets(training):
        solver = inverse(margin_matrix(training, free)) if free else []
        if solver is None:
            continue
        for held in product(*((ZERO,) if i in free else bounds for i in training.indices)):
            right = margin_right_side(training, free, held)
            alpha = list(held)
            for i, row in zip(free, solver, strict=False):
                alpha[i] = dot(row, right) * training.y[i]
                if not training.is_free(alpha[i]):
                    break
            else:
                if free or not any(right):
                    yield tuple(alpha)


def _refuse_unbounded(training: Training) -> None:
    """W falls without end along a feasible d with dᵀQd ≤ 0, so find the least dᵀQd with Σd = 1."""
    for free in filter(None, _subsets(training)):
        rows = [[*row, -training.y[j]] for row, j in zip(margin_matrix(training, free), free, strict=False)]
        extra = [0, 0] if training.bias else [0]
        rows += [[*(1 for _ in free), *extra]] if training.bias else []
        rows.append([*(training.y[i] for i in free), *extra])
        point = solve(rows, [0] * (len(rows) - 1) + [1]).point
        if point is None:
            continue
        d = [value * training.y[i] for i, value in zip(free, point, strict=False)]
        if min(d) >= 0 and point[-1] <= 0:
            raise InputError(say.UNBOUNDED)
