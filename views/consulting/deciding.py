"""The commands that try a change, plan, and record what was decided, done and seen."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypedDict

from rich.console import RenderableType
from rich.text import Text

from ...data.projects.decisions import Status
from ...engine import workflows
from ...engine.assessing.whatif import size_of, with_prerequisites
from ...engine.case import Case
from ...engine.tracking.moves import moves_between
from ...engine.tracking.seeing import can_be_seen
from ...engine.workflows.options import PlanOptions
from ...knowledge.catalogue import PHASE
from ...knowledge.problems import quoted, refusal
from .. import terminal
from ..terminal.screen import faint, hanging
from .checklist import Checklist
from .consultation import Consultation, Numbered
from .looking import explain, size_first
from .typed import Typed, pairs_in

DATE_FORMS = ("%Y-%m-%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y")
DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
WHO_AND_WHEN = ("by", "date", "note")
ENTRIES = ("accept", "decline", "done", "take-back", "saw", "not-seen", "finish", "register", "reviewed")


def whatif(consultation: Consultation, typed: Typed) -> None:
    case = consultation.case
    pack, sets, actions = case.pack, dict[str, str](), list[Numbered]()
    keys = [PHASE, *pack.attributes, *pack.events]
    text = "; ".join([typed.rest, *typed.options.get("set", ()), *typed.options.get("apply", ())]).strip("; ")
    if not text:
        raise refusal(typed.word, "Say what to try.", "Type whatif KEY=VALUE, or whatif with actions.")
    consultation.keep = None
    for name, value in _with_ranges(pairs_in(text, consultation.names([*keys, *pack.actions]))):
        if name.isdecimal():
            actions.append(_sized(consultation, name, value))
            continue
        meant = consultation.meant(
            name, [*keys, *pack.actions] if value else [*pack.actions, *keys], "an answer or an action", ()
        ).id
        if meant in pack.actions:
            actions.append(_sized(consultation, meant, value))
        elif not value or meant in sets:
            raise refusal(meant, "Give it one value.", f"Type whatif {meant}=VALUE.")
        else:
            sets[meant] = consultation.interview.with_unit(meant, value)
    units = {action.id: pack.actions[action.id].size_unit for action in actions}
    apply = [item.id if item.size is None else f"{item.id}={item.size:g} {units[item.id]}" for item in actions]
    change = workflows.what_if(case, apply, [f"{name}={value}" for name, value in sets.items()])
    consultation.keep = partial(_keep_try, consultation, sets, actions)
    lines = (terminal.change_screen if typed.flag("detail") else terminal.change_summary)(change, "Supposing")
    consultation.show([*lines, faint("Nothing is saved. Type keep to save it.")])


def _keep_try(consultation: Consultation, sets: dict[str, str], actions: Sequence[Numbered], typed: Typed) -> None:
    """An action that was only tried is not yet done, so it is kept as accepted."""
    if sets:
        consultation.interview.take_up(workflows.keep_answers(consultation.case, sets).project)
        pack = consultation.case.pack
        consultation.show([hanging((Text("✓", "green"), f"{pack.label(name)}: {text}") for name, text in sets.items())])
    case = consultation.case
    tried = with_prerequisites(case, {action.id: action.size for action in actions})
    if to_accept := [Numbered(name, size) for name, size in tried.items() if name not in case.project.done]:
        _decide(consultation, "accepted", to_accept, typed)


def keep(consultation: Consultation, typed: Typed) -> None:
    if consultation.keep is None or typed.rest:
        raise refusal(typed.word, "It saves the last whatif or design, and there is none to save.")
    with consultation.saving("keep"):
        consultation.keep(typed)
    consultation.keep = None


def plan(consultation: Consultation, typed: Typed) -> None:
    case, lines = consultation.case, consultation.lines
    options = PlanOptions(
        budget=typed.rest.removeprefix("for ") or typed.option("budget"),
        target=typed.option("target"),
        require=typed.options.get("require"),
        forbid=typed.options.get("forbid"),
        spend_all=typed.flag("spend-all"),
    )
    best = consultation.plan = workflows.plan_crossing(case, **options)
    consultation.wanted = options
    listed = best.actions if case.shows_money else [action for action in best.actions if action.mandatory]
    consultation.actions = [
        Numbered(action.id, action.step.size, partial(explain, consultation, action.id)) for action in listed
    ]
    consultation.ticked = set(range(len(listed)))
    if not case.shows_money:
        titles = hanging((faint(f"{number:>2}"), action.title) for number, action in enumerate(listed, 1))
        needed: list[RenderableType] = [Text("Needed, whatever the size", "bold"), titles] if listed else []
        consultation.show([*needed, size_first(consultation)], consultation.actions)
    elif lines.is_watched and listed and not typed.flag("detail"):
        consultation.show(terminal.plan_remarks(best), consultation.actions)
        consultation.checklist = Checklist(best, lines.height, consultation.ticked)
    else:
        hint = [faint("Type accept, decline or done with their numbers, or why with one.")] if listed else []
        consultation.show([*terminal.plan_screen(best, typed.flag("detail")), *hint], consultation.actions)


def decide(status: Status, consultation: Consultation, typed: Typed) -> None:
    actions = _actions_meant(consultation, status, typed)
    with consultation.saving(f"{typed.word} {typed.rest}".strip()):
        _decide(consultation, status, actions, typed)


def _actions_meant(consultation: Consultation, status: Status, typed: Typed) -> list[Numbered]:
    listed, checklist = consultation.actions, consultation.checklist
    if typed.rest.lower() == "all" or (checklist and not typed.rest and status == "accepted"):
        return _all_still_open(consultation, status)
    if not typed.rest:
        hint = "Give their numbers, or all." if listed else "Give their names, or type plan and give their numbers."
        raise refusal(typed.word, "Say which actions.", hint)
    pairs = pairs_in(typed.rest, consultation.names(consultation.case.pack.actions))
    return [_sized(consultation, name, size) for name, size in _with_ranges(pairs)]


def _all_still_open(consultation: Consultation, status: Status) -> list[Numbered]:
    """The plan's actions, without any that is unticked, declined or done. Those are changed only by name."""
    decisions, label = consultation.case.project.decisions, consultation.case.pack.label
    unticked = {*range(len(consultation.actions))} - consultation.ticked
    taken, left = list[Numbered](), list[str]()
    for at, action in enumerate(consultation.actions):
        made = decisions[action.id].status if action.id in decisions else ""
        if made in ("declined", "done") or at in unticked:
            left.append(f"{at + 1} {label(action.id)} ({made if made in ('declined', 'done') else 'not ticked'})")
        elif made != status:
            taken.append(action)
    if not taken:
        raise refusal("all", "No action of the last plan is left for that.", "Type plan, or name the actions.")
    if left:
        consultation.show([Text(f"Left as they are: {'; '.join(left)}.", "yellow")], consultation.actions)
    return taken


