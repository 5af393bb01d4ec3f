"""Three or more classes: one-vs-one, one-vs-rest, the DAG, or a given hierarchy."""

from svmexam.svm.tasks.multiclass.reader import read
from svmexam.svm.tasks.multiclass.schemes import result, solve
from svmexam.svm.tasks.multiclass.working import explain, question

__all__ = ["explain", "question", "read", "result", "solve"]
