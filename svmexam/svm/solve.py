"""Solves the plain problem, or the task that replaces it, and then the further tasks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from svmexam.svm.problem import Problem
from svmexam.svm.tasks import REPLACING, task
from svmexam.svm.worked import Method, Worked, work


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    base: Worked | None  # None if a task replaces the plain problem
    found: Mapping[str, Any]  # by task


def solve(problem: Problem, method: Method = "auto") -> Solution:
    problem = problem.by(method)
    replaced = any(name in problem.tasks for name in REPLACING)
    base = None if replaced else work(problem.training, problem.queries, method, problem.smo)
    return Solution(
        problem, base, {name: task(name).solve(problem, spec, base) for name, spec in problem.tasks.items()}
    )
