"""The bundled problems, which can be named instead of a file."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def examples() -> dict[str, Path]:
    # A wheel carries them inside the package; a checkout has them beside it.
    folder = _PACKAGE / "problems" if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent / "problems"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def find(name: str, folder: Path = Path()) -> Path:
    """The file of that name or, failing that, the bundled problem."""
    path = folder / name
    return path if path.is_file() else examples().get(name.removesuffix(".yaml"), path)
