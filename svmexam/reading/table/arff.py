"""Weka's ARFF: a header that declares each column's type, then rows with commas."""

import re
from collections.abc import Callable

from svmexam.errors import InputError, Place
from svmexam.reading.messages import tables as say
from svmexam.reading.table.delimited import Line, checked
from svmexam.reading.table.grid import Grid, Row

_QUOTED = r"""'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+(?:{_QUOTED}|([^\s{{]+))\s*(\S.*)", re.IGNORECASE)
_CELL = re.compile(rf"(?:^|[,\t])\s*+(?:{_QUOTED}|([^,\t%]*))")


def is_arff(lines: list[Line]) -> bool:
    first = next((text.strip() for _, text in lines if not text.lstrip().startswith("%")), "")
    return first.lower().startswith(("@relation", "@attribute"))


def read_arff(lines: list[Line], locate: Callable[[int], Place]) -> Grid:
    remaining = ((number, text.strip()) for number, text in lines if not text.lstrip().startswith("%"))
    header = Row(lines[0][0], [])
    grid = Grid([], locate, header)
    for number, text in remaining:
        if text.lower().startswith("@data"):
            break
        if attribute := _ATTRIBUTE.match(text):
            grid.numeric[len(header.cells)] = attribute[4].lower().startswith(("numeric", "real", "integer"))
            header.cells.append(attribute[1] or attribute[2] or attribute[3] or "")
        elif not text.lower().startswith("@relation"):
            raise InputError(say.BAD_ARFF, locate(number))
    grid.rows = checked((Row(number, _cells(text)) for number, text in remaining), locate)
    if grid.rows and grid.rows[0].cells[0].startswith("{"):
        raise InputError(say.SPARSE_ARFF, grid.place(grid.rows[0]))
    return grid


def _cells(line: str) -> list[str]:
    cells = ("".join(parts).strip() for parts in _CELL.findall(line))
    return [re.sub(r"\\(.)", r"\1", cell) if "\\" in cell else cell for cell in cells]
