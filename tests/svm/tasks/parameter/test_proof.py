"""The exact order of roots, and that the proof refuses what is not optimal."""

from fractions import Fraction

import pytest

from svmexam.maths.numbers import sqrt
from svmexam.svm.tasks.parameter import cases
from svmexam.svm.tasks.parameter.functions import PARAMETER, Function
from svmexam.svm.tasks.parameter.roots import compare, roots
from svmexam.svm.tasks.parameter.spans import Span, positive_around
from tests.support import solved


def root_of(*coefficients):
    ((root, _),) = roots(Function.of(*coefficients).top)
    return root


def test_roots_are_ordered_exactly_however_close():
    cube_root, above = root_of(-2, 0, 0, 1), root_of(-2 - Fraction(1, 10**90), 0, 0, 1)
    assert (compare(cube_root, above), compare(above, cube_root)) == (-1, 1)
    assert compare(cube_root, root_of(-4, 0, 0, 2)) == 0
    assert compare(sqrt(Fraction(158, 100)), cube_root) == -1 == compare(cube_root, sqrt(Fraction(159, 100)))


def test_a_span_passes_a_double_root_but_not_a_pole():
    t = PARAMETER
    span = positive_around((t - 1) * (t - 1) * (t + 2) / ((t - 3) * (t - 3)), Fraction(0), Span(None, None))
    assert (span.low, span.includes_low, span.high, span.includes_high) == (-2, True, 3, False)


@pytest.fixture(scope="module")
def model():
    """Its optimum is α = 2/h² at both points."""
    return solved("positive: (h)\nnegative: (0)\nparameter: h")._solved[0].solution.found["parameter"].model


def test_multipliers_right_only_at_the_sample_are_refused(model):
    right, two = Function.of(2) / (PARAMETER * PARAMETER), Function.of(2)
    assert cases.optimum(model, (right, right), Fraction(1)).span.low == 0
    assert cases.optimum(model, (two, two), Fraction(1)) is None
    assert cases.optimum(model, (right, two), Fraction(1)) is None


def test_a_witness_right_only_at_the_sample_is_refused(model):
    assert cases.overlap(model, (Function.of(1), Function.of(1)), Fraction(0)) is None
