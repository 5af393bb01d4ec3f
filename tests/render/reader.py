"""Reads a line of terminal maths back to its value, sharing nothing with the product.

It is strict: where a person could read the line two ways (1/2α, √2x, log₂3/2, 1/2/3, 2·−3), it refuses.
"""

import math
import re
import unicodedata

_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ]+")
_COORDINATE = re.compile(r"([xz])(?:⁽([⁰¹²³⁴⁵⁶⁷⁸⁹]+)⁾|\[(\d+)\])")
_NAMES = {"alpha": "a", "α": "a", "ξ": "xi", "μ": "mu", "λ": "lambda", "π": "pi", "γ": "gamma", "σ": "sigma"}
_FUNCTIONS = {
    "sqrt": math.sqrt,
    "exp": math.exp,
    "tanh": math.tanh,
    "max": max,
    "min": min,
    "ln": lambda x: math.log(x) if x else -math.inf,
    "log2": lambda x: math.log2(x) if x else -math.inf,
    "log10": lambda x: math.log10(x) if x else -math.inf,
}
_WORDS = "alpha|lambda|gamma|sigma|theta|xi|mu|pi"
_TOKEN = re.compile(rf"{'|'.join(_FUNCTIONS)}|(?:{_WORDS}|[^\W\d½])\d*|\d+(?:\.\d+)?|\S")


def read(text, value_of):
    """A float, or a tuple of them. `value_of` gives a variable's value by its JSON name."""
    text = _COORDINATE.sub(lambda m: f" {m[1]}{unicodedata.normalize('NFKC', m[2] or m[3])} ", text)
    text = _RAISED.sub(lambda m: f"^({unicodedata.normalize('NFKC', m[0])})", text)
    text = re.sub("[₀-₉]+", lambda m: m[0].translate(_SUBSCRIPTS) + " ", text)
    for sign, plain in (("−", "-"), ("·", "*"), ("×", "*")):
        text = text.replace(sign, plain)
    reader = _Reader(_TOKEN.findall(text), value_of)
    value = reader.sum()
    assert reader.next == "", f"left over: {reader.tokens[::-1]}"
    return value


def _add(a, b):
    return tuple(x + y for x, y in zip(a, b, strict=True)) if isinstance(a, tuple) else a + b


def _times(a, b):
    if isinstance(a, tuple) and isinstance(b, tuple):
        return sum(x * y for x, y in zip(a, b, strict=True))
    if isinstance(a, tuple):
        a, b = b, a
    if isinstance(b, tuple):
        return tuple(a * x for x in b)
    return a * b if a and b else 0.0  # 0·log 0


class _Reader:
    def __init__(self, tokens, value_of):
        self.tokens, self.value_of = ["", *reversed(tokens)], value_of
        self.open_bars = []

    @property
    def next(self):
        return self.tokens[-1]

    def take(self, *wanted):
        return self.tokens.pop() if self.next in wanted else None

    def at_factor(self):
        if self.next in ("|", "‖"):
            return not self.open_bars
        return self.next in ("(", "√", "½") or self.next[:1].isalnum()

    def sum(self):
        sign = self.take("+", "-")
        value = _times(-1 if sign == "-" else 1, self.term())
        while sign := self.take("+", "-"):
            value = _add(value, _times(-1 if sign == "-" else 1, self.term()))
        return value

    def term(self):
        value, last = self.side_by_side(), None
        while operator := self.take("*", "/"):
            if operator == "*":
                value = _times(value, self.side_by_side())
            else:
                assert last != "/", "a/b/c reads two ways"
                value = _times(1 / self.power(), value)
                assert not self.at_factor(), "a/bc reads two ways"
            last = operator
        return value

    def side_by_side(self):
        value = self.power()
        while self.at_factor():
            assert not self.next[0].isdigit() and self.next != "½", "a number runs into the factor before it"
            value = _times(value, self.power())
        return value

    def power(self):
        value = self.atom()
        if self.take("^"):
            value **= self.atom()
            assert self.next != "^", "a^b^c reads two ways"
        return value

    def atom(self):
        token = self.tokens.pop()
        if token == "(":
            items = self.items()
            return items[0] if len(items) == 1 else tuple(items)
        if token in ("|", "‖"):
            return self.bars(token)
        if token == "√":
            value = math.sqrt(self.atom())
            assert not self.at_factor() and self.next != "^", "the root could reach further"
            return value
        if token in _FUNCTIONS:
            return self.call(token)
        if token == "½" or token[0].isdigit():
            return 0.5 if token == "½" else float(token)
        letters, digits = re.fullmatch(r"([^\W\d]+)(\d*)", token).groups()
        name = _NAMES.get(letters, letters) + digits
        return {"e": math.e, "pi": math.pi}.get(name) or self.value_of(name)

    def items(self):
        items = [self.sum()]
        while self.take(","):
            items.append(self.sum())
        assert self.take(")"), "a bracket is not closed"
        return items

    def bars(self, bar):
        """ASCII writes ‖v‖ as ||v||, which is the absolute value of a length: the same thing."""
        self.open_bars.append(bar)
        value = self.sum()
        assert self.take(self.open_bars.pop()), "a bar is not closed"
        return math.sqrt(_times(value, value))

    def call(self, name):
        if self.take("("):
            arguments = self.items()
            assert self.next != "^", "f(x)² reads two ways"
            return _FUNCTIONS[name](*arguments)
        value = _FUNCTIONS[name](float(self.tokens.pop()))
        assert not self.at_factor() and self.next not in ("/", "*", "^"), "the logarithm could reach further"
        return value
