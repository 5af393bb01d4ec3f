"""Marked answer files as text, JSON and CSV."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO

from svmexam.api.checking import Marked
from svmexam.api.schemes import Question
from svmexam.api.sheets import JSON_FORMAT
from svmexam.document.blocks import Block, Heading, Para, Table
from svmexam.language import Lang, Text
from svmexam.marking import feedback
from svmexam.marking import messages as say
from svmexam.marking.script import Script
from svmexam.marking.shown import as_line
from svmexam.marking.verdicts import BEST_TO_WORST, Mark
from svmexam.maths.python_syntax import number_text
from svmexam.render.characters import printable
from svmexam.render.text import plain, print_blocks

_FILE_WIDTH = 100
_BYTE_ORDER_MARK = "\ufeff"


def write_reports(files: Sequence[Marked], format: str, lang: Lang, *, reveal: bool) -> str:
    if format == "json":
        answers = [_file_json(file, lang, reveal) for file in files]
        return json.dumps({"format": JSON_FORMAT, "answers": answers}, ensure_ascii=False, indent=2) + "\n"
    if format == "csv":
        return _csv(files, lang)
    from rich.console import Console

    page = StringIO()
    print_blocks(report_blocks(files, reveal=reveal), lang, Console(file=page, width=_FILE_WIDTH, color_system=None))
    return page.getvalue()


def report_blocks(files: Sequence[Marked], *, reveal: bool) -> list[Block]:
    """One file in full; a class as a summary, after each file in full if answers are revealed."""
    in_full = [file for file in files if not file.error] if len(files) == 1 or reveal else []
    blocks = [block for file in in_full for block in (*_file_blocks(file, reveal), feedback.GAP)]
    return blocks + _class_blocks(files) if len(files) > 1 else blocks


def _file_blocks(file: Marked, reveal: bool) -> Iterator[Block]:
    yield Heading(say.REPORT_TITLE(title=file.scheme.title, file=file.file))
    for number, (question, script) in enumerate(file.questions(), 1):
        if file.scheme.is_paper:
            yield from (feedback.GAP, Heading(say.QUESTION(number=number, title=question.title)))
        yield from feedback.script_blocks(question.items, script)
        if reveal:
            yield from feedback.revealed(question.items, script, question.steps)
    if file.score is not None and file.out_of is not None:
        yield from (feedback.GAP, Heading(say.TOTAL(score=feedback.score(file.score, file.out_of))))
    if file.first_error and not reveal:
        yield Para(say.REVEAL_HINT, "note")


def _item_names(files: Sequence[Marked]) -> list[str]:
    """The items that carry marks or that someone answered, in the order of the working."""
    answered = {name for file in files for name in file.marks}
    questions = files[0].scheme.questions
    return [
        q.prefix + i.name for q in questions for i in q.items if q.prefix + i.name in answered or i.name in q.points
    ]


def _class_blocks(files: Sequence[Marked]) -> list[Block]:
    has_marks = files[0].out_of is not None
    header = [say.FILE, say.RIGHT, *[say.MARKS] * has_marks, say.FIRST_ERROR_COLUMN, say.REMARK]
    rows = [[file.file, *_file_summary(file, has_marks)] for file in files]
    verdicts = [feedback.VERDICTS[verdict] for verdict in BEST_TO_WORST]
    readable = [file for file in files if not file.error]
    counts = [_item_summary(name, readable) for name in _item_names(files)] if readable else []
    made = Counter((mark.diagnosis, name) for file in files for name, mark in file.marks.items() if mark.diagnosis)
    mistakes: list[list[Text]] = [[code, name, count] for (code, name), count in made.most_common()]
    return [
        Heading(files[0].scheme.title),
        Table(header, rows),
        *([Table([say.ITEM, *verdicts, say.BLANK], counts)] if counts else []),
        *([Table([say.MISTAKE, say.ITEM, say.FILES], mistakes)] if mistakes else []),
        Para(say.CLASS_TOTAL(right=sum(file.correct for file in files), count=len(files))),
    ]


def _file_summary(file: Marked, has_marks: bool) -> list[Text]:
    if file.error:
        return ["", *[""] * has_marks, "", say.NOT_MARKED]
    right = sum(mark.verdict == "correct" for mark in file.marks.values())
    score = [feedback.score(file.score, file.out_of)] if file.score is not None and file.out_of is not None else []
    unreadable = [name for name, mark in file.marks.items() if mark.verdict == "unreadable"]
    remarks: list[Text] = [code] if (code := _first_diagnosis(file)) else []
    remarks += [say.UNREADABLE_ITEMS(names=unreadable)] if unreadable else []
    return [f"{right}/{len(file.marks)}", *score, file.first_error or "", remarks]


def _first_diagnosis(file: Marked) -> str | None:
    return file.marks[file.first_error].diagnosis if file.first_error else None


def _item_summary(name: str, files: Sequence[Marked]) -> list[Text]:
    marks = [file.marks[name] for file in files if name in file.marks]
    verdicts = Counter(mark.verdict for mark in marks)
    return [name, *(verdicts[verdict] for verdict in BEST_TO_WORST), len(files) - len(marks)]


def _file_json(file: Marked, lang: Lang, reveal: bool) -> dict[str, object]:
    return {
        "file": file.file,
        "correct": file.correct,
        "first_error": file.first_error,
        "score": None if file.score is None else number_text(file.score),
        "out_of": None if file.out_of is None else number_text(file.out_of),
        "error": plain(file.error.phrase, lang) if file.error else None,
        "items": {
            question.prefix + name: _item_json(question, script, name, lang, reveal)
            for question, script in file.questions()
            for name in script.marks
        },
    }


def _item_json(question: Question, script: Script, name: str, lang: Lang, reveal: bool) -> dict[str, object]:
    entry = _mark_json(script.marks[name], lang)
    if name in script.points:
        entry |= {"score": number_text(script.earned(name)), "out_of": number_text(script.points[name])}
    if reveal:
        answer = next((item.key.answer() for item in question.items if item.name == name), None)
        entry["expected"] = None if answer is None else as_line(answer)
    return entry


def _mark_json(mark: Mark, lang: Lang) -> dict[str, object]:
    entry: dict[str, object] = {
        "verdict": mark.verdict,
        "read_as": None if mark.read_as is None else as_line(mark.read_as),
        "diagnosis": mark.diagnosis,
        "message": None if mark.finding.note is None else plain(mark.finding.note, lang),
    }
    return entry | {"parts": {name: _mark_json(part, lang) for name, part in mark.parts}} if mark.parts else entry


def _csv(files: Sequence[Marked], lang: Lang) -> str:
    names = _item_names(files)
    scored = [q.prefix + name for q in files[0].scheme.questions for name in q.points]
    header = ["file", "correct", "score", "out_of", "first_error", "diagnosis", *names]
    rows = [[*header, *(f"{name}_score" for name in scored), "error"]]
    for file in files:
        earned = {q.prefix + name: script.earned(name) for q, script in file.questions() for name in q.points}
        rows.append(
            [
                file.file,
                json.dumps(file.correct),
                *("" if x is None else feedback.points(x) for x in (file.score, file.out_of)),
                file.first_error or "",
                _first_diagnosis(file) or "",
                *(file.marks[name].verdict if name in file.marks else "" for name in names),
                *(feedback.points(earned[name]) if earned else "" for name in scored),
                plain(_trouble(file, names), lang),
            ]
        )
    sheet = StringIO()
    csv.writer(sheet).writerows(map(_inert, row) for row in rows)
    text = sheet.getvalue()
    # Without the mark, Excel reads anything past ASCII in the system's code page.
    return text if text.isascii() else _BYTE_ORDER_MARK + text


def _trouble(file: Marked, columns: Sequence[str]) -> Text:
    """What no verdict in the row shows: why the file was not marked, or its names that are no item."""
    if file.error:
        return file.error.phrase
    unknown = [name for name in file.marks if name not in columns]
    return say.UNREADABLE_ITEMS(names=unknown) if unknown else ""


def _inert(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula. In some locales, it starts a cell at each semicolon."""
    cell = re.sub(r""";(?=[\s"]*[-=+@])""", ";'", printable(cell))
    return "'" + cell if unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@")) else cell
