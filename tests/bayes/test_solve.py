import json
import random
from fractions import Fraction

import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB

from svmexam.bayes import estimates
from svmexam.errors import ProofError
from tests.support import assert_equalities_hold, solved, value


def problem(**keys):
    return solved(json.dumps({"kind": "naive_bayes", **keys}))


def random_labels(rng):
    classes = "pqr"[: rng.randint(2, 3)]
    return [*classes * 3, *rng.choices(classes, k=rng.randint(0, 6))]


def assert_agrees(solution, peer, queries):
    for prediction, expected in zip(solution.result["predictions"], peer.predict_proba(queries), strict=True):
        assert [value(prediction["posteriors"][label]) for label in peer.classes_] == pytest.approx(expected, abs=1e-9)
    assert assert_equalities_hold(solution)
    assert "后验" in solution.render(lang="zh", detail="full")


@pytest.mark.parametrize("seed", range(12))
def test_categorical_agrees_with_scikit_learn(seed):
    rng = random.Random(seed)
    labels, smoothing = random_labels(rng), rng.choice([0.5, 1, 2])
    rows = [[at % 3 if at < 3 else rng.randrange(3) for _ in "abc"] for at in range(len(labels))]
    queries = [[rng.randrange(3) for _ in "abc"] for _ in range(2)]
    solution = problem(
        columns=list("abcy"),
        rows=[[*row, label] for row, label in zip(rows, labels, strict=True)],
        smoothing=smoothing,
        classify=[dict(zip("abc", query, strict=True)) for query in queries],
    )
    assert_agrees(solution, CategoricalNB(alpha=smoothing).fit(rows, labels), queries)


@pytest.mark.parametrize("seed", range(8))
def test_gaussian_agrees_with_scikit_learn(seed):
    rng = random.Random(seed)
    labels = random_labels(rng)
    query, *rows = [[round(rng.uniform(-3, 3), 2) for _ in "ab"] for _ in range(len(labels) + 1)]
    solution = problem(
        columns=list("aby"),
        rows=[[*row, label] for row, label in zip(rows, labels, strict=True)],
        variance="population",
        classify=[dict(zip("ab", query, strict=True))],
    )
    assert_agrees(solution, GaussianNB(var_smoothing=0).fit(rows, labels), [query])


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("model", "peer"), [("multinomial", MultinomialNB), ("bernoulli", BernoulliNB)])
def test_text_agrees_with_scikit_learn(seed, model, peer):
    rng = random.Random(seed)
    labels, smoothing = random_labels(rng), rng.choice([0.1, 1])
    texts = [" ".join(rng.choices("abcdef", k=rng.randint(1, 6))) for _ in labels]
    query = " ".join(rng.choices("abcdefz", k=5))
    documents = [{"text": text, "label": label} for text, label in zip(texts, labels, strict=True)]
    solution = problem(documents=documents, model=model, smoothing=smoothing, classify=[{"text": query}])
    words = CountVectorizer(token_pattern=r"\w").fit(texts)
    assert_agrees(solution, peer(alpha=smoothing).fit(words.transform(texts), labels), words.transform([query]))


@pytest.mark.parametrize(("model", "peer"), [("multinomial", MultinomialNB), ("bernoulli", BernoulliNB)])
def test_long_texts_are_summarised_and_do_not_underflow(model, peer):
    rng = random.Random(0)
    query, *texts = [" ".join(f"w{rng.randrange(1500)}" for _ in range(900)) for _ in range(5)]
    documents = [{"text": text, "label": label} for text, label in zip(texts, "ppqq", strict=True)]
    solution = problem(documents=documents, model=model, smoothing=1, classify=query)
    words = CountVectorizer().fit(texts)
    assert_agrees(solution, peer().fit(words.transform(texts), list("ppqq")), words.transform([query]))
    assert len(solution.render().splitlines()) < 200


ROWS = [["red", "big", "a"], ["red", "?", "a"], ["blue", "small", "b"], ["blue", "big", "b"], ["green", "big", "b"]]


