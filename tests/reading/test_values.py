from fractions import Fraction

import pytest

from svmexam.maths.evaluate import evaluate
from svmexam.reading import values
from svmexam.reading.labels import polarity, same_label
from svmexam.reading.messages import files
from svmexam.reading.messages import maths as say
from tests.reading.typed import refusal, value_node

HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)

ONE_POINT = [
    "(3,-1)",
    "（3，−1）",
    "(3 -1)",
    "(3; -1)",
    "(3,-1)T",
    "(3,-1)^T",
    "(3,-1)'",
    "(3,-1)ᵀ",
    "[3,-1]^T",
    "[3; -1]",
]
ONE_POINT += [r"\binom{3}{-1}", r"$\begin{pmatrix}3\\-1\end{pmatrix}$", r"\begin{bmatrix} 3 & -1 \end{bmatrix}^{\top}"]
ONE_POINT += [
    "x = (3, -1)",
    "A(3, -1)",
    r"\left(3,\,-1\right)",
    "[[3, -1]]",
    "[3 -1]",
    "(1 + 2, 1 - 2)",
    "(1/2)(6, -2)",
    "-(-3, 1)",
]
ONE_POINT += [
    "((1+2), (-1))",
    "(4, 0) - (1, 1)",
    "(3,-1)。",
    "\n  - (3, -1)",
    "\n  - [3, -1]",
    r"\mathbf{x}_1 = (3, -1)^\mathrm{T}",
    "(sqrt(9) -1)",
]


@pytest.mark.parametrize("text", ONE_POINT)
def test_one_point(text):
    assert evaluate(values.vector(value_node(text))) == (3, -1)
    assert list(map(evaluate, values.vectors(value_node(text)))) == [(3, -1)]


@pytest.mark.parametrize(
    "text",
    [
        "(1,2), (3,4)",
        "(1,2) (3,4)",
        "(1,2)(3,4)",
        "(1,2)、(3,4)",
        "(1,2)；(3,4)",
        "(1,2) and (3,4)",
        "(1,2)和(3,4)",
        "[(1,2), (3,4)]",
        "[(1,2); (3,4)]",
        "{(1,2), (3,4)}",
        r"\{(1,2), (3,4)\}",
        "[1,2], [3,4]",
        "[[1,2],[3,4]]",
        "[[1 2] [3 4]]",
        "[1 2; 3 4]",
        "[1, 2; 3, 4]",
        "1, 2; 3, 4",
        "((1,2),(3,4))",
        "K = [[1,2],[3,4]]",
        "[[1,3],[2,4]]^T",
        "x1=(1,2)^T x2=(3,4)^T",
        "x1 = (1,2)T, x2 = (3,4)T",
        "A(1,2) B(3,4)",
        "{x1: (1,2), x2: (3,4)}",
        r"\begin{pmatrix}1&2\\3&4\end{pmatrix}",
        r"\binom{1}{2}, \binom34",
        "\n  1 2\n  3 4",
        "|\n  1, 2\n  3, 4",
        "\n  (1,2),\n  (3,4)",
        "\n  [1, 2]\n  [3, 4]",
        "[[1 2]\n  [3 4]]",
        "[1 2\n  3 4]",
        "\n  ⎡ 1  2 ⎤\n  ⎣ 3  4 ⎦",
    ],
)
def test_two_points(text):
    assert list(map(evaluate, values.vectors(value_node(text)))) == [(1, 2), (3, 4)]


@pytest.mark.parametrize("text", ["[1, -2]", "1, -2", "1 -2", "[[1], [-2]]", "(1), (-2)", "x1 = 1, x2 = -2", "{1, -2}"])
def test_points_on_a_line(text):
    assert list(map(evaluate, values.vectors(value_node(text)))) == [(1,), (-2,)]


