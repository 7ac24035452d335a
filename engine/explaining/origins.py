"""Where a value came from: the answers behind it, and who gave each."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ...data.evidence import ActionDone, Evidence
from ...data.history import Revision
from ...data.projects.project import read_answer
from ...knowledge.arrays import NOT_APPLICABLE, OPEN
from ...knowledge.catalogue import PHASE, chance_of
from ...knowledge.conditions import AllOf, Condition, Test, names_in
from ...knowledge.evaluation.columns import Columns
from ...knowledge.reading.dialect import EXACT
from ..assessing.assessment import Assessment
from ..case import Case

Origin = Literal["typed", "evidence", "done", "implied", "calculated", "default", "not known", "does not apply"]


@dataclass(frozen=True)
class Reading:
    """An answer or a result that a rule read."""

    id: str
    origin: Origin
    # The log, import, action or note that it rests on.
    evidence: Evidence | None = None
    # For what was typed: the revision since which it has stood unchanged.
    revision: Revision | None = None


def with_chances(assessment: Assessment) -> Columns:
    """All that the rules read."""
    chances = {chance_of(event): risk.chance.probability for event, risk in assessment.risks.items()}
    return assessment.case.known.changed(chances)


def deciding_tests(known: Columns, condition: Condition) -> list[Test]:
    """All that hold, or those that fail, or those on which it waits."""
    if isinstance(condition, Test):
        return [condition]
    truth = known.truth(condition).item()
    is_waiting = truth == OPEN and isinstance(condition, AllOf)
    parts = (part for part in condition.parts if is_waiting or known.truth(part).item() == truth)
    return [test for part in parts for test in deciding_tests(known, part)]


def reading_of(case: Case, name: str) -> Reading:
    pack, project = case.pack, case.project
    event, _, aspect = name.partition(".")
    if aspect == "chance":
        return Reading(name, "calculated")
    if aspect:
        return Reading(name, "typed" if event in project.observed else "default")
    if name == PHASE:
        return Reading(name, "typed" if project.phase_given or project.phase else "default")
    value = case.known.scalar(name)
    if not math.isfinite(value):
        return Reading(name, "does not apply" if value == NOT_APPLICABLE else "not known")
    if name not in pack.attributes or case.is_calculated(name):
        return Reading(name, "calculated")
    if name in case.implied_by:
        return Reading(name, "implied")
    ticked = next((action for action in project.ticked if name in pack.actions[action].sets), None)
    if ticked and not project.outranks_done(name):
        decision = project.decisions[ticked]
        return Reading(name, "done", ActionDone(action=ticked, by=decision.by, date=decision.date, note=decision.note))
    evidence = project.evidence.get(name)
    if evidence is None or isinstance(evidence, str):
        return Reading(name, "typed" if name in project.answers else "default", evidence)
    return Reading(name, "done" if isinstance(evidence, ActionDone) else "evidence", evidence)


class Tracer:
    """Follows values back through facts, implications and calculations."""

    def __init__(self, assessment: Assessment, revisions: Sequence[Revision] = ()) -> None:
        self.case, self.known, self.revisions = assessment.case, with_chances(assessment), revisions
        self._written = self.case.project.content()["answers"] if revisions else {}

    def read_by(self, conditions: Iterable[Condition]) -> list[str]:
        return [test.name for condition in conditions for test in deciding_tests(self.known, condition)]

    def readings(self, names: Iterable[str]) -> tuple[Reading, ...]:
        """The results that were read directly and all the answers behind them, the nearest first."""
        pack, found = self.case.pack, []
        waiting, seen = [(name, True) for name in names], set()
        for name, is_direct in waiting:
            if name in seen or name in pack.parameters:
                continue
            seen.add(name)
            quantity = pack.quantities.get(name)
            is_step = bool(name in pack.facts or name in pack.drivers or (quantity and quantity.score_of))
            if not is_step and (is_direct or not quantity):
                found.append(self._reading(name))
            waiting += [(earlier, is_direct and is_step) for earlier in self._behind(name)]
        return tuple(found)

    def _behind(self, name: str) -> Iterator[str]:
        case, pack, known = self.case, self.case.pack, self.known
        if name in pack.facts:
            truth = known.state(name).item()
            yield from self.read_by(rule.when for rule in pack.rules_for[name] if known.state(rule.id).item() == truth)
        elif name in pack.drivers:
            yield pack.drivers[name].of
        elif quantity := pack.quantities.get(name):
            if quantity.score_of:
                yield quantity.score_of
                return
            inputs = [*pack.quantities[quantity.same_call or name].inputs.values(), quantity.by]
            if quantity.given and math.isfinite(known.scalar(quantity.given)):
                inputs = [quantity.given]
            inputs += [quantity.at_least, quantity.also_by.partition(".")[0]]
            # A quantity that is not known may still rest on answers that are.
            yield from (
                read for read in inputs if read and (read in pack.quantities or math.isfinite(known.scalar(read)))
            )
        elif case.is_calculated(name):
            yield from names_in(pack.settlements[name].to)
        elif name in case.implied_by:
            yield from self.read_by([pack.implications[case.implied_by[name]].when])
        elif name in pack.attributes and known.scalar(name) == NOT_APPLICABLE:
            yield from self.read_by([pack.attributes[name].applies])

    def _reading(self, name: str) -> Reading:
        reading = reading_of(self.case, name)
        if reading.origin != "typed" or name not in self._written:
            return reading
        since = None
        for revision in reversed(self.revisions):
            if not self._stood_in(revision, name):
                break
            since = revision
        return Reading(name, "typed", reading.evidence, since)

    def _stood_in(self, revision: Revision, name: str) -> bool:
        recorded = revision.content["project"].get("answers", {}).get(name)
        if recorded == self._written[name]:
            return True
        # An earlier release may have written the same value in another way.
        with suppress(ValueError):
            return read_answer(self.case.pack.attributes[name], recorded, EXACT) == self.case.project.answers[name]
        return False
