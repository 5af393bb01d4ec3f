import pytest

import svmexam
from tests.support import ROOT, assert_equalities_hold, assert_matches, solved
from tests.svm.tasks.small_problems import page, small_problem, solution_of

POINTS = "positive: (3, 3), (4, 3)\nnegative: (1, 1)\n"
# α* = (2/9, 0, 2/9), w* = 2/3, b* = 1/3.
ON_A_LINE = "positive: 1, 4\nnegative: -2\n"


def test_everything_follows_from_alpha():
    result = solved(POINTS + "given: {alpha: [1/4, 0, 1/4]}\nclassify: (5, 5)").result
    expected = {"w": ["1/2", "1/2"], "b": "-2", "support_vectors": [1, 3], "margin": "sqrt(2)", "optimal": True}
    assert_matches(result, expected | {"violations": [], "predictions": [{"value": "3", "label": "+1"}]})


def test_an_inconsistent_answer_key_is_used_and_faulted():
    solution = svmexam.solve(ROOT / "problems" / "given_alpha.yaml")
    violations = [{"condition": "equality", "points": []}, {"condition": "margin", "points": [1, 2]}]
    assert_matches(solution.result, {"optimal": False, "violations": violations, "predictions": [{"value": "4.8753"}]})
    assert "−0.83·3.61 + 0.99·7.84 + 0.11 = 4.8753" in page(solution)


@pytest.mark.parametrize(
    ("given", "rounded"),
    [
        ("alpha: [0.222, 0, 0.222]", True),
        ("alpha: [0.22, 0, 0.22], b: 0.33", True),
        ("alpha: [0.22, 0, 0.22], b: 0.35", False),
        ("alpha: [0.23, 0, 0.23]", False),
        ("alpha: [1/5, 0, 1/5]", False),
    ],
)
def test_rounded_multipliers(given, rounded):
    assert_matches(solved(f"{ON_A_LINE}given: {{{given}}}").result, {"optimal": False, "rounded_optimum": rounded})


def test_any_of_many_optima_may_have_been_rounded():
    # The two copies of 1 can share 2/9 in any way.
    result = solved("positive: 1, 1\nnegative: -2\ngiven: {alpha: [0.056, 0.167, 0.222]}").result
    assert result["rounded_optimum"] is True


def test_b_is_the_mean_where_support_vectors_disagree():
    # w = 0.66, so the two give 1 − 0.66 and −1 + 1.32.
    assert_matches(solved(ON_A_LINE + "given: {alpha: [0.22, 0, 0.22]}").result, {"b": "33/100"})


def test_with_every_alpha_at_a_bound_b_is_a_midpoint_unless_a_slack_fixes_it():
    # w = (1/4, 1/4), and the points allow −3/4 ≤ b ≤ −1/2.
    text = POINTS + "C: 1/8\ngiven: {alpha: [1/8, 0, 1/8]%s}"
    assert_matches(solved(text % "").result, {"b": "-5/8", "optimal": True})
    assert_matches(solved(text % ", slack: [0, 0, 1]").result, {"b": "-1/2", "optimal": True})
    assert_matches(solved(text % ", b: 0").result, {"optimal": False})
    assert solved(text % ", b: -1/2, slack: [0, 0, 2]").result["violations"] == [{"condition": "slack", "points": [3]}]


def test_multipliers_with_their_signs_get_a_hint():
    solution = solved(POINTS + "given: {alpha: [1/4, 0, -1/4]}")
    assert {"condition": "bounds", "points": [3]} in solution.result["violations"]
    assert "may be the products" in page(solution)


def test_a_kernel_matrix_is_enough():
    text = "gram: [[1, 1, 1], [1, 9, 1], [1, 1, 9]]\nlabels: 1, -1, -1\ngiven: {alpha: [1/2, 1/4, 1/4]}\n"
    result = solved(text + "classify: (1, 4, 0)").result
    assert_matches(result, {"w": None, "b": "1", "optimal": True, "predictions": [{"value": "1/2"}]})


