import math
import sys
from pathlib import Path

import pytest

from svmexam import limits
from svmexam.corpus import words
from svmexam.corpus.vectors import KEYS, read_vectors
from svmexam.document.audit import audit
from svmexam.document.sheet import Working
from svmexam.errors import InputError
from svmexam.reading.yaml_file import read_text
from tests.support import solved


def vectors(text):
    return read_vectors(read_text(text, "p.yaml", Path()).fields({**KEYS, "classify": ()}))


@pytest.mark.parametrize(
    "documents",
    [
        "[{name: d1, text: a b b}, {name: d2, text: b c}]",
        "[A b b., 'b, c']",
        "{d1: a b b, d2: b c}",
        "{d1: {a: 1, b: 2}, d2: {text: b c}}",
        "[{counts: {a: 1, b: 2, c: 0}}, {text: [b, c]}]",
        "|\n  a b b\n\n  b c",
    ],
)
def test_every_way_to_write_documents(documents):
    weights = solved(f"kind: tfidf\nidf: none\ndocuments: {documents}").result["weights"]
    assert weights == {"d1": {"a": "1", "b": "2", "c": "0"}, "d2": {"a": "0", "b": "1", "c": "1"}}


@pytest.mark.parametrize(
    "documents",
    [
        "[{text: win win now, label: Spam}, {text: win cash, label: spam}, {text: lunch now, label: ham}]",
        "{Spam: [win win now, win cash], ham: lunch now}",
    ],
)
def test_labelled_documents_become_points(documents):
    found = vectors(f"documents: {documents}\nclassify: [cash prize]\nlog_base: 2")
    common, rare = math.log2(3 / 2), math.log2(3)
    assert found.terms == ["win", "now", "cash", "lunch"]
    assert found.labels == ["Spam", "Spam", "ham"]
    expected = [(2 * common, common, 0, 0), (common, 0, rare, 0), (0, common, 0, rare), (0, 0, rare, 0)]
    for point, coordinates in zip([*found.points, *found.queries], expected, strict=True):
        assert list(map(float, point)) == pytest.approx(coordinates)
    audit(Working([*found.statement(), *found.working()]))


def test_without_jieba_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "jieba", None)
    words._jieba.cache_clear()
    with pytest.raises(InputError, match=r"3:5: .*pip install jieba"):
        solved("kind: tfidf\ndocuments:\n  - 我喜欢机器学习\n")
    assert solved("kind: tfidf\ndocuments: [我 喜欢 数学, 数学]").result["idf"]["数学"] == "0"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("documents: []", "no documents"),
        ("documents: [a b]", "has no class"),
        ("documents: [{text: the, label: x}]\nstop_words: The", "no words"),
        ("documents: [{counts: a b, label: x}]", "each term with its count"),
        ("documents: [{counts: {a: 1.5}, label: x}]", "1.5"),
        ("documents: [{name: d2, text: a, label: x}, {text: b, label: y}]", "Two documents are called d2"),
        ("documents: {x: a}\ndf: {a: 1}", "Add n_documents"),
        ("documents: {x: a}\nn_documents: 9", "Give df too"),
        ("documents: {x: a b}\nn_documents: 9\ndf: {a: 1}", "no entry for b"),
        ("documents: {x: a}\nn_documents: 9\ndf: {a: 10}", "10"),
        ("documents: {x: a}\nn_documents: 9\ndf: {a: 1, A: 2}", "listed twice"),
        ("documents: {x: " + " ".join(f"w{i}" for i in range(limits.POINT_TERMS + 1)) + "}", "different terms"),
        ("documents: {x: [" + "a, " * limits.DOCUMENTS + "a]}", "the limit is"),
    ],
)
def test_bad_documents(text, message):
    with pytest.raises(InputError, match=message) as caught:
        vectors(text)
    assert caught.value.place.line
