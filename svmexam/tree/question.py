"""A tree problem as an examiner would set it."""

from svmexam.document.blocks import Block, Items, Para
from svmexam.language import Text
from svmexam.tree import messages as say
from svmexam.tree.conventions import conventions
from svmexam.tree.problem import Problem
from svmexam.tree.wording import shown_row, validation_table

_FIRST_PART = {"id3": say.ASK_GAINS, "c4.5": say.ASK_RATIOS, "cart": say.ASK_GINI}


def question(problem: Problem) -> list[Block]:
    parts: list[Text] = [_FIRST_PART[problem.algorithm], say.ASK_TREE]
    if problem.prune not in (None, "pre"):
        parts.append(say.ASK_PRUNED)
    if problem.validation:
        parts.append(say.ASK_ACCURACY)
    parts += [say.ASK_CLASSIFY(row=shown_row(problem, cells)) for cells in problem.queries]
    return [
        Para(say.ASK_INTRODUCTION(target=problem.table.target, algorithm=problem.algorithm.upper())),
        problem.table.block(),
        *validation_table(problem, None),
        Items(conventions(problem)),
        Items(parts, numbered=True),
    ]
