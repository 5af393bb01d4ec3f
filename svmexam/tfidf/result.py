"""The `result` of the JSON output."""

from collections.abc import Mapping

from svmexam.maths.numbers import Number
from svmexam.maths.python_syntax import number_text
from svmexam.tfidf.solve import Solution


def result(solution: Solution) -> dict[str, object]:
    weighting, names = solution.weighting, list(solution.vectors)
    zeros = dict.fromkeys(weighting.terms, "0")
    found: dict[str, object] = {
        "df": {term: str(df) for term, df in weighting.df.items()},
        "idf": _texts(weighting.idf),
        "weights": {name: zeros | _texts(vector.weights) for name, vector in solution.vectors.items()},
        "cosines": {name: dict.fromkeys(names) | _texts(solution.cosines.get(name, {})) for name in names},
    }
    if solution.has_query:
        found["query_idf"] = _texts(weighting.query_idf)
        found["ranking"] = solution.ranking
    return found


def _texts(numbers: Mapping[str, Number]) -> dict[str, str]:
    return {name: number_text(x) for name, x in numbers.items()}
