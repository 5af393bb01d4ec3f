"""How the problem at hand is written."""

from dataclasses import dataclass
from functools import cached_property

from svmexam.maths import build
from svmexam.maths.expr import Expr, Var
from svmexam.maths.numbers import HALF, Vector
from svmexam.svm.explain import names
from svmexam.svm.training import Training

_WRITTEN_POINTS, _WRITTEN_DIMENSIONS = 7, 6
HALF_NORM = r"\frac{1}{2} ‖w‖^2"


@dataclass(frozen=True)
class Form:
    """The pieces of notation that depend on the kernel, the bias and the kind of margin."""

    training: Training

    @property
    def soft(self) -> bool:
        return self.training.C is not None

    @property
    def linear(self) -> bool:
        return self.training.kernel is not None and self.training.kernel.family == "linear"

    @property
    def small(self) -> bool:
        return len(self.training.y) <= _WRITTEN_POINTS

    @cached_property
    def coordinates(self) -> list[Vector]:
        """The points in the space of w, if they are known and few enough to write out."""
        kernel = self.training.kernel
        mapped = [kernel.phi(x) for x in self.training.points] if kernel and kernel.has_weights and self.small else []
        return mapped if mapped and len(mapped[0]) <= _WRITTEN_DIMENSIONS else []

    @property
    def w(self) -> list[Expr]:
        return [Var(f"w{k}") for k in range(1, len(self.coordinates[0]) + 1)]

    def phi(self, x: str = "x_i") -> str:
        return x if self.linear else f"φ({x})"

    def biased(self, text: str) -> str:
        return text if self.training.bias else ""

    def softened(self, text: str) -> str:
        return text if self.soft else ""

    def g(self, x: str = "x_i") -> str:
        return f"w·{self.phi(x)}{self.biased(' + b')}"

    @property
    def margin(self) -> str:
        return f"y_i ({self.g()})"

    @property
    def shortfall(self) -> str:
        """What the margin constraint keeps at or below 0."""
        return f"1{self.softened(' - ξ_i')} - {self.margin}"

    @property
    def plane_unknowns(self) -> str:
        return f"w{self.biased(', b')}"

    @property
    def unknowns(self) -> str:
        return self.plane_unknowns + self.softened(", ξ")

    @property
    def multipliers(self) -> str:
        return "α" + self.softened(", μ")

    @property
    def objective(self) -> str:
        return HALF_NORM + self.softened(" + C ∑_i ξ_i")

    @property
    def constraints(self) -> str:
        return f"{self.margin} ≥ 1" + self.softened(r" - ξ_i, \quad ξ_i ≥ 0")

    @property
    def weight_sum(self) -> str:
        return f"∑_i α_i y_i {self.phi()}"

    def inner(self, j: str = "j") -> str:
        return f"(x_i·x_{j})" if self.linear else f"K(x_i, x_{j})"

    @property
    def slack(self) -> list[Expr]:
        return [Var(f"xi{number}") for number in self.training.numbers]

    def written_objective(self) -> Expr:
        half = build.times(HALF, build.add(*(build.power(c, 2) for c in self.w)))
        return build.add(half, build.times(self.training.C, build.add(*self.slack))) if self.training.C else half

    def written_g(self, i: int) -> Expr:
        products = [
            build.times(self.training.show(c), w) for c, w in zip(self.coordinates[i], self.w, strict=True) if c
        ]
        return build.add(*products, *([Var("b")] if self.training.bias else []))

    def component(self, k: int) -> Expr:
        """wₖ in terms of α."""
        training = self.training
        terms = [(training.y[i] * x[k], names.variable(training, i)) for i, x in enumerate(self.coordinates) if x[k]]
        return build.add(*(build.times(training.show(c), alpha) for c, alpha in terms))
