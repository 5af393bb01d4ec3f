"""From a polynomial kernel to φ, and from φ back to the kernel's shortest form.

A polynomial kernel is m(x)ᵀA m(z) for the vector m of monomials. These are linearly independent, so it is valid just
when A is positive semidefinite, and completing the squares of A gives a φ of the least dimension.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, factorial

from svmexam.maths import build
from svmexam.maths.evaluate import expand
from svmexam.maths.expr import Expr, Group
from svmexam.maths.numbers import ONE, ZERO, MathError, Number, is_exact, sqrt
from svmexam.maths.polynomial import Monomial, Polynomial
from svmexam.svm.decision import simplest
from svmexam.svm.kernel import INNER, LINEAR, Kernel
from svmexam.svm.mercer.coordinates import in_coordinates, mirrored

# A longer φ is not written out.
MOST_FEATURES = 35


@dataclass(frozen=True)
class Square:
    """The term weight·p(x)·p(z), which gives φ the component √weight·p(x)."""

    weight: Number
    p: Polynomial

    @property
    def feature(self) -> Expr:
        root = sqrt(self.weight)
        shown = build.num(root) if is_exact(root) else build.call("sqrt", self.weight)
        return build.times(shown, *self._factors)

    @property
    def term(self) -> Expr:
        return build.times(self.weight, *self._factors, *map(mirrored, self._factors))

    @property
    def _factors(self) -> list[Expr]:
        (exponents, _), *more = self.p.ordered()
        return [build.polynomial(self.p)] if more else build.monomial(exponents)


def _rising(monomial: Monomial) -> tuple[int, list[tuple[str, int]]]:
    """The book's order for φ: 1, x1, x2, x1², x1·x2, x2²."""
    return len(monomial), [(name[0], int(name[1:])) for name in monomial]


def written(p: Polynomial) -> Expr:
    """With its terms in the order of φ."""
    return build.add(*(build.polynomial(Polynomial({m: p.terms[m]})) for m in sorted(p.terms, key=_rising)))


def inner_coefficients(kernel: Kernel) -> Sequence[Number] | None:
    """Of 1, x·z, (x·z)², …, if the kernel is a polynomial in x·z."""
    return kernel.profile.coefficients if kernel.profile and not kernel.profile.radial else None


def monomial_counts(coefficients: Sequence[Number], dimension: int) -> dict[int, int]:
    """For each power of x·z that occurs, how many monomials it multiplies out to."""
    return {k: comb(dimension + k - 1, k) for k, c in enumerate(coefficients) if c}


def multiplied_out(kernel: Kernel, dimension: int) -> Polynomial | None:
    """None if the kernel is no polynomial, or too long a one."""
    coefficients = inner_coefficients(kernel)
    if coefficients and sum(monomial_counts(coefficients, dimension).values()) > MOST_FEATURES:
        return None
    try:
        return expand(in_coordinates(kernel, dimension))
    except MathError:
        return None


def squares(kernel: Polynomial) -> list[Square] | None:
    """The kernel as a sum of squares with positive weights, or None if it is no such sum."""
    rows: dict[Monomial, dict[Monomial, Number]] = defaultdict(dict)
    for monomial, c in kernel.terms.items():
        left, right = (tuple("x" + name[1:] for name in monomial if name[0] == vector) for vector in "xz")
        rows[left][right] = c
    if any(rows.get(right, {}).get(left) != c for left, row in rows.items() for right, c in row.items()):
        return None
    found = []
    for pivot in sorted(rows, key=_rising):
        row = Polynomial(rows[pivot])
        diagonal = row.terms.get(pivot, ZERO)
        if diagonal <= 0:
            if row:
                return None
            continue
        for left, c in row.terms.items():
            for right, d in row.terms.items():
                rows[left][right] = rows[left].get(right, ZERO) - c * d / diagonal
        p = simplest(row)
        found.append(Square(diagonal / p.terms[pivot] ** 2, p))
    return found


def exponential_coefficients(rate: Number, degree: int) -> list[Number]:
    """Those of exp(rate·x·z), as far as this degree."""
    return [rate**k / factorial(k) for k in range(degree + 1)]


def expanded_series(coefficients: Sequence[Number], dimension: int) -> Polynomial:
    """Σ cₖ(x·z)ᵏ multiplied out."""
    inner = expand(in_coordinates(LINEAR, dimension))
    return sum((inner**k * c for k, c in enumerate(coefficients) if c), Polynomial({}))


def in_inner_products(kernel: Polynomial, dimension: int) -> list[Expr]:
    """The kernel as a sum of powers of x·z and then, if it is one, as a power of a bracket. Else nothing."""
    degree = kernel.degree // 2
    coefficients = [kernel.coefficient(*["x1", "z1"] * k) for k in range(degree + 1)]
    if not degree or sum(monomial_counts(coefficients, dimension).values()) != len(kernel.terms):
        return []
    if expanded_series(coefficients, dimension) != kernel:
        return []
    return [power_series(coefficients), *_as_power(coefficients)]


def power_series(coefficients: Sequence[Number]) -> Expr:
    """Σ cₖ(x·z)ᵏ."""
    powers = [None, INNER, *(build.power(Group(INNER), k) for k in range(2, len(coefficients)))]
    return build.combination(zip(coefficients, powers, strict=False))


def _as_power(coefficients: Sequence[Number]) -> list[Expr]:
    """lead·(shift + x·z)ⁿ, as one side, or as none."""
    n, lead = len(coefficients) - 1, coefficients[-1]
    shift = coefficients[-2] / (n * lead)
    if n < 2 or not shift or any(c != lead * comb(n, k) * shift ** (n - k) for k, c in enumerate(coefficients)):
        return []
    if coefficients[0] == 1:
        return [build.power(power_series([ONE, 1 / shift]), n)]
    return [build.times(lead, build.power(power_series([shift, ONE]), n))]
