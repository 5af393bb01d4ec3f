"""Keys for what the scores lead to: the root, the tree, a new row's class and the accuracy."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import cast

from svmexam import limits
from svmexam.errors import InputError
from svmexam.language import Text
from svmexam.marking.choices import Choice, find_name
from svmexam.marking.key import Leaf, unreadable
from svmexam.marking.quantities import Quantity, Written
from svmexam.marking.shown import Shown
from svmexam.marking.verdicts import ALSO_CORRECT, CORRECT, FOLLOWS, Diagnosis, Finding, Mark, Mistake, wrong
from svmexam.marking.work import OwnValues, Path, Work
from svmexam.maths.numbers import MathError, total
from svmexam.reading.nodes import Node
from svmexam.tree.mark import drawn
from svmexam.tree.mark import messages as say
from svmexam.tree.mark.drawn import Branch, Drawn, Fork
from svmexam.tree.mark.following import Followed, follow, possible_labels
from svmexam.tree.mark.scores import WORSE_SPLIT, RootScores
from svmexam.tree.result import nested
from svmexam.tree.sample import Test
from svmexam.tree.solve import Solution
from svmexam.tree.splits import Score, compare_gains, greatest

WORST_CHOSEN = Diagnosis("worst_column_chosen", say.WORST_CHOSEN)
GAIN_FOR_RATIO = Diagnosis("gain_instead_of_ratio", say.GAIN_FOR_RATIO)

_MOST_ASKED_LEAVES = 100
_TESTED = re.compile(r"([^<>=!≤≥≠∈＜＞＝]{1,200}?) ?([<>=!≤≥≠∈＜＞＝].*)")


@dataclass(frozen=True)
class RootKey(Choice):
    """A column, alone or with the test of a two-way split: `Income <= 97.5`, `Status = Married`."""

    scores: RootScores = field(kw_only=True)

    def mark(self, node: Node, work: Work, path: Path) -> Mark | None:
        found = _TESTED.fullmatch(node.text()) if node.is_scalar and node.text() not in self.options else None
        score = self.scores.scores.get(find_name(found[1], self.options) or "") if found else None
        if found is None or score is None or score.best.test.kind == "each":
            return super().mark(node, work, path)
        try:
            branch = drawn.read_branch(node.part(found[2]), score.feature)
        except InputError as error:
            return unreadable(error)
        mark = super().mark(node.part(found[1]), work, path)
        assert mark
        mark = replace(mark, read_as=f"{score.feature.name} {branch.sign} {', '.join(branch.values)}")
        if mark.verdict != "correct" or self._parts_alike(branch, score.best.test):
            return mark
        if any(self._parts_alike(branch, split.test) for split in score.tied):
            return replace(mark, finding=ALSO_CORRECT)
        return replace(mark, finding=wrong(WORSE_SPLIT), credit=Fraction(0))

    def _parts_alike(self, branch: Branch, test: Test) -> bool:
        rows = zip(test.feature.cells, self.scores.problem.table.rows, strict=True)
        sides = {(test.branch(code), branch.accepts(row[test.feature.index])) for code, row in rows if code is not None}
        return len(sides) == len({accepted for _, accepted in sides}) == 2


def root_key(scores: RootScores) -> Choice:
    choice, problem = scores.lines.node.choice, scores.problem
    assert choice is not None
    dividing = [score for score in choice.scores if score.divides]

    def names(found: Collection[Score]) -> list[str]:
        return [score.feature.name for score in found]

    def own_best(work: Work) -> list[str]:
        use, rivals = OwnValues(work), dividing
        try:
            if problem.above_average:
                gains = [scores.own_gain(use, score) for score in rivals]
                rivals = [s for s, gain in zip(rivals, gains, strict=True) if gain * len(gains) >= total(gains)]
            values = [scores.own_score(use, score) for score in rivals]
        except (MathError, ZeroDivisionError):  # the student's values lead nowhere
            return []
        return names([s for s, value in zip(rivals, values, strict=True) if use.used_wrong and value == max(values)])

    def mistakes() -> Iterator[Mistake[str]]:
        if problem.algorithm == "c4.5":
            by_gain = greatest(dividing, lambda a, b: compare_gains(a.best, b.best))
            yield from (Mistake(GAIN_FOR_RATIO, name) for name in names(by_gain))
        elif len(dividing) > 2:
            worst = greatest(dividing, lambda a, b: compare_gains(b.best, a.best))
            yield from (Mistake(WORST_CHOSEN, name) for name in names(worst))

    return RootKey(
        names(choice.winners), list(scores.scores), own_best, mistakes, say.NOT_THE_BEST_COLUMN, scores=scores
    )


def _carried(is_wrong: bool) -> Finding:
    """The verdict on an answer that comes of the student's own earlier one."""
    return FOLLOWS if is_wrong else ALSO_CORRECT


