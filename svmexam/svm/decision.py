"""The decision function g(x) as a formula in the coordinates x1, x2, …"""

from collections.abc import Callable
from fractions import Fraction
from math import comb, gcd, lcm

from svmexam.maths import build
from svmexam.maths.expr import Expr
from svmexam.maths.numbers import ONE, MathError, Number, Vector
from svmexam.maths.polynomial import Polynomial
from svmexam.svm.training import Training

_MOST_TERMS = 70


def linear_function(w: Vector, b: Number) -> Polynomial:
    return Polynomial({(): b} | {(f"x{k}",): c for k, c in enumerate(w, 1)})


def expanded(training: Training, alpha: Vector, b: Number) -> Polynomial | None:
    """g(x) multiplied out, if it is a polynomial short enough to write."""
    kernel = training.kernel
    if kernel is None:
        return None
    if kernel.family == "linear":
        return linear_function(training.weights(alpha) or (), b)
    if kernel.profile and kernel.profile.coefficients:
        degree = (len(kernel.profile.coefficients) - 1) * (2 if kernel.profile.radial else 1)
        if comb(len(training.points[0]) + degree, degree) > _MOST_TERMS:
            return None
    g = Polynomial.of(b)
    try:
        for point, c in zip(training.points, training.signed(alpha), strict=True):
            if c:
                g += kernel.expanded(point) * c
            if len(g.terms) > _MOST_TERMS:
                return None
    except MathError:
        return None
    return g


def kernel_sum(training: Training, alpha: Vector, b: Number, show: Callable[[Number], Expr] = build.num) -> Expr | None:
    """Σ αᵢyᵢK(xᵢ, x) + b with the support vectors put in."""
    kernel = training.kernel
    if kernel is None:
        return None
    terms = [
        build.times(show(a) if y > 0 else build.neg(show(a)), kernel.with_point(point, training.show))
        for a, y, point in zip(alpha, training.y, training.points, strict=True)
        if a
    ]
    return build.add(*terms, *([show(b)] if b else []))


def monic(g: Polynomial) -> Polynomial:
    """With a first coefficient of exactly 1, also in numerical work."""
    first = g.ordered()[0][1]
    return Polynomial({monomial: ONE if c == first else c / first for monomial, c in g.terms.items()})


def simplest(g: Polynomial) -> Polynomial:
    """The same boundary g = 0 with coprime whole coefficients, the first of them positive."""
    scaled = monic(g)
    rational = [c for c in scaled.terms.values() if isinstance(c, Fraction)]
    if len(rational) < len(scaled.terms):
        return scaled
    return scaled * Fraction(lcm(*(c.denominator for c in rational)), gcd(*(c.numerator for c in rational)))
