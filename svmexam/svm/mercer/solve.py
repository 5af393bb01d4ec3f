from dataclasses import dataclass

from svmexam.errors import InputError
from svmexam.svm.kernel import Gram
from svmexam.svm.mercer import messages as say
from svmexam.svm.mercer.analysis import Analysis, analyse
from svmexam.svm.mercer.counterexample import sample
from svmexam.svm.mercer.problem import Problem
from svmexam.svm.problem.model import kernel_matrix


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    analysis: Analysis
    gram: Gram  # of the problem's points


def solve(problem: Problem) -> Solution:
    gram = kernel_matrix(problem.kernel, problem.points, problem.place) if problem.points else ()
    if not gram and not sample(problem.kernel, problem.dimension):
        raise InputError(say.NO_VALUES, problem.place)
    return Solution(problem, analyse(problem.kernel, problem.dimension, problem.points), gram)
