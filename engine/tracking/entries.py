"""What a user asks to have recorded, with names and sizes as they were typed."""

import getpass
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ...data.projects.decisions import ACCEPTED, DECLINED, DONE, Decision, Sighting, read_size
from ...data.projects.finished import is_finished, without_outcome
from ...knowledge.pack import Pack
from ...knowledge.problems import Argument, UnknownNameError, refusal
from ..case import Case
from ..naming import named
from .deciding import record_decisions
from .draft import Draft
from .seeing import can_be_seen, record_finish, record_not_seen, record_sighting

# Under `not_seen`: every event of which nothing is recorded.
REST = "rest"


@dataclass(frozen=True)
class Entries:
    accept: Sequence[str] = ()
    decline: Sequence[str] = ()
    done: Sequence[str] = ()
    take_back: Sequence[str] = ()
    saw: Sequence[str] = ()
    not_seen: Sequence[str] = ()
    finish: bool = False
    register: Path | None = None
    reviewed: Sequence[str] = ()
    by: str | None = None
    on: date | None = None
    due: date | None = None
    note: str = ""

    @property
    def has_decisions(self) -> bool:
        return bool(self.accept or self.decline or self.done or self.take_back)

    @property
    def has_outcomes(self) -> bool:
        return bool(self.saw or self.not_seen or self.finish)

    @property
    def is_empty(self) -> bool:
        return not (self.has_decisions or self.has_outcomes or self.register or self.reviewed)

    def check(self) -> None:
        if self.due and not self.accept:
            raise refusal(Argument("due"), "Only an accepted action falls due.", "Accept one, or leave this out.")
        if self.is_empty and (given := "by" if self.by else "date" if self.on else "note" if self.note else ""):
            raise refusal(
                Argument(given), "There is nothing to record.", "Say what was decided, done, seen or reviewed."
            )
        if self.saw and self.on and self.on > date.today():
            raise refusal(Argument("date"), f"{self.on} has not come yet.", "Record only what has happened.")


def who(by: str | None) -> str:
    if by is not None and not by.strip():
        raise refusal(Argument("by"), "It names nobody.", "Give a name.")
    return by.strip() if by else getpass.getuser()


def record_entries(draft: Draft, entries: Entries) -> None:
    """What was seen goes before what was done, which may be the answer to it."""
    pack = draft.project.pack
    among, what = can_be_seen(pack), "an event or a warning sign"
    seen = [name for name, _ in _named(pack, entries.saw, among, what, "saw")]
    unseen = [name for name, _ in _named(pack, entries.not_seen, [*among, REST], what, "not_seen")]
    if both := next((name for name in seen if name in unseen), None):
        raise refusal(Argument("saw"), f"{both} is given as seen and as not seen.", "Keep one of them.")
    for name in seen:
        record_sighting(draft, name, Sighting(by=who(entries.by), date=entries.on or date.today(), note=entries.note))
    record_decisions(draft, _decisions(draft.case, entries))
    if entries.finish:
        record_finish(draft)
    if REST in unseen and not is_finished(draft.project):
        raise refusal(
            Argument("not_seen"), "The rest may still happen, since the job is not finished.", "Finish it first."
        )
    for name in unseen:
        for event in without_outcome(draft.project) if name == REST else [name]:
            record_not_seen(draft, event)


def _decisions(case: Case, entries: Entries) -> dict[str, Decision | None]:
    pack, dialect = case.pack, case.project.dialect(case.adviser.company.dialect)
    by, wanted = "" if entries.by is None else who(entries.by), dict[str, Decision | None]()
    statuses = {"take_back": None, "decline": DECLINED, "accept": ACCEPTED, "done": DONE}
    for option, status in statuses.items():
        for name, text in _named(pack, getattr(entries, option), pack.actions, "an action", option, sized=True):
            place = Argument(f"{option} {name}")
            try:
                size = read_size(pack.actions[name], text, dialect)
            except ValueError as error:
                raise refusal(place, f"{error}.") from None
            if status is None and name not in case.project.decisions:
                raise refusal(place, "Nothing has been decided about it.")
            due = entries.due if status == ACCEPTED else None
            decision = status and Decision(status, by, entries.on, due, size, entries.note)
            if wanted.setdefault(name, decision) != decision:
                raise refusal(place, "It is given twice, and differently.", "Keep one of them.")
    return wanted


def _named(
    pack: Pack, typed: Sequence[str], among: Collection[str], what: str, option: str, sized: bool = False
) -> Iterator[tuple[str, str]]:
    """Each id, with the text of its size. Commas part ids, but not the words of a label or the digits of a size."""
    for text in typed:
        parts = re.split(r"\s*,\s*(?=[a-z])", text.strip())
        is_list = all(" " not in part.partition("=")[0].strip() for part in parts)
        for part in parts if is_list else [text]:
            name, _, size = part.partition("=") if sized else (part, "", "")
            try:
                yield named(pack, name.strip(), among, what), size
            except UnknownNameError as error:
                remedy = "" if error.near else "`borewise knowledge show` lists what there is."
                raise refusal(Argument(option), str(error), remedy) from None