@dataclass(frozen=True)
class TreeKey(Leaf[Drawn]):
    solution: Solution
    own_roots: Callable[[Work], Collection[str]]

    @property
    def can_be_typed(self) -> bool:
        leaves = self.solution.root.leaves()
        return len(leaves) <= _MOST_ASKED_LEAVES and 2 * max(leaf.depth for leaf in leaves) + 2 < limits.NESTING

    def read(self, node: Node) -> Drawn:
        return drawn.read_tree(self.solution.problem, node)

    def echo(self, given: Drawn) -> Shown:
        return drawn.echo(given)

    def answer(self) -> Shown | None:
        return cast("Shown", nested(self.solution.problem, self.solution.root)) if self.can_be_typed else None

    def has_answer(self) -> bool:
        return True

    def followed(self, given: Drawn, work: Work) -> tuple[Followed, bool]:
        """And whether that took a wrong root which the student had already settled on."""
        root = given.feature.name if isinstance(given, Fork) else None
        assert self.solution.root.choice is not None
        best = [score.feature.name for score in self.solution.root.choice.winners]
        imposed = root is not None and root not in best and (root == work.get("root") or root in self.own_roots(work))
        return follow(self.solution.problem, given, root if imposed else None), imposed

    def judge(self, given: Drawn, work: Work) -> Finding:
        followed, imposed = self.followed(given, work)
        if difference := followed.difference:
            path = [say.STEP(column=column, branch=branch) for column, branch in difference.path]
            where: Text = say.BELOW(path=path) if path else say.AT_ROOT
            return wrong(say.LOOK_AGAIN(where=where, why=difference.why))
        if imposed:
            return FOLLOWS
        ours = nested(self.solution.problem, self.solution.root)
        return CORRECT if nested(self.solution.problem, followed.solution.root) == ours else ALSO_CORRECT

    def own_labels(self, work: Work, *, validation: bool) -> list[str] | None:
        """The class of each new or validation row by the student's tree; where that is silent, by its regrowth."""
        given, problem = work.get("tree"), self.solution.problem
        if given is None:
            return None
        regrown = self.followed(given, work)[0].solution
        predictions = regrown.validated if validation else regrown.predictions
        return [drawn.classify(given, p.cells) or problem.table.classes[p.label] for p in predictions]


@dataclass(frozen=True, kw_only=True)
class LabelKey(Choice):
    tree: TreeKey
    at: int
    by_ties: Callable[[str | None], Collection[str]]  # given the root's column, if the student named it

    def judge(self, given: str, work: Work) -> Finding:
        if given in self.right:
            return super().judge(given, work)
        if own := self.tree.own_labels(work, validation=False):
            return _carried(work.is_wrong("tree")) if given == own[self.at] else wrong(say.FOLLOW_THE_TREE)
        return (
            _carried(work.is_wrong("root")) if given in self.by_ties(work.get("root")) else wrong(say.FOLLOW_THE_TREE)
        )


def label_key(tree: TreeKey, at: int, row: Text) -> LabelKey:
    problem, prediction = tree.solution.problem, tree.solution.predictions[at]
    by_ties = lru_cache(lambda root: possible_labels(problem, prediction.cells, root))
    right = [problem.table.classes[c] for c in prediction.leaders]
    return LabelKey(right, problem.table.classes, question=say.ASK_CLASS_OF(row=row), tree=tree, at=at, by_ties=by_ties)


@dataclass(frozen=True, kw_only=True)
class AccuracyKey(Quantity):
    tree: TreeKey

    def judge(self, given: Written, work: Work) -> Finding:
        finding = super().judge(given, work)
        if finding.verdict != "wrong" or not (own := self.tree.own_labels(work, validation=True)):
            return finding
        right = sum(
            label == truth for label, (_, truth) in zip(own, self.tree.solution.problem.validation, strict=True)
        )
        return _carried(work.is_wrong("tree")) if given.passes([Fraction(right, len(own))]) else finding
