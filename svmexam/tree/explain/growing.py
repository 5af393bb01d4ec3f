"""The steps in which the tree grows: three for the root, and one for each node below it."""

from collections.abc import Sequence

from svmexam.document.blocks import Block, Brief, Full, Math, Para
from svmexam.document.sheet import Step
from svmexam.language import Text, sentences
from svmexam.maths import build
from svmexam.maths.expr import Notation
from svmexam.tree.explain import choosing, pruning, scoring
from svmexam.tree.explain import messages as say
from svmexam.tree.explain.drawing import conjunction
from svmexam.tree.explain.formulas import MOST_TERMS, Lines, expanded_entropy
from svmexam.tree.explain.page import Page
from svmexam.tree.nodes import Node
from svmexam.tree.splits import Score
from svmexam.tree.wording import quoted, shown_condition

# With more columns than this, only the winner's arithmetic is written out, beside a table of the best.
_MOST_WRITTEN, _MOST_COMPARED = 12, 10
_LONGEST_PATH = 4
_SHARE = r"\frac{\abs{C_k}}{\abs{D}}"
_PART = r"\frac{\abs{D_v}}{\abs{D}}"


def steps(page: Page) -> list[Step]:
    root, *others = page.worked
    found = [*_root_steps(Lines(page, root)), *(_node_step(Lines(page, node)) for node in others)]
    if page.unworked:
        found.append(Step("other_nodes", say.OTHER_NODES, [Para(say.UNWORKED(count=page.unworked))]))
    return found


def _root_steps(lines: Lines) -> list[Step]:
    page, root = lines.page, lines.node
    first = Step("impurity", say.GINI_OF_ALL if page.problem.measure.gini else say.ENTROPY_OF_ALL, _impurity(lines))
    assert root.choice is not None
    if root.stop == "pure" or not root.choice.winners:
        return [first, Step("root", say.ROOT, [Para(choosing.leaf(page, root))])]
    title = {"id3": say.GAINS, "c4.5": say.GAIN_RATIOS, "cart": say.GINI_INDICES}[page.problem.algorithm]
    scores = [score for score in root.choice.scores if score.divides]
    written = _written(lines, scores)
    working = scoring.by_gini(lines, written) if page.problem.measure.gini else scoring.at_length(lines, written)
    if not page.problem.measure.gini:
        page.derived.update(scoring.proportions(c) for score in written for c in score.best.table[:MOST_TERMS])
    only = [] if len(written) == len(scores) else [Para(say.ONLY_THE_BEST, "note")]
    table = [choosing.comparison(lines, scores)] if len(scores) > 1 else []
    return [
        first,
        Step("scores", title, [*_definitions(lines), *_constant(root), *only, *working]),
        Step("root", say.ROOT, [*table, *_outcome(lines)]),
    ]


def _log(page: Page) -> str:
    base = page.problem.measure.base
    return rf"\log_{{{base}}}" if base else r"\ln"


def _impurity(lines: Lines) -> list[Block]:
    page, root, measure = lines.page, lines.node, lines.page.problem.measure
    blocks: list[Block] = [Para(say.CLASS_COUNTS(counts=page.counted(root)))]
    if measure.gini:
        return [*blocks, Math(lines.own_impurity(rf"1 - ∑_k ({_SHARE})^2")), Full([Para(say.WHY_GINI)])]
    blocks.append(Math(lines.own_impurity(f"-∑_k {_SHARE} {_log(page)}({_SHARE})")))
    page.derived.add(scoring.proportions(root.counts))
    reasons: list[Block] = [Para(say.WHY_ENTROPY)]
    if 1 < len(root.counts) <= MOST_TERMS:
        expanded = expanded_entropy(page.ordered(root.counts, root.unit), measure.base)
        reasons += [Para(say.HOW_EXACT), Math(build.chain("H(D)", expanded, measure.of(root.counts)))]
    return [*blocks, Full(reasons)]


