"""A crossing as its engineer describes it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, Literal, TypeAlias

from ...knowledge.arrays import NOT_APPLICABLE, UNKNOWN
from ...knowledge.catalogue import PHASE, UNREAD, observed
from ...knowledge.conditions import names_in
from ...knowledge.evaluation.columns import Columns, Given
from ...knowledge.evaluation.implications import conflicts, impossibilities, with_implications
from ...knowledge.formulas import Rows
from ...knowledge.pack import Pack
from ...knowledge.problems import Problem, listed
from ...knowledge.reading.dialect import EXACT, PLAIN, Dialect
from ...knowledge.reading.ranges import scaled
from ...knowledge.reading.typed import Typed
from ...knowledge.reading.units import si_factor
from ...knowledge.reading.values import Scale, is_unknown
from ...knowledge.schema import Action, Attribute, Strict, Text
from ...knowledge.writing.display import Measures
from ...knowledge.writing.sentences import ids_in
from ..evidence import Evidence, written_evidence
from ..unread import Review, Unread, awaiting_review, distinct
from .decisions import DONE, TICK, Change, Decision, Sighting, written_decision, written_sighting

FORMAT = 1
MAX_TABLE_ROWS = 10_000
# Of an unread text. The rest stays in its file.
LONGEST_STORED = 1_000
Answer: TypeAlias = float | Rows
Rating = Literal["low", "medium", "high", "critical"]
Units = Literal["si", "us"]


class Override(Strict):
    rating: Rating
    by: Text
    reason: Text


@dataclass(frozen=True)
class Project:
    """`answers` holds what was asked: an answer of "unknown" is NaN there, and an unasked question is absent."""

    pack: Pack
    name: str = "Unnamed crossing"
    answers: Mapping[str, Answer] = field(default_factory=dict)
    phase: int = 0
    observed: Mapping[str, bool] = field(default_factory=dict)
    # Who saw an observed event, where that is recorded.
    sightings: Mapping[str, Sighting] = field(default_factory=dict)
    # By action, in the order in which they were recorded.
    decisions: Mapping[str, Decision] = field(default_factory=dict)
    overrides: Mapping[str, Override] = field(default_factory=dict)
    evidence: Mapping[str, Evidence] = field(default_factory=dict)
    start: date | None = None
    units: Units = "si"
    notes: str = ""
    # How a number with no unit is read here: "si", "us", or "either" if it is refused. None is its own unit.
    bare: Literal["si", "us", "either"] | None = None
    # The kinds of measure of which it has values in US units. A number with no unit is refused for these too.
    doubtful: frozenset[str] = frozenset()
    # Answers that were typed as a ratio of another, such as a wall of SDR 11.
    ratios: Mapping[str, str] = field(default_factory=dict)
    # The CSV and XLSX files that hold its tables.
    table_files: tuple[Path, ...] = ()
    # What the reader has to say, such as the unit that it took for a column of such a file.
    remarks: tuple[str, ...] = ()
    phase_given: bool = False
    path: Path | None = None
    # The file's text when it was last saved, by which a later save can tell that nobody else has written.
    saved_text: str = ""
    section: tuple[str, ...] = ("answers",)
    # What the file says to other packs, by their ids.
    other_answers: Mapping[str, Mapping[str, Answer]] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)
    # The line of its file on which each answer stands.
    lines: Mapping[str, int | None] = field(default_factory=dict)
    # What imports and recorded logs left unread; what is unread in `table_files`; and the reviews, by key.
    stored_unread: tuple[Unread, ...] = ()
    unread_in_tables: tuple[Unread, ...] = ()
    reviews: Mapping[str, Review] = field(default_factory=dict)

    @property
    def unread(self) -> tuple[Unread, ...]:
        return distinct([*self.stored_unread, *self.unread_in_tables])

    @property
    def awaiting_review(self) -> list[Unread]:
        return awaiting_review(self.unread, self.reviews)

    def with_unread_of(self, other: "Project") -> "Project":
        """The same crossing, seen through another pack, rests on the same files."""
        return replace(self, stored_unread=other.unread, reviews=other.reviews)

    def with_answers(self, changes: Mapping[str, Answer]) -> "Project":
        """A later answer also outweighs an action that was marked as done."""
        project = self.with_ticks_written(changes)
        answers = {**project.answers, **changes}
        ratios = {name: text for name, text in self.ratios.items() if name not in changes}
        for name, text in ratios.items():
            attribute = self.pack.attributes[name]
            if isinstance(whole := changes.get(attribute.notation.ratio_of), float):
                answers[name] = attribute.read_ratio(text, whole) if math.isfinite(whole) else UNKNOWN
        return replace(project, answers=answers, ratios=ratios)

    def included_in(self, revised: Collection[str]) -> list[str]:
        """The additions, such as a lowering of the path, that new values for these answers are taken to include."""
        stated = self.stated
        redrawn = {name for name in revised if (old := stated.get(name, UNKNOWN)) == old}
        return [
            name
            for name, value in stated.items()
            if name in self.pack.attributes and name not in revised
            if not redrawn.isdisjoint(self.pack.attributes[name].adds_to) and isinstance(value, float) and value > 0
        ]

    def with_ticks_written(self, names: Collection[str]) -> "Project":
        """The same job, in which each tick that bears on these answers has written its answers out."""
        pack, project = self.pack, self
        for action in self.ticked:
            if pack.actions[action].sets.keys().isdisjoint(names):
                continue
            answers = project.answers
            sets = {name: value for name, value in project.set_by(action).items() if not self.outranks_done(name)}
            before = {name: write(pack, name, answers[name], self.units) for name in sets if name in answers}
            changed = {
                name: Change.model_validate({"from": before.get(name), "to": write(pack, name, value, self.units)})
                for name, value in sets.items()
            }
            decisions = {**project.decisions, action: replace(self.decisions[action], changed=changed)}
            project = replace(project, answers={**answers, **sets}, decisions=decisions)
        return project

    def dialect(self, company: Dialect) -> Dialect:
        """For reading a value that is to join this project's own."""
        return replace(company, bare=self.bare, doubtful=self.doubtful)

    def with_typed(self, name: str, text: str, company: Dialect) -> "Project":
        """With one more answer, as it was typed. Raises ValueError."""
        attribute = self.pack.attributes[name]
        if attribute.notation.ratio(text) is None:
            answer = read_answer(attribute, text, self.dialect(company))
            included = dict.fromkeys(self.included_in([name]), 0.0)
            return self.with_answers({**included, name: answer, **found_in(self.pack, name, text)})
        whole: Any = self.answers.get(attribute.notation.ratio_of, UNKNOWN)
        project = self.with_answers({name: attribute.read_ratio(text, whole)})
        return replace(project, ratios={**project.ratios, name: text})

    @property
    def done(self) -> tuple[str, ...]:
        return tuple(name for name, decision in self.decisions.items() if decision.status == DONE)

    @property
    def ticked(self) -> tuple[str, ...]:
        """The done actions that have written no answers, and so are applied whenever the job is read."""
        return tuple(name for name, decision in self.decisions.items() if decision.is_tick)

    def set_by(self, action: str, answers: Given | None = None) -> dict[str, float]:
        """What an action, at the size that was decided, would make of these answers, or of the job's own."""
        return settings_of(self.pack, action, answers or self.answers, self.decisions[action].size or UNKNOWN)

    @property
    def stated(self) -> dict[str, Answer]:
        """The answers with the finished actions applied, the phase, what has been observed, and what is unread."""
        stated = dict(self.answers)
        for action in self.ticked:
            changes = self.set_by(action, stated)
            stated |= {name: value for name, value in changes.items() if not self.outranks_done(name)}
        stated |= {UNREAD[item.subject]: 1.0 for item in self.awaiting_review}
        return stated | {PHASE: self.phase} | {observed(event): float(seen) for event, seen in self.observed.items()}

    def outranks_done(self, name: str) -> bool:
        """A tick under `done:` cancels neither a number that was given, nor an answer that a hold point reads."""
        answer = self.answers.get(name, UNKNOWN)
        return answer == answer and (
            self.pack.attributes[name].type in ("number", "count") or name in self.pack.guarded
        )

    @property
    def against_done(self) -> dict[str, str]:
        """Each answer that disagrees with a finished action, and that action."""
        return {name: action for action in self.done for name in self.short_of(action)}

    def short_of(self, action: str) -> list[str]:
        """The answers that fall short of what a done action sets."""
        changed, sets = self.decisions[action].changed, self.set_by(action)
        answers: dict[str, Any] = {name: self.answers.get(name, UNKNOWN) for name in sets}
        if changed is None:
            return [name for name, answer in answers.items() if not math.isnan(answer) and answer != sets[name]]
        for name, direction in added_to(self.pack.actions[action]).items():
            # The size is in the answer already, so that has only to be as far on as it was left.
            left = self.pack.attributes[name].read(changed[name].to, EXACT) if name in changed else answers[name]
            sets[name] = max(left, answers[name]) if direction > 0 else min(left, answers[name])
        return [name for name, answer in answers.items() if not math.isclose(answer, sets[name])]

    def outranking(self, action: str) -> list[str]:
        """The answers that stand against a done action, so that it counts as not done."""
        is_tick = self.decisions[action].is_tick
        return [name for name in self.short_of(action) if not is_tick or self.outranks_done(name)]

    def known(self) -> Columns:
        return with_implications(self.pack, self.stated)[0]

    def contradictions(self) -> list[Problem]:
        pack, stated = self.pack, self.stated
        problems = [
            self._blame(names_in(conflict.when), f"These answers contradict each other. {conflict.because}")
            for conflict, _ in conflicts(pack, stated)
        ]
        known = self.known()
        for event, seen in self.observed.items():
            if seen and not known.truth(pack.events[event].applies).item():
                names = [observed(event), *names_in(pack.events[event].applies)]
                problems.append(self._blame(names, f"{pack.label(event)} is observed, but cannot happen on this job."))
        impossible = {error.reason: quantity.id for quantity, _, error in reversed([*impossibilities(known)])}
        say = Measures(self.units).say
        return problems + [self._blame([name], f"{say(cause)}.", ids_in(cause)) for cause, name in impossible.items()]

    def blamed(self, names: list[str]) -> list[str]:
        """The answers behind these values."""
        behind = {*names, *self.pack.graph.deciding(*(name for name in names if name in self.pack.quantities))}
        stated = self.stated
        return [name for name in stated if name in behind and name != PHASE and stated[name] == stated[name]]

    def _blame(self, names: list[str], cause: str, to_change: Collection[str] = ()) -> Problem:
        """`to_change` has the answers that the cause itself names."""
        blamed = self.blamed(names)
        named = [name for name in blamed if name in to_change]
        blamed = named or blamed
        places = [self.places[name] for name in blamed if name in self.places]
        described = [
            f"{self.places.get(f'key {name}', name)} (line {line})" if (line := self.lines.get(name)) else name
            for name in blamed
        ]
        return Problem(
            places[-1] if places else self.name,
            cause,
            f"See {listed(described)}." if named else f"Correct {listed(described, 'or')}.",
            tuple(blamed),
        )

    def content(self, units: Units | None = None) -> dict[str, Any]:
        """What a project file would hold. With `units` it is for people; without, it is the same however typed."""
        ratios = {
            name: text for name, text in self.ratios.items() if units and isinstance(self.answers.get(name), Typed)
        }
        pack = self.pack
        content = {
            "format": str(FORMAT),
            "pack": pack.header.id,
            "name": self.name,
            "phase": pack.header.phases[self.phase],
            "start": self.start and self.start.isoformat(),
            "units": self.units,
            "notes": self.notes,
            "answers": {
                name: ratios.get(name) or write(pack, name, self.answers[name], units)
                for name in pack.attributes
                if name in self.answers
            },
            "observed": {event: self._written_observed(event) for event in sorted(self.observed)},
            "done": [name for name, decision in self.decisions.items() if decision == TICK],
            "actions": {
                name: written_decision(pack.actions[name], decision, units or "si")
                for name, decision in self.decisions.items()
                if decision != TICK
            },
            "overrides": {event: override.model_dump() for event, override in sorted(self.overrides.items())},
            "evidence": {name: written_evidence(self.evidence[name]) for name in sorted(self.evidence)},
            "unread": {item.key: written_unread(item) for item in self.unread if item.holds},
            "reviewed": {key: written_review(review) for key, review in sorted(self.reviews.items())},
        }
        return {key: value for key, value in content.items() if value or key == "answers"}

    def _written_observed(self, event: str) -> str | dict[str, str]:
        if not self.observed[event]:
            return "no"
        return written_sighting(self.sightings[event]) if event in self.sightings else "yes"


