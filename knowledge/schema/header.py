"""What a pack says of itself in pack.yaml, and its sources and parameters."""

from typing import Annotated

from pydantic import (
    Field,
)

from .base import Id, Item, Share, Sourced, Strict, Text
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
