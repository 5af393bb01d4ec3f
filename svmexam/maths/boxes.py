"""How maths is arranged on a line, with every bracket already decided. Writers draw these and nothing else."""

from __future__ import annotations

from typing import Literal, NamedTuple

Kind = Literal[
    "number",  # 12 or 0.25
    "letter",  # one italic letter, Latin or Greek
    "word",  # an upright word of ours: max, log, sign, s.t.
    "text",  # users' text, to be escaped
    "binary",  # + − ± × ∪ between operands, with space around it
    "product",  # · or / between operands, set tight
    "relation",  # = ≈ < ≤ ∈ | and the like
    "arrow",  # ⇒ ⇔ → between statements
    "comma",  # , or ;
    "symbol",  # any other sign: a leading −, ∂, ∞, …, *, ′, %
    "space",  # a wide gap between statements
]


class Atom(NamedTuple):
    text: str
    kind: Kind


class Script(NamedTuple):
    base: Box
    sub: Row = ()
    sup: Row = ()


class Limits(NamedTuple):
    """∑, ∏, min or max, with what stands under and over it."""

    operator: Atom
    under: Row = ()
    over: Row = ()


class Frac(NamedTuple):
    """A writer that sets it on one line adds the brackets that this needs."""

    top: Row
    bottom: Row


class Root(NamedTuple):
    body: Row


class Fence(NamedTuple):
    """Between ( ), [ ], { }, ⟨ ⟩, | | or ‖ ‖."""

    open: str
    body: Row
    close: str


class Grid(NamedTuple):
    """A matrix in square brackets."""

    rows: tuple[tuple[Row, ...], ...]


Box = Atom | Script | Limits | Frac | Root | Fence | Grid
Row = tuple[Box, ...]


def is_tall(row: Row) -> bool:
    return any(
        isinstance(box, Frac | Grid | Limits)
        or (isinstance(box, Fence | Root) and is_tall(box.body))
        or (isinstance(box, Script) and is_tall((box.base,)))
        for box in row
    )
