"""Records what was decided, done, seen and reviewed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from ...data.projects.decisions import ACCEPTED, STATUSES, Decision, Status
from ...data.projects.editing import save_answers
from ...data.unread import Review, Unread, is_key
from ...knowledge.problems import Argument, Problem, did_you_mean, listed, quoted, refusal
from ..assessing.assessment import Assessment, assess
from ..case import Adviser, Case
from ..tracking.deciding import record_decisions
from ..tracking.draft import FileDraft
from ..tracking.entries import Entries as Entries
from ..tracking.entries import record_entries, who
from ..tracking.moves import Moves, moves_between
from ..tracking.standing import Standing, standing_of

if TYPE_CHECKING:
    from ...data.tables.table import Table

ALL = "all"


def decide(
    case: Case,
    status: Status,
    actions: Sequence[str],
    *,
    sizes: Mapping[str, float] | None = None,
    by: str | None = None,
    on: date | None = None,
    due: date | None = None,
    note: str = "",
) -> Case:
    """Saves one decision on these actions, for all or for none. A size is in its action's `size_unit`."""
    if status not in STATUSES:
        raise refusal(Argument("status"), f"{quoted(status)} is not a status.", f"Choose {listed(STATUSES, 'or')}.")
    if due and status != ACCEPTED:
        raise refusal(Argument("due"), "Only an accepted action falls due.", "Leave it out.")
    pack, draft = case.pack, FileDraft(case)
    decision = Decision(status, "" if by is None else who(by), on, due, note=note)
    names = [pack.require(name, pack.actions, "an action", Argument("actions")) for name in actions]
    record_decisions(draft, {name: replace(decision, size=(sizes or {}).get(name)) for name in names})
    return draft.save()


def take_back(case: Case, actions: Sequence[str]) -> Case:
    """Forgets what was decided, and restores the answers that a done action wrote."""
    return track_crossing(case, Entries(take_back=actions)).after


def saw(case: Case, names: Sequence[str], *, by: str | None = None, on: date | None = None, note: str = "") -> Case:
    """Saves that these events have happened, or these warning signs have been seen."""
    return track_crossing(case, Entries(saw=names, by=by, on=on, note=note)).after


@dataclass(frozen=True)
class Tracked:
    before: Case
    after: Case
    reviewed: Sequence[str] = ()
    # What a register said that was not taken, and why.
    notes: Sequence[Problem] = ()

    @property
    def moves(self) -> Moves:
        return moves_between(self.before, self.after)


def track_crossing(case: Case, entries: Entries, encoding: str | None = None) -> Tracked:
    """Saves all of the entries, or none of them."""
    entries.check()
    if entries.is_empty:
        return Tracked(case, case)
    if case.project.path and not (entries.has_decisions or entries.has_outcomes or entries.register):
        # Reviews are the same through whichever pack the job is seen.
        keys, reviews = _reviews(case, entries)
        saved = save_answers(case.project, {}, encoding=encoding, dialect=case.adviser.company.dialect, reviews=reviews)
        return Tracked(case, Case(case.adviser, saved), keys)
    draft, notes, register = FileDraft(case, encoding), [], None
    before = draft.case
    if entries.register:
        from ...data.register import read_register
        from ..tracking.register import apply_edits

        dialect = before.project.dialect(case.adviser.company.dialect)
        register = read_register(entries.register, case.pack, before.project.name, dialect, encoding)
        notes = apply_edits(draft, register.edits)
    record_entries(draft, entries)
    keys, reviews = _reviews(before, entries)
    after = draft.save(register.unread, [register.name], reviews) if register else draft.save(reviews=reviews)
    return Tracked(before, after, keys, notes)


def standing(case: Case, today: date | None = None) -> Standing:
    return standing_of(assess(case), today)


def progress_of(assessment: Assessment, today: date | None = None) -> Standing | None:
    """None if nothing has been decided."""
    return standing_of(assessment, today) if assessment.case.project.decisions else None


def review_unread(
    case: Case, keys: Sequence[str], by: str | None = None, on: date | None = None, note: str = ""
) -> tuple[Case, list[str]]:
    """Saves a review of each item. Returns the job as it then stands, and the keys.

    A key may be that of a bid, or of a log that was not recorded, whose text the project does not hold.
    """
    tracked = track_crossing(case, Entries(reviewed=keys or [""], by=by, on=on, note=note))
    return tracked.after, list(tracked.reviewed)


@dataclass(frozen=True)
class TrackedRoute:
    table: "Table"
    # Each crossing that was named or changed, as it was and as it is.
    crossings: Sequence[Tracked] = ()
    reviewed: Sequence[str] = ()
    notes: Sequence[Problem] = ()


def track_route(
    adviser: Adviser, table: "Table", entries: Entries, row: str | None = None, encoding: str | None = None
) -> TrackedRoute:
    """The table itself is never written. Decisions and reviews go in files beside it."""
    from ...data.tables.reviews import save_reviews
    from ..tracking.route import RouteDraft

    entries.check()
    keys = _keys_meant(entries.reviewed, table.awaiting_review) if entries.reviewed else []
    route = RouteDraft(adviser, table)
    notes = route.record(entries, row, encoding)
    crossings = [Tracked(draft.before, draft.case) for draft in route.drafts.values()]
    table = route.save()
    if keys:
        table = replace(table, reviews=save_reviews(Path(table.source), dict.fromkeys(keys, _review(entries))))
    return TrackedRoute(table, crossings, keys, notes)


def _reviews(case: Case, entries: Entries) -> tuple[list[str], dict[str, Review]]:
    """The keys that are meant, and the reviews to save. The first review of an item stands."""
    keys = _keys_meant(entries.reviewed, case.project.awaiting_review) if entries.reviewed else []
    return keys, {key: _review(entries) for key in keys if key not in case.project.reviews}


def _review(entries: Entries) -> Review:
    return Review(by=who(entries.by), date=entries.on or date.today(), note=entries.note)


def _keys_meant(typed: Sequence[str], waiting: Sequence[Unread]) -> list[str]:
    words, keys = " ".join(typed).replace(",", " ").lower().split(), [item.key for item in waiting]
    if not words:
        raise refusal(Argument("reviewed"), "No key is given.", f"Give one, or {ALL}.")
    if ALL in words and not keys:
        remedy = (
            "For a bid or a log, give the keys that its screen shows. A log can also be saved first, with --record."
        )
        raise refusal(Argument("reviewed"), "Nothing in this file is unread.", remedy)
    for word in (word for word in words if word != ALL and word not in keys and not is_key(word)):
        hint = did_you_mean(word, keys, "Copy it from the screen that showed the item.")
        raise refusal(Argument("reviewed"), f"{quoted(word)} is not the key of an unread item.", hint)
    return list(dict.fromkeys(key for word in words for key in (keys if word == ALL else [word])))
