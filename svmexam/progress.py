"""Long work says how far it is. Solvers never print: whoever wants a progress bar listens here."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

from svmexam.language import Message

T = TypeVar("T")

# Called with the task, the steps done and their total; last of all with done == total.
listener: ContextVar[Callable[[Message, int, int], None] | None] = ContextVar("listener", default=None)


def track(items: Iterable[T], task: Message, total: int) -> Iterator[T]:
    report = listener.get()
    if report is None:
        yield from items
        return
    try:
        for done, item in enumerate(items):
            report(task, done, total)
            yield item
    finally:
        report(task, total, total)
