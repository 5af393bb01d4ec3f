"""The items about a decision function, whether it was solved for or given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from svmexam.language import Text
from svmexam.marking.choices import TIE
from svmexam.marking.groups import Each
from svmexam.marking.item import Item
from svmexam.marking.quantities import Numbers
from svmexam.marking.verdicts import Mistake
from svmexam.marking.work import Use
from svmexam.maths import build
from svmexam.maths.numbers import ONE, MathError, Vector, sign, sqrt
from svmexam.svm.kernel import LINEAR
from svmexam.svm.mark import diagnoses as known
from svmexam.svm.mark import hints, prompts
from svmexam.svm.mark import messages as say
from svmexam.svm.mark.derived import Bias, DecisionValue, Derived, Label, Weights
from svmexam.svm.mark.functions import Boundary, DecisionFunction
from svmexam.svm.mark.models import Basis, Model
from svmexam.svm.mark.programs import BY_HAND
from svmexam.svm.training import Training

_COORDINATES_TYPED = 6


def _w(model: Model) -> Numbers:
    if model.w is None:
        raise MathError("shape")
    return model.w


def _margin(factor: int, model: Model) -> Numbers:
    return [factor * sqrt(ONE / model.norm_squared)]


def _without_root(factor: int, model: Model) -> Numbers:
    return [factor / model.norm_squared]


def _value(x: Vector, model: Model) -> Numbers:
    return [model.value(x)]


def _without_b(x: Vector, model: Model) -> Numbers:
    return [model.value(x) - model.b]


@dataclass(frozen=True)
class Function:
    basis: Basis | None  # None if the data can't be separated
    training: Training | None  # None for a given line with no points
    queries: Sequence[Vector]
    classes: Sequence[str]
    feature: str | None

    @property
    def _shown(self) -> Model | None:
        """The model, if it is small enough for hints to write out."""
        small = self.training is None or len(self.training.y) <= BY_HAND
        return self.basis.model if self.basis and small else None

    def items(self) -> Iterator[Item]:
        yield from (self.w(), self.b())
        yield from (self.slack(), *self.formulas(), *self.margins(), *self.predictions())

    def w(self) -> Item:
        kernel = self.training.kernel if self.training else LINEAR
        if kernel is None or not kernel.has_weights:
            return prompts.W.item(Derived(self.basis, _w, True, condition=say.NO_W), self.feature, asked=False)
        hint = hints.weights(self._shown) if self._shown else None
        return prompts.W.item(Weights(self.basis, _w, True, condition=say.W_CONDITION, numbers=hint), self.feature)

    def b(self) -> Item:
        machine = self.basis.machine if self.basis else None
        hint = hints.bias(machine) if machine and self._shown else None
        key = Bias(self.basis, lambda model: [model.b], condition=say.B_CONDITION, numbers=hint)
        feature = "b_interval" if machine and machine.b_interval else self.feature
        item = prompts.B.item(key, feature, asked=self.training is None or self.training.bias)
        return item if self.training and self.training.C is not None else replace(item, idea=prompts.HARD_B_IDEA)

    def slack(self) -> Item:
        hint = hints.slack(self._shown) if self._shown else None
        key = Derived(self.basis, lambda model: model.slack, True, condition=say.SLACK_CONDITION, numbers=hint)
        soft = self.training is not None and self.training.C is not None
        return prompts.SLACK.item(key, "soft", asked=soft and self._shown is not None)

    def formulas(self) -> Iterator[Item]:
        kernel = self.training.kernel if self.training else LINEAR
        if kernel is None:
            return
        dimension = len(self.training.points[0] if self.training else self.basis.model.w or () if self.basis else ())
        hint = hints.function(self._shown) if self._shown else None
        typeable = kernel.family in ("linear", "polynomial", "feature_map") and dimension <= _COORDINATES_TYPED
        boundary = Boundary(self.basis, dimension, numbers=build.relation(hint.sides[-1], "=", 0) if hint else None)
        yield prompts.HYPERPLANE.item(boundary, self.feature, asked=typeable and kernel.family == "linear")
        yield prompts.DECISION_FUNCTION.item(
            DecisionFunction(self.basis, dimension, numbers=hint), self.feature, asked=typeable
        )

    def margins(self) -> Iterator[Item]:
        hint = hints.norm(self._shown) if self._shown else None
        margin, width = (
            Derived(
                self.basis,
                partial(_margin, factor),
                mistakes=[
                    Mistake(known.MARGIN_CONFUSED, partial(_margin, 3 - factor)),
                    Mistake(known.ROOT_FORGOTTEN, partial(_without_root, factor)),
                ],
                numbers=hint,
            )
            for factor in (1, 2)
        )

        def doubled(use: Use) -> Numbers:
            return [2 * use(half, "margin") for half in margin.value or ()]

        yield prompts.MARGIN.item(margin, self.feature)
        yield prompts.MARGIN_WIDTH.item(replace(width, shortcut=doubled), self.feature)

    def predictions(self) -> Iterator[Item]:
        if self.queries:
            yield prompts.DECISION_VALUE.item(Each([self._decision_value(x) for x in self.queries]), self.feature)
            yield prompts.LABEL.item(Each([self._label(*query) for query in enumerate(self.queries)]), self.feature)

    def _point(self, x: Vector) -> Text:
        return self.training.show_point(x) if self.training else build.vec(x)

    def _decision_value(self, x: Vector) -> DecisionValue:
        return DecisionValue(
            self.basis,
            partial(_value, x),
            mistakes=[Mistake(known.BIAS_FORGOTTEN, partial(_without_b, x))],
            x=x,
            numbers=hints.value(self._shown, x) if self._shown else None,
            question=prompts.VALUE_AT(point=self._point(x)),
        )

    def _label(self, position: int, x: Vector) -> Label:
        signs = {1: self.classes[0], -1: self.classes[1]}
        value = self.basis.model.value(x) if self.basis else None
        return Label(
            [] if value is None else [signs.get(sign(value), TIE)],
            self.classes,
            signs=signs,
            basis=self.basis,
            x=x,
            position=position,
            numbers=None if value is None else build.relation("g(x)", "=", value),
            question=prompts.CLASS_OF(point=self._point(x)),
        )
