"""Conditional probabilities named as on paper, `P(wind = weak | yes)`, sorted into {label: {column: {value: …}}}."""

import re
from collections.abc import Callable

from svmexam.reading.labels import same_label
from svmexam.reading.nodes import Node

_CONDITIONAL = re.compile(r"pr? ?[(（]([^|｜∣,，]+)[|｜∣]([^|｜∣,，]+)[)）]", re.IGNORECASE)
_EQUATION = re.compile(r"([^=＝]*[^=＝<>!])[=＝](.+)")
_TRIMMED = " '\"“”‘’"


def _sides(text: str) -> tuple[str, str] | None:
    found = _EQUATION.fullmatch(text)
    return (found[1].strip(_TRIMMED), found[2].strip(_TRIMMED)) if found else None


def _label_and_event(name: str) -> tuple[str, str] | None:
    found = _CONDITIONAL.fullmatch(name.replace(r"\mid", "|").strip("$"))
    if not found:
        return None
    named = _sides(found[2])
    return named[1] if named else found[2].strip(_TRIMMED), found[1].strip(_TRIMMED)


def under_labels(node: Node) -> Node:
    """`P(event | label): p` becomes `label: {event: p}`."""
    return node.nested(_label_and_event)


def under_columns(node: Node, label: str, column_of: Callable[[str], str | None] = lambda _: None) -> Node:
    """Of one class: `column = value: p` becomes `column: {value: p}`, as does a value whose column can be told."""

    def split(name: str) -> tuple[str, str] | None:
        own, event = _label_and_event(name) or (label, name)
        if not same_label(own, label):
            return None
        return (column, event) if (column := column_of(event)) else _sides(event)

    return node.nested(split)
