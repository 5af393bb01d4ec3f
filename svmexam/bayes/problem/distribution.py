"""Probabilities and counts as a question gives them, where what is left out follows from the rest."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from svmexam.bayes.data import Given
from svmexam.bayes.problem import messages as say
from svmexam.marking.choices import meant_name
from svmexam.maths import build
from svmexam.maths.expr import Neg, Num
from svmexam.maths.numbers import ZERO, Number, total
from svmexam.reading import values
from svmexam.reading.nodes import Node

_EQUAL = {"equal": ("uniform", "相等", "均等", "均匀")}


def probability(node: Node) -> Given:
    form = values.formula(node, ())
    value = values.value(node, form)
    if not 0 <= value <= 1:
        raise node.error(say.NOT_A_PROBABILITY(text=node.source()))
    return Given(value, form)


def shortfall(given: Iterable[Given]) -> Number:
    """1 less their sum, or 0 where rounding explains that, as for 0.33 three times."""
    given = list(given)
    places = [p.form.places or 0 for p in given if isinstance(p.form, Num)]
    rounding = total(Fraction(1, 2 * 10**n) for n in places if n >= 2)
    rest = 1 - total(p.value for p in given)
    return ZERO if abs(rest) < rounding else rest


def remainder(given: Iterable[Given]) -> Given:
    """The probability of the one outcome that is not among these."""
    given = list(given)
    rest = max(ZERO, 1 - total(p.value for p in given))
    return Given(rest, build.add(1, *(Neg(p.form) for p in given)), implied=True)


def by_class(node: Node, classes: Sequence[str]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for key, value in node.entries():
        label = meant_name(key.text(), classes)
        if label is None:
            raise key.error(say.UNKNOWN_CLASS(label=key.text(), classes=classes[:20]))
        if label in found:
            raise key.error(say.TWICE(name=key.text()))
        found[label] = value
    return found


def read_priors(node: Node, classes: Sequence[str]) -> Mapping[str, Given]:
    """One may be left out."""
    if node.as_mapping().is_scalar:
        try:
            values.choice(node, _EQUAL)
        except ValueError:
            raise node.error(say.NEEDS_PRIORS(label=classes[0])) from None
        return dict.fromkeys(classes, Given(Fraction(1, len(classes)), build.div(1, len(classes))))
    priors = {label: probability(value) for label, value in by_class(node, classes).items()}
    lacking = [label for label in classes if label not in priors]
    if len(lacking) > 1:
        raise node.error(say.CLASSES_LACKING(labels=lacking[:20]))
    rest = shortfall(priors.values())
    if rest < 0 or (rest and not lacking):
        raise node.error(say.PRIORS_SUM(sum=say.number(1 - rest)))
    return {label: priors.get(label) or remainder(priors.values()) for label in classes}
