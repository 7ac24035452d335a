"""The items from which a job is assessed and planned."""

import math
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    model_validator,
)

from ..conditions import ALWAYS, NEVER
from ..reading.values import Scale
from .base import Amount, Id, Item, Positive, Share, Sourced, Stage, Strict, Text, Typical, When
from .handover import Outline


class Checklist(Strict):
    """Yes/no questions that an interview puts in one prompt."""

    title: Text
    asks: Annotated[tuple[str, ...], Field(min_length=2)]


class Lever(Strict):
    """Something that the crew can be ordered to do in only one way at a time."""

    # The strictest first.
    orders: Annotated[tuple[Id, ...], Field(min_length=2)]
    # What shows that a sentence gives an order on it.
    words: tuple[Text, ...] = ()


class Borrowing(Strict):
    """Items of another shipped pack that this one uses as they stand. A fact brings its rules."""

    pack: str
    items: tuple[str, ...]
    # This pack's phase for each of the other's that it lacks.
    phases: dict[str, str] = {}
    # For an answer: the other pack's quantity that outranks it, where that is known.
    instead: dict[str, str] = {}


class Header(Item):
    title: Text
    basis: Text
    currency: str = "USD"
    # Folders of knowledge that several packs share.
    includes: tuple[Id, ...] = ()
    borrows: Borrowing | None = None
    # The shared list of what its sites can hold.
    hazards: str = ""
    phases: tuple[Id, ...] = ("design", "done")
    # The phases in which the question is whether it can be built, and not yet whether to start.
    planning_phases: tuple[Id, ...] = ("design", "tender")
    # The first questions: attributes, checklists, and the phase.
    framing: tuple[str, ...] = ()
    checklists: dict[Id, Checklist] = {}
    # The phase before which nobody can answer for these traits, topics, checklists or attributes.
    asked_from: dict[str, tuple[str, ...]] = {}
    # The answers of the jobs to which the events' rates apply.
    rates_for: dict[str, str] = {}
    topics: dict[str, str] = {}
    strengths: dict[str, Annotated[float, Field(ge=1)]] = {"slight": 1.5, "moderate": 2.2, "strong": 3.5, "severe": 6}
    traits: dict[str, Share] = {}
    trait_correlation: Share = 0
    dependence: Annotated[float, Field(ge=1, le=5)] = 1
    # Events that a firm's records are likely to raise or lower together.
    families: dict[str, tuple[str, ...]] = {}
    # The answer that says how large a job is. Good records on small jobs count for less on a larger one.
    extent: str = ""
    # An answer that classes a job by size, well enough for a consultation to show money.
    size_class: str = ""
    job_value: str = ""
    day_rate: str = ""
    # The event that ends the job, whose chance stands in the headline.
    ruin: str = ""
    last_resort: str = "The design may have to change more than these actions can change it."
    levers: dict[Id, Lever] = {}
    outline: Outline | None = None


class Source(Item):
    title: Text
    link: str = ""


class Parameter(Item, Sourced):
    value: float
    unit: str = ""
    label: Text
    # A rule passes it at once. In a probability it is passed by degrees, from this factor below to this factor above.
    blur: Annotated[float, Field(ge=1)] = 1
    # Settings may replace it, though it is not a price.
    settable: bool = False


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


class Study(Item):
    """A published model, retrained on the pack's own formulas by `borewise study`. No assessment uses it."""

    label: Text
    note: Text
    kind: Literal["network", "bayes"]
    # Each input's range in its attribute's unit, sampled evenly; and the answers that stay fixed.
    inputs: dict[str, tuple[float, float]]
    fixed: dict[str, str] = {}
    outputs: Annotated[tuple[str, ...], Field(min_length=1)]
    runs: Annotated[int, Field(ge=50, le=100_000)]
    hidden: tuple[int, ...] = ()
    # For `bayes`: the values that part the first output's classes, and the classes' names.
    cuts: tuple[float, ...] = ()
    classes: tuple[str, ...] = ()
    # The source's own connection-weight products, for each input and then each output.
    published: dict[str, tuple[float, ...]] = {}
