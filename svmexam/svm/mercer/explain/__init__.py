"""The working of a kernel problem."""

from collections.abc import Sequence

from svmexam.document.blocks import Block, Math, Para
from svmexam.document.sheet import Step, Wanted, Working
from svmexam.maths import build
from svmexam.maths.expr import Expr, Notation
from svmexam.maths.numbers import Vector
from svmexam.svm.explain import names
from svmexam.svm.explain.rewriting import on_a_line, rewritten
from svmexam.svm.explain.statement import kernel_line
from svmexam.svm.mercer import messages as say
from svmexam.svm.mercer.analysis import Analysis
from svmexam.svm.mercer.explain import features, matrix, validity
from svmexam.svm.mercer.problem import Problem
from svmexam.svm.mercer.solve import Solution


def explain(solution: Solution, wanted: Wanted) -> Working:
    problem, found = solution.problem, solution.analysis
    steps = kernel_steps(found, problem.points, wanted)
    answer: list[Block] = [Para(say.VALID)] if found.valid and found.kernel.features is None else []
    answer += kernel_answer(found)
    if problem.points:
        steps += matrix.steps(solution, wanted)
        answer += matrix.answer(solution)
    working = Working(setting(problem, whole=False), steps, answer)
    return rewritten(working, on_a_line) if problem.dimension == 1 else working


def setting(problem: Problem, *, whole: bool) -> list[Block]:
    space = "ℝ" if problem.dimension == 1 else f"ℝ^{{{problem.dimension}}}"
    blocks: list[Block] = [kernel_line(problem.kernel), Math(Notation(f"x, z ∈ {space}"), say.INPUTS)]
    show = build.decimal if problem.decimals else build.num
    points: list[Expr] = [
        build.relation(f"x_{{{i}}}", "=", build.vec(map(show, x)) if len(x) > 1 else show(x[0]))
        for i, x in enumerate(problem.points, 1)
    ]
    return (
        [*blocks, Math(build.listed(*(points if whole else names.shortened(points))), say.POINTS)] if points else blocks
    )


def kernel_steps(found: Analysis, points: Sequence[Vector], wanted: Wanted) -> list[Step]:
    """`points` are the problem's own, whose names a counterexample must not take."""
    if found.kernel.features is not None:
        return [features.kernel_step(found)]
    if found.refutation:
        return [validity.counterexample_step(found.kernel, found.refutation, points)]
    if found.features is not None:
        return [features.expansion_step(found)]
    if found.exponential_rate:
        return [features.series_step(found, found.exponential_rate)]
    steps = [validity.closure_step(found.proof, wanted)] if found.proof else []
    steps += [features.dimension_step(found)] if found.feature_dimension else []
    return steps or [Step("validity", say.VALIDITY, [Para(say.NO_RULE), Para(say.NO_COUNTEREXAMPLE)])]


def kernel_answer(found: Analysis) -> list[Block]:
    if not found.valid:
        return [Para(say.UNDECIDED if found.valid is None else say.NOT_VALID)]
    if found.kernel.features is not None:
        return [Math(build.relation("K(x, z)", "=", features.shortest_form(found)))]
    blocks: list[Block] = [Math(features.phi(found.features))] if found.features else []
    if rate := found.exponential_rate:
        blocks += [Math(features.series_phi(found, rate)), Para(say.INFINITE)]
    return [*blocks, Para(say.DIMENSION_IS(count=found.feature_dimension))] if found.feature_dimension else blocks
