"""The JSON `result` of a tree."""

from fractions import Fraction

from svmexam.maths.numbers import decimal_places, to_decimal
from svmexam.maths.python_syntax import number_text
from svmexam.tree.nodes import Node
from svmexam.tree.problem import Problem
from svmexam.tree.sample import Condition
from svmexam.tree.solve import Solution
from svmexam.tree.splits import Score


def result(solution: Solution) -> dict[str, object]:
    problem, root = solution.problem, solution.root
    found: dict[str, object] = {
        "gini" if problem.measure.gini else "entropy": number_text(problem.measure.of(root.counts)),
        "root": None if root.is_leaf or root.test is None else root.test.feature.name,
        "scores": {score.feature.name: _score(problem, score) for score in solution.scores},
        "tree": nested(problem, root),
        "predictions": [{"label": problem.table.classes[p.label]} for p in solution.predictions],
    }
    if problem.validation:
        found["accuracy"] = number_text(solution.accuracy)
    if solution.growth.stopped_at is not None:
        found["stopped_at_depth"] = solution.growth.stopped_at
    return found


def _score(problem: Problem, score: Score) -> dict[str, str]:
    split = score.best
    numbers = {"gini" if problem.measure.gini else "conditional_entropy": split.conditional}
    if not problem.measure.gini or problem.has_missing:
        numbers["gain"] = split.gain
    if problem.algorithm == "c4.5":
        numbers["split_info"] = split.split_info
        if score.divides:
            numbers["gain_ratio"] = split.gain_ratio
    if split.test.kind == "threshold":
        numbers["threshold"] = split.test.threshold
    return {key: number_text(value) for key, value in numbers.items()}


def nested(problem: Problem, root: Node) -> object:
    """A leaf is its label, and a node {column: {branch: subtree}}."""
    built: dict[Node, object] = {}
    for node in reversed(root.by_level()):
        if node.is_leaf or node.test is None:
            built[node] = problem.table.classes[node.label]
        else:
            pairs = zip(node.test.conditions(), node.children, strict=True)
            built[node] = {node.test.feature.name: {branch_name(c): built.pop(child) for c, child in pairs}}
    return built[root]


def branch_name(condition: Condition) -> str:
    test, branch = condition
    if test.kind == "threshold":
        return ("<=", ">")[branch] + _decimal_text(test.threshold)
    return ("" if test.kind == "each" else ("=", "!=")[branch]) + ",".join(condition.values)


def _decimal_text(x: Fraction) -> str:
    places = decimal_places(x)
    return str(x) if places is None else f"{to_decimal(x):.{places}f}"
