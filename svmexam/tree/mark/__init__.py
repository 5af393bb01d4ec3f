"""What can be asked about a tree, in the order of the working."""

from collections.abc import Sequence

from svmexam.marking.groups import Each
from svmexam.marking.item import Item
from svmexam.tree.explain.formulas import Lines
from svmexam.tree.explain.page import MOST_WORKED, Page
from svmexam.tree.mark import messages as say
from svmexam.tree.mark.outcomes import AccuracyKey, TreeKey, label_key, root_key
from svmexam.tree.mark.scores import RootScores
from svmexam.tree.solve import Solution
from svmexam.tree.wording import shown_row

_TREE_STEPS = ("root", *(f"node_{number}" for number in range(1, MOST_WORKED)), "pruning", "rules")


def items(solution: Solution) -> Sequence[Item]:
    problem = solution.problem
    scores = RootScores(Lines(Page(solution, full=False), solution.root))
    root = root_key(scores)
    assert root.follow is not None and solution.root.choice is not None
    tree = TreeKey(solution, root.follow)
    rule = {"id3": say.ROOT_BY_GAIN, "c4.5": say.ROOT_BY_RATIO, "cart": say.ROOT_BY_GINI}[problem.algorithm]
    tie = "tie" if len(solution.root.choice.winners) > 1 else None
    continuous = "continuous" if any(feature.numeric for feature in problem.features) else None
    found = [
        *(_gini(scores, continuous) if problem.measure.gini else _entropies(scores, continuous)),
        Item(
            "root",
            say.ASK_ROOT,
            root,
            steps=("root",),
            idea=say.ROOT_IDEA,
            formula=rule,
            aliases=("根节点", "根结点"),
            feature=tie,
        ),
        Item(
            "tree",
            say.ASK_PRUNED_TREE if problem.prune is not None else say.ASK_TREE,
            tree,
            steps=_TREE_STEPS,
            idea=say.TREE_IDEA,
            formula=say.TREE_RULE,
            form=say.CART_FORM if problem.measure.gini else say.THRESHOLD_FORM if continuous else say.TREE_FORM,
            aliases=("决策树", "树"),
            feature=continuous,
            asked=tree.can_be_typed,
        ),
    ]
    if problem.validation:
        key = AccuracyKey(solution.accuracy, tree=tree)
        found.append(
            Item(
                "accuracy",
                say.ASK_ACCURACY,
                key,
                steps=("accuracy",),
                idea=say.ACCURACY_IDEA,
                aliases=("精度", "准确率"),
            )
        )
    if problem.queries:
        labels = Each([label_key(tree, at, shown_row(problem, cells)) for at, cells in enumerate(problem.queries)])
        found.append(
            Item(
                "label",
                say.ASK_LABEL,
                labels,
                steps=("classify",),
                idea=say.LABEL_IDEA,
                aliases=("labels", "类别", "分类"),
            )
        )
    return found


def _gini(scores: RootScores, feature: str | None) -> list[Item]:
    return [
        Item(
            "gini",
            say.ASK_GINI,
            scores.gini(),
            steps=("impurity", "scores"),
            idea=say.GINI_IDEA,
            formula=say.GINI_FORMULA,
            aliases=("基尼指数",),
            feature=feature,
        )
    ]


def _entropies(scores: RootScores, feature: str | None) -> list[Item]:
    by_ratio, steps = scores.problem.algorithm == "c4.5", ("scores",)
    gain_formula = say.GAIN_FORMULA_MISSING if scores.problem.has_missing else say.GAIN_FORMULA
    return [
        Item(
            "entropy",
            say.ASK_ENTROPY,
            scores.impurity(),
            steps=("impurity",),
            idea=say.ENTROPY_IDEA,
            formula=say.ENTROPY_FORMULA,
            aliases=("熵", "经验熵", "信息熵"),
        ),
        Item(
            "conditional_entropy",
            say.ASK_CONDITIONAL,
            scores.by_column(scores.conditional_entropy),
            steps=steps,
            idea=say.CONDITIONAL_IDEA,
            formula=say.CONDITIONAL_FORMULA,
            aliases=("conditional_entropies", "条件熵"),
            feature=feature,
        ),
        Item(
            "gains",
            say.ASK_GAINS,
            scores.by_column(scores.gain),
            steps=steps,
            idea=say.GAIN_IDEA,
            formula=gain_formula,
            aliases=("gain", "信息增益"),
            feature=feature,
        ),
        Item(
            "split_info",
            say.ASK_SPLIT_INFO,
            scores.by_column(scores.split_info),
            steps=steps,
            idea=say.SPLIT_INFO_IDEA,
            formula=say.SPLIT_INFO_FORMULA,
            aliases=("分裂信息", "固有值"),
            feature="c45",
            asked=by_ratio,
        ),
        Item(
            "gain_ratios",
            say.ASK_RATIOS,
            scores.by_column(scores.gain_ratio, dividing=True),
            steps=steps,
            idea=say.RATIO_IDEA,
            formula=say.RATIO_FORMULA,
            aliases=("gain_ratio", "信息增益比", "增益率"),
            feature="c45",
            asked=by_ratio,
        ),
    ]
