import json
import math
import random
from itertools import product

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from svmexam.errors import InputError
from tests.support import assert_equalities_hold, run, same, solved, value


def problem(**keys):
    return solved(json.dumps({"kind": "tfidf", **keys}))


def random_texts(rng, count, words="abcdefg", longest=7):
    return [" ".join(rng.choices(words, k=rng.randint(1, longest))) for _ in range(count)]


@pytest.mark.parametrize("seed", range(24))
def test_agrees_with_scikit_learn(seed):
    rng = random.Random(seed)
    query, *texts = random_texts(rng, rng.randint(2, 7))
    tf, idf, norm = (rng.choice(c) for c in (["count", "log", "binary"], ["smooth", "none"], ["none", "l2"]))
    peer = TfidfVectorizer(
        token_pattern=r"\w",
        sublinear_tf=tf == "log",
        binary=tf == "binary",
        use_idf=idf == "smooth",
        norm=None if norm == "none" else norm,
    ).fit(texts)
    matrix = peer.transform([*texts, query]).toarray()
    result = problem(documents=texts, query=query, tf=tf, idf=idf, query_idf=idf, normalize=norm, log_base="e").result
    names = list(result["weights"])
    for name, row, cosines in zip(names, matrix, cosine_similarity(matrix), strict=True):
        assert [value(result["weights"][name][term]) for term in peer.get_feature_names_out()] == pytest.approx(row)
        assert [value(result["cosines"][name][other] or "0") for other in names] == pytest.approx(cosines)


@pytest.mark.parametrize(
    ("tf", "idf"), list(product(["count", "relative", "log", "binary"], ["plain", "plus_one", "smooth", "none"]))
)
def test_every_scheme_by_its_definition(tf, idf):
    rng = random.Random(tf + idf)
    query, *texts = random_texts(rng, 5, "abcd")
    base = rng.choice([2, 10])
    solution = problem(documents=texts, query=query, tf=tf, idf=idf, log_base=base)
    for text, weights in zip(texts, solution.result["weights"].values(), strict=False):
        for term in set(text.split()):
            n, df = text.count(term), sum(term in other for other in texts)
            tfs = {"count": n, "relative": n / len(text.split()), "log": 1 + math.log(n, base), "binary": 1}
            ratios = {"plain": 4 / df, "plus_one": 4 / (1 + df), "smooth": base * 5 / (1 + df), "none": base}
            assert value(weights[term]) == pytest.approx(tfs[tf] * math.log(ratios[idf], base))
    assert assert_equalities_hold(solution)
    unit = problem(documents=texts, tf=tf, idf=idf, normalize="l2")
    assert_equalities_hold(unit)
    assert "余弦" in unit.render(lang="zh", detail="full")


def test_short_exact_forms_are_kept():
    result = problem(documents=["a a a b c d e", "b f", "a f g"], tf="relative").result
    assert "log10(3/2)" in result["weights"]["d1"]["a"]
    assert same(result["weights"]["d1"]["a"], "3*log10(3/2)/7", 1e-14)
    # Every idf is log(3/2), which cancels.
    assert problem(documents=["a b", "b c", "c a"]).result["cosines"]["d1"]["d2"] == "1/2"
    assert problem(documents=["a b", "b", "a"]).result["cosines"]["d1"]["d2"] == "sqrt(2)/2"


def test_ties_share_a_rank():
    solution = problem(documents=["c", "a b", "a a a b b b", "a"], query="a")
    assert solution.result["ranking"] == [["d4"], ["d2", "d3"], ["d1"]]
    assert "d4, (d2, d3 tied), d1" in solution.render()


def test_a_zero_vector_has_no_cosine():
    solution = problem(documents=["a", "a b"], query="b zebra", normalize="l2")
    assert solution.result["cosines"]["query"] == {"d1": None, "d2": "1", "query": "1"}
    assert "zebra is not in the vocabulary" in solution.render()
    assert "cosines are undefined" in solution.render()


def test_a_negative_idf_keeps_its_sign():
    keys = {"n_documents": 6, "df": {"a": 5, "b": 6, "c": 1}, "idf": "plus_one", "query_idf": "none"}
    cosines = problem(documents=["a", "b"], query="b", **keys).result["cosines"]["query"]
    assert (cosines["d1"], cosines["d2"]) == (None, "-1")


def test_a_large_collection_is_summarised():
    texts = random_texts(random.Random(1), 60, [f"w{i}" for i in range(400)], 80)
    for keys in ({}, {"query": texts[0]}):
        sheet = problem(documents=texts, **keys).render()
        assert "The working shows" in sheet
        assert len(sheet.splitlines()) < 400


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"documents": ["a"], "query": ["a b", "c d"]}, "one query"),
        ({"documents": {"query": "a"}, "query": "a"}, "Rename the document"),
        ({"documents": ["a"], "log_base": 3}, "10, 2, e"),
    ],
)
def test_bad_input(keys, message):
    with pytest.raises(InputError, match=message):
        problem(**keys)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_template_solves_with_and_without_its_options(lang):
    text = run("new", "tfidf", "--lang", lang).stdout
    assert solved(text).result["ranking"] == [["d1"], ["d2"], ["d3"]]
    given = solved(text.replace("# n_documents", "n_documents").replace("# df:", "df:"))
    assert "2" in given.result["idf"].values()


def test_the_question_gives_nothing_away():
    paper = run("solve", "tfidf_two_documents", "--questions-only").stdout
    assert "another another" in paper
    assert "Find the idf" in paper
    assert "0.30" not in paper
