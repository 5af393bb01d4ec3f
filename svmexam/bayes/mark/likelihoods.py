"""The item `likelihoods`: {label: {column: {value: number}}}, or {label: {word: number}} for a text model."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from svmexam.bayes import estimates
from svmexam.bayes.data import Counts, Feature, Given, Normal, Probabilities
from svmexam.bayes.estimates import Density
from svmexam.bayes.formulas import Style, deviations, measurement, working
from svmexam.bayes.mark import messages as say
from svmexam.bayes.mark.mistakes import VARIANCE_AND_SD, WRONG_VARIANCE, mistaken_estimates, other_variance
from svmexam.bayes.notation import under_columns, under_labels
from svmexam.bayes.solve import Factor, Solution
from svmexam.errors import InputError
from svmexam.language import Text
from svmexam.marking.choices import find_name, meant_name
from svmexam.marking.groups import Parts
from svmexam.marking.key import Key, unreadable
from svmexam.marking.quantities import Quantity
from svmexam.marking.shown import as_line
from svmexam.marking.verdicts import Mark, Mistake
from svmexam.marking.work import Path, Use, Work
from svmexam.maths import build
from svmexam.maths.numbers import ZERO, Number, sqrt, total
from svmexam.reading.assignments import assignments
from svmexam.reading.nodes import Node

_LONGEST_HINT = 20  # numbers in a sum


def path_of(factor: Factor, label: str) -> Path:
    """Where a student writes this factor's estimate, below `likelihoods`."""
    value = factor.value if isinstance(factor.value, str) else as_line(build.decimal(factor.value))
    return (label, factor.column, value) if factor.column else (label, value)


def written(use: Use, value: Number, *path: str | int) -> Number:
    """The student's number if there is one, and else ours, not rounded."""
    own = use(ZERO, *path)
    return own if own or not use(value, *path) else value


def own_estimate(use: Use, factor: Factor, label: str) -> Number:
    """As it follows from the student's mean and variance."""
    estimate = factor.estimates[label]
    if not isinstance(estimate, Density):
        return estimate.value
    normal, place = estimate.normal, ("likelihoods", label, factor.column)
    deviation = use(ZERO, *place, "sd")
    variance = deviation * deviation or written(use, normal.variance, *place, "variance")
    return estimates.density(estimate.x, written(use, normal.mean, *place, "mean"), variance)


def probability_range(x: Number) -> Text | None:
    return None if 0 <= x <= 1 else say.PROBABILITY_RANGE


@dataclass(frozen=True)
class _Column(Parts):
    """Where one value is to be classified, its number may stand alone. `sd` may stand for `variance`."""

    only: str | None = None

    def mark(self, node: Node, work: Work, path: Path) -> Mark | None:
        names = [name for name, _ in assignments(node.text())] if node.is_scalar else []
        is_named = any(find_name(name, self.marked) for name in names)
        if self.only is not None and node.is_scalar and not is_named:
            return self.marked[self.only].mark(node, work, (*path, self.only))
        node = node.as_mapping()
        if "variance" in self.keys and node.peek("sd") and not node.peek("variance"):
            keys = {name: key for name, key in self.keys.items() if name != "variance"}
            return Parts(keys | {"sd": self.extra["sd"]}, self.extra).mark(node, work, path)
        return super().mark(node, work, path)


@dataclass(frozen=True)
class _Renamed(Parts):
    """Parts whose names may stand as on paper."""

    arrange: Callable[[Node], Node] = under_labels

    def mark(self, node: Node, work: Work, path: Path) -> Mark | None:
        try:
            return super().mark(self.arrange(node), work, path)
        except InputError as error:
            return unreadable(error)


def _column_of(columns: Mapping[str, Parts], name: str) -> str | None:
    """The only column that has a value of this name."""
    if meant_name(name, columns) is not None:
        return None
    found = [column for column, parts in columns.items() if find_name(name, parts.marked)]
    return found[0] if len(found) == 1 else None


