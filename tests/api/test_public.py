"""The Python interface, which later releases must keep."""

import pytest

import svmexam


def test_the_public_names():
    assert set(svmexam.__all__) == {
        "InputError",
        "Problem",
        "ProofError",
        "Report",
        "Solution",
        "check",
        "load",
        "loads",
        "solve",
    }
    assert all(getattr(svmexam, name) for name in svmexam.__all__)


def test_load_solve_render():
    problem = svmexam.load("2021_q3")
    assert (problem.kind, problem.title, problem.lang) == ("svm", "2021 final, question 3", None)
    solution = svmexam.solve(problem, method="kkt")
    assert solution.problem is problem and solution.result["method"] == "kkt"
    assert solution.result["alpha"] == ["1/2", "1/4", "1/4"]
    assert "ctex" in solution.render("latex", lang="zh", detail="full")
    assert "<math" in solution._repr_html_() and "<html" not in solution._repr_html_()


def test_errors_say_where_and_what():
    with pytest.raises(svmexam.InputError, match="<text>:3:4: C must be greater than 0"):
        svmexam.loads("positive: 1\nnegative: 2\nC: -1")
    with pytest.raises(ValueError, match="method must be one of"):
        svmexam.solve("2021_q3", method="guess")
