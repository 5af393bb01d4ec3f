"""Real exam and textbook problems against their known answers. Each file in cases/ credits its source."""

import json
import re

import pytest
import yaml

import svmexam
from tests.support import CASES, PROBLEMS, assert_equalities_hold, assert_matches

EXPECTED = yaml.safe_load((CASES / "expected.yaml").read_text(encoding="utf-8"))


def test_every_case_has_an_expected_result():
    assert {path.stem for path in CASES.glob("*.yaml")} == {*EXPECTED, "expected"}


@pytest.mark.parametrize("name", EXPECTED)
def test_case(name):
    solution = svmexam.solve(CASES / f"{name}.yaml")
    assert_matches(solution.result, EXPECTED[name]["result"])
    assert assert_equalities_hold(solution) > 0


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_equalities_use_only_the_documented_names(path):
    (problem,) = json.loads(svmexam.solve(path).render("json", detail="full"))["problems"]
    text = " ".join(side for step in problem["steps"] for sides in step["equalities"] for side in sides)
    names = set(re.findall(r"\b[A-Za-z]\w*\b(?!\()", text)) - {"pi"}
    parameter = re.findall(r"parameter: \{name: (\w+)", path.read_text(encoding="utf-8"))
    assert {name for name in names if not re.fullmatch(r"[axz]\d+", name)} <= {*parameter, "C"}
