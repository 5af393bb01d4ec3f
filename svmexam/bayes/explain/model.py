"""What is learnt from the data: priors, the table of conditional probabilities, and normal distributions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from svmexam.bayes import estimates
from svmexam.bayes.data import Counts, Given, Measurements, Normal, Probabilities, Problem
from svmexam.bayes.estimates import Ratio
from svmexam.bayes.explain import messages as say
from svmexam.bayes.explain.statement import MOST_CLASSES
from svmexam.bayes.formulas import Style, approximately, deviations, measurement
from svmexam.bayes.solve import Solution
from svmexam.corpus.messages import some
from svmexam.document.blocks import Block, Brief, Full, Heading, Math, Para, Table
from svmexam.language import Text, sentences
from svmexam.maths import build
from svmexam.maths.expr import Neg
from svmexam.maths.numbers import sqrt

Row = tuple[Counts | Probabilities, str]

_WHOLE_TABLE = 24  # with more rows, an exam answer lists only those that it needs
_MOST_ROWS = 120
_SHORT_SAMPLE, _LONG_SAMPLE = 3, 20
_MOST_NORMALS = 6


def shown_classes(solution: Solution, position: int = 0) -> Sequence[str]:
    """All, or of very many the likeliest for this prediction."""
    classes = solution.problem.classes
    if len(classes) <= MOST_CLASSES or not solution.predictions:
        return classes[:MOST_CLASSES]
    likeliest = sorted(classes, key=solution.predictions[position].scores.__getitem__, reverse=True)[:MOST_CLASSES]
    return [label for label in classes if label in likeliest]


def priors(solution: Solution, style: Style) -> list[Block]:
    problem, classes = solution.problem, shown_classes(solution)
    blocks: list[Block] = []
    if not problem.priors:
        formula = say.SMOOTHED_PRIOR if problem.smooth_prior else say.PRIOR
        items = say.OF_DOCUMENTS if problem.model else say.OF_ROWS
        blocks.append(Para(formula(items=items, size=sum(problem.sizes.values()), classes=len(problem.classes))))
    for label in classes:
        prior = solution.priors[label]
        if isinstance(prior, Ratio):
            blocks.append(Math(build.chain(style.prior(label), *style.sides(prior), *_reduced(prior))))
        elif prior.implied:
            blocks.append(Math(build.chain(style.prior(label), *style.sides(prior))))
    if len(classes) < len(problem.classes):
        blocks.append(Para(say.SOME_CLASSES(shown=len(classes), count=len(problem.classes)), "note"))
    return blocks


def _reduced(ratio: Ratio) -> list[build.Term]:
    """The value, unless the counts are in lowest terms already."""
    value = ratio.value
    return [] if isinstance(value, Fraction) and value.denominator == ratio.bottom else [value]


def likelihoods(solution: Solution, style: Style) -> list[Block]:
    problem = solution.problem
    rows = [(f, value) for f in problem.features if isinstance(f, Counts | Probabilities) for value in f.values]
    used = _used(solution)
    if not problem.has_counts:
        return _implied(solution, style, [row for row in rows if not used or (row[0].name, row[1]) in used])
    rows += _unseen(solution, {(feature.name, value) for feature, value in rows})
    blocks = [*islice(_implied_counts(solution, style), _WHOLE_TABLE), *_formula(solution)]
    needed = [(feature, value) for feature, value in rows if (feature.name, value) in used]
    if len(rows) <= _WHOLE_TABLE or not needed:
        return [*blocks, *_table(solution, style, rows, used, _WHOLE_TABLE if solution.predictions else _MOST_ROWS)]
    brief = [Para(say.ONLY_NEEDED), *_table(solution, style, needed, set(), 2 * _WHOLE_TABLE)]
    if len(rows) > _MOST_ROWS:
        return [*blocks, *brief]
    return [*blocks, Brief(brief), Full(_table(solution, style, rows, used, _MOST_ROWS))]


def _used(solution: Solution) -> set[tuple[str, str]]:
    factors = (factor for prediction in solution.predictions for factor in prediction.factors)
    return {(f.column, f.value) for f in factors if isinstance(f.value, str)}


def _unseen(solution: Solution, seen: set[tuple[str, str]]) -> list[Row]:
    features = {f.name: f for f in solution.problem.features if isinstance(f, Counts)}
    return [(features[column], value) for column, value in sorted(_used(solution) - seen)]


def _implied(solution: Solution, style: Style, rows: Sequence[Row]) -> list[Block]:
    lines: list[Block] = []
    for feature, value in rows:
        for label in shown_classes(solution):
            given = estimates.conditional(feature, label, value, solution.problem.smoothing)
            if isinstance(given, Given) and given.implied:
                lines.append(Math(build.chain(style.conditional(feature.name, value, label), *style.sides(given))))
    return [Para(say.IMPLIED), *lines[:_MOST_ROWS]] if lines else []


def _implied_counts(solution: Solution, style: Style) -> Iterator[Block]:
    for feature in solution.problem.features:
        if isinstance(feature, Counts):
            for label, value in feature.implied.items():
                others = (Neg(build.num(n)) for other, n in feature.counts[label].items() if other != value)
                count = build.chain(build.add(feature.totals[label], *others), feature.counts[label][value])
                yield Para(say.THE_REST(label=label, cell=style.cell(feature.name, value), count=count))


def conditional_rule(problem: Problem) -> Text:
    """How counts become conditional probabilities."""
    if problem.model is None:
        return say.SMOOTHED_CONDITIONAL if problem.smoothing else say.CONDITIONAL
    if problem.model == "bernoulli":
        return say.SMOOTHED_BERNOULLI_WORD if problem.smoothing else say.BERNOULLI_WORD
    return say.SMOOTHED_MULTINOMIAL_WORD if problem.smoothing else say.MULTINOMIAL_WORD


def _formula(solution: Solution) -> Iterator[Block]:
    problem = solution.problem
    counted = [feature for feature in problem.features if isinstance(feature, Counts)]
    yield Para(conditional_rule(problem))
    if problem.model == "multinomial":
        (words,) = counted
        totals = [say.CLASS_WORDS(label=label, count=words.totals[label]) for label in shown_classes(solution)]
        vocabulary = [say.VOCABULARY(size=words.options)] * bool(problem.smoothing)
        yield Para(sentences(*vocabulary, say.WORD_TOTALS(totals=totals)))
    elif gaps := [feature.name for feature in counted if feature.totals != problem.sizes]:
        yield Para(say.KNOWN_ONLY(columns=some(gaps)))
    if problem.smoothing:
        yield Full([Para(say.WHY_SMOOTH)])


def _table(solution: Solution, style: Style, rows: Sequence[Row], used: set[tuple[str, str]], most: int) -> list[Block]:
    problem, classes = solution.problem, shown_classes(solution)
    order = {feature.name: position for position, feature in enumerate(problem.features)}
    shown = sorted(rows, key=lambda row: order[row[0].name])[:most]
    with_options = bool(problem.smoothing) and not problem.model
    lines: list[list[Text]] = []
    for position, (feature, value) in enumerate(shown):
        first = not position or shown[position - 1][0] is not feature
        line: list[Text] = [] if problem.model else [feature.name if first else ""]
        if with_options and isinstance(feature, Counts):
            line.append(feature.options if first else "")
        found = (estimates.conditional(feature, label, value, problem.smoothing) for label in classes)
        lines.append([*line, value, *(build.chain(*style.sides(p)) if p else "—" for p in found)])
    heads: list[Text] = [say.WORD] if problem.model else [say.COLUMN, *[build.expr("S")] * with_options, say.VALUE]
    heads += [build.apply("P", "t" if problem.model else "a", given=[style.event(label)]) for label in classes]
    chosen = [position for position, (feature, value) in enumerate(shown) if (feature.name, value) in used]
    marked = 0 < len(chosen) < len(shown)
    blocks: list[Block] = [Table(heads, lines, chosen), Para(say.MARKED)] if marked else [Table(heads, lines)]
    if len(shown) < len(rows):
        blocks.append(Para(say.FIRST_ROWS(shown=len(shown), count=len(rows)), "note"))
    return blocks


def normals(solution: Solution, style: Style) -> list[Block]:
    problem = solution.problem
    fitted = {f.name: solution.normals[f.name] for f in problem.features if isinstance(f, Measurements)}
    if not fitted:
        return []
    blocks: list[Block] = [Para(say.FIT_SAMPLE if problem.variance == "sample" else say.FIT_POPULATION)]
    for column, by_class in islice(fitted.items(), _MOST_NORMALS):
        for label in shown_classes(solution):
            if normal := by_class[label]:
                blocks.append(Heading(say.OF_CLASS(column=column, event=style.event(label))))
                blocks += _fit(normal, len(normal.sample) - (problem.variance == "sample"))
    if len(fitted) > _MOST_NORMALS:
        blocks.append(Para(say.OTHER_COLUMNS(count=len(fitted) - _MOST_NORMALS), "note"))
    for column, by_class in fitted.items():
        if few := [label for label, normal in by_class.items() if normal is None]:
            blocks.append(Para(say.TOO_FEW_NUMBERS(column=column, labels=some(few)), "warning"))
        if flat := [label for label, normal in by_class.items() if normal and not normal.variance]:
            blocks.append(Para(say.ZERO_VARIANCE(column=column, labels=some(flat)), "warning"))
    return blocks


def _fit(normal: Normal, divisor: int) -> list[Block]:
    n = len(normal.sample)
    summed = build.add(*map(measurement, normal.sample)) if n <= _LONG_SAMPLE else measurement(normal.mean * n)
    mean = Math(build.chain("μ", build.div(summed, n), measurement(normal.mean)))
    last = [build.div(measurement(normal.variance * divisor), divisor), measurement(normal.variance)]
    deviation = build.chain("σ", approximately(sqrt(normal.variance)))

    def variance(*first: build.Term) -> Block:
        return Math(build.listed(build.chain("σ^2", *first, *last), deviation))

    if n > _LONG_SAMPLE:
        return [mean, variance()]
    full = variance(build.div(deviations(normal), divisor))
    if n <= _SHORT_SAMPLE:
        return [mean, full]
    ends = deviations(replace(normal, sample=normal.sample[:1])), deviations(replace(normal, sample=normal.sample[-1:]))
    return [mean, Brief([variance(build.div(build.add(ends[0], "…", ends[1]), divisor))]), Full([full])]


def answer(solution: Solution, style: Style) -> list[Block]:
    """With nothing to classify, the model is the answer."""
    problem, classes = solution.problem, shown_classes(solution)
    blocks: list[Block] = [
        Math(build.listed(*(build.chain(style.prior(c), style.number(solution.priors[c].value)) for c in classes)))
    ]
    rows = [(f, value) for f in problem.features if isinstance(f, Counts | Probabilities) for value in f.values]
    for feature, value in rows[:_WHOLE_TABLE]:
        found = {label: estimates.conditional(feature, label, value, problem.smoothing) for label in classes}
        lines = [
            build.chain(style.conditional(feature.name, value, c), style.number(p.value)) for c, p in found.items() if p
        ]
        blocks += [Math(build.listed(*lines))] if lines else []
    if len(rows) > _WHOLE_TABLE:
        blocks.append(Para(say.FIRST_ROWS(shown=_WHOLE_TABLE, count=len(rows)), "note"))
    for column, by_class in islice(solution.normals.items(), _MOST_NORMALS):
        for label in classes:
            if normal := by_class[label]:
                parts = build.chain("μ", measurement(normal.mean)), build.chain("σ^2", measurement(normal.variance))
                blocks.append(Math(build.listed(*parts), label=say.OF_CLASS(column=column, event=style.event(label))))
    return blocks
