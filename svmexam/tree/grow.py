"""Grows the tree, level by level."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from svmexam import limits, progress
from svmexam.tree import messages as say
from svmexam.tree.choice import Shortlist, choose, falls_short
from svmexam.tree.nodes import Node, Stop, leading
from svmexam.tree.problem import Problem
from svmexam.tree.sample import Feature, Sample, Test
from svmexam.tree.splits import Split

# Given a node with its choice made, a split to take instead: how a student's tree is followed.
Steer = Callable[[Node, Sample], Split | None]

# In a large table, every column's score is worked out at this many nodes, and at the rest only the contenders'.
SCORED_NODES = 4
# Work is counted in cells × classes screened in floats. These take as long as that many.
_NODE_WORK, _EMPTY_BRANCH_WORK, _CANDIDATE_WORK = 10_000, 200, 500


@dataclass(frozen=True)
class Growth:
    root: Node
    stopped_at: int | None  # the depth at which the tree became too large to go on
    rounded: bool  # whether some weights of shared rows had to be rounded


class _Open(NamedTuple):
    node: Node
    sample: Sample
    features: Sequence[Feature]


def grow(problem: Problem, steer: Steer | None = None) -> Growth:
    return _Grower(problem, steer).run()


def whole_table(problem: Problem) -> Sample:
    position = {label: index for index, label in enumerate(problem.table.classes)}
    labels = [position[label] for label in problem.table.labels]
    return Sample(range(len(labels)), labels, [1] * len(labels))


class _Grower:
    def __init__(self, problem: Problem, steer: Steer | None) -> None:
        self.problem, self.steer = problem, steer
        self.scored = self.work = 0
        self.rounded = False
        self.screen = None
        if not problem.is_small:
            from svmexam.tree.screen import Screen  # numpy would slow every exam problem's start

            self.screen = Screen(problem)

    def run(self) -> Growth:
        sample = whole_table(self.problem)
        root = self._node(sample)
        start = _Open(root, sample, self.problem.features)
        self._choose(start)  # the scores at the root are part of the result, even if it stays a leaf
        level = self._still_open([start])
        while level:
            level = self._still_open(self._next_level(level))
            if stopped := [entry.node for entry in level if entry.node.depth >= limits.TREE_DEPTH or self._exhausted]:
                for node in stopped:
                    node.stop = "too_large"
                return Growth(root, stopped[0].depth, self.rounded)
        return Growth(root, None, self.rounded)

    @property
    def _exhausted(self) -> bool:
        return self.work > limits.TREE_WORK

    def _next_level(self, level: Sequence[_Open]) -> list[_Open]:
        entries = level if self.screen is None else progress.track(level, say.GROWING, len(level))
        return [child for entry in entries for child in self._split(entry)]

    def _node(self, sample: Sample) -> Node:
        counts = sample.counts(len(self.problem.table.classes))
        self.rounded |= sample.rounded
        label = leading(counts, self.problem.class_order)[0]
        return Node(counts, sample.unit, label, sample=sample if self.problem.is_small else None)

    def _still_open(self, entries: Sequence[_Open]) -> list[_Open]:
        for node, sample, features in entries:
            node.stop = self._stop(node, features)
            if node.stop is None:
                self.work += _NODE_WORK + len(sample.rows) * len(features) * sum(map(bool, node.counts))
                if self.problem.empty_branches:
                    self.work += _EMPTY_BRANCH_WORK * max(len(feature.values) for feature in features)
        return [entry for entry in entries if entry.node.stop is None]

    def _stop(self, node: Node, features: Sequence[Feature]) -> Stop | None:
        minority = sum(node.counts) - max(node.counts)
        if not minority:
            return "pure"
        if not features:
            return "no_columns"
        if node.depth == self.problem.max_depth:
            return "max_depth"
        # Otherwise the shares of rows with missing values would multiply the nodes without end.
        return "fragments" if minority < node.unit and not self.problem.is_small else None

    def _choose(self, entry: _Open) -> None:
        node, sample, features = entry
        if self.screen is None:
            shortlist = Shortlist(dict.fromkeys(features))
        else:
            shortlist = self.screen.shortlist(sample, features, complete=self.scored < SCORED_NODES)
        self.scored += 1
        node.choice = choose(self.problem, sample, shortlist)
        self.work += _CANDIDATE_WORK * sum(len(score.candidates) for score in node.choice.scores)

    def _split(self, entry: _Open) -> list[_Open]:
        node, least = entry.node, self.problem.min_gain
        if node.choice is None:
            self._choose(entry)
        assert node.choice is not None
        if not node.choice.winners:
            node.stop = "identical"
            return []
        best = node.choice.winners[0].best
        if least is not None and falls_short(self.problem, best, least):
            node.stop = "min_gain"
            return []
        node.split = (self.steer(node, entry.sample) if self.steer else None) or best
        test = node.split.test
        if test.kind == "each" and self.problem.empty_branches:
            test = test._replace(codes=tuple(range(len(test.feature.values))))
        return self._branch(entry, test)

    def _branch(self, entry: _Open, test: Test) -> list[_Open]:
        node, sample, features = entry
        node.test = test
        remaining = [feature for feature in features if feature is not test.feature or test.kind != "each"]
        parts, nothing, opened = sample.divide(test), (0,) * len(node.counts), []
        for condition in test.conditions():
            if part := parts.get(condition.branch):
                child = self._node(part)
                opened.append(_Open(child, part, remaining))
            else:
                child = Node(nothing, 1, node.label, stop="empty")
            child.parent, child.condition, child.depth = node, condition, node.depth + 1
            node.children.append(child)
        return opened
