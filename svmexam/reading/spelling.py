"""When two spellings are the same word, and which known word a misspelt one is closest to."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T", bound=str)

_JOINER = re.compile(r"(?<=\w)[\s_-]+(?=\w)")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


def fold(text: str) -> str:
    """The text without differences of letter case, character width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).casefold().split())


@lru_cache(maxsize=2048)
def keyword(text: str) -> str:
    """A key or option of ours, however its words are joined: max_depth, Max depth, max-depth, maxDepth."""
    return _JOINER.sub("", fold(text))


def spellings(options: Mapping[T, Sequence[str]] | Sequence[T]) -> dict[str, tuple[T, str]]:
    """For each keyword, the option that it stands for and its proper spelling. A name wins over an alias."""
    aliases = options if isinstance(options, Mapping) else {}
    found = {keyword(alias): (name, alias) for name in aliases for alias in aliases[name]}
    return found | {keyword(name): (name, name) for name in options}


def nearest(text: str, known: Iterable[str]) -> str | None:
    by_keyword = {keyword(word): word for word in known}
    close = get_close_matches(keyword(text[:100]), by_keyword, 1, 0.6)
    return by_keyword[close[0]] if close else None


def excerpt(text: str, length: int = 60) -> str:
    """Users' text, short enough to quote in a message."""
    text = " ".join(text[: 10 * length].split())
    return text if len(text) <= length else text[: length - 1] + "…"
