"""Formulas that wrap. A browser never breaks a <math> element, so a long one is cut into several.

Statements, sides and terms are nested boxes, which makes the browser break at the shallowest place first.
"""

from svmexam.maths.boxes import Atom, Box, Fence, Frac, Root, Row, Script, is_tall
from svmexam.render.html.mathml import bracket, gap, markup, scripted
from svmexam.render.parts import bare_number, cut_before, length, statements

# In digits.
_UNBROKEN = 24  # fits a phone
_HANGING = 12  # the longest left side that later sides hang beside
_STACKED = 70  # the widest fraction or root that fits on paper

_SLASH = Atom("/", "product")
_HALF = (Atom("1", "number"), _SLASH, Atom("2", "number"))


def inline(row: Row) -> list[str]:
    """The <math> elements of a formula in a sentence. A bare number needs none, and can then be bold."""
    if number := bare_number(row):
        return [number]
    return [f"<math>{chunk}</math>" for chunk in _chunks(row)]


def displayed(row: Row, tail: str = "") -> str:
    """A formula on lines of its own; `tail` follows its last term."""
    *earlier, last = statements(row)
    return "".join(_statement(statement, "") for statement in earlier) + _statement(last, tail)


def _statement(row: Row, tail: str) -> str:
    if length(row) <= _UNBROKEN:
        return _display(markup(row)) + tail
    first, *rest = cut_before(row, ("relation",))
    if not rest:
        return _side(first, tail)
    sides = "".join(_side(side, "") for side in rest[:-1]) + _side(rest[-1], tail)
    if length(first) <= _HANGING:
        return f'<span class="hang">{_display(markup(first))}<span>{sides}</span></span>'
    return _kept_together(_side(first, "") + sides)


def _side(row: Row, tail: str) -> str:
    if length(row) <= _UNBROKEN:
        return _kept_together(_display(markup(row)) + tail)
    terms = [[_display(chunk) for chunk in _chunks(term)] for term in cut_before(row, ("binary",))]
    terms[-1][-1] += tail
    later = (_kept_together("".join(chunks)) if len(chunks) > 1 else chunks[0] for chunks in terms[1:])
    return _kept_together("".join((*terms[0], *later)))


def _kept_together(html: str) -> str:
    return f'<span class="part"><span>{html}</span></span>'


def _display(content: str) -> str:
    return f'<math displaystyle="true">{content}</math>'


def _chunks(row: Row) -> list[str]:
    """Markup for each of the runs between which a line may break."""
    if length(row) <= _UNBROKEN:
        return [markup(row)]
    for parts in (statements(row), *(cut_before(row, (kind,)) for kind in ("relation", "binary", "product"))):
        if len(parts) > 1:
            return [chunk for part in parts for chunk in _chunks(part)]
    chunks, used = [""], 0.0
    for before, box in zip((None, *row), row, strict=False):
        first, *rest = _opened(box)
        size = 0 if rest else length((box,))
        if used > _UNBROKEN / 2 and used + size > _UNBROKEN and not isinstance(box, Fence) and _is_factor(box):
            chunks.append("")
            used = 0
        chunks[-1] += gap(before, box) + first
        chunks += rest
        used += size
    return chunks


def _is_factor(box: Box) -> bool:
    return not isinstance(box, Atom) or box.kind in ("letter", "word")


def _opened(box: Box) -> list[str]:
    """A long box as several runs, where its kind allows."""
    size = length((box,))
    match box:
        case Fence() if size > _UNBROKEN - 6:
            return _opened(Script(box))
        case Script(Fence(opening, body, closing), sub, sup) if size > _UNBROKEN - 6:
            left, right = (bracket(sign, "large" if is_tall(body) else "plain") for sign in (opening, closing))
            return _between(left, body, scripted(right, sub, sup))
        case Root(body) if size > _STACKED:
            return _opened(Script(Fence("(", body, ")"), sup=_HALF))
        case Frac(top, bottom) if size > _STACKED:
            return _opened(Fence("[", (Fence("(", top, ")"), _SLASH, Fence("(", bottom, ")")), "]"))
    return [markup((box,))]


def _between(opening: str, body: Row, closing: str) -> list[str]:
    chunks = [chunk for item in statements(body) for term in cut_before(item, ("binary",)) for chunk in _chunks(term)]
    chunks[0] = opening + chunks[0]
    chunks[-1] += closing
    return chunks
