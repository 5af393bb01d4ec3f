"""Expressions written as a person would write them: no `+ -3`, no `1·α₁`."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import cast

from svmexam.maths.expr import (
    Add,
    Apply,
    Call,
    Closed,
    Div,
    Expr,
    Function,
    Matrix,
    Mul,
    Neg,
    Notation,
    Num,
    Pow,
    Rel,
    Relation,
    Rounded,
    Seq,
    Var,
    Vec,
    rewrite,
    walk,
)
from svmexam.maths.numbers import Scalar, Surd, decimal_places, number, size
from svmexam.maths.polynomial import Polynomial

# A str is our own notation (see `notation`), never users' text: wrap that in `Words`.
Term = Expr | Scalar | str

# An exact form with more digits than this helps no reader, and is shown rounded.
LONGEST_SHOWN = 26


def expr(x: Term) -> Expr:
    if isinstance(x, Expr):
        return x
    return Notation(x) if isinstance(x, str) else num(x)


def _all(terms: Iterable[Term]) -> tuple[Expr, ...]:
    return tuple(map(expr, terms))


def num(x: Scalar, longest: int = LONGEST_SHOWN) -> Expr:
    """x in its exact form if it has a readable one, else rounded."""
    if isinstance(x, Closed):
        return x.form
    if isinstance(x, int | Fraction) and size(x) <= longest:
        x = Fraction(x) if isinstance(x, int) else x
        return Neg(Num(-x)) if x.numerator < 0 else Num(x)
    if isinstance(x, Surd) and size(x) <= longest:
        return _surd(x)
    return rounded(x)


def _surd(x: Surd) -> Expr:
    if all(c < 0 for c in x.terms.values()) and len(x.terms) == 1:
        return Neg(_surd(Surd({r: -c for r, c in x.terms.items()})))
    bottom = lcm(*(c.denominator for c in x.terms.values()))
    ordered = sorted(x.terms.items(), key=lambda item: (item[1] < 0, item[0]))
    top = add(*(times(c * bottom, call("sqrt", r)) if r > 1 else c * bottom for r, c in ordered))
    return top if bottom == 1 else Div(top, num(bottom))


def rounded(x: Scalar, places: int = 4) -> Expr:
    """x as a decimal; exact, and so joined by `=`, if it ends within `places`."""
    needed = decimal_places(x)
    if needed is not None and needed <= places and size(x) <= LONGEST_SHOWN:
        return decimal(x)
    return Neg(Rounded(number(-x), places)) if x < 0 else Rounded(number(x), places)


def decimal(x: Scalar) -> Expr:
    """x as a decimal if that ends, as for data typed in decimals; else as `num` gives it."""
    places = decimal_places(x)
    if not places or not isinstance(x, Fraction) or size(x) > LONGEST_SHOWN:
        return num(x)
    return Neg(Num(-x, places)) if x < 0 else Num(x, places)


def with_decimal(x: Scalar, places: int = 4) -> list[Expr]:
    """The last sides of a chain: x, and its decimal too unless x is plain enough by itself."""
    if isinstance(x, int | Fraction) and (x.denominator <= 20 and (x.denominator == 1 or abs(x.numerator) < 100)):
        return [num(x)]
    exact = num(x, LONGEST_SHOWN // 2 if isinstance(x, Surd) else LONGEST_SHOWN)
    return [rounded(x, places)] if is_rounded(exact) else [exact, rounded(x, places)]


def is_rounded(x: Expr) -> bool:
    return not isinstance(x, Num | Notation) and any(isinstance(node, Rounded) for node in walk(x))


def neg(x: Term) -> Expr:
    """−x, cancelling a sign that x has."""
    x = expr(x)
    return x.operand if isinstance(x, Neg) else x if x == _ZERO else Neg(x)


def add(*terms: Term) -> Expr:
    """The sum of all the terms, zeros included. A term that is a sum loses its brackets unless it is a `Group`."""
    flat = tuple(part for term in _all(terms) for part in (term.terms if isinstance(term, Add) else (term,)))
    return Add(flat) if len(flat) > 1 else flat[0] if flat else _ZERO


def sub(left: Term, right: Term) -> Expr:
    """left − right with the numbers as they are put in: 1 − (−2)."""
    return add(left, Neg(expr(right)))


def mul(*factors: Term) -> Expr:
    """Factors side by side."""
    return Mul(_all(factors)) if len(factors) > 1 else expr(factors[0])


def dotted(*factors: Term) -> Expr:
    """Factors with dots between them, as numbers are put in: 1/2·(−1)·9. Also the inner product."""
    return Mul(_all(factors), dotted=True) if len(factors) > 1 else expr(factors[0])


def times(coefficient: Expr | Scalar, *factors: Term, dot: bool = False) -> Expr:
    """A term of a sum: the sign stands in front and, without `dot`, a coefficient of 1 is left out."""
    shown = expr(coefficient)
    if isinstance(shown, Neg):
        return Neg(times(shown.operand, *factors, dot=dot))
    if dot:
        return dotted(shown, *factors)
    return mul(*factors) if factors and shown == _ONE else mul(shown, *factors)


def combination(terms: Iterable[tuple[Scalar, Term | None]]) -> Expr:
    """Σ coefficient·factor without its zero terms; a factor of None marks the constant."""
    return add(*(num(c) if factor is None else times(c, factor) for c, factor in terms if c))


def div(top: Term, bottom: Term) -> Expr:
    """A fraction as it stands, unreduced: div(6, 14) shows 6/14."""
    return Div(expr(top), expr(bottom))


def power(base: Term, exponent: Term) -> Expr:
    return expr(base) if exponent == 1 else Pow(expr(base), expr(exponent))


def call(function: Function, *arguments: Term) -> Expr:
    return Call(function, _all(arguments))


def apply(name: Term, *arguments: Term, given: Sequence[Term] = ()) -> Expr:
    return Apply(expr(name), _all(arguments), _all(given))


def vec(items: Iterable[Term]) -> Vec:
    return Vec(_all(items))


def matrix(rows: Iterable[Iterable[Term]]) -> Expr:
    return Matrix(tuple(map(vec, rows)))


def monomial(exponents: Mapping[str, int]) -> list[Expr]:
    return [power(Var(name), exponent) for name, exponent in exponents.items()]


def polynomial(p: Polynomial, longest: int = LONGEST_SHOWN, *, decimals: bool = False) -> Expr:
    shown = [(decimal(c) if decimals else num(c, longest), exponents) for exponents, c in p.ordered()]
    return add(*(times(c, *monomial(exponents)) for c, exponents in shown))


def substitute(formula: Expr, values: Mapping[str, Term]) -> Expr:
    """The formula with the values put in, and nothing worked out."""
    return rewrite(formula, lambda e: expr(values[e.name]) if isinstance(e, Var) and e.name in values else None)


def chain(*sides: Term) -> Rel:
    """The claim that all sides are equal. A repeated side is dropped, and a rounded one is joined by ≈."""
    shown = _all(sides)
    kept = shown[:1] + tuple(side for before, side in pairwise(shown) if side != before)
    loose = [is_rounded(side) for side in kept]
    if loose[-3:] == [True, False, True] and _is_long_fraction(kept[-2]):  # rounded arithmetic can't lead to that
        kept, loose = (*kept[:-2], kept[-1]), [*loose[:-2], True]
    return Rel(kept, tuple("≈" if a or b else "=" for a, b in pairwise(loose)), claim=True)


def _is_long_fraction(x: Expr) -> bool:
    x = x.operand if isinstance(x, Neg) else x
    return isinstance(x, Num) and size(x.value) > LONGEST_SHOWN // 3


def relation(*parts: Term) -> Rel:
    """An equation or constraint, true only for some values: relation(0, "≤", Var("a1"), "≤", C)."""
    sides = _all(parts[::2])
    signs = cast("tuple[Relation, ...]", parts[1::2])
    loose = [is_rounded(side) for side in sides]
    pairs = zip(signs, pairwise(loose), strict=True)
    return Rel(sides, tuple("≈" if sign == "=" and any(pair) else sign for sign, pair in pairs))


def claim(first: Term, *parts: Term) -> Rel:
    """A checked comparison, which may continue a chain: claim(chain("g(x)", value), ">", 0)."""
    start = first if isinstance(first, Rel) else chain(first)
    rest = relation(start.sides[-1], *parts)
    return Rel(start.sides + rest.sides[1:], start.relations + rest.relations, claim=True)


def listed(*items: Term) -> Expr:
    return Seq(_all(items)) if len(items) != 1 else expr(items[0])


def implies(*statements: Term) -> Expr:
    return Seq(_all(statements), "⇒")


_ZERO, _ONE = Num(Fraction(0)), Num(Fraction(1))
