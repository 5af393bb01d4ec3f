"""`svmexam check`: its options."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from svmexam.cli.options import LangOption, chosen

EXAMPLES = """\b
Examples:
  svmexam check p.yaml --template -o mine.yaml
  svmexam check p.yaml mine.yaml
  svmexam check p.yaml mine.yaml --reveal
  svmexam check p.yaml class/*.yaml -o marks.csv
"""


class Format(StrEnum):
    text = "text"
    json = "json"
    csv = "csv"


def check(
    problem: Annotated[str, typer.Argument(metavar="PROBLEM", help="A problem file or a bundled example.")],
    answers: Annotated[
        list[str] | None, typer.Argument(metavar="ANSWER", help="Answer files, or - for standard input.")
    ] = None,
    format: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="Default: by the ending of -o, else text.")
    ] = None,
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Write to this file.")] = None,
    lang: LangOption = None,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Show right answers, and the steps that went wrong.")
    ] = False,
    template: Annotated[bool, typer.Option("--template", help="Write a blank answer file for the problem.")] = False,
) -> None:
    """Mark answers, and say where the working first went wrong."""
    from svmexam.cli.checking import Request, carry_out

    carry_out(Request(problem, answers or [], format, output, chosen(lang), reveal, template))
