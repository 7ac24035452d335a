"""A whole table of crossings, assessed through columns. Each row gets the numbers that its project file would."""

import os
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...data.progress import Progress
from ...data.settings import RATINGS
from ...data.tables.table import Table
from ...data.unread import awaiting_review
from ...knowledge.arrays import TRUE, Figures, Ranks, Sampled
from ...knowledge.catalogue import PHASE, observed
from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.holds import is_missing
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.schema import PracticeLimit
from ...knowledge.writing.display import Display, Measures, Medium
from ...knowledge.writing.pack_wording import worded_for
from ...models.classifiers import feature
from ...models.joint import Joint
from ..case import Adviser, Case
from ..interview.agenda import Agenda
from ..interview.questions import ranked_questions
from ..risk import forecasts
from ..risk.serious_loss import serious_loss
from ..rules.due import is_due, is_early
from ..rules.headline import Headline
from ..rules.verdict import FEASIBILITIES, RESERVATIONS, VERDICTS
from .margins import as_conditions, margins_by_row
from .screening import LEVELS, NOT_SCREENED, Level, Screen

# Enough rows to hide numpy's overhead. Each thread holds about 300 MB.
CHUNK = 384
TOP_DRIVERS = 3
# Finding the question that tells the most takes as long as assessing fifty rows, so it is done for so many at most.
RANKED_ROWS = 100
# Numbers, flags or names: one for each row.
Column: TypeAlias = NDArray[Any]
WHOLE, SERIOUS = "the whole crossing", "a serious loss"


