"""How each thing in a figure looks, in points. Classes differ in shape as well as in colour."""

from typing import Literal, NamedTuple

from svmexam.document.figure import CurveRole, Mark, MarkRole

Shape = Literal["circle", "square", "triangle", "diamond", "pentagon", "plus", "cross", "star"]

# Okabe and Ito's colours, which stay apart under every common kind of colour blindness.
COLOURS = {
    "Blue": "0072B2",
    "Vermilion": "D55E00",
    "Green": "009E73",
    "Purple": "CC79A7",
    "Orange": "E69F00",
    "Sky": "56B4E9",
    "Ink": "1A1A1A",
    "Grey": "8C8C8C",
    "Faint": "CCCCCC",
}
TINT = 0.14  # of a region's colour
FONT_SIZE = 9


class Symbol(NamedTuple):
    shape: Shape
    colour: str
    radius: float
    filled: bool = False


class Stroke(NamedTuple):
    colour: str
    width: float
    dashes: tuple[float, float] | None = None


class Patch(NamedTuple):
    colour: str


# The second class is hollow and larger, so that a point in both classes shows as both.
_CLASSES = (
    Symbol("circle", "Blue", 2.4, True),
    Symbol("square", "Vermilion", 3.7),
    Symbol("triangle", "Green", 3.6, True),
    Symbol("diamond", "Purple", 3.8),
    Symbol("pentagon", "Orange", 3.1, True),
    Symbol("plus", "Sky", 3.4),
    Symbol("triangle", "Orange", 3.6),
    Symbol("diamond", "Blue", 3.5, True),
    Symbol("circle", "Green", 2.8),
    Symbol("square", "Purple", 3.2, True),
    Symbol("cross", "Vermilion", 3.6),
    Symbol("pentagon", "Sky", 3.4),
)
RING = Symbol("circle", "Ink", 6)
ROLES: dict[MarkRole, Symbol] = {
    "new": Symbol("star", "Ink", 4.2),
    "optimum": Symbol("circle", "Blue", 3, True),
    "rejected": Symbol("cross", "Vermilion", 4.2),
    "breakpoint": Symbol("circle", "Ink", 2, True),
}
STROKES: dict[CurveRole, Stroke] = {  # from the back to the front
    "axis": Stroke("Faint", 0.4),
    "contour": Stroke("Grey", 0.45),
    "margin": Stroke("Ink", 0.55, (4, 3)),
    "slack": Stroke("Purple", 1.0, (1.2, 1.2)),
    "boundary": Stroke("Ink", 1.1),
    "graph": Stroke("Green", 1.2),
}
OUTLINE = Stroke("Grey", 0.4)


def class_symbol(group: int) -> Symbol:
    return _CLASSES[group % len(_CLASSES)]


def symbols(mark: Mark) -> list[Symbol]:
    if mark.role == "text":
        return []
    return [class_symbol(mark.group) if mark.role == "sample" else ROLES[mark.role], *[RING] * mark.ringed]


def patch(group: int | None) -> Patch:
    return Patch("Grey" if group is None else class_symbol(group).colour)


def line_width(symbol: Symbol) -> float:
    is_ring = symbol.shape == "circle" and symbol.colour == "Ink"
    return round(min(symbol.radius / 12 if is_ring else symbol.radius / 4, 0.8), 2)


def rgb(colour: str, strength: float = 1) -> str:
    """#rrggbb, mixed with white."""
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in bytes.fromhex(COLOURS[colour]))
