r"""Our own names and general formulas, written briefly and parsed into boxes. Never used on users' text.

    b^* = y_j - ∑_i α_i^* y_i K_{ij}        \frac{1}{‖w‖}        \min_α \quad \Gini(D) ≤ \sqrt{2}

Each letter is a symbol and spaces mean nothing. `\word` is an upright word, `\quad` a gap, `\{ \}` set braces,
`\abs{…}` bars, and a bare `|` reads "given". Other braces only group.
"""

import re
from functools import lru_cache

from svmexam.maths.boxes import Atom, Box, Fence, Frac, Kind, Limits, Root, Row, Script

_TOKEN = re.compile(r"\\[A-Za-z][A-Za-z.]*|\\[{}]|\d+(?:\.\d+)?|\S")
_CLOSERS = {"(": ")", "[": "]", "⟨": "⟩", "‖": "‖", "\\{": "\\}"}
_WITH_LIMITS = {"∑", "∏", "min", "max", "argmax", "argmin"}
_KINDS: dict[str, Kind] = {
    **dict.fromkeys("+−±×∪", "binary"),
    **dict.fromkeys("·/", "product"),
    **dict.fromkeys("=≈≠<>≤≥∈∉|∝:", "relation"),
    **dict.fromkeys("⇒⇔→", "arrow"),
    **dict.fromkeys(",;", "comma"),
}


@lru_cache(maxsize=4096)
def notation(source: str) -> Row:
    tokens = _TOKEN.findall(source.replace("-", "−"))
    tokens.reverse()
    return _row(tokens, None)


def _row(tokens: list[str], closer: str | None) -> Row:
    row: list[Box] = []
    while tokens:
        token = tokens.pop()
        # A half-open interval closes with the other bracket, so the caller takes the closer.
        if token == closer or (closer in (")", "]") and token in (")", "]")):
            tokens.append(token)
            return tuple(row)
        if token in ("_", "^"):
            row.append(_attach(row.pop(), token, _argument(tokens)))
        else:
            row += _boxes(token, tokens, row[-1] if row else None)
    if closer is not None:
        raise ValueError(f"notation lacks {closer}")
    return tuple(row)


def _argument(tokens: list[str]) -> Row:
    return _boxes(tokens.pop(), tokens, None)


def _boxes(token: str, tokens: list[str], before: Box | None) -> Row:
    if token == "{":
        body = _row(tokens, "}")
        tokens.pop()
        return body
    if token in _CLOSERS:
        body = _row(tokens, _CLOSERS[token])
        return (Fence(token[-1], body, tokens.pop()[-1]),)
    match token:
        case "\\frac":
            return (Frac(_argument(tokens), _argument(tokens)),)
        case "\\sqrt":
            return (Root(_argument(tokens)),)
        case "\\abs":
            return (Fence("|", _argument(tokens), "|"),)
        case "\\quad":
            return (Atom("", "space"),)
    atom = _atom(token, before)
    return (Limits(atom) if atom.text in _WITH_LIMITS and tokens[-1:] != ["("] else atom,)


def _atom(token: str, before: Box | None) -> Atom:
    if token[0] == "\\":
        return Atom(token[1:], "word")
    if token[0].isdigit():
        return Atom(token, "number")
    kind = _KINDS.get(token, "letter" if token.isalpha() else "symbol")
    follows_operand = before is not None and not isinstance(before, Limits)
    if isinstance(before, Atom) and before.kind not in ("number", "letter", "word", "symbol"):
        follows_operand = False
    return Atom(token, "symbol" if kind == "binary" and not follows_operand else kind)


def _attach(base: Box, mark: str, script: Row) -> Box:
    if isinstance(base, Limits):
        return base._replace(under=script) if mark == "_" else base._replace(over=script)
    scripted = base if isinstance(base, Script) else Script(base)
    return scripted._replace(sub=script) if mark == "_" else scripted._replace(sup=script)
