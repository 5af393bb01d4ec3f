"""How wide things are in Latin Modern, in ems. Lines are broken here, without TeX, so these err on the wide side."""

from functools import lru_cache
from unicodedata import normalize

from svmexam.maths.boxes import Atom, Box, Fence, Frac, Grid, Limits, Root, Row, Script, is_tall
from svmexam.render.characters import printable
from svmexam.render.latex.escaping import escape, is_wide
from svmexam.render.latex.maths import BIG, is_kind, slashed


def _widths(groups: dict[float, str]) -> dict[str, float]:
    return {character: width for width, characters in groups.items() for character in characters}


_UPRIGHT = _widths(
    {
        0.28: "il.,:;!'[]|‘’·",
        0.34: " fj",
        0.4: "Irst()",
        0.45: "cez",
        0.5: "0123456789ago/*?{}$\\“”",
        0.56: "bdhknpquvxyJS^~",
        0.73: "wBCEFLPRTZ",
        0.79: "ADGHKNOQUVXY+<=>&@_−-",
        0.92: "mM%#",
    }
)
_ITALIC = _widths(
    {0.36: "ilι", 0.5: "cejorstgbqξεζ", 0.58: "adhkpuvxyzIβγδηθλρ", 0.66: "fnαμπσφJS", 0.75: "w", 0.9: "m"}
)
_ITALIC |= _widths({0.83: "ABCDEFGLOPQRTUVYZΔΣΦ", 0.93: "HKNX", 1.09: "MW"})
_SIGNS = _widths({0.28: "·,;:|′.", 0.4: "()[]⟨⟩", 0.5: "/*{}‖", 0.6: "∂", 0.78: "+−±×=≈≠<>≤≥∈∉∝∪⊤"})
_SPACES = {"binary": 0.45, "relation": 0.56, "arrow": 1.12, "comma": 0.3}
_SCRIPT = 0.8  # small sizes are cut wider than their scale
_THIN = 0.17
_SPARE = 1.25  # a character from a spare font
BOLD = 1.16


@lru_cache(maxsize=8192)
def text_width(text: str) -> float:
    return sum(_UPRIGHT.get(character) or _other(character) for character in printable(text))


def _other(character: str) -> float:
    if escape(character).startswith(r"\glyph"):
        return _SPARE
    return (1.1 if is_wide(character) else 1.04) * max(len(normalize("NFKC", character)), 1)


def width(row: Row, *, display: bool = True) -> float:
    return _row(row, 2 if display else 1)


def _row(row: Row, size: int) -> float:
    """`size` is 2 in a display, 1 in text and 0 in a script, where signs take no space around them."""
    return sum([_box(box, size) for box in row])


def _script(row: Row) -> float:
    return _SCRIPT * _row(slashed(row), 0) if row else 0


def _box(box: Box, size: int) -> float:
    match box:
        case Atom():
            return _atom(box, size > 0)
        case Script(base, sub, sup):
            return _box(base, size) + max(_script(sub), _script(sup)) + 0.05
        case Limits(operator, under, over):
            sign = text_width(operator.text) if is_kind(operator, "word") else 1.45
            limits = max(_script(under), _script(over))
            return (max(sign, limits) if size == 2 else sign + limits) + 2 * _THIN
        case Frac(top, bottom):
            return 0.24 + max(_row(slashed(part), 1) if size == 2 else _script(part) for part in (top, bottom))
        case Root(body):
            return _row(body, size) + 1
        case Fence(opening, body, closing):
            tall = 1.6 if size == 2 else 1.2
            return _row(body, size) + (tall + 2 * _THIN if is_tall(body) else _SIGNS[opening] + _SIGNS[closing])
        case Grid(rows):
            columns = zip(*rows, strict=True)
            return sum(max(_row(slashed(cell), 1) for cell in column) + 1 for column in columns) + 0.8


@lru_cache(maxsize=4096)
def _atom(atom: Atom, spaced: bool) -> float:
    text, kind = atom
    if kind in ("number", "text"):
        return text_width(text)
    if kind == "word":
        return text_width(text) + 2 * _THIN
    if kind == "letter":
        return _ITALIC.get(text, 1)
    if text.startswith(BIG):
        return 0.8
    space = _SPACES.get("binary" if text == "·" else kind, 0)
    return _SIGNS.get(text, 1.2 if text == "…" else 1) + space * spaced
