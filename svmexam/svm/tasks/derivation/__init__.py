"""`ask: [derivation]`."""

from svmexam.reading.nodes import Node
from svmexam.svm.problem import Problem
from svmexam.svm.tasks.derivation.explain import explain, question
from svmexam.svm.tasks.derivation.unit_norm import Derivation, result, solve

__all__ = ["Derivation", "explain", "question", "read", "result", "solve"]


def read(node: Node | None, problem: Problem) -> None:
    """There is nothing to set."""
