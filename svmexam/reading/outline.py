"""The one pass before YAML reads a file. People type much that is not YAML: `正例：(0, 0)`, `C:0.1`, `label: -`.

The pass makes an outline of the file: its structure, in strict YAML, with `_` in the place of unquoted text. YAML
composes the outline; each position in it maps back to the source, where that text is then read exactly as typed.
"""

import re
from bisect import bisect_right
from operator import itemgetter

from svmexam import limits
from svmexam.errors import InputError
from svmexam.language import Message, Phrase
from svmexam.reading.messages import files as say
from svmexam.reading.source import Source

MASK = "_"
QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\"""", re.DOTALL)
# Keys whose values are sentences, in which punctuation is only punctuation.
PROSE_KEYS = frozenset({"title", "source", "text", "query", "标题", "题目", "来源", "出处", "文本", "内容", "查询"})

_ESCAPE = re.compile(r"\\(?:[A-Za-z][A-Za-z0-9]*|.)", re.DOTALL)
_MEANT_ESCAPE = re.compile(
    r"""\\(?:["\\/ _\n]|[ntr](?!frac|imes|op\b|anh|ext\b|heta|ight\b|angle|eq\b|Vert|vert)"""
    r"|(?:x|u00)(?:[2-6A-Fa-f][0-9A-Fa-f]|7[0-9A-Ea-e])|u(?!00|[Dd][89A-Fa-f])[0-9A-Fa-f]{4}|U0001[0-9A-Fa-f]{4})"
)
_PROPERTY = re.compile(r"(?:&([\w-]+)|!![a-z]+)(?:[ ]+|$)", re.MULTILINE | re.ASCII)
_ALIAS = re.compile(r"\*([\w-]+)(?=[ ]*(?:[,\]}#]|$))", re.MULTILINE | re.ASCII)


class Outline:
    """The source, and the edits that turn it into the outline, made from left to right."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.edits: list[tuple[int, int, str]] = []
        self.anchors: set[str] = set()
        self._values = 0
        self._landmarks = [(0, 0)]  # the same position in the outline and in the source

    def replace(self, start: int, end: int, new: str) -> None:
        if self.text[start:end] != new:
            self.edits.append((start, end, new))

    def mask(self, start: int, end: int) -> int:
        self.edits.append((start, end, MASK))
        return end

    def error(self, phrase: Phrase | Message, start: int, end: int | None = None) -> InputError:
        return InputError(phrase, self.source.place(start, end))

    def count(self, position: int, depth: int, values: int = 1) -> None:
        """Limits are enforced here, because the C parser would run out of stack or memory first."""
        self._values += values
        if depth > limits.NESTING:
            raise self.error(say.TOO_DEEP(limit=limits.NESTING), position, position + 1)
        if self._values > limits.YAML_NODES:
            raise self.error(say.TOO_MANY_VALUES(limit=limits.YAML_NODES), position, position + 1)

    def quoted(self, start: int) -> int:
        """The end of the quoted string at `start`."""
        string = QUOTED.match(self.text, start)
        if not string:
            raise self.error(say.UNCLOSED_QUOTE, start, start + 1)
        if self.text[start] == '"':
            for escape in _ESCAPE.finditer(self.text, start, string.end()):
                if not _MEANT_ESCAPE.match(escape[0]):
                    raise self.error(say.BACKSLASH(text=escape[0]), *escape.span())
        return string.end()

    def properties(self, position: int) -> int:
        """The position after any anchor or tag, which are left to YAML."""
        while found := _PROPERTY.match(self.text, position):
            self.anchors.add(found[1] or "")
            position = found.end()
        return position

    def alias(self, position: int) -> int | None:
        found = _ALIAS.match(self.text, position)
        return found.end() if found and found[1] in self.anchors else None

    def finish(self) -> str:
        parts, done, length = [], 0, 0
        for start, end, new in self.edits:
            parts += [self.text[done:start], new]
            length += start - done + len(new)
            self._landmarks.append((length, end))
            done = end
        self.edits.clear()
        return "".join([*parts, self.text[done:]])

    def origin(self, position: int) -> int:
        """Where a position in the finished outline is in the source."""
        here, there = self._landmarks[bisect_right(self._landmarks, position, key=itemgetter(0)) - 1]
        return min(there + position - here, len(self.text))
