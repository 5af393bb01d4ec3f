"""From the model to a class: densities, scores, posteriors and the decision."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from svmexam.bayes.data import Counts, Given
from svmexam.bayes.estimates import Density, Ratio
from svmexam.bayes.explain import messages as say
from svmexam.bayes.explain.model import shown_classes
from svmexam.bayes.formulas import MOST_FACTORS, Style, approximately, put_in
from svmexam.bayes.solve import Factor, Prediction, Solution
from svmexam.corpus.messages import some
from svmexam.document.blocks import Block, Full, Heading, Math, Para, Table
from svmexam.language import Text, sentences
from svmexam.maths import build
from svmexam.maths.expr import Expr
from svmexam.maths.numbers import ONE
from svmexam.reading.spelling import nearest

_WORKED = 5  # predictions; the answer lists them all
_MOST_DENSITIES = 16
_MOST_WARNINGS = 3

Part = Callable[[Solution, Style, int], Iterator[Block]]


def _each(part: Part, solution: Solution, style: Style, *lead: Block) -> list[Block]:
    """The part for each prediction, under its own heading if there are several."""
    blocks: list[Block] = []
    for position in range(min(len(solution.predictions), _WORKED)):
        own = list(part(solution, style, position))
        blocks += [Heading(style.sample(position))] * bool(own and len(solution.predictions) > 1) + own
    return [*lead, *blocks] if blocks else []


def densities(solution: Solution, style: Style) -> list[Block]:
    return _each(_densities, solution, style, Math(build.expr(say.DENSITY)), Full([Para(say.WHY_DENSITY)]))


def _densities(solution: Solution, style: Style, position: int) -> Iterator[Block]:
    lines = (
        Math(build.chain(style.conditional(factor.column, factor.value, label), *style.sides(estimate)))
        for factor in solution.predictions[position].factors
        for label in shown_classes(solution, position)
        if isinstance(estimate := factor.estimates[label], Density)
    )
    yield from islice(lines, _MOST_DENSITIES)
    if next(lines, None):
        yield Para(say.OTHER_DENSITIES, "note")


def scores(solution: Solution, style: Style) -> list[Block]:
    formula = say.SCORE[solution.problem.model]
    blocks = _each(_scores, solution, style, Para(formula), Full([Para(say.WHY_SCORE)]))
    rest = len(solution.predictions) - _WORKED
    return [*blocks, Para(say.OTHER_QUERIES(count=rest), "note")] if rest > 0 else blocks


def _scores(solution: Solution, style: Style, position: int) -> Iterator[Block]:
    prediction = solution.predictions[position]
    yield from _left_out(solution, prediction)
    if solution.problem.model and 0 < len(prediction.factors) <= MOST_FACTORS:
        yield Para(_words_in_order(prediction))
    for label in shown_classes(solution, position):
        product = style.product(solution.priors[label], prediction, label)
        if product is None and label == shown_classes(solution, position)[0]:
            yield Para(say.LONG_PRODUCT(count=sum(factor.power for factor in prediction.factors) + 1), "note")
        sides = [style.prior(label)] if not prediction.factors else [product] if product else []
        yield Math(build.chain(style.score(label), *sides, *style.outcome(prediction.scores[label])))
    yield from islice(_zeros(solution, style, prediction), _MOST_WARNINGS)
    yield from islice(_smoothed_zeros(solution, style, prediction), 1)


def _words_in_order(prediction: Prediction) -> Text:
    def word(factor: Factor) -> Text:
        return say.TIMES(word=str(factor.value), count=factor.power) if factor.power > 1 else str(factor.value)

    present = [word(factor) for factor in prediction.factors if not factor.absent]
    absent = [word(factor) for factor in prediction.factors if factor.absent]
    return sentences(*[say.PRESENT(words=present)] * bool(present), *[say.ABSENT(words=absent)] * bool(absent))


def _left_out(solution: Solution, prediction: Prediction) -> Iterator[Block]:
    problem, skipped = solution.problem, prediction.skipped
    if problem.model:
        (words,) = problem.features
        if isinstance(words, Counts) and not problem.smoothing and 0 in words.totals.values():
            yield Para(say.CLASS_WITHOUT_WORDS, "warning")
        elif skipped:
            yield Para(say.UNKNOWN_WORDS(words=some(skipped), count=len(skipped)), "note")
    else:
        if missing := [feature.name for feature in problem.features if feature.name not in prediction.query.cells]:
            yield Para(say.NOT_GIVEN(columns=some(missing), count=len(missing)), "note")
        if skipped:
            yield Para(say.NO_ESTIMATE(columns=some(skipped), count=len(skipped)), "warning")
    if not prediction.factors:
        yield Para(say.PRIORS_DECIDE, "note")


def _zeros(solution: Solution, style: Style, prediction: Prediction) -> Iterator[Block]:
    """Each zero count, with its remedy."""
    features = {feature.name: feature for feature in solution.problem.features}
    blamed: set[str] = set()
    for factor in prediction.factors:
        feature = features[factor.column]
        if factor.column and isinstance(feature, Counts) and factor.value not in feature.values:
            yield _unseen_value(solution, style, feature, factor)
            continue
        for label, estimate in factor.estimates.items():
            if label in blamed or factor.base(label):
                continue
            blamed.add(label)
            name = style.conditional(factor.column, factor.value, label)
            zero = build.chain(build.sub(1, name) if factor.absent else name, 0)
            if isinstance(estimate, Ratio):
                smoothed = replace(estimate, smoothing=ONE)
                remedy = build.chain(name, put_in(smoothed), smoothed.value)
                yield Para(say.ZERO_COUNT(zero=zero, score=style.score(label), remedy=remedy), "warning")
            elif isinstance(estimate, Given):
                yield Para(say.ZERO_GIVEN(zero=zero, score=style.score(label)), "warning")


def _smoothed_zeros(solution: Solution, style: Style, prediction: Prediction) -> Iterator[Block]:
    """What smoothing has saved. Among words, zero counts are too usual to mention."""
    for factor in prediction.factors if solution.problem.smoothing and not solution.problem.model else ():
        zeros = [c for c, estimate in factor.estimates.items() if isinstance(estimate, Ratio) and not estimate.count]
        if 0 < len(zeros) < len(factor.estimates):
            cell = style.cell(factor.column, factor.value)
            yield Para(say.ZERO_SMOOTHED(label=zeros[0], cell=cell, score=style.score(zeros[0])), "note")


def _unseen_value(solution: Solution, style: Style, feature: Counts, factor: Factor) -> Block:
    parts: list[Text] = [say.UNSEEN(cell=style.cell(factor.column, factor.value))]
    if near := nearest(str(factor.value), feature.values):
        parts.append(say.MEANT(value=near))
    parts.append(say.UNSEEN_SMOOTHED if solution.problem.smoothing else say.UNSEEN_ZERO)
    return Para(sentences(*parts), "warning")


def posteriors(solution: Solution, style: Style) -> list[Block]:
    return _each(_posteriors, solution, style, Para(say.POSTERIOR), Full([Para(say.WHY_POSTERIOR)]))


def _posteriors(solution: Solution, style: Style, position: int) -> Iterator[Block]:
    prediction, classes = solution.predictions[position], shown_classes(solution, position)
    if not prediction.evidence:
        return
    terms = {label: style.number(prediction.scores[label]) for label in classes}
    evidence = style.number(prediction.evidence)
    if _needs_decimals(style, prediction):
        terms = {label: approximately(prediction.scores[label]) for label in classes}
        evidence = approximately(prediction.evidence)
    summed = [build.add(*terms.values())] if len(classes) == len(prediction.scores) else []
    yield Math(build.chain("∑_k s(c_k)", *summed, evidence))
    for label in classes:
        last = _posterior(style, prediction, label)
        yield Math(build.chain(style.posterior(label, position), build.div(terms[label], evidence), *last))


def _needs_decimals(style: Style, prediction: Prediction) -> bool:
    """One unwieldy score or sum, and the posteriors are worked in decimals throughout."""
    return any(build.is_rounded(style.number(x)) for x in (prediction.evidence, *prediction.scores.values()))


def _posterior(style: Style, prediction: Prediction, label: str) -> list[Expr]:
    posterior = prediction.scores[label] / prediction.evidence
    return [approximately(posterior)] if _needs_decimals(style, prediction) else style.outcome(posterior)


def decisions(solution: Solution, style: Style) -> list[Block]:
    return [Para(_decision(solution, style, position)) for position in range(min(len(solution.predictions), _WORKED))]


def _decision(solution: Solution, style: Style, position: int) -> Text:
    prediction, name = solution.predictions[position], style.sample(position)
    if not prediction.best:
        return sentences(say.ALL_ZERO(name=name), *[say.USE_SMOOTHING] * _can_smooth(solution))
    if prediction.label is None:
        return say.TIE(labels=some(prediction.best), name=name)
    if len(prediction.scores) > 2:
        return say.LARGEST(posterior=style.posterior(prediction.label, position), name=name, label=prediction.label)
    (other,) = (label for label in prediction.scores if label != prediction.label)
    larger = build.relation(style.posterior(prediction.label, position), ">", style.posterior(other, position))
    return say.LARGER(comparison=larger, name=name, label=prediction.label)


def _can_smooth(solution: Solution) -> bool:
    return solution.problem.has_counts and not solution.problem.smoothing


def _verdict(prediction: Prediction) -> Text:
    if prediction.label is not None:
        return prediction.label
    return say.TIED(labels=some(prediction.best)) if prediction.best else say.NO_CLASS


def answer(solution: Solution, style: Style) -> list[Block]:
    blocks = _one_answer(solution, style) if len(solution.predictions) == 1 else _answer_table(solution, style)
    skipped = dict.fromkeys(column for prediction in solution.predictions for column in prediction.skipped)
    if skipped and not solution.problem.model:
        blocks.append(Para(say.WITHOUT_COLUMNS(columns=some(list(skipped))), "warning"))
    return blocks


def _one_answer(solution: Solution, style: Style) -> list[Block]:
    (prediction,) = solution.predictions
    blocks: list[Block] = []
    for label in shown_classes(solution):
        parts: list[Expr] = [build.chain(style.score(label), *style.outcome(prediction.scores[label]))]
        if prediction.evidence:
            parts.append(build.chain(style.posterior(label, 0), *_posterior(style, prediction, label)))
        blocks.append(Math(build.listed(*parts)))
    if prediction.label is None:
        return [*blocks, Para(_decision(solution, style, 0))]
    return [*blocks, Para(say.CLASSIFIED(name=style.sample(0), label=prediction.label))]


def _answer_table(solution: Solution, style: Style) -> list[Block]:
    rows: list[list[Text]] = []
    for position, prediction in enumerate(solution.predictions):
        shown = build.chain(*_posterior(style, prediction, prediction.best[0])) if prediction.best else "—"
        rows.append([style.sample(position), _verdict(prediction), shown])
    return [Table([say.SAMPLE, say.CLASS, say.ITS_POSTERIOR], rows)]
