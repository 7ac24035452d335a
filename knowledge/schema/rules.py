"""Facts, and the rules that conclude them."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    PlainValidator,
    model_validator,
)

from ..conditions import NEVER
from .base import Id, Item, Positive, Sourced, Stage, Strict, Text, When


class HoldCheck(Strict):
    """A check behind a hold point. It has run once one of `results` has a value."""

    results: tuple[str, ...]
    needed: When = NEVER
    begun_by: tuple[str, ...] = ()


class Fact(Item):
    kind: Literal[
        "hazard", "gap", "safeguard", "exposure", "hold_point", "alarm", "condition", "unassessed", "advice", "method"
    ]
    says: Text
    # The plain opposite of a negative `says`. It has to hold wherever the fact is false.
    otherwise: str = Field("", repr=False)
    remedy: str = ""
    urgency: int = 0
    stage: Stage = "design"
    check: HoldCheck | None = None
    # What it tells the crew to do with each lever, and what it says instead while a stricter order stands.
    orders: dict[Id, Id] = {}
    if_overruled: str = ""

    @property
    def is_instruction(self) -> bool:
        """Whether it says what to do, and so has no opposite."""
        return self.kind in ("alarm", "advice", "method")

    @model_validator(mode="after")
    def _can_be_cleared(self) -> Self:
        if self.kind == "hold_point" and not self.remedy:
            raise ValueError("a hold point needs a 'remedy'")
        if self.kind != "hold_point" and self.model_fields_set & {"stage", "check"}:
            raise ValueError("only a hold point has a 'stage' or a 'check'")
        return self


class Adjustment(Strict):
    event: str
    cost: Positive = 1
    delay: Positive = 1
    safety: int = 0
    environment: int = 0


class Examples(Strict):
    fires: dict[str, str]
    silent: dict[str, str]


def _conclusion(written: Any) -> str | Adjustment:
    return written if isinstance(written, str) else Adjustment.model_validate(written)


class Rule(Item, Sourced):
    when: When
    then: Annotated[str | Adjustment, PlainValidator(_conclusion)]
    because: Text
    examples: Examples
