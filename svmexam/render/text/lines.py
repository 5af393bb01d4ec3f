"""Lines of styled text, and their widths in terminal cells."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len

Span = tuple[str, str]  # text, and its style as rich names it
Line = list[Span]  # empty for a blank line

_UNCUT = re.compile(r"\d+(?:\.\d+)?|.")
# Latin, Greek, scripts, arrows, operators, matrix brackets, box drawing and ticks take one cell each.
_NARROW = re.compile(
    r"[ -~\xae-\u02ff\u0391-\u03c9\u1d2c-\u1d6a\u2010-\u2027\u2070-\u209c\u2190-\u22ff⎡-⎦\u2500-\u257fⱼ✓✗]*"
)


def cells(text: str) -> int:
    return len(text) if text.isascii() or _NARROW.fullmatch(text) else _measured(text)


@lru_cache(maxsize=8192)
def _measured(text: str) -> int:
    return cell_len(text)


def line_cells(line: Line) -> int:
    return sum(cells(text) for text, _ in line)


def styled(texts: Iterable[str], style: str = "") -> list[Line]:
    return [[(text, style)] if text else [] for text in texts]


def indented(lines: Iterable[Line], columns: int) -> list[Line]:
    margin = (" " * columns, "")
    return [[margin, *line] if line else line for line in lines]


def hung(lead: Span, lines: list[Line]) -> list[Line]:
    """The lines beside a bullet or label."""
    if not lines or not lines[0]:
        return [[(lead[0].rstrip(), lead[1])], *lines[1:]]
    return [[lead, *lines[0]], *indented(lines[1:], cells(lead[0]))]


def tidied(lines: Iterable[Line]) -> list[Line]:
    """No blank line first, last or after another."""
    kept: list[Line] = []
    for line in lines:
        if line or (kept and kept[-1]):
            kept.append(line)
    return kept if not kept or kept[-1] else kept[:-1]


def chopped(text: str, width: int) -> list[str]:
    """The last resort for text with nowhere to break. A number stays whole, even if it overflows."""
    parts, used = [""], 0
    for unit in _UNCUT.findall(text):
        size = cells(unit)
        if used and size and used + size > width:
            parts.append("")
            used = 0
        parts[-1] += unit
        used += size
    return [part.strip(" ") for part in parts]
