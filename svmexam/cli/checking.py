"""What `svmexam check` does with its options."""

import sys
from dataclasses import dataclass
from pathlib import Path

from svmexam import limits, progress
from svmexam.api.checking import Marked, mark
from svmexam.api.reports import report_blocks, write_reports
from svmexam.api.schemes import Scheme
from svmexam.api.solutions import solve
from svmexam.cli import messages
from svmexam.cli.output import refuse_inputs, save, to_stdout
from svmexam.cli.terminal import BAD_INPUT, MISTAKE, Run, console, read_problem, report, running, tell
from svmexam.errors import InputError
from svmexam.language import Lang
from svmexam.marking import messages as say
from svmexam.marking.feedback import reason
from svmexam.reading import yaml_file
from svmexam.reading.nodes import Node
from svmexam.render.text import print_blocks

_ENDINGS = {".json": "json", ".csv": "csv"}


@dataclass(frozen=True)
class Request:
    problem: str
    answers: list[str]
    format: str | None
    output: Path | None
    lang: Lang | None
    reveal: bool
    template: bool


def carry_out(request: Request) -> None:
    with running(request.lang) as run:
        output = None if request.output == Path("-") else request.output
        if request.template == bool(request.answers):
            raise InputError(say.TEMPLATE_WITH_ANSWERS if request.template else say.NO_ANSWER_FILES)
        if request.template and output and output.is_file():  # it may hold someone's answers by now
            raise InputError(messages.EXISTS(path=str(output)))
        problem = read_problem(request.problem)
        if output:
            refuse_inputs(output, [*map(Path, request.answers), *problem._paths])
        scheme = Scheme(solve(problem))
        run.lang = lang = scheme.language(request.lang)
        if request.template:
            _deliver(scheme.template(lang, filled=request.reveal), output, lang)
            return
        files = [
            _mark(scheme, name, run) for name in progress.track(request.answers, say.MARKING, len(request.answers))
        ]
        format = request.format or _ENDINGS.get(output.suffix.lower() if output else "", "text")
        if format != "text" or (len(files) > 1 and not request.reveal):
            _report_unreadable(files, lang)
        if format == "text" and output is None:
            print_blocks(report_blocks(files, reveal=request.reveal), lang, console())
        else:
            _deliver(write_reports(files, format, lang, reveal=request.reveal), output, lang)


def _read(name: str) -> Node:
    if name != "-":
        return yaml_file.read_file(Path(name))
    return yaml_file.read_bytes(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "-", Path())


def _mark(scheme: Scheme, name: str, run: Run) -> Marked:
    """A file that can't be marked is reported, and keeps its row."""
    why = InputError(say.OUR_FAULT)
    with run.attempt(name):
        try:
            marked = mark(scheme, _read(name))
        except InputError as error:
            why = error
            raise
        if any(item.verdict == "unreadable" for item in marked.marks.values()):
            run.fail(BAD_INPUT)
        elif not marked.correct:
            run.fail(MISTAKE)
        return marked
    return Marked(name, scheme, error=why)


def _report_unreadable(files: list[Marked], lang: Lang) -> None:
    """For outputs that have no room to say where and why."""
    for file in files:
        for name, item in file.marks.items():
            if item.verdict == "unreadable":
                report(InputError(say.REMARK_ON(name=name, why=reason(item)), item.place), lang)


def _deliver(text: str, output: Path | None, lang: Lang) -> None:
    if output:
        save(output, text)
        tell(messages.WROTE(path=str(output)), lang)
    else:
        to_stdout(text)