def _with_ranges(pairs: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """With 1-3 as 1, 2 and 3, and without the word `and`."""
    for name, value in pairs:
        if re.fullmatch(r"(\d{1,3}(-\d{1,3})?(,|\s+and\s+|\s+|$))+", name.removeprefix("and ")):
            for first, last in re.findall(r"(\d+)(?:-(\d+))?", name):
                low, high = sorted((int(first), int(last or first)))
                yield from ((str(number), value) for number in range(low, high + 1))
        elif name != "and":
            yield name, value


def _sized(consultation: Consultation, name: str, size: str) -> Numbered:
    """The action, at the size that was typed, or else at the size that the last plan gave it."""
    case, listed = consultation.case, consultation.actions
    action = consultation.meant(name, case.pack.actions, "an action", listed).id
    if size:
        return Numbered(action, size_of(case, action, size, action))
    return next((item for item in listed if item.id == action), Numbered(action))


def _decide(consultation: Consultation, status: Status, actions: Sequence[Numbered], typed: Typed) -> None:
    before = consultation.case
    after = workflows.decide(
        before,
        status,
        [action.id for action in actions],
        sizes={action.id: action.size for action in actions if action.size is not None and status != "declined"},
        due=_day(typed, "due"),
        **_signed(consultation, typed),
    )
    _show_moves(consultation, before, after)


def _show_moves(consultation: Consultation, before: Case, after: Case, reviewed: Sequence[str] = ()) -> None:
    earlier = workflows.assess_crossing(before)
    consultation.interview.take_up(after.project)
    lines = terminal.moves_screen(
        moves_between(before, after), earlier, workflows.standing(after), reviewed, brief=True
    )
    consultation.show(lines, consultation.actions)


def saw(consultation: Consultation, typed: Typed) -> None:
    before = consultation.case
    among = can_be_seen(before.pack)
    if not typed.rest:
        rows = ((faint(f"{number:>2}"), before.pack.label(name)) for number, name in enumerate(among, 1))
        lines: list[RenderableType] = [Text("What was seen? Type saw with its number.", "bold"), hanging(rows)]
        return consultation.show(lines, [Numbered(name) for name in among])
    pairs = list(_with_ranges(pairs_in(typed.rest, consultation.names(among))))
    if valued := next((name for name, value in pairs if value), None):
        raise refusal(valued, "What was seen takes no value.", "To take a sighting back, type undo.")
    names = [
        consultation.meant(name, among, "an event or a warning sign", consultation.numbered).id for name, _ in pairs
    ]
    with consultation.saving(f"saw {typed.rest}"):
        after = workflows.saw(before, names, **_signed(consultation, typed))
    return _show_moves(consultation, before, after)


def reviewed(consultation: Consultation, typed: Typed) -> None:
    track(consultation, Typed("reviewed", "", {**typed.options, "reviewed": [typed.rest]}))


def track(consultation: Consultation, typed: Typed) -> None:
    """With the options that it has on the command line."""
    if typed.rest:
        raise refusal(typed.word, "It takes only options.", "Type it alone, or with one such as --take-back ACTION.")
    if not typed.options:
        return consultation.show(terminal.standing_screen(workflows.standing(consultation.case)))
    given, register = typed.options.get, typed.option("register")
    entries = workflows.Entries(
        accept=given("accept", ()),
        decline=given("decline", ()),
        done=given("done", ()),
        take_back=given("take-back", ()),
        saw=given("saw", ()),
        not_seen=given("not-seen", ()),
        finish=typed.flag("finish"),
        register=Path(register) if register else None,
        reviewed=given("reviewed", ()),
        due=_day(typed, "due"),
        **_signed(consultation, typed),
    )
    with consultation.saving(" ".join(["track", *(f"--{name}" for name in typed.options)])):
        tracked = workflows.track_crossing(consultation.case, entries)
    _show_moves(consultation, tracked.before, tracked.after, tracked.reviewed)
    return consultation.show(map(str, tracked.notes), consultation.actions) if tracked.notes else None


class _Signature(TypedDict):
    by: str | None
    on: date | None
    note: str


def _signed(consultation: Consultation, typed: Typed) -> _Signature:
    by = typed.option("by")
    return _Signature(
        by=consultation.author if by is None else by, on=_day(typed, "date"), note=typed.option("note") or ""
    )


def _day(typed: Typed, option: str) -> date | None:
    if (text := typed.option(option)) is None:
        return None
    if text.lower() in DAYS_FROM_TODAY:
        return date.today() + timedelta(DAYS_FROM_TODAY[text.lower()])
    days = set()
    for form in DATE_FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(text.replace(",", ""), form).date())
    if len(days) != 1:
        cause = "could be either of two days" if days else "is not a date"
        raise refusal(f"--{option}", f"{quoted(text)} {cause}.", "Write it as YYYY-MM-DD.")
    return days.pop()
