"""Writing results: whole or not at all, and never over an input."""

import os
import sys
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from svmexam.cli import messages as say
from svmexam.errors import InputError


def to_stdout(text: str) -> None:
    """For formats that programs read: UTF-8 whatever the console's code page."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


def refuse_inputs(path: Path, inputs: Iterable[Path]) -> None:
    if path.exists() and any(other.exists() and path.samefile(other) for other in inputs):
        raise InputError(say.OVER_INPUT(path=str(path)))


def save(path: Path, content: str | bytes) -> None:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    target = path.resolve()
    partial = target.parent / f".svmexam-{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(say.CANNOT_WRITE(path=str(path), reason=error.strerror or str(error))) from None


def save_new(path: Path, text: str) -> Path:
    """Under another name if a different file has this one."""
    if not (path.is_file() and path.read_bytes() == text.encode()):
        path = unused(path)
        save(path, text)
    return path


def unused(path: Path) -> Path:
    """For a file that the user didn't name: sheet.tex, else sheet-2.tex, and so on."""
    names = (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())
