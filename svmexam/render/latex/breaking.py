"""Long formulas cut into lines: between statements if that is enough, then at relations, then at operators."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from svmexam.maths.boxes import Atom, Box, Fence, Frac, Limits, Root, Row, Script, is_tall
from svmexam.render.latex.maths import BIG, is_kind
from svmexam.render.latex.metrics import width
from svmexam.render.parts import cut_before, statements

INDENT = 1.25  # a \quad, and the space before an operator
_HANGING = 0.3  # of the line: the longest left side that later sides hang beside
_BRACKETS = 3.0  # kept free for the signs that cling to a piece
_SLASH = Atom("/", "product")
_HALF = (Atom("1", "number"), _SLASH, Atom("2", "number"))
_TEXT_PIECE = re.compile(r"\S{1,6}\s*|\s+")


class Line(NamedTuple):
    row: Row
    under: Row = ()  # the left side that it starts to the right of
    indented: bool = False

    @property
    def width(self) -> float:
        return width(self.under) + INDENT * self.indented + width(self.row)


def lines(row: Row, room: float) -> list[Line]:
    """A line is wider than `room` only if one number, matrix or script is."""
    if width(row) <= room:
        return [Line(row)]
    found: list[Line] = []
    is_open = False
    for statement in statements(row):
        if is_open and width(found[-1].row + statement) <= room:
            found[-1] = Line(found[-1].row + statement)
        else:
            added = _statement(statement, room)
            found += added
            is_open = len(added) == 1
    return found


def _statement(row: Row, room: float) -> list[Line]:
    if width(row) <= room:
        return [Line(row)]
    first, *sides = cut_before(row, ("relation",))
    if not sides or width(first) > _HANGING * room:
        return _sides([first, *sides], (), room)
    head, *rest = _sides(sides, first, room - width(first))
    return [Line(first + head.row), *rest]


def _sides(sides: Sequence[Row], under: Row, room: float) -> list[Line]:
    """A side starts a line, unless it is short enough to finish the one before."""
    found: list[Line] = []
    for side in sides:
        last = found[-1] if found else None
        joins = last and (width(side) < room / (5 if last.indented else 3) or (len(found) == 1 and not under))
        if last and joins and last.width + width(side) <= room + width(under):
            found[-1] = last._replace(row=last.row + side)
        elif width(side) <= room - INDENT * bool(found and not under):
            found.append(Line(side, under, bool(found) and not under))
        else:
            parts = packed(side, room - INDENT)
            found += [Line(part, under, n > 0 or (bool(found) and not under)) for n, part in enumerate(parts)]
    return found


def packed(row: Row, room: float) -> list[Row]:
    """As many whole pieces to a line as fit."""
    found: list[Row] = []
    used = 0.0
    for piece in pieces(row, room):
        size = width(piece)
        if found and used + size <= room:
            found[-1] += piece
            used += size
        else:
            found.append(piece)
            used = size
    return found


def pieces(row: Row, room: float) -> list[Row]:
    """The row cut at its shallowest places, until each piece fits."""
    if width(row) <= room:
        return [row]
    for parts in (statements(row), cut_before(row, ("relation",)), cut_before(row, ("binary",))):
        if len(parts) > 1:
            return [piece for part in parts for piece in pieces(part, room)]
    return list(_factors(row, room))


def _factors(row: Row, room: float) -> Iterator[Row]:
    """The pieces of one term. A sign stays with what follows it, and a name with its brackets."""
    piece: Row = ()
    for before, box in zip((None, *row), row, strict=False):
        first, *rest = _opened(box, room)
        if piece and _may_part(before, box) and (is_kind(box, "product") or width(piece + first) > room / 2):
            yield piece
            piece = ()
        piece += first
        for later in rest:
            yield piece
            piece = later
    yield piece


def _may_part(before: Box | None, box: Box) -> bool:
    if is_kind(box, "comma", "space") or isinstance(before, Limits):
        return False
    if isinstance(before, Atom):
        return before.kind == "text" or (before.kind in ("number", "letter") and is_kind(box, "product"))
    return not (isinstance(box, Fence) and isinstance(before, Script) and is_kind(before.base, "word"))


def _opened(box: Box, room: float) -> list[Row]:
    """A long box as several pieces, where its kind allows."""
    size = width((box,))
    if size <= room * 0.6:
        return [(box,)]
    is_long = size > room - _BRACKETS
    match box:
        case Fence():
            return _bracketed(box, (), (), room)
        case Script(Fence() as fence, sub, sup):
            return _bracketed(fence, sub, sup, room)
        case Script(Atom("e", "letter"), (), sup) if is_long:
            first, *rest = _bracketed(Fence("(", sup, ")"), (), (), room - 2)
            return [(Atom("exp", "word"), *first), *rest]
        case Root(body) if is_long:
            return _bracketed(Fence("(", body, ")"), (), _HALF, room)
        case Frac(top, bottom) if is_long:
            return _bracketed(Fence("[", (_grouped(top), _SLASH, _grouped(bottom)), "]"), (), (), room)
        case Atom(text, "text") if is_long:
            return [(Atom(part, "text"),) for part in _TEXT_PIECE.findall(text)]
    return [(box,)]


def _grouped(row: Row) -> Box:
    return row[0] if len(row) == 1 and isinstance(row[0], Atom | Fence | Root) else Fence("(", row, ")")


def _bracketed(fence: Fence, sub: Row, sup: Row, room: float) -> list[Row]:
    size = BIG if is_tall(fence.body) else ""
    opening, closing = Atom(size + fence.open, "symbol"), Atom(size + fence.close, "symbol")
    terms = [term for item in statements(fence.body) for term in cut_before(item, ("relation", "binary"))]
    found = [piece for term in terms for piece in pieces(term, max(room - _BRACKETS, room * 0.8))]
    found[0] = (opening, *found[0])
    found[-1] += (Script(closing, sub, sup) if sub or sup else closing,)
    return found
