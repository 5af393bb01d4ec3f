"""Formulas between dollar signs. Neither GitHub nor Typora breaks a long one, so that is done here."""

from collections.abc import Iterator

from svmexam.maths.boxes import Atom, Box, Fence, Row, Script, is_tall
from svmexam.render.latex.maths import BIG, to_tex
from svmexam.render.parts import cut_before, length, statements

LINE = 70  # in digits
_HANGING = 24  # the longest left side that later sides align after


def tex(row: Row) -> str:
    return to_tex(row, portable=True)


def displayed(row: Row) -> str:
    """A `$$` block. Its TeX is on one line, so that no line of it can be taken for a list item or a rule."""
    if length(row) <= LINE:
        return f"$$\n{tex(row)}\n$$"
    parts = statements(row)
    first, *rest = cut_before(row, ("relation",))
    if len(parts) == 1 and rest and length(first) <= _HANGING:
        left, lines = tex(first), _lines([row[len(first) :]], LINE - length(first))
    else:
        left, lines = "", _lines(parts, LINE)
    # Markdown would turn \\ into one backslash; \cr means the same.
    body = r" \cr ".join(f"& {_indent(line)}{tex(line)}" for line in lines)
    return f"$$\n\\begin{{aligned}} {left} {body} \\end{{aligned}}\n$$"


def _indent(line: Row) -> str:
    return r"\quad {} " if isinstance(line[0], Atom) and line[0].kind in ("binary", "product") else ""


def _lines(parts: list[Row], room: float) -> list[Row]:
    """As many whole parts to a line as fit. One that is too long has lines to itself."""
    lines: list[Row] = []
    left = 0.0
    for part in parts:
        size = length(part)
        if size <= left:
            lines[-1] += part
            left -= size
        else:
            lines += [part] if size <= room else _broken(part, room)
            left = room - size
    return lines


def _broken(row: Row, room: float) -> list[Row]:
    sides = cut_before(row, ("relation",))
    if len(sides) > 1:
        return _lines(sides, room)
    terms = [term for item in statements(tuple(_opened(row, room))) for term in cut_before(item, ("binary",))]
    parts = terms if len(terms) > 1 else cut_before(terms[0], ("product",))
    return _lines(parts, room) if len(parts) > 1 else parts


def _opened(row: Row, room: float) -> Iterator[Box]:
    """Long brackets become plain signs, which a line may break between."""
    for box in row:
        script = box if isinstance(box, Script) else Script(box)
        fence = script.base
        if isinstance(fence, Fence) and length((box,)) > room / 2:
            size = BIG if is_tall(fence.body) else ""
            closing = Atom(size + fence.close, "symbol")
            yield Atom(size + fence.open, "symbol")
            yield from _opened(fence.body, room)
            yield script._replace(base=closing) if script is box else closing
        else:
            yield box
