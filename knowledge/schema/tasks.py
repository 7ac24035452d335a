"""What a pack lets importing, design and the choice of method read and set."""

import math
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    model_validator,
)

from ..conditions import ALWAYS, NEVER
from .attributes import Basic
from .base import Item, Positive, Share, Strict, Text, When

ImportedItem = Literal[
    "layers",
    "holes",
    "reach_depth",
    "plasticity_index",
    "fines",
    "stones",
    "stone_amount",
    "voids",
    "inflow",
    "gravel",
    "gravel_content",
    "rock_strength",
]
LinePart = Literal[
    "easting",
    "northing",
    "bearing",
    "curves",
    "entry",
    "length",
    "first",
    "last",
    "path",
    "surface",
    "lowered",
    "drawn_depth",
]
# A long list of single words, which may be written as running text.
Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda written: written.split() if isinstance(written, str) else written)
]


StatedTest = Literal[
    "spt_n",
    "cohesion",
    "compressive_strength",
    "cone_resistance",
    "plasticity_index",
    "liquid_limit",
    "plastic_limit",
    "fines",
    "gravel_content",
]


class LogWords(Strict):
    """The words by which a log is read. docs/writing-rules.md says what each list does."""

    lesser: tuple[Text, ...] = ()
    colours: tuple[Text, ...] = ()
    ends: tuple[Text, ...] = ()
    parts: tuple[Text, ...] = ()
    amounts: tuple[Text, ...] = ()
    unseen: tuple[Text, ...] = ()
    decayed: tuple[Text, ...] = ()
    links: tuple[Text, ...] = ()
    stones: tuple[Text, ...] = ()
    voids: tuple[Text, ...] = ()
    not_stones: tuple[Text, ...] = ()
    none: tuple[Text, ...] = ()
    many: tuple[Text, ...] = ()
    bound: tuple[Text, ...] = ()
    dry: tuple[Text, ...] = ()
    bored: tuple[Text, ...] = ()
    not_bored: tuple[Text, ...] = ()
    not_bored_codes: tuple[Text, ...] = ()
    absent: tuple[Text, ...] = ()
    being: Words = ()
    either: Words = ("or", "nor")
    both: Words = ("and",)
    turns: Words = ()
    exceptions: tuple[Text, ...] = ()
    ranges: Words = ()
    short_of: Words = ()
    covers: tuple[Text, ...] = ()
    at: Words = ()
    describing: Words = ()
    adjectives: Words = ()
    routine: Words = ()
    prefixes: Words = ()
    endings: Words = ()
    alarms: tuple[Text, ...] = ()
    not_alarms: tuple[Text, ...] = ()
    findings: tuple[Text, ...] = ()
    telling: tuple[Text, ...] = ()
    inflow: tuple[Text, ...] = ()
    remoulded: tuple[Text, ...] = ()
    ditto: tuple[Text, ...] = ()
    succession: tuple[Text, ...] = ()
    onward: tuple[Text, ...] = ()
    makeup: tuple[Text, ...] = ()
    bands: Words = ()
    recovered: tuple[Text, ...] = ()
    placed: tuple[Text, ...] = ()
    unsorted: tuple[Text, ...] = ()
    matrices: Words = ()
    clasts: tuple[Text, ...] = ()
    sized: Words = ()
    precautions: tuple[Text, ...] = ()
    troubles: tuple[Text, ...] = ()
    not_troubles: tuple[Text, ...] = ()
    movements: Words = ()
    water: Words = ()
    plant: Words = ()
    negators: tuple[Text, ...] = ()
    unwanted: Words = ()
    numbered: Words = ()


class HarmlessRange(Strict):
    """The readings under some AGS headings that need no review."""

    headings: Words
    # Where one heading holds readings of many kinds, the codes in its group's TYPE that this range is for.
    types: Words = ()
    unit: str = ""
    least: float = -math.inf
    most: float = math.inf
    # What a reading outside the range means, and which answer follows from it.
    says: Text = "This reading is outside the range that is harmless."
    # The soils and consistencies whose layers already allow for such a reading.
    expected_in: Words = ()
    at_any_depth: bool = False
    # A reading outside the range is then taken as the hole's water level.
    is_water_depth: bool = False


class SecondGroundRules(Strict):
    """When ground that is named within a layer is worse than that layer."""

    # For the soil of a layer, the others that it does not allow for.
    soils: dict[str, Words] = {}
    # The consistencies, from the weakest. Those of one grade stand together.
    grades: tuple[Words, ...] = ()
    # The soils in which a word of consistency changes nothing.
    any_consistency: Words = ()
    # In metres. A thinner bed does not matter.
    thinnest: Annotated[float, Field(ge=0)] = 0


