"""A row of boxes cut into statements, sides and terms, for pages whose lines are broken by a browser."""

from collections.abc import Container

from svmexam.maths.boxes import Atom, Box, Fence, Frac, Grid, Limits, Root, Row, Script


def statements(row: Row) -> list[Row]:
    """An arrow starts a statement; a comma or a gap ends one, unless it follows a word such as min or s.t."""
    found: list[list[Box]] = [[]]
    ended = False
    for before, box in zip((None, *row), row, strict=False):
        if found[-1] and (_is(box, "arrow") or (ended and not _is(box, "space"))):
            found.append([])
        found[-1].append(box)
        introduces = isinstance(before, Limits) or _is(before, "word")
        ended = _is(box, "comma") or (_is(box, "space") and not introduces)
    return list(map(tuple, found))


def cut_before(row: Row, kinds: Container[str]) -> list[Row]:
    starts = [n for n, box in enumerate(row) if not n or (isinstance(box, Atom) and box.kind in kinds)]
    return [row[start:stop] for start, stop in zip(starts, [*starts[1:], len(row)], strict=False)]


def bare_number(row: Row) -> str | None:
    """The row as plain text, if it is one number with or without a minus sign."""
    match row:
        case (Atom(digits, "number"),):
            return digits
        case (Atom("−", "symbol"), Atom(digits, "number")):
            return "−" + digits
    return None


def length(row: Row) -> float:
    """Roughly how wide the row is when typeset, in digits."""
    return sum(map(_length, row))


def _is(box: Box | None, kind: str) -> bool:
    return isinstance(box, Atom) and box.kind == kind


def _length(box: Box) -> float:
    match box:
        case Atom(text, "text"):
            return sum(1 if character.isascii() else 2 for character in text)
        case Atom(text, kind):
            return len(text) + (1.5 if kind in ("binary", "relation", "arrow", "space") else 0)
        case Script(base, sub, sup):
            return _length(base) + 0.7 * max(length(sub), length(sup))
        case Limits(operator, under, over):
            return max(len(operator.text) + 2, 0.7 * length(under), 0.7 * length(over))
        case Frac(top, bottom):
            return max(length(top), length(bottom)) + 0.5
        case Root(body) | Fence(_, body, _):
            return length(body) + 1.7
        case Grid(rows):
            return sum(max(map(length, column)) + 2 for column in zip(*rows, strict=True)) + 1
