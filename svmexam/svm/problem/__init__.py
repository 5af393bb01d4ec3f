"""An SVM problem, and reading it from its file."""

from svmexam.svm.problem.model import Problem
from svmexam.svm.problem.reader import KEYS, read

__all__ = ["KEYS", "Problem", "read"]
