import math
from operator import mul

import pytest

from tests.support import assert_equalities_hold, assert_matches, solved, value
from tests.svm.tasks.small_problems import page, small_problem, solution_of

POINTS = "positive: (3, 3), (4, 3)\nnegative: (1, 1)\nask: derivation\n"


def test_hard_margin():
    solution = solved(POINTS)
    unit_norm = {"beta": ["1/sqrt(2)", "1/sqrt(2)"], "beta0": "-2*sqrt(2)", "M": "sqrt(2)", "budget": None}
    assert_matches(solution.result["unit_norm"], unit_norm)
    sheet = page(solution)
    assert "w₁ = 3α₁ + 4α₂ − α₃" in sheet and "α₃(1 + (w₁ + w₂ + b))" in sheet
    assert "μ" not in sheet and "ξ" not in sheet


def test_soft_margin():
    sheet = page(solved(POINTS + "C: 1/8"))
    assert "μᵢ = C − αᵢ" in sheet and "μ* = C − α* = (0, 1/8, 0)" in sheet


def test_no_bias_has_no_equality():
    sheet = page(solved("positive: (1, 2)\nnegative: (-1, 0)\nbias: false\nask: derivation"))
    assert "∂L/∂w" in sheet and "∂L/∂b" not in sheet and "β₀" not in sheet


def test_a_kernel_works_in_feature_space():
    solution = solved("positive: (0, 0)\nnegative: (1, 1), (-1, -1)\nkernel: (1 + x^T z)^2\nask: derivation")
    assert "w = α₁φ(x₁) − α₂φ(x₂) − α₃φ(x₃)" in page(solution)
    assert_matches(solution.result["unit_norm"], {"beta": None, "beta0": "1", "M": "1"})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("positive: 0, 2\nnegative: 1", "primal problem has no solution"),
        ("positive: 0, 2\nnegative: 1\nC: 1", "no unit-norm form"),
        ("gram: [[1, 3], [3, 1]]\nlabels: 1, -1\nC: 1", "no such φ exists"),
    ],
)
def test_where_there_is_no_unit_normal(text, words):
    solution = solved(text + "\nask: derivation")
    assert solution.result["unit_norm"] is None
    assert words in page(solution)


@pytest.mark.parametrize("seed", range(25))
def test_the_unit_norm_form_meets_its_own_constraints(seed):
    points, labels, keys = small_problem(seed, kernels=False)
    solution = solution_of(points, labels, keys, ask="derivation")
    assert assert_equalities_hold(solution)
    if form := solution.result["unit_norm"]:
        beta, beta0, margin = [value(c) for c in form["beta"]], value(form["beta0"]), value(form["M"])
        reach = [y * (sum(map(mul, beta, x)) + beta0) / margin for x, y in zip(points, labels, strict=True)]
        assert math.hypot(*beta) == pytest.approx(1)
        assert sum(max(0, 1 - r) for r in reach) == pytest.approx(value(form["budget"] or "0"), abs=1e-9)
