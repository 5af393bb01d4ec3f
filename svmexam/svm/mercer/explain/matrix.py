"""The kernel on the problem's own points."""

from collections.abc import Sequence
from dataclasses import replace

from svmexam.document.blocks import Block, Math, Para
from svmexam.document.sheet import Step, Wanted
from svmexam.maths import build
from svmexam.maths.numbers import Vector
from svmexam.svm.explain import names
from svmexam.svm.explain.arithmetic import inner_product, kernel_entry
from svmexam.svm.explain.gram import gram_steps, mapped_points
from svmexam.svm.kernel import Gram, Kernel
from svmexam.svm.mercer import messages as say
from svmexam.svm.mercer.solve import Solution
from svmexam.svm.problem.model import asymmetry
from svmexam.svm.training import Training

_LARGEST_BOXED = 6


def as_training(kernel: Kernel, points: Sequence[Vector], gram: Gram, numbers: Sequence[int]) -> Training:
    """The SVM's writers of points and matrices take a `Training`, and never look at its labels."""
    return Training((1,) * len(points), gram, tuple(numbers), tuple(points), kernel)


def own_points(solution: Solution) -> Training:
    problem = solution.problem
    sample = as_training(problem.kernel, problem.points, solution.gram, range(1, len(problem.points) + 1))
    return replace(sample, decimals=problem.decimals)


def steps(solution: Solution, wanted: Wanted) -> list[Step]:
    sample, features = own_points(solution), solution.analysis.features
    *before, matrix = gram_steps(sample, wanted)
    if asymmetry(solution.gram):  # its opening sentence says that the matrix is symmetric
        matrix = replace(matrix, blocks=matrix.blocks[1:])
    if features is None or solution.problem.kernel.has_weights or len(features) > names.MOST_LISTED:
        return [*before, matrix]
    mapping, j = Kernel(features=features), min(1, len(sample.y) - 1)
    u, v = mapping.phi(sample.points[0]), mapping.phi(sample.points[j])
    product = build.dotted(*(build.apply("φ", names.point(sample, i)) for i in (0, j)))
    sides = inner_product(sample, [sample.show(c) for c in u], v)
    check = Math(build.chain(product, *sides, sample.show(sample.gram[0][j]), names.entry(sample, 0, j)), mark=True)
    mapped = mapped_points(sample, mapping)
    return [matrix, replace(mapped, blocks=[*mapped.blocks, Para(say.SAME_VALUE), check])]


def answer(solution: Solution) -> list[Block]:
    sample = own_points(solution)
    rows = ([kernel_entry(sample, i, j) for j in sample.indices] for i in sample.indices)
    return [Math(build.chain("K", build.matrix(rows)))] if len(sample.y) <= _LARGEST_BOXED else []