class FigureRules(Strict):
    """How test figures among a log's words are found, and when a strength there is weaker than its layer."""

    names: dict[StatedTest, tuple[Text, ...]] = {}
    # What may stand between a percentage and its name: "45% fine gravel".
    fillers: Words = ()
    # Words for an SPT that took no blows.
    no_blows: tuple[Text, ...] = ()
    # For each strength, the least that goes with each consistency. Cohesion is in kPa.
    least: dict[str, Annotated[dict[str, Positive], Field(min_length=1)]] = {}
    # A figure under this share of its layer's is unread.
    share: Annotated[float, Field(gt=0, le=1)] = 1
    # A run of tests under this share of their layer's figure is unread.
    far_under: Annotated[float, Field(ge=0, le=1)] = 0


class Harmless(Strict):
    """The parts of a file that need no review. Names may hold `*` and `?`, as in a shell."""

    # AGS groups whose figures are passed over, and whose words are read as remarks.
    field_groups: Words = ()
    # AGS groups whose words hold the verdict only if they are alarming.
    laboratory_groups: Words = ()
    # AGS groups that only explain the file's own codes.
    dictionaries: Words = ()
    # AGS headings and XML elements that name the project and its people. They never hold the verdict.
    labels: Words = ()
    # AGS headings that name plant, methods and formations. In a field group, an alarming word there holds it.
    names: Words = ()
    # The numbers of GEF's MEASUREMENTTEXT lines that do the same.
    gef_labels: dict[Literal["borehole", "sounding"], Words] = {}
    # AGS groups that tell of what was put into a hole, so that their soils are not the ground's.
    installations: Words = ()
    ranges: tuple[HarmlessRange, ...] = ()
    # The words in the heading of a table's column that no check needs. A column with any other word is unread.
    columns: Words = ()
    # Harmless in a heading only as a whole: "dry density", but not "density".
    column_phrases: tuple[Text, ...] = ()
    # In metres. What lies further than this below the bore does not bear on it.
    below: Annotated[float, Field(ge=0)] = 5


class Importer(Item):
    """What importing boreholes may read from a project, and the attribute that takes each thing it finds."""

    label: Text
    # The answer that says how deep the work goes.
    depth: str
    # The question that typed words of inflow also wait for, since they may mean water under pressure.
    confined: str = ""
    reads: dict[LinePart, str] = {}
    sets: dict[ImportedItem, str]
    # The words in a log for each soil of the layers. `*stone` is any word that ends so.
    soils: dict[str, Annotated[tuple[Text, ...], Field(min_length=1)]] = {}
    # Words that settle the soil wherever they stand in a description.
    outranking: tuple[Text, ...] = ()
    soil_codes: dict[str, str] = {}
    # Symbols that stand for a soil, such as the SP of the Unified Soil Classification System.
    symbols: dict[str, Words] = {}
    # Symbols that may go with more than one soil, and so contradict none.
    loose_symbols: Words = ()
    # What each abbreviation in a log stands for. It is known with or without its point.
    abbreviations: dict[str, Text] = {}
    # The highest soil behaviour type index of each soil, in a cone sounding.
    cone_soils: dict[str, Positive] = {}
    kinds: dict[Literal["rock", "gravel", "made"], str] = {}
    tested_in: dict[str, tuple[str, ...]] = {}
    words: LogWords = LogWords()
    harmless: Harmless = Harmless()
    figures: FigureRules = FigureRules()
    second_ground: SecondGroundRules = SecondGroundRules()
    # For an unsorted soil such as till, the soil that each word of consistency shows its matrix to be.
    matrix: dict[str, Words] = {}
    # In metres. A clast of this size or more is a stone.
    least_stone: Positive = math.inf
    # What to do about water that stands above the ground.
    water_above_ground: Text = "Water stands above the ground here."
    headings: dict[str, tuple[Text, ...]] = {}
    # Headings that mark the export of a program whose depths may be in feet, and that does not say.
    unitless: tuple[Text, ...] = ()
    stone_amounts: dict[Literal["many", "mostly"], str] = {}
    # In metres, between a grading test and the sample whose fines it gives.
    grading_within: Annotated[float, Field(ge=0)] = 0
    # In metres, between the line and a hole that describes it.
    near_within: Positive = 100
    # The percentage of gravel that a stratum named as gravel is taken to hold, if any.
    least_gravel: Annotated[float, Field(ge=0, le=100)] = 0


class DesignChoice(Strict):
    """Something that a design chooses, unless the project gives it. The first whose `when` holds is used."""

    # An answer; or a parameter, which only helps to work one out.
    of: str
    # Its name in a sentence.
    called: Text
    when: When = ALWAYS
    # The numbers that bound it, and its step in SI and in US projects.
    low: str = ""
    high: str = ""
    steps: tuple[str, str] | None = None
    # Or the values to choose among; with `over`, the ratios by which to divide that number.
    among: tuple[str, ...] = ()
    over: str = ""
    # The sizes to choose among in a US project, where they are sold in others.
    among_us: tuple[str, ...] = ()
    # The quantity that gives it, so that it is chosen only in the search for a least change.
    derived: str = ""
    # What is derived is rounded down to one of its steps.
    rounded: bool = False
    # The search starts here; by default, anywhere.
    start: Literal["low", "high"] | None = None
    # Each of its values is searched apart, and the other choices' bounds may read it.
    apart: bool = False
    # Other answers that settle it; and the two answers behind its bounds.
    held_by: tuple[str, ...] = ()
    bounded_by: tuple[str, ...] = ()
    # Where this holds, `--free all` leaves it as it is given.
    anchored: When = NEVER
    # What to say when a bound governs.
    at_low: str = ""
    at_high: str = ""
    # Where nothing passes: how far past its bounds to look, and the words for a change of {size}.
    furthest: tuple[str, str] = ("", "")
    less: str = ""
    more: str = ""

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        if not (self.among or (self.steps and self.low and self.high)):
            raise ValueError("give 'among', or 'low', 'high' and 'steps'")
        return self


