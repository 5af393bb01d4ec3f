"""Exchanges of points that leave the dual as it is. A convex dual has an optimum that they leave alone too."""

from dataclasses import dataclass
from itertools import combinations

from svmexam.svm.training import Training

_MOST_POINTS = 12


@dataclass(frozen=True)
class Exchange:
    pairs: tuple[tuple[int, int], ...]
    swaps_classes: bool


@dataclass(frozen=True)
class Symmetry:
    exchanges: tuple[Exchange, ...]
    orbit: tuple[tuple[int, ...], ...]  # for each point, all that share its α

    @property
    def swaps_classes(self) -> bool:
        return any(exchange.swaps_classes for exchange in self.exchanges)


def no_symmetry(training: Training) -> Symmetry:
    return Symmetry((), tuple((i,) for i in training.indices))


def find_symmetry(training: Training) -> Symmetry:
    if len(training.y) > _MOST_POINTS:
        return no_symmetry(training)
    orbit = [{i} for i in training.indices]
    rows = [sorted(row) for row in training.gram]
    exchanges = []
    for i, j in combinations(training.indices, 2):
        flip = training.y[i] * training.y[j]
        if j in orbit[i] or rows[i] != rows[j] or (image := _extend(training, {}, i, j, flip)) is None:
            continue
        pairs = tuple(sorted((a, b) for a, b in image.items() if a < b))
        exchanges.append(Exchange(pairs, flip < 0))
        for a, b in pairs:
            merged = orbit[a] | orbit[b]
            for member in merged:
                orbit[member] = merged
    return Symmetry(tuple(exchanges), tuple(tuple(sorted(members)) for members in orbit))


def _extend(training: Training, image: dict[int, int], i: int, j: int, flip: int) -> dict[int, int] | None:
    """A whole exchange that keeps K, multiplies every label by `flip`, and holds `image` and i ↔ j."""
    image = {**image, i: j, j: i}
    k = training.gram
    if training.y[j] != flip * training.y[i] or any(k[i][a] != k[j][b] for a, b in image.items()):
        return None
    rest = [a for a in training.indices if a not in image]
    if not rest:
        return image
    return next(filter(None, (_extend(training, image, rest[0], other, flip) for other in rest)), None)
