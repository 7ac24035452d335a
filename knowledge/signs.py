"""A log's sign, declared in one entry with its answer and its alarm, as the items that it stands for."""

from collections.abc import Iterator, Sequence
from typing import Any

from .problems import Problem
from .schema import Item, Monitor, Sign, SignEntry

SIGNS = "signs"
_ANSWER = {
    "help": "The monitor command answers this from the log.",
    "type": "boolean",
    "role": "site",
    "asked": "no",
    "better": "no",
}


def sign_items(entry: SignEntry) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """For each: the key of the entry that gives it, its section, and the item as a file would hold it."""
    answer, known = entry.answer, f"{entry.answer.id}_known"
    yield "answer", "attributes", _ANSWER | answer.model_dump()
    # It is never asked, so a rule must not take it at its typical value.
    label, call = f"{answer.label}, where it is known", {"formula": "as-known", "inputs": {"value": answer.id}}
    yield "answer", "quantities", {"id": known, "label": label, "grade": "calculated", **call}
    if alarm := entry.alarm:
        yield "alarm", "facts", {"id": alarm.id, "kind": "alarm", **(alarm.model_extra or {})}
        shown = {known: {"above": "nothing"}}
        rule = {
            "id": alarm.rule,
            "when": {"all": [shown, alarm.when]} if alarm.when else shown,
            "then": alarm.id,
            "because": alarm.because,
            "examples": {"fires": {known: "1", **alarm.example}, "silent": {known: "0"}},
        }
        yield "alarm", "rules", rule


def add_signs(items: dict[str, Item], entries: Sequence[tuple[str, SignEntry]]) -> Iterator[Problem]:
    """To the monitor in use. A sign that it lists itself stays as it is."""
    monitor = next((item for item in reversed(items.values()) if isinstance(item, Monitor)), None)
    signs, reads = dict[str, Sign](), dict[str, str]()
    for place, entry in entries:
        if monitor is None:
            yield Problem(place, "This pack reads no log, so it has no signs.", "Add a `monitors` item.")
        elif entry.sign in signs:
            yield Problem(place, f"The sign '{entry.sign}' is declared twice.", "Rename one.")
        signs[entry.sign] = Sign(
            answer=entry.answer.id, **entry.model_dump(include=set(Sign.model_fields) - {"answer"})
        )
        reads |= entry.reads
    if monitor and signs:
        update = {"signs": monitor.signs | signs | monitor.signs, "reads": reads | monitor.reads}
        items[monitor.id] = monitor.model_copy(update=update)
