"""The steps of a consultation that wrote a file, so that each can be taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...data.projects.editing import locked
from ...knowledge.problems import refusal
from ...knowledge.reading.files import write_atomically


@dataclass(frozen=True)
class Written:
    # The step, as it was typed or as its question is labelled.
    name: str
    path: Path
    # None where there was no file.
    before: bytes | None
    after: bytes | None


class Steps:
    def __init__(self) -> None:
        self.taken: list[Written] = []

    @contextmanager
    def taking(self, name: str, path: Path) -> Iterator[None]:
        """Remembers what the block did to the file, even if it is cut short."""
        before = _content(path)
        try:
            yield
        finally:
            if (after := _content(path)) != before:
                self.taken.append(Written(name, path, before, after))

    def undo(self) -> Written:
        """Puts the last file that was written back as it was, byte for byte."""
        if not self.taken:
            raise refusal("undo", "There is no step of this consultation left to take back.")
        step = self.taken[-1]
        with locked(step.path):
            if _content(step.path) != step.after:
                self.taken = [other for other in self.taken if other.path != step.path]
                cause = f"Another program has changed it since '{step.name}', and that change would be lost."
                raise refusal(step.path, cause, "Nothing was taken back.")
            if step.before is None:
                step.path.unlink()
            else:
                write_atomically(step.path, step.before)
        return self.taken.pop()


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None
