"""The KKT route: sort the points into α = 0, on the margin and α = C, and solve the linear system that this gives.

The sorting starts from the closest opposite pair, or from α = C all round, and is mended in rounds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from svmexam.maths.linear import combine, solve
from svmexam.maths.numbers import ZERO, Number, Vector, dot, total
from svmexam.svm.machine import Machine
from svmexam.svm.optimum.face import bias_bounds, longest_step, stationary_points
from svmexam.svm.proof import check_route
from svmexam.svm.routes.symmetry import Symmetry, find_symmetry, no_symmetry
from svmexam.svm.training import Training

_FEW_ROUNDS, _MOST_ROUNDS = 3, 7
_MOST_POINTS = 20

Fault = Literal["negative", "over", "violated", "inconsistent"]


@dataclass(frozen=True)
class Round:
    on_margin: tuple[int, ...]
    capped: tuple[int, ...]
    alpha: Vector | None = None  # None if the equations contradict each other
    b: Number = ZERO
    unique: bool = True  # else `alpha` is the solution of least norm
    fault: Fault | None = None
    moved: tuple[int, ...] = ()  # the points that the fault sends elsewhere
    margins: Vector = ()  # y·g(x) at every point, if some violate their conditions


@dataclass(frozen=True)
class Sorting:
    symmetry: Symmetry
    reason: Literal["closest", "capped", "search"]  # for the first round
    start: tuple[int, ...]  # the closest opposite pair or, without a bias, the point nearest the origin
    rounds: Sequence[Round]  # the last is right

    @property
    def alpha(self) -> Vector:
        return self.rounds[-1].alpha or ()


def squared_distance(training: Training, i: int, j: int) -> Number:
    k = training.gram
    return k[i][i] + k[j][j] - 2 * k[i][j]


def sort_points(machine: Machine) -> Sorting:
    """For a convex dual."""
    training = machine.training
    if len(training.y) > _MOST_POINTS:
        return searched(machine, no_symmetry(training))
    symmetry = find_symmetry(training)
    start: tuple[int, ...] = (min(training.indices, key=lambda i: training.gram[i][i]),)
    if training.bias:
        opposite = [
            (i, j) for i in training.indices for j in training.indices if i < j and training.y[i] != training.y[j]
        ]
        start = min(opposite, key=lambda pair: squared_distance(training, *pair))
    tries = [
        Sorting(
            symmetry, "closest", start, _rounds(machine, symmetry, {m for i in start for m in symmetry.orbit[i]}, set())
        )
    ]
    if training.C is not None and not 0 < len(tries[0].rounds) <= _FEW_ROUNDS:
        # Σαy = 0 lets a class be wholly at C only if it is not the larger.
        larger = {i for i in training.indices if training.bias and training.y[i] * sum(training.y) > 0}
        tries.append(
            Sorting(symmetry, "capped", (), _rounds(machine, symmetry, larger, set(training.indices) - larger))
        )
    sorting = min((tried for tried in tries if tried.rounds), key=lambda tried: len(tried.rounds), default=None)
    if sorting is None:
        return searched(machine, symmetry)
    *earlier, last = sorting.rounds
    if last.alpha == machine.alpha:  # the solver's values may know their closed forms
        sorting = replace(sorting, rounds=[*earlier, replace(last, alpha=machine.alpha)])
    check_route(training, sorting.alpha, machine.objective, "the KKT route")
    return sorting


def searched(machine: Machine, symmetry: Symmetry) -> Sorting:
    """The sorting read off the solver's optimum."""
    capped = tuple(i for i in machine.support if i not in machine.free)
    unique = machine.family is None or not set(machine.family.moving) & set(machine.free)
    return Sorting(symmetry, "search", (), [Round(tuple(machine.free), capped, machine.alpha, machine.b, unique)])


def _rounds(machine: Machine, symmetry: Symmetry, on_margin: set[int], capped: set[int]) -> list[Round]:
    """No rounds at all if they don't soon arrive."""
    training = machine.training
    feasible: Vector | None = None if capped else (ZERO,) * len(training.y)
    rounds: list[Round] = []
    while len(rounds) < _MOST_ROUNDS:
        held = tuple(training.C or ZERO if i in capped else ZERO for i in training.indices)
        current = Round(tuple(sorted(on_margin)), tuple(sorted(capped)))
        if not on_margin and training.bias and total(training.signed(held)):
            return []
        current = _solved(machine, current, held)
        to_cap = False
        if current.alpha is None:
            released = _release(training, current.on_margin, feasible) if feasible else None
            if released is None:
                return []
            current, to_cap = replace(current, fault="inconsistent", moved=symmetry.orbit[released[0]]), released[1]
        else:
            current = _judged(training, current, current.alpha)
        rounds.append(current)
        if current.fault is None:
            return rounds
        moved = set(current.moved)
        if current.fault == "violated":
            on_margin, capped, feasible = on_margin | moved, capped - moved, current.alpha
        else:
            on_margin, capped = on_margin - moved, capped | moved if to_cap or current.fault == "over" else capped
    return []


def _solved(machine: Machine, guess: Round, held: Vector) -> Round:
    training = machine.training
    if not guess.on_margin:
        sums = training.sums(held)
        ends = [side[0] for side in bias_bounds(training, held, sums) if side and training.bias]
        return replace(guess, alpha=held, b=total(training.y[i] - sums[i] for i in ends) / max(len(ends), 1))
    found = stationary_points(training, guess.on_margin, held)
    if found.point is None:
        return guess
    point, lines = found.point, found.directions
    if lines:
        steps = solve([[dot(u, v) for v in lines] for u in lines], [-dot(u, point) for u in lines]).point or ()
        point = combine([point, *lines], [1, *steps])
        fits = all(
            machine.margins[i] == 1 if i in guess.on_margin else machine.alpha[i] == held[i] for i in training.indices
        )
        if fits:  # the least norm within the bounds
            point = (*machine.alpha, point[-1])
    return replace(guess, alpha=point[:-1], b=point[-1], unique=not lines)


def _judged(training: Training, guess: Round, alpha: Vector) -> Round:
    """With the worst thing that is wrong with its solution, and all the points that tie for it."""
    if min(alpha) < 0:
        return replace(guess, fault="negative", moved=_ties(alpha, min(alpha)))
    if not training.within_bounds(max(alpha)):
        return replace(guess, fault="over", moved=_ties(alpha, max(alpha)))
    margins = [y * (s + guess.b) for y, s in zip(training.y, training.sums(alpha), strict=True)]
    violations = [
        ZERO if i in guess.on_margin else m - 1 if i in guess.capped else 1 - m for i, m in enumerate(margins)
    ]
    if max(violations) <= 0:
        return guess
    return replace(guess, fault="violated", moved=_ties(violations, max(violations)), margins=tuple(margins))


def _ties(values: Sequence[Number], extreme: Number) -> tuple[int, ...]:
    return tuple(i for i, value in enumerate(values) if value == extreme)


def _release(training: Training, on_margin: Sequence[int], feasible: Vector) -> tuple[int, bool] | None:
    """When these points can't all lie on the margin: which to take off it, and whether to α = C."""
    nothing = [ZERO] * len(feasible)
    for line in stationary_points(training, on_margin, nothing).directions:
        if gain := total(line[:-1]):
            direction = [d / gain for d in line[:-1]]
            step = longest_step(feasible, direction, training.C)
            return None if step is None else (step[1], direction[step[1]] > 0)
    return None
