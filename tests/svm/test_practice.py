"""Generated SVMs, judged by their JSON results and by numpy."""

from fractions import Fraction
from itertools import combinations, islice

import numpy as np
import pytest

import svmexam
from svmexam.api.practice import Order, problem_files
from svmexam.svm.practice import FEATURES, conflict
from tests.support import assert_equalities_hold, fractions

LARGEST = {"easy": 10, "exam": 20, "hard": 50}


def generated(features, count, level="exam", seed=1):
    texts = islice(problem_files(Order("svm", seed, level, frozenset(features), "en")), count)
    return [svmexam.solve(svmexam.loads(text)) for text in texts]


def data(solution):
    return solution.problem._data


def stationary_point(problem):
    """Of the dual under Σαy = 0 alone, by least squares; None if there is none."""
    y = np.array(problem.y, dtype=float)
    q = np.array(problem.training.gram, dtype=float) * np.outer(y, y)
    system, right = np.block([[q, y[:, None]], [y, 0]]), np.append(np.ones(len(y)), 0)
    found = np.linalg.lstsq(system, right, rcond=None)[0]
    return found[:-1] if np.allclose(system @ found, right) else None


def features_of(solution):
    problem, result = data(solution), solution.result
    machine = result.get("machines", [result])[0]
    if machine.get("separable") is False:
        return {"not_separable"} | ({"kernel"} if problem.kernel.family == "polynomial" else set())
    alpha = fractions(machine["alpha"])
    has = {
        "interior": all(0 < a < (problem.C or np.inf) for a in alpha),
        "boundary": 0 in alpha,
        "kernel": machine["w"] is None and problem.kernel.family == "polynomial",
        "soft": problem.C is not None,
        "non_unique": not machine["alpha_unique"],
        "b_interval": machine["b_interval"] is not None,
        "smo": bool(machine.get("smo_steps")),
        "multiclass": "machines" in result,
    }
    return {name for name, found in has.items() if found}


def assert_friendly(solution, features, level):
    problem, result = data(solution), solution.result
    assert features_of(solution) >= set(features)
    assert len(set(problem.points)) == len(problem.points) <= 9
    assert all(c.denominator == 1 and abs(c) <= 5 for point in problem.points for c in point)
    if "not_separable" in features:
        return
    assert result["predictions"][0]["label"] is not None and problem.queries[0] not in problem.points
    for machine in result.get("machines", [result]):
        assert machine["proof"] == "exact"
        assert all(x.denominator <= LARGEST[level] for x in fractions([*machine["alpha"], machine["b"]]))
        assert machine["alpha_unique"] or "non_unique" in features
        assert machine["b_interval"] is None or "b_interval" in features
        assert Fraction(machine["predictions"][0]["value"]) != 0
    assert "search" not in solution.render() or "smo" in features


@pytest.mark.parametrize("level", LARGEST)
@pytest.mark.parametrize("feature", FEATURES)
def test_each_feature_at_each_level(feature, level):
    for solution in generated([feature], 8, level):
        assert_friendly(solution, [feature], level)


@pytest.mark.parametrize(
    "pair", [p for p in combinations(FEATURES, 2) if not conflict(frozenset(p), "exam")], ids="+".join
)
def test_features_combine(pair):
    for solution in generated(pair, 2):
        assert_friendly(solution, pair, "exam")
        assert assert_equalities_hold(solution)


def test_the_stationary_point_is_feasible_just_for_interior():
    assert all(min(stationary_point(data(solution))) > 0 for solution in generated(["interior"], 15))
    for solution in generated(["boundary"], 15):
        point = stationary_point(data(solution))
        assert point is None or min(point) < -1e-9


def test_c_matters_in_a_soft_margin():
    for solution in generated(["soft"], 15):
        assert data(solution).C in fractions(solution.result["alpha"]) and any(fractions(solution.result["slack"]))


def test_a_plain_set_is_mixed_and_no_shape_comes_twice():
    solutions = generated([], 100)
    for start in (0, 48):
        assert set().union(*map(features_of, solutions[start : start + 4])) == {
            "interior",
            "boundary",
            "kernel",
            "soft",
        }

    def shape(problem):
        k, y = np.array(problem.training.gram, dtype=float), np.array(problem.y)
        squared = np.add.outer(np.diag(k), np.diag(k)) - 2 * k
        return problem.C, tuple(sorted((squared * np.outer(y, y)).flat))

    assert len({shape(data(solution)) for solution in solutions}) == 100
    for solution in solutions:
        assert_friendly(solution, [], "exam")
