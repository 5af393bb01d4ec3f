"""The answer for every value of the parameter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from svmexam.svm.problem import Problem
from svmexam.svm.tasks.parameter.model import Model
from svmexam.svm.tasks.parameter.pieces import Gap, Piece, find_pieces
from svmexam.svm.tasks.parameter.spans import Span, joined, signs
from svmexam.svm.worked import Worked, work


@dataclass(frozen=True)
class Sorting:
    on_margin: tuple[int, ...]
    inside: tuple[int, ...]  # y·g(x) < 1


@dataclass(frozen=True, eq=False)
class Sweep:
    problem: Problem
    model: Model
    pieces: Sequence[Piece | Gap]
    chosen: Worked | None  # the plain answer at the file's own C, if C is the parameter

    @cached_property
    def sortings(self) -> list[tuple[Span, Sorting | None]]:
        """Where the points lie, at the breakpoints too. None where there is no solution."""
        return joined(part for piece in self.pieces for part in sortings(piece))

    def sides(self, query: int) -> list[tuple[Span, int | None]]:
        """The sign of g at a new point."""
        parts: list[tuple[Span, int | None]] = []
        for piece in self.pieces:
            if isinstance(piece, Gap):
                parts.append((piece.span, None))
            else:
                parts += [(span, sign) for span, (sign,) in signs([piece.values[query]], piece.span)]
        return joined(parts)


def sortings(piece: Piece | Gap) -> list[tuple[Span, Sorting | None]]:
    if isinstance(piece, Gap):
        return [(piece.span, None)]
    return [
        (span, Sorting(*(tuple(i for i, sign in enumerate(found) if sign == wanted) for wanted in (0, -1))))
        for span, found in signs([margin - 1 for margin in piece.cases[0].margins], piece.span)
    ]


def solve(problem: Problem, model: Model, base: None) -> Sweep:
    pieces = find_pieces(model)
    chosen = work(problem.training, problem.queries, problem.method) if model.fixed and problem.C else None
    return Sweep(problem, model, pieces, chosen)
