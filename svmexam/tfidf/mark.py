"""What can be asked about a tf-idf problem: idf, weights and cosines."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

from svmexam.corpus import statement
from svmexam.corpus.scheme import LOGARITHMS, Idf, idf_formula
from svmexam.corpus.weights import Weighted, Weighting
from svmexam.corpus.working import figure, weight_formula, weight_name
from svmexam.marking.groups import Parts
from svmexam.marking.item import Item
from svmexam.marking.quantities import Quantity
from svmexam.marking.verdicts import Diagnosis, Mark, Mistake
from svmexam.marking.work import Path, Use, Work
from svmexam.maths import build
from svmexam.maths.expr import Words
from svmexam.maths.numbers import ZERO, Number, sqrt, total
from svmexam.reading.nodes import Node
from svmexam.tfidf import messages as say
from svmexam.tfidf.explain import cosine_formula, cosine_name
from svmexam.tfidf.mistakes import NOT_NORMALIZED, mistaken_weightings
from svmexam.tfidf.problem import QUERY
from svmexam.tfidf.solve import Solution

_QUIZ_PARTS = 4
# Hints are for the quiz, which nobody plays on a collection larger than this.
_MOST_HINTED = 12


def items(solution: Solution) -> Sequence[Item]:
    keys, problem = _Keys(solution), solution.problem
    normalised = problem.scheme.normalize == "l2"
    return [
        Item(
            "idf",
            say.ASK_IDF,
            Parts({term: keys.idf(term) for term in solution.weighting.df}),
            steps=("counts", "idf"),
            idea=say.IDF_IDEA,
            formula=statement.idf_definition(problem, keys.idf_kind),
            aliases=("逆文档频率",),
            asked=keys.idf_kind != "none",
            quiz=keys.telling_terms(),
        ),
        Item(
            "weights",
            say.ASK_UNIT_WEIGHTS if normalised else say.ASK_WEIGHTS,
            keys.weights(),
            steps=("tf", "weights", "normalize"),
            idea=say.UNIT_WEIGHT_IDEA if normalised else say.WEIGHT_IDEA,
            formula=say.WEIGHT_FORMULA(tf=statement.tf_definition(problem)),
            aliases=("权重",),
            quiz=keys.telling_weights(),
        ),
        Item(
            "cosines",
            say.ASK_QUERY_COSINES if solution.has_query else say.ASK_COSINES,
            keys.cosines(),
            steps=("lengths", "cosines"),
            idea=say.COSINE_IDEA,
            formula=say.COSINE_OF_UNITS if normalised else say.COSINE,
            aliases=("余弦相似度", "相似度"),
            asked=len(solution.vectors) > 1,
        ),
    ]


@dataclass(frozen=True)
class _Vectors(Parts):
    """Parts named after vectors. The query's may go by the name that the sheet gives it."""

    query_name: str = QUERY

    def mark(self, node: Node, work: Work, path: Path) -> Mark | None:
        name = self.query_name if node.peek(self.query_name) and not node.peek(QUERY) else QUERY
        keys, extra = ({name if n == QUERY else n: key for n, key in part.items()} for part in (self.keys, self.extra))
        return Parts(keys, extra).mark(node, work, path)


@dataclass(frozen=True)
class _Cosines(_Vectors):
    """A pair earns its share in either order, and the query's cosines may be written as {document: cosine}."""

    def mark(self, node: Node, work: Work, path: Path) -> Mark | None:
        first = node.peek(*self.keys)
        if QUERY in self.extra and first and not first.is_mapping:
            return self.extra[QUERY].mark(node, work, path)
        mark = super().mark(node, work, path)
        asked = {frozenset(pair) for pair, _ in self.leaves()}
        if mark is None or not asked:
            return mark
        earned = {
            frozenset(QUERY if name == self.query_name else name for name in (a, b)): cell.credit
            for a, row in mark.parts
            for b, cell in row.parts
        }
        credits = (credit for pair, credit in earned.items() if pair in asked)
        return replace(mark, credit=sum(credits, Fraction(0)) / len(asked))


