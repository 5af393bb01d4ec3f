"""`what_if`: a point is removed, added or moved, or C or the kernel changes."""

from svmexam.svm.tasks.what_if.changes import read
from svmexam.svm.tasks.what_if.explain import explain, question
from svmexam.svm.tasks.what_if.outcomes import Outcome, WhatIf, result, solve

__all__ = ["Outcome", "WhatIf", "explain", "question", "read", "result", "solve"]
