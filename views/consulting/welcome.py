"""For someone who has named no project file."""

import re
from collections.abc import Iterator
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ...data.examples import example
from ...data.outputs import claim, is_project
from ...knowledge.problems import refusal
from ..terminal.screen import faint, hanging
from .lines import Lines

EXAMPLE = "street-duct"
MOST_LISTED = 9


def first_steps() -> Iterator[RenderableType]:
    yield "borewise is a risk consultant for underground crossings.\n"
    steps = {
        "borewise consult": "describe a crossing, ask why, plan, and track what is done",
        "borewise demo": "watch a consultation, and then a whole job",
        "borewise --help": "list every command",
    }
    yield hanging((Text(f"  {command}", "bold cyan"), use) for command, use in steps.items())


def choose_project(lines: Lines) -> Path | None:
    """A file to create or to resume, or None if the user leaves."""
    files = sorted((path for path in Path().glob("*.y*ml") if is_project(path)), key=lambda path: -path.stat().st_mtime)
    rows = [f"Go on with {path}" for path in files[:MOST_LISTED]]
    rows.append("Try an example: a small duct under a street")
    try:
        typed = lines.ask(
            Text("\nWhat is the crossing called?", "bold"),
            "Type a name to start on a new one, or a number:",
            hanging((Text(f"{number:>2}", "cyan"), row) for number, row in enumerate(rows, 1)),
            faint("Enter leaves. `borewise demo` shows a consultation, and `borewise --help` every command."),
        )
    except (EOFError, KeyboardInterrupt):
        return None
    if typed.lower() in ("", "q", "quit", "exit", "?", "help"):
        return None
    if typed == str(len(rows)):
        return _copy_of_example()
    if typed in map(str, range(1, len(rows))):
        return files[int(typed) - 1]
    if Path(typed).suffix.lower() in (".yaml", ".yml"):
        return Path(typed)
    if not (stem := "-".join(re.findall(r"\w+", typed.lower()))[:80]):
        raise refusal("consult", "That name has no letters or figures.", "Give one such as Mill Creek.")
    return Path(f"{stem}.yaml")


def _copy_of_example() -> Path:
    if not (path := Path(f"{EXAMPLE}.yaml")).exists():
        with claim(path, "example") as output:
            output.write(example(EXAMPLE).read_bytes())
    return path
