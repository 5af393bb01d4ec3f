"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated, Literal

import typer


class Language(StrEnum):
    en = "en"
    zh = "zh"


LangOption = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="Default: the file's lang, else the system's, else English."),
]


def chosen(lang: Language | None) -> Literal["en", "zh"] | None:
    return None if lang is None else "zh" if lang is Language.zh else "en"
