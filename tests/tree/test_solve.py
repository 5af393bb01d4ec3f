import math
from dataclasses import replace

import pytest

from svmexam.errors import InputError, ProofError
from svmexam.tree.proof import prove
from tests.support import solved, value
from tests.tree.tables import case, file_of, solution_of

XOR = ["a a no", "a b yes", "b a yes", "b b no"]


def result(text):
    return solved(text).result


def labels(text):
    return [prediction["label"] for prediction in result(text)["predictions"]]


def h(*counts):
    return -sum(c / sum(counts) * math.log2(c / sum(counts)) for c in counts if c)


def test_scores_are_exact():
    found = result(file_of(["a yes", "a no", "b no"]))
    assert found["entropy"] == "log2(3) - 2/3"
    assert found["scores"] == {"A": {"conditional_entropy": "2/3", "gain": "log2(3) - 4/3"}}


@pytest.mark.parametrize(("base", "factor"), [("e", math.log(2)), (10, math.log10(2)), (3, math.log(2, 3))])
def test_log_base(base, factor):
    assert value(result(case("play_tennis", f"log_base: {base}"))["entropy"]) == pytest.approx(h(9, 5) * factor)


def test_a_tie_between_unlike_tables_is_found():
    # A leaves 3:3 mixed, and B leaves 1:1 and 2:2: both 6 bits in all.
    rows = ["a a yes", "a a no", "a b yes", "a b yes", "a b no", "a b no", "b c yes"]
    assert [s.feature.name for s in solution_of(file_of(rows)).root.choice.winners] == ["A", "B"]
    assert result(file_of(rows, tie_order=["B"]))["root"] == "B"


def test_zero_gain_still_splits_unless_min_gain_forbids():
    assert result(file_of(XOR))["tree"] == {
        "A": {"a": {"B": {"a": "no", "b": "yes"}}, "b": {"B": {"a": "yes", "b": "no"}}}
    }
    stopped = result(file_of(XOR, min_gain=0.01))
    assert (stopped["root"], stopped["tree"]) == (None, "no")


@pytest.mark.parametrize(("algorithm", "gain"), [("id3", "1"), ("c4.5", "1"), ("cart", "1/2")])
def test_a_gain_equal_to_min_gain_is_enough(algorithm, gain):
    rows = ["a yes", "b no"]
    assert result(file_of(rows, algorithm=algorithm, min_gain=gain))["root"] == "A"
    assert result(file_of(rows, algorithm=algorithm, min_gain=f"{gain} + 1e-30"))["root"] is None


def test_max_depth():
    tree = result(case("play_tennis", "max_depth: 1"))["tree"]
    assert tree == {"Outlook": {"Sunny": "No", "Overcast": "Yes", "Rain": "Yes"}}


def test_contradictory_rows_and_class_ties():
    rows = ["a x no", "a x yes", "b x yes"]
    assert result(file_of(rows))["tree"] == {"A": {"a": "no", "b": "yes"}}
    assert result(file_of(rows, class_tie="yes"))["tree"] == {"A": {"a": "yes", "b": "yes"}}


def test_a_column_with_one_value_has_no_gain_ratio():
    scores = result(file_of(["x a yes", "x b no"], algorithm="c4.5"))["scores"]
    assert scores["A"] == {"conditional_entropy": "1", "gain": "0", "split_info": "0"}


def test_an_empty_branch_can_be_left_out():
    tree = result(case("watermelon_id3", "empty_branch: none"))["tree"]
    assert list(tree["纹理"]["清晰"]["根蒂"]["稍蜷"]["色泽"]) == ["青绿", "乌黑"]


def test_above_average_changes_the_root():
    assert result(case("weather_c45", without=["c45_choice"]))["root"] == "temperature"
    assert result(case("weather_c45"))["root"] == "outlook"


def test_the_continuous_watermelon_tree_is_the_books():
    tree = result(case("watermelon_continuous"))["tree"]["纹理"]
    assert tree == {
        "清晰": {"密度": {"<=0.3815": "否", ">0.3815": "是"}},
        "稍糊": {"触感": {"硬滑": "否", "软粘": "是"}},
        "模糊": "否",
    }


def test_a_threshold_may_be_used_twice():
    tree = result(file_of(["0.5 no", "1.5 yes", "2.5 no"]))["tree"]
    assert tree == {"A": {"<=1": "no", ">1": {"A": {"<=2": "yes", ">2": "no"}}}}


