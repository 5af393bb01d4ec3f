import math
import random
from fractions import Fraction

import pytest

from svmexam.maths.logarithms import Logs, compare_products
from svmexam.maths.python_syntax import number_text
from tests.support import value

P, Q, R = 2**89 - 1, 2**107 - 1, 2**61 - 1  # primes far too large to find by trial


def ln(n):
    return Logs([(n, 1)])


def test_equal_products_have_equal_logarithms():
    assert (ln(4) + ln(9) - ln(6) * 2).sign() == 0
    assert (ln(P * Q) + ln(R * R) - ln(P * R) - ln(Q * R)).sign() == 0


def test_a_difference_past_seventy_digits_still_has_its_sign():
    assert (ln(10**100 + 1) - ln(10) * 100).sign() == 1
    assert (ln(10**100 - 1) - ln(10) * 100).sign() == -1


def test_a_rational_part_is_compared_too():
    assert (ln(2) - Logs.rational(Fraction(6931, 10_000))).sign() == 1
    assert (ln(2) - Logs.rational(Fraction(6932, 10_000))).sign() == -1


@pytest.mark.parametrize(
    ("logs", "base", "text"),
    [
        (ln(3) - ln(4) / 3, 2, "log2(3) - 2/3"),
        (ln(8) / 2, 2, "3/2"),
        (ln(20) + ln(5), 10, "2"),
        (ln(20), 10, "log10(2) + 1"),
        (ln(9), 3, "2"),
        (ln(4), None, "2*log(2)"),
    ],
)
def test_forms(logs, base, text):
    assert number_text(logs.value(base)) == text


def test_forms_have_the_right_values():
    rng = random.Random(1)
    for _ in range(200):
        terms = [(rng.randint(1, 400), Fraction(rng.randint(-9, 9), rng.randint(1, 9))) for _ in range(3)]
        base = rng.choice([2, 3, 4, 6, 10, None])
        expected = sum(c * math.log(n, base or math.e) for n, c in terms)
        assert value(number_text(Logs(terms).value(base))) == pytest.approx(expected, abs=1e-12)


def test_ratios():
    assert (ln(6) * 2).over(ln(216), 2) == Fraction(2, 3)
    assert value(number_text(ln(3).over(ln(10), 2))) == pytest.approx(math.log10(3))
    assert compare_products(ln(4), ln(3), ln(2), ln(9)) == 0
    assert compare_products(ln(3), ln(3), ln(2), ln(5)) == 1  # 1.2069 against 1.1156
