"""The independent check refuses wrong answers, and one that fails it is never printed."""

from fractions import Fraction

import pytest

import svmexam
from svmexam.svm import machine, proof
from tests.support import fractions, run


def training(name):
    return svmexam.load(name)._data.training


@pytest.mark.parametrize(
    ("name", "alpha", "b", "objective"),
    [
        ("lihang_example_7_2", "3/2 -1 1/2", "-4", "-1/2"),  # the infeasible stationary point
        ("lihang_example_7_2", "0 2/13 2/13", "-23/13", "-2/13"),  # the worse boundary
        ("lihang_example_7_2", "1/4 0 1/4", "-1", "-1/4"),
        ("lihang_example_7_2", "1/4 0 1/4", "-2", "-1/3"),
        ("lihang_example_7_2", "1/4 0 1/2", "-2", "-1/4"),
        ("2026_q5", "1/4 0 0 1/4 0 0", "0", "-1/4"),  # C ignored
    ],
)
def test_a_wrong_optimum_is_refused(name, alpha, b, objective):
    with pytest.raises(svmexam.ProofError):
        proof.check_optimum(training(name), fractions(alpha.split()), Fraction(b), Fraction(objective))


def test_a_witness_must_be_one():
    proof.check_witness(training("not_separable"), fractions(["1/2", "1/2", "0", "0", "0", "1"]))
    with pytest.raises(svmexam.ProofError):
        proof.check_witness(training("not_separable"), fractions(["1", "0", "0", "0", "0", "1"]))


def test_a_faulty_solver_prints_nothing_and_exits_with_3(monkeypatch):
    monkeypatch.setattr(machine, "minimise", lambda *_: tuple(fractions(["1", "1/2", "1/2"])))
    result = run("solve", "2021_q3")
    assert (result.exit_code, result.stdout) == (3, "")
    assert "fault in svmexam" in result.stderr and "Traceback" not in result.stderr
