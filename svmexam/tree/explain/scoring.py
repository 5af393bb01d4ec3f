"""The scores of the columns at one node: at length for the root, tersely below it."""

from collections.abc import Sequence
from fractions import Fraction

from svmexam.document.blocks import Block, Full, Heading, Math, Para, Table
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.build import rounded
from svmexam.maths.expr import Notation
from svmexam.tree.explain import messages as say
from svmexam.tree.explain.drawing import edge
from svmexam.tree.explain.formulas import MOST_TERMS, Lines, ending
from svmexam.tree.impurity import Counts
from svmexam.tree.splits import Score, Split
from svmexam.tree.wording import shown_condition

_MOST_CANDIDATES, _MOST_CANDIDATES_BELOW, _BEST_FEW = 60, 16, 5
_MOST_WRITTEN_SUBSETS = 7


def at_length(lines: Lines, scores: Sequence[Score]) -> list[Block]:
    """Entropies: each column under its own heading, with a line for each branch."""
    blocks: list[Block] = []
    for score in scores:
        split = score.best
        blocks += [Heading(score.feature.name), *_candidates(lines, score), *_known_rows(lines, split)]
        blocks.append(Para(say.BRANCHES_ARE(branches=_branches(lines, split))))
        blocks += [Math(lines.entropy_of(c)) for c in dict.fromkeys(split.table[:MOST_TERMS])]
        blocks += [Math(lines.conditional(split)), Math(lines.gain(split)), *_exactly(lines, split)]
        blocks += _ratio(lines, split)
    return blocks


def _exactly(lines: Lines, split: Split) -> list[Block]:
    if not lines.has_exact_form(split) or not build.is_rounded(lines.gain(split)):
        return []
    expansion = [Full([Math(lines.exact_conditional(split))])] if lines.page.full else []
    return [*expansion, Math(lines.exact_gain(split), note=say.EXACTLY)]


def _ratio(lines: Lines, split: Split) -> list[Block]:
    if lines.page.problem.algorithm != "c4.5":
        return []
    return [Math(lines.split_info(split)), Math(lines.gain_ratio(split))]


def _known_rows(lines: Lines, split: Split) -> list[Block]:
    if split.share == 1:
        return []
    counts, share = lines.page.ratio(split.known, lines.node.unit), build.chain("ρ", lines.share(split))
    known = say.KNOWN(column=split.test.feature.name, counts=counts, share=share)
    return [Para(known), Math(lines.impurity(build.apply(lines.symbol, "D′"), split.known))]


def _branches(lines: Lines, split: Split) -> list[Text]:
    pairs = zip(split.test.conditions(), split.table[:MOST_TERMS], strict=False)
    shown = [say.BRANCH_COUNTS(branch=edge(c), counts=lines.page.ratio(counts, lines.node.unit)) for c, counts in pairs]
    return [*shown, *(["…"] if split.table[MOST_TERMS:] else [])]


def tersely(lines: Lines, scores: Sequence[Score]) -> list[Block]:
    """Entropies: one table of counts, their entropies, and two lines for each column."""
    splits = [score.best for score in scores if len(score.best.table) <= MOST_TERMS]
    if not splits:
        return []
    blocks = [block for score in scores for block in _candidates(lines, score)]
    blocks += [_branch_counts(lines, splits), *_entropies(lines, splits)]
    for split in splits:
        conditional = lines.exact_conditional(split) if lines.has_exact_form(split) else lines.conditional(split)
        blocks += [Math(conditional), Math(lines.gain(split)), *_ratio(lines, split)]
    return blocks


def _branch_counts(lines: Lines, splits: Sequence[Split]) -> Table:
    page, unit = lines.page, lines.node.unit
    header: list[Text] = [say.COLUMN, say.BRANCHES(classes=page.ratio_key())]
    rows: list[list[Text]] = [[split.test.feature.name, _branches(lines, split)] for split in splits]
    if all(split.share == 1 for split in splits):
        return Table(header, rows)
    known = [page.ratio(split.known, unit) for split in splits]
    return Table([*header, say.KNOWN_COLUMN], [[*row, counts] for row, counts in zip(rows, known, strict=True)])


