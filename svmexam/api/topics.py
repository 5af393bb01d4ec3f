"""The kinds of problem, and where each keeps its rooms. docs/architecture.md says what a room offers."""

from importlib import import_module
from types import ModuleType
from typing import Literal, NamedTuple

from svmexam.language import Message

Room = Literal["problem", "solve", "result", "explain", "question", "template", "mark", "practice"]


class Topic(NamedTuple):
    package: str
    name: Message
    aliases: tuple[str, ...]


TOPICS = {
    "svm": Topic("svm", Message("Support vector machine", "支持向量机"), ("支持向量机",)),
    "kernel": Topic("svm.mercer", Message("Kernel and feature map", "核函数与特征映射"), ("核函数",)),
    "tree": Topic("tree", Message("Decision tree", "决策树"), ("id3", "decision_tree", "决策树")),
    "naive_bayes": Topic("bayes", Message("Naive Bayes", "朴素贝叶斯"), ("bayes", "朴素贝叶斯")),
    "tfidf": Topic("tfidf", Message("tf-idf", "tf-idf"), ("tf_idf",)),
}
PAPER = "paper"
KINDS = {kind: topic.aliases for kind, topic in TOPICS.items()} | {PAPER: ("试卷",)}


def room(kind: str, name: Room) -> ModuleType:
    """Imported on demand: a run pays only for the topics that it meets."""
    return import_module(f"svmexam.{TOPICS[kind].package}.{name}")


def kind_named(name: str) -> str | None:
    """The kind that a command-line argument means."""
    name = name.casefold().replace("-", "_")
    return next((kind for kind, aliases in KINDS.items() if name == kind or name in aliases), None)
