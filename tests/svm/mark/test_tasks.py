"""The questions other than "solve it", with answers worked out by hand."""

from functools import cache

import pytest

import svmexam

SIX = "positive: (1, 1), (1, 2), (2, 1)\nnegative: (-1, -1), (-1, -2), (-2, -1)\n"
THREE = "positive: (3, 3), (4, 3)\nnegative: (1, 1)\n"
PROBLEMS = {
    "line": THREE + "given: {w: [3, 4], b: -12}\nclassify: (0, 0)",
    "best_line": THREE + "given: {w: [1, 1], b: -4}",
    "bare_line": "given: {w: [3, 4], b: -12}\nclassify: (0, 0), (4, 0)",
    "lines": THREE + "given: [{w: [1, 0], b: -2}, {w: [1, 1], b: -4}, {w: [2, 2], b: -8}]",
    "alpha": THREE + "given: {alpha: [1/4, 0, 1/4]}\nclassify: (5, 0)",
    "loose_alpha": THREE + "given: {alpha: [1, 0, 1]}",
    "places": "given: {alpha: [0, 1/2, 2, 2], slack: [0, 0, 1/2, 3/2]}",
    "what_if": THREE + "what_if: [{remove: 2}, {remove: 1}]",
    "loo": "positive: 4, 5\nnegative: 1, 2, 3.5\nask: [leave_one_out]",
    "budget": SIX + "budget: 2/3",
    "small_budget": "positive: 0, 2\nnegative: 1\nbudget: 1/2",
    "in_c": SIX + "parameter: {name: C}",
    "in_h": "positive: (0, 0), (2, 2)\nnegative: (h, 1), (0, 3)\nparameter: {name: h, from: 0, to: 3}",
    # Up to C = 1/4, α = (C, 0, C) and w = (2C, 2C). The points bound b by max(1 − 16C, −1 − 2C) and 1 − 10C.
    "loose_b": "positive: (2, 3), (4, 4)\nnegative: (0, 1)\nparameter: {name: C}",
    "ovo": "points: [{x: 0, y: a}, {x: 2, y: b}, {x: 6, y: c}]\nclassify: [3]",
}


@cache
def problem(name):
    return svmexam.loads(PROBLEMS[name])


def outcome(name, answers, tmp_path):
    """Of the last item. Answers are separated by “ | ”."""
    path = tmp_path / "a.yaml"
    path.write_text(answers.replace(" | ", "\n"), encoding="utf-8")
    item = svmexam.check(problem(name), path).items[answers.split(" | ")[-1].partition(":")[0]]
    return item["diagnosis"] or item["verdict"]


