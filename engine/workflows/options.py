"""What the workflows can be told. Each is the command line's option of the same name."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from ...data.tables.headings import TableMap


class ProjectOptions(TypedDict, total=False):
    pack: str | None
    model: str | Path | None
    settings: str | Path | None
    encoding: str | None


class TableOptions(ProjectOptions, total=False):
    decimal: Literal["point", "comma"] | None
    sheet: str | None
    bare_numbers: Literal["si", "us"] | None
    map: "str | Path | TableMap | None"
    defaults: str | Path | Mapping[str, object] | None


class LogOptions(TypedDict, total=False):
    """How a log's files are read."""

    encoding: str | None
    decimal: Literal["point", "comma"] | None
    sheet: str | None
    bare_numbers: Literal["si", "us"] | None
    map: str | Path | None
    # For rows that name no pass.
    usual_pass: str | None


def refuse_unknown(options: Mapping[str, object], known: type) -> None:
    """Raises TypeError for an unknown option, as Python does for a misspelt keyword."""
    if unknown := sorted(options.keys() - known.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")


def as_path(name: str | Path | None) -> Path | None:
    return Path(name) if name else None


class PlanOptions(TypedDict, total=False):
    """What is asked of a plan."""

    budget: float | str | None
    target: float | str | None
    require: Sequence[str] | None
    forbid: Sequence[str] | None
    today: date | None
    spend_all: bool


def as_list(names: str | Sequence[str] | None) -> Sequence[str]:
    """A single name becomes a list of one, so that it is not read letter by letter."""
    return [names] if isinstance(names, str) else names or ()
