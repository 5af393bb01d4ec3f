"""A table with its types settled, and the reading of what refers to it: columns, classes and further rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from svmexam.document.blocks import Table
from svmexam.language import Text
from svmexam.maths.numbers import decimal_places, to_decimal
from svmexam.reading import values
from svmexam.reading.labels import label_key, polarity
from svmexam.reading.messages import files
from svmexam.reading.messages import tables as say
from svmexam.reading.nodes import Node
from svmexam.reading.spelling import excerpt, fold, keyword, nearest
from svmexam.reading.table.cells import MISSING, parse_number
from svmexam.reading.table.sources import cell_text

Cell = str | Fraction | None

_ASSIGNMENT = re.compile(r"([^=＝]+?)\s*[=＝]\s*(.*)")


@dataclass(frozen=True)
class Column:
    name: str
    numeric: bool
    values: tuple[str, ...] = ()  # the categories, in the order first seen
    places: int = 0  # the decimals that every number of the column was typed with

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {label_key(value): value for value in self.values}

    def read(self, node: Node) -> Cell:
        """A category that the column doesn't have stays as it was typed."""
        text = cell_text(node)
        if text in MISSING:
            return None
        if not self.numeric:
            return self._by_key.get(label_key(text), text)
        number = parse_number(text)
        if number is None:
            raise node.error(say.NOT_A_NUMBER(text=excerpt(text), name=self.name))
        return number

    def show(self, cell: Cell) -> str:
        if not isinstance(cell, Fraction):
            return "?" if cell is None else cell
        places = decimal_places(cell)
        return (str(cell) if places is None else f"{to_decimal(cell):.{max(places, self.places)}f}").replace("-", "−")


def find_column(node: Node, names: Sequence[str]) -> int:
    typed = node.text().strip()
    for same in (str, fold, keyword):
        if same(typed) in (spelt := list(map(same, names))):
            return spelt.index(same(typed))
    if near := nearest(typed, names):
        raise node.error(say.MISSPELT_COLUMN(name=excerpt(typed), near=near))
    raise node.error(say.UNKNOWN_COLUMN(name=excerpt(typed), known=_some(names)))


def _some(names: Sequence[str]) -> list[str]:
    return [*map(excerpt, names[:20]), *["…"] * (len(names) > 20)]


@dataclass(frozen=True)
class DataTable:
    columns: tuple[Column, ...]  # the features
    target: str
    rows: Sequence[tuple[Cell, ...]]
    labels: Sequence[str]
    notes: Sequence[Text] = ()  # what was left out or merged
    header: Sequence[str] = ()  # every column as it was given, the target and those left out among them

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.labels))

    @cached_property
    def _features(self) -> list[str]:
        return [column.name for column in self.columns]

    @cached_property
    def _names(self) -> list[str]:
        return list(self.header or (*self._features, self.target))

    def column(self, node: Node) -> int:
        """The position among the features of a column that the user names."""
        name = self._names[find_column(node, self._names)]
        if name not in self._features:
            raise node.error(say.NOT_A_FEATURE(name=name))
        return self._features.index(name)

    def label(self, node: Node) -> str:
        """A class that the user names. With two classes, any word for yes or no will do."""
        typed = node.text().strip()
        same = [label for label in self.classes if label_key(label) == label_key(typed)]
        if not same and set(map(polarity, self.classes)) == {1, -1} and len(self.classes) == 2:
            same = [label for label in self.classes if polarity(label) == polarity(typed)]
        if not same:
            raise node.error(say.UNKNOWN_LABEL(name=excerpt(typed), known=_some(self.classes)))
        return same[0]

    def read_query(self, node: Node) -> tuple[Cell, ...]:
        """One row to classify: `{column: value}`, or its values in order. A column that is absent is None."""
        return self._cells(self._by_column(node, self._features))

    def read_labelled(self, node: Node) -> list[tuple[tuple[Cell, ...], str]]:
        """Further rows with their classes, each written as a row of the table or as `{column: value}`."""
        used = [name for name in self._names if name in self._features or name == self.target]
        pasted = node.is_scalar and not node.is_null
        rows = []
        for item in [node.part(line) for line in node.lines()[1] if line.strip()] if pasted else node.items():
            given = self._by_column(item, used)
            if all(cell.is_scalar and fold(cell.text()) == fold(name) for name, cell in given.items()) and given:
                continue  # the header again
            if self.target not in given or cell_text(given[self.target]) in MISSING:
                raise item.error(say.NO_LABEL(name=self.target))
            rows.append((self._cells(given), self.label(given[self.target])))
        return rows

    def _cells(self, given: dict[str, Node]) -> tuple[Cell, ...]:
        return tuple(column.read(given[column.name]) if column.name in given else None for column in self.columns)

    def _by_column(self, node: Node, wanted: list[str]) -> dict[str, Node]:
        if node.is_mapping:
            return self._named(node.entries())
        cells = node.items() if node.is_list else _cells_of_line(node)
        pairs = [_ASSIGNMENT.fullmatch(cell.text()) if cell.is_scalar else None for cell in cells]
        if cells and all(pair and pair[1][-1] not in "<>!" for pair in pairs):
            return self._named([(node.part(pair[1]), node.part(pair[2])) for pair in pairs if pair])
        untargeted = [name for name in self._names if name != self.target]
        for names in (wanted, self._names) if self.target in wanted else (wanted, untargeted, self._names):
            if len(cells) == len(names):
                return dict(zip(names, cells, strict=True))
        raise node.error(say.QUERY_LENGTH(count=len(cells), known=_some(wanted)))

    def _named(self, pairs: list[tuple[Node, Node]]) -> dict[str, Node]:
        given: dict[str, Node] = {}
        for key, value in pairs:
            name = self._names[find_column(key, self._names)]
            if name in given:
                raise key.error(files.DUPLICATE_KEY(key=name, line=given[name].place.line or 1))
            given[name] = value
        return given

    def block(self, limit: int | None = None) -> Table:
        """The table with its rows numbered; past the limit, its first rows and its last."""
        count = len(self.rows)
        if limit is None or count <= limit:
            rows = [self._shown(at) for at in range(count)]
        else:
            gap = ["…"] * (len(self.columns) + 2)
            rows = [*map(self._shown, range(max(min(limit - 2, 8), 1))), gap, self._shown(count - 1)]
        return Table([say.ROW, *self._features, self.target], rows)

    def _shown(self, at: int) -> Sequence[Text]:
        return [at + 1, *map(Column.show, self.columns, self.rows[at]), self.labels[at]]


def _cells_of_line(node: Node) -> list[Node]:
    """`(sunny, 66)`, `sunny, 66` or `sunny 66`."""
    text = node.text().strip()
    if text[:1] + text[-1:] in ("()", "（）", "||"):
        text = text[1:-1]
    cells = values.names(node.part(re.sub(r"[|\t]", ",", text)))
    return cells if len(cells) != 1 else [node.part(word) for word in text.split()]
