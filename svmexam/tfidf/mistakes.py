"""Known mistakes, each reproduced by solving the problem as the student must have."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from svmexam.corpus.scheme import Base, Idf, Tf
from svmexam.corpus.weights import Weighting, weigh
from svmexam.marking.verdicts import Diagnosis
from svmexam.tfidf import messages as say
from svmexam.tfidf.problem import Problem

NOT_NORMALIZED = Diagnosis("not_normalized", say.NOT_NORMALISED)
_WRONG_LOG_BASE = Diagnosis("wrong_log_base", say.WRONG_LOG_BASE)
_WRONG_IDF = Diagnosis("wrong_idf_formula", say.WRONG_IDF)
_IDF_FORGOTTEN = Diagnosis("idf_forgotten", say.IDF_FORGOTTEN)
_WRONG_TF = Diagnosis("wrong_tf_formula", say.WRONG_TF)
_OCCURRENCES = Diagnosis("df_counts_occurrences", say.DF_COUNTS_OCCURRENCES)
_QUERY_COUNTED = Diagnosis("query_counted", say.QUERY_COUNTED)
_NORMALIZED = Diagnosis("normalized_unasked", say.NORMALISED_UNASKED)
# Nobody works out more weights than this by hand, and each mistake costs a whole solution.
_MOST_BY_HAND = 2_000


def mistaken_weightings(problem: Problem) -> list[tuple[Diagnosis, Weighting]]:
    """The likeliest first."""
    if sum(len(document.counts) for document in problem.corpus.documents) > _MOST_BY_HAND:
        return []
    return [(diagnosis, weigh(other)) for diagnosis, other in _misread(problem) if other != problem]


def _misread(problem: Problem) -> Iterator[tuple[Diagnosis, Problem]]:
    scheme, corpus = problem.scheme, problem.corpus
    for base in get_args(Base):
        yield _WRONG_LOG_BASE, replace(problem, scheme=replace(scheme, log_base=base))
    yield NOT_NORMALIZED, replace(problem, scheme=replace(scheme, normalize="none"))
    for tf in get_args(Tf):
        yield _WRONG_TF, replace(problem, scheme=replace(scheme, tf=tf))
    for idf in get_args(Idf):
        diagnosis = _IDF_FORGOTTEN if idf == "none" else _WRONG_IDF
        yield diagnosis, replace(problem, scheme=replace(scheme, idf=idf, query_idf=idf))
    yield _NORMALIZED, replace(problem, scheme=replace(scheme, normalize="l2"))
    if problem.given_df:
        return
    occurrences: Counter[str] = Counter()
    for document in corpus.documents:
        occurrences.update(document.counts)
    yield _OCCURRENCES, replace(problem, given_df=occurrences)
    if corpus.queries:
        df = Counter(term for document in (*corpus.documents, *corpus.queries) for term in document.counts)
        yield _QUERY_COUNTED, replace(problem, size=problem.size + 1, given_df=df)
