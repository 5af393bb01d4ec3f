"""The working: the vectors, their cosines, and the ranking."""

from collections.abc import Sequence
from itertools import combinations

from svmexam.corpus import statement, working
from svmexam.corpus.messages import some
from svmexam.corpus.working import MOST_COLUMNS, MOST_SUMMANDS, figure, outcome
from svmexam.document.blocks import Block, Full, Math, Para, Table
from svmexam.document.sheet import Step, Wanted, Working
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Expr, Words
from svmexam.maths.numbers import Number, total
from svmexam.tfidf import messages as say
from svmexam.tfidf.problem import QUERY
from svmexam.tfidf.solve import Solution

Pair = tuple[str, str]

_MOST_PAIRS = 15
_MOST_PLACES = 10


def explain(solution: Solution, wanted: Wanted) -> Working:
    problem, pairs = solution.problem, _pairs(solution)
    stated = [*statement.documents(problem.corpus, say.THE_QUERY), *statement.conventions(problem)]
    steps = [
        *working.steps(solution.weighting),
        Step("lengths", say.LENGTHS_TITLE, _lengths(solution, pairs)),
        Step("cosines", say.COSINES_TITLE, _cosines(solution, pairs)),
        Step("ranking", say.RANKING_TITLE, _ranking(solution)),
    ]
    return Working(stated, [step for step in steps if step.blocks], _answer(solution, pairs))


def _all_pairs(solution: Solution) -> list[Pair]:
    return (
        [(QUERY, name) for name in solution.documents]
        if solution.has_query
        else list(combinations(solution.documents, 2))
    )


def _defined(solution: Solution, pairs: Sequence[Pair]) -> dict[Pair, Number]:
    return {pair: cosine for pair in pairs if (cosine := solution.cosine(*pair)) is not None}


def _pairs(solution: Solution) -> dict[Pair, Number]:
    """Those that are worked out: all that have a cosine, or the most alike of many."""
    cosines = _defined(solution, _all_pairs(solution))
    if len(cosines) <= _MOST_PAIRS:
        return cosines
    return dict(sorted(cosines.items(), key=lambda item: float(item[1]), reverse=True)[:_MOST_PAIRS])


def cosine_name(solution: Solution, pair: Pair) -> Expr:
    return build.apply(r"\cos", *(Words(solution.vectors[name].name) for name in pair))


def cosine_formula(solution: Solution, pair: Pair) -> Expr:
    """With the numbers put in."""
    u, v = (solution.vectors[name] for name in pair)
    shared = [term for term, weight in u.weights.items() if weight and v.weights.get(term)]
    if len(shared) <= MOST_SUMMANDS:
        inner = build.add(*(build.dotted(figure(u.weights[term]), figure(v.weights[term])) for term in shared))
    else:
        inner = figure(total(u.weights[term] * v.weights[term] for term in shared))
    if solution.problem.scheme.normalize == "l2" or not shared:
        return inner
    return build.div(inner, build.dotted(working.length_figure(u), working.length_figure(v)))


def _lengths(solution: Solution, pairs: dict[Pair, Number]) -> list[Block]:
    if solution.problem.scheme.normalize == "l2":
        return []
    needed = {name for pair, cosine in pairs.items() if cosine for name in pair}
    return [working.length_line(vector) for name, vector in solution.vectors.items() if name in needed]


def _cosines(solution: Solution, pairs: dict[Pair, Number]) -> list[Block]:
    every = _all_pairs(solution)
    if not every:
        return []
    blocks: list[Block] = []
    if pairs:
        blocks.append(Para(say.COSINE_OF_UNITS if solution.problem.scheme.normalize == "l2" else say.COSINE))
        blocks.append(Full([Para(say.WHY_COSINE)]))
    for pair, cosine in pairs.items():
        formula = cosine_formula(solution, pair)
        line = build.chain(cosine_name(solution, pair), formula, *outcome(cosine))
        blocks.append(Math(line, note=say.NOTHING_SHARED if formula == build.num(0) else None))
    if len(_defined(solution, every)) > len(pairs):
        blocks.append(Para(say.LARGEST_ONLY(shown=len(pairs), count=len(every)), "note"))
        blocks += _matrix(solution)
    elif solution.has_query:
        blocks.append(Full(_matrix(solution)))
    return [*blocks, *_undefined(solution)]


def _matrix(solution: Solution) -> list[Block]:
    names = [name for name in solution.documents if name in solution.cosines]
    if not 2 <= len(names) <= MOST_COLUMNS:
        return []
    rows: list[list[Text]] = [[a, *(figure(solution.cosines[a][b]) for b in names)] for a in names]
    return [Para(say.BETWEEN_DOCUMENTS), Table(["cos", *names], rows)]


def _undefined(solution: Solution) -> list[Block]:
    empty = [vector.name for vector in solution.vectors.values() if not vector.norm]
    return [Para(say.UNDEFINED(names=some(empty), count=len(empty)), "warning")] if empty else []


def _ranking(solution: Solution) -> list[Block]:
    places = solution.ranking[:_MOST_PLACES]
    if sum(map(len, places)) < 2:
        return []
    rows: list[list[Text]] = []
    rank = 1
    for names in places:
        rows.append([rank, some(names), build.rounded(solution.cosines[QUERY][names[0]])])
        rank += len(names)
    blocks: list[Block] = [Table([say.RANK, say.DOCUMENT, say.COSINE_WITH_QUERY], rows)]
    return [*blocks, Para(say.TIES, "note")] if any(len(names) > 1 for names in places) else blocks


def _answer(solution: Solution, pairs: dict[Pair, Number]) -> list[Block]:
    blocks: list[Block] = [Para(say.WEIGHTS_ANSWER)]
    for vector in working.shown_vectors(solution.weighting):
        present = [(term, weight) for term, weight in vector.weights.items() if weight]
        if len(present) > MOST_SUMMANDS + 1:
            present.sort(key=lambda item: float(item[1]), reverse=True)
        weights = [say.TERM_WEIGHT(term=term, weight=figure(weight)) for term, weight in present]
        blocks.append(Para(say.OF_DOCUMENT(name=vector.name, weights=some(weights, MOST_SUMMANDS) or say.NONE)))
    if len(solution.vectors) > MOST_COLUMNS:
        blocks.append(Para(say.REST_IN_JSON, "note"))
    if pairs:
        lines = [build.chain(cosine_name(solution, pair), *outcome(cosine)) for pair, cosine in pairs.items()]
        blocks += [Math(build.listed(*lines[at : at + 2])) for at in range(0, len(lines), 2)]
    if _all_pairs(solution):
        blocks += _undefined(solution)
    if sum(map(len, solution.ranking)) > 1:
        places = [names[0] if len(names) == 1 else say.TIED(names=some(names)) for names in solution.ranking]
        blocks.append(Para(say.RANKING(places=some(places, _MOST_PLACES))))
    return blocks
