"""A figure in characters. plotext draws the axes and the curves; symbols and labels are then set cell by cell."""

from collections.abc import Iterator, Sequence

import plotext

from svmexam.document.figure import XY, CurveRole, Figure
from svmexam.language import Lang
from svmexam.render.figures import style
from svmexam.render.figures.plan import Medium, Plan, plan, shortened
from svmexam.render.figures.style import Patch, Stroke, Symbol
from svmexam.render.text import plain
from svmexam.render.text.lines import cells

_CELL = (4.0, 8.0)
_MOST_COLUMNS, _MOST_ROWS = 72, 24
_BRAILLE = "⠒"
# Each with its spelling in ASCII.
_CLASSES = ("●o", "□x", "▲A", "◇B", "▼D", "+E", "△F", "◆G", "○H", "■J", "×K", "▽L")
_ROLES = {"new": "**", "optimum": "●o", "rejected": "✗X", "breakpoint": "●o"}
_CURVES: dict[CurveRole, str] = {"contour": "·.", "margin": "·.", "slack": "~~", "boundary": "⠒#", "graph": "∘+"}
_OUTLINE = "░:"
_SHARED = "◉@"  # points of different kinds in one cell
_ASCII_FRAME = str.maketrans("─│┌┐└┘┬┴├┤┼", "-|+++++++++")


def to_lines(figure: Figure, lang: Lang, width: int, ascii_only: bool) -> list[str]:
    def planned(columns: int) -> Plan:
        size = max(min(columns, _MOST_COLUMNS), 8) * _CELL[0], _MOST_ROWS * _CELL[1]
        return plan(figure, lang, Medium(*size, _CELL, ascii_only))

    drawing = planned(width - 8)
    if (margin := _margin(drawing, lang, ascii_only)) > 7:
        drawing = planned(width - margin - 1)
        margin = _margin(drawing, lang, ascii_only)
    grid = [list(line) for line in _curves(drawing, lang, ascii_only, margin)]
    for column, row, text in _overlay(drawing, lang, ascii_only):
        covered = [text, *[""] * (cells(text) - 1)]
        grid[round(drawing.height / _CELL[1]) - row][margin + column : margin + column + len(covered)] = covered
    x_label, y_label = (plain(shortened(text, lang), lang, ascii_only) for text in (figure.x_label, figure.y_label))
    under = " " * (len(grid[0]) - cells(x_label)) + x_label
    lines = [y_label, *("".join(line) for line in grid), under, *_legend(drawing, lang, width, ascii_only)]
    return [line.rstrip() for line in lines]


def _margin(drawing: Plan, lang: Lang, ascii_only: bool) -> int:
    """The columns to the left of the canvas."""
    return 1 + max((len(plain(text, lang, ascii_only)) for _, text in drawing.y_ticks), default=0)


def _curves(drawing: Plan, lang: Lang, ascii_only: bool, margin: int) -> list[str]:
    plotext.terminal.limit(False, False)
    chart = plotext.figure
    chart.clear()
    chart.plot_size(margin + round(drawing.width / _CELL[0]) + 1, round(drawing.height / _CELL[1]) + 3)
    for index, (axis, size, ticks) in enumerate(
        (("x", drawing.width, drawing.x_ticks), ("y", drawing.height, drawing.y_ticks))
    ):
        ruler = chart.ruler(axis)
        ruler.lim(0, size)
        ruler.alignment(lim="edge")
        positions = [min(max(drawing.on_canvas((value, value))[index], 0.01), size - 0.01) for value, _ in ticks]
        ruler.ticks(positions, [plain(text, lang, ascii_only) for _, text in ticks])
    lines: list[tuple[Sequence[XY], str]] = [(c.points, _CURVES[c.role]) for c in drawing.curves if c.role in _CURVES]
    # Over the faint curves, and under the strong ones.
    faint = sum(curve.role == "contour" for curve in drawing.curves)
    lines[faint:faint] = [((*region.outline, region.outline[0]), _OUTLINE) for region in drawing.figure.regions]
    for points, signs in lines:
        xs, ys = zip(*map(drawing.on_canvas, points), strict=True)
        marker = "braille" if signs[ascii_only] == _BRAILLE else signs[ascii_only]
        chart.draw(chart.signal(list(xs), list(ys), marker=marker).lines())
    text: str = chart.build().string(colorless=True)
    return (text.translate(_ASCII_FRAME) if ascii_only else text).splitlines()


def _overlay(drawing: Plan, lang: Lang, ascii_only: bool) -> Iterator[tuple[int, int, str]]:
    """Column, row and text, in the order of drawing. A ring is a pair of brackets."""
    columns, rows = round(drawing.width / _CELL[0]), round(drawing.height / _CELL[1])
    signs: dict[tuple[int, int], str] = {}
    for mark in drawing.figure.marks:
        if mark.role == "text":
            continue
        x, y = drawing.on_canvas(mark.at)
        column, row = min(int(x // _CELL[0]), columns - 1), min(int(y // _CELL[1]), rows - 1)
        sign = _CLASSES[mark.group % len(_CLASSES)] if mark.role == "sample" else _ROLES[mark.role]
        signs[column, row] = sign if signs.get((column, row), sign) == sign else _SHARED
        if mark.ringed:
            yield from ((column - 1, row, "("), (column + 1, row, ")"))
    for (x, y), text in drawing.labels:
        if line := plain(text, lang, ascii_only):
            yield round(x / _CELL[0] - cells(line) / 2), min(int(y // _CELL[1]), rows - 1), line
    yield from ((column, row, sign[ascii_only]) for (column, row), sign in signs.items())


def _legend(drawing: Plan, lang: Lang, width: int, ascii_only: bool) -> list[str]:
    samples: dict[Symbol | Stroke | Patch, str] = {style.RING: "( )", style.patch(None): _OUTLINE[ascii_only] * 3}
    samples |= {style.class_symbol(group): signs[ascii_only] for group, signs in enumerate(_CLASSES)}
    samples |= {symbol: _ROLES[role][ascii_only] for role, symbol in style.ROLES.items()}
    samples |= {style.STROKES[role]: signs[ascii_only] * 3 for role, signs in _CURVES.items()}
    lines: list[str] = []
    for look, text in drawing.legend:
        entry = f"{samples[look]} {plain(text, lang, ascii_only)}"
        if lines and cells(lines[-1] + entry) + 3 <= width:
            lines[-1] += "   " + entry
        else:
            lines.append(entry)
    return lines