def written_unread(item: Unread) -> dict[str, str]:
    text = item.text if len(item.text) <= LONGEST_STORED else f"{item.text[: LONGEST_STORED - 3]}..."
    return {"place": item.place, "text": text, "why": item.why, "origin": item.origin, "subject": item.subject}


def written_review(review: Review) -> dict[str, str]:
    return review.model_dump(mode="json", exclude_defaults=True)


def read_answer(attribute: Attribute, written: object, dialect: Dialect = PLAIN) -> float:
    if attribute.ranges and isinstance(written, list) and [type(end) for end in written] == [str, str]:
        written = " to ".join(written)
    if not isinstance(written, str):
        raise ValueError("give one value, not a list or a mapping")
    if attribute.type == "table" and not is_unknown(written):
        rows = f"a list of rows with {listed(attribute.columns)}"
        raise ValueError(f"this is a table. In the project file, give {rows}, or the name of a CSV or XLSX file")
    return attribute.read_typed(written, dialect)


def found_in(pack: Pack, name: str, text: str) -> dict[str, float]:
    """The other answers that this one's words give, as a material of PE100 gives the grade."""
    notations = {other: item.notation for other, item in pack.attributes.items() if item.notation.found_in == name}
    return {other: value for other, notation in notations.items() if (value := notation.mentioned(text)) is not None}