class DesignLimit(Strict):
    """A quantity that must be at least a parameter. `says` names it, with {where} for the place that it is least."""

    of: str
    least: str
    says: Text
    remedy: str = ""
    # Limits of a later stage are tried only on designs that pass the earlier ones. Stage 0 reads no implied answers.
    stage: Annotated[int, Field(ge=0, le=9)]
    when: When = ALWAYS
    # It fails if it has no value.
    needed: bool = False
    # It is given up if no design can keep it, and stands as a condition.
    preferred: bool = False


class Design(Item):
    """What `borewise design` may choose, what it must keep to, and what it minimises besides the expected loss."""

    label: Text
    needs: tuple[Basic, ...]
    choices: tuple[DesignChoice, ...]
    limits: tuple[DesignLimit, ...]
    # Hold points that must be cleared. Any other on the design must only not be broken.
    clears: tuple[str, ...] = ()
    cost: str
    # Answers that the result leaves out, each with any parameter that takes its value for the limits to read.
    drops: dict[str, str] = {}
    # The answer of which the result prices a little more and less, and how much in SI and in US projects.
    nudge: str
    nudges: tuple[str, str]
    # The safer design is the best one when each loss counts this many times over.
    caution: Annotated[float, Field(ge=1)] = 5
    # The quantity whose calculation draws the result.
    drawing: str
    basis: Text

    @property
    def reads(self) -> list[str]:
        """The numbers that it reads."""
        bounds = (
            name
            for choice in self.choices
            for name in (choice.low, choice.high, choice.over, choice.derived, *choice.furthest)
        )
        limits = (name for limit in self.limits for name in (limit.of, limit.least))
        return [name for name in (*bounds, *limits, self.cost, self.drawing) if name]


class Method(Strict):
    """One way of doing the job, and the names in its pack that a comparison reads."""

    pack: str
    called: Text
    cost: str = "job_value"
    length: str = "works_length"
    duration: str = "job_days"
    # Its geometry in words, with {name} for any value.
    geometry: Text
    # Facts that rule it out, besides its hold points on the design.
    ruled_out_by: tuple[str, ...] = ()
    # Facts under which it is chosen only if every other method is as doubtful.
    passed_over_by: tuple[str, ...] = ()


class Refit(Strict):
    """The geometry that suits the pack's own method, for a job that it cannot do as described."""

    sets: dict[str, str]
    drops: tuple[str, ...]
    # Facts that call for it, besides a hold point on the design.
    also_for: tuple[str, ...] = ()
    # Where this holds, the job has no room for it.
    unless: When = NEVER


class Choice(Item):
    """What `borewise methods` compares, and on what basis. The first method is the pack's own."""

    label: Text
    basis: Text
    needs: tuple[Basic, ...]
    methods: Annotated[tuple[Method, ...], Field(min_length=2)]
    refit: Refit
    # For an answer: the quantity that settles it, and the one that stands in for it otherwise.
    assumes: dict[str, tuple[str, str]] = {}
    # Answers that would put the pack's own method on another basis than the rest.
    ignores: tuple[str, ...] = ()
    # Events that any method can meet. One that a method's pack lacks is charged to it at this pack's rate.
    common_events: tuple[str, ...]
    # The price of a metre of ordinary pipeline, which a shorter crossing needs more of.
    approach_price: str
    # The unknown answers whose doubt is followed through to the choice.
    questions: tuple[str, ...]
    # Parameters: the doubt in an estimate, as the 90th percentile over the median; the chances of being ruled out and
    # of
    # not completing past which a method is passed over; the odds ratio for a second failure; and the least clear lead.
    price_doubt: str
    most_ruled_out: str
    most_not_completed: str
    # The chance of being ruled out past which it is not chosen even for want of another.
    hopeless: str
    second_failure: str
    clear_lead: str
    # The most that a longer crossing is credited for the trench that it saves, as a share of its price.
    most_trench_saved: Share = 0.5

    @property
    def reads(self) -> list[str]:
        own = self.methods[0]
        limits = self.price_doubt, self.most_ruled_out, self.most_not_completed, self.second_failure, self.clear_lead
        assumed = (name for pair in self.assumes.values() for name in pair)
        return [
            own.cost,
            own.length,
            own.duration,
            self.approach_price,
            *self.refit.sets.values(),
            *assumed,
            *limits,
            self.hopeless,
        ]
