"""Sentences with maths in them."""

import re
from dataclasses import dataclass, replace

from svmexam.language import Lang, Text, resolve
from svmexam.maths.boxes import Row
from svmexam.maths.expr import Expr
from svmexam.maths.layout import layout
from svmexam.render.latex.breaking import packed
from svmexam.render.latex.escaping import escape, is_chinese
from svmexam.render.latex.maths import slashed, to_tex
from svmexam.render.latex.metrics import text_width, width

TICKS = {True: r"\textcolor{svmGreen}{$\checkmark$}", False: r"\textcolor{svmVermilion}{$\times$}"}
_LONGEST_WORD = 14.0  # ems
_LONGEST_FORMULA = 16.0
_WORD = re.compile(r"(\S+)")


@dataclass(frozen=True)
class Pen:
    """Writes in one language, for lines that are `room` ems long."""

    lang: Lang
    room: float

    def within(self, room: float) -> "Pen":
        return replace(self, room=room)

    def line(self, text: Text) -> str:
        """For a place where it is never broken."""
        return "".join(self._words(p) if isinstance(p, str) else f"${to_tex(p)}$" for p in self._parts(text)).strip()

    def paragraph(self, text: Text) -> str:
        """With places to break inside whatever is too long for a line."""
        parts = self._parts(text)
        return "".join(self._breakable(p) if isinstance(p, str) else self._formula(p) for p in parts).strip()

    def width(self, text: Text) -> float:
        return sum(text_width(p) if isinstance(p, str) else width(p, display=False) for p in self._parts(text))

    def _parts(self, text: Text) -> list[str | Row]:
        """Neighbouring strings are joined, so that a dash in each can't make a ligature."""
        parts: list[str | Row] = []
        for part in resolve(text, self.lang):
            if isinstance(part, Expr):
                parts += [row] if (row := slashed(layout(part))) else []
            elif parts and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
        return parts

    def _words(self, text: str) -> str:
        return escape(text, chinese=self.lang == "zh")

    def _breakable(self, text: str) -> str:
        longest = min(_LONGEST_WORD, self.room - 1)
        if text_width(text) <= longest:
            return self._words(text)
        runs = [""]
        for word in _WORD.split(text):
            is_long = text_width(word) > longest
            used = 0.0
            for character in word if is_long else [word]:
                size = text_width(character)
                if is_long and used + size > longest * 0.7 and used:
                    runs.append("")
                    used = 0
                # TeX already breaks between Chinese characters.
                used = 0 if is_long and character.isalpha() and is_chinese(character) else used + size
                runs[-1] += character
        return r"\allowbreak{}".join(map(self._words, runs))

    def _formula(self, row: Row) -> str:
        room = self.room - 1
        parts = packed(row, min(room, _LONGEST_FORMULA)) if width(row, display=False) > min(room, 20) else [row]
        if len(parts) == 1 or any(width(part, display=False) > room for part in parts):
            return r"\allowbreak".join(fitted(f"${to_tex(p)}$", width(p, display=False), room) for p in parts)
        return "$" + r" \allowbreak ".join(map(to_tex, parts)) + "$"


def fitted(tex: str, natural: float, room: float) -> str:
    """The last resort for what can't be broken."""
    return tex if natural <= room else rf"\resizebox{{{room:.1f}em}}{{!}}{{{tex}}}"
