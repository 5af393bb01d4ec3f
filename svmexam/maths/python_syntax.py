"""Numbers and expressions in the Python syntax that the JSON output uses."""

from collections.abc import Iterable

from svmexam.maths import build
from svmexam.maths import expr as e
from svmexam.maths.evaluate import NoValueError, is_zero_log_zero
from svmexam.maths.numbers import Scalar, to_decimal

LONGEST_EXACT = 120
_SUM, _PRODUCT, _POWER, _ATOM = range(4)


def number_text(x: Scalar) -> str:
    """Exact where there is a short exact form, else a decimal of 20 significant digits."""
    return python_text(build.num(x, LONGEST_EXACT))


def number_texts(values: Iterable[Scalar]) -> list[str]:
    return [number_text(x) for x in values]


def python_text(expr: e.Expr) -> str:
    """A scalar expression; inner products and norms of vectors are written out. Names raise `NoValueError`."""
    parts = components(expr)
    if len(parts) != 1:
        raise NoValueError("vector")
    return parts[0]


def components(expr: e.Expr) -> list[str]:
    """One text for a scalar, one for each component of a vector."""
    lowered = _lower(expr)
    return [_text(item)[0] for item in (lowered if isinstance(lowered, list) else [lowered])]


def _lower(expr: e.Expr) -> e.Expr | list[e.Expr]:
    """The same value without vector operations: a scalar expression, or a list of them."""
    match expr:
        case e.Vec(items):
            return [_scalar(item) for item in items]
        case e.Group(operand):
            return _lower(operand)
        case e.Neg(operand):
            inner = _lower(operand)
            return [e.Neg(item) for item in inner] if isinstance(inner, list) else e.Neg(inner)
        case e.Add(terms):
            parts = [_lower(term) for term in terms]
            vectors = [part for part in parts if isinstance(part, list)]
            if vectors:
                return [e.Add(column) for column in zip(*vectors, strict=True)]
            return e.Add(tuple(part for part in parts if isinstance(part, e.Expr)))
        case e.Mul(factors):
            if is_zero_log_zero(expr):
                return build.num(0)
            product = _lower(factors[0])
            for factor in factors[1:]:
                product = _times(product, _lower(factor))
            return product
        case e.Div(top, bottom):
            inner, divisor = _lower(top), _scalar(bottom)
            return [e.Div(item, divisor) for item in inner] if isinstance(inner, list) else e.Div(inner, divisor)
        case e.Pow(e.Norm(operand), e.Num(exponent)) if exponent == 2:
            return _squares(operand)
        case e.Norm(operand):
            return build.call("sqrt", _squares(operand))
        case e.Pow(base, exponent):
            return e.Pow(_scalar(base), _scalar(exponent))
        case e.Call(function, arguments):
            return e.Call(function, tuple(map(_scalar, arguments)))
    return expr


def _scalar(expr: e.Expr) -> e.Expr:
    lowered = _lower(expr)
    if isinstance(lowered, list) and len(lowered) != 1:
        raise NoValueError("vector")
    return lowered[0] if isinstance(lowered, list) else lowered


def _squares(vector: e.Expr) -> e.Expr:
    lowered = _lower(vector)
    return build.add(*(build.power(item, 2) for item in (lowered if isinstance(lowered, list) else [lowered])))


def _times(a: e.Expr | list[e.Expr], b: e.Expr | list[e.Expr]) -> e.Expr | list[e.Expr]:
    if isinstance(a, list):
        if isinstance(b, list):
            return build.add(*(e.Mul(pair) for pair in zip(a, b, strict=True)))
        return [e.Mul((item, b)) for item in a]
    return [e.Mul((a, item)) for item in b] if isinstance(b, list) else e.Mul((a, b))


def _at_least(level: int, expr: e.Expr) -> str:
    text, binds = _text(expr)
    return text if binds >= level else f"({text})"


def _text(expr: e.Expr) -> tuple[str, int]:
    match expr:
        case e.Num(value):
            return str(value), _ATOM if value.denominator == 1 else _PRODUCT
        case e.Rounded(value):
            near = to_decimal(value)
            return f"{near:.{19 - near.adjusted()}f}" if -5 < near.adjusted() < 19 else f"{near:.19e}", _ATOM
        case e.Var(name):
            return name, _ATOM
        case e.Neg(operand):
            return "-" + _at_least(_PRODUCT, operand), _SUM
        case e.Add(terms):
            rest = (
                " - " + _at_least(_PRODUCT, t.operand) if isinstance(t, e.Neg) else " + " + _at_least(_PRODUCT, t)
                for t in terms[1:]
            )
            return _text(terms[0])[0] + "".join(rest), _SUM
        case e.Mul(factors):
            return "*".join(_at_least(_PRODUCT, factor) for factor in factors), _PRODUCT
        case e.Div(top, bottom):
            return f"{_at_least(_PRODUCT, top)}/{_at_least(_POWER, bottom)}", _PRODUCT
        case e.Pow(base, exponent):
            return f"{_at_least(_ATOM, base)}**{_at_least(_ATOM, exponent)}", _POWER
        case e.Call(function, arguments):
            return f"{function}({', '.join(_text(argument)[0] for argument in arguments)})", _ATOM
    raise NoValueError(type(expr).__name__)
