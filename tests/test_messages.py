"""Every message, also those that few problems reach, is sound in both languages."""

import importlib
import pkgutil
import re

import pytest

import svmexam
from svmexam.language import Message
from svmexam.maths.notation import notation


def _messages():
    for module in pkgutil.walk_packages(svmexam.__path__, "svmexam."):
        if "messages" in module.name:
            for name, value in vars(importlib.import_module(module.name)).items():
                for message in value.values() if isinstance(value, dict) else [value]:
                    if isinstance(message, Message):
                        yield f"{module.name}.{name}", message


MESSAGES = list(_messages())


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_maths_in_messages_parses(lang):
    sources = [source for _, message in MESSAGES for source in re.findall(r"\$([^$]+)\$", getattr(message, lang))]
    assert len(sources) > 100
    assert all(map(notation, sources))


def test_both_languages_show_the_same_arguments():
    def shown(template):
        return set(re.findall(r"\{(\w+)\}", re.sub(r"\$[^$]+\$", "", template)))

    def counted(template):
        return set(re.findall(r"\{(\w+)\|", template))

    differing = [name for name, m in MESSAGES if (shown(m.en) ^ shown(m.zh)) - counted(m.en) - counted(m.zh)]
    assert differing == []
