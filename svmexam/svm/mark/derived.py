"""Keys for numbers that come from the decision function: w, b, slacks, margins, decision values and classes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from svmexam.language import Text
from svmexam.marking.choices import TIE, Choice
from svmexam.marking.key import Leaf
from svmexam.marking.messages import TOO_ROUGH
from svmexam.marking.quantities import Numbers, Written, derive, diagnose, read_number, read_vector, violation
from svmexam.marking.shown import Shown
from svmexam.marking.verdicts import ALSO_CORRECT, CORRECT, FOLLOWS, Finding, Mistake, wrong
from svmexam.marking.work import OwnValues, Path, Use, Work
from svmexam.maths import build
from svmexam.maths.evaluate import value_of
from svmexam.maths.expr import Var
from svmexam.maths.numbers import ZERO, MathError, Number, Vector, dot, sign, sqrt
from svmexam.reading.nodes import Node
from svmexam.reading.typed_maths import tidy
from svmexam.svm.mark import diagnoses as known
from svmexam.svm.mark import messages as say
from svmexam.svm.mark.models import Basis, Model, Route

Compute = Callable[[Model], Numbers]

_INTERVAL = re.compile(r"(?:b\*? ?(?:∈|\\in|in|=) ?)?\[([^,]+),([^,]+)\]|([^≤<]+)(?:≤|<=) ?b\*? ?(?:≤|<=)([^≤<]+)")


def _attempt(compute: Compute, model: Model) -> Numbers | None:
    """None where the model has no such value, as with the margin of w = 0."""
    with suppress(MathError, ZeroDivisionError):
        return compute(model)
    return None


@dataclass(frozen=True)
class Derived(Leaf[Written]):
    """Numbers that `compute` gets from a model. With no `basis` there is no decision function, and any are wrong."""

    basis: Basis | None
    compute: Compute
    is_vector: bool = False
    mistakes: Sequence[Mistake[Compute]] = ()  # wrong ways to compute it from the right model
    shortcut: Callable[[Use], Numbers] | None = None  # a route through other items than α, w and b
    condition: Text | None = None

    @cached_property
    def value(self) -> Numbers | None:
        return _attempt(self.compute, self.basis.model) if self.basis else None

    def read(self, node: Node) -> Written:
        return read_vector(node) if self.is_vector else read_number(node)

    def echo(self, given: Written) -> Shown:
        return given.expr

    def answer(self) -> Shown | None:
        if self.value is None:
            return None
        return build.vec(self.value) if self.is_vector else build.num(self.value[0])

    def record(self, given: Written, work: Work, path: Path, *, right: bool) -> None:
        if not self.is_vector:
            work.record(path, given.numbers[0], right=right)
        elif self.value is not None and len(self.value) == len(given.numbers):
            given.record(work, path, right=right)

    def judge(self, given: Written, work: Work) -> Finding:
        if self.basis is None:
            return wrong(self.condition)
        if self.value is not None and given.passes(self.value):
            return CORRECT
        if self._suits_another_b(given, self.basis, work):
            return ALSO_CORRECT
        routes: list[Callable[[Use], Numbers]] = [partial(self._along, route) for route in self.basis.routes(work)]
        found = [derive(given, route, work) for route in (*routes, self.shortcut) if route]
        if CORRECT in found or FOLLOWS in found:
            return CORRECT if CORRECT in found else FOLLOWS
        why = violation(given, self.value)
        return (None if why is TOO_ROUGH else self.diagnose(given, work)) or wrong(why or self.condition)

    def _along(self, route: Route, use: Use) -> Numbers:
        return self.compute(route(use))

    def _suits_another_b(self, given: Written, basis: Basis, work: Work) -> bool:
        """Where b may be anywhere in an interval and the student has not said which, the answer says it."""
        if basis.b_interval is None or work.get("b") is not None or self.value is None:
            return False
        low, high = basis.b_interval
        ends = [self.compute(replace(basis.model, b=b)) for b in (low, high)]
        if len(given.numbers) != len(self.value):
            return False
        # Every such number is linear in b over the interval.
        shares = [(own - u) / (v - u) for own, u, v in zip(given.values, *ends, strict=True) if u != v]
        choices = (min(max(low + (high - low) * share, low), high) for share in shares[:4])
        return any(given.passes(self.compute(replace(basis.model, b=b))) for b in choices)

    @cached_property
    def _mistaken(self) -> list[Mistake[Numbers]]:
        assert self.basis
        found = [(m.diagnosis, _attempt(m.value, self.basis.model)) for m in self.mistakes]
        found += [(slip.diagnosis, _attempt(self.compute, slip.value)) for slip in self.basis.slips]
        return [Mistake(diagnosis, value) for diagnosis, value in found if value is not None]

    def diagnose(self, given: Written, work: Work) -> Finding | None:
        return diagnose(given, self._mistaken)


def _factor(given: Sequence[Number], true: Sequence[Number]) -> Number:
    """The multiple of `true` that is nearest."""
    return dot(given, true) / dot(true, true) if len(given) == len(true) and any(true) else ZERO


@dataclass(frozen=True)
class Weights(Derived):
    def diagnose(self, given: Written, work: Work) -> Finding | None:
        true = self.value or ()
        factor = _factor(given.values, true)
        # On a line any wrong number is a multiple.
        scaled = len(true) > 1 and factor and given.passes([factor * c for c in true])
        unit = any(true) and given.passes([c / sqrt(dot(true, true)) for c in true])
        slip = super().diagnose(given, work)
        if unit and (slip is None or slip.diagnosis != known.IGNORED_C.code):
            return wrong(known.UNIT_LENGTH)
        if scaled and (slip is None or slip.diagnosis == known.LABELS_LOST.code):
            return wrong(known.WRONG_SCALE)
        return slip


@dataclass(frozen=True)
class Bias(Derived):
    """One value, or the two ends of its interval."""

    def read(self, node: Node) -> Written:
        found = _INTERVAL.fullmatch(tidy(node.text() if node.is_scalar else node.source()))
        if not found:
            return super().read(node)
        low, high = (read_number(node.part(end)) for end in found.groups() if end)
        return Written(build.relation(low.expr, "≤", Var("b"), "≤", high.expr), [*low.numbers, *high.numbers])

    def record(self, given: Written, work: Work, path: Path, *, right: bool) -> None:
        if len(given.numbers) == 1:
            super().record(given, work, path, right=right)

    def judge(self, given: Written, work: Work) -> Finding:
        own, interval = given.numbers[0], self.basis.b_interval if self.basis else None
        if len(given.numbers) == 2:
            return ALSO_CORRECT if given.passes(interval or [*(self.value or ())] * 2) else wrong(say.NOT_THE_INTERVAL)
        if interval and self.value and not given.passes(self.value) and own.passes(own.nearest(*interval)):
            return ALSO_CORRECT
        return super().judge(given, work)

    def _own_models(self, work: Work) -> Iterator[Model]:
        assert self.basis
        for route in self.basis.routes(work):
            use = OwnValues(work)
            model = route(use)
            if use.used_wrong:
                yield model

    def diagnose(self, given: Written, work: Work) -> Finding | None:
        assert self.basis
        slip = super().diagnose(given, work)
        own_w, model = work.get("w"), self.basis.model
        if work.is_wrong("w") and model.w:
            factor = _factor(own_w.values, model.w)
            if own_w.passes([factor * c for c in model.w]) and given.passes([factor * model.b]):
                return slip or wrong(known.WRONG_SCALE)
        return diagnose(given, self._from_wrong_points(work)) or slip

    def _from_wrong_points(self, work: Work) -> Iterator[Mistake[Numbers]]:
        assert self.basis
        training, alpha = self.basis.model.training, self.basis.model.alpha
        if not self.basis.finds_b or training is None or alpha is None:
            return
        own = work.get("alpha").values if work.is_wrong("alpha") else alpha
        for model, multipliers in ((self.basis.model, alpha), *((m, own) for m in self._own_models(work))):
            yield from (
                Mistake(known.B_FROM_CAPPED, [model.bias_from(j)]) for j, a in enumerate(multipliers) if a == training.C
            )
            yield from (
                Mistake(known.B_FROM_NON_SUPPORT, [model.bias_from(j)]) for j, a in enumerate(multipliers) if not a
            )


def own_function_at(work: Work, x: Vector) -> Number | None:
    """The student's own wrong decision function at a point."""
    if not work.is_wrong("decision_function"):
        return None
    with suppress(MathError):
        return value_of(work.get("decision_function").expr, {f"x{k}": c for k, c in enumerate(x, 1)})
    return None


