"""The working: priors, conditional probabilities, each class's score, posteriors and the decision."""

from svmexam.bayes.explain import messages as say
from svmexam.bayes.explain import model, predictions, statement
from svmexam.bayes.formulas import Style
from svmexam.bayes.solve import Solution
from svmexam.document.sheet import Step, Wanted, Working


def explain(solution: Solution, wanted: Wanted) -> Working:
    style = Style(solution.problem)
    steps = [
        Step("priors", say.PRIORS_TITLE, model.priors(solution, style)),
        Step("likelihoods", say.LIKELIHOODS_TITLE, model.likelihoods(solution, style)),
        Step("normals", say.NORMALS_TITLE, model.normals(solution, style)),
        Step("densities", say.DENSITIES_TITLE, predictions.densities(solution, style)),
        Step("scores", say.SCORES_TITLE, predictions.scores(solution, style)),
        Step("posteriors", say.POSTERIORS_TITLE, predictions.posteriors(solution, style)),
        Step("decision", say.DECISION_TITLE, predictions.decisions(solution, style)),
    ]
    answer = predictions.answer(solution, style) if solution.predictions else model.answer(solution, style)
    return Working(statement.statement(solution.problem, style), [step for step in steps if step.blocks], answer)
