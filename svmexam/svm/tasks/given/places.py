"""Where points lie, from their α and ξ alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from svmexam.maths.numbers import ONE, ZERO, Number, Vector, dot, sqrt
from svmexam.svm.machine import Position, position
from svmexam.svm.problem import Problem
from svmexam.svm.tasks.given.spec import Multipliers

# α = 0 allows a point on the margin as well as outside it; α = C without its ξ allows all but outside.
Place = Position | Literal["on_or_outside", "on_or_inside"]


@dataclass(frozen=True, eq=False)
class Placed:
    problem: Problem
    given: Multipliers

    @property
    def indices(self) -> range:
        return range(len(self.given.alpha or self.given.slack or ()))

    @cached_property
    def penalty_from(self) -> int | None:
        """The point whose ξ > 0 shows C, if that is not given."""
        alpha, slack = self.given.alpha, self.given.slack
        if self.problem.C is not None or not alpha or not slack:
            return None
        return max((i for i in self.indices if slack[i] and alpha[i] > 0), key=lambda i: alpha[i], default=None)

    @cached_property
    def penalty(self) -> Number | None:
        alpha = self.given.alpha
        return alpha[self.penalty_from] if alpha and self.penalty_from is not None else self.problem.C

    @cached_property
    def support(self) -> list[int]:
        """α > 0 or, without α, the points whose ξ > 0 shows it."""
        return [i for i, value in enumerate(self.given.alpha or self.given.slack or ()) if value > 0]

    @cached_property
    def places(self) -> list[Place]:
        return [self._place(i) for i in self.indices]

    def _place(self, i: int) -> Place:
        alpha, slack = self.given.alpha, self.given.slack
        if slack and slack[i]:
            return position(1 - slack[i])
        if not alpha or alpha[i] <= 0:
            return "on_or_outside"
        return "on_or_inside" if not slack and self.penalty is not None and alpha[i] >= self.penalty else "on"

    @cached_property
    def out_of_bounds(self) -> list[int]:
        cap = self.penalty
        return [i for i, a in enumerate(self.given.alpha or ()) if a < 0 or (cap is not None and a > cap)]

    @cached_property
    def not_capped(self) -> list[int]:
        """The points with ξ > 0 but α < C."""
        alpha, slack, cap = self.given.alpha, self.given.slack, self.penalty
        return [i for i in self.indices if alpha and slack and slack[i] and (cap is None or alpha[i] < cap)]

    @cached_property
    def imbalance(self) -> Number | None:
        """Σαᵢyᵢ, if it is known and has to be 0."""
        alpha, y = self.given.alpha, self.problem.y
        return dot(alpha, y) if alpha and y and self.problem.bias else None

    @cached_property
    def slack(self) -> Vector | None:
        """As given, or all 0 if α says so."""
        return self.given.slack or (None if "on_or_inside" in self.places else (ZERO,) * len(self.indices))

    @cached_property
    def norm_squared(self) -> Number | None:
        """Σαᵢ(1 − ξᵢ), which is ‖w‖² at an optimum."""
        if not self.given.alpha or not self.slack or self.out_of_bounds or self.not_capped or self.imbalance:
            return None
        return dot(self.given.alpha, [1 - xi for xi in self.slack])

    @cached_property
    def margin(self) -> Number | None:
        return sqrt(ONE / self.norm_squared) if self.norm_squared and self.norm_squared > 0 else None

    @property
    def optimal(self) -> bool | None:
        """Without the points, optimality can be refuted but never proved."""
        broken = self.out_of_bounds or self.not_capped or self.imbalance or (self.norm_squared or 0) < 0
        return False if broken else None