@dataclass(frozen=True, eq=False)
class Route:
    """`figures` are by subject (an event, a hold point or WHOLE) and name, with a value for each row of the table."""

    adviser: Adviser
    table: Table
    figures: dict[tuple[str, str], Column]
    medium: Medium = "screen"

    def __getitem__(self, key: tuple[str, str]) -> Column:
        return self.figures[key]

    @cached_property
    def order(self) -> Ranks:
        """By expected loss."""
        return np.argsort(-self[WHOLE, "expected_loss"].round(2), kind="stable")

    @cached_property
    def verdicts(self) -> Column:
        return np.array(VERDICTS)[self[WHOLE, "verdict"]]

    @cached_property
    def feasibilities(self) -> Column:
        return np.array(FEASIBILITIES)[self[WHOLE, "feasibility"]]

    @cached_property
    def next_questions(self) -> list[str | None]:
        """What a consultation on each row would ask first: blank if nothing, and None if it was not worked out."""
        questions: list[str | None] = [name or None for name in self[WHOLE, "due"]]
        for row in [row for row in self.order if questions[row] is None][:RANKED_ROWS]:
            ranked = ranked_questions(Case(self.adviser, self.table.project(row)))
            questions[row] = next((question.id for question in ranked if question.matters), "")
        return questions

    @cached_property
    def display(self) -> Display:
        reader = Measures(self.table.units, self.adviser.settings.currency, self.medium)
        return Display(reader.units, reader.currency, reader.medium, pack=worded_for(self.adviser.pack, reader))

    def next_question(self, row: int) -> str:
        name = self.next_questions[row]
        if name is None:
            return "None that the verdict waits for. Assess this row alone to rank the others."
        return name and self.display.on_screen(f"{name}: ") + self.display.pack.attributes[name].question

    def missing(self, row: int) -> list[str]:
        """The basics of the job that this row leaves unknown."""
        return [name for name in self.adviser.pack.basics if self[name, "missing"][row]]

    def reservations(self, row: int) -> list[str]:
        """Alarms, conditions, unassessed hazards, and advice of another line or method."""
        return [
            name for name in self.adviser.pack.facts if (name, "stands") in self.figures and self[name, "stands"][row]
        ]

    def conditions(self, row: int) -> list[str]:
        """Its reservations in words, and then each pass that fails within the scatter of an input."""
        display = self.display
        margins = as_conditions(display, self[WHOLE, "margins"][row])
        return [*map(display.pack.label, self.reservations(row)), *(f"{fact.says}." for fact in margins)]

    def unread_text(self, row: int) -> str:
        return " / ".join(item.text for item in awaiting_review(self.table.unread_of(row), self.table.reviews))

    def screening(self, row: int) -> tuple[Level, list[PracticeLimit]] | None:
        """A first judgement and the limits behind it, until the crossing is shown to be feasible."""
        screening = self.adviser.pack.screening
        if screening is None or self.feasibilities[row] in ("feasible", "with conditions"):
            return None
        if (rank := self[WHOLE, "screening"][row]) == NOT_SCREENED:
            return None
        limits = [limit for limit in screening.limits if limit.level == LEVELS[rank] and self[limit.id, "passed"][row]]
        return LEVELS[rank], limits

    def _screening_columns(self) -> dict[str, list[str]]:
        if self.adviser.pack.screening is None:
            return {}
        found = [self.screening(row) or ("", []) for row in range(len(self.table))]
        return {
            "screening": [level for level, _ in found],
            "screening_reasons": [" ".join(f"{limit.says}." for limit in limits) for _, limits in found],
        }

    def holds(self, row: int, state: int) -> list[str]:
        return [name for name in self.adviser.pack.hold_points if self[name, "state"][row] == state]

    def due(self, row: int) -> list[str]:
        """Its alarms, and those of its broken hold points that are due."""
        pack, phase = self.adviser.pack, int(self[WHOLE, "phase"][row])
        alarms = [name for name in self.reservations(row) if pack.facts[name].kind == "alarm"]
        return [*(name for name in self.holds(row, TRUE) if is_due(pack, name, phase)), *alarms]

    def not_yet_due(self, row: int) -> list[str]:
        """Its broken hold points that wait until work is about to start."""
        phase = int(self[WHOLE, "phase"][row])
        return [name for name in self.holds(row, TRUE) if is_early(self.adviser.pack, name, phase)]

    def drivers(self, row: int) -> list[str]:
        return [name for place in range(TOP_DRIVERS) if (name := self[WHOLE, f"driver {place}"][row])]

    def rating(self, event: str, row: int) -> str | None:
        return RATINGS[self[event, "rating"][row]] if self[event, "live"][row] else None

    def frame(self) -> pd.DataFrame:
        """Ranked, with the user's own columns after the name and the answers last. The index is the position."""
        pack, rows = self.adviser.pack, range(len(self.table))
        results = {
            "verdict": self.verdicts,
            "feasibility": self.feasibilities,
            "trouble": self[WHOLE, "probability"].round(6),
            "trouble_low": self[WHOLE, "low"].round(6),
            "trouble_high": self[WHOLE, "high"].round(6),
            "expected_loss": self[WHOLE, "expected_loss"].round(2),
            **({"serious_loss": self[SERIOUS, "probability"].round(6)} if pack.header.job_value else {}),
            "broken_hold_points": ["; ".join(map(pack.label, self.holds(row, TRUE))) for row in rows],
            "due_now": ["; ".join(map(pack.label, self.due(row))) for row in rows],
            "conditions": [" ".join(self.conditions(row)) for row in rows],
            **({"unread": [self.unread_text(row) for row in rows]} if self.table.awaiting_review else {}),
            "top_drivers": ["; ".join(map(pack.label, self.drivers(row))) for row in rows],
            "next_question": [self.next_question(row) for row in rows],
            **{f"p_{event}": self[event, "probability"].round(6) for event in pack.events},
            "row": self.table.names.index,
            "basis": self.adviser.model.basis,
            **self._screening_columns(),
            **self.table.decision_columns(),
        }
        own = self.table.carried.reset_index(drop=True)
        own = own.rename(columns=lambda name: f"{name} (yours)" if name in results or name == "rank" else name)
        frame: pd.DataFrame = pd.concat(
            [
                self.table.names.rename("name").reset_index(drop=True),
                own.infer_objects(),
                pd.DataFrame(results),
                self.table.readable(),
            ],
            axis=1,
        ).iloc[self.order]
        frame.insert(0, "rank", np.arange(1, len(frame) + 1))
        return frame


def assess_route(adviser: Adviser, table: Table, progress: Progress | None = None) -> Route:
    chunks = [slice(start, min(start + CHUNK, len(table))) for start in range(0, len(table), CHUNK)]
    work, parts = partial(_figures, adviser, table), []
    # The first chunk fills the pack's caches. After that the threads only read them, and numpy runs in parallel.
    parts.append(work(chunks[0]))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 3)) as pool:
        for rows, part in zip(chunks[1:], pool.map(work, chunks[1:]), strict=True):
            parts.append(part)
            if progress:
                progress(rows.stop, len(table))
    return Route(adviser, table, {key: np.concatenate([part[key] for part in parts]) for key in parts[0]})