@dataclass(frozen=True)
class DecisionValue(Derived):
    x: Vector = ()

    def judge(self, given: Written, work: Work) -> Finding:
        finding = super().judge(given, work)
        own = own_function_at(work, self.x) if finding.verdict == "wrong" else None
        return FOLLOWS if own is not None and given.passes([own]) else finding


@dataclass(frozen=True)
class Label(Choice):
    """The class of the new point at `position`."""

    basis: Basis | None = None
    x: Vector = ()
    position: int = 0
    signs: Mapping[int, str] = field(default_factory=dict)

    def read(self, node: Node) -> str:
        if node.text() == "0" and "-1" in self.options and "0" not in self.options:
            raise node.error(say.ZERO_LABEL)
        return super().read(node)

    def _class(self, value: Number) -> str:
        return self.signs.get(sign(value), TIE)

    def judge(self, given: str, work: Work) -> Finding:
        if given in self.right:
            return CORRECT
        if self.basis is None:
            return wrong()
        written = work.get("decision_value", self.position)
        if written is not None:
            if given != self._class(written.value):
                return wrong(say.CLASS_IS_SIGN)
            return FOLLOWS if work.is_wrong("decision_value", self.position) else ALSO_CORRECT
        if self.basis.b_interval and work.get("b") is None:
            low, high = (sign(replace(self.basis.model, b=b).value(self.x)) for b in self.basis.b_interval)
            if any(given == self.signs.get(side, TIE) for side in range(low, high + 1)):
                return ALSO_CORRECT
        own = own_function_at(work, self.x)
        if own is not None:
            return FOLLOWS if given == self._class(own) else wrong(say.CLASS_IS_SIGN)
        for route in self.basis.routes(work):
            use = OwnValues(work)
            if given == self._class(route(use).value(self.x)) and (use.used_wrong or self.basis.b_interval):
                return FOLLOWS if use.used_wrong else ALSO_CORRECT
        return wrong(say.CLASS_IS_SIGN)
