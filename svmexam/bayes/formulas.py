"""How the probabilities of a problem are named and written out, for the working and for hints alike."""

from fractions import Fraction
from functools import cached_property

from svmexam.bayes.data import Given, Normal, Probabilities, Problem
from svmexam.bayes.estimates import Density, Estimate, Ratio
from svmexam.bayes.solve import Factor, Prediction
from svmexam.maths import build
from svmexam.maths.expr import Div, Expr, Neg, Num, Var, Words, walk
from svmexam.maths.numbers import Number, decimal_places, size, to_decimal

MOST_FACTORS = 30
_LONGEST_FRACTION = 12
_LONGEST_DECIMAL = 8
_LARGEST_POWER = 20


def approximately(x: Number, digits: int = 4) -> Expr:
    """To so many significant digits at least, since probabilities can be very small."""
    magnitude = to_decimal(x).adjusted() if x else 0
    return build.rounded(x, max(4, digits - 1 - magnitude) if magnitude >= -4 else digits)


def measurement(x: Number) -> Expr:
    """A datum, a mean or a variance: in full if short, else with a digit to spare for the densities."""
    places = decimal_places(x)
    return build.decimal(x) if places is not None and places <= _LONGEST_DECIMAL else approximately(x, 5)


def put_in(ratio: Ratio) -> Expr:
    """(2 + 1)/(9 + 3·1)"""
    if not ratio.smoothing:
        return build.div(ratio.count, ratio.total)
    smoothing = build.decimal(ratio.smoothing)
    shared = ratio.options if ratio.smoothing == 1 else build.dotted(ratio.options, smoothing)
    return build.div(build.add(ratio.count, smoothing), build.add(ratio.total, shared))


def density_formula(density: Density) -> Expr:
    normal = density.normal
    if normal.deviation is None:
        variance = measurement(normal.variance)
        scale = build.call("sqrt", build.dotted(build.mul(2, Var("pi")), variance))
    else:
        variance = build.power(measurement(normal.deviation), 2)
        scale = build.dotted(build.call("sqrt", build.mul(2, Var("pi"))), measurement(normal.deviation))
    square = build.power(build.sub(measurement(density.x), measurement(normal.mean)), 2)
    return build.dotted(build.div(1, scale), build.call("exp", Neg(build.div(square, build.dotted(2, variance)))))


def working(estimate: Estimate) -> Expr:
    """The formula with the numbers put in."""
    if isinstance(estimate, Given):
        return estimate.form
    return put_in(estimate) if isinstance(estimate, Ratio) else density_formula(estimate)


def deviations(normal: Normal) -> Expr:
    mean = measurement(normal.mean)
    return build.add(*(build.power(build.sub(measurement(x), mean), 2) for x in normal.sample))


class Style:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @cached_property
    def in_decimals(self) -> bool:
        """A question set in decimals is answered in decimals."""
        tables = [f.given for f in self.problem.features if isinstance(f, Probabilities)]
        given = [p for table in tables for known in table.values() for p in known.values()]
        return any(decimal_places(p.value) and not _is_fraction(p.form) for p in given)

    def event(self, label: str) -> Expr:
        """Y = 1 rather than a bare 1, where the class column has a name."""
        table = self.problem.table
        return build.relation(Words(table.target), "=", Words(label)) if table else Words(label)

    def sample(self, position: int) -> Expr:
        if self.problem.corpus:
            return Words(self.problem.corpus.queries[position].name)
        return build.expr(f"x_{{{position + 1}}}" if len(self.problem.queries) > 1 else "x")

    def prior(self, label: str) -> Expr:
        return build.apply("P", self.event(label))

    def cell(self, column: str, value: str | Number) -> Expr:
        shown = Words(value) if isinstance(value, str) else measurement(value)
        return build.relation(Words(column), "=", shown) if column else shown

    def conditional(self, column: str, value: str | Number, label: str) -> Expr:
        return build.apply("P" if isinstance(value, str) else "p", self.cell(column, value), given=[self.event(label)])

    def score(self, label: str) -> Expr:
        return build.apply("s", Words(label))

    def posterior(self, label: str, position: int) -> Expr:
        return build.apply("P", self.event(label), given=[self.sample(position)])

    def number(self, x: Number) -> Expr:
        """As it is carried on to the next line."""
        places = decimal_places(x)
        if self.in_decimals and places is not None and places <= _LONGEST_DECIMAL:
            return build.decimal(x)
        short = isinstance(x, Fraction) and size(x) <= _LONGEST_FRACTION
        return build.num(x) if short and not self.in_decimals else approximately(x)

    def outcome(self, x: Number) -> list[Expr]:
        """The last sides of a chain."""
        return [self.number(x), approximately(x)] if _is_fraction(self.number(x)) else [self.number(x)]

    def factor(self, estimate: Estimate) -> Expr:
        """As it stands in a product: counts stay counts, so that the reader finds them in the table."""
        if isinstance(estimate, Given):
            if not estimate.implied:
                return estimate.form
            return build.num(estimate.value) if _has_fraction(estimate.form) else measurement(estimate.value)
        if isinstance(estimate, Density):
            return approximately(estimate.value)
        return build.div(build.decimal(estimate.top), build.decimal(estimate.bottom))

    def sides(self, estimate: Estimate) -> list[Expr]:
        return [working(estimate), self.factor(estimate)]

    def product(self, prior: Estimate, prediction: Prediction, label: str) -> Expr | None:
        """None if it is too long to write."""
        factors = prediction.factors
        if len(factors) > MOST_FACTORS or any(factor.power > _LARGEST_POWER for factor in factors):
            return None
        return build.dotted(self.factor(prior), *(self._power(factor, label) for factor in factors))

    def _power(self, factor: Factor, label: str) -> Expr:
        shown = self.factor(factor.estimates[label])
        return build.sub(1, shown) if factor.absent else build.power(shown, factor.power)


def _is_fraction(x: Expr) -> bool:
    return isinstance(x, Div) or (isinstance(x, Num) and x.places is None and x.value.denominator > 1)


def _has_fraction(x: Expr) -> bool:
    return any(map(_is_fraction, walk(x)))
