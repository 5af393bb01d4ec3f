"""The lines of arithmetic at a node, each a checked chain."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from svmexam.maths import build
from svmexam.maths.build import add, chain, div, dotted, is_rounded, rounded, sub
from svmexam.maths.expr import Closed, Expr, Neg, Rel, Subscript, Words
from svmexam.maths.logarithms import Base, logarithm
from svmexam.maths.numbers import Number
from svmexam.tree.explain.page import Page, amount
from svmexam.tree.impurity import Counts
from svmexam.tree.nodes import Node
from svmexam.tree.splits import Split
from svmexam.tree.wording import shown_condition

_LONGEST_FRACTION = 7  # digits
_MOST_ROWS_EXACT = 200
MOST_TERMS = 12  # a longer sum is not written out


def proportion(part: Fraction, whole: Fraction) -> Expr:
    """Unreduced, as it is counted."""
    return div(amount(part), amount(whole))


def decimal(x: Number) -> Expr:
    """A number as it is put into a later line."""
    return build.num(x) if isinstance(x, Fraction) and x.denominator <= 100 else rounded(x)


def ending(x: Number, *, exact: bool = True) -> list[Expr]:
    """The exact form, if it is wanted and readable, and the decimal."""
    if isinstance(x, Fraction):
        return [build.num(x)] if x.denominator == 1 else [build.num(x, _LONGEST_FRACTION), rounded(x)]
    return [x.form, rounded(x)] if exact and isinstance(x, Closed) else [rounded(x)]


def written_entropy(amounts: Sequence[Fraction], base: Base) -> list[Expr]:
    """−Σ p log p with the numbers put in, unless there is nothing, or too much, to write."""
    shares = [proportion(n, sum(amounts, Fraction(0))) for n in amounts if n]
    if not 1 < len(shares) <= MOST_TERMS:
        return []
    return [add(*(Neg(build.mul(share, logarithm(share, base))) for share in shares))]


def expanded_entropy(amounts: Sequence[Fraction], base: Base) -> Expr:
    """log N − (Σ n log n)/N, from which the exact form comes by factoring."""
    whole = sum(amounts, Fraction(0))
    return sub(logarithm(whole, base), div(add(*(build.times(n, logarithm(n, base)) for n in amounts if n)), whole))


def written_gini(amounts: Sequence[Fraction]) -> list[Expr]:
    squares = [Neg(build.power(proportion(n, sum(amounts, Fraction(0))), 2)) for n in amounts if n]
    return [add(1, *squares)] if 1 < len(squares) <= MOST_TERMS else []


@dataclass(frozen=True)
class Lines:
    """The lines of one node."""

    page: Page
    node: Node

    @property
    def symbol(self) -> str:
        return r"\Gini" if self.page.problem.measure.gini else "H"

    def written(self, counts: Counts) -> list[Expr]:
        measure, amounts = self.page.problem.measure, self.page.ordered(counts, self.node.unit)
        return written_gini(amounts) if measure.gini else written_entropy(amounts, measure.base)

    def is_whole(self, *table: Counts) -> bool:
        return all(count % self.node.unit == 0 for counts in table for count in counts)

    def by_hand(self, *table: Counts) -> bool:
        """Whether an exact form is of use to anyone."""
        return self.is_whole(*table) and self.node.size <= _MOST_ROWS_EXACT

    def impurity(self, name: build.Term, counts: Counts, *general: str) -> Rel:
        value = self.page.problem.measure.of(counts)
        return chain(name, *general, *self.written(counts), *ending(value, exact=self.by_hand(counts)))

    def entropy_name(self, counts: Counts) -> Expr:
        return build.apply("H", Words(self.page.ratio(counts, self.node.unit)))

    def entropy_of(self, counts: Counts) -> Rel:
        return self.impurity(self.entropy_name(counts), counts)

    def own_impurity(self, *general: str) -> Rel:
        return self.impurity(build.apply(self.symbol, self.page.name(self.node)), self.node.counts, *general)

    def _known(self, split: Split) -> Expr:
        return self.page.name(self.node) if split.share == 1 else build.expr("D′")

    def _weighted(self, split: Split, values: Sequence[Expr]) -> list[Expr]:
        if len(values) > MOST_TERMS:
            return []
        sizes = [Fraction(sum(counts), self.node.unit) for counts in split.table]
        whole = sum(sizes, Fraction(0))
        return [add(*(dotted(proportion(size, whole), value) for size, value in zip(sizes, values, strict=True)))]

    def _conditional_name(self, split: Split) -> Expr:
        column = Words(split.test.feature.name)
        if not split.measure.gini:
            return build.apply("H", self._known(split), given=[column])
        return build.apply(self.symbol, self._known(split), shown_condition(split.test.conditions()[0]))

    def _impurities(self, split: Split) -> list[Number]:
        return [split.measure.of(counts) for counts in split.table]

    def conditional(self, split: Split) -> Rel:
        """H(D|A), from the branches' decimals."""
        put_in = self._weighted(split, [decimal(value) for value in self._impurities(split)])
        value = ending(split.conditional, exact=False)
        return chain(self._conditional_name(split), *put_in, *(value[-1:] if any(map(is_rounded, put_in)) else value))

    def has_exact_form(self, split: Split) -> bool:
        values = (*self._impurities(split), split.conditional, split.gain)
        return self.by_hand(*split.table) and all(isinstance(value, Closed | Fraction) for value in values)

    def exact_conditional(self, split: Split) -> Rel:
        """H(D|A), from the branches' exact forms."""
        put_in = self._weighted(split, [build.num(value) for value in self._impurities(split)])
        return chain(self._conditional_name(split), *put_in, *ending(split.conditional))

    def written_out(self, split: Split) -> list[Expr]:
        """The weighted sum over the branches, with nothing worked out."""
        put_in = [(self.written(counts) or [decimal(split.measure.of(counts))])[0] for counts in split.table]
        return self._weighted(split, put_in)

    def gini(self, split: Split) -> Rel:
        return chain(self._conditional_name(split), *self.written_out(split), *ending(split.conditional))

    def gain_name(self, split: Split, symbol: str = "g") -> Expr:
        symbol = r"Δ\Gini" if split.measure.gini else symbol
        return build.apply(symbol, self.page.name(self.node), Words(split.test.feature.name))

    def share(self, split: Split) -> Expr:
        return proportion(Fraction(sum(split.known), self.node.unit), self.node.size)

    def difference(self, split: Split) -> Expr:
        """The gain with the numbers put in."""
        values = split.measure.of(split.known), split.conditional
        shown = [decimal(value) for value in values]
        change = sub(*(map(rounded, values) if any(map(is_rounded, shown)) else shown))
        return change if split.share == 1 else dotted(self.share(split), change)

    def gain(self, split: Split) -> Rel:
        return chain(self.gain_name(split), self.difference(split), *ending(split.gain, exact=False))

    def exact_gain(self, split: Split) -> Rel:
        return chain(self.gain_name(split), split.gain)

    def split_info(self, split: Split) -> Rel:
        name = build.apply(Subscript(build.expr("H"), Words(split.test.feature.name)), self.page.name(self.node))
        sizes = [Fraction(size, self.node.unit) for size in split.sizes]
        exact = self.by_hand(tuple(split.sizes)) and self.node.parent is None
        return chain(name, *written_entropy(sizes, split.measure.base), *ending(split.split_info, exact=exact))

    def gain_ratio(self, split: Split) -> Rel:
        put_in = div(rounded(split.gain), rounded(split.split_info))
        return chain(self.gain_name(split, "g_R"), put_in, *ending(split.gain_ratio, exact=False))
