"""Questions, and what their answers imply, need and rule out."""

from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    model_validator,
)

from ..conditions import ALWAYS, NEVER
from ..reading.values import Scale
from .base import Id, Item, Sourced, Strict, Text, Typical, When


class TypicalCase(Strict):
    when: When
    typical: Typical


class Column(Scale):
    required: bool = True
    aliases: tuple[str, ...] = ()
    # A required column for which this one can stand in, as an elevation does for a depth.
    instead_of: str = ""
    # The choice that a cell takes when it says that it is unknown.
    if_unknown: str = ""
    # For a choice that is left blank: the columns in whose words to look for it.
    found_in: tuple[str, ...] = ()


class Attribute(Item, Scale):
    label: Text
    # For a label that starts with "No": the same in positive words, which an explanation can follow with a no.
    plain_label: str = Field("", repr=False)
    symbol: str | None = None
    topic: str = ""
    question: Text
    help: Text
    role: Literal["site", "design", "control"]
    better: Literal["yes", "no", "high", "low", "first", "last"] | None = None
    applies: When = ALWAYS
    asked: bool = True
    # For a framing answer that is not `asked`: the jobs of which it is asked all the same.
    asked_if: When = NEVER
    typical: Typical | None = None
    typical_if: tuple[TypicalCase, ...] = ()
    typical_times: str | None = None
    # The quantity that measures each choice's share. Where these are known, each choice counts by its share.
    shares: dict[str, str] = {}
    follows: str | None = None
    # A judgement of its trait as a whole, which the fills of the trait's other attributes then follow.
    sums_up: bool = False
    columns: dict[Id, Column] = {}
    missing_as: str = ""
    same_as: dict[str, str] = {}
    # The answers on top of which it counts. A new value for one of them is taken to include it.
    adds_to: tuple[str, ...] = ()

    @property
    def higher_is_better(self) -> bool:
        return self.better in ("yes", "high", "last")

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.type == "text":
            raise ValueError("only a table's column can be text")
        needs, shape, ends = {
            "boolean": ("type", float, ("yes", "no")),
            "choice": ("choices", dict, ("first", "last")),
            "table": ("columns", type(None), ()),
        }.get(self.type, ("range", list, ("high", "low")))
        if not getattr(self, needs):
            raise ValueError(f"a {self.type} needs '{needs}'")
        if self.better not in (None, *ends):
            raise ValueError(f"'better' on a {self.type} is one of {ends}")
        if self.follows and not self.better:
            raise ValueError("'follows' needs 'better'")
        if self.sums_up and not (self.follows and isinstance(self.typical, dict) and not self.typical_if):
            raise ValueError("'sums_up' needs a choice with 'follows' and one 'typical'")
        if set(self.shares) - set(self.choices):
            raise ValueError("'shares' must name this attribute's choices")
        if self.typical_if and self.typical is None:
            raise ValueError("'typical_if' needs a 'typical' for the other cases")
        for typical in (self.typical, *(case.typical for case in self.typical_if)):
            if typical is not None and not isinstance(typical, shape):
                raise ValueError("'typical' is a share for a boolean, shares for a choice, and a list for a number")
            if isinstance(typical, list) and (not typical or typical != sorted(typical)):
                raise ValueError("typical quantiles run from least to most")
            if isinstance(typical, dict) and (set(typical) - set(self.choices) or not sum(typical.values())):
                raise ValueError("typical shares must name this attribute's choices")
        return self


class Scatter(Item, Sourced):
    """How well a ground parameter is known. A user may give it as a range, which then stands in place of this."""

    # Attributes, and TABLE.COLUMN for the same parameter in a table.
    of: Annotated[tuple[str, ...], BeforeValidator(lambda of: [of] if isinstance(of, str) else of), Field(min_length=1)]
    # Either way from the value: so much in its own unit, a share of it, or a factor. With none, only a range scatters.
    plus_or_minus: Annotated[float, Field(ge=0)] = 0
    share: Annotated[float, Field(ge=0, lt=1)] = 0
    factor: Annotated[float, Field(ge=1)] = 1
    # It is rated on a log scale, as Q is, so the middle of a range is its geometric mean.
    log_scale: bool = False
    # Quantities and facts that have a safety factor for it. They feel only a range that the user gives.
    covered: tuple[str, ...] = ()
    # The classifiers were fitted to values that scatter as much, so their probabilities hold it already.
    fitted: bool = False
    because: Text
    remedy: Text = "Design for that value, or narrow the range by testing and give it as a range."

    @model_validator(mode="after")
    def _has_one_width(self) -> Self:
        if len(self.model_fields_set & {"plus_or_minus", "share", "factor"}) > 1:
            raise ValueError("give only one of 'plus_or_minus', 'share' and 'factor'")
        return self


class Implication(Item):
    when: When
    then: dict[str, str]
    because: Text
    # For a measurement, which outranks a label that was typed.
    overrules: bool = False


class Basic(Item):
    """Something without which the job cannot be judged. One of `needs` must have a value, and `holds` be true."""

    says: Text
    # The plain opposite of a negative `says`.
    otherwise: str = Field("", repr=False)
    needs: Annotated[tuple[str, ...], Field(min_length=1)]
    when: When = ALWAYS
    holds: When = ALWAYS
    remedy: str = ""


class Conflict(Item):
    when: When
    because: Text
    # A sign of numbers in the wrong units. It refuses only a table's row, whose units stand apart from its numbers.
    unit_slip: bool = False
