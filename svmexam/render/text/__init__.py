"""The terminal writer. It composes its own lines, and leaves only colour and the console to rich."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from svmexam.document.blocks import Block
from svmexam.document.sheet import Document
from svmexam.language import Lang, Text
from svmexam.render.text.blocks import block_lines
from svmexam.render.text.charset import Charset, charset_for
from svmexam.render.text.lines import Line
from svmexam.render.text.page import document_lines
from svmexam.render.text.prose import Pen

if TYPE_CHECKING:
    from rich.console import Console

_NARROWEST = 30  # below this the terminal does the wrapping


def print_document(document: Document, console: Console, *, plot: bool = False) -> None:
    _print(document_lines(document, charset_for(console.encoding), max(console.width, _NARROWEST), plot), console)


def print_blocks(blocks: Sequence[Block], lang: Lang, console: Console) -> None:
    _print(block_lines(blocks, Pen(lang, charset_for(console.encoding)), max(console.width, _NARROWEST)), console)


def to_text(document: Document, width: int = 100, ascii_only: bool = False) -> str:
    """`ascii_only` spells maths, drawing and signs in ASCII; Chinese words stay."""
    return _unstyled(document_lines(document, Charset(ascii_only), max(width, _NARROWEST), plot=False))


def plain(text: Text, lang: Lang, ascii_only: bool = False) -> str:
    """One line with no styles."""
    return Pen(lang, Charset(ascii_only)).line(text)


def plain_for(text: Text, lang: Lang, encoding: str) -> str:
    """One line that a stream with this encoding can take."""
    return Pen(lang, charset_for(encoding)).line(text)


def _unstyled(lines: Sequence[Line]) -> str:
    return "".join(["".join([text for text, _ in line]) + "\n" for line in lines])


def _print(lines: Sequence[Line], console: Console) -> None:
    from rich.segment import Segment, Segments
    from rich.style import Style

    if console.color_system is None:
        segments = [Segment(_unstyled(lines))]
    else:
        spans = (span for line in lines for span in (*line, ("\n", "")))
        segments = [Segment(text, Style.parse(style) if style else None) for text, style in spans]
    console.print(Segments(segments), crop=False, end="")
