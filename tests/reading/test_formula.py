import math
import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from svmexam.errors import InputError
from svmexam.maths.evaluate import value_of
from svmexam.maths.expr import Add, Div, Mul, Num, Pow, Rel, Var
from svmexam.maths.numbers import to_decimal
from svmexam.reading import values
from svmexam.reading.formula import parse_formula
from svmexam.reading.messages import maths as say
from svmexam.reading.yaml_file import read_reply
from tests.reading.typed import refusal, value_node

AT = {"a1": 2, "a2": 3, "a12": 13, "x1": 5, "x2": 7, "xi1": 11}
ROOT2 = math.sqrt(2)


def at(formula, point=AT):
    exact = {name: tuple(map(Fraction, v)) if isinstance(v, tuple) else Fraction(v) for name, v in point.items()}
    return float(to_decimal(value_of(formula, exact)))


SPELLINGS = [
    (
        0.25,
        [
            "1/4",
            "0.25",
            ".25",
            "¼",
            r"\tfrac14",
            r"$\frac{1}{4}$",
            r"\dfrac1{4}",
            "25%",
            "１／４",
            "2.5e-1",
            "1÷4",
            "b* = 1/4",
        ],
    ),
    (0.25, ["2^-2", "2**(-2)", "2⁻²", "≈ 0.25", "1/4。", "1/‖w‖ = 1/4", "H(D|A)=0.25", "¹⁄₄", "1/2/2"]),
    (0.25, ["b = 1 - 3/4 = 1/4", "1/4 = 0.25", "H(D) = 0.25 bits", "Gain(D, 色泽) = 0.25", "log(1) + 1/4"]),
    (-1, ["−1", "–1", "- 1", "(-1)", "-1^2", "－１"]),
    (
        ROOT2 / 2,
        [
            r"\frac{\sqrt{2}}{2}",
            "√2/2",
            "1/sqrt(2)",
            "(1/2)sqrt(2)",
            "1/2 sqrt(2)",
            "1/2*√2",
            r"\sqrt2/2",
            "½√2",
            "2^(-1/2)",
        ],
    ),
    (
        math.log2(3),
        ["log₂3", "log2(3)", r"\log_2 3", r"\log_{2}{3}", "log2 3", "ln3/ln2", "lg(3)/lg 2", "Log2(3)", r"\log_23"],
    ),
    (2, ["log3(9)", "log_3 9", "log10(100)", "log₁₀100", "ln(e^2)", "|−2|", "max(0, 2)", "max (0, 2)", "|1 - |-3||"]),
    (
        math.exp(-1),
        ["e^{-1}", "e⁻¹", "exp(-1)", "1/e", "e^-1", r"\mathrm{e}^{-1}", r"\exp\left(-1\right)", r"\exp\{-1\}"],
    ),
    (6.8e-5, ["6.8×10⁻⁵", "6.8e-5", "6.8E−05", r"6.8\times10^{-5}", "6.8*10^-5"]),
    (-0.4 * math.log2(0.4), ["-2/5 log2(2/5)", r"-\frac25\log_2\frac25", "−(2/5)log₂(2/5)", "-2/5*log2(2/5)"]),
    (512, ["2^3^2"]),
    (500, ["1/2×10^3"]),
    (-9 / 4, ["1/4·(−1)·9", "-9·1/4", "9/-4"]),
    (3, ["(1/2, 1/2)·(3, 3)", "(1/2, 1/2)^T(3, 3)", "<(1,1), (1,2)>", "(1/2)((1, 1)·(3, 3))"]),
    (5, ["‖(1, 2)‖²", "||(3,4)||", r"\|(3,4)\|_2", "norm(3, 4)", "‖(1/4)(3, 3) − (1/4)(1, 1)‖²·10"]),
    (
        12,
        [
            "2a1a2",
            "2α₁α₂",
            "2 alpha_1 alpha2",
            r"2\alpha_{1}\alpha_2",
            "2*a1*a2",
            r"2\cdot a_1 \times a_2",
            "2A1A2",
            "2a_1^*a_2^*",
        ],
    ),
    (36, ["4α₂²", "4a2^2", "4a_2^{2}", "4a2**2", "W = 4a2^2", r"\min_\alpha W(\alpha) = 4a2^2", "min 4a2^2", "4𝛼₂²"]),
    (13, ["a12", "α₁₂", "a_{12}"]),
    (5, ["x1", "x_1", "x₁", "x^{(1)}", "x⁽¹⁾", "x^(1)", "x(1)", "f(x) = sign(x1)"]),
    (49, ["(x⁽²⁾)²", "x⁽²⁾²", "x2^2", "x_2^2", "x2²"]),
    (11, ["ξ₁", "xi1", r"\xi_1"]),
    (2.5, ["1/2(a1+a2)", "1/2 (a1 + a2)", "1/2[a1 + a2]", "(a1+a2)/2", r"\frac{1}{2}\left(a1+a2\right)", "0.5(a1+a2)"]),
    (6.5 * 9 - 72, ["(13/2)α₂² − ½(x⁽¹⁾ + x⁽²⁾)²"]),
]


