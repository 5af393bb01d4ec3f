"""The `result` of the JSON output."""

from svmexam.bayes.solve import Prediction, Solution
from svmexam.maths.python_syntax import number_text


def result(solution: Solution) -> dict[str, object]:
    return {
        "priors": {label: number_text(prior.value) for label, prior in solution.priors.items()},
        "predictions": [_prediction(prediction) for prediction in solution.predictions],
    }


def _prediction(prediction: Prediction) -> dict[str, object]:
    posteriors = {label: prediction.posterior(label) for label in prediction.scores}
    return {
        "scores": {label: number_text(score) for label, score in prediction.scores.items()},
        "posteriors": {label: None if p is None else number_text(p) for label, p in posteriors.items()},
        "label": prediction.label,
        "skipped": list(prediction.skipped),
    }
