"""What `-o` may replace: an earlier result of the same kind, just as borewise left it.

A result carries no mark, so that a CSV stays plain. Its kind and hash go in a receipt, in a hidden folder beside it.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ..knowledge.problems import InputError, listed, refusal
from ..knowledge.reading.files import (
    MAX_DOCUMENT,
    check_writable,
    encoding_of,
    refuse_reserved,
    reserving,
    write_atomically,
)

RECEIPTS = ".borewise"
HISTORY_ENDING = ".history.jsonl"
_TABLES = (".csv", ".xlsx")
_ENDINGS = {
    "ranking": _TABLES,
    "plan": _TABLES,
    "design": (".yaml", ".yml", *_TABLES, ".dxf"),
    "log": (".html", ".htm", *_TABLES),
    "records": _TABLES,
    "report": (".html", ".htm", ".xlsx", ".docx"),
    "award": (".html", ".htm", ".docx"),
    "questionnaire": (".xlsx",),
    "profile": (".html",),
    "evaluation": (".html",),
}
# The other kinds are files that users go on to edit.
_RESULTS = {"ranking", "plan", "design", "log", "report", "award", "questionnaire", "profile", "evaluation", "graph"}
# Told by their text and not by loading them, because one with a mistake in it is still somebody's work.
_KEPT = {
    "history": r'\A\s*\{"format": \d+, "revision": \d+',
    "project": r"""^ *["']?answers["']? *:|^(?:pack|phase|observed) *:|\A\s*\{(?s:.*)\banswers["']? *:""",
    "model": r'\A\s*\{(?s:.*)"(?:classifiers|records_hash)": ',
    "settings": r"^(?:currency|price_level|tolerance|matrix|rates) *:",
}


@dataclass(frozen=True)
class Output:
    """Where a command's file goes. Without a path it goes to stdout, or nowhere."""

    path: Path | None
    kind: str
    force: bool = False

    def check(self) -> None:
        if (path := self.path) is None:
            return
        refuse_kept(path, self.kind)
        if (endings := _ENDINGS.get(self.kind)) and path.suffix.lower() not in endings:
            raise refusal(path, "Its ending does not say what to write.", f"End the name with {listed(endings, 'or')}.")
        if not (folder := _real(path).parent).is_dir():
            raise refusal(path, "Its folder does not exist.", "Check the path.")
        check_writable(path)
        if not os.access(folder, os.W_OK):
            raise refusal(path, "Its folder is read-only.", "Choose another folder.")
        if not self.force and path.exists() and path.stat().st_size and (cause := self._objection(path)):
            raise refusal(path, cause, "Choose another name, or add --force to replace it.")

    def _objection(self, path: Path) -> str:
        if self.kind not in _RESULTS:
            return "This file exists, and may hold your own work."
        try:
            kind, digest = _receipt(path).read_text("ascii").split()
        except (OSError, ValueError):
            return "This file exists, and borewise has no record of writing it."
        if kind != self.kind:
            return f"borewise wrote this file as its {kind}, and would now replace it with its {self.kind}."
        with path.open("rb") as file:
            changed = hashlib.file_digest(file, "sha256").hexdigest() != digest
        return "This file has been changed since borewise wrote it, and may hold your own work." if changed else ""

    def write(self, content: str | bytes) -> None:
        assert self.path is not None
        content = content.encode() if isinstance(content, str) else content
        # Again, because the file may have been saved during a long run.
        self.check()
        write_atomically(self.path, content)
        if self.kind in _RESULTS:
            # Without its receipt the result is still whole. The next run then asks for --force.
            with suppress(OSError, InputError):
                (receipt := _receipt(self.path)).parent.mkdir(exist_ok=True)
                write_atomically(receipt, f"{self.kind} {hashlib.sha256(content).hexdigest()}\n")


@contextmanager
def claim(path: Path | None, kind: str, force: bool = False, inputs: Iterable[Path | None] = ()) -> Iterator[Output]:
    """Refuses an output before the work that would fill it: at once, or when it turns out to be an input."""
    output = Output(path, kind, force)
    with reserving(*filter(None, [path])):
        for source in filter(None, inputs):
            refuse_reserved(source)
        output.check()
        yield output


def refuse_kept(path: Path, kind: str) -> None:
    """Not even --force replaces a project, a history or a pack. Settings and models yield only to their own kind."""
    found = _kept_kind(_real(path))
    if found and not (found == kind and kind in ("settings", "model")):
        raise refusal(path, f"A {found} file exists here, which not even --force replaces.", "Choose another name.")


def is_project(path: Path) -> bool:
    try:
        return _kept_kind(path) == "project"
    except OSError:
        return False


def _kept_kind(path: Path) -> str | None:
    if path.name.lower().endswith(HISTORY_ENDING):
        return "history"
    if not path.is_file():
        return None
    if path.suffix == ".yaml" and any((folder / "pack.yaml").is_file() for folder in path.parents):
        return "pack"
    with path.open("rb") as file:
        content = file.read(MAX_DOCUMENT)
    text = content.decode(encoding_of(content[:4096]), "replace").removeprefix("\ufeff")
    return next((kind for kind, pattern in _KEPT.items() if re.search(pattern, text, re.MULTILINE)), None)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _receipt(path: Path) -> Path:
    real = _real(path)
    return real.parent / RECEIPTS / f"{real.name}.receipt"
