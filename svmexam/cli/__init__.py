"""The commands. Each imports the rest of the package only when it runs, so that `--help` stays quick."""

import gc
import os
from typing import Annotated

import typer

from svmexam import __version__
from svmexam.cli import check, files, practice, quiz, solve

_EXAMPLES = """\b
Examples:
  svmexam solve 2021_q3                       a bundled problem, worked in full
  svmexam new svm -o p.yaml                   a problem file to edit
  svmexam solve p.yaml --lang zh -o sheet.pdf an answer sheet in Chinese
  svmexam check p.yaml mine.yaml              where your working first went wrong
  svmexam practice svm --count 5 -o drills    new problems with friendly numbers
  svmexam quiz 2021_q3                        be asked one step at a time
"""

app = typer.Typer(
    name="svmexam",
    help="Solves machine-learning exam problems exactly and shows the working.",
    epilog=_EXAMPLES,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command(epilog=solve.EXAMPLES)(solve.solve)
app.command(epilog=check.EXAMPLES)(check.check)
app.command(epilog=practice.EXAMPLES)(practice.practice)
app.command()(quiz.quiz)
app.command()(files.examples)
app.command()(files.new)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"svmexam {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Exists to carry --version."""


def main() -> None:
    # Our float systems are small: starting and waking a pool of threads costs more than it gains.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nearly all that a run allocates lives until it ends, so frequent collections find nothing.
    gc.set_threshold(100_000)
    app(prog_name="svmexam")