@pytest.mark.parametrize(
    ("name", "answers", "expected"),
    [
        ("line", "functional_margins: 9, 12, 5", "correct"),
        ("line", "functional_margins: 9, 12, -5", "labels_lost"),
        ("line", "functional_margins: 9, 12, 4", "wrong"),
        ("line", "geometric_margins: 1.8, 2.4, 1", "correct"),
        ("line", "geometric_margins: 9, 12, 5", "not_divided_by_norm"),
        ("line", "functional_margins: 9, 12, 4 | geometric_margin: 4/5", "follows"),
        ("line", "canonical: {w: (3/5, 4/5), b: -12/5}", "correct"),
        ("line", "functional_margins: 9, 12, 4 | canonical: {w: (3/4, 1), b: -3}", "follows"),
        ("line", "canonical: {w: (3/4, 1)}", "wrong"),
        ("line", "functional_margins: 9, 12, -5 | misclassified: 3", "follows"),
        ("line", "functional_margins: 9, 12, -5 | misclassified: 2", "wrong"),
        ("line", "functional_margins: 9, 1, 5 | positions: outside, on, outside", "follows"),
        ("line", "positions: outside, on, outside", "wrong"),
        ("line", "decision_value: -10 | distance: 2", "follows"),
        ("line", "misclassified: none", "correct"),
        ("line", "misclassified: 3", "wrong"),
        ("line", "optimal: no", "correct"),
        ("line", "optimal: not optimal", "correct"),
        ("line", "canonical: w = (3/5, 4/5), b = -12/5", "correct"),
        ("line", "canonical: none", "wrong"),
        ("line", "misclassified: (1, 1)", "unreadable"),
        ("line", "misclassified: (4, 3)", "wrong"),
        ("what_if", "what_if: [{support_vectors: 1, 3}, null]", "unreadable"),
        ("small_budget", "feasible: 不可行", "correct"),
        ("line", "alpha: 1/4, 0, 1/4", "wrong"),
        ("line", "distance: 2.4", "correct"),
        ("line", "distance: 12", "not_divided_by_norm"),
        ("line", "distance: 12/25", "root_forgotten"),
        ("line", "distance: 3", "wrong"),
        ("best_line", "optimal: yes | alpha: 1/4, 0, 1/4", "correct"),
        ("bare_line", "label: -, tie", "correct"),
        ("bare_line", "margin: 2/5", "margin_width_confused"),
        ("lines", "margins: 1, sqrt(2), 1.414", "correct"),
        ("lines", "widest: 3", "correct"),
        ("lines", "widest: 1, 2", "wrong"),
        ("alpha", "w: (1/2, 1/2) | b: -2", "correct"),
        ("alpha", "b: -5/2", "b_from_non_support_vector"),
        ("alpha", "b: -3 | decision_value: -1/2", "follows"),
        ("loose_alpha", "b: -11", "correct"),
        ("loose_alpha", "b: -5", "correct"),
        ("loose_alpha", "b: -7", "wrong"),
        ("places", "positions: outside, on the margin, 间隔内, misclassified", "correct"),
        ("places", "positions: outside, on, on, misclassified", "wrong"),
        ("places", "C: 2", "correct"),
        ("places", "support_vectors: 2, 3, 4", "correct"),
        ("what_if", "what_if: [{unchanged: yes, support_vectors: [1, 3]}, {w: (6/13, 4/13), b: -23/13}]", "correct"),
        ("what_if", "what_if: [null, {w: (3, 2)}]", "wrong_scale"),
        ("what_if", "what_if: [null, {unchanged: yes}]", "wrong"),
        ("loo", "leave_one_out_error: 40%", "correct"),
        ("loo", "leave_one_out_error: 2", "count_for_rate"),
        ("loo", "leave_one_out_error: 1/5", "wrong"),
        ("budget", "w: (1/3, 1/3)", "correct"),
        ("budget", "w: (1/2, 1/2)", "budget_as_penalty"),
        ("budget", "w: (1, 2)", "wrong"),
        ("budget", "penalty: [1/24, 1/6]", "correct"),
        ("budget", "penalty: 0.1", "correct"),
        ("budget", "penalty: 1/24, inf", "wrong"),
        ("budget", "penalty: 2/3", "wrong"),
        ("budget", "alpha: 1/24, 1/24, 1/24, 1/24, 1/24, 1/24 | support_vectors: all", "correct"),
        # The answer of the 2026 paper, whose C = 1/10 is among the equivalent penalties.
        ("budget", "alpha: 1/10, 0, 2/45, 1/10, 2/45, 0 | w: (1/3, 1/3)", "correct"),
        ("budget", "alpha: 0.1, 0.022, 0.022, 0.1, 0.022, 0.022", "correct"),
        ("budget", "alpha: 1/6, 0, 0, 1/6, 0, 0", "correct"),
        ("budget", "alpha: 1/6, 0, 0, 1/5, 0, 0", "constraint_broken"),
        ("budget", "alpha: 1/5, 0, 0, 1/5, 0, 0", "wrong"),
        ("budget", "alpha: C, 0, 2/45, C, 2/45, 0", "unreadable"),
        ("budget", "support_vectors: 1, 3, 4, 5", "correct"),
        ("budget", "support_vectors: 1, 4", "correct"),
        ("budget", "support_vectors: 2, 3, 5, 6", "wrong"),
        ("small_budget", "feasible: no", "correct"),
        ("in_c", "breakpoints: 1/4, 0.167, 1/24", "correct"),
        ("in_c", "breakpoints: 1/24, 1/4", "wrong"),
        ("in_c", "pieces: [{from: 0, to: 0.042, w: (8C, 8C)}, {from: 1/4, to: inf, w: (0.5, 0.5), b: 0}]", "correct"),
        ("in_c", "pieces: [{from: 0, to: 1/6, w: (8C, 8C)}]", "wrong"),
        ("in_c", "pieces: [{from: 1/6, to: 1/4, w: (8C, 8C)}]", "wrong"),
        ("in_c", "pieces: [{w: (8C, 8C)}]", "unreadable"),
        ("loose_b", "breakpoints: 1/4", "correct"),
        ("loose_b", "breakpoints: 1/7, 1/4", "correct"),
        ("loose_b", "breakpoints: 1/7", "wrong"),
        ("loose_b", "pieces: [{from: 0, to: 1/4, w: (2C, 2C)}]", "correct"),
        ("loose_b", "pieces: [{from: 0, to: 1/4}]", "wrong"),
        ("loose_b", "pieces: [{from: 0, to: 1/7, b: 1 - 16C}]", "correct"),
        ("loose_b", "pieces: [{from: 0, to: 0.143, b: 1 - 16C}]", "correct"),
        ("loose_b", "pieces: [{from: 0, to: 1/4, b: 1 - 16C}]", "wrong"),
        ("loose_b", "pieces: [{from: 0, to: 1/7, b: 1 - 9C}]", "wrong"),
        ("loose_b", "pieces: [{from: 1/8, to: 1/5, b: -1}]", "correct"),
        ("loose_b", "pieces: [{from: 1/8, to: 1/4, b: -1}]", "wrong"),
        ("loose_b", "pieces: [{from: 0, to: 1, w: (2C, 2C)}]", "wrong"),
        ("in_h", "breakpoints: 1", "correct"),
        ("in_h", "pieces: [{from: 0, to: 1, w: '(2, -2)/(1 - h)', b: 1}, {from: 1, to: 3, separable: no}]", "correct"),
        ("in_h", "pieces: [{from: 1, to: 3, b: 1}]", "wrong"),
        ("ovo", "machines: [{w: -1, b: 1}, {w: -1/3, b: 1}, {w: -1/2, b: 2}]", "correct"),
        ("ovo", "machines: [{w: 1}, null, null]", "labels_swapped"),
        ("ovo", "decision_value: -2, 0, 1/2 | votes: {a: 0, b: 2, c: 0} | label: b", "correct"),
        ("ovo", "decision_value: 2, 1, 1/2 | votes: {a: 2, b: 1}", "follows"),
        ("ovo", "machines: [{b: 5}, null, null] | decision_value: 2, 0, 1/2", "follows"),
        ("ovo", "machines: [{b: 5}, null, null] | decision_value: 2, 1, 1/2", "wrong"),
        ("ovo", "votes: {a: 3} | label: a", "follows"),
        ("ovo", "label: a", "wrong"),
    ],
)
def test_answer(name, answers, expected, tmp_path):
    assert outcome(name, answers, tmp_path) == expected


