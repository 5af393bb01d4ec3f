"""Problem files for the tests of trees."""

import json

from svmexam.reading.yaml_file import read_text
from svmexam.tree.problem import KEYS, read
from svmexam.tree.solve import solve
from tests.support import CASES


def case(name, extra="", without=()):
    lines = (CASES / f"{name}.yaml").read_text(encoding="utf-8").splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(tuple(without))) + extra


def file_of(rows, **keys):
    """Columns A, B, … and Y. A row is a list, or its cells separated by spaces."""
    rows = [row.split() if isinstance(row, str) else row for row in rows]
    columns = [*"ABCDEFGH"[: len(rows[0]) - 1], "Y"]
    lines = [f"{key}: {json.dumps(value)}" for key, value in {"columns": columns, **keys}.items()]
    return "\n".join(["kind: tree", *lines, "rows:", *(f"  - [{', '.join(map(str, row))}]" for row in rows), ""])


def solution_of(text):
    """The topic's own Solution."""
    return solve(read(read_text(text, "p.yaml", CASES).fields({**KEYS, "kind": (), "source": ()})))


def random_file(rng, rows, **fixed):
    """Few values and few classes, so that ties, empty branches and contradictions are common."""
    kinds = [rng.choice(["ab", "abc", "abcd", [1, 2, 3, 5], range(30)]) for _ in range(rng.randint(1, 4))]
    classes, missing = rng.choice(["pq", "pq", "pqr"]), rng.choice([0, 0, 0.15])

    def row(missing):
        return [*("?" if rng.random() < missing else rng.choice(kind) for kind in kinds), rng.choice(classes)]

    table = [[*(kind[at % 2] for kind in kinds), label] for at, label in enumerate(classes)]
    table += [row(missing) for _ in range(rows - len(table))]
    keys = {
        "algorithm": rng.choice(["id3", "c4.5", "cart"]),
        "c45_choice": rng.choice(["ratio", "above_average"]),
        "cart_split": rng.choice(["one_vs_rest", "subsets"]),
        "empty_branch": rng.choice(["majority", "none"]),
        "log_base": rng.choice([2, 2, 2, 3, 10, "e"]),
        "numeric": [name for name, kind in zip("ABCD", kinds, strict=False) if not isinstance(kind, str)],
        "validation": [row(missing) for _ in range(5)],
        "classify": [dict(zip("ABCD", row(0.2)[:-1], strict=False)) for _ in range(2)],
        **rng.choice([{}, {}, {"prune": "pre"}, {"prune": "post"}, {"prune": {"alpha": rng.choice([0.5, 1, 2])}}]),
        **rng.choice([{}, {}, {}, {"max_depth": rng.randint(0, 2)}, {"min_gain": 0.1}]),
    }
    return file_of(table, **{key: value for key, value in (keys | fixed).items() if value not in (None, [])})
