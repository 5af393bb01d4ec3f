"""The steps and the answer of one two-class problem."""

from collections.abc import Sequence
from dataclasses import replace

from svmexam.document.blocks import Block, Brief, Full, Heading, Math, Para
from svmexam.document.sheet import Step, Wanted
from svmexam.maths import build
from svmexam.svm.explain import check, function, inseparable, names, optimum, predictions, sorting
from svmexam.svm.explain.bias import bias_step
from svmexam.svm.explain.dual import dual_step, primal_step
from svmexam.svm.explain.elimination import elimination_steps
from svmexam.svm.explain.gram import gram_steps, mapped_points
from svmexam.svm.explain.messages import solution as say
from svmexam.svm.explain.messages.routes import SOLVING
from svmexam.svm.explain.not_convex import not_convex_steps
from svmexam.svm.machine import Inseparable, Machine
from svmexam.svm.routes.elimination import Elimination
from svmexam.svm.routes.sorting import Sorting, searched
from svmexam.svm.routes.symmetry import no_symmetry
from svmexam.svm.worked import Worked


def steps(worked: Worked, classes: Sequence[str], wanted: Wanted, *, primal: bool = False) -> list[Step]:
    fit, training = worked.fit, worked.training
    found = [primal_step(training)] if primal else []
    if isinstance(fit, Machine) or worked.trace or not (training.kernel and training.kernel.has_weights):
        found += gram_steps(training, wanted)
    elif training.kernel.features is not None:
        found.append(mapped_points(training, training.kernel))
    if isinstance(fit, Machine) or worked.trace or primal:
        found.append(dual_step(training, wanted))
    if worked.trace:
        from svmexam.svm.explain.smo import smo_step

        found.append(smo_step(fit, worked.trace))
    found += (
        [inseparable.witness_step(fit)] if isinstance(fit, Inseparable) else _solution(worked, fit, classes, wanted)
    )
    if wanted.figures:
        from svmexam.svm.figures import data_figure

        if figure := data_figure(fit, [p.x for p in worked.predictions], names.legend(classes)):
            found[-1] = replace(found[-1], blocks=[*found[-1].blocks, figure])
    return found


def _solution(worked: Worked, machine: Machine, classes: Sequence[str], wanted: Wanted) -> list[Step]:
    training = machine.training
    found = []
    if isinstance(worked.route, Elimination):
        found = elimination_steps(training, worked.route, wanted)
    elif isinstance(worked.route, Sorting):
        found = sorting.sorting_steps(training, worked.route)
    elif machine.negative_direction:
        found = not_convex_steps(machine, machine.negative_direction)
    found += [optimum.optimum_step(machine), optimum.weights_step(machine)]
    found += [bias_step(machine)] if training.bias else []
    found.append(function.function_step(machine, classes))
    if worked.predictions:
        found.append(predictions.predictions_step(training, machine.alpha, machine.b, worked.predictions, classes))
    return [*found, check.check_step(machine, wanted)]


def answer(worked: Worked, classes: Sequence[str]) -> list[Block]:
    fit = worked.fit
    blocks: list[Block] = []
    if worked.trace and worked.trace.steps:
        from svmexam.svm.explain.smo import alpha_values

        last = worked.trace.steps[-1]
        reached = build.listed(*alpha_values(worked.training, last.alpha), build.chain("b", names.short(last.b)))
        blocks.append(Para(say.AFTER_SMO(count=len(worked.trace.steps), values=reached)))
    if isinstance(fit, Inseparable):
        return blocks + inseparable.verdict(fit)
    blocks += [*optimum.alpha_lines(fit), *_caveats(fit), Para(optimum.support_vectors(fit)), *_parameters(fit)]
    if line := function.boundary(fit):
        blocks.append(line)
    if fit.margin is not None:
        both = [build.chain(rf"\frac{{{k}}}{{‖w^*‖}}", *build.with_decimal(k * fit.margin)) for k in (1, 2)]
        blocks.append(Para(say.BOTH_MARGINS(margin=both[0], width=both[1])))
    return blocks + predictions.conclusions(fit.training, worked.predictions, classes)


def _caveats(machine: Machine) -> list[Block]:
    if machine.proof == "local":
        return [Para(say.LOCAL_ANSWER, "warning")]
    blocks: list[Block] = [Para(say.BY_ENUMERATION, "warning")] if machine.negative_direction else []
    if line := optimum.family_line(machine):
        return [*blocks, Para(say.ALSO_OPTIMAL(family=line.expr))]
    return blocks if machine.alpha_unique else [*blocks, Para(say.ONE_OF_MANY)]


def _parameters(machine: Machine) -> list[Block]:
    """w*, b* and g(x)."""
    values = [] if machine.w is None else [build.chain("w^*", *names.vector_sides(machine.w))]
    values += [build.chain("b^*", *build.with_decimal(machine.b))] if machine.training.bias else []
    note = None
    if machine.b_interval:
        low, high = map(names.short, machine.b_interval)
        note = say.MIDDLE_OF(interval=build.relation(low, "≤", "b", "≤", high))
    g = build.chain("g(x)", function.function_sides(machine.training, machine.alpha, machine.b)[-1])
    return [Math(build.listed(*values), note=note), Math(g)] if values else [Math(g)]


def compact(
    worked: Worked, classes: Sequence[str], wanted: Wanted, *, whole: bool = False, table: bool = True
) -> list[Block]:
    """One machine among several: the system that gives it, and the table that proves it.

    At full detail, or if `whole`, it is every step instead.
    """
    if whole:
        return _under_headings(worked, classes, wanted)
    fit = worked.fit
    if isinstance(fit, Inseparable):
        return [*inseparable.witness_step(fit).blocks, *inseparable.verdict(fit)]
    training = fit.training
    route = searched(fit, no_symmetry(training))
    (last,) = route.rounds
    brief: list[Block] = [Para(say.TRY(sets=sorting.sorted_sets(training, last)))]
    if fit.negative_direction:
        brief = [Para(say.LOCAL_ANSWER if fit.proof == "local" else say.BY_ENUMERATION, "warning")]
    else:
        brief += sorting.system(training, route.symmetry, last)
    values = build.listed(*names.shortened(names.assignments(training, fit.alpha, fit.support), 8))
    brief += [Math(values, SOLVING if isinstance(brief[-1], Math) else None), *_parameters(fit)]
    brief += [] if fit.alpha_unique else [Para(say.ONE_OF_MANY, "note")]
    if table and len(fit.free) < len(training.y):
        brief += check.conditions(fit, Wanted())
    return [Brief(brief), Full(_under_headings(worked, classes, wanted) if wanted.full else [])]


def _under_headings(worked: Worked, classes: Sequence[str], wanted: Wanted) -> list[Block]:
    found = steps(worked, classes, Wanted(full=wanted.full))
    return [block for step in found for block in (Heading(step.title), *step.blocks)]