@pytest.mark.parametrize(("text", "expected"), [(text, value) for value, texts in SPELLINGS for text in texts])
def test_spellings(text, expected):
    assert at(values.formula(value_node(text), AT)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "places"), [("0.250", 3), ("6.8e-5", 6), ("6.8×10⁻⁵", 6), ("33.3%", 3), ("3", None), ("1/4", None)]
)
def test_typed_precision_is_kept(text, places):
    assert parse_formula(text).places == places


def test_a_fraction_is_echoed_as_typed():
    assert parse_formula("6/14") == Div(Num(Fraction(6)), Num(Fraction(14)))


def test_a_logarithm_without_a_base_is_the_callers_to_define():
    assert at(parse_formula("log(8) + ln(e)", log="log2")) == pytest.approx(4)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("1/2sqrt(2)", "(1/2)sqrt(2)", "1/(2sqrt(2))"),
        ("1 + 13/2α₂²", "(13/2)α₂²", "13/(2α₂²)"),
        ("log2 9/14", "log2(9/14)", "log2(9)/14"),
    ],
)
def test_both_readings_are_offered(text, first, second):
    offered = refusal(parse_formula, text, AT).phrase.arguments
    assert (offered["first"], offered["second"]) == (first, second)
    assert at(parse_formula(first, AT)) != at(parse_formula(second, AT))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2", say.NO_OPERATOR),
        ("1½", say.NO_OPERATOR),
        ("1 1/2", say.NO_OPERATOR),
        ("(1+2)2", say.NO_OPERATOR),
        ("0,5", say.COMMA),
        ("1 +", say.UNFINISHED),
        ("(1 + 2", say.UNBALANCED),
        ("1 + * 2", say.STRAY_SIGN),
        ("ten", say.NOT_A_NUMBER),
        ("__import__('os')", say.STRAY_SIGN),
        ("1 = 2", say.NO_RELATION),
        ("(1, 2)", say.REASONS["shape"]),
        ("1/0", say.REASONS["division_by_zero"]),
        ("sqrt(-1)", say.REASONS["domain"]),
        (r"\sqrt[3]{8}", say.NTH_ROOT),
        ("9^9^9", say.REASONS["too_large"]),
        ("1e999999999", say.TOO_MANY_DIGITS),
        ("1" * 41, say.TOO_MANY_DIGITS),
        pytest.param("1+" * 3000 + "1", say.TOO_LONG, id="long"),
        pytest.param("(" * 1000 + "1" + ")" * 1000, say.TOO_DEEP, id="brackets"),
        pytest.param("1" + "/1" * 1500, say.TOO_DEEP, id="slashes"),
        pytest.param("-" * 3000 + "1", say.TOO_DEEP, id="signs"),
    ],
)
def test_what_is_no_number(text, message):
    error = refusal(values.number, value_node(text))
    assert (error.phrase.message, error.place.column) == (message, 6)


@pytest.mark.parametrize(("text", "name"), [("a3 + 1", "a3"), ("2x3", "x3"), ("a4 = a1", "a4"), ("expo(1)", "expo")])
def test_an_unknown_variable_is_named(text, name):
    assert refusal(values.equation, value_node(text), AT).phrase.arguments["name"] == name


