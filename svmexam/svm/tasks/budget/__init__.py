"""The budget form of the soft margin: the least ‖w‖ with Σξ ≤ B. `solve` gives a `spending.Spending`."""

from svmexam.svm.tasks.budget.sheet import explain, question
from svmexam.svm.tasks.budget.spending import read, solve
from svmexam.svm.tasks.budget.summary import result

__all__ = ["explain", "question", "read", "result", "solve"]
