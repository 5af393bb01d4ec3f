"""Seeded SVM problems on small grids, where duplicate and collinear points are common."""

import math
import random
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

# The text for the file, and the same kernel in floats.
KERNELS = {
    "linear": lambda u, v: u @ v,
    "(1 + x^T z)^2": lambda u, v: (1 + u @ v) ** 2,
    "{type: polynomial, degree: 3, gamma: 1/2, coef0: 2}": lambda u, v: (u @ v / 2 + 2) ** 3,
    "(x·z)^2": lambda u, v: (u @ v) ** 2,
    "{type: rbf, gamma: 1/2}": lambda u, v: math.exp(-(u - v) @ (u - v) / 2),
    "{type: rbf, sigma: 2}": lambda u, v: math.exp(-(u - v) @ (u - v) / 8),
    "1/(1 + ||x - z||^2)": lambda u, v: 1 / (1 + (u - v) @ (u - v)),
    "x1*z1 + (x^T z)^2": lambda u, v: u[0] * v[0] + (u @ v) ** 2,
    "{type: sigmoid, gamma: 1/4, coef0: 1/2}": lambda u, v: math.tanh(u @ v / 4 + 1 / 2),
    "(x^T z - 1)^2": lambda u, v: (u @ v - 1) ** 2,
}
RATIONAL, VALID = list(KERNELS)[:4], list(KERNELS)[:8]


@dataclass
class Random:
    points: list
    y: list
    kernel: str
    C: Fraction | None
    bias: bool
    query: list

    @property
    def text(self):
        lines = ["points:", *(f"  - {{x: {x}, y: {y}}}" for x, y in zip(self.points, self.y, strict=True))]
        lines += [f"kernel: {self.kernel}", f"bias: {self.bias}", f"classify: [{self.query}]"]
        return "\n".join(lines + ([f"C: {self.C}"] if self.C else []))

    def k(self, u, v):
        return KERNELS[self.kernel](np.array(u, dtype=float), np.array(v, dtype=float))

    @property
    def gram(self):
        return np.array([[self.k(u, v) for v in self.points] for u in self.points])

    def objective(self, alpha):
        signed = np.array(alpha) * self.y
        return signed @ self.gram @ signed / 2 - sum(alpha)


def random_problem(seed, kernels=VALID, most=12, soft=None, bias=None):
    rng = random.Random(seed)
    count, dimension, reach = rng.randint(2, most), rng.choice([1, 2, 2, 2, 3]), rng.choice([1, 2, 3])
    *points, query = ([rng.randint(-reach, reach) for _ in range(dimension)] for _ in range(count + 1))
    y = [1, -1] + [rng.choice([1, -1]) for _ in range(count - 2)]
    if rng.random() < 0.5:  # nearly separable, as exam data are
        y = [1 if sum(p) > 0 else -1 for p in points[:-2]] + [1, -1]
        points[-2:] = [[abs(c) for c in points[-2]], [-abs(c) for c in points[-1]]]
    soft = rng.random() < 0.5 if soft is None else soft
    penalty = rng.choice([Fraction(1, 10), Fraction(1, 2), Fraction(1), Fraction(10)]) if soft else None
    return Random(
        points, y, rng.choice([*kernels, kernels[0]]), penalty, rng.random() < 0.85 if bias is None else bias, query
    )
