import re
from fractions import Fraction
from functools import cache

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import svmexam
from svmexam.api.checking import _scheme
from svmexam.marking.template import answer_file
from tests.support import CASES, PROBLEMS


@cache
def problem(name):
    return svmexam.load(CASES / f"{name}.yaml")


def test_a_file(tmp_path):
    answer = tmp_path / "a.yaml"
    answer.write_text("w: (1/2, 1/2)\nb: 0", encoding="utf-8")
    report = svmexam.check(CASES / "2026_q5.yaml", answer)
    assert (report.file, report.correct, report.first_error, report.score) == (str(answer), False, "w", None)
    assert report.items["w"]["diagnosis"] == "ignored_c"
    assert "first error is in w" in report.render(lang="en") and "1/3" not in str(report)
    assert "1/3" in report.render(reveal=True)


def test_python_values():
    answers = {"w": numpy.array([0.3333, 0.3333]), "b": 0, "slack": (Fraction(1, 3), 0, 0) * 2, "margin": None}
    report = svmexam.check(problem("2026_q5"), answers)
    assert report.correct and list(report.items) == ["w", "b", "slack"]


def test_floats_need_not_be_right_in_their_last_digits():
    answers = {"alpha": [0.1, 0, 2 / 45, 0.1, 2 / 45, 0], "w": [1 - 2 / 3, 1 / 3], "margin": 3 / 2**0.5}
    assert svmexam.check(problem("2026_q5"), answers).correct
    assert not svmexam.check(problem("2026_q5"), {"w": [1 / 3 + 1e-12, 1 / 3]}).correct


def test_a_total_is_shared_among_the_items_that_are_asked():
    report = svmexam.check(svmexam.loads("gram: [[1, 0], [0, 1]]\nlabels: [1, -1]\nmarks: 20"), {"b": 0})
    assert (report.score, report.out_of) == (2, 20)


def test_nothing_to_mark():
    with pytest.raises(svmexam.InputError, match="nothing to mark"):
        svmexam.check(problem("2026_q5"), {})


FUZZED = ["2021_q3", "2026_q5", "xor_rbf", "not_separable", "smo_clipped_step", "four_classes", "given_alpha"]
FUZZED += ["lmu_what_if", "loan_id3", "income_cart", "weather_bayes", "text_multinomial", "tfidf_query"]
NUMBERS = st.sampled_from(
    ["0", "0.0", "1", "-1", "1/2", "0.25", "1e-30", "9^99", "sqrt(2)", "log2(3)", "-0.33", "exp(9000)"]
)
WORDS = st.sampled_from(
    [
        *"()[]{},:=+-*/^ \n'\"#?|<≥½α是",
        "a1",
        "a2",
        "x1",
        "x2",
        "x",
        "yes",
        "no",
        "null",
        "none",
        "inf",
        "sign",
        "年龄",
        "b",
        "d",
        "alpha",
    ]
)
VALUES = st.one_of(
    st.lists(NUMBERS | WORDS, max_size=9).map("".join),
    NUMBERS,
    st.lists(NUMBERS, max_size=6).map(", ".join),
    st.lists(
        st.tuples(NUMBERS, st.sampled_from(["a1", "a2^2", "a3", "a1a2", "x1", "x2"])).map(" ".join), max_size=4
    ).map(" + ".join),
    st.text(max_size=8),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(name=st.sampled_from(FUZZED), data=st.data())
def test_any_answer_file_gives_a_report_or_a_clear_error(tmp_path_factory, name, data):
    names = [item.name for item in _scheme(problem(name)).questions[0].items]
    answers = data.draw(st.dictionaries(st.sampled_from(names), VALUES, min_size=1, max_size=5))
    path = tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    path.write_bytes("".join(f"{name}: {text}\n" for name, text in answers.items()).encode(errors="replace"))
    try:
        report = svmexam.check(problem(name), path)
    except svmexam.InputError as error:
        assert str(path) in str(error)
    else:
        assert report.items and report.render(lang="zh") and report.render("csv")


@cache
def own_answers(path):
    solution = svmexam.solve(path)
    return solution, re.findall(r"\w+|.|\n", answer_file(_scheme(solution).questions[0].items))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(path=st.sampled_from(PROBLEMS), data=st.data())
def test_so_do_our_own_answers_with_slips_in_them(tmp_path_factory, path, data):
    solution, words = own_answers(path)
    numbers = [at for at, word in enumerate(words) if word.isdigit()] or [0]
    slips = data.draw(st.dictionaries(st.sampled_from(numbers), NUMBERS, max_size=6))
    slips |= data.draw(st.dictionaries(st.integers(0, len(words)), WORDS | NUMBERS | st.just(""), max_size=2))
    file = tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    file.write_text("".join(slips.get(at, word) for at, word in enumerate(words)), encoding="utf-8")
    try:
        report = svmexam.check(solution, file)
    except svmexam.InputError as error:
        assert str(file) in str(error)
    else:
        assert report.items and report.render(lang="zh")


@pytest.mark.parametrize(
    ("name", "function", "verdict"),
    [
        ("2021_q3", "g(x) = 1/2 K(x1, x) - 1/4 K(x2, x) - 1/4 K(x3, x) + 1", "correct"),
        ("2021_q3", r"f(x) = sign(0.5K(x, x_1) - \frac14(K(x₂, x) + k(x_{3}, x)) + 1)", "correct"),
        ("2021_q3", "1/2 K(x2, x) - 1/4 K(x1, x) - 1/4 K(x3, x) + 1", "wrong"),
        ("2021_q3", "1/2 K(x4, x) + 1", "unreadable"),
        ("lihang_example_7_2", "1/4 K(x1, x) - 1/4 K(x3, x) - 2", "correct"),
    ],
)
def test_a_decision_function_as_a_kernel_sum(name, function, verdict):
    item = svmexam.check(problem(name), {"decision_function": function}).items["decision_function"]
    assert item["verdict"] == verdict
