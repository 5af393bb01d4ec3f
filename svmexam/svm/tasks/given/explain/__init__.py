"""The working from what is given, and the question that it answers."""

from collections.abc import Sequence
from dataclasses import replace

from svmexam.document.blocks import Block, Math
from svmexam.document.figure import Figure
from svmexam.document.sheet import Wanted, Working
from svmexam.language import Text
from svmexam.maths import build
from svmexam.svm.explain import names
from svmexam.svm.explain.messages import statement as shared
from svmexam.svm.problem import Problem
from svmexam.svm.question import classify_part
from svmexam.svm.tasks.given.explain import line, multipliers, places, ranking
from svmexam.svm.tasks.given.explain import messages as say
from svmexam.svm.tasks.given.explain.decimals import in_decimals
from svmexam.svm.tasks.given.lines import FromLines
from svmexam.svm.tasks.given.multipliers import FromAlpha
from svmexam.svm.tasks.given.places import Placed
from svmexam.svm.tasks.given.result import Found
from svmexam.svm.tasks.given.spec import Line, Multipliers, Spec, has_data


def explain(found: Found, wanted: Wanted) -> Working:
    problem = found.problem
    if isinstance(found, FromLines):
        lines = [each.line for each in found.lines]
        stated, decimals = _stated(problem, lines), any(each.places for each in lines)
        if len(lines) > 1:
            working = Working(stated, ranking.steps(found, wanted), ranking.answer(found))
        else:
            working = Working(stated, line.steps(problem, found.lines[0], wanted), line.answer(problem, found.lines[0]))
    else:
        stated, decimals = _stated(problem, found.given), found.given.decimals
        if isinstance(found, Placed):
            working = Working(stated, places.steps(found), places.answer(found))
        else:
            working = Working(stated, multipliers.steps(found, wanted), multipliers.answer(found))
    if wanted.figures and not isinstance(found, Placed) and (figure := _figure(found)):
        *first, last = working.steps
        working = replace(working, steps=[*first, replace(last, blocks=[*last.blocks, figure])])
    return in_decimals(working) if decimals or problem.decimals else working


def _figure(found: FromLines | FromAlpha) -> Figure | None:
    from svmexam.svm import figures

    problem, legend = found.problem, names.legend(found.problem.classes)
    if isinstance(found, FromAlpha):
        return figures.alpha_figure(found.training, found.alpha, found.b, problem.queries, legend)
    if not problem.points and problem.kernel and problem.kernel.features is not None:
        return None
    lines = [(each.line.w, each.line.b) for each in found.lines]
    called = [each.line.name or f"({k})" for k, each in enumerate(found.lines, 1)]
    return figures.line_figure(problem.training if problem.points else None, lines, problem.queries, legend, called)


def _stated(problem: Problem, spec: Spec) -> list[Block]:
    blocks: list[Block] = (
        [Math(build.expr("y_i g(x_i) ≥ 1"), shared.HARD)] if has_data(problem) and problem.C is None else []
    )
    if not isinstance(spec, Multipliers):
        labels: Sequence[Text] = (
            [say.LINE_LABEL(name=given.name or k + 1) for k, given in enumerate(spec)]
            if len(spec) > 1
            else [say.GIVEN_LINE]
        )
        return blocks + [Math(line.as_given(problem, given), label) for given, label in zip(spec, labels, strict=True)]
    show = build.decimal if spec.decimals else build.num
    values = [
        build.relation(name, "=", build.vec(map(show, vector)))
        for name, vector in (("α", spec.alpha), ("ξ", spec.slack))
        if vector
    ]
    values += [build.relation("b", "=", show(spec.b))] if spec.b is not None and problem.bias else []
    return [*blocks, Math(build.listed(*values), say.GIVEN)]


def question(problem: Problem, spec: Spec) -> tuple[list[Block], list[Text]]:
    parts = _about_multipliers(problem, spec) if isinstance(spec, Multipliers) else _about_lines(problem, spec)
    return _stated(problem, spec), parts


def _about_lines(problem: Problem, lines: Sequence[Line]) -> list[Text]:
    parts: list[Text]
    if len(lines) > 1:
        parts = [say.ASK_RANK]
    elif problem.points:
        parts = [say.ASK_MARGINS, say.ASK_SLACK, say.ASK_CANONICAL]
    else:
        parts = [say.ASK_WIDTH]
    if len(set(problem.y)) == 2:
        parts.append(say.ASK_OPTIMAL if len(lines) == 1 else say.ASK_ANY_OPTIMAL)
    return parts + classify_part(problem) + ([say.ASK_DISTANCE] if problem.queries else [])


def _about_multipliers(problem: Problem, given: Multipliers) -> list[Text]:
    if not has_data(problem):
        return [say.ASK_PLACES, *([say.ASK_SUPPORT, say.ASK_CONSISTENT] if given.alpha else [])]
    wanted = {"w": problem.kernel and problem.kernel.has_weights, "b": given.b is None, "g(x)": True}
    unknowns = [build.expr(name) for name, asked in wanted.items() if asked]
    return [say.ASK_SUPPORT, say.ASK_FIND(unknowns=unknowns), *classify_part(problem), say.ASK_AUDIT]
