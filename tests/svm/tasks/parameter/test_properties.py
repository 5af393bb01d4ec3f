"""Each piece against the plain solver, at values inside it and at the ends that it includes."""

import random
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.support import assert_equalities_hold, solved, value

KERNELS = ["", "", "", "kernel: (1 + x^T z)^2\n", "bias: false\n"]


def points_text(rng, moving):
    """Small whole coordinates, so that ties, copies and collinear points are common."""
    dimension, count = rng.choice([1, 2, 2]), rng.randint(2, 6)
    points = [[str(rng.randint(-2, 2)) for _ in range(dimension)] for _ in range(count)]
    for _ in range(moving):
        rng.choice(points)[rng.randrange(dimension)] = rng.choice(["@", "@", "1 - @", "2*@", "@^2"])
    written = [f"({', '.join(point)})" for point in points]
    cut = rng.randint(1, count - 1)
    return f"positive: {', '.join(written[:cut])}\nnegative: {', '.join(written[cut:])}\n"


def values_of(piece):
    """Texts of numbers: three inside the piece, and each included end that has an exact form."""
    low, high = (None if piece[end] is None else value(piece[end]) for end in ("from", "to"))
    ends = [piece[end] for end in ("from", "to") if piece[f"includes_{end}"] and "." not in piece[end]]
    if low is not None and low == high:
        return [], ends
    low = low if low is not None else (high or 0) - 9
    high = high if high is not None else low + 19
    return [str(Fraction(low + (high - low) * share).limit_denominator(10**7)) for share in (0.031, 0.47, 0.983)], ends


def assert_agrees(piece, name, at, direct, interior):
    t = {name: value(at)}
    assert piece["separable"] == direct.get("separable", True)
    if not piece["separable"]:
        return
    found = [piece["b"], *(piece["w"] or ()), *piece["decision_values"]]
    expected = [direct["b"], *(direct["w"] or ()), *(p["value"] for p in direct["predictions"])]
    if direct["margin"]:
        found, expected = [*found, piece["margin"]], [*expected, direct["margin"]]
    assert [value(text, **t) for text in found] == pytest.approx(list(map(value, expected)), rel=1e-6, abs=1e-7)
    if interior:
        slack = {number for number, text in enumerate(direct["slack"], 1) if text != "0"}
        assert slack <= set(piece["inside_margin"]) and not slack & set(piece["on_margin"])
        assert set(direct["support_vectors"]) <= {*piece["on_margin"], *piece["inside_margin"]}


def assert_pieces_agree(text, name, direct_text):
    solution = solved(text)
    pieces = solution.result["pieces"]
    for before, after in pairwise(pieces):
        assert before["to"] == after["from"] and before["includes_to"] != after["includes_from"]
        keys = ("separable", "w", "b", "decision_values")
        assert before["w"] is None or [before.get(key) for key in keys] != [after.get(key) for key in keys]
    for piece in pieces:
        inside, ends = values_of(piece)
        for at in inside + ends:
            assert_agrees(piece, name, at, solved(direct_text(at)).result, at in inside)
    assert_equalities_hold(solution)
    return pieces


def with_query(text):
    return text + ("classify: (1, 2)\n" if text.split(")")[0].count(",") else "classify: 3\n")


@pytest.mark.parametrize("seed", range(20))
def test_penalty(seed):
    rng = random.Random(seed)
    text = with_query(points_text(rng, 0) + rng.choice(KERNELS))
    pieces = assert_pieces_agree(text + "parameter: {name: C}", "C", lambda at: f"{text}C: {at}")
    assert (pieces[0]["from"], pieces[-1]["to"]) == ("0", None)


@pytest.mark.parametrize("seed", range(30))
def test_coordinate(seed):
    rng = random.Random(seed)
    text = with_query(points_text(rng, rng.choice([1, 1, 2])) + rng.choice(KERNELS))
    text += rng.choice(["", "", "C: 1\n", "C: 1/4\n"])
    ends = rng.choice([(None, None), ("-3", "3"), ("0", "1")])
    parameter = f"parameter: {{name: h, from: {ends[0] or '-inf'}, to: {ends[1] or 'inf'}}}"
    pieces = assert_pieces_agree(text.replace("@", "h") + parameter, "h", lambda at: text.replace("@", f"({at})"))
    assert (pieces[0]["from"], pieces[-1]["to"]) == ends
