"""Solves machine-learning exam problems exactly and shows the working.

    >>> import svmexam
    >>> svmexam.solve("2021_q3").result["alpha"]
    ['1/2', '1/4', '1/4']

The names in `__all__` are the whole public interface; every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from svmexam.api.checking import Report, check
    from svmexam.api.problems import Problem, load, loads
    from svmexam.api.solutions import Solution, solve
    from svmexam.errors import InputError, ProofError

__version__ = "1.0.0"
__all__ = ["InputError", "Problem", "ProofError", "Report", "Solution", "check", "load", "loads", "solve"]

# Imported on first use, so that `svmexam --help` stays quick.
_HOMES = {
    "api.checking": ("Report", "check"),
    "api.problems": ("Problem", "load", "loads"),
    "api.solutions": ("Solution", "solve"),
    "errors": ("InputError", "ProofError"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
