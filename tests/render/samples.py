"""Documents that hold every kind of block, for the writers' tests."""

from fractions import Fraction

from svmexam.document.blocks import Full, Heading, Items, Math, Para, Table, Tree
from svmexam.document.figure import Figure, Mark
from svmexam.document.sheet import Document, Sheet, Step, Working
from svmexam.maths.build import add, apply, call, chain, div, matrix, power, relation, times
from svmexam.maths.expr import Var, Words

AWKWARD = [
    "$$$",
    "$a$ and $b$",
    "_a_ *b* `c` ~~d~~",
    "% & # {",
    ">60",
    "a|b",
    r"\input{x}",
    "<script>alert(1)</script>",
    '"><img src=x>',
    "[bold]x[/bold] :smile:",
    "[a](b) &amp;",
    "1. one",
    "- two",
]
CONTROL_CODES = "a\x1b[31m\x07\x9b\u202eb\nc"

LONG_SUM = add(*(times(Fraction(101 + n, 2), Var(f"a{n}")) for n in range(1, 25)))


def only(*blocks, lang="en"):
    return Document([Sheet("", Working(blocks), lang)], lang)


def saying(text, lang="en"):
    """A sheet with `text` in every place where users' text can stand."""
    blocks = [
        Para(text),
        Heading(text),
        Items([text]),
        Math(relation(apply("P", Words(text)), "=", 1), label=text, note=text),
        Math(relation(apply("P", Words(text)), "=", 1)),
        Table([text, "b"], [[text, 1], [apply("P", Words(text), given=["y"]), 2]]),
        Tree(text, [(text, Tree(text))]),
    ]
    return Document([Sheet(text, Working([], [Step("s", text, blocks)], [Para(text)]), lang, source=text)], lang)


def oversized(lang="en"):
    """Nothing in it fits on a phone."""
    deep = Tree("leaf")
    for level in range(40):
        deep = Tree(f"column {level}", [("yes", deep), ("no", Tree("leaf"))])
    blocks = [
        Para(["x" * 150, LONG_SUM, "很长的句子，" * 20]),
        Math(chain("W", power(LONG_SUM, 2), div(LONG_SUM, call("sqrt", LONG_SUM))), "a long label " * 8, "note " * 30),
        Math(relation("K", "=", matrix([range(1000, 1030)] * 3))),
        Table(["i", *(f"column {n}" for n in range(30))], [["y" * 90, *range(30)]], chosen=[0]),
        Items(["z" * 150, LONG_SUM], numbered=True),
        deep,
        Tree("root", [(f"branch {n}", Tree(f"leaf {n}")) for n in range(30)]),
        Figure("caption", "x", "y", (0, 1), (0, 1), [Mark((0.5, 0.5), "p")]),
        Full([Math(LONG_SUM)]),
    ]
    working = Working([], [Step("s", "t" * 150, blocks)], [Math(chain("W", LONG_SUM), mark=True)])
    return Document([Sheet("T" * 150, working, lang, "s" * 150, Fraction(5))] * 2, lang)


def question_paper(lang="en"):
    working = Working([Para("Given two points."), Items(["Find w.", "Find b."], numbered=True)])
    sheets = [
        Sheet(title, working, lang, marks=marks, room=7) for title, marks in (("A", Fraction(1)), ("B", Fraction(5, 2)))
    ]
    return Document(sheets, lang, "Final")
