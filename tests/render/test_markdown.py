"""GitHub reads the Markdown first and looks for maths afterwards, so these tests do the same."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

import svmexam
from svmexam.document.blocks import Math, Para, Table, Tree
from svmexam.language import Message
from svmexam.maths.build import chain, num, power
from svmexam.maths.expr import Notation
from svmexam.render.markdown import to_markdown
from tests.render.samples import AWKWARD, CONTROL_CODES, LONG_SUM, only, oversized, question_paper, saying
from tests.support import PROBLEMS

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MATHS = re.compile(r"\$\$\n(.*)\n(?:> )?\$\$|(?<![^\s(])\$([^$\s](?:[^$\n]*[^$\s])?)\$(?!\w)")


def parsed(markdown):
    return BeautifulSoup(PARSER.render(markdown), "html.parser")


def formulas(text):
    return [displayed.removeprefix("> ") or inline for displayed, inline in MATHS.findall(text)]


def assert_maths_survives(markdown):
    """Markdown changes no formula, and no dollar sign is left over."""
    texts = [text for text in parsed(markdown).find_all(string=True) if text.parent.name not in ("span", "code", "pre")]
    assert [tex for text in texts for tex in formulas(text)] == formulas(markdown)
    assert [text for text in texts if "$" in MATHS.sub("", text)] == []


def test_signs_that_markdown_acts_on_survive_in_maths():
    names = [Notation(source) for source in (r"α_i^* b^* \{x\}_1 y_{12} \abs{D}_2", r"P(a | b) < ‖w‖ 5% \log_2 3")]
    markdown = to_markdown(only(Para(names), Math(names[0]), Table(["a", "b"], [names])))
    assert len(formulas(markdown)) == 5
    assert_maths_survives(markdown)


def test_maths_next_to_chinese_has_spaces():
    assert "得（ $x$ ），故 $y$ 为零" in to_markdown(only(Para(Message("", "得（$x$），故$y$为零")), lang="zh"))


def test_a_long_formula_is_broken_and_keeps_its_numbers():
    (tex,) = formulas(to_markdown(only(Math(chain("W", power(LONG_SUM, 2), 7)))))
    assert tex.count(r"\cr") >= 2
    assert [int(n) for n in re.findall(r"\d{3}", tex)] == list(range(103, 126, 2))


def test_a_table_aligns_numbers_and_marks_its_choice():
    markdown = to_markdown(only(Table(["name", "n", "ok"], [["a", num(1), True], ["b", 20, False]], chosen=[1])))
    assert "| :-- | --: | :-- |\n| a | 1 | ✓ |\n| **b** | **20** | **✗** ← |" in markdown


def test_a_small_tree_is_a_diagram_and_a_large_one_an_outline():
    diagram = to_markdown(only(Tree("wind", [(">60", Tree("no"))])))
    assert '```mermaid\ngraph TD\n  n0["wind"]\n  n1(["no"])\n  n0 -->|"#62;60"| n1\n```' in diagram
    assert "└─ no → leaf" in parsed(to_markdown(oversized())).pre.text


def test_a_figure_is_embedded_and_also_drawn_in_text():
    markdown = to_markdown(oversized())
    images = re.findall(r"^\[figure-\d\]: data:image/svg\+xml;base64,(.*)$", markdown, re.MULTILINE)
    assert [ElementTree.fromstring(b64decode(image)).tag for image in images] == ["{http://www.w3.org/2000/svg}svg"] * 2
    assert len(parsed(markdown).select("details > pre")) == 2


def test_a_question_paper_has_numbers_marks_and_room():
    paper = parsed(to_markdown(question_paper()))
    assert [h.text for h in paper.select("h2")] == ["Question 1 · A (1 mark)", "Question 2 · B (2.5 marks)"]
    assert len(paper.select("br")) == 14


@pytest.mark.parametrize("text", AWKWARD)
def test_users_text_stays_text(text):
    markdown = to_markdown(saying(text))
    page = parsed(markdown)
    assert [page.select_one(place).text.strip() for place in ("h1", "h3", "li", "th", "td", "blockquote")] == [text] * 6
    assert not page.select("script, img, a, em, s, ol, p > code, li li") and len(page.select("td")) == 4
    assert_maths_survives(markdown)


def test_control_codes_do_not_reach_the_file():
    assert to_markdown(saying(CONTROL_CODES)).replace("\n", "").isprintable()


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_the_maths_of_every_problem_survives(path):
    solution = svmexam.solve(path)
    for lang, detail in (("zh", "exam"), ("en", "full")):
        assert_maths_survives(solution.render("markdown", lang=lang, detail=detail))
