"""Nodes as typed values: numbers, options, formulas and points. Every failure is an InputError at the node."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction

from svmexam import limits
from svmexam.errors import InputError
from svmexam.maths.evaluate import NoValueError, value_of
from svmexam.maths.expr import Closed, Expr, Function, Rel, Vec
from svmexam.maths.expr import variables as variables_in
from svmexam.maths.numbers import Approx, MathError, Number, size
from svmexam.reading import points
from svmexam.reading.formula import parse_tidy, without_name
from svmexam.reading.labels import polarity
from svmexam.reading.messages import files, maths
from svmexam.reading.nodes import Node
from svmexam.reading.spelling import T, excerpt, keyword, nearest, spellings
from svmexam.reading.typed_maths import tidy

_SIGN_OF = re.compile(r"\\?(?:sign|sgn) ?(?=[(\[{])", re.IGNORECASE)
_UNIT = re.compile(r"(?<=[0-9)]) ?(?:bits?|nats?|比特)$")
_SWITCHES = {"on": 1, "off": -1, "none": -1}


@contextmanager
def _at(node: Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.phrase, error.place or node.place) from None


def _maths_text(node: Node) -> str:
    text = node.source() if node.is_list and len(node.items()) == 1 else node.text()
    if len(text) > 2 * limits.FORMULA_LENGTH:
        raise node.error(maths.TOO_LONG(limit=limits.FORMULA_LENGTH))
    return _UNIT.sub("", tidy(text))


def value(node: Node, expr: Expr) -> Number:
    """The value of an expression that was read from the node. One such as ln 2 remembers its closed form."""
    try:
        result = value_of(expr)
    except MathError as error:
        raise node.error(maths.REASONS[error.reason]) from None
    except NoValueError:
        raise node.error(maths.NO_VALUE) from None
    if size(result) > limits.POWER_DIGITS:
        raise node.error(maths.REASONS["too_large"])
    return Closed(result, expr) if isinstance(result, Approx) else result


def number(node: Node) -> Number:
    found = equation(node, ())
    if isinstance(found, Rel):
        raise node.error(maths.NO_RELATION(text=excerpt(node.source())))
    return value(node, found)


def integer(node: Node, low: int, high: int) -> int:
    try:
        found = number(node)
    except InputError:
        found = None
    if not (isinstance(found, Fraction) and found.denominator == 1 and low <= found <= high):
        raise node.error(maths.NOT_AN_INTEGER(low=low, high=high, text=excerpt(node.source())))
    return found.numerator


def boolean(node: Node) -> bool:
    sign = _SWITCHES.get(keyword(node.text())) or polarity(node.text())
    if sign is None:
        raise node.error(files.NOT_BOOLEAN(text=excerpt(node.text())))
    return sign > 0


def choice(node: Node, options: Mapping[T, Sequence[str]] | Sequence[T]) -> T:
    """One of the options, in any letter case or by an alias."""
    known, typed = spellings(options), node.text().rstrip(".。,，;；")
    if keyword(typed) in known:
        return known[keyword(typed)][0]
    if near := nearest(typed, [spelling for _, spelling in known.values()]):
        raise node.error(files.MISSPELT_CHOICE(text=excerpt(typed), options=list(options), near=near))
    raise node.error(files.NOT_A_CHOICE(text=excerpt(typed), options=list(options)))


def names(node: Node) -> list[Node]:
    """The items of a list, or of one scalar with commas in it."""
    if not node.is_scalar or node.is_null:
        return node.items()
    text = node.text("\n")
    if text[:1] + text[-1:] in ("{}", "｛｝"):
        text = text[1:-1]
    parts = re.findall(r"(?:[(（][^()（）\n]{0,100}[)）]|[^,，、;；\n])+", text)
    return [node.part(_unquoted(part.strip())) for part in parts if part.strip()]


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] + text[-1] in ("''", '""', "“”") else text


def equation(node: Node, variables: Container[str], log: Function = "log") -> Expr:
    """A relation, or a bare formula. A leading name such as `f(x) =` is dropped, and so is sign(…) round it all."""
    text = without_name(_maths_text(node), variables)
    signed = _SIGN_OF.match(text)
    with _at(node):
        if signed and points.is_enclosed(text[signed.end() :]):
            inside = parse_tidy(text[signed.end() :], variables, log)
            if variables_in(inside):
                return inside
        return parse_tidy(text, variables, log)


def formula(node: Node, variables: Container[str], log: Function = "log") -> Expr:
    """`log` is what a logarithm with no base means. Of working such as `1 - 3/4 = 1/4`, the last side counts."""
    found = equation(node, variables, log)
    if not isinstance(found, Rel):
        return found
    if set(found.relations) <= {"=", "≈"} and not variables_in(found):
        *steps, last = (value(node, side) for side in found.sides)
        if all(20 * abs(step - last) <= abs(last) for step in steps):  # the same number, but for rounding
            return found.sides[-1]
        raise node.error(maths.SIDES_DIFFER(text=excerpt(node.source())))
    raise node.error(maths.NO_RELATION(text=excerpt(node.source())))


def kernel_formula(node: Node, dimension: int, variables: Container[str] = ()) -> Expr:
    """A formula in the vectors x and z, their coordinates x1, z1, …, and `variables`."""
    from svmexam.reading.kernel_formula import parse_kernel

    with _at(node):
        return parse_kernel(_maths_text(node), dimension, variables)


def vector(node: Node, variables: Container[str] = ()) -> Vec:
    """One point, or one list of numbers or formulas. A bare number is a list of one."""
    with _at(node):
        return points.as_vector(_entry(node, variables))


def vectors(node: Node, variables: Container[str] = ()) -> list[Vec]:
    """Points, or the rows of a matrix. `[1, 2]` and `1, 2` are two points on a line; `(1, 2)` is one in the plane."""
    return [point for _, point in named_vectors(node, variables)]


def named_vectors(node: Node, variables: Container[str] = ()) -> list[tuple[int | None, Vec]]:
    """As `vectors`, each with the number in its name: 3 for `x3 = (1, 1)`."""
    with _at(node):
        entry = _entry(node, variables)
        return points.as_points(entry._replace(bracket="") if _is_plain_list(node) else entry, node.source())


def _is_plain_list(node: Node) -> bool:
    """Whether YAML's idea of the items is right, as it is not for [1, 2; 3, 4]."""
    if not node.is_list:
        return False
    source = node.source()
    return source[0] == "-" or not re.search("[;；]", re.sub(r"\([^()]*\)|#.*", "", source))


def _entry(node: Node, variables: Container[str]) -> points.Entry:
    with _at(node):
        if node.is_mapping:
            points.check_count(len(node.entries()))
            return points.Entry([_numbered(key, item, variables) for key, item in node.entries()])
        if _is_plain_list(node):
            points.check_count(len(node.items()))
            return points.Entry([_entry(item, variables) for item in node.items()], bracket="[")
        return points.parse_list(node.source() if node.is_list else node.text("\n"), variables)


def _numbered(key: Node, item: Node, variables: Container[str]) -> points.Entry:
    """An entry such as `x1: (0, 0)`."""
    found = points.number_in(tidy(key.text()))
    if found is None:
        raise key.error(maths.WANT_POINTS)
    return _entry(item, variables)._replace(numbers=(found,))