def _figures(adviser: Adviser, table: Table, rows: slice) -> dict[tuple[str, str], Column]:
    pack, count = adviser.pack, rows.stop - rows.start
    stated = table.stated(rows)
    joint = adviser.joint(with_implications(pack, stated)[0])
    seen, ends = Headline(joint, adviser.settings), ("probability", "low", "high")
    # In Python 3.11 a cached property locks out the other threads, so the heavy work is done before any is read.
    for event in pack.events:
        seen.forecast(event)
    figures: dict[tuple[str, str], Column] = {
        (WHOLE, "verdict"): seen.verdict_rank,
        (WHOLE, "expected_loss"): seen.expected_loss,
        (WHOLE, "phase"): seen.known[PHASE][..., 0],
    }
    figures |= {(WHOLE, end): values for end, values in zip(ends, forecasts.trouble(joint), strict=True)}
    if pack.header.job_value:
        serious = serious_loss(joint, seen.forecast, adviser.settings.serious_loss)
        figures |= {(SERIOUS, end): values for end, values in zip(ends, serious, strict=True)}
    figures[WHOLE, "margins"] = np.fromiter(margins_by_row(seen.known, seen.near_misses, count), object, count)
    figures[WHOLE, "feasibility"] = seen.feasibility_rank
    figures |= {(name, "state"): state for name, state in seen.holds.items()}
    figures |= {(name, "missing"): is_missing(seen.known, name)[..., 0] for name in pack.basics}
    standing = (name for name, fact in pack.facts.items() if fact.kind in ("alarm", *RESERVATIONS))
    figures |= {(name, "stands"): seen.known.state(name)[..., 0] == TRUE for name in standing}
    for event in pack.events:
        figures |= {(event, end): values for end, values in zip(ends, forecasts.event_range(joint, event), strict=True)}
        figures[event, "expected_loss"], figures[event, "rating"] = seen.losses[event], seen.events[event].rating
        figures[event, "live"] = seen.forecast(event).live
        figures[event, "observed"] = joint.columns[observed(event)][..., 0] > 0
    if pack.screening:
        screen = Screen(joint.columns.known, pack.screening)
        figures[WHOLE, "screening"] = screen.rank
        figures |= {(limit.id, "passed"): screen.holds(limit.when) for limit in pack.screening.limits}
    blame = _blame(joint, seen)
    figures |= {(WHOLE, f"driver {place}"): names for place, names in enumerate(_largest(blame, count, TOP_DRIVERS))}
    figures[WHOLE, "due"] = _first_due(joint.columns.known, stated, count)
    return {key: np.broadcast_to(values, count) for key, values in figures.items()}


def _largest(scores: dict[str, Figures], count: int, places: int) -> Column:
    """For each place, the name with that rank in each row; blank where no score is above zero."""
    names = np.array([*[""] * places, *scores], object)
    values = np.array(
        [*np.full((places, count), 1e-12), *(np.broadcast_to(np.ravel(score), count) for score in scores.values())]
    )
    return names[np.argsort(-values, axis=0, kind="stable")[:places]]


def _blame(joint: Joint, seen: Headline) -> dict[str, Figures]:
    """To first order, the loss that each known driver brings."""
    known = joint.columns.known
    blame: dict[str, Figures] = defaultdict(lambda: np.zeros(()))
    for event, classifier in joint.classifiers.items():
        for driver, weight in classifier.weights.items():
            if not weight:
                continue
            share = np.maximum(-np.expm1(-weight * feature(known, driver)[..., 0].clip(-50, 50)), 0)
            blame[driver] = blame[driver] + seen.losses[event] * ~np.isnan(known[driver])[..., 0] * share
    return blame


def _first_due(known: Columns, stated: Mapping[str, Sampled], count: int) -> Column:
    """The first question on each row's agenda; blank where it has none."""
    first = np.full(count, "", object)
    unsettled = np.ones(count, bool)
    for name, _, due in Agenda(known, {name: ~np.isnan(column[..., 0]) for name, column in stated.items()}):
        first[unsettled & due] = name
        unsettled &= ~due
    return first