def classify(query, **keys):
    solution = problem(columns=["colour", "size", "y"], rows=ROWS, classify=[query], **keys)
    return solution.result["predictions"][0], " ".join(solution.render().split())


def test_a_zero_count_is_pointed_out_with_its_remedy():
    prediction, sheet = classify({"colour": "red", "size": "big"})
    assert prediction["scores"] == {"a": "2/5", "b": "0"}  # the missing size is not counted
    assert "Zero count: P(colour = red | y = b) = 0" in sheet
    assert "(0 + 1)/(3 + 3) = 1/6" in sheet
    assert "without smoothing, s(b) would be 0" in classify({"colour": "red"}, smoothing=1)[1]


def test_all_zero_scores_are_no_class():
    prediction, sheet = classify({"colour": "red", "size": "small"})
    assert (prediction["label"], prediction["posteriors"]) == (None, {"a": None, "b": None})
    assert "Every score is 0" in sheet


def test_a_tie_is_no_class():
    prediction, sheet = classify({"size": "big"})  # 2/5·1/1 and 3/5·2/3
    assert (prediction["label"], prediction["posteriors"]) == (None, {"a": "1/2", "b": "1/2"})
    assert "tie exactly" in sheet


def test_a_value_never_seen_has_count_zero():
    prediction, sheet = classify({"colour": "rde"}, smoothing=1)
    assert prediction["scores"] == {"a": "2/25", "b": "1/10"}  # 2/5·1/5 and 3/5·1/6
    assert "Did you mean red?" in sheet
    assert classify({"colour": "pink"})[0]["label"] is None


def test_given_priors_replace_those_of_the_table():
    assert classify({"size": "big"}, priors="equal")[0]["scores"] == {"a": "1/2", "b": "1/3"}


def test_mirrored_normals_tie():
    rows = [[-1.5, "a"], [-0.5, "a"], [0.5, "b"], [1.5, "b"]]
    labels = [
        p["label"]
        for p in problem(columns=["v", "y"], rows=rows, classify=[{"v": 0}, {"v": 900}]).result["predictions"]
    ]
    assert labels == [None, "b"]


@pytest.mark.parametrize(("values", "why"), [([1.5, 1.5], "variance 0"), ([1.5], "too few values")])
def test_a_column_with_no_density_is_explained_and_left_out(values, why):
    rows = [*([v, "x", "a"] for v in values), [2.5, "x", "b"], [3.5, "z", "b"], [4.5, "z", "b"]]
    solution = problem(columns=["v", "c", "y"], rows=rows, classify=[{"v": 2, "c": "x"}])
    (prediction,) = solution.result["predictions"]
    assert prediction["skipped"] == ["v"]
    assert Fraction(prediction["scores"]["b"]) == Fraction(1, len(rows))
    assert why in " ".join(solution.render().split())
    assert "Left out" in solution.render(detail="answer")


def test_with_nothing_to_classify_the_model_is_the_answer():
    solution = problem(columns=["colour", "size", "y"], rows=ROWS)
    assert solution.result["predictions"] == []
    assert "P(colour = blue | y = b) = 2/3" in solution.render(detail="answer")


def test_a_large_table_is_summarised():
    rng = random.Random(0)
    rows = [[*rng.choices("abcdefgh", k=20), round(rng.random(), 3), f"k{at % 12}"] for at in range(400)]
    table = "\n".join(",".join(map(str, row)) for row in [[f"c{i}" for i in range(22)], *rows])
    solution = problem(table=table, smoothing=1, classify=[row[:-1] for row in rows[:12]])
    assert len(solution.result["predictions"]) == 12
    assert "shows 8 of the 12 classes" in solution.render()


def test_a_wrong_product_is_never_printed(monkeypatch):
    product = estimates.product
    monkeypatch.setattr(estimates, "product", lambda powers: product(powers[1:]))
    with pytest.raises(ProofError):
        classify({"size": "big"})
