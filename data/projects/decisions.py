"""What has been decided about each action, and who saw each event."""

import datetime
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from ...knowledge.problems import quoted
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.values import Scale
from ...knowledge.schema import Action, Strict

Status: TypeAlias = Literal["accepted", "declined", "done"]
ACCEPTED: Status = "accepted"
DECLINED: Status = "declined"
DONE: Status = "done"
STATUSES = (ACCEPTED, DECLINED, DONE)
BLANK = ("", "null", "~")


def year_first(written: Any) -> datetime.date:
    if isinstance(written, datetime.date):
        return written
    with suppress(TypeError, ValueError):
        return datetime.date.fromisoformat(written)
    raise ValueError(f"{quoted(written)} is not a date. Write it year first, like 2027-03-15")


Day = Annotated[datetime.date, BeforeValidator(year_first)]


class Change(Strict):
    """An answer that a done action wrote, as text. `before` is None if there was no answer."""

    before: str | None = Field(None, alias="from")
    to: str
    # That of the earlier answer, as the file held it.
    evidence: Any = None


@dataclass(frozen=True)
class Decision:
    status: Status
    # Who did it or declined it. For an accepted action, who is to do it.
    by: str = ""
    date: datetime.date | None = None
    due: datetime.date | None = None
    # In the action's `size_unit`.
    size: float | None = None
    note: str = ""
    # The answers that it wrote when it was recorded as done.
    changed: Mapping[str, Change] | None = None

    @property
    def is_tick(self) -> bool:
        """Marked as done by hand: no answer was written, so nothing shows whether an answer is older or newer."""
        return self.status == DONE and self.changed is None

    def is_overdue(self, today: datetime.date) -> bool:
        return self.status == ACCEPTED and self.due is not None and self.due < today


TICK = Decision(DONE)


class MayHoldBlanks(Strict):
    """A key with nothing after it counts as absent."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, content: Any) -> Any:
        if not isinstance(content, dict):
            return content
        return {key: value for key, value in content.items() if key not in cls.model_fields or value not in BLANK}


class _Entry(MayHoldBlanks):
    by: str = ""
    date: Day | None = None
    note: str = ""


class Sighting(_Entry):
    """The long form of a yes under `observed:`."""


class StoredDecision(_Entry):
    status: Annotated[Status, BeforeValidator(lambda status: str(status).lower())]
    due: Day | None = None
    size: str = ""
    changed: dict[str, Change] | None = None


def size_scale(action: Action) -> Scale:
    return Scale(unit=action.size_unit, range=(0, 1e9))


def read_size(action: Action, text: str, dialect: Dialect, is_needed: bool = False) -> float | None:
    """Raises ValueError."""
    if not action.sizes:
        if text.strip():
            raise ValueError("this action has no size. Leave the size out")
        return None
    if math.isnan(size := size_scale(action).read(text, dialect)):
        if is_needed:
            raise ValueError(f"this action needs a size, such as {size_scale(action).write(action.sizes[0])}")
        return None
    if size <= 0:
        raise ValueError("its size must be more than nothing")
    return size


def written_decision(action: Action, decision: Decision, units: Literal["si", "us"] = "si") -> dict[str, Any]:
    texts = {
        "status": decision.status,
        "size": decision.size and size_scale(action).write(decision.size, units),
        "by": decision.by,
        "date": decision.date and decision.date.isoformat(),
        "due": decision.due and decision.due.isoformat(),
        "note": decision.note,
    }
    written: dict[str, Any] = {key: text for key, text in texts.items() if text}
    if decision.changed is not None:
        written["changed"] = {
            name: change.model_dump(by_alias=True, exclude_none=True) for name, change in decision.changed.items()
        }
    return written


def written_sighting(sighting: Sighting) -> dict[str, str]:
    return sighting.model_dump(mode="json", exclude_defaults=True)
