"""An answer as it is echoed: set as maths for the page, or on one line that could be typed back."""

import json
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from svmexam.language import Message, Text
from svmexam.maths.expr import Expr, Matrix, Num, Rel, Rounded, Seq, Var, Vec, rewrite
from svmexam.maths.numbers import to_decimal
from svmexam.maths.python_syntax import components

# A str is a name, such as a label. None is a gap in a list.
Shown = Expr | str | Sequence["Shown | None"] | Mapping[str, "Shown"]

_MAPPING = Message("{open}{entries}{close}", "{open}{entries}{close}")
_ENTRY = Message("{name}: {value}", "{name}：{value}")
_DIGITS = 6  # of a value that has no short exact form
_RELATIONS = {"≈": "=", "≤": "<=", "≥": ">=", "≠": "!="}
_PLAIN_NAME = re.compile(r"(?!(?i:null)$)[+-]?\w[\w.]*")


def as_text(shown: Shown | None) -> Text:
    if shown is None:
        return "?"
    if isinstance(shown, Expr | str):
        return shown
    if isinstance(shown, Mapping):
        entries = [_ENTRY(name=name, value=as_text(value)) for name, value in shown.items()]
        return _MAPPING(open="{", entries=entries, close="}")
    return [as_text(item) for item in shown]


def as_line(shown: Shown) -> str:
    """Maths in Python syntax, with decimals as typed; lists and mappings in YAML's brackets."""
    if isinstance(shown, Expr):
        return _maths(shown)
    return shown if isinstance(shown, str) else as_yaml(shown)


def as_yaml(shown: Shown | None) -> str:
    if shown is None:
        return "null"
    if isinstance(shown, str):
        return shown if _PLAIN_NAME.fullmatch(shown) else json.dumps(shown, ensure_ascii=False)
    if isinstance(shown, Expr):
        line = _maths(shown)
        return json.dumps(line) if "," in line and not isinstance(shown, Matrix) else line
    if isinstance(shown, Mapping):
        return "{" + ", ".join(f"{as_yaml(name)}: {as_yaml(value)}" for name, value in shown.items()) + "}"
    return "[" + ", ".join(map(as_yaml, shown)) + "]"


def _maths(expr: Expr) -> str:
    match expr:
        case Matrix(rows):
            return "[" + ", ".join("[" + ", ".join(map(_maths, row.items)) + "]" for row in rows) + "]"
        case Seq(items):
            return ", ".join(map(_maths, items))
        case Vec(items):
            return "(" + ", ".join(map(_maths, items)) + ")"
        case Rel(sides, relations):
            signs = [f" {_RELATIONS.get(sign, sign)} " for sign in relations]
            return "".join(sign + _maths(side) for sign, side in zip(["", *signs], sides, strict=True))
    parts = components(rewrite(expr, _keep_decimal))
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def _keep_decimal(expr: Expr) -> Expr | None:
    """Python syntax writes 0.246 as 123/500, but a variable's name as it stands."""
    if isinstance(expr, Rounded):
        return Var(f"{to_decimal(expr.value):.{_DIGITS}g}")
    if not isinstance(expr, Num) or expr.places is None or expr.places <= 0:
        return None
    return Var(f"{Decimal(f'{int(expr.value * 10**expr.places)}e-{expr.places}'):f}")
