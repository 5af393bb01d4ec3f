import json
import random
from fractions import Fraction

import pytest

from svmexam.tfidf.practice import generate
from tests.support import solved


@pytest.mark.parametrize(("level", "lang"), [("easy", "en"), ("exam", "zh"), ("hard", "en")])
def test_problems_differ_and_need_no_calculator(level, lang):
    problems = [generate(random.Random(seed), level, frozenset(), lang) for seed in range(15)]
    assert problems[0] == generate(random.Random(0), level, frozenset(), lang)
    seen = set()
    for keys in problems:
        result = solved(json.dumps({"kind": "tfidf", **keys}, ensure_ascii=False)).result
        assert all(Fraction(w).denominator == 1 for weights in result["weights"].values() for w in weights.values())
        assert all(len(cosine) <= len("19*sqrt(10)/20") for cosine in result["cosines"]["query"].values())
        assert len(result["ranking"][0]) == 1
        assert keys["query"].isascii() == (lang == "en")
        seen.add(str([list(weights.values()) for weights in result["weights"].values()]))
    assert len(seen) == len(problems)
