"""`svmexam examples` and `svmexam new`: problem files to start from."""

from pathlib import Path
from typing import Annotated

import typer

from svmexam.cli.options import LangOption, chosen


def examples(lang: LangOption = None) -> None:
    """List the bundled problems. Each name can stand for a FILE."""
    from svmexam.api.examples import examples as bundled
    from svmexam.api.locale import system_language
    from svmexam.api.problems import load
    from svmexam.cli import messages as say
    from svmexam.cli.terminal import console, running
    from svmexam.document.blocks import Para, Table
    from svmexam.render.text import print_blocks

    with running(chosen(lang)):
        problems = {name: load(path) for name, path in bundled().items()}
        rows = sorted([problem.kind, name, problem.title or ""] for name, problem in problems.items())
        table = Table([say.NAME, say.KIND, say.TITLE], [[name, kind, title] for kind, name, title in rows])
        print_blocks([table, Para(say.EXAMPLES_HINT)], chosen(lang) or system_language(), console())


def new(
    kind: Annotated[str, typer.Argument(help="svm, kernel, tree, naive_bayes, tfidf or paper.")],
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Write to this new file.")] = None,
    lang: LangOption = None,
) -> None:
    """Write a commented problem file that solves as it stands."""
    from svmexam.api.locale import system_language
    from svmexam.api.templates import template
    from svmexam.api.topics import KINDS, kind_named
    from svmexam.cli import messages as say
    from svmexam.cli.output import save, to_stdout
    from svmexam.cli.terminal import running, tell
    from svmexam.errors import InputError

    with running(chosen(lang)):
        known = kind_named(kind)
        if known is None:
            raise InputError(say.UNKNOWN_KIND(kind=kind, kinds=list(KINDS)))
        text = template(known, chosen(lang) or system_language())
        if output is None:
            to_stdout(text)
            return
        if output.is_file():
            raise InputError(say.EXISTS(path=str(output)))
        save(output, text)
        tell(say.WROTE(path=str(output)), chosen(lang))
