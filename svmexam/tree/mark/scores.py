"""Keys for the numbers at the root, with the routes that lead to them and the mistakes that don't."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from svmexam.marking.groups import Parts
from svmexam.marking.key import Key, Leaf
from svmexam.marking.quantities import Quantity
from svmexam.marking.shown import Shown
from svmexam.marking.verdicts import Diagnosis, Mark, Mistake
from svmexam.marking.work import Path, Use, Work
from svmexam.maths import build
from svmexam.maths.expr import Expr, Function
from svmexam.maths.numbers import ONE, Number, log, total
from svmexam.reading.nodes import Node
from svmexam.tree.explain.formulas import Lines, written_entropy
from svmexam.tree.impurity import Counts
from svmexam.tree.mark import messages as say
from svmexam.tree.splits import Score, Split

WRONG_LOG_BASE = Diagnosis("wrong_log_base", say.WRONG_LOG_BASE)
SIGN_LOST = Diagnosis("entropy_sign_lost", say.SIGN_LOST)
UNWEIGHTED_ENTROPY = Diagnosis("unweighted_conditional_entropy", say.UNWEIGHTED_ENTROPY)
UNWEIGHTED_GINI = Diagnosis("unweighted_gini", say.UNWEIGHTED_GINI)
NOT_SUBTRACTED = Diagnosis("conditional_entropy_as_gain", say.NOT_SUBTRACTED)
SHARE_FORGOTTEN = Diagnosis("known_share_forgotten", say.SHARE_FORGOTTEN)
RATIO_BY_ENTROPY = Diagnosis("gain_ratio_by_entropy", say.RATIO_BY_ENTROPY)
WORSE_SPLIT = Diagnosis("not_best_split", say.WORSE_SPLIT)

_LOGARITHMS: dict[int | None, Function] = {2: "log2", 10: "log10"}


@dataclass(frozen=True)
class NumberOrParts(Key):
    """Takes a lone number or a mapping. `asked` is the one that the template and the quiz ask for."""

    number: Key
    parts: Key
    asked: Key

    def mark(self, node: Node, work: Work, path: Path) -> Mark | None:
        return (self.parts if node.is_mapping else self.number).mark(node, work, path)

    def answer(self) -> Shown | None:
        return self.asked.answer()

    def leaves(self) -> Iterator[tuple[Path, Leaf[Any]]]:
        return self.asked.leaves()

    def blank(self) -> Shown | None:
        return self.asked.blank()


class RootScores:
    def __init__(self, lines: Lines) -> None:
        self.lines, self.problem = lines, lines.page.problem
        self.measure, self.counts = self.problem.measure, lines.node.counts
        self.scores = {score.feature.name: score for score in lines.page.solution.scores}

    def by_column(self, key: Callable[[Score], Key], *, dividing: bool = False) -> Parts:
        return Parts({name: key(score) for name, score in self.scores.items() if score.divides or not dividing})

    # Routes: each value from those before it.

    def _entropy(self, use: Use, counts: Counts) -> Number:
        shares = [Fraction(count, sum(counts)) for count in counts if count]
        return total(use(-share * log(share, self.measure.base)) for share in shares)

    def _conditional(self, use: Use, split: Split) -> Number:
        return total(Fraction(sum(c), sum(split.known)) * use(self.measure.of(c)) for c in split.table)

    def _gain(self, use: Use, split: Split) -> Number:
        item = "gini" if self.measure.gini else "conditional_entropy"
        before = self.measure.of(split.known)
        before = use(before, "entropy") if split.share == 1 else use(before)
        return split.share * (before - use(self._conditional(use, split), item, split.test.feature.name))

    def _ratio(self, use: Use, split: Split) -> Number:
        name = split.test.feature.name
        return use(self._gain(use, split), "gains", name) / use(split.split_info, "split_info", name)

    def own_score(self, use: Use, score: Score) -> Number:
        """What the root is chosen by, from the student's own values."""
        if self.problem.algorithm == "c4.5":
            return use(self._ratio(use, score.best), "gain_ratios", score.feature.name)
        if alone := self._values_alone(score) if self.measure.gini else None:
            split, name = score.best, score.feature.name
            others = [s.conditional for s in score.candidates if s not in alone.values()]
            least = min([*others, *(use(s.conditional, "gini", name, value) for value, s in alone.items())])
            return split.share * (self.measure.of(split.known) - use(least, "gini", name))
        return self.own_gain(use, score)

    def own_gain(self, use: Use, score: Score) -> Number:
        return use(self._gain(use, score.best), "gains", score.feature.name)

    # Mistakes

    def _in_other_bases(self, value: Number) -> list[Mistake[Number]]:
        def ln(base: int | None) -> Number:
            return log(base) if base else ONE

        others = [base for base in (2, None, 10) if base != self.measure.base]
        return [Mistake(WRONG_LOG_BASE, value * ln(self.measure.base) / ln(base)) for base in others]

    def _unweighted(self, split: Split) -> list[Number]:
        added = total(self.measure.of(counts) for counts in split.table)
        return [added, added / max(len(split.table), 1)]

    def _entropy_mistakes(self, value: Number) -> list[Mistake[Number]]:
        return [*self._in_other_bases(value), Mistake(SIGN_LOST, -value)]

    def _other_splits(self, score: Score, value: Callable[[Split], Number]) -> list[Mistake[Number]]:
        """Only a few, or any number at all would be near one of them."""
        few = len(score.candidates) <= 4 and self.problem.is_small
        return [Mistake(WORSE_SPLIT, value(split)) for split in score.candidates if few]

    # Keys

    def _quantity(
        self,
        value: Number,
        route: Callable[[Use], Number],
        mistakes: Callable[[], list[Mistake[Number]]],
        put_in: list[Expr],
    ) -> Quantity:
        logarithm = _LOGARITHMS.get(self.problem.log_base, "log")
        return Quantity(value, route, mistakes, numbers=put_in[0] if put_in else None, log=logarithm)

    def impurity(self) -> Quantity:
        value, put_in = self.measure.of(self.counts), self.lines.written(self.counts)
        if self.measure.gini:
            return Quantity(value, numbers=put_in[0] if put_in else None)
        return self._quantity(
            value, lambda use: self._entropy(use, self.counts), lambda: self._entropy_mistakes(value), put_in
        )

    def conditional_entropy(self, score: Score) -> Quantity:
        split = score.best

        def mistakes() -> list[Mistake[Number]]:
            unweighted = [Mistake(UNWEIGHTED_ENTROPY, value) for value in self._unweighted(split)]
            return [
                *unweighted,
                *self._entropy_mistakes(split.conditional),
                *self._other_splits(score, lambda s: s.conditional),
            ]

        put_in = self.lines.written_out(split)
        return self._quantity(split.conditional, lambda use: self._conditional(use, split), mistakes, put_in)

    def gain(self, score: Score) -> Quantity:
        split = score.best

        def mistakes() -> list[Mistake[Number]]:
            before = self.measure.of(split.known)
            return [
                *self._in_other_bases(split.gain),
                *(Mistake(UNWEIGHTED_ENTROPY, split.share * (before - value)) for value in self._unweighted(split)),
                Mistake(NOT_SUBTRACTED, split.conditional),
                Mistake(SHARE_FORGOTTEN, before - split.conditional),
                *self._other_splits(score, lambda s: s.gain),
            ]

        return self._quantity(split.gain, lambda use: self._gain(use, split), mistakes, [self.lines.difference(split)])

    def split_info(self, score: Score) -> Quantity:
        sizes, value = tuple(score.best.sizes), score.best.split_info
        put_in = written_entropy([Fraction(size) for size in sizes], self.measure.base)
        return self._quantity(
            value, lambda use: self._entropy(use, sizes), lambda: self._entropy_mistakes(value), put_in
        )

    def gain_ratio(self, score: Score) -> Quantity:
        split, entropy = score.best, self.measure.of(self.counts)
        return self._quantity(
            split.gain_ratio,
            lambda use: self._ratio(use, split),
            lambda: [Mistake(RATIO_BY_ENTROPY, split.gain / entropy)] if entropy else [],
            [build.div(build.rounded(split.gain), build.rounded(split.split_info))],
        )

    def gini(self) -> Key:
        """Gini(D) alone, or the index of each column."""
        whole, columns = self.impurity(), self.by_column(self._column_gini).keys
        parts = Parts(columns, {name: whole for name in ("D", "Gini(D)") if name not in columns})
        return NumberOrParts(whole, parts, asked=parts)

    def _column_gini(self, score: Score) -> Key:
        """That of its best split, or of each value against the rest."""
        best = self._split_gini(score.best, lambda: self._other_splits(score, lambda s: s.conditional))
        if not (alone := self._values_alone(score)):
            return best
        return NumberOrParts(best, Parts({value: self._split_gini(s, list) for value, s in alone.items()}), asked=best)

    def _values_alone(self, score: Score) -> dict[str, Split]:
        """Each value's split against the rest."""
        if score.best.test.kind != "subset" or not self.problem.is_small:
            return {}
        if len(score.candidates) == 1:  # either of two values makes the same split
            return dict.fromkeys(score.feature.values, score.best)
        return {score.feature.values[s.test.codes[0]]: s for s in score.candidates if len(s.test.codes) == 1}

    def _split_gini(self, split: Split, others: Callable[[], list[Mistake[Number]]]) -> Quantity:
        return self._quantity(
            split.conditional,
            lambda use: self._conditional(use, split),
            lambda: [*others(), *(Mistake(UNWEIGHTED_GINI, value) for value in self._unweighted(split))],
            self.lines.written_out(split),
        )
