import random
from fractions import Fraction

import pytest

import svmexam
from svmexam import limits
from svmexam.svm.tasks.leave_one_out import estimates
from tests.support import ROOT, assert_equalities_hold, assert_matches, solved, value
from tests.svm.tasks.small_problems import page, small_problem, solution_of


def by_definition(points, labels, keys):
    """The errors, with every machine trained from scratch."""
    errors = []
    for i, (x, y) in enumerate(zip(points, labels, strict=True)):
        others = labels[:i] + labels[i + 1 :]
        if y in others:
            result = solution_of(points[:i] + points[i + 1 :], others, keys, classify=[x]).result
        if y not in others or y * value(result["predictions"][0]["value"]) <= 0:
            errors.append(i + 1)
    return errors


def clouds(count, places):
    rng = random.Random(count)
    labels = [1, -1] * (count // 2)
    return [[round(rng.gauss(0.7 * y, 1), places), round(rng.gauss(0, 1), places)] for y in labels], labels


def test_five_points_on_a_line():
    solution = svmexam.solve(ROOT / "problems" / "leave_one_out.yaml")
    expected = {"leave_one_out_error": "2/5", "leave_one_out_bound": "2/5", "leave_one_out_misclassified": [3, 4]}
    assert_matches(solution.result, expected)
    assert "Without x₃" in page(solution) and "Without x₁" not in page(solution)


def test_a_tie_is_an_error_and_an_emptied_class_too():
    # Without 2 the boundary lies midway between 0 and 4.
    assert solved("negative: 0\npositive: 2, 4\nask: loo").result["leave_one_out_misclassified"] == [1, 2]


def test_no_bound_is_claimed_where_it_fails():
    # w = 0 and α = (1, 0, 1). Without x₂, b falls from 1 to the middle of [−1, 1].
    solution = solved("positive: 0, 5\nnegative: 0\nC: 1\nask: leave_one_out")
    expected = {"support_vectors": [1, 3], "leave_one_out_error": "1", "leave_one_out_bound": None}
    assert_matches(solution.result, expected)
    assert "That argument fails here" in page(solution)


def test_inseparable_data_have_no_error():
    assert solved("positive: 0, 2\nnegative: 1\nask: leave_one_out").result["leave_one_out_error"] is None


@pytest.mark.parametrize("seed", range(50))
def test_shortcuts_agree_with_the_definition(seed):
    points, labels, keys = small_problem(seed)
    keys = keys if solution_of(points, labels, keys).result.get("separable") else {"C": "1/2"} | keys
    solution = solution_of(points, labels, keys, ask="leave_one_out")
    result, errors = solution.result, by_definition(points, labels, keys)
    assert result["leave_one_out_misclassified"] == errors
    assert Fraction(result["leave_one_out_error"]) == Fraction(len(errors), len(points))
    assert (result["leave_one_out_bound"] is not None) is (set(errors) <= set(result["support_vectors"]))
    assert assert_equalities_hold(solution)


def test_an_invalid_kernel_gets_no_shortcut():
    points, labels = [[0], [1], [2], [3]], [1, 1, -1, -1]
    keys = {"C": 1, "kernel": "tanh(x^T z + 1)"}
    result = solution_of(points, labels, keys, ask="leave_one_out").result
    assert (result["proof"], result["leave_one_out_bound"]) == ("enumerated", None)
    assert result["leave_one_out_misclassified"] == by_definition(points, labels, keys)


@pytest.mark.parametrize(("places", "keys"), [(0, {"C": "1/50"}), (1, {"C": "1/20", "bias": False})])
def test_floats_agree_with_the_exact_solver(places, keys, monkeypatch):
    points, labels = clouds(70, places)
    quick = solution_of(points, labels, keys, ask="leave_one_out")
    assert "solved numerically" in page(quick)
    monkeypatch.setattr(estimates, "clear_margins", lambda machine, points: {})
    assert quick.result == solution_of(points, labels, keys, ask="leave_one_out").result


def test_a_large_problem_agrees_with_scikit_learn():
    svm = pytest.importorskip("sklearn.svm")
    points, labels = clouds(120, 2)
    result = solution_of(points, labels, {"C": 2, "kernel": {"type": "rbf", "gamma": 0.5}}, ask="leave_one_out").result
    machine = svm.SVC(C=2, gamma=0.5, tol=1e-8)
    errors = [
        i + 1
        for i, (x, y) in enumerate(zip(points, labels, strict=True))
        if machine.fit(points[:i] + points[i + 1 :], labels[:i] + labels[i + 1 :]).predict([x])[0] != y
    ]
    assert result["leave_one_out_misclassified"] == errors


def test_too_much_exact_work_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "LEAVE_ONE_OUT_WORK", 100)
    with pytest.raises(svmexam.InputError, match="past the limit"):
        solution_of(*clouds(20, 1), {"C": "1/100"}, ask="leave_one_out")