def proportions(counts: Counts) -> tuple[Fraction, ...]:
    return tuple(sorted(Fraction(count, sum(counts)) for count in counts if count))


def _entropies(lines: Lines, splits: Sequence[Split]) -> list[Block]:
    """Whole counts in a new proportion get a line each; the others are only listed."""
    page = lines.page
    needed = [counts for split in splits for counts in (split.known, *split.table) if counts != lines.node.counts]
    blocks: list[Block] = []
    listed: list[Text] = []
    for counts in dict.fromkeys(counts for counts in needed if len(proportions(counts)) > 1):
        value = page.problem.measure.of(counts)
        if not lines.is_whole(counts) or proportions(counts) in page.derived:
            listed.append(build.chain(lines.entropy_name(counts), *ending(value, exact=lines.by_hand(counts))))
        else:
            page.derived.add(proportions(counts))
            blocks.append(Math(lines.entropy_of(counts)))
    return [*blocks, Para(say.AS_BEFORE(entropies=listed))] if listed else blocks


def by_gini(lines: Lines, scores: Sequence[Score]) -> list[Block]:
    """One table of counts and a line for each two-way split."""
    page, unit = lines.page, lines.node.unit
    blocks = [block for score in scores for block in _candidates(lines, score)]
    written = [[score.best] if _is_tabled(score) else score.candidates for score in scores]
    classes = page.ratio_key()
    rows: list[list[Text]] = [
        [shown_condition(split.test.conditions()[0]), *(page.ratio(counts, unit) for counts in split.table)]
        for splits in written
        for split in splits
    ]
    blocks.append(Table([say.SPLIT, say.MET(classes=classes), say.NOT_MET(classes=classes)], rows))
    for score, splits in zip(scores, written, strict=True):
        blocks += [*_known_rows(lines, score.best), *(Math(lines.gini(split)) for split in splits)]
        if compares_drops(lines):
            blocks.append(Math(lines.gain(score.best)))
    return blocks


def compares_drops(lines: Lines) -> bool:
    """Gini indices on different sets of rows cannot be compared as they stand."""
    assert lines.node.choice is not None
    return any(score.best.share != 1 for score in lines.node.choice.eligible)


def _is_tabled(score: Score) -> bool:
    return score.feature.numeric or len(score.candidates) > _MOST_WRITTEN_SUBSETS


def _candidates(lines: Lines, score: Score) -> list[Block]:
    """The table of a column's thresholds, or of its many subsets."""
    page, name, splits = lines.page, score.feature.name, score.candidates
    if not _is_tabled(score) or not page.problem.is_small or len(splits) == 1:
        return []
    introduction: Text = (say.THRESHOLDS if score.feature.numeric else say.SUBSETS)(column=name)
    if len(splits) > (_MOST_CANDIDATES_BELOW if lines.node.parent else _MOST_CANDIDATES):
        introduction = say.BEST_CANDIDATES(column=name, shown=_BEST_FEW, count=len(splits))
        best = sorted(splits, key=lambda split: (split not in score.tied, -round(split.rough_gain, 12)))[:_BEST_FEW]
        splits = [split for split in splits if split in best]
    gini = page.problem.measure.gini
    sides: list[Text] = [Notation("≤ t"), Notation("> t")] if score.feature.numeric else [say.INSIDE, say.OUTSIDE]
    header: list[Text] = [Notation("t") if score.feature.numeric else say.SPLIT, *sides]
    header += [Notation(r"\Gini")] if gini else [say.CONDITIONAL_ENTROPY, say.GAIN]
    rows: list[list[Text]] = [
        [
            build.decimal(split.test.threshold) if score.feature.numeric else edge(split.test.conditions()[0]),
            *(page.ratio(counts, lines.node.unit) for counts in split.table),
            *map(rounded, [split.conditional] if gini else [split.conditional, split.gain]),
        ]
        for split in splits
    ]
    blocks: list[Block] = [Para(introduction), Table(header, rows, [splits.index(score.best)])]
    taken = shown_condition(score.best.test.conditions()[0])
    if len(score.tied) == 1:
        return [*blocks, Para(say.BEST_CANDIDATE(split=taken))]
    return [*blocks, Para(say.TIED_CANDIDATES(count=len(score.tied), split=taken))]
