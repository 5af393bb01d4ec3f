import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from svmexam.document.blocks import Full, Math, Para, Table, Tree
from svmexam.language import Message
from svmexam.maths.build import chain, power, times
from svmexam.maths.expr import Notation, Var
from svmexam.render.html import to_html
from tests.render.samples import AWKWARD, CONTROL_CODES, LONG_SUM, only, oversized, question_paper, saying

# https://www.w3.org/TR/mathml-core/#mathml-elements-and-attributes, with the children that each must have
CORE = {"math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "msqrt", "mtable", "mtr", "mtd"}
ARITY = {"mfrac": 2, "msub": 2, "msup": 2, "msubsup": 3, "munder": 2, "mover": 2, "munderover": 3}


def page(document, **options):
    return BeautifulSoup(to_html(document, **options), "html.parser")


def test_maths_is_well_formed_mathml_core():
    general = Math(Notation(r"\min_α ∑_{i=1}^N α_i^* x' + \sqrt{\frac{1}{‖w‖}} < \log_2 \abs{D}"))
    formulas = re.findall(r"<math.*?</math>", to_html(only(general)) + to_html(oversized()))
    nodes = [node for formula in formulas for node in ElementTree.fromstring(formula).iter()]
    assert {"munder", "munderover", "msubsup", "msqrt", "mtable"} <= {node.tag for node in nodes}
    assert [node.tag for node in nodes if node.tag not in CORE and ARITY.get(node.tag) != len(node)] == []


def test_a_fraction_is_stacked():
    html = to_html(only(Math(times(Fraction(13, 2), power(Var("a2"), 2)))))
    assert "<mfrac><mn>13</mn><mn>2</mn></mfrac><msubsup><mi>α</mi><mn>2</mn><mn>2</mn></msubsup>" in html


def test_a_long_formula_is_cut_at_operators_and_loses_nothing():
    parts = [part.text for part in page(only(Math(chain("W", power(LONG_SUM, 2))))).select("math")]
    assert parts[:3] == ["W", "=(51α1", "+1032α2"]
    assert len(parts) == 25 and parts[-1] == "+1252α24)2"


def test_punctuation_is_tied_to_the_formula_before_it():
    paragraph = page(only(Para(Message("", "得（$x$），故 $y$ 为零")), lang="zh")).select_one(".problem p")
    assert paragraph.text == "得（x），故 y 为零"
    assert [span.text for span in paragraph.select(".tied")] == ["（x），"]


def test_neighbouring_full_parts_share_one_closed_fold():
    (fold,) = page(only(Para("shown"), Full([Para("one")]), Full([Para("two")]))).select("details")
    assert not fold.has_attr("open")
    assert [p.text for p in fold.select("p")] == ["one", "two"]


def test_a_wide_table_is_split_and_keeps_every_cell():
    tables = page(only(Table(["key", *"c" * 30], [["row", *range(5000, 5030)]], chosen=[0]))).select("table")
    rows = [[cell.text for cell in table.select(".chosen td")] for table in tables]
    assert len(rows) > 1 and all(row[0] == "row" for row in rows)
    assert [int(cell) for row in rows for cell in row[1:]] == list(range(5000, 5030))


def test_a_tree_nests_its_branches():
    tree = page(only(Tree("a", [("p", Tree("b", [("q", Tree("yes"))])), ("r", Tree("no"))]))).select_one(".tree")
    assert [leaf.text for leaf in tree.select(".leaf")] == ["yes", "no"]
    assert [edge.text for edge in tree.select("li li li .edge")] == ["q"]


def test_figures_are_inline_and_numbered_through_the_paper():
    figures = page(oversized()).select("figure:has(svg)")
    assert [figure.select_one("figcaption b").text for figure in figures] == ["Figure 1", "Figure 2"]


def test_a_question_paper_has_names_marks_and_room():
    paper = page(question_paper("zh"))
    assert [field.text for field in paper.select(".names span")] == ["姓名", "学号"]
    assert [marks.text for marks in paper.select("h2 small")] == ["[1 分]", "[2.5 分]"]
    assert len(paper.select(".room")) == 2 and not paper.select(".answer")


def test_a_fragment_styles_nothing_outside_itself():
    fragment = page(saying("x"), fragment=True)
    assert [tag.name for tag in fragment.find_all(recursive=False)] == ["style", "div"]
    rules = re.findall(r"([^{};]+)\{", re.sub(r"/\*.*?\*/|:is\(.*?\)(?= [{>m])", "", fragment.style.string))
    selectors = [selector.strip() for rule in rules if "@" not in rule for selector in rule.split(",")]
    assert selectors and all(selector.startswith(".svmexam") for selector in selectors)


@pytest.mark.parametrize("text", AWKWARD)
def test_users_text_adds_no_markup(text):
    awkward, harmless = page(saying(text)), page(saying("QQ"))
    assert awkward.body.text == harmless.body.text.replace("QQ", text) and awkward.title.text == text
    assert {tag.name for tag in awkward.find_all()} <= {tag.name for tag in harmless.find_all()}


def test_control_codes_do_not_reach_the_page():
    assert to_html(saying(CONTROL_CODES)).replace("\n", "").isprintable()
