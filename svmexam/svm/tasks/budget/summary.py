"""The JSON result."""

from svmexam.maths.python_syntax import number_text
from svmexam.svm.result import worked_result
from svmexam.svm.tasks.budget.spending import Spending


def result(spending: Spending) -> dict[str, object]:
    if spending.worked is None or spending.penalty is None:
        proof = "exact" if spending.model.is_exact else "numerical"
        return {"feasible": False, "least_budget": number_text(spending.least_budget), "proof": proof}
    found = worked_result(spending.worked, spending.problem.classes)
    found.pop("separable", None)
    ends = [None if end is None else number_text(end) for end in (spending.penalty.low, spending.penalty.high)]
    return {"feasible": True, **found, "penalty": ends}
