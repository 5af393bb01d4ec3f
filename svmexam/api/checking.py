"""Marking an answer file, and the report that Python users get."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from svmexam.api.problems import Problem, blamed_on, load
from svmexam.api.schemes import Question, Scheme
from svmexam.api.solutions import Solution, _one_of, solve
from svmexam.errors import InputError
from svmexam.language import Lang
from svmexam.marking import messages as say
from svmexam.marking.script import Script
from svmexam.marking.verdicts import Mark
from svmexam.maths.numbers import Number, total
from svmexam.reading import yaml_file
from svmexam.reading.nodes import Node

ReportFormat = Literal["text", "json", "csv"]


@dataclass(frozen=True)
class Marked:
    """One answer file: a script for each question, or why it could not be marked."""

    file: str
    scheme: Scheme
    scripts: Sequence[Script] = ()
    error: InputError | None = None

    def questions(self) -> Iterator[tuple[Question, Script]]:
        return zip(self.scheme.questions, self.scripts, strict=bool(self.scripts))

    @cached_property
    def marks(self) -> dict[str, Mark]:
        return {q.prefix + name: mark for q, script in self.questions() for name, mark in script.marks.items()}

    @property
    def correct(self) -> bool:
        return self.error is None and all(mark.verdict == "correct" for mark in self.marks.values())

    @property
    def first_error(self) -> str | None:
        return next((name for name, mark in self.marks.items() if mark.verdict in ("wrong", "follows")), None)

    @property
    def out_of(self) -> Number | None:
        points = [worth for question in self.scheme.questions for worth in question.points.values()]
        return total(points) if points else None

    @property
    def score(self) -> Number | None:
        return None if self.error or self.out_of is None else total(script.score for script in self.scripts)


def mark(scheme: Scheme, node: Node) -> Marked:
    """Raises `InputError` if there is nothing to mark."""
    with blamed_on(node.place.file, scheme.language(None)):
        marked = Marked(node.place.file, scheme, scheme.mark(node))
        if not marked.marks:
            raise InputError(say.NOTHING_ANSWERED)
    return marked


@dataclass(frozen=True, eq=False)
class Report:
    """One marked answer file. Get one from `check`. Printing it gives what `svmexam check` prints."""

    file: str
    correct: bool  # whether every item that was answered is right
    first_error: str | None
    score: float | None  # None unless the problem has `marks`
    out_of: float | None
    _marked: Marked = field(repr=False)

    @property
    def items(self) -> dict[str, dict[str, Any]]:
        """The `items` of the JSON output: each answered item's `verdict`, `read_as`, `diagnosis` and `message`."""
        items: dict[str, dict[str, Any]] = json.loads(self.render("json"))["answers"][0]["items"]
        return items

    def render(self, format: ReportFormat = "text", *, lang: Lang | None = None, reveal: bool = False) -> str:
        """The report as text, json or csv. Only with `reveal` does it hold right answers."""
        from svmexam.api.reports import write_reports

        _one_of("format", format, get_args(ReportFormat))
        _one_of("lang", lang, (None, *get_args(Lang)))
        return write_reports([self._marked], format, self._marked.scheme.language(lang), reveal=reveal)

    def __str__(self) -> str:
        return self.render()


def check(
    problem: Problem | Solution | str | os.PathLike[str], answer: str | os.PathLike[str] | Mapping[str, object]
) -> Report:
    """Marks an answer file, or a mapping such as `{"b": "1/3"}`. Pass the same `Problem` to solve it only once.

    An unreadable item is a verdict. Raises `InputError` for a bad problem, or an answer file with nothing to mark.
    """
    scheme = _scheme(problem) if isinstance(problem, Problem | Solution) else Scheme(solve(load(problem)))
    if isinstance(answer, Mapping):
        text = json.dumps(dict(answer), ensure_ascii=False, default=_plain_data)
        marked = mark(scheme, yaml_file.read_text(text, "<answer>", Path()))
    else:
        marked = mark(scheme, yaml_file.read_file(Path(answer)))
    score, out_of = (None if x is None else float(x) for x in (marked.score, marked.out_of))
    return Report(marked.file, marked.correct, marked.first_error, score, out_of, marked)


@lru_cache(maxsize=8)
def _scheme(problem: Problem | Solution) -> Scheme:
    return Scheme(problem if isinstance(problem, Solution) else solve(problem))


def _plain_data(value: Any) -> object:
    """Arrays become lists; fractions and symbolic numbers, their text."""
    return value.tolist() if hasattr(value, "tolist") else str(value)
