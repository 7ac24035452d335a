"""What can go wrong, and the actions against it."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    model_validator,
)

from ..conditions import ALWAYS
from .base import Amount, Item, Positive, Share, Sourced, Text, When


class Rate(Sourced):
    value: Annotated[float, Field(gt=0, lt=1)]


class Consequence(Sourced):
    cost: Amount
    delay: Amount = {}
    spread: Annotated[float, Field(ge=1)] = 3
    # What a day of its delay costs, in day rates.
    standing: Annotated[float, Field(ge=0, repr=False)] = 1
    safety: Annotated[int, Field(ge=1, le=5)] = 1
    environment: Annotated[int, Field(ge=1, le=5)] = 1


class Event(Item):
    symbol: str | None = None
    label: Text
    description: Text
    phases: Annotated[tuple[str, ...], Field(min_length=1)] = ("design",)
    applies: When = ALWAYS
    rate: Rate | None = None
    baseline: Rate | None = None
    drivers: dict[str, str]
    # The least that its probability can be, once each of these facts or yes/no answers is known to hold.
    floors: dict[str, Share] = {}
    causes: dict[str, Share] = {}
    # The answers that say it has been dealt with. A new sighting sets them back to no.
    dealt_with: tuple[str, ...] = ()
    consequence: Consequence
    classes: tuple[str, ...] = ()
    severity: str | None = None
    note: str = ""

    @model_validator(mode="after")
    def _is_anchored(self) -> Self:
        if (self.rate is None) == (self.baseline is None):
            raise ValueError("give either 'rate' or 'baseline'")
        return self


class Addition(Item):
    """More drivers for an event that another file declares, as an extension's are for a shipped event."""

    event: str
    drivers: Annotated[dict[str, str], Field(min_length=1)]


Change = str | dict[Literal["at_least", "at_most", "plus", "minus"], str]


class Action(Item):
    label: Text
    description: Text
    kind: Literal["prevent", "limit"]
    sets: Annotated[dict[str, Change], Field(min_length=1)]
    sizes: tuple[Positive, ...] = ()
    size_unit: str = ""
    where: tuple[str, str] | None = None
    when: When = ALWAYS
    cost: Amount
    lead_days: Annotated[float, Field(ge=0)] = 0
    owner: Text
    stage: str = "design"
    until: str = "design"
    trigger: Text
    fallback: Text
    # Facts under which a plan takes it whether or not it pays. Under an alarm it is a rescue, and goes before all else.
    called_for_by: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    side_effects: dict[str, str] = {}
