"""The guard against false lines must be able to fail."""

from fractions import Fraction

import pytest

from svmexam.document.audit import audit, equalities
from svmexam.document.blocks import Full, Math, Para, Table
from svmexam.document.sheet import Working
from svmexam.errors import ProofError
from svmexam.language import Message
from svmexam.maths.build import add, call, chain, claim, dotted, mul, power, relation, rounded, vec
from svmexam.maths.expr import Var

A, B = Var("a1"), Var("a2")
FALSE = [
    chain("K_{11}", power(add(1, 2), 2), 8),
    chain(power(add(A, B), 2), add(power(A, 2), power(B, 2))),
    chain(mul(2, vec([1, 2])), vec([2, 5])),
    chain(call("log2", 3), rounded(Fraction(11, 7))),
    claim(chain("g", Fraction(1, 2)), "<", 0),
    claim(add(1, 1), "≠", 2),
]


@pytest.mark.parametrize("line", FALSE)
@pytest.mark.parametrize(
    "placed", [Math, lambda x: Para(Message("{x}", "{x}")(x=x)), lambda x: Full([Table([""], [[x]])])]
)
def test_a_false_line_is_caught_wherever_it_stands(line, placed):
    with pytest.raises(ProofError):
        audit(Working([placed(line)]))


def test_equalities_leave_out_names_equations_and_rounded_values():
    blocks = [
        Math(chain("K_{22}", power(add(1, 2), 2), 9)),
        Math(relation(mul(8, A), "=", 2)),
        Math(chain("H", add(Fraction(1, 3), Fraction(1, 3)), Fraction(2, 3), rounded(Fraction(2, 3)))),
        Math(chain("w", mul(2, vec([1, 3])), vec([2, 6]))),
        Math(chain(add(dotted(0, call("log2", 0)), 1), 1)),
    ]
    audit(Working(blocks))
    assert equalities(blocks) == [["(1 + 2)**2", "9"], ["1/3 + 1/3", "2/3"], ["2*1", "2"], ["2*3", "6"], ["0 + 1", "1"]]
