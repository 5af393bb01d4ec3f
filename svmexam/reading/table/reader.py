"""From the keys of a problem file to a table: which columns and rows are used, and as what."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from svmexam import limits
from svmexam.errors import InputError, Place
from svmexam.reading import values
from svmexam.reading.messages import tables as say
from svmexam.reading.nodes import Fields, Node
from svmexam.reading.spelling import excerpt
from svmexam.reading.table import sources
from svmexam.reading.table.cells import MISSING
from svmexam.reading.table.columns import TextColumn, is_id, is_id_name
from svmexam.reading.table.data_table import Cell, Column, DataTable, find_column
from svmexam.reading.table.grid import WIDEST, Grid, settle

TABLE_KEYS: Mapping[str, Sequence[str]] = {
    "columns": ("列", "列名", "表头"),
    "rows": ("行", "数据行"),
    "table": ("表", "表格", "数据表"),
    "data": ("数据", "数据文件"),
    "target": ("目标", "目标列", "类别列"),
    "ignore": ("忽略", "忽略列"),
    "numeric": ("continuous", "数值列", "连续", "连续属性"),
    "categorical": ("discrete", "离散列", "离散", "离散属性"),
}
_SOURCES = ("rows", "table", "data")


def has_table(fields: Fields) -> bool:
    return any(key in fields for key in ("columns", *_SOURCES))


def read_table(fields: Fields, *, all_numeric: bool = False) -> DataTable:
    """With `all_numeric` every feature is a coordinate, whatever it looks like."""
    grid, header, place = _read_grid(fields)
    ignored, declared = _listed(fields, "ignore", header), _declared(fields, header, all_numeric)
    target = _target(fields, header, ignored, declared)
    _drop_unlabelled(grid, header[target], target, place)
    cells = zip(*(row.cells for row in grid.rows), strict=True)
    texts = [TextColumn(grid, name, column) for name, column in zip(header, cells, strict=True)]
    if ignored:
        grid.notes.append(say.IGNORED(names=[header[at] for at in sorted(ignored)]))
    features = _features(grid, texts, [at for at in range(len(header)) if at != target and at not in ignored], declared)
    if not features:
        raise InputError(say.NO_FEATURES(name=header[target]), place)
    if len(features) > limits.COLUMNS:
        raise InputError(say.TOO_MANY_COLUMNS(limit=limits.COLUMNS), place)
    if unnamed := [at for at in (*features, target) if not header[at]]:
        raise InputError(say.UNNAMED_COLUMN(number=unnamed[0] + 1), place)
    types = {at: True if all_numeric else declared.get(at, grid.numeric.get(at)) for at in features}
    numbers = _numbers(texts, types, all_numeric, place)
    columns, typed = zip(*(_typed(texts[at], numbers[at]) for at in features), strict=True)
    labels = tuple(map(texts[target].categories().__getitem__, texts[target].cells))
    return DataTable(columns, header[target], list(zip(*typed, strict=True)), labels, grid.notes, header)


def _read_grid(fields: Fields) -> tuple[Grid, list[str], Place]:
    """The rows, the names of their columns, and where those names stand."""
    fields.exclusive(*_SOURCES)
    key = next((key for key in _SOURCES if key in fields), None)
    if key is None:
        raise InputError(say.NO_TABLE, fields.key_place("columns"))
    node, given = fields.require(key), fields.get("columns")
    names = _column_names(given) if given else None
    is_path = key == "data" and node.is_scalar and len(node.lines()[1]) == 1
    grid = sources.from_file(node) if is_path else sources.from_node(node, names)
    header = settle(grid, names)
    place = given.place if given else grid.place(grid.header or grid.rows[0])
    if twice := next((name for at, name in enumerate(header) if name and name in header[:at]), None):
        raise InputError(say.DUPLICATE_COLUMN(name=excerpt(twice)), place)
    return grid, header, place


def _column_names(node: Node) -> list[str]:
    names = [name.text().strip() for name in values.names(node)]
    names = names[0].split() if len(names) == 1 else names
    if len(names) < 2:
        raise node.error(say.ONE_COLUMN)
    if len(names) > WIDEST:
        raise node.error(say.TOO_MANY_COLUMNS(limit=limits.COLUMNS))
    return names


def _listed(fields: Fields, key: str, header: list[str]) -> dict[int, Node]:
    node = fields.get(key)
    if node and node.is_scalar and node.text() in header:  # a name may hold a comma
        return {header.index(node.text()): node}
    return {find_column(name, header): name for name in values.names(node)} if node else {}


def _declared(fields: Fields, header: list[str], all_numeric: bool) -> dict[int, bool]:
    """Whether each column that the problem file speaks of is numeric."""
    numeric, categorical = _listed(fields, "numeric", header), _listed(fields, "categorical", header)
    for at, node in categorical.items():
        if at in numeric or all_numeric:
            raise node.error((say.TWO_TYPES if at in numeric else say.NUMBERS_ONLY)(name=header[at]))
    return dict.fromkeys(numeric, True) | dict.fromkeys(categorical, False)


def _target(fields: Fields, header: list[str], ignored: dict[int, Node], declared: dict[int, bool]) -> int:
    named = fields.get("target")
    kept = [at for at, name in enumerate(header) if at not in ignored and not is_id_name(name)] or [len(header) - 1]
    target = find_column(named, header) if named else kept[-1]
    if target in ignored:
        raise ignored[target].error(say.TARGET_IGNORED(name=header[target]))
    if declared.get(target):
        raise fields.require("numeric").error(say.TARGET_NUMERIC(name=header[target]))
    return target


def _drop_unlabelled(grid: Grid, name: str, target: int, place: Place) -> None:
    unlabelled = [number for number, row in enumerate(grid.rows, 1) if row.cells[target] in MISSING]
    if len(unlabelled) == len(grid.rows):
        raise InputError(say.NO_LABELS(name=name), place)
    if unlabelled:
        grid.rows = [row for row in grid.rows if row.cells[target] not in MISSING]
        grid.notes.append(say.UNLABELLED(count=len(unlabelled), name=name, rows=_ranges(unlabelled)))


def _ranges(numbers: list[int]) -> list[str]:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:8]] + ["…"] * (len(runs) > 8)


def _features(grid: Grid, texts: list[TextColumn], candidates: list[int], declared: dict[int, bool]) -> list[int]:
    """The candidates less any that is empty or an ID. Declaring its type keeps an ID."""
    features = []
    for at in candidates:
        text = texts[at]
        if not text.counts:
            grid.notes += [say.EMPTY_COLUMN(name=text.name)] if text.name else []
        elif at not in declared and len(candidates) > 1 and is_id(text.name, text.cells, first=at == 0):
            grid.notes.append(say.ID_COLUMN(name=text.name) if text.name else say.INDEX_COLUMN)
        else:
            features.append(at)
    return features


def _numbers(
    texts: list[TextColumn], types: dict[int, bool | None], all_numeric: bool, place: Place
) -> dict[int, dict[str, Fraction] | None]:
    """For each feature, the value of each of its cells, or None if it is categorical."""
    complaint = say.NOT_A_COORDINATE if all_numeric else say.NOT_A_NUMBER
    numbers = {
        at: texts[at].numbers_if_any() if numeric is None else texts[at].numbers(complaint) if numeric else None
        for at, numeric in types.items()
    }
    if unsure := [texts[at] for at in types if types[at] is None and numbers[at] and texts[at].is_whole()]:
        names = ", ".join(text.name for text in unsure)
        raise InputError(say.WHICH_TYPE(name=unsure[0].name, count=len(unsure[0].counts), all=names), place)
    return numbers


def _typed(text: TextColumn, numbers: dict[str, Fraction] | None) -> tuple[Column, list[Cell]]:
    if numbers is not None:
        places = min(len(cell.partition(".")[2]) * cell.partition(".")[2].isdigit() for cell in numbers)
        return Column(text.name, True, places=places), list(map(numbers.get, text.cells))
    categories = text.categories()
    return Column(text.name, False, tuple(dict.fromkeys(categories.values()))), list(map(categories.get, text.cells))
