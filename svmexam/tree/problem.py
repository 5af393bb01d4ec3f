"""A tree problem, read from its file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeVar

from svmexam import limits
from svmexam.maths.logarithms import Base
from svmexam.reading import values
from svmexam.reading.nodes import Fields, Node
from svmexam.reading.table import TABLE_KEYS, Cell, DataTable, read_table
from svmexam.tree import messages as say
from svmexam.tree.impurity import GINI, Measure
from svmexam.tree.sample import Feature, encode

Algorithm = Literal["id3", "c4.5", "cart"]
Pruning = Literal["pre", "post"] | Fraction | None  # a number is the penalty for each leaf
T = TypeVar("T", bound=str)

KEYS: Mapping[str, Sequence[str]] = {
    **TABLE_KEYS,
    "classify": ("predict", "分类", "预测"),
    "algorithm": ("算法",),
    "max_depth": ("最大深度",),
    "min_gain": ("epsilon", "最小增益"),
    "log_base": ("对数底", "底数"),
    "tie_order": ("特征顺序",),
    "class_tie": ("类别顺序",),
    "empty_branch": ("空分支",),
    "c45_choice": (),
    "cart_split": (),
    "prune": ("pruning", "剪枝"),
    "validation": ("验证集",),
}

_ALGORITHMS: Mapping[Algorithm, Sequence[str]] = {"id3": (), "c4.5": ("c45",), "cart": ()}
_PRUNINGS: Mapping[Literal["pre", "post", "none"], Sequence[str]] = {
    "pre": ("预剪枝",),
    "post": ("后剪枝",),
    "none": ("false", "no", "不剪枝"),
}
_ONLY_FOR = {"c45_choice": ("c4.5",), "cart_split": ("cart",), "empty_branch": ("id3", "c4.5")}
# A table up to this size gets its whole working.
SMALL_ROWS, _SMALL_COLUMNS = 60, 30


@dataclass(frozen=True)
class Problem:
    table: DataTable
    algorithm: Algorithm
    max_depth: int | None
    min_gain: Fraction | None
    log_base: Base
    tie_order: Sequence[int]  # all the columns
    class_order: Sequence[int]  # all the classes
    empty_branches: bool
    above_average: bool
    subsets: bool
    prune: Pruning
    validation: Sequence[tuple[Sequence[Cell], str]]
    queries: Sequence[Sequence[Cell]]
    unused_keys: Sequence[str]  # given, but of another algorithm

    @cached_property
    def features(self) -> Sequence[Feature]:
        return encode(self.table)

    @cached_property
    def entropy(self) -> Measure:
        return Measure(base=self.log_base)

    @property
    def measure(self) -> Measure:
        return GINI if self.algorithm == "cart" else self.entropy

    @property
    def is_small(self) -> bool:
        return len(self.table.rows) <= SMALL_ROWS and len(self.table.columns) <= _SMALL_COLUMNS

    @cached_property
    def has_missing(self) -> bool:
        return any(None in feature.cells for feature in self.features)


def read(fields: Fields) -> Problem:
    table = read_table(fields)
    if len(table.classes) > limits.TREE_CLASSES:
        too_many = say.TOO_MANY_CLASSES(target=table.target, count=len(table.classes), most=limits.TREE_CLASSES)
        raise (fields.get("target") or fields.node).error(too_many)
    algorithm = _option(fields, "algorithm", _ALGORITHMS)
    subsets = _option(fields, "cart_split", {"one_vs_rest": (), "subsets": ()}) == "subsets" and algorithm == "cart"
    if subsets:
        _refuse_many_values(fields.require("cart_split"), table)
    above_average = _option(fields, "c45_choice", {"ratio": (), "above_average": ()}) == "above_average"
    empty_branch = _option(fields, "empty_branch", {"majority": ("多数类",), "none": ("无",)})
    depth, gain, rows, queries = map(fields.get, ("max_depth", "min_gain", "validation", "classify"))
    validation = table.read_labelled(rows) if rows else []
    columns = [table.column(name) for name in _names(fields, "tie_order")]
    classes = [table.classes.index(table.label(name)) for name in _names(fields, "class_tie")]
    return Problem(
        table=table,
        algorithm=algorithm,
        max_depth=values.integer(depth, 0, limits.ROWS) if depth else None,
        min_gain=_amount(gain) if gain else None,
        log_base=_log_base(fields.get("log_base")),
        tie_order=tuple(dict.fromkeys([*columns, *range(len(table.columns))])),
        class_order=tuple(dict.fromkeys([*classes, *range(len(table.classes))])),
        empty_branches=empty_branch == "majority" and algorithm != "cart",
        above_average=above_average and algorithm == "c4.5",
        subsets=subsets,
        prune=_pruning(fields.get("prune"), bool(validation)),
        validation=validation,
        queries=[table.read_query(entry) for entry in queries.items()] if queries else [],
        unused_keys=[key for key, users in _ONLY_FOR.items() if fields.get(key) and algorithm not in users],
    )


def _option(fields: Fields, key: str, options: Mapping[T, Sequence[str]]) -> T:
    """The first is the default."""
    node = fields.get(key)
    return values.choice(node, options) if node else next(iter(options))


def _names(fields: Fields, key: str) -> list[Node]:
    node = fields.get(key)
    return values.names(node) if node else []


def _amount(node: Node) -> Fraction:
    number = values.number(node)
    if not isinstance(number, Fraction) or number < 0:
        raise node.error(say.NOT_AN_AMOUNT(text=node.text()))
    return number


def _log_base(node: Node | None) -> Base:
    if node is None:
        return 2
    text = node.text()
    if text.casefold() in ("e", "ln"):
        return None
    if not (text.isdecimal() and len(text) <= 3 and 2 <= int(text) <= limits.TREE_CLASSES):
        raise node.error(say.BAD_LOG_BASE(text=text))
    return int(text)


def _pruning(node: Node | None, has_validation: bool) -> Pruning:
    if node is None:
        return None
    if node.as_mapping().is_mapping:
        return _amount(node.fields({"alpha": ("α",)}).require("alpha"))
    way = values.choice(node, _PRUNINGS)
    if way == "none":
        return None
    if not has_validation:
        raise node.error(say.NEEDS_VALIDATION(way=way))
    return way


def _refuse_many_values(node: Node, table: DataTable) -> None:
    for column in table.columns:
        if not column.numeric and len(column.values) > limits.TREE_SUBSET_VALUES:
            most = limits.TREE_SUBSET_VALUES
            raise node.error(say.TOO_MANY_SUBSETS(column=column.name, count=len(column.values), most=most))
