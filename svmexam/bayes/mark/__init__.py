"""What can be asked about a naive Bayes problem: priors, likelihoods, scores, posteriors and the label."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial

from svmexam.bayes.data import Given
from svmexam.bayes.explain import messages as working_says
from svmexam.bayes.explain.model import conditional_rule
from svmexam.bayes.formulas import Style, working
from svmexam.bayes.mark import messages as say
from svmexam.bayes.mark import mistakes
from svmexam.bayes.mark.likelihoods import Likelihoods, own_estimate, path_of, probability_range, written
from svmexam.bayes.mark.mistakes import ByClass
from svmexam.bayes.solve import Factor, Solution
from svmexam.language import Text, sentences
from svmexam.marking.choices import TIE, Choice
from svmexam.marking.groups import Each, Parts
from svmexam.marking.item import Item
from svmexam.marking.quantities import Quantity
from svmexam.marking.verdicts import Diagnosis, Mistake
from svmexam.marking.work import OwnValues, Path, Use, Work
from svmexam.maths import build
from svmexam.maths.numbers import MathError, Number, total

_QUIZ_LIKELIHOODS = 8
# Nobody multiplies more factors than this by hand, so there are no slips to look for or follow.
_MOST_BY_HAND = 200


def items(solution: Solution) -> Sequence[Item]:
    problem = solution.problem
    style = Style(problem)
    likelihoods = Likelihoods(solution, style).key()
    leaves = [path for path, _ in likelihoods.leaves()]
    estimated: list[Path] = [(c,) for c, p in solution.priors.items() if not isinstance(p, Given) or p.implied]
    zero_count = "zero_count" if problem.smoothing else None
    found = [
        Item(
            "priors",
            say.ASK_PRIORS,
            Parts({label: _prior(solution, style, label) for label in problem.classes}),
            steps=("priors",),
            idea=say.PRIORS_ADD_UP if problem.priors else say.PRIOR_IDEA,
            formula=None if problem.priors else say.SMOOTHED_PRIOR if problem.smooth_prior else say.PRIOR,
            aliases=("prior", "先验", "先验概率"),
            asked=bool(estimated),
            quiz=estimated[:_QUIZ_LIKELIHOODS],
        ),
        Item(
            "likelihoods",
            say.ASK_LIKELIHOODS,
            likelihoods,
            steps=("likelihoods", "normals", "densities"),
            idea=say.LIKELIHOOD_IDEA if problem.has_counts or solution.normals else working_says.IMPLIED,
            formula=_likelihood_formula(solution),
            aliases=("likelihood", "条件概率", "似然"),
            feature=zero_count,
            asked=bool(leaves),
            quiz=leaves[:: -(-len(leaves) // _QUIZ_LIKELIHOODS) or 1],
        ),
    ]
    keys = [_Keys(solution, style, position) for position in range(len(solution.predictions))]
    return [*found, *_prediction_items(solution, keys)] if keys else found


def _likelihood_formula(solution: Solution) -> Text | None:
    problem = solution.problem
    rules: list[Text] = [conditional_rule(problem)] if problem.has_counts else []
    if solution.normals:
        fit = working_says.FIT_SAMPLE if problem.variance == "sample" else working_says.FIT_POPULATION
        rules += [*[fit] * problem.has_raw_data, say.DENSITY_RULE(formula=build.expr(working_says.DENSITY))]
    return sentences(*rules) if rules else None


def _prior(solution: Solution, style: Style, label: str) -> Quantity:
    def found() -> Iterator[Mistake[Number]]:
        priors = {c: prior.value for c, prior in solution.priors.items()}
        for diagnosis, values in (*mistakes.mistaken_priors(solution), *mistakes.swapped(priors)):
            yield Mistake(diagnosis, values[label])

    prior = solution.priors[label]
    return Quantity(
        prior.value, mistakes=found, condition=probability_range, numbers=working(prior), question=style.prior(label)
    )


def _prediction_items(solution: Solution, keys: Sequence["_Keys"]) -> list[Item]:
    classes = solution.problem.classes
    return [
        Item(
            "scores",
            say.ASK_SCORES,
            Each([Parts({label: key.score(label) for label in classes}) for key in keys]),
            steps=("scores",),
            idea=say.SCORE_IDEA,
            formula=working_says.SCORE[solution.problem.model],
            aliases=("score", "得分"),
        ),
        Item(
            "posteriors",
            say.ASK_POSTERIORS,
            Each([Parts({label: key.posterior(label) for label in classes}) for key in keys]),
            steps=("posteriors",),
            idea=working_says.POSTERIOR,
            formula=say.POSTERIOR_FORMULA,
            aliases=("posterior", "后验", "后验概率"),
        ),
        Item(
            "label",
            say.ASK_LABEL,
            Each([key.label() for key in keys]),
            steps=("decision",),
            idea=say.LABEL_IDEA,
            formula=build.expr(r"\argmax_{c_k} s(c_k)"),
            form=say.LABEL_FORM,
            aliases=("labels", "class", "类别", "分类"),
        ),
    ]


class _Keys:
    """Those of one prediction."""

    def __init__(self, solution: Solution, style: Style, position: int) -> None:
        self.solution, self.style, self.position = solution, style, position
        self.prediction, self.classes = solution.predictions[position], solution.problem.classes
        self.by_hand = len(self.prediction.factors) <= _MOST_BY_HAND

    @cached_property
    def mistaken(self) -> list[tuple[Diagnosis, ByClass]]:
        return list(mistakes.mistaken_scores(self.solution, self.prediction)) if self.by_hand else []

    def _own_score(self, label: str, use: Use) -> Number:
        def estimate(factor: Factor, label: str) -> Number:
            return use(own_estimate(use, factor, label), "likelihoods", *path_of(factor, label))

        if not self.by_hand:
            return self.prediction.scores[label]
        prior = use(self.solution.priors[label].value, "priors", label)
        return mistakes.scores_from({label: prior}, self.prediction.factors, estimate)[label]

    def _own_scores(self, use: Use) -> ByClass:
        """Rounding, if any, is of the scores and not of their factors."""
        unrounded = partial(written, use)
        return {c: use(self._own_score(c, unrounded), "scores", self.position, c) for c in self.classes}

    def _own_posterior(self, label: str, use: Use) -> Number:
        scores = self._own_scores(use)
        return scores[label] / total(scores.values())

    def score(self, label: str) -> Quantity:
        def found() -> Iterator[Mistake[Number]]:
            yield from (Mistake(diagnosis, scores[label]) for diagnosis, scores in self.mistaken)
            if (posterior := self.prediction.posterior(label)) is not None:
                yield Mistake(mistakes.POSTERIOR_FOR_SCORE, posterior)

        return Quantity(
            self.prediction.scores[label],
            route=lambda use: self._own_score(label, use),
            mistakes=found,
            numbers=self.style.product(self.solution.priors[label], self.prediction, label),
            question=say.SCORE_OF(score=self.style.score(label), name=self.style.sample(self.position)),
        )

    def posterior(self, label: str) -> Quantity:
        def found() -> Iterator[Mistake[Number]]:
            yield Mistake(mistakes.NOT_NORMALIZED, self.prediction.scores[label])
            for diagnosis, scores in self.mistaken:
                if evidence := total(scores.values()):
                    yield Mistake(diagnosis, scores[label] / evidence)

        return Quantity(
            self.prediction.posterior(label),
            route=lambda use: self._own_posterior(label, use),
            mistakes=found,
            condition=probability_range,
            numbers=build.div(self.style.number(self.prediction.scores[label]), self._sum),
            question=self.style.posterior(label, self.position),
        )

    @cached_property
    def _sum(self) -> build.Term:
        return build.add(*map(self.style.number, self.prediction.scores.values()))

    def _own_label(self, work: Work) -> Collection[str]:
        """What the student's last wrong numbers point to."""
        use = OwnValues(work)
        try:
            values = {c: use(self._own_posterior(c, use), "posteriors", self.position, c) for c in self.classes}
        except (MathError, ZeroDivisionError):
            return [TIE] * use.used_wrong
        best = [label for label, value in values.items() if value == max(values.values())]
        return [] if not use.used_wrong else best if len(best) == 1 else [TIE]

    def label(self) -> Choice:
        prediction = self.prediction
        # In a tie, any of the tied classes is a defensible choice.
        right = [prediction.label] if prediction.label is not None else [TIE, *prediction.best]
        scores = [build.chain(self.style.score(c), self.style.number(prediction.scores[c])) for c in self.classes]
        return Choice(
            right,
            self.classes,
            follow=self._own_label,
            condition=say.NOT_THE_LARGEST,
            numbers=build.listed(*scores),
            question=say.CLASS_OF(name=self.style.sample(self.position)),
        )
