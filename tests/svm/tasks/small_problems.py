"""Seeded two-class problems on a small grid, where ties, duplicates and w = 0 are common."""

import json
import random

from tests.support import solved


def small_problem(seed, *, kernels=True):
    """Points, labels, and the other keys."""
    rng = random.Random(seed)
    dimension, gap = rng.choice([1, 2]), rng.choice([0, 0, 2])
    labels = [1, -1] + [rng.choice([1, -1]) for _ in range(rng.randint(1, 4))]
    points = [[rng.randint(-2, 2) + gap * y * (k == 0) for k in range(dimension)] for y in labels]
    keys = rng.choice([{}, {"C": "1/8"}, {"C": 1}, {"C": 4}])
    keys |= rng.choice([{}, {}, {}, {"bias": False}])
    keys |= rng.choice([{}, {}, {"kernel": "(1 + x^T z)^2"}]) if kernels else {}
    return points, labels, keys


def solution_of(points, labels, keys, **more):
    samples = [{"x": x, "y": y} for x, y in zip(points, labels, strict=True)]
    return solved(
        "\n".join(f"{key}: {json.dumps(value)}" for key, value in {"points": samples, **keys, **more}.items())
    )


def page(solution, **options):
    """The sheet on one line, so that a sentence can be found wherever it breaks."""
    return " ".join(solution.render("text", **{"lang": "en", **options}).replace("│", " ").split())
