"""Neighbouring displayed lines as one alignment, with their labels in a column."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from svmexam.document.blocks import Math
from svmexam.language import Text
from svmexam.maths.boxes import Box, Script
from svmexam.maths.layout import layout
from svmexam.render.latex.breaking import Line, lines
from svmexam.render.latex.maths import MINUS, is_kind, to_tex
from svmexam.render.latex.metrics import width
from svmexam.render.latex.prose import TICKS, Pen, fitted

MARGIN = 1.5  # \mathindent, in ems
_LABELS = 0.36  # of the line; a longer label stands above its formula
_TICK = 2
_GUTTER = 2.8
_FEWEST_ABREAST = 6
_ON_ONE_PAGE = 4  # lines of one formula
_MOST_LINES = 200  # amsmath holds a whole alignment in memory


def displayed(run: Sequence[Math], pen: Pen) -> str:
    """Lines after a labelled one stay in its column; those before the first label start at the margin."""
    first = next((n for n, block in enumerate(run) if block.label is not None), len(run))
    parts: list[str] = []
    waiting: list[Math] = []
    for family, group in groupby(run[:first], lambda block: _family(block, pen)):
        blocks = list(group)
        if family is not None and len(blocks) >= _FEWEST_ABREAST:
            parts += [*_alignments(waiting, pen), *_abreast(blocks, pen)]
            waiting = []
        else:
            waiting += blocks
    return "\n\\noindent".join([*parts, *_alignments(waiting, pen), *_alignments(run[first:], pen)])


def _family(block: Math, pen: Pen) -> Box | None:
    """K, for a short bare line such as K₁₂ = 3·4 + 3·3 = 21: many of one family can stand side by side."""
    row = layout(block.expr)
    if block.note is not None or block.mark is not None or not row or not isinstance(row[0], Script):
        return None
    return row[0].base if 2 * (width(row) + _GUTTER) <= pen.room else None


def _abreast(run: Sequence[Math], pen: Pen) -> Iterator[str]:
    rows = [layout(block.expr) for block in run]
    count = min(int(pen.room // (max(map(width, rows)) + _GUTTER)), 3)
    cells = list(map(to_tex, rows))
    return _environments(
        [r" \qquad && ".join(cells[n : n + count]) + r" \\" for n in range(0, len(cells), count)], count
    )


def _alignments(run: Sequence[Math], pen: Pen) -> Iterator[str]:
    room = pen.room - MARGIN
    widths = [0 if block.label is None else pen.width(block.label) + 1 for block in run]
    column = max((size for size in widths if size <= _LABELS * room), default=0)
    rows = []
    for block, size in zip(run, widths, strict=True):
        label = ""
        if block.label is not None and size > column:
            rows.append(rf"\rlap{{{_aside(block.label, pen, room)}}} \\*")
        elif block.label is not None and (words := pen.line(block.label)):
            label = rf"\text{{{words}}}\quad "
        own = list(_lines(block, pen, room - column))
        for number, line in enumerate(own, 1):
            ending = r"\\*" if number < len(own) <= _ON_ONE_PAGE else r"\\"
            rows.append(f"{label * (number == 1)}&& {line} {ending}" if column else f"{line} {ending}")
    return _environments(rows, 2 if column else 1)


def _environments(rows: Sequence[str], columns: int) -> Iterator[str]:
    name, count = ("alignat*", f"{{{columns}}}") if columns > 1 else ("align*", "")
    for start in range(0, len(rows), _MOST_LINES):
        body = "\n".join(f"  & {row}" for row in rows[start : start + _MOST_LINES])
        body = body.removesuffix("*").removesuffix(r" \\")
        yield f"\\begin{{{name}}}{count}\n{body}\n\\end{{{name}}}"


def _lines(block: Math, pen: Pen, room: float) -> Iterator[str]:
    *earlier, last = lines(layout(block.expr), room - _TICK * (block.mark is not None))
    yield from (_line(line, room) for line in earlier)
    tick = "" if block.mark is None else rf" \quad \text{{{TICKS[block.mark]}}}"
    used = last.width + _TICK * bool(tick)
    tex = _line(last, room - _TICK * bool(tick)) + tick
    if block.note is None:
        yield tex
    elif used + 1 + pen.width(block.note) <= room:
        yield rf"{tex} \quad \text{{{pen.line(block.note)}}}"
    else:
        yield from (tex, rf"\quad {_aside(block.note, pen, room - 1)}")


def _aside(text: Text, pen: Pen, room: float) -> str:
    if pen.width(text) <= room:
        return rf"\text{{{pen.line(text)}}}"
    return rf"\parbox[t]{{{room:.1f}em}}{{\raggedright {pen.within(room).paragraph(text)}\strut}}"


def _line(line: Line, room: float) -> str:
    if not line.row:
        return ""
    row = line.row[:-1] if is_kind(line.row[-1], "space") else line.row
    if line.width > room:
        return fitted(rf"$\displaystyle {to_tex(row)}$", line.width, room)
    under = rf"\hphantom{{{to_tex(line.under)}}} " if line.under else ""
    tex = to_tex(row)
    # In an alignment TeX would take a leading sign for a subtraction.
    return under + r"\quad " * line.indented + ("{-}" + tex[1:] if row[0] == MINUS else tex)
