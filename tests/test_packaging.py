import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    found = (
        path for layer in ("data", "engine", "knowledge", "models", "views") for path in (ROOT / layer).rglob("*.py")
    )
    assert {".".join(("borewise", *path.parent.relative_to(ROOT).parts)) for path in found} <= set(listed)
