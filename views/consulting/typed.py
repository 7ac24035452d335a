"""A command as it is typed: its word, what follows, and any --options."""

import re
import shlex
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...knowledge.problems import did_you_mean, listed, quoted, refusal

_OPTION = re.compile(r"""(?:^|\s)--([a-z][\w-]*)=?""")
# A comma within a number has no space after it.
_SEPARATOR = re.compile(r";|,\s|,(?=[^\W\d])")


@dataclass(frozen=True)
class Typed:
    word: str
    rest: str = ""
    # A value runs up to the next option, so it needs no quotes.
    options: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, line: str) -> "Typed":
        word, rest = [*line.lstrip(":/").removeprefix("borewise ").split(maxsplit=1), "", ""][:2]
        rest, *pairs = _OPTION.split(rest)
        options: dict[str, list[str]] = {}
        for name, value in zip(pairs[::2], pairs[1::2], strict=True):
            options.setdefault(name, []).append(unquoted(value))
        return cls(word.lower(), rest.strip(), options)

    def without(self, project: Path) -> "Typed":
        """A command may be typed as it is for the shell, with the project's file after its word."""
        for name in (shlex.quote(str(project)), project.name):
            if f"{self.rest} ".startswith(f"{name} "):
                return replace(self, rest=self.rest.removeprefix(name).strip())
        return self

    def option(self, name: str) -> str | None:
        return self.options[name][-1] if name in self.options else None

    def flag(self, name: str) -> bool:
        if self.option(name):
            raise refusal(self.word, f"--{name} takes no value.", "Put it last.")
        return name in self.options

    def refuse_other_options(self, known: Collection[str]) -> None:
        for name in self.options.keys() - known:
            flags = [f"--{option}" for option in known]
            usual = f"It takes {listed(flags)}." if flags else "It takes none."
            raise refusal(self.word, f"--{name} is not one of its options.", did_you_mean(f"--{name}", flags, usual))

    def paths(self) -> list[Path]:
        """Files, as a shell would give them. One name with spaces in it needs no quotes."""
        if (whole := Path(unquoted(self.rest)).expanduser()).is_file():
            return [whole]
        paths = [Path(word).expanduser() for word in words_of(self.rest, self.word)]
        return [
            found
            for path in paths
            for found in (sorted(path.parent.glob(path.name)) if "*" in path.name else []) or [path]
        ]


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] in "'\"" else text


def words_of(text: str, place: str) -> list[str]:
    try:
        # Backslashes part the folders on Windows.
        return [unquoted(word) for word in shlex.split(text, posix=False)]
    except ValueError:
        raise refusal(place, f"A quotation mark in {quoted(text)} is not closed.") from None


def pairs_in(text: str, is_name: Callable[[str], bool]) -> list[tuple[str, str]]:
    """Each NAME or NAME=VALUE. Both may hold spaces, so a value runs up to the next thing that is named."""
    if is_name(whole := unquoted(text)):
        return [(whole, "")]
    return [pair for part in _SEPARATOR.split(text) if part.strip() for pair in _pairs(part, is_name)]


def _pairs(text: str, is_name: Callable[[str], bool]) -> list[tuple[str, str]]:
    words = [word.strip("'\"") for word in re.sub(r"\s*=\s*", "= ", text).split()]
    pairs: list[tuple[str, list[str] | None]] = []
    at = 0
    while at < len(words):
        value = pairs[-1][1] if pairs else None
        key_end = next((end + 1 for end in range(at, len(words)) if words[end].endswith("=")), len(words))
        spans = (end for end in range(key_end, at, -1) if is_name(" ".join(words[at:end]).removesuffix("=")))
        end = next(spans, None)
        if value is not None and not words[at].endswith("=") and (not value or end is None or words[at].isdecimal()):
            value.append(words[at])
            at += 1
            continue
        # What is not a name stays whole, so that it can get a suggestion.
        end = end or (at + 1 if "_" in words[at] else key_end)
        name = " ".join(words[at:end])
        pairs.append((name.removesuffix("="), [] if name.endswith("=") else None))
        at = end
    return [(name, " ".join(value or ())) for name, value in pairs]
