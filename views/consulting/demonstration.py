"""A short consultation that types itself, on a copy of an example."""

from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import RenderableType
from rich.text import Text

from ...data.examples import example
from ...engine import workflows
from .consultation import Consultation
from .lines import MARK, Completions, Lines
from .loop import Loop
from .welcome import EXAMPLE

SCRIPT = (
    "why verdict",
    "whatif expose_utilities",
    "plan 1000",
    "done 1 --by Site engineer",
    "report summary duct.docx",
)


class ScriptedLines(Lines):
    def __init__(self) -> None:
        super().__init__()
        self.live, self.is_piped, self.is_watched = False, False, True
        self.script = iter(SCRIPT)

    def ask(self, *parts: RenderableType, completions: Completions | None = None) -> str:
        # The standing question is shown once, and after that only the status line.
        self.say(*parts[:2] if self.read else parts)
        self.read += 1
        if not (line := next(self.script, "")):
            raise EOFError
        self.say(Text(MARK + line, "bold cyan"))
        return line


def demonstrate() -> None:
    lines, path = ScriptedLines(), Path(f"{EXAMPLE}.yaml")
    lines.say("A consultation on an invented duct under a street. It works on a copy, which is then deleted.")
    lines.say(Text(f"\n$ borewise consult {path}", "bold cyan"))
    with TemporaryDirectory() as folder, chdir(folder):
        path.write_bytes(example(EXAMPLE).read_bytes())
        Loop(Consultation(workflows.start_interview(path), lines, "Site engineer", {})).run()
