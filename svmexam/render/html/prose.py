"""Sentences as HTML."""

import re
from html import escape

from svmexam.language import Lang, Text, resolve
from svmexam.maths.layout import layout
from svmexam.render.characters import printable
from svmexam.render.html.formulas import inline

_OPENING = re.compile(r"[(（“]*$")
_CLOSING = re.compile(r"[,.;:?!)，。、；：？！）”]*")


def prose(text: Text, lang: Lang) -> str:
    """Browsers break on either side of a formula, so the punctuation next to one is tied to it."""
    words = [""]
    formulas = []
    for part in resolve(text, lang):
        if isinstance(part, str):
            words[-1] += printable(part)
        else:
            formulas.append(inline(layout(part)))
            words.append("")
    html = []
    for number, chunks in enumerate(formulas):
        opening, closing = _OPENING.findall(words[number][-3:])[0], _CLOSING.findall(words[number + 1][:3])[0]
        words[number + 1] = words[number + 1].removeprefix(closing)
        chunks[0] = opening + chunks[0]
        chunks[-1] += closing
        html.append(escape(words[number].removesuffix(opening), quote=False))
        html += [c if c[0] + c[-1] == "<>" or "<" not in c else f'<span class="tied">{c}</span>' for c in chunks]
    return "".join(html) + escape(words[-1], quote=False)
