"""`ask: [leave_one_out]`."""

from svmexam.reading.nodes import Node
from svmexam.svm.problem import Problem
from svmexam.svm.tasks.leave_one_out.explain import explain, question
from svmexam.svm.tasks.leave_one_out.folds import LeaveOneOut, result, solve

__all__ = ["LeaveOneOut", "explain", "question", "read", "result", "solve"]


def read(node: Node | None, problem: Problem) -> None:
    """There is nothing to set."""
