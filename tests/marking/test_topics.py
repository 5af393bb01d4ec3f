"""Trees, Bayes and tf-idf on random problems: the JSON result passes in every spelling, and a changed number fails."""

import random
import re

import pytest

import svmexam
from tests.support import solved, value
from tests.tree.tables import file_of

SPELLINGS = {
    "python": str,
    "decimal": lambda text: f"{value(text):.4e}",
    "percent": lambda text: f"{100 * value(text):.5f}%",
    "latex": lambda text: re.sub(r"log(\d+)", r"\\log_{\1}", re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", text)),
    "chinese": lambda text: text.translate(str.maketrans("0123456789()/-", "０１２３４５６７８９（）／−")),
}


def rows(rng):
    return ["a c yes", "b d no", *(" ".join(map(rng.choice, ("ab", "cde", ("yes", "no")))) for _ in range(9))]


def tree(rng):
    solution = solved(file_of(rows(rng), algorithm="c4.5"))
    names = {"conditional_entropy": "conditional_entropy", "gains": "gain", "gain_ratios": "gain_ratio"}
    scores = solution.result["scores"]
    by_column = {item: {column: score[key] for column, score in scores.items()} for item, key in names.items()}
    return solution, {"entropy": solution.result["entropy"], **by_column}


def bayes(rng):
    table = "".join(f"  {row}\n" for row in ["A B class", *rows(rng)])
    solution = solved(f"kind: naive_bayes\ntable: |\n{table}smoothing: 1\nclassify: {{A: a, B: d}}")
    (prediction,) = solution.result["predictions"]
    return solution, {"priors": solution.result["priors"], **{key: prediction[key] for key in ("scores", "posteriors")}}


def tfidf(rng):
    documents = [" ".join([own, *rng.choices(["tea", "milk", "rice"], k=4)]) for own in ("oat", "fig", "yam")]
    solution = solved(f"kind: tfidf\ndocuments: {documents}\ntf: {rng.choice(['count', 'relative'])}")
    return solution, {key: solution.result[key] for key in ("idf", "weights", "cosines")}


def spelt(answer, spell):
    return {name: spelt(part, spell) for name, part in answer.items()} if isinstance(answer, dict) else spell(answer)


def changed(answer, rng):
    if not isinstance(answer, dict):
        return f"{answer} + 13/97"
    name = rng.choice(list(answer))
    return answer | {name: changed(answer[name], rng)}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("topic", [tree, bayes, tfidf])
def test_the_result_passes_in_every_spelling(topic, seed):
    solution, right = topic(random.Random(seed))
    for name, spell in SPELLINGS.items():
        report = svmexam.check(solution, spelt(right, spell))
        assert report.correct and list(report.items) == list(right), (name, report.items)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("topic", [tree, bayes, tfidf])
def test_a_changed_answer_fails_where_it_was_changed(topic, seed):
    rng = random.Random(seed)
    solution, right = topic(rng)
    for name, answer in right.items():
        report = svmexam.check(solution, right | {name: changed(answer, rng)})
        assert [(name, "wrong")] == [(n, i["verdict"]) for n, i in report.items.items() if i["verdict"] != "correct"]
