"""Short ways to read what a test types."""

from pathlib import Path

import pytest

from svmexam.errors import InputError
from svmexam.language import resolve
from svmexam.reading.table import TABLE_KEYS, read_table
from svmexam.reading.yaml_file import read_text


def read(text, folder=Path()):
    return read_text(text, "p.yaml", folder)


def value_node(text):
    return read(f"key: {text}").entries()[0][1]


def plain(node):
    """A node as lists, dicts and strings; None for null."""
    if node.is_list:
        return [plain(item) for item in node.items()]
    if node.is_mapping:
        return {key.text(): plain(value) for key, value in node.entries()}
    return None if node.is_null else node.text()


def table(text, folder=Path(), **options):
    return read_table(read(text, folder).fields(TABLE_KEYS), **options)


def words(text, lang="en"):
    return "".join(resolve(text, lang))


def refusal(action, *arguments, **options):
    """The error that the call raises, seen to read in both languages."""
    with pytest.raises(InputError) as caught:
        action(*arguments, **options)
    assert words(caught.value.phrase, "zh") != words(caught.value.phrase, "en")
    return caught.value