def _definitions(lines: Lines) -> list[Block]:
    page, problem, counts = lines.page, lines.page.problem, lines.node.counts
    notes: list[Text] = [say.RATIO_KEY(classes=page.ratio_key())]
    if problem.measure.gini:
        formulas = [[rf"\Gini(D, A) = ∑_v {_PART} \Gini(D_v)"]]
        gain = r"Δ\Gini(D, A) = ρ(\Gini(D′) - \Gini(D′, A))"
        formulas += [[gain]] if problem.has_missing else []
    else:
        gain = "g(D, A) = ρ(H(D′) - H(D′|A))" if problem.has_missing else "g(D, A) = H(D) - H(D|A)"
        formulas = [[f"H(D|A) = ∑_v {_PART} H(D_v)", gain]]
        notes += [say.ENTROPY_KEY(name=lines.entropy_name(counts), counts=page.ratio(counts, 1)), say.LAST_DIGIT]
    if problem.algorithm == "c4.5":
        formulas.append([rf"H_A(D) = -∑_v {_PART} {_log(page)}({_PART})", r"g_R(D, A) = \frac{g(D, A)}{H_A(D)}"])
    if problem.has_missing:
        notes.insert(0, say.KNOWN_ROWS)
    if page.solution.growth.rounded:
        notes.append(say.ROUNDED_WEIGHTS)
    why = {"id3": say.WHY_GAIN, "c4.5": say.WHY_RATIO, "cart": say.WHY_SMALLEST_GINI}[problem.algorithm]
    shown = [Math(Notation(r", \quad ".join(line))) for line in formulas]
    return [*shown, Para(sentences(*notes), "note"), Full([Para(why)])]


def _constant(node: Node) -> list[Block]:
    assert node.choice is not None
    tested = {condition.test.feature for condition in node.path()}
    names = [s.feature.name for s in node.choice.scores if not s.divides and s.feature not in tested]
    return [Para(say.CONSTANT(columns=quoted(names)))] if names else []


def _written(lines: Lines, scores: Sequence[Score]) -> Sequence[Score]:
    assert lines.node.choice is not None
    few = len(scores) <= _MOST_WRITTEN and (lines.page.problem.is_small or not lines.node.parent)
    return scores if few else lines.node.choice.winners[:1]


def _outcome(lines: Lines) -> list[Block]:
    page, node = lines.page, lines.node
    if not node.children:
        return [*choosing.decision(lines), Para(choosing.leaf(page, node))]
    return [*choosing.decision(lines), *choosing.branches(page, node), *pruning.before_splitting(page, node)]


def _node_step(lines: Lines) -> Step:
    page, node = lines.page, lines.node
    assert node.choice is not None
    scores = [score for score in node.choice.scores if score.divides]
    written = _written(lines, scores)
    blocks: list[Block] = [Para(say.NODE_COUNTS(node=page.name(node), rows=page.rows(node), counts=page.counted(node)))]
    if not page.problem.measure.gini or page.problem.has_missing or page.problem.min_gain is not None:
        blocks.append(Math(lines.own_impurity()))
        page.derived.add(scoring.proportions(node.counts))
    blocks += _constant(node)
    if page.problem.measure.gini:
        blocks += scoring.by_gini(lines, written)
    else:
        blocks += [Full(scoring.at_length(lines, written))] if page.full else []
        blocks.append(Brief(scoring.tersely(lines, written)))
    if len(written) < len(scores):
        rough = {
            id(s): s.best.rough_gain / (s.best.rough_info if page.problem.algorithm == "c4.5" else 1) for s in scores
        }
        ranked = sorted(scores, key=lambda score: (score is not written[0], -rough[id(score)]))
        blocks += [Para(say.THE_BEST_COLUMNS), choosing.comparison(lines, ranked[:_MOST_COMPARED])]
    path = [shown_condition(condition) for condition in node.path()]
    where = conjunction(path if len(path) <= _LONGEST_PATH else ["…", *path[1 - _LONGEST_PATH :]])
    return Step(f"node_{page.numbers[node]}", say.NODE(node=page.name(node), path=where), [*blocks, *_outcome(lines)])
