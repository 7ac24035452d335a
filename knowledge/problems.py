"""Bad input, described by its place, cause and remedy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches


class Argument(str):
    """A place that is one of a function's arguments. The command line shows it as its own option."""


@dataclass(frozen=True)
class Problem:
    place: str
    cause: str
    remedy: str = ""
    # The answers that are at odds with each other, where that is the cause.
    blames: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.place}: {self.cause} {self.remedy}".strip()


class InputError(Exception):
    """Everything that is wrong with one input, so that it can be mended in one go."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class BadValueError(ValueError):
    """One text that cannot be read. Code branches on `kind`, and faults of one kind need the same mending."""

    def __init__(self, kind: str, cause: str, remedy: str = "") -> None:
        super().__init__(kind, cause, remedy)
        self.kind, self.cause, self.remedy = kind, cause, remedy

    def __str__(self) -> str:
        return f"{self.cause}. {self.remedy}" if self.remedy else self.cause


class UnknownNameError(ValueError):
    """`near` has the names that may have been meant, the likeliest first."""

    def __init__(self, cause: str, near: list[str], otherwise: str = "") -> None:
        hint = f"Did you mean {listed(near, 'or')}?" if near else otherwise
        super().__init__(f"{cause} {hint}".rstrip())
        self.cause, self.near = cause, near


def cause_of(error: ValueError) -> str:
    """As a whole sentence. Only the message on an unknown name has its own ending."""
    return str(error) if isinstance(error, UnknownNameError) else f"{error}."


def bad_value(error: ValueError) -> BadValueError:
    return error if isinstance(error, BadValueError) else BadValueError("", str(error))


def refusal(place: object, cause: str, remedy: str = "") -> InputError:
    return InputError(Problem(place if isinstance(place, str) else str(place), cause, remedy))


def spelt_like(word: str, known: Iterable[str]) -> list[str]:
    spellings = {name.lower(): name for name in known}
    return [spellings[name] for name in get_close_matches(word.lower()[:100], spellings, n=3, cutoff=0.65)]


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    near = spelt_like(word, known)
    return f"Did you mean {listed(near, 'or')}?" if near else otherwise


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def some(words: Sequence[str], most: int | None) -> str:
    """At most so many, and a count of the rest."""
    rest = len(words) - len(words[:most])
    return listed([*words[:most], *([f"{rest:,} more"] if rest else [])])


def quoted(text: object) -> str:
    """A user's text, short and printable enough for a message."""
    text = str(text)
    return repr(text if len(text) <= 60 else text[:57] + "...")


class UnknownWordsError(InputError):
    """A table has headings or words that a mapping could settle."""
