"""The JSON result."""

from svmexam.maths.python_syntax import number_text, python_text
from svmexam.svm.result import worked_result
from svmexam.svm.tasks.parameter import formulas
from svmexam.svm.tasks.parameter.functions import Function
from svmexam.svm.tasks.parameter.model import Model
from svmexam.svm.tasks.parameter.pieces import Gap, Piece
from svmexam.svm.tasks.parameter.sweep import Sweep


def result(sweep: Sweep) -> dict[str, object]:
    model = sweep.model
    found = worked_result(sweep.chosen, sweep.problem.classes) if sweep.chosen else {}
    proof = "exact" if model.is_exact else "numerical"
    return found | {"parameter": model.name, "pieces": [_piece(model, p) for p in sweep.pieces], "proof": proof}


def _piece(model: Model, piece: Piece | Gap) -> dict[str, object]:
    span = piece.span
    found: dict[str, object] = {
        "from": None if span.low is None else number_text(span.low),
        "to": None if span.high is None else number_text(span.high),
        "includes_from": span.includes_low,
        "includes_to": span.includes_high,
        "separable": isinstance(piece, Piece),
    }
    if isinstance(piece, Gap):
        return found | dict.fromkeys(("w", "b", "margin"))

    def text(f: Function) -> str:
        return python_text(formulas.formula(f, model.name, piece.cases[0].sample, in_full=True))

    margin = formulas.margin(piece.norm_squared, model.name, span, in_full=True)
    return found | {
        "w": [text(c) for c in piece.w] or None,
        "b": text(piece.b),
        "margin": margin and python_text(margin),
        "on_margin": [i + 1 for i in piece.cases[0].on_margin],
        "inside_margin": sorted({i + 1 for case in piece.cases for i in case.inside}),
        "decision_values": [text(value) for value in piece.values],
    }
