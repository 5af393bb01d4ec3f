"""Polynomials in named variables with `Number` coefficients: enough to expand and collect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from svmexam import limits
from svmexam.maths.numbers import ONE, ZERO, MathError, Number, Scalar, number

# The variables of a term with repeats, in order: x1²·x2 is ("x1", "x1", "x2").
Monomial = tuple[str, ...]


def _variable_order(name: str) -> tuple[str, int]:
    letters = name.rstrip("0123456789")
    return letters, int(name[len(letters) :] or 0)


def _book_order(monomial: Monomial) -> tuple[int, int, list[tuple[str, int]]]:
    """Highest degree first, and squares before cross terms."""
    return -len(monomial), len(set(monomial)), [_variable_order(name) for name in monomial]


class Polynomial:
    __slots__ = ("terms",)

    def __init__(self, terms: Mapping[Monomial, Number]) -> None:
        self.terms = {monomial: c for monomial, c in terms.items() if c}

    @staticmethod
    def variable(name: str) -> Polynomial:
        return Polynomial({(name,): ONE})

    @staticmethod
    def of(value: Polynomial | Scalar) -> Polynomial:
        return value if isinstance(value, Polynomial) else Polynomial({(): number(value)})

    def __repr__(self) -> str:
        return f"Polynomial({self.terms})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and not (self - other).terms

    def __bool__(self) -> bool:
        return bool(self.terms)

    @property
    def degree(self) -> int:
        return max(map(len, self.terms), default=0)

    @property
    def variables(self) -> list[str]:
        return sorted({name for monomial in self.terms for name in monomial}, key=_variable_order)

    def coefficient(self, *names: str) -> Number:
        return self.terms.get(tuple(sorted(names, key=_variable_order)), ZERO)

    def ordered(self) -> list[tuple[Counter[str], Number]]:
        """The terms in the book's order, each as ({variable: exponent}, coefficient)."""
        return [(Counter(monomial), self.terms[monomial]) for monomial in sorted(self.terms, key=_book_order)]

    def __neg__(self) -> Polynomial:
        return Polynomial({monomial: -c for monomial, c in self.terms.items()})

    def __add__(self, other: Polynomial | Scalar) -> Polynomial:
        terms = dict(self.terms)
        for monomial, c in Polynomial.of(other).terms.items():
            terms[monomial] = terms[monomial] + c if monomial in terms else c
        return Polynomial(terms)

    def __radd__(self, other: Scalar) -> Polynomial:
        return self + other

    def __sub__(self, other: Polynomial | Scalar) -> Polynomial:
        return self + -other

    def __rsub__(self, other: Scalar) -> Polynomial:
        return -self + other

    def __mul__(self, other: Polynomial | Scalar) -> Polynomial:
        if not isinstance(other, Polynomial):
            return Polynomial({monomial: c * other for monomial, c in self.terms.items()})
        if len(self.terms) * len(other.terms) > 10 * limits.POLYNOMIAL_TERMS:
            raise MathError("too_large")
        terms: dict[Monomial, Number] = {}
        for left, c in self.terms.items():
            for right, d in other.terms.items():
                monomial = tuple(sorted(left + right, key=_variable_order)) if left and right else left + right
                terms[monomial] = terms[monomial] + c * d if monomial in terms else c * d
        if len(terms) > limits.POLYNOMIAL_TERMS:
            raise MathError("too_large")
        return Polynomial(terms)

    def __rmul__(self, other: Scalar) -> Polynomial:
        return self * other

    def __pow__(self, exponent: int) -> Polynomial:
        if exponent * max(self.degree, 1) > 4 * limits.DEGREE:
            raise MathError("too_large")
        result = Polynomial.of(1)
        for _ in range(exponent):
            result = result * self
        return result

    def derivative(self, name: str) -> Polynomial:
        terms = {}
        for monomial, c in self.terms.items():
            if name in monomial:
                at = monomial.index(name)
                terms[monomial[:at] + monomial[at + 1 :]] = c * monomial.count(name)
        return Polynomial(terms)

    def substitute(self, values: Mapping[str, Polynomial | Scalar]) -> Polynomial:
        result = Polynomial({})
        for monomial, c in self.terms.items():
            product = Polynomial({tuple(name for name in monomial if name not in values): c})
            for name in monomial:
                if name in values:
                    product = product * values[name]
            result = result + product
        return result

    def at(self, values: Mapping[str, Scalar]) -> Number:
        result = ZERO
        for monomial, c in self.terms.items():
            for name in monomial:
                c = c * values[name]
            result = result + c
        return result
