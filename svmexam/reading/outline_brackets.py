"""The outline of what stands in brackets: `[青绿，蜷缩，?]`, `{x:(0,0), y:1}`, `[x^{(1)}, \\frac{1}{2}]`."""

import re
from typing import Literal

from svmexam.reading.messages import files as say
from svmexam.reading.outline import MASK, PROSE_KEYS, Outline

Colon = Literal["any", "spaced"]  # which ASCII colon ends a key: 12:30 in a list is one value

OPENERS = {"[": "[", "［": "[", "【": "[", "{": "{", "｛": "{"}
_CLOSERS = {"]": "]", "］": "]", "】": "]", "}": "}", "｝": "}"}
_COMMAS = (",", "，", "、")
_COLONS = (":", "：")

_STRICT_ITEM = r"(?:-?\w[\w./-]*+|'[\w ./+-]*+')"
_STRICT_LIST = re.compile(rf"\[ *+{_STRICT_ITEM}(?: *+, *+{_STRICT_ITEM})*+ *+\]")
_CLOSED_SOON = re.compile(r"[\[{](?:[^]}\n]|\n(?=[]} \t])){0,4000}+[]}]")  # before the next key of the file
_GAP = re.compile(r"(?:\s++(?:#.*)?)*+")
_SIGNIFICANT = re.compile(r"<\s*[xyz]\s*,\s*[xyz]\s*>|\s#|[][(){}（）［］【】｛｝⟨⟩,，、:：\n]")
_INNER_BRACKET = re.compile(r"[][(){}（）［］【】｛｝⟨⟩\n]")
_INNER_OPENERS = "([{（［【｛⟨"
_FOLDED = re.compile(r"(?<=\S\n) ++[^\s#,\]}\[{'\"](?!(?<=-) )")
# A sentence keeps its commas: it ends where the next key begins.
_PROSE_END = re.compile(
    r"""[}｝]|\n *+- |\Z|[,，](?=\s*+(?:[}｝#]|(?:["']?[A-Za-z_]++["']?|标签|类别?|名[称字]?|词频)\s*+[:：]))"""
    r"|,(?= [^\s,:]{1,40}: [-\d{])"  # in an answer, `query` stands among the user's own names
)


def opens_collection(text: str, start: int, prose: bool) -> bool:
    """A sentence may begin with a bracket, as 【期末】 does."""
    return text[start : start + 1] in OPENERS and (not prose or bool(_CLOSED_SOON.match(text, start)))


def collection(outline: Outline, start: int, depth: int) -> int | None:
    """Outlines the list or mapping at `start` and gives its end, or None if it is a set such as {(0, 0), (1, 1)}."""
    text = outline.text
    if strict := _STRICT_LIST.match(text, start):
        outline.count(start, depth, strict[0].count(",") + 1)
        return strict.end()
    opener = OPENERS[text[start]]
    outline.replace(start, start + 1, opener)
    position = _gap(outline, start + 1)
    entries = pairs = 0
    while text[position : position + 1] not in _CLOSERS:
        if position == len(text):
            raise outline.error(say.UNCLOSED_BRACKET(bracket=text[start]), start, start + 1)
        position, paired = _entry(outline, position, depth + 1, opener)
        entries, pairs = entries + 1, pairs + paired
        if text.startswith(_COMMAS, position):
            outline.replace(position, position + 1, ",")
            position = _gap(outline, position + 1)
        elif position < len(text) and text[position] not in _CLOSERS:
            if not text[position - 1].isspace() or text[text.rfind("\n", 0, position) + 1 : position].strip():
                raise outline.error(say.MISSING_COMMA, position, position + 1)
            if paired or text[position] not in "[(":
                raise outline.error(say.UNCLOSED_BRACKET(bracket=text[start]), start, start + 1)
            outline.replace(position, position, ",")  # one row a line, as numpy prints a matrix
    if opener + _CLOSERS[text[position]] not in ("[]", "{}"):
        raise outline.error(say.UNCLOSED_BRACKET(bracket=text[start]), start, start + 1)
    outline.replace(position, position + 1, _CLOSERS[text[position]])
    return None if opener == "{" and entries and not pairs else position + 1


def _gap(outline: Outline, position: int) -> int:
    """Skips white space and comments."""
    gap = _GAP.match(outline.text, position)
    assert gap
    if gap.end() > position:
        outline.replace(position, gap.end(), " ")
    return gap.end()


def _entry(outline: Outline, start: int, depth: int, opener: str) -> tuple[int, bool]:
    """One item, or one key and its value: where it ends, and whether it was such a pair."""
    text = outline.text
    end = _item(outline, start, depth, colon="any" if opener == "{" else "spaced")
    position = _gap(outline, end)
    if not text.startswith(_COLONS, position):
        if opener == "[" and text[start] == ">":
            raise outline.error(say.QUOTE_IT(text=text[start:end]), start, end)
        return position, False
    outline.replace(position, position + 1, ": ")
    prose = opener == "{" and text[start:end].strip("'\"").lower() in PROSE_KEYS
    end = _item(outline, _gap(outline, position + 1), depth, colon="spaced", prose=prose)
    return _gap(outline, end), True


def _item(outline: Outline, start: int, depth: int, colon: Colon, prose: bool = False) -> int:
    text = outline.text
    outline.count(start, depth)
    start = outline.properties(start)
    first = text[start : start + 1]
    if first in ("'", '"'):
        return outline.quoted(start)
    if first == "*" and (end := outline.alias(start)):
        return end
    if opens_collection(text, start, prose):
        edits = len(outline.edits)
        end = collection(outline, start, depth)
        if end and _text_end(outline, end, colon, folds=False) == end:
            return end
        del outline.edits[edits:]  # more follows, as in [1, 2]^T, so it is all text
    end = _prose_end(text, start) if prose else _text_end(outline, start, colon)
    if end == start:
        outline.replace(start, start, MASK)
        return end
    return outline.mask(start, end)


def _text_end(outline: Outline, start: int, colon: Colon, folds: bool = True) -> int:
    """Unquoted text runs to the next comma, colon or closing bracket that is not inside brackets of its own."""
    text, position = outline.text, start
    while found := _SIGNIFICANT.search(text, position):
        sign, position = found[0], found.end()
        if sign in _INNER_OPENERS:
            position = _partner(outline, position) or position
        elif not (
            sign[0] in "<)）⟩"
            or (sign == ":" and colon == "spaced" and not text[position : position + 1].isspace())
            or (sign == "\n" and folds and _FOLDED.match(text, position))
        ):
            return start + len(text[start : found.start()].rstrip())
        outline.count(position - 1, 0)
    return start + len(text[start:].rstrip())


def _partner(outline: Outline, position: int) -> int | None:
    """The position after the bracket that closes the one just before `position`, on the same line."""
    round_first, depth = outline.text[position - 1] in "(（", 1
    for found in _INNER_BRACKET.finditer(outline.text, position):
        if found[0] == "\n":
            break
        depth += 1 if found[0] in _INNER_OPENERS else -1
        if not depth:
            return found.end() if round_first == (found[0] in ")）") else None
        outline.count(found.start(), depth)
    return None


def _prose_end(text: str, start: int) -> int:
    found = _PROSE_END.search(text, start)
    assert found
    return start + len(text[start : found.start()].rstrip())
