import pytest

import svmexam
from tests.support import run

SQUARE = "kind: kernel\nkernel: (x·z)^2\npoints: (1, 0), (1, 2)"
INVALID = "kind: kernel\nkernel: x1^2 z1^2 - 2 x1 x2 z1 z2 + x2^2 z2^2\npoints: (1, 0), (1, 2)"
MAP = "kind: kernel\nfeature_map: [1, sqrt(2)x, x^2]"
GAUSSIAN = "kind: kernel\nkernel: exp(-||x-z||^2)"
XOR = "positive: (-1, 1), (1, -1)\nnegative: (-1, -1), (1, 1)\nkernel: (x·z)^2\nask: [feature_map]"


@pytest.mark.parametrize(
    ("problem", "answer", "verdict", "diagnosis"),
    [
        (SQUARE, "valid: 是", "correct", None),
        (SQUARE, "valid: no", "wrong", None),
        (SQUARE, "feature_map: (x1^2, sqrt(2) x1 x2, x2^2)", "correct", None),
        (SQUARE, "feature_map: (x2^2, x1^2, -1.414 x1 x2)", "correct", None),
        (SQUARE, "feature_map: (x1^2, x1 x2, x2 x1, x2^2)", "correct", None),
        (SQUARE, "feature_map: (x1^2, 2 x1 x2, x2^2)", "wrong", "root_forgotten"),
        (SQUARE, "feature_map: (x1^2, x1 x2, x2^2)", "wrong", "coefficients_dropped"),
        (SQUARE, "feature_map: (x1^2, x2^2)", "wrong", None),
        (SQUARE, "feature_map: none", "wrong", None),
        (SQUARE, "feature_map: (x1^2, x3)", "unreadable", None),
        (SQUARE, "feature_dimension: 3", "correct", None),
        (SQUARE, "feature_dimension: 4", "wrong", None),
        (SQUARE, "feature_map: (x1^2, x1 x2, x2 x1, x2^2)\nfeature_dimension: 4", "correct", None),
        (SQUARE, "feature_map: (x1^2, x2^2)\nfeature_dimension: 2", "follows", None),
        (SQUARE, "gram: [[1, 1], [1, 25]]", "correct", None),
        (SQUARE, "gram: [[1, 1], [1, 5]]", "wrong", "kernel_power_dropped"),
        (INVALID, "feature_map: none", "correct", None),
        (INVALID, "feature_map: (x1^2, x2^2)", "wrong", None),
        (MAP, "kernel: (1 + xz)^2", "correct", None),
        (MAP, "kernel: K(x, z) = x1^2 z1^2 + 2 x1 z1 + 1", "correct", None),
        (MAP, "kernel: 1 + (xz)^2", "wrong", None),
        (GAUSSIAN, "feature_dimension: 无穷", "correct", None),
        (GAUSSIAN, "feature_dimension: 2", "wrong", None),
        (XOR, "feature_w: (0, -sqrt(2)/2, 0)", "correct", None),
        (XOR, "w: (0, 0, -0.707)", "correct", None),
        (XOR, "feature_w: (0, -1, 0)", "wrong", None),
        (XOR, "feature_map: (x1^2, x2^2, sqrt(2) x1 x2)\nfeature_w: (0, -sqrt(2)/2, 0)", "wrong", None),
        (XOR, "feature_map: (x1^2, 2 x1 x2, x2^2)\nfeature_w: (0, -1, 0)", "follows", None),
    ],
)
def test_the_last_item_is_marked(problem, answer, verdict, diagnosis, tmp_path):
    (tmp_path / "a.yaml").write_text(answer, encoding="utf-8")
    *_, last = svmexam.check(svmexam.loads(problem), tmp_path / "a.yaml").items.values()
    assert (last["verdict"], last["diagnosis"]) == (verdict, diagnosis)


def test_a_template_does_not_tell_whether_the_kernel_is_valid(tmp_path):
    templates = []
    for problem in (SQUARE, INVALID):
        (tmp_path / "p.yaml").write_text(problem, encoding="utf-8")
        templates.append(run("check", tmp_path / "p.yaml", "--template").stdout)
    assert templates[0] == templates[1] and "feature_map:" in templates[0]
