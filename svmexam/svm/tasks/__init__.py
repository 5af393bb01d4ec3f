"""The questions about an SVM other than "solve it". Each is a package here, imported only when a file asks for it.

A task offers, from its `__init__`:

    read(node, problem) -> spec         node is its key's value; problem has everything but its tasks
    solve(problem, spec, base) -> found base is the plain problem's `Worked`, or None for a task that replaces it
    result(found) -> dict               merged into the JSON result
    explain(found, wanted) -> Working   appended to the sheet's problem, steps and answer
    question(problem, spec) -> (blocks, parts)   what the question paper adds: data, and things to do
"""

from importlib import import_module
from types import ModuleType

# These stand instead of solving the plain two-class problem, and so instead of each other.
REPLACING = ("multiclass", "given", "budget", "parameter")
# What `ask` can add; `primal` is part of the plain working.
ASKED = ("derivation", "feature_map", "leave_one_out")


def task(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")