def test_the_share_of_support_vectors_is_only_a_bound():
    # Without either inner point the boundary moves by 1/2, and still separates: no error, but 2 support vectors of 4.
    loo = svmexam.loads("positive: 4, 5\nnegative: -4, -5\nask: [leave_one_out]")
    assert svmexam.check(loo, {"leave_one_out_error": 0}).correct
    assert (
        svmexam.check(loo, {"leave_one_out_error": 0.5}).items["leave_one_out_error"]["diagnosis"] == "bound_for_error"
    )


@pytest.mark.parametrize(
    ("pieces", "credit"),
    [
        ("{from: 0, to: 1/4, w: (2C, 2C), b: 1 - 10C}, {from: 1/4, w: (1/2, 1/2), b: -3/2}", 1),
        ("{from: 0, to: 1/8, w: (2C, 2C), b: 1 - 10C}, {from: 1/8, to: 1/4, w: (2C, 2C), b: -6C}", 2 / 3),
        ("{from: 0, to: 1/8, w: (2C, 2C), b: 1 - 10C}", 0),
        ("{from: 1/4, to: 1, w: (1/2, 1/2), b: -3/2}, {from: 1, w: (1/2, 1/2)}", 1 / 6),
    ],
)
def test_a_piece_earns_its_marks_however_it_is_cut(pieces, credit, tmp_path):
    (tmp_path / "a.yaml").write_text(f"pieces: [{pieces}]", encoding="utf-8")
    report = svmexam.check(svmexam.loads(PROBLEMS["loose_b"] + "\nmarks: {pieces: 1}"), tmp_path / "a.yaml")
    assert report.correct and report.score == pytest.approx(credit)
