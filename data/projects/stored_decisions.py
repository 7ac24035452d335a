"""Reads the `actions:` block and the long form of `observed:`, gathering every mistake with its line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ...knowledge.pack import Pack
from ...knowledge.problems import InputError, Problem, listed, quoted
from ...knowledge.reading.dialect import EXACT, Dialect
from ...knowledge.reading.document import Document
from ...knowledge.schema import Action
from .decisions import DONE, Decision, Sighting, Status, StoredDecision, read_size

Entry = TypeVar("Entry", Sighting, StoredDecision)


@dataclass(frozen=True)
class DecisionReader:
    document: Document
    pack: Pack
    dialect: Dialect
    problems: list[Problem]
    # Gives a user's words back, with any part that YAML took for a comment.
    text: Callable[..., str] = lambda written, *trail: written

    def decisions(self, written: Mapping[str, Any], *trail: str) -> dict[str, Decision]:
        decisions: dict[str, Decision] = {}
        for key, entry in written.items():
            place = self.document.place(*trail, key)
            try:
                action = self.pack.actions[self.pack.find(key, self.pack.actions, "an action")]
            except ValueError as error:
                self.problems.append(Problem(place, str(error)))
                continue
            if action.id in decisions:
                self.problems.append(
                    Problem(place, f"{quoted(key)} is a duplicate of {action.id}.", "Keep one of them.")
                )
            if stored := self.entry(
                StoredDecision, {"status": entry} if isinstance(entry, str) else entry, *trail, key
            ):
                self._check_changed(action, stored, self.document.place(*trail, key, "changed"))
                size = self._size(action, stored.size, stored.status, place)
                decisions[action.id] = Decision(
                    stored.status, stored.by, stored.date, stored.due, size, stored.note, stored.changed
                )
        return decisions

    def entry(self, model: type[Entry], written: object, *trail: str) -> Entry | None:
        try:
            entry = self.document.validate(model, written, *trail)
        except InputError as error:
            self.problems.extend(error.problems)
            return None
        if not entry.model_fields_set:
            self.problems.append(Problem(self.document.place(*trail), f"{trail[-1]} says nothing.", "Write yes or no."))
        return entry.model_copy(update={part: self.text(getattr(entry, part), *trail, part) for part in ("by", "note")})

    def _size(self, action: Action, text: str, status: Status, place: str) -> float | None:
        try:
            return read_size(action, text, self.dialect, is_needed=status != "declined")
        except ValueError as error:
            self.problems.append(Problem(place, f"{action.id}: {error}."))
            return None

    def _check_changed(self, action: Action, stored: StoredDecision, place: str) -> None:
        if stored.changed is not None and stored.status != DONE:
            cause = f"{action.id} is {stored.status}, but the answers that it wrote when it was done still stand."
            self.problems.append(Problem(place, cause, "Put back 'status: done', and change it with `borewise track`."))
        for name, change in (stored.changed or {}).items():
            try:
                if name not in action.sets:
                    raise ValueError(f"{action.id} sets only {listed(action.sets)}")
                self.pack.attributes[name].read(change.to, EXACT)
            except ValueError as error:
                self.problems.append(Problem(place, f"{name}: {error}."))
