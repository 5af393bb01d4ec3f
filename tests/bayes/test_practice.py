import json
import random
from fractions import Fraction

import pytest

from svmexam.bayes.practice import generate
from tests.support import solved


def test_hard_problems_include_tables_and_both_text_models():
    problems = (generate(random.Random(seed), "hard", frozenset(), "en") for seed in range(12))
    assert {keys.get("model") for keys in problems} == {None, "multinomial", "bernoulli"}


def zero_counts(keys):
    (query,) = keys["classify"]
    seen = {(at, cell, row[-1]) for row in keys["rows"] for at, cell in enumerate(row)}
    classes = {row[-1] for row in keys["rows"]}
    return [label for label in classes for at, cell in enumerate(query.values()) if (at, cell, label) not in seen]


@pytest.mark.parametrize("features", [frozenset(), frozenset({"zero_count"})])
@pytest.mark.parametrize(("level", "lang", "largest"), [("easy", "zh", 60), ("exam", "en", 400), ("hard", "zh", 2500)])
def test_problems_differ_and_need_no_calculator(level, lang, largest, features):
    problems = [generate(random.Random(seed), level, features, lang) for seed in range(10)]
    assert problems[0] == generate(random.Random(0), level, features, lang)
    assert len({json.dumps(keys) for keys in problems}) == len(problems)
    for keys in problems:
        (prediction,) = solved(json.dumps({"kind": "naive_bayes", **keys}, ensure_ascii=False)).result["predictions"]
        assert prediction["label"].isascii() == (lang == "en")
        numbers = [*prediction["scores"].values(), *prediction["posteriors"].values()]
        assert max(Fraction(number).denominator for number in numbers) <= largest
        if features:
            assert zero_counts(keys)
        else:
            assert "0" not in numbers
