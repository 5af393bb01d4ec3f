"""The JSON result of a kernel problem."""

from svmexam.maths.python_syntax import number_text, number_texts, python_text
from svmexam.svm.mercer.analysis import Analysis
from svmexam.svm.mercer.coordinates import in_coordinates
from svmexam.svm.mercer.expansion import written
from svmexam.svm.mercer.solve import Solution


def result(solution: Solution) -> dict[str, object]:
    found, refutation = solution.analysis, solution.analysis.refutation
    formula = in_coordinates(found.kernel, found.dimension)
    if found.kernel.features is not None and found.expanded is not None:
        formula = written(found.expanded)
    return {
        "kernel": python_text(formula),
        **feature_result(found),
        "gram": [number_texts(row) for row in solution.gram] or None,
        "valid": found.valid,
        "counterexample": refutation
        and {
            "points": [number_texts(point) for point in refutation.points],
            "c": refutation.c and number_texts(refutation.c),
            "value": refutation.c and number_text(refutation.value),
        },
    }


def feature_result(found: Analysis) -> dict[str, object]:
    return {
        "feature_map": found.features and [python_text(feature) for feature in found.features],
        "feature_dimension": "infinite" if found.exponential_rate else found.feature_dimension,
    }
