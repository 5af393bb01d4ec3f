"""Checks printed chains and comparisons, and lists the identities among them."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from zlib import crc32

from svmexam.maths.build import is_rounded
from svmexam.maths.evaluate import NoValueError, Value, evaluate
from svmexam.maths.expr import Expr, Notation, Rel, Relation, Seq
from svmexam.maths.numbers import is_exact, sign
from svmexam.maths.polynomial import Polynomial
from svmexam.maths.python_syntax import components

_TOLERANCE = Fraction(1, 10**18)
_SIGNS: dict[Relation, tuple[int, ...]] = {"<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1), "≠": (-1, 1)}


class _GenericPoint(dict[str, Value]):
    """An arbitrary value for every variable: different formulas all but surely differ there."""

    def __missing__(self, name: str) -> Value:
        self[name] = Fraction(crc32(name.encode()) % 99_991 + 10_007, 65_537)
        return self[name]


_GENERIC = _GenericPoint()


def claims(expr: Expr) -> Iterator[Rel]:
    if isinstance(expr, Rel) and expr.claim:
        yield expr
    elif isinstance(expr, Seq):
        for item in expr.items:
            yield from claims(item)


def _runs(claim: Rel) -> tuple[list[list[Expr]], list[Relation]]:
    """The runs of sides said to be equal, and the comparisons between the runs."""
    runs: list[list[Expr]] = [[claim.sides[0]]]
    between: list[Relation] = []
    for relation, side in zip(claim.relations, claim.sides[1:], strict=True):
        if relation not in ("=", "≈"):
            runs.append([])
            between.append(relation)
        runs[-1].append(side)
    return [[side for side in run if not isinstance(side, Notation)] for run in runs], between


def _values(run: list[Expr]) -> list[Value]:
    values = []
    for side in run:
        try:
            values.append(evaluate(side, _GENERIC))
        except NoValueError:
            continue
    return values


def _order(a: Value, b: Value) -> int | None:
    """The sign of a − b; for vectors, 0 or None."""
    if isinstance(a, tuple) or isinstance(b, tuple):
        left, right = (v if isinstance(v, tuple) else (v,) for v in (a, b))
        same = len(left) == len(right) and all(_order(u, v) == 0 for u, v in zip(left, right, strict=True))
        return 0 if same else None
    assert not isinstance(a, Polynomial) and not isinstance(b, Polynomial)
    return 0 if a == b else sign(a - b)


def _equal(a: Value, b: Value) -> bool:
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(_equal, a, b))
    if isinstance(a, tuple | Polynomial) or isinstance(b, tuple | Polynomial) or (is_exact(a) and is_exact(b)):
        return _order(a, b) == 0
    return abs(a - b) <= _TOLERANCE * (abs(a) + abs(b) if a and b else 1)


def holds(claim: Rel) -> bool:
    """Whether the sides that have values stand as the claim says. Rounded numbers count at their true values."""
    runs, between = _runs(claim)
    if not between and len(runs[0]) < 2:
        return True
    values = [_values(run) for run in runs]
    if not all(_equal(a, b) for run in values for a, b in pairwise(run)):
        return False
    return all(
        (_order(left[-1], right[0]) or 0) in _SIGNS[relation] or (relation == "≠" and not _equal(left[-1], right[0]))
        for relation, (left, right) in zip(between, pairwise(values), strict=True)
        if left and right
    )


def identities(claim: Rel) -> Iterator[list[str]]:
    """Each run of exact equal sides in Python syntax; vectors go component by component."""
    for run in _runs(claim)[0]:
        sides = []
        for side in run:
            try:
                if not is_rounded(side):
                    sides.append(components(side))
            except NoValueError:
                continue
        if len(sides) > 1:
            yield from map(list, zip(*sides, strict=True))
