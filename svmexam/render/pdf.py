"""LaTeX to PDF, with whichever TeX is on PATH."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from svmexam import limits
from svmexam.language import Message, Phrase, sentences

_NO_TEX = Message(
    "No TeX was found: none of xelatex, latexmk and tectonic is on PATH. Install TeX Live, MiKTeX or Tectonic.",
    "没有找到 TeX：PATH 中没有 xelatex、latexmk 或 tectonic。请安装 TeX Live、MiKTeX 或 Tectonic。",
)
_MISSING = Message(
    "{program} lacks {file}. Install the TeX package that has it.",
    "{program} 缺少 {file}，请安装包含它的 TeX 宏包。",
)
_FAILED = Message("{program} failed: {reason}", "{program} 编译失败：{reason}")
_TOO_SLOW = Message(
    "{program} was stopped after {seconds} seconds. Try fewer problems at a time, or less detail.",
    "{program} 运行 {seconds} 秒仍未完成，已停止。请减少题目数量，或降低详细程度。",
)
_INSTEAD = Message(
    "You can also compile the .tex file on Overleaf (choose XeLaTeX), "
    "or write HTML with -o sheet.html and print that to PDF from a browser.",
    "也可以把 .tex 文件上传到 Overleaf 编译（编译器选 XeLaTeX），或用 -o sheet.html 输出网页，再在浏览器中打印为 PDF。",
)

_NAME = "sheet"
_OPTIONS = ("-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error")
# xelatex comes first: one run is usually enough, and on MiKTeX latexmk is often there without the Perl that it needs.
_PROGRAMS = {
    "xelatex": _OPTIONS,
    "latexmk": ("-norc", "-xelatex", *_OPTIONS),
    "tectonic": ("--untrusted", "--keep-logs"),
}
_RERUN = "Table widths have changed"
_MOST_RUNS = 3


class PdfError(RuntimeError):
    """`phrase` says what went wrong and what to do."""

    def __init__(self, cause: Phrase | Message) -> None:
        super().__init__()
        self.phrase = sentences(cause, _INSTEAD)


def to_pdf(tex: str) -> bytes:
    """If one program fails the next is tried, and the first failure is the one reported."""
    failures = []
    for name in _PROGRAMS:
        if path := shutil.which(name):
            with TemporaryDirectory(prefix="svmexam-", ignore_cleanup_errors=True) as folder:
                outcome = _compile(name, str(Path(path).absolute()), tex, Path(folder))
            if isinstance(outcome, bytes):
                return outcome
            failures.append(outcome)
    raise PdfError(failures[0] if failures else _NO_TEX)


def _compile(name: str, program: str, tex: str, folder: Path) -> bytes | Phrase:
    source, pdf, log = (folder / f"{_NAME}.{ending}" for ending in ("tex", "pdf", "log"))
    source.write_text(tex, encoding="utf-8")
    for _ in range(_MOST_RUNS):
        try:
            status, output = _run([program, *_PROGRAMS[name], source.name], folder)
        except subprocess.TimeoutExpired:
            raise PdfError(_TOO_SLOW(program=name, seconds=limits.TEX_SECONDS)) from None
        except OSError as error:
            return _FAILED(program=name, reason=str(error))
        report = log.read_text(encoding="utf-8", errors="replace") if log.exists() else output
        if status or not pdf.exists():
            return _failure(name, report)
        if _RERUN not in report:
            break
    return pdf.read_bytes()


def _run(command: list[str], folder: Path) -> tuple[int, str]:
    """Output goes to a file: with a pipe, a child that outlived the time limit would keep us waiting."""
    output = folder / "output.txt"
    with output.open("wb") as stream:
        status = subprocess.call(
            command,
            cwd=folder,
            env=os.environ | {"max_print_line": "500"},
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=stream,
            timeout=limits.TEX_SECONDS,
        )
    return status, output.read_text(encoding="utf-8", errors="replace")


def _failure(name: str, report: str) -> Phrase:
    lines = [line.strip() for line in report.splitlines() if line.strip()]
    reason = next((line[1:].strip() for line in lines if line.startswith("!")), lines[-1] if lines else "?")
    if "File `" in reason and reason.endswith("' not found."):
        return _MISSING(program=name, file=reason.split("`")[1].split("'")[0])
    return _FAILED(program=name, reason=reason[:200].rstrip(".") + ".")