def write(pack: Pack, name: str, answer: Answer, units: Units | None = None) -> str | list[dict[str, str]]:
    """With `units`, for someone who works in them. Without, in the one form that a history stores."""

    def text(scale: Scale, value: float) -> str:
        return scale.write_as_typed(value, units) if units else scale.write(value)

    def cell_text(column: Scale, cell: float | str) -> str:
        return cell if isinstance(cell, str) else text(column, scaled(cell, 1 / si_factor(column.unit)))

    attribute = pack.attributes[name]
    if not isinstance(answer, tuple):
        return text(attribute, answer)
    return [{key: cell_text(attribute.columns[key], cell) for key, cell in row} for row in answer]


def added_to(action: Action) -> dict[str, int]:
    """The answers that an action adds to (1) or takes from (-1). Only these change again if it is done twice."""
    directions = {"plus": 1, "minus": -1}
    changes = ((name, how) for name, change in action.sets.items() if isinstance(change, dict) for how in change)
    return {name: directions[how] for name, how in changes if how in directions}


def settings_of(pack: Pack, action: str, current: Given, size: float = UNKNOWN) -> dict[str, float]:
    """The answers that an action leaves behind. One that adds to an unknown number leaves it unknown."""
    item, values = pack.actions[action], {}
    for name, change in item.sets.items():
        [(how, text)] = change.items() if isinstance(change, dict) else [("to", change)]
        attribute = pack.attributes[name]
        value = size * si_factor(item.size_unit) / si_factor(attribute.unit) if text == "size" else attribute.read(text)
        now: Any = current.get(name, UNKNOWN)
        now = UNKNOWN if now == NOT_APPLICABLE else now
        # With an unknown `now`, max and min keep their first argument.
        outcome = {"to": value, "at_least": max(value, now), "at_most": min(value, now)}
        values[name] = float(f"{(outcome | {'plus': now + value, 'minus': now - value})[how]:.12g}")
    return values
