"""`ask: [feature_map]`: φ for the problem's kernel, and w in that space."""

from svmexam.svm.tasks.feature_map.explain import explain, question
from svmexam.svm.tasks.feature_map.weights import FeatureSpace, read, result, solve

__all__ = ["FeatureSpace", "explain", "question", "read", "result", "solve"]
