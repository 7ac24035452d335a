"""What a pack lets `borewise monitor` read and set."""

from typing import Any, Literal

from pydantic import ConfigDict

from .attributes import Column
from .base import Id, Item, Strict, Text


class LogColumn(Column):
    required: bool = False
    # It shares its headings with another column, so one with no unit could be either.
    needs_unit: bool = False
    # What each word in it stands for.
    words: dict[str, str] = {}
    # How the rows of a timed log become one joint's reading.
    reduced: Literal["median", "last", "sustained", "lowest"] = "median"


class Pass(Strict):
    phase: str
    # A log's name for it holds one of these words.
    words: tuple[str, ...]
    # A log that names no pass is of this one if it has one of these columns.
    shown_by: tuple[str, ...] = ()


class _Standing(Strict):
    # Whether it is listed among the warnings, or else among the other findings.
    warning: bool = False
    # The answer that says it is dealt with. It is set to no when the sign shows in a new joint.
    dealt_with: str = ""
    # What is looked into each time it shows. An all-clear from before is taken back, so that it is asked again.
    asks_again: tuple[str, ...] = ()
    # Once it has shown, it stands until it is dealt with, though the readings recover.
    lingers: bool = False
    # What it shows cannot be undone, so a later row for the same joint does not clear it unseen.
    lasting: bool = False


class Sign(_Standing):
    """A yes/no answer that a log gives, or an EVENT.observed."""

    answer: str


class SignAnswer(Strict):
    id: Id
    topic: str
    label: Text
    question: Text


class SignAlarm(Strict):
    """The `rule` that concludes an alarm from the sign. Every other key is the fact's, and is checked there."""

    model_config = ConfigDict(extra="allow")
    id: Id
    rule: Id
    because: Text
    # What else must hold, and values for which it does.
    when: Any = None
    example: dict[str, str] = {}


class SignEntry(_Standing):
    """A sign that only a log gives. The loader makes its items, and adds it to the monitor."""

    # The name by which the log's reader reports it.
    sign: Id
    answer: SignAnswer
    alarm: SignAlarm | None = None
    reads: dict[str, str] = {}


class Phrasebook(Item):
    """How remarks are read. In any phrase, a bar parts one wording from another."""

    label: Text
    routine: tuple[Text, ...] = ()
    fillers: tuple[Text, ...] = ()
    # Routine only as the whole of a remark.
    alone: tuple[Text, ...] = ()
    # What the log measures. A remark that names one of these is not routine with any figure beside it.
    gauged: tuple[Text, ...] = ()
    # One of the `denials`, and then only `troubles` and `sightings`, is routine too.
    troubles: tuple[Text, ...] = ()
    denials: tuple[Text, ...] = ()
    sightings: tuple[Text, ...] = ()
    # For each sign, the runs of phrases that tell of it, in a clause that has none of the `hedges`.
    tells: dict[str, tuple[tuple[Text, ...], ...]] = {}
    hedges: tuple[Text, ...] = ()
    # The words that may stand between the phrases of such a run.
    between: tuple[Text, ...] = ()
    # What says that the joints logged next are drilled again.
    trips: tuple[Text, ...] = ()
    # The headings of figures that need no reading; and of those that need none beside one of the log's columns.
    spare_columns: tuple[Text, ...] = ()
    worked_out: dict[str, tuple[Text, ...]] = {}
    # What a cell says when the gauge was not read.
    no_reading: tuple[Text, ...] = ()


class Monitor(Item):
    """What `borewise monitor` may read from a log and a project, and what it may set."""

    label: Text
    basis: Text
    # Besides these, a log may have `joint`, `pass` and `time`.
    columns: dict[Id, LogColumn]
    # The columns for the distance along the hole, for one joint's length, and for what is zero during a connection.
    distance: str
    length: str
    running: str
    # The number that says how long a pass is.
    whole_length: str = ""
    passes: dict[Id, Pass]
    # The quantity whose formula reads a run, and the calculations and parameters that it is given, by its own names.
    reader: str
    reads: dict[str, str]
    signs: dict[str, Sign]
    numbers: dict[str, str]
    # The answer that keeps how far the last recorded log went.
    progress: str
    # The yes/no answer for newest rows that leave a sign open.
    in_doubt: str = ""
    phrasebook: str = ""
    # Text with a word that starts with one of these is never taken for a mere name or title.
    worrying: tuple[str, ...] = ()
