"""Example projects and tables."""

from pathlib import Path

from ...knowledge.problems import did_you_mean, quoted, refusal

_FOLDER = Path(__file__).parent


def examples(ending: str = ".yaml") -> list[str]:
    """The names of the example projects; or with ".csv", of the example tables."""
    return sorted(path.stem for path in _FOLDER.glob(f"*{ending}"))


def job_examples() -> list[str]:
    """The names of the bids and the log that go with the invented site."""
    return sorted(path.stem for path in (_FOLDER / "job").iterdir())


def example(name: str) -> Path:
    """The path of an example project, table, bid or log."""
    paths = {path.stem: path for path in sorted(_FOLDER.rglob("*")) if path.suffix in (".yaml", ".csv")}
    if name not in paths:
        hint = did_you_mean(name, paths, f"Choose from: {', '.join(paths)}.")
        raise refusal("example", f"There is no example {quoted(name)}.", hint)
    return paths[name]
