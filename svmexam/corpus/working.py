"""How tf-idf vectors come about: counts, tf, idf, weights and lengths."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from svmexam.corpus import messages as say
from svmexam.corpus.scheme import Idf, Scheme, idf_formula, idf_value, tf_formula, tf_value
from svmexam.corpus.statement import MOST_TERMS
from svmexam.corpus.weights import Weighted, Weighting
from svmexam.document.blocks import Block, Brief, Full, Math, Para, Table
from svmexam.document.sheet import Step
from svmexam.language import Text
from svmexam.maths import build
from svmexam.maths.expr import Closed, Expr, Norm, Words
from svmexam.maths.numbers import ZERO, Number, is_exact, size

K = TypeVar("K", bound=Hashable)

MOST_COLUMNS = 12
MOST_SUMMANDS = 12
_MOST_LINES = 16


def figure(x: Number) -> Expr:
    """x as it stands in a table or is put into a formula: a short fraction as it is, else a decimal."""
    return build.num(x) if isinstance(x, Fraction) and size(x) <= 6 else build.rounded(x)


def outcome(x: Number) -> list[Expr]:
    """The last sides of a chain: the exact form where it is short, and the decimal."""
    return build.with_decimal(x) if isinstance(x, Closed) or (is_exact(x) and size(x) <= 7) else [build.rounded(x)]


def length_name(vector: Weighted) -> Expr:
    return Norm(Words(vector.name))


def length_figure(vector: Weighted) -> Expr:
    """The length as it is put into a formula: a root stays a root."""
    return outcome(vector.norm)[0]


def weight_name(vector: Weighted, term: str) -> Expr:
    return build.apply("w", Words(term), Words(vector.name))


def weight_formula(scheme: Scheme, vector: Weighted, term: str) -> Expr:
    """tf·idf with the numbers put in."""
    document = vector.document
    tf = build.div(document.counts[term], document.length) if scheme.tf == "relative" else figure(vector.tf[term])
    return build.dotted(tf, figure(vector.idf[term]))


def shown_vectors(weighting: Weighting) -> list[Weighted]:
    queries = weighting.queries[: MOST_COLUMNS // 2]
    return [*weighting.documents[: MOST_COLUMNS - len(queries)], *queries]


def steps(weighting: Weighting) -> list[Step]:
    """Up to the final vectors."""
    found = [
        Step("counts", say.COUNTS_TITLE, _counts(weighting)),
        Step("tf", say.TF_TITLE, _tf(weighting)),
        Step("idf", say.IDF_TITLE, _idf(weighting)),
        Step("weights", say.WEIGHTS_TITLE, _weights(weighting)),
    ]
    if weighting.collection.scheme.normalize == "l2":
        found.append(Step("normalize", say.NORMALISE_TITLE, _normalised(weighting)))
    return [step for step in found if step.blocks]


def weight_table(weighting: Weighting, part: Callable[[Weighted], Mapping[str, Number]]) -> Table:
    vectors = shown_vectors(weighting)
    rows: list[list[Text]] = [
        [term, *(figure(part(v).get(term, ZERO)) for v in vectors)] for term in weighting.terms[:MOST_TERMS]
    ]
    return Table([say.TERM, *(vector.name for vector in vectors)], rows)


def _grouped(terms: Iterable[str], key: Callable[[str], K]) -> dict[K, list[str]]:
    groups: dict[K, list[str]] = {}
    for term in terms:
        groups.setdefault(key(term), []).append(term)
    return groups


def _same_for(terms: Sequence[str]) -> Text | None:
    return say.SAME_FOR(terms=say.some([say.QUOTED(term=term) for term in terms])) if terms else None


def _counts(weighting: Weighting) -> list[Block]:
    collection, vectors, terms = weighting.collection, shown_vectors(weighting), weighting.terms
    rows: list[list[Text]] = [
        [term, *(v.document.counts.get(term, 0) for v in vectors), weighting.df[term]] for term in terms[:MOST_TERMS]
    ]
    if collection.scheme.tf == "relative":
        rows.append([say.ALL_WORDS, *(v.document.length for v in vectors), ""])
    blocks: list[Block] = [Table([say.TERM, *(v.name for v in vectors), "df"], rows)]
    if len(terms) > MOST_TERMS:
        blocks.append(Para(say.FIRST_TERMS(shown=MOST_TERMS, count=len(terms)), "note"))
    if len(vectors) < len(weighting.vectors):
        blocks.append(Para(say.FIRST_COLUMNS(shown=len(vectors), count=len(weighting.vectors)), "note"))
    if weighting.queries and not collection.given_df:
        blocks.append(Full([Para(say.QUERY_NOT_COUNTED(names=say.some([q.name for q in weighting.queries])))]))
    for query in weighting.queries[:MOST_COLUMNS]:
        if unknown := [term for term in query.document.counts if term not in weighting.df]:
            blocks.append(Para(say.UNKNOWN_WORDS(name=query.name, words=say.some(unknown), n=len(unknown)), "note"))
    return blocks


def _tf(weighting: Weighting) -> list[Block]:
    """A count, or a count over a length, needs no working of its own."""
    scheme = weighting.collection.scheme
    if scheme.tf != "log":
        return []
    counts = sorted({v.document.counts[term] for v in shown_vectors(weighting) for term in v.tf})[:_MOST_LINES]
    return [
        Math(
            build.implies(
                build.relation("n", "=", n),
                build.chain(
                    r"\tf", tf_formula("log", scheme.log_base, n, n), *outcome(tf_value("log", scheme.log_base, n, n))
                ),
            )
        )
        for n in counts
    ]


def _idf(weighting: Weighting) -> list[Block]:
    collection, scheme = weighting.collection, weighting.collection.scheme
    kinds = [k for k in dict.fromkeys([scheme.idf, *[scheme.query_idf] * bool(weighting.queries)]) if k != "none"]
    if not kinds:
        return []
    blocks: list[Block] = [] if collection.given_df else [Para(say.SIZE_IS(size=collection.size))]
    for kind in kinds:
        if weighting.queries and scheme.idf != scheme.query_idf:
            blocks.append(Para(say.IDF_OF_DOCUMENTS if kind == scheme.idf else say.IDF_OF_QUERY))
        blocks += _idf_lines(weighting, kind)
    return [*blocks, Full([Para(say.WHY_IDF)])]


def _idf_lines(weighting: Weighting, kind: Idf) -> list[Block]:
    base, documents = weighting.collection.scheme.log_base, weighting.collection.size
    groups = sorted(_grouped(weighting.terms[:MOST_TERMS], weighting.df.__getitem__).items())
    blocks: list[Block] = []
    for df, (term, *alike) in groups:
        value = idf_value(kind, base, documents, df)
        line = build.chain(build.apply(r"\idf", Words(term)), idf_formula(kind, base, documents, df), *outcome(value))
        blocks.append(Math(line, note=_same_for(alike)))
    if idf_value(kind, base, documents, groups[-1][0]) < 0:
        blocks.append(Para(say.NEGATIVE_IDF, "note"))
    return blocks


def _weights(weighting: Weighting) -> list[Block]:
    lines = [_weight_lines(weighting, vector) for vector in shown_vectors(weighting)]
    every = [line for of_document in lines for line in of_document]
    blocks = every
    if len(every) > _MOST_LINES:
        first = next(filter(None, lines))[:_MOST_LINES]
        blocks = [*first, Brief([Para(say.LIKEWISE)]), Full(every[len(first) :])]
    return [*blocks, weight_table(weighting, lambda vector: vector.raw)]


def _weight_lines(weighting: Weighting, vector: Weighted) -> list[Block]:
    """One line for each different product; a weight of 0 needs none."""
    scheme, counts = weighting.collection.scheme, vector.document.counts
    if (scheme.query_idf if any(vector is q for q in weighting.queries) else scheme.idf) == "none":
        return []
    present = [term for term in weighting.terms[:MOST_TERMS] if vector.raw.get(term)]
    lines: list[Block] = []
    for term, *alike in _grouped(present, lambda t: (counts[t], weighting.df[t])).values():
        line = build.chain(weight_name(vector, term), weight_formula(scheme, vector, term), figure(vector.raw[term]))
        lines.append(Math(line, note=_same_for(alike)))
    return lines


def length_line(vector: Weighted) -> Block:
    entries = [x for x in vector.raw.values() if x]
    if not entries:
        return Math(build.chain(length_name(vector), 0))
    repeats = Counter(map(figure, entries))
    if len(entries) <= 5:
        squares = [build.power(figure(x), 2) for x in entries]
    else:
        squares = [build.times(n, build.power(x, 2)) for x, n in repeats.items()]
    inside = build.add(*squares) if len(squares) <= MOST_SUMMANDS else r"∑_t w(t, d)^2"
    return Math(build.chain(length_name(vector), build.call("sqrt", inside), *outcome(vector.norm)))


def _normalised(weighting: Weighting) -> list[Block]:
    vectors = shown_vectors(weighting)
    blocks = [length_line(vector) for vector in vectors]
    if empty := [vector.name for vector in vectors if not vector.norm]:
        blocks.append(Para(say.ZERO_STAYS(names=empty), "note"))
    example = _example(vectors)
    if example is None:
        return blocks
    return [*blocks, Para(say.DIVIDE), example, weight_table(weighting, lambda vector: vector.weights)]


def _example(vectors: Sequence[Weighted]) -> Block | None:
    for vector in vectors:
        for term, weight in vector.raw.items():
            if weight:
                name = build.div(weight_name(vector, term), length_name(vector))
                put_in = build.div(figure(weight), length_figure(vector))
                return Math(build.chain(name, put_in, figure(vector.weights[term])))
    return None