@pytest.mark.parametrize("text", ["2x1 + x2 = 3", "2x + y = 3", "f(x) = 2x1 + x2 = 3", "x2 + 2x⁽¹⁾ == 3"])
def test_equations(text):
    found = values.equation(value_node(text), ["x1", "x2"])
    assert isinstance(found, Rel)
    assert [at(side) for side in found.sides] == [17, 3]


XZ = {"x": (1, 2), "z": (3, 5), "x1": 1, "x2": 2, "z1": 3, "z2": 5}  # x·z = 13 and ‖x − z‖² = 13
INNER = [
    "x^T y",
    "x^Tz",
    "x'z",
    "x·z",
    r"x\cdot z",
    "<x,z>",
    r"\langle x, z \rangle",
    "xz",
    "x*y",
    "xᵀz",
    "xTz",
    "x.z",
    "x.T@z",
]
INNER += [r"\mathbf{x}^\top\mathbf{z}", "x_i^T x_j", "xi·xj", "x^T x'", "x·x'", "u·v", "dot(x, z)", "(x·z)", "xᵢᵀxⱼ"]


@pytest.mark.parametrize("inner", INNER)
def test_every_inner_product_has_one_form(inner):
    expected = Pow(Add((Num(Fraction(1)), Mul((Var("x"), Var("z")), dotted=True))), Num(Fraction(2)))
    assert values.kernel_formula(value_node(f"(1 + {inner})²"), 2) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("K(x,y)=(1+x^Ty)^2", 196),
        ("K(a, b) = (a·b)^2", 169),
        ("k(x1, x2) = exp(-‖x1 - x2‖²)", math.exp(-13)),
        ("x1y1 + x2^2 z2^2", 103),
        ("2x·z + 1", 27),
        ("(x·z)(x·x)", 65),
        ("x^T z/2", 6.5),
        ("exp(-||x-z||^2/2)", math.exp(-6.5)),
        ("e^{-|x-z|^2}", math.exp(-13)),
        ("exp(-(x-z)^T(x-z))", math.exp(-13)),
        ("exp(-(x-z)^2)", math.exp(-13)),
        ("exp(-||x-z||^2/2σ^2), σ = 2", math.exp(-13 / 8)),
        (r"\exp(-\frac{\|x-z\|^2}{2\sigma^2})，其中 σ²=2", math.exp(-13 / 4)),
        ("(γ x·z + c)^d, gamma = 2, c = 1, d = 2", 729),
        ("tanh(0.1 x^T z - 1)", math.tanh(0.3)),
    ],
)
def test_kernels(text, expected):
    assert at(values.kernel_formula(value_node(text), 2), XZ) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("exp(-||x-z||^2/2σ^2)", say.KERNEL_CONSTANT),
        ("(x·z + 1)^d", say.KERNEL_CONSTANT),
        ("x·z, σ = 1", say.UNUSED_CONSTANT),
        ("x + z", say.KERNEL_SHAPE),
        ("(1 + x)^2", say.KERNEL_SHAPE),
        ("x3 z3", say.UNKNOWN_VARIABLE),
    ],
)
def test_bad_kernels(text, message):
    assert refusal(values.kernel_formula, value_node(text), 2).phrase.message is message


def test_plain_numbers_and_points_do_not_load_the_grammar():
    code = (
        "import sys; from svmexam.reading import values, yaml_file;"
        "values.vectors(yaml_file.read_reply('x1=(1/2, -0.5)^T, (3 1)')); sys.exit('lark' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


PIECES = [
    *"0129.+-*/^()[]{}|,;=<>'%_ exzT½²₁√·‖",
    "a1",
    "x1",
    "log",
    "log2",
    "max",
    "sqrt",
    r"\frac",
    r"\binom",
    "10",
    "σ",
    "⁻",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_gives_a_result_or_an_error_with_a_place(text):
    readers = [
        values.number,
        values.vector,
        values.vectors,
        lambda n: values.equation(n, AT),
        lambda n: values.kernel_formula(n, 2),
    ]
    for reader in readers:
        try:
            reader(read_reply(text))
        except InputError as error:
            assert error.place


def test_a_tiny_probability_is_read_exactly():
    assert parse_formula("1.6e-245", ()).value == Fraction(16, 10**246)