def test_kkt_proves_nothing_for_a_matrix_that_is_not_positive_semidefinite():
    # W = (α₁² + 2α₂²)/2 + 3α₁α₂ − α₁ − α₂ has local minima −1/2 at (1, 0) and −1/4 at (0, 1/2).
    text = "gram: [[1, -3], [-3, 2]]\nlabels: 1, -1\nbias: false\nC: 5\ngiven: {alpha: %s}"
    assert_matches(solved(text % "[0, 1/2]").result, {"optimal": False, "violations": []})
    assert solved(text % "[1, 0]").result["optimal"] is True


@pytest.mark.parametrize("seed", range(40))
def test_the_solver_s_alpha_passes_and_a_multiple_fails(seed):
    points, labels, keys = small_problem(seed)
    direct = solution_of(points, labels, keys).result
    alpha = direct.get("alpha", ["1"] * len(points))
    halved = solution_of(points, labels, keys, given={"alpha": [f"({a})/2" for a in alpha]})
    assert halved.result["optimal"] is False
    assert assert_equalities_hold(halved)
    if "alpha" in direct:
        result = solution_of(points, labels, keys, given={"alpha": alpha}).result
        assert_matches(result, {key: direct[key] for key in ("w", "b", "slack", "margin")} | {"optimal": True})


def test_places_from_alpha_and_slack():
    expected = {
        "C": "2",
        "positions": ["on_or_outside", "on", "inside", "misclassified", "boundary", "on", "on"],
        "support_vectors": [2, 3, 4, 5, 6, 7],
        "misclassified": [4],
        "optimal": None,
    }
    assert_matches(svmexam.solve(ROOT / "problems" / "alpha_and_slack.yaml").result, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("given: {alpha: [1/4, 0, 1/4]}", {"positions": ["on", "on_or_outside", "on"], "margin": "sqrt(2)"}),
        ("C: 1\ngiven: {alpha: [1, 1/2]}", {"positions": ["on_or_inside", "on"], "slack": None, "margin": None}),
        ("given: {slack: [0, 2]}", {"positions": ["on_or_outside", "misclassified"], "support_vectors": [2]}),
        ("C: 2\ngiven: {alpha: [1, 3], slack: [1, 0]}", {"violations": [{"points": [2]}, {"points": [1]}]}),
        ("labels: 1, -1\ngiven: {alpha: [1, 2]}", {"optimal": False, "violations": [{"condition": "equality"}]}),
        ("given: {alpha: [1, 1], slack: [2, 3]}", {"optimal": False, "violations": [{"condition": "norm"}]}),
    ],
)
def test_without_coordinates(text, expected):
    solution = solved(text)
    assert_matches(solution.result, expected)
    assert "Where each point lies" in page(solution, detail="full")


@pytest.mark.parametrize("seed", range(25))
def test_the_margin_without_coordinates_is_the_true_one(seed):
    points, labels, keys = small_problem(seed)
    direct = solution_of(points, labels, keys | {"C": 1}).result
    result = solved(f"C: 1\ngiven: {{alpha: {direct['alpha']}, slack: {direct['slack']}}}").result
    assert_matches(result, {"margin": direct["margin"], "violations": []})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (POINTS + "given: {alpha: [1, 1]}", "needs 3 values"),
        (POINTS + "given: {alpha: [1, 0, 1], w: [1, 1]}", "not both"),
        (POINTS + "given: {slack: [0, 0, 0]}", "Add “alpha”"),
        (POINTS + "given: {alpha: [1, 0, 1], slack: [1, 0, 0]}", "Add “C”"),
        ("given: {alpha: [1, 1], slack: [0, -1]}", "never negative"),
        ("given: {alpha: [1, 1]}\nclassify: (0, 0)", "training points are needed"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(svmexam.InputError, match=cause):
        solved(text)
