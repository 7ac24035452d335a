"""Numbers that are worked out from answers, and the checks on them."""

import math
from typing import Any, Literal, Self

from pydantic import (
    Field,
    model_validator,
)

from .base import Item, Positive, Sourced, Strict, Text, When


class Check(Strict):
    """A quantity that is below the parameter `least` fails, and puts the event above tolerance whatever its rating."""

    least: str
    event: str
    # For a ratio or a difference: the result and the limit behind it, which are shown in its place.
    compares: tuple[str, str] | None = None
    # What to say when it fails, with {name} for any value.
    says: str = ""


class InputSet(Item):
    """Inputs that several quantities give their formulas alike."""

    label: Text
    inputs: dict[str, str] = {}
    named: tuple[str, ...] = Field((), alias="with", repr=False)


class ReferenceTable(Item, Sourced):
    """Numbers that borewise's own calculators read, by row and column. A column with no unit holds plain numbers."""

    label: Text
    units: dict[str, str] = {}
    rows: dict[str, dict[str, float]]


class Quantity(Item, Sourced):
    """A number from a formula, from another result of the same call (`from`), or looked up by a choice."""

    label: Text
    unit: str = ""
    formula: str | None = None
    # As written, only those that read an item of another name. The loader adds the rest.
    inputs: dict[str, str] = {}
    # Optional inputs that read the item of their own name.
    named: tuple[str, ...] = Field((), alias="with", repr=False)
    # Input sets, which the loader adds to `inputs`.
    uses: tuple[str, ...] = Field((), repr=False)
    same_call: str | None = Field(None, alias="from")
    result: str | None = None
    # Other results of this call. The loader makes a quantity of each.
    results: tuple[dict[str, Any], ...] = Field((), repr=False)
    by: str | None = None
    lookup: dict[str, float] = {}
    # TABLE.COLUMN of a reference table, from which the loader fills `lookup`.
    lookup_in: str = Field("", repr=False)
    # TABLE.COLUMN of an answer that holds more choices. The greatest number for any of them is taken.
    also_by: str = ""
    given: str | None = None
    # A quantity below which it does not fall, even where it is given.
    at_least: str | None = None
    # The number that this one only rescales for a classifier, and that an explanation shows in its place.
    score_of: str = Field("", repr=False)
    fitted: tuple[float, float] | None = None
    shown: bool = False
    optional: bool = False
    # A check that only `design` or `monitor` runs.
    on_request: bool = False
    check: Check | None = None

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if [self.formula, self.same_call, self.by].count(None) != 2:
            raise ValueError("give exactly one of 'formula', 'from' and 'by'")
        if (self.named or self.results) and not self.formula:
            raise ValueError("'with' and 'results' go beside a 'formula'")
        return self


class Driver(Item, Sourced):
    """A number as an event reads it: so many steps along a curve from its reference value."""

    label: Text
    of: str
    reference: float
    # A step is a doubling, or so much of the number; or the steps at some values, with straight lines between.
    curve: Literal["doublings"] | Positive | dict[float, float]
    within: tuple[float, float] | None = None
    # `filled` draws what is not known as any missing answer is. `reference` counts the number only once it is known.
    unknown: Literal["filled", "reference"]
    because: Text

    @model_validator(mode="after")
    def _has_a_value_everywhere(self) -> Self:
        low, high = self.within or (0, math.inf)
        if low >= high:
            raise ValueError("'within' runs from the least value to the greatest")
        if self.curve == "doublings" and min(low, self.reference) <= 0:
            raise ValueError("doublings need a 'reference' and a 'within' that are above zero")
        if isinstance(self.curve, dict) and (len(self.curve) < 2 or list(self.curve) != sorted(self.curve)):
            raise ValueError("a curve needs two values or more, from least to most")
        return self


class Settlement(Item, Sourced):
    """A calculation that answers a question: a quantity for a number, a condition for a yes or no."""

    attribute: str
    to: When
    because: Text
    # A typed answer at its worse end stands: a pass here does not cancel someone else's fail.
    cautious: bool = False
    # It only fills a gap, and any typed answer stands.
    fills: bool = False
