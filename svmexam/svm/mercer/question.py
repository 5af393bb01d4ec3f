"""A kernel problem as an examiner would word it."""

from svmexam.document.blocks import Block, Items
from svmexam.language import Text
from svmexam.svm.explain.rewriting import on_a_line, rewritten_blocks
from svmexam.svm.mercer import messages as say
from svmexam.svm.mercer.explain import setting
from svmexam.svm.mercer.problem import Problem


def question(problem: Problem) -> list[Block]:
    parts: list[Text] = [say.ASK_VALID, say.ASK_PHI] if problem.kernel.features is None else [say.ASK_KERNEL]
    parts += [say.ASK_GRAM] if problem.points else []
    blocks = [*setting(problem, whole=True), Items(parts, numbered=True)]
    return rewritten_blocks(blocks, on_a_line) if problem.dimension == 1 else blocks