class _Keys:
    def __init__(self, solution: Solution) -> None:
        self.solution, self.scheme = solution, solution.problem.scheme
        self.log = LOGARITHMS[self.scheme.log_base]
        self.hinted = len(solution.vectors) <= _MOST_HINTED
        self.query_name = solution.vectors[QUERY].name if solution.has_query else QUERY
        # Where only the query has an idf, that is the one asked for.
        self.of_query = self.scheme.idf == "none" and solution.has_query
        self.idf_kind: Idf = self.scheme.query_idf if self.of_query else self.scheme.idf

    @cached_property
    def mistaken(self) -> list[tuple[Diagnosis, Weighting]]:
        return mistaken_weightings(self.solution.problem)

    def _idf_in(self, weighting: Weighting) -> Mapping[str, Number]:
        return weighting.query_idf if self.of_query else weighting.idf

    def _vector_in(self, weighting: Weighting, name: str) -> Weighted:
        return weighting.vectors[list(self.solution.vectors).index(name)]

    def _is_query(self, name: str) -> bool:
        return name == QUERY and self.solution.has_query

    def idf(self, term: str) -> Quantity:
        weighting = self.solution.weighting
        return Quantity(
            self._idf_in(weighting)[term],
            mistakes=lambda: [
                Mistake(why, self._idf_in(other)[term])
                for why, other in self.mistaken
                if term in other.df and why.code != "idf_forgotten"
            ],
            log=self.log,
            numbers=idf_formula(self.idf_kind, self.scheme.log_base, self.solution.problem.size, weighting.df[term]),
            question=build.apply(r"\idf", Words(term)),
        )

    def telling_terms(self) -> list[Path]:
        """One term for each df."""
        first = {df: term for term, df in reversed(list(self.solution.weighting.df.items()))}
        return [(term,) for term in islice(first.values(), _QUIZ_PARTS)]

    def _own_weights(self, name: str, use: Use) -> dict[str, Number]:
        """A vector as it follows from the student's idf."""
        vector = self.solution.vectors[name]
        kind = self.scheme.query_idf if self._is_query(name) else self.scheme.idf
        raw = {
            term: use(use(tf) * use(vector.idf[term], *(("idf", term) if kind == self.idf_kind else ())))
            for term, tf in vector.tf.items()
        }
        norm = use(_norm(raw)) if self.scheme.normalize == "l2" else ZERO
        return {term: weight / norm for term, weight in raw.items()} if norm else raw

    def _weight(self, name: str, term: str) -> Quantity:
        vector = self.solution.vectors[name]
        numbers = weight_formula(self.scheme, vector, term) if self.hinted else None
        if numbers and self.scheme.normalize == "l2" and vector.norm:
            numbers = build.div(numbers, figure(vector.norm))
        return Quantity(
            vector.weights[term],
            route=lambda use: self._own_weights(name, use)[term],
            mistakes=lambda: [
                Mistake(why, self._vector_in(other, name).weights.get(term, ZERO)) for why, other in self.mistaken
            ],
            log=self.log,
            numbers=numbers,
            question=(say.UNIT_WEIGHT_OF if self.scheme.normalize == "l2" else say.WEIGHT_OF)(
                weight=weight_name(vector, term)
            ),
        )

    def weights(self) -> Parts:
        zero, terms = Quantity(ZERO, log=self.log), self.solution.weighting.terms
        vectors = _groups(
            {
                name: Parts(
                    {term: self._weight(name, term) for term in vector.weights},
                    {term: zero for term in terms if term not in vector.weights},
                )
                for name, vector in self.solution.vectors.items()
            }
        )
        return _Vectors(vectors.keys, vectors.extra, self.query_name)

    def telling_weights(self) -> list[Path]:
        """The most frequent term with a weight, in the first documents and the query."""
        paths: list[Path] = []
        for name, vector in self.solution.vectors.items():
            if weighted := [term for term, weight in vector.weights.items() if weight]:
                paths.append((name, max(weighted, key=vector.document.counts.__getitem__)))
        return paths if len(paths) <= _QUIZ_PARTS else [*paths[: _QUIZ_PARTS - 1], paths[-1]]

    def _written_weights(self, name: str, use: Use) -> dict[str, Number]:
        weights = self._own_weights(name, use)
        for spelling in dict.fromkeys([name, self.solution.vectors[name].name]):
            weights = {term: use(weight, "weights", spelling, term) for term, weight in weights.items()}
        return weights

    def _own_cosine(self, a: str, b: str, use: Use) -> Number:
        u, v = self._written_weights(a, use), self._written_weights(b, use)
        lengths = use(_norm(u)) * use(_norm(v))
        if self.scheme.normalize == "l2" and abs(lengths - 1) < Fraction(1, 50):
            return _inner(u, v)
        return use(_inner(u, v)) / lengths

    def _cosine_mistakes(self, a: str, b: str) -> Iterator[Mistake[Number]]:
        vectors = self.solution.vectors
        yield Mistake(NOT_NORMALIZED, _inner(vectors[a].raw, vectors[b].raw))
        for why, other in self.mistaken:
            u, v = self._vector_in(other, a), self._vector_in(other, b)
            if u.norm and v.norm:
                yield Mistake(why, _inner(u.raw, v.raw) / (u.norm * v.norm))

    def _cosine(self, a: str, b: str) -> Quantity:
        value = self.solution.cosine(a, b)
        return Quantity(
            value,
            route=None if value is None else lambda use: self._own_cosine(a, b, use),
            mistakes=lambda: self._cosine_mistakes(a, b),
            condition=lambda own: say.COSINE_RANGE if abs(own) > 1 else None,
            log=self.log,
            numbers=cosine_formula(self.solution, (a, b)) if self.hinted and value is not None else None,
            question=cosine_name(self.solution, (a, b)),
        )

    def cosines(self) -> Parts:
        solution, names = self.solution, list(self.solution.vectors)

        def row(a: str, asked: Sequence[str]) -> Parts:
            keys = {b: self._cosine(a, b) for b in names}
            required = {b: keys.pop(b) for b in asked if solution.cosine(a, b) is not None}
            return _Vectors(required, keys, self.query_name)

        if not solution.has_query:
            rows = _groups({a: row(a, names[at + 1 :]) for at, a in enumerate(names)})
            return _Cosines(rows.keys, rows.extra)
        rows = _groups({name: row(name, [QUERY]) for name in solution.documents})
        return _Cosines(rows.keys, {**rows.extra, QUERY: row(QUERY, solution.documents)}, self.query_name)


def _groups(groups: Mapping[str, Parts]) -> Parts:
    """A group with nothing to ask is still marked if it is written."""
    asked = {name: group for name, group in groups.items() if group.keys}
    return Parts(asked, {name: group for name, group in groups.items() if name not in asked})


def _inner(u: Mapping[str, Number], v: Mapping[str, Number]) -> Number:
    return total(weight * v[term] for term, weight in u.items() if term in v)


def _norm(weights: Mapping[str, Number]) -> Number:
    return sqrt(_inner(weights, weights))
