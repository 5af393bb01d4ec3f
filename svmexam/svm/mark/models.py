"""A decision function: the right one, those that known mistakes lead to, and the student's own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial

from svmexam.errors import InputError
from svmexam.marking.verdicts import Diagnosis, Mistake
from svmexam.marking.work import Use, Work
from svmexam.maths import build
from svmexam.maths.evaluate import expand
from svmexam.maths.expr import Expr
from svmexam.maths.numbers import ONE, ZERO, MathError, Number, Vector, dot
from svmexam.maths.polynomial import Polynomial
from svmexam.svm import decision
from svmexam.svm.machine import Machine, train
from svmexam.svm.mark import diagnoses as known
from svmexam.svm.mark.programs import BY_HAND, can_be_rounded, slipped_trainings
from svmexam.svm.training import Training

_POINTS_TRIED = 6


@dataclass(frozen=True, eq=False)
class Model:
    """g(x) = w·φ(x) + b if `weights` are given, else Σ αᵢyᵢK(xᵢ, x) + b. A line needs no training points."""

    training: Training | None
    alpha: Vector | None
    b: Number
    weights: Vector | None = None
    rounded: Callable[[Number], Number] | None = None  # what becomes of each K(xᵢ, x) at a new point

    @staticmethod
    def of(machine: Machine) -> Model:
        return Model(machine.training, machine.alpha, machine.b)

    @property
    def _dual(self) -> tuple[Training, Vector]:
        assert self.training and self.alpha is not None
        return self.training, self.alpha

    @cached_property
    def w(self) -> Vector | None:
        return self.weights if self.weights is not None else self._dual[0].weights(self._dual[1])

    def phi(self, x: Vector) -> Vector:
        return self.training.kernel.phi(x) if self.training and self.training.kernel else x

    def value(self, x: Vector) -> Number:
        if self.weights is not None:
            return dot(self.weights, self.phi(x)) + self.b
        training, alpha = self._dual
        if self.rounded:
            row = [self.rounded(training.kernel_value(i, x)) for i in training.indices]
            return dot(training.signed(alpha), row) + self.b
        return training.decision_value(alpha, self.b, x)

    @cached_property
    def sums(self) -> Sequence[Number]:
        """g(xⱼ) without b, at each training point."""
        if self.weights is not None:
            return [dot(self.weights, self.phi(x)) for x in self.training.points] if self.training else []
        return self._dual[0].sums(self._dual[1])

    @cached_property
    def margins(self) -> list[Number]:
        return [y * (s + self.b) for y, s in zip(self.training.y if self.training else (), self.sums, strict=True)]

    @property
    def slack(self) -> list[Number]:
        return [max(ZERO, 1 - margin) for margin in self.margins]

    @cached_property
    def norm_squared(self) -> Number:
        if self.weights is not None:
            return dot(self.weights, self.weights)
        return dot(self._dual[0].signed(self._dual[1]), self.sums)

    def bias_from(self, j: int) -> Number:
        """The b that puts point j on the margin."""
        assert self.training
        return self.training.y[j] - self.sums[j]

    @cached_property
    def polynomial(self) -> Polynomial | None:
        """g(x) multiplied out, if that can be done."""
        if self.weights is None:
            return decision.expanded(*self._dual, self.b)
        if self._features is None:
            return decision.linear_function(self.weights, self.b)
        with suppress(MathError):
            return expand(self._inner_product)
        return None

    @property
    def _features(self) -> tuple[Expr, ...] | None:
        return self.training.kernel.features if self.training and self.training.kernel else None

    @property
    def _inner_product(self) -> Expr:
        return build.combination([*zip(self.weights or (), self._features or (), strict=True), (self.b, None)])

    @cached_property
    def formula(self) -> Expr:
        """For a model with a kernel."""
        if self.polynomial is not None:
            return build.polynomial(self.polynomial)
        return (decision.kernel_sum(*self._dual, self.b) if self.weights is None else None) or self._inner_product


# Makes the model from values that are rounded, or the student's.
Route = Callable[[Use], Model]


@dataclass(frozen=True, eq=False)
class Basis:
    """What the answers about one decision function are marked against."""

    model: Model
    machine: Machine | None = None  # None if the function is given
    finds_b: bool = False  # whether b is to be worked out from a support vector
    b_interval: tuple[Number, Number] | None = None  # if several b are right
    more_slips: Callable[[], Iterable[Mistake[Model]]] = tuple

    @cached_property
    def slips(self) -> list[Mistake[Model]]:
        return [*self.more_slips(), *self._slips()]

    def _slips(self) -> Iterator[Mistake[Model]]:
        model, training = self.model, self.model.training
        if training is None or model.alpha is None or len(training.y) > BY_HAND:
            return
        if self.machine and training.C is not None:
            yield from solved(known.IGNORED_C, replace(training, C=None))
        swapped = replace(training, y=tuple(-y for y in training.y))
        yield Mistake(known.LABELS_SWAPPED, Model(swapped, model.alpha, -model.b if self.finds_b else model.b))
        # The plain inner product comes first: here it gives the same as 1 + x·z, since Σαy = 0.
        for slip in reversed(slipped_trainings(training)):
            is_linear = slip.diagnosis is known.KERNEL_IGNORED
            diagnosis = known.LINEAR_IN_KERNEL if is_linear else slip.diagnosis
            slipped = Model(slip.value, model.alpha, model.b)
            yield Mistake(diagnosis, slipped)
            if self.machine:
                for j in self.machine.free[:_POINTS_TRIED] if is_linear and training.bias else ():
                    yield Mistake(diagnosis, replace(slipped, b=slipped.bias_from(j)))
                yield from solved(slip.diagnosis, slip.value)
        yield Mistake(known.LABELS_LOST, Model(replace(training, y=(1,) * len(training.y)), model.alpha, model.b))

    def routes(self, work: Work) -> Iterator[Route]:
        """Through w, α and the matrix; with b as written or, if it is not, as the student's α or w would give it."""
        model, training = self.model, self.model.training
        ways: list[Route] = [self._through_w] if model.w is not None else []
        if training and model.alpha is not None:
            ways.append(self._through_alpha)
            if work.is_wrong("gram") or can_be_rounded(training):
                ways.append(self._through_gram)
        yield from ways
        if self.finds_b and work.get("b") is None:
            for way in ways:
                yield from (partial(self._with_bias_from, way, j) for j in self._on_margin(work))

    def _through_w(self, use: Use) -> Model:
        w = tuple(use(c, "w", k) for k, c in enumerate(self.model.w or ()))
        return replace(self.model, weights=w, b=use(self.model.b, "b"))

    def _through_alpha(self, use: Use) -> Model:
        alpha = tuple(use(a, "alpha", i) for i, a in enumerate(self.model.alpha or ()))
        return Model(self.model.training, alpha, use(self.model.b, "b"))

    def _through_gram(self, use: Use) -> Model:
        training = self.model.training
        assert training
        size = len(training.y)
        gram = tuple(
            tuple(use(k, "gram", i * size + j) for j, k in enumerate(row)) for i, row in enumerate(training.gram)
        )
        return replace(self._through_alpha(use), training=replace(training, gram=gram), rounded=use)

    def _with_bias_from(self, way: Route, j: int, use: Use) -> Model:
        # A point off the margin is chosen only on the strength of the student's α, even on the way through w.
        if not use(ZERO, "alpha", j) and j not in self._truly_on_margin:
            raise MathError("domain")
        model = way(use)
        return replace(model, b=model.bias_from(j))

    def _on_margin(self, work: Work) -> list[int]:
        """The points that the student may take b from."""
        if work.get("alpha") is not None:
            cap = self.model.training.C if self.model.training else None
            free = [i for i, a in enumerate(work.get("alpha").numbers) if a.value > 0 and not (cap and a.passes(cap))]
            if free or work.is_wrong("alpha"):
                return free[:_POINTS_TRIED]
        return self._truly_on_margin[:_POINTS_TRIED]

    @cached_property
    def _truly_on_margin(self) -> list[int]:
        training, alpha = self.model.training, self.model.alpha
        assert training and alpha is not None
        margins = self.machine.margins if self.machine else self.model.margins
        return [i for i in training.indices if margins[i] == ONE or training.is_free(alpha[i])]


def solved(diagnosis: Diagnosis, training: Training) -> Iterator[Mistake[Model]]:
    with suppress(InputError):  # the mistaken problem may have no solution
        found = train(training)
        if isinstance(found, Machine):
            yield Mistake(diagnosis, Model.of(found))