def test_cart_subsets():
    rows = ["a yes", "b no", "c yes", "d no"]
    assert result(file_of(rows, algorithm="cart"))["scores"]["A"] == {"gini": "1/3"}
    assert result(file_of(rows, algorithm="cart", cart_split="subsets"))["tree"] == {
        "A": {"=a,c": "yes", "!=a,c": "no"}
    }


def test_rows_without_the_value_are_shared_as_in_the_book():
    children = solution_of(case("watermelon_missing")).root.children
    assert [str(child.size - int(child.size)) for child in children] == [
        "14/15",
        "2/3",
        "2/5",
    ]  # two rows at 7, 5, 3 in 15


def test_c45_counts_missing_values_as_a_branch():
    # Quinlan's example: with the outlook of day 12 unknown, the gain is 0.199 and the split information 1.809.
    text = case("play_tennis", "algorithm: c4.5", ["algorithm"]).replace("[Overcast, Mild", "[?, Mild")
    scores = result(text)["scores"]["Outlook"]
    assert [value(scores[key]) for key in ("gain", "split_info")] == pytest.approx([0.199, 1.809], abs=1e-3)


def test_unseen_and_missing_values_in_new_rows():
    queries = (
        "classify: [{Outlook: Snow}, {Outlook: Sunny, Humidity: Damp}, {Humidity: High, Wind: Strong}, {Wind: Weak}]"
    )
    assert labels(case("play_tennis", queries)) == ["Yes", "No", "No", "Yes"]  # 9:5, 2:3, 4:10 and 11:3


@pytest.mark.parametrize(("prune", "accuracy"), [("none", "3/7"), ("pre", "5/7"), ("post", "5/7")])
def test_pruning_accuracy(prune, accuracy):
    assert result(case("watermelon_post_pruning", f"prune: {prune}", ["prune"]))["accuracy"] == accuracy


def test_pruned_trees_are_the_books():
    pre = result(case("watermelon_post_pruning", "prune: pre", ["prune"]))["tree"]
    assert pre == {"脐部": {"凹陷": "是", "稍凹": "是", "平坦": "否"}}
    post = result(case("watermelon_post_pruning"))["tree"]["脐部"]
    assert post["凹陷"] == "是"
    assert post["稍凹"] == {
        "根蒂": {"蜷缩": "否", "稍蜷": {"色泽": {"青绿": "是", "乌黑": "是", "浅白": "是"}}, "硬挺": "是"}
    }


def test_pruning_by_loss_finds_the_least_and_cuts_on_a_tie():
    # The whole tree costs 4α, and one leaf 4 + α; cutting one node at a time (2 + 3α) would be worse than either.
    assert result(file_of(XOR, prune={"alpha": "4/3"}))["tree"] == "no"
    assert result(file_of(XOR, prune={"alpha": "4/3 - 1e-30"}))["tree"] == result(file_of(XOR))["tree"]


def test_the_check_catches_a_wrong_tree():
    solution = solution_of(case("play_tennis"))
    solution.root.children[0].label ^= 1
    with pytest.raises(ProofError, match="majority"):
        prove(solution.problem, solution.root)
    solution = solution_of(case("play_tennis"))
    with pytest.raises(ProofError, match="counts"):
        prove(solution.problem, replace(solution.root, children=solution.root.children[::-1]))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"prune": "post"}, "validation"),
        ({"prune": {"alpha": -1}}, "0 or more"),
        ({"min_gain": "sqrt(2)"}, "decimal or a fraction"),
        ({"log_base": 1}, "no base"),
        ({"algorithm": "c5"}, "c4.5"),
        ({"tie_order": ["Z"]}, "Z"),
        ({"class_tie": "maybe"}, "maybe"),
    ],
)
def test_bad_keys(keys, words):
    with pytest.raises(InputError, match=words):
        solved(file_of(XOR, **keys))


def test_limits():
    with pytest.raises(InputError, match="at most 100 classes"):
        solved(file_of([f"a c{n}" for n in range(101)]))
    with pytest.raises(InputError, match="one_vs_rest"):
        solved(file_of([f"v{n} {'pq'[n % 2]}" for n in range(13)] * 2, algorithm="cart", cart_split="subsets"))
