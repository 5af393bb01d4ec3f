"""`svmexam quiz`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

import typer

from svmexam.cli.options import LangOption, chosen

if TYPE_CHECKING:
    from svmexam.document.blocks import Block
    from svmexam.language import Lang

_PROMPT = "> "


def quiz(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A problem file or a bundled example.")],
    lang: LangOption = None,
) -> None:
    """Be asked for the working one step at a time. Reply with a result, or with hint, skip or quit."""
    from svmexam.api.problems import load
    from svmexam.api.quizzing import play
    from svmexam.api.schemes import Scheme
    from svmexam.api.solutions import solve
    from svmexam.cli.terminal import running
    from svmexam.errors import InputError
    from svmexam.marking import messages as say

    with running(chosen(lang)):
        if file == "-":
            raise InputError(say.QUIZ_FROM_STDIN)
        scheme = Scheme(solve(load(file)))
        play(scheme, _Console(scheme.language(chosen(lang))))


class _Console:
    def __init__(self, lang: Lang) -> None:
        from svmexam.cli.terminal import console

        self.lang = lang
        self.console = console()
        if hasattr(sys.stdin, "reconfigure"):
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin.isatty():
            with suppress(ImportError):  # Windows has no readline, and its console edits lines by itself
                import_module("readline")

    def show(self, blocks: Sequence[Block]) -> None:
        """No blocks make an empty line."""
        from svmexam.render.text import print_blocks

        if blocks:
            print_blocks(blocks, self.lang, self.console)
        else:
            self.console.print()

    def ask(self) -> str:
        from svmexam.render.characters import printable

        try:
            reply = input(_PROMPT).removeprefix("\ufeff")
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            raise
        if not sys.stdin.isatty():  # nothing has shown a piped reply
            self.console.print(printable(reply), soft_wrap=True)
        return reply
