"""Records what was decided, done, seen and reviewed."""

import getpass
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from ...data.projects.decisions import ACCEPTED, DONE, STATUSES, Decision, Sighting, Status
from ...data.projects.editing import save_answers
from ...data.unread import Review, Unread, is_key
from ...knowledge.problems import Argument, did_you_mean, listed, quoted, refusal
from ..case import Case
from ..tracking.deciding import record_decisions
from ..tracking.draft import Draft
from ..tracking.seeing import can_be_seen, record_sighting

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
    pack, draft = case.pack, Draft(case)
    decision = Decision(status, "" if by is None else _who(by), on and _day(on, status == DONE), due, note=note)
    names = [pack.require(name, pack.actions, "an action", Argument("actions")) for name in actions]
    record_decisions(draft, {name: replace(decision, size=(sizes or {}).get(name)) for name in names})
    return draft.save()


def take_back(case: Case, actions: Sequence[str]) -> Case:
    """Forgets what was decided, and restores the answers that a done action wrote."""
    pack, draft = case.pack, Draft(case)
    names = [pack.require(name, pack.actions, "an action", Argument("actions")) for name in actions]
    if undecided := [name for name in names if name not in draft.project.decisions]:
        raise refusal(undecided[0], "Nothing has been decided about it.")
    record_decisions(draft, dict.fromkeys(names))
    return draft.save()


def saw(case: Case, names: Sequence[str], *, by: str | None = None, on: date | None = None, note: str = "") -> Case:
    """Saves that these events have happened, or these warning signs have been seen."""
    draft, among = Draft(case), dict.fromkeys(can_be_seen(case.pack))
    sighting = Sighting(by=_who(by), date=_day(on, is_past=True), note=note)
    for name in names:
        record_sighting(draft, case.pack.require(name, among, "an event or warning sign", Argument("saw")), sighting)
    return draft.save()


def _who(by: str | None) -> str:
    if by is not None and not by.strip():
        raise refusal(Argument("by"), "It names nobody.", "Give a name.")
    return by.strip() if by else getpass.getuser()


def _day(on: date | None, is_past: bool) -> date:
    if on and is_past and on > date.today():
        raise refusal(Argument("date"), f"{on} has not come yet.", "Record only what has happened.")
    return on or date.today()


def review_unread(
    case: Case, keys: Sequence[str], by: str | None = None, on: date | None = None, note: str = ""
) -> tuple[Case, list[str]]:
    """Saves a review of each item. Returns the job as it then stands, and the keys.

    A key may be that of a bid, or of a log that was not recorded, whose text the project does not hold.
    """
    project = case.project
    if project.path is None:
        raise refusal(project.name, "It has no file to save a review in.", "Load it from a project file.")
    wanted, review = _keys_meant(keys, project.awaiting_review), _review(by, on, note)
    # The first review of an item stands.
    reviews = {key: review for key in wanted if key not in project.reviews}
    saved = save_answers(project, {}, dialect=case.adviser.company.dialect, reviews=reviews)
    return Case(case.adviser, saved), wanted


def review_table(
    table: "Table", keys: Sequence[str], by: str | None = None, on: date | None = None, note: str = ""
) -> tuple["Table", list[str]]:
    from ...data.tables.reviews import save_reviews

    wanted = _keys_meant(keys, table.awaiting_review)
    reviews = save_reviews(Path(table.source), dict.fromkeys(wanted, _review(by, on, note)))
    return replace(table, reviews=reviews), wanted


def _review(by: str | None, on: date | None, note: str) -> Review:
    return Review(by=_who(by), date=on or date.today(), note=note)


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
