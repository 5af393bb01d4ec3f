"""Trees with forest: from the top down, or sideways if that fits better. One too large for a page is an outline."""

from collections.abc import Iterator

from svmexam.document.blocks import Tree
from svmexam.language import Text
from svmexam.render.latex.prose import Pen

STYLES = r"""\forestset{
  decision tree/.style={for tree={draw, font=\small, inner sep=4pt, s sep=12pt, l sep=6pt, l=0pt, anchor=center,
    if n children=0{rounded corners=6pt, fill=svmBlue!10}{}}},
  downwards/.style={for tree={parent anchor=south, child anchor=north}},
  sideways/.style={for tree={grow'=east, anchor=west, parent anchor=east, child anchor=west, s sep=3pt}},
  branch/.style={draw=none, inner sep=2pt, font=\small\strut, before computing xy={l+=9pt}}}"""

# In ems.
_SMALLEST = 0.68  # scale that can still be read
_PAGE = 52
_LEVEL, _ROW = 5.2, 1.9
_TEXT = 0.92
_DEEPEST_INDENT = 14


def tree(root: Tree, pen: Pen) -> str:
    leaves, depth = _extent(root)
    scales = {
        "downwards": min(pen.room / _breadth(root, "", pen), _PAGE / (depth * _LEVEL + 2), 1),
        "sideways": min(pen.room / _reach(root, pen), _PAGE / (leaves * _ROW), 1),
    }
    direction = "downwards" if scales["downwards"] >= 0.8 else max(scales, key=scales.__getitem__)
    if scales[direction] < _SMALLEST:
        return "\n".join(
            [r"\begin{flushleft}\small\setlength{\parskip}{1pt}", *_outline(root, "", 0, pen), r"\end{flushleft}"]
        )
    return "\n".join(
        [
            r"\begin{center}",
            r"\begin{adjustbox}{max width=\linewidth, max totalheight=0.85\textheight}",
            rf"\begin{{forest}} decision tree, {direction}",
            *_nodes(root, "", 1, pen),
            r"\end{forest}",
            r"\end{adjustbox}",
            r"\end{center}",
        ]
    )


def _extent(node: Tree) -> tuple[int, int]:
    """Leaves and levels."""
    below = [_extent(subtree) for _, subtree in node.branches]
    return sum(leaves for leaves, _ in below) or 1, max((depth + 1 for _, depth in below), default=0)


def _breadth(node: Tree, condition: Text, pen: Pen) -> float:
    own = _TEXT * max(pen.width(node.label) + 0.8, pen.width(condition)) + 1
    return max(own, sum([_breadth(subtree, edge, pen) for edge, subtree in node.branches]))


def _reach(node: Tree, pen: Pen) -> float:
    beyond = [_TEXT * pen.width(edge) + 2.3 + _reach(subtree, pen) for edge, subtree in node.branches]
    return _TEXT * pen.width(node.label) + 0.8 + max(beyond, default=0)


def _nodes(node: Tree, condition: Text, depth: int, pen: Pen) -> list[str]:
    """A condition is a node of its own, so that forest keeps everything else clear of it."""
    opening = f"[{{{pen.line(condition)}}}, branch " if depth > 1 else ""
    lines = [f"{'  ' * depth}{opening}[{{\\strut {pen.line(node.label)}}}"]
    for edge, subtree in node.branches:
        lines += _nodes(subtree, edge, depth + 1, pen)
    lines[-1] += "]]" if opening else "]"
    return lines


def _outline(node: Tree, condition: Text, depth: int, pen: Pen) -> Iterator[str]:
    """Past the deepest indent, a number gives the level."""
    indent = min(depth, _DEEPEST_INDENT) * 1.5
    narrow = pen.within(pen.room - indent - 3)
    level = f"({depth}) " if depth >= _DEEPEST_INDENT else ""
    lead = rf"{level}{narrow.paragraph(condition)} $\to$ " if depth else ""
    label = narrow.paragraph(node.label)
    label = rf"\textcolor{{svmBlue}}{{{label}}}" if not node.branches else label
    yield rf"\hangindent={indent + 2:g}em\hspace*{{{indent:g}em}}{lead}{label}\par"
    for edge, subtree in node.branches:
        yield from _outline(subtree, edge, depth + 1, pen)
