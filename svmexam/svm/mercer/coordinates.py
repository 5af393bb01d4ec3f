"""K(x, z) written out in the coordinates x1, x2, … and z1, z2, …"""

from collections.abc import Sequence

from svmexam.maths import build
from svmexam.maths.expr import Expr, Var, rewrite
from svmexam.svm.kernel import Kernel


def names(vector: str, dimension: int) -> list[str]:
    return [f"{vector}{k}" for k in range(1, dimension + 1)]


def mirrored(formula: Expr) -> Expr:
    """With x and z swapped."""
    swap = str.maketrans("xz", "zx")
    return rewrite(formula, lambda e: Var(e.name.translate(swap)) if isinstance(e, Var) else None)


def inner_product(features: Sequence[Expr]) -> Expr:
    """φ(x)·φ(z), term by term."""
    return build.add(*(build.dotted(feature, mirrored(feature)) for feature in features))


def in_coordinates(kernel: Kernel, dimension: int) -> Expr:
    if kernel.features is not None:
        return inner_product(kernel.features)
    x, z = ([Var(name) for name in names(vector, dimension)] for vector in "xz")
    if kernel.profile is None:
        return kernel.between(x, z)
    pairs = zip(x, z, strict=True)
    terms = (build.power(build.sub(u, v), 2) if kernel.profile.radial else build.mul(u, v) for u, v in pairs)
    return kernel.profile.at(build.add(*terms))