class Likelihoods:
    def __init__(self, solution: Solution, style: Style) -> None:
        self.solution, self.problem, self.style = solution, solution.problem, style

    @cached_property
    def used(self) -> dict[str, dict[str, Factor]]:
        """The factors of the predictions, by column and by the name of the value."""
        used: dict[str, dict[str, Factor]] = {}
        for prediction in self.solution.predictions:
            for factor in prediction.factors:
                used.setdefault(factor.column, {})[str(path_of(factor, "")[-1])] = factor
        return used

    def key(self) -> Parts:
        return _Renamed({label: self._of_class(label) for label in self.problem.classes})

    def _of_class(self, label: str) -> Parts:
        columns = {feature.name: self._of_column(feature, label) for feature in self.problem.features}
        if self.problem.model:
            return Parts(columns[""].keys, columns[""].extra)
        return _Renamed(
            {name: column for name, column in columns.items() if column.keys},
            {name: column for name, column in columns.items() if not column.keys},
            partial(under_columns, label=label, column_of=partial(_column_of, columns)),
        )

    def _of_column(self, feature: Feature, label: str) -> Parts:
        used = self.used.get(feature.name, {})
        factors = dict(self._table(feature, label)) | used
        keys: dict[str, Key] = {}
        extra: dict[str, Key] = {}
        if normal := self.solution.normals.get(feature.name, {}).get(label):
            moments = self._moments(normal, feature.name, label)
            extra["sd"] = moments.pop("sd")
            (keys if normal.sample else extra).update(moments)
        for name, factor in factors.items():
            estimate = factor.estimates[label]
            given = isinstance(estimate, Given) and not estimate.implied
            asked = not given and (name in used or not self.solution.predictions)
            (keys if asked else extra)[name] = self._quantity(factor, label)
        return _Column(keys, extra, next(iter(used)) if len(used) == 1 else None)

    def _table(self, feature: Feature, label: str) -> Iterator[tuple[str, Factor]]:
        if isinstance(feature, Counts | Probabilities):
            for value in feature.values:
                if estimate := estimates.conditional(feature, label, value, self.problem.smoothing):
                    yield value, Factor(feature.name, value, {label: estimate})

    def _quantity(self, factor: Factor, label: str) -> Quantity:
        estimate = factor.estimates[label]

        def route(use: Use) -> Number:
            assert isinstance(estimate, Density)
            normal, place = estimate.normal, ("likelihoods", label, factor.column)
            if use(ZERO, *place, "variance"):
                variance = use(normal.variance, *place, "variance")
            else:
                variance = use(sqrt(normal.variance), *place, "sd") ** 2
            return estimates.density(estimate.x, use(normal.mean, *place, "mean"), variance)

        continuous = isinstance(estimate, Density)
        return Quantity(
            estimate.value,
            route=route if continuous else None,
            mistakes=lambda: [Mistake(*found) for found in mistaken_estimates(self.problem, factor, label)],
            condition=None if continuous else probability_range,
            numbers=working(estimate),
            question=self.style.conditional(factor.column, factor.value, label),
        )

    def _moments(self, normal: Normal, column: str, label: str) -> dict[str, Key]:
        sample, place, n = normal.sample, ("likelihoods", label, column), len(normal.sample)
        divisor, hinted = n - (self.problem.variance == "sample"), 0 < n <= _LONGEST_HINT
        about: dict[str, Text] = {"column": column, "event": self.style.event(label)}

        def variance(use: Use) -> Number:
            if not sample:
                return normal.variance
            mean = use(normal.mean, *place, "mean")
            return total((x - mean) * (x - mean) for x in sample) / divisor

        def other() -> list[Number]:
            return [found] if (found := other_variance(self.problem, sample)) else []

        return {
            "mean": Quantity(
                normal.mean,
                numbers=build.div(build.add(*map(measurement, sample)), n) if hinted else None,
                question=say.MEAN_OF(**about),
            ),
            "variance": Quantity(
                normal.variance,
                route=variance,
                mistakes=lambda: [
                    *(Mistake(WRONG_VARIANCE, value) for value in other()),
                    Mistake(VARIANCE_AND_SD, sqrt(normal.variance)),
                ],
                numbers=build.div(deviations(normal), divisor) if hinted else None,
                question=say.VARIANCE_OF(**about),
            ),
            "sd": Quantity(
                sqrt(normal.variance),
                route=lambda use: sqrt(use(variance(use), *place, "variance")),
                mistakes=lambda: [
                    *(Mistake(WRONG_VARIANCE, sqrt(value)) for value in other()),
                    Mistake(VARIANCE_AND_SD, normal.variance),
                ],
            ),
        }