@pytest.mark.parametrize(
    "text",
    [
        r"(1/2, 0.25, \tfrac14)",
        "1/2 1/4 1/4",
        "α* = (½, ¼, ¼)^T",
        "a1 = 1/2, a2 = 1/4, a3 = 1/4",
        "α₃=1/4，α₁=1/2，α₂=1/4",
        "α1* = 1/2, α2* = α3* = 1/4",
        "(a1, a2, a3) = (1/2, 1/4, 1/4)",
        "[a2 = 1/4, a1 = 1/2, a3 = 1/4]",
        "{a2: 1/4, a1: 1/2, a3: 1/4}",
        "1/4 (2, 1, 1)",
        "(2, 1, 1)/4",
        "[[1/2], [1/4], [1/4]]",
    ],
)
def test_a_list_of_multipliers(text):
    assert evaluate(values.vector(value_node(text))) == (HALF, QUARTER, QUARTER)


def test_names_give_points_their_numbers():
    found = values.named_vectors(value_node("x3=(1,1)^T、x₂=(−1,−1)^T, (0, 0)"))
    assert [(number, evaluate(point)) for number, point in found] == [(3, (1, 1)), (2, (-1, -1)), (None, (0, 0))]


def test_coordinates_may_hold_variables():
    assert evaluate(values.vector(value_node("(h, 2h + 1)"), ["h"]), {"h": Fraction(3)}) == (3, 7)


@pytest.mark.parametrize(
    ("reader", "text", "message"),
    [
        (values.vector, "(1,2), (3,4)", say.WANT_ONE_POINT),
        (values.vector, "a1 = 1, a3 = 2", say.NUMBER_MISSING),
        (values.vector, "(1,,2)", say.EMPTY_ITEM),
        (values.vector, "[]", say.WANT_POINTS),
        (values.vectors, "x1 = (1,2), x1 = (3,4)", say.NUMBERED_TWICE),
        (values.vectors, "((1,2), 1)", say.POINT_IN_POINT),
        (values.vectors, "(1,2), (3,4", say.UNBALANCED),
        (values.vectors, "(1, a)", say.NOT_A_NUMBER),
        (values.vector, "(a1, a2) = (1, 2, 3)", say.NAMES_AND_VALUES),
        pytest.param(values.vectors, "(1,2)," * 501, say.TOO_MANY_ITEMS, id="many"),
    ],
)
def test_bad_points(reader, text, message):
    assert refusal(reader, value_node(text)).phrase.message is message


def test_an_error_in_a_list_points_at_its_item():
    assert refusal(values.vectors, value_node("\n  - [1, 2]\n  - [3, oops]")).place.line == 3


def test_options():
    options = {"rbf": ("Gaussian", "高斯核"), "c4.5": ()}
    assert [values.choice(value_node(text), options) for text in ("GAUSSIAN", "高斯核", "C4.5")] == [
        "rbf",
        "rbf",
        "c4.5",
    ]
    assert refusal(values.choice, value_node("gausian"), options).phrase.arguments["near"] == "Gaussian"
    assert [values.boolean(value_node(text)) for text in ("True", "no", "是", "off")] == [True, False, True, False]
    assert refusal(values.boolean, value_node("maybe")).phrase.message is files.NOT_BOOLEAN


def test_whole_numbers():
    assert values.integer(value_node("2.0"), 1, 3) == 2
    for text in ("4", "1.5", "two"):
        assert refusal(values.integer, value_node(text), 1, 3).phrase.message is say.NOT_AN_INTEGER


@pytest.mark.parametrize("text", ["[a b, c]", "a b, c", "a b、c", "{a b, c}", "'a b', \"c\"", "\n  a b\n  c"])
def test_names(text):
    assert [name.text() for name in values.names(value_node(text))] == ["a b", "c"]


def test_labels():
    assert {polarity(label) for label in ("Yes", "是", "正类", "positive", "+", "＋1", "1.0", "TRUE")} == {1}
    assert {polarity(label) for label in ("No", "否", "负类", "negative", "−", "−1", "0", "false")} == {-1}
    assert {polarity(label) for label in ("2", "cat", "")} == {None}
    assert all(same_label(*pair) for pair in [("+1", "1.0"), ("YES", "yes"), ("－１", "-1"), ("10", "10.0")])
    assert not any(same_label(*pair) for pair in [("07", "7"), ("10", "1"), ("+", "-"), ("yes", "是")])
