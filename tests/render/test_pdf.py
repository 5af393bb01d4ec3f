"""The handling of TeX's programs, with stand-ins for them. latex/test_compiles.py runs the real ones."""

import subprocess
from pathlib import Path

import pytest

from svmexam.render import pdf
from svmexam.render.text import plain


def install(monkeypatch, **programs):
    """Each program is a function of its folder. Returns the commands that were run."""
    commands = []

    def call(command, *, cwd, timeout, **_):
        assert timeout > 0 and (cwd / "sheet.tex").read_text(encoding="utf-8") == "源"
        commands.append((command, cwd))
        return programs[Path(command[0]).name](cwd)

    monkeypatch.setattr(pdf.shutil, "which", lambda name: name if name in programs else None)
    monkeypatch.setattr(pdf.subprocess, "call", call)
    return commands


def writing(log, status=0):
    def program(folder):
        (folder / "sheet.log").write_text(log, encoding="utf-8")
        (folder / "sheet.pdf").write_bytes(b"%PDF")
        return status

    return program


def refusal():
    with pytest.raises(pdf.PdfError) as caught:
        pdf.to_pdf("源")
    assert all("sheet.html" in plain(caught.value.phrase, lang) for lang in ("en", "zh"))
    return plain(caught.value.phrase, "en")


@pytest.mark.parametrize(
    ("name", "flag"), [("xelatex", "-no-shell-escape"), ("latexmk", "-no-shell-escape"), ("tectonic", "--untrusted")]
)
def test_any_one_program_will_do_and_leaves_nothing_behind(name, flag, monkeypatch):
    commands = install(monkeypatch, **{name: writing("")})
    assert pdf.to_pdf("源") == b"%PDF"
    ((command, folder),) = commands
    assert flag in command and not folder.exists()


def test_no_tex(monkeypatch):
    install(monkeypatch)
    assert "Install TeX Live" in refusal()


@pytest.mark.parametrize(
    ("log", "said"),
    [("! LaTeX Error: File `ctex.sty' not found.", "lacks ctex.sty"), ("a\n! Dimension too large.\nb", "too large")],
)
def test_a_failure_names_its_cause(log, said, monkeypatch):
    install(monkeypatch, xelatex=writing(log, 1))
    assert said in refusal()


def test_the_next_program_is_tried(monkeypatch):
    install(monkeypatch, xelatex=writing("! no", 1), tectonic=writing(""))
    assert pdf.to_pdf("源") == b"%PDF"


def test_long_tables_get_more_runs_but_not_for_ever(monkeypatch):
    commands = install(monkeypatch, xelatex=writing("Table widths have changed. Rerun LaTeX."))
    pdf.to_pdf("源")
    assert len(commands) == 3


def test_the_time_limit_ends_it(monkeypatch):
    def slow(_):
        raise subprocess.TimeoutExpired("xelatex", 1)

    install(monkeypatch, xelatex=slow, tectonic=writing(""))
    assert "was stopped" in refusal()
