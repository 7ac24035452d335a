"""What decided a verdict, and what lies behind the largest risks: the rules, and the answers that they read."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...data.history import Revision
from ...data.settings import RATINGS
from ...data.unread import Unread
from ...knowledge.arrays import FALSE, OPEN, TRUE
from ...knowledge.catalogue import observed
from ...knowledge.conditions import names_in
from ..assessing.assessment import Assessment, HoldPoint, Risk
from ..assessing.margins import Margin
from ..rules.judging import OVERRIDE, WEIGH
from ..rules.verdict import RESERVATIONS
from .attribution import shares
from .origins import Reading, Tracer

Kind = Literal[
    "broken",
    "open",
    "cleared",
    "not checked",
    "missing",
    "unread",
    "condition",
    "failed check",
    "above tolerance",
    "scatter",
    "overridden",
    "passed",
    "risk",
]
LARGEST_RISKS = 5


@dataclass(frozen=True)
class Ground:
    """One thing on which a verdict or a risk rests."""

    kind: Kind
    # A fact, basic, check or event; or the key of what is unread.
    subject: str
    # The firings that make it so, as (rule, conclusion). What waits or is cleared has none.
    firings: tuple[tuple[str, str], ...] = ()
    # The pack's rules, drivers or scatters that give its reasons, whether they fired, wait or are silent.
    rules: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    # For a risk: the fact or number that raises it most, or failing that, the one that lowers it most.
    cause: str = ""
    raises: bool = True
    # For a risk above tolerance: the rules that fired to change what it would do.
    adjusted_by: tuple[str, ...] = ()
    margin: Margin | None = None
    unread: Unread | None = None


class Grounds:
    def __init__(self, assessment: Assessment, revisions: Sequence[Revision] = ()) -> None:
        self.assessment, self.case, self.pack = assessment, assessment.case, assessment.case.pack
        self.tracer = Tracer(assessment, revisions)

    def of_verdict(self) -> list[Ground]:
        """Short of a go, each would hold the verdict alone. What a graver verdict outranks is left out."""
        found = {"stop": self._stop, "incomplete": self._incomplete, "conditions": self._conditions, "go": self._go}
        return list(found[self.assessment.verdict]())

    def of_risks(self, decisive: Sequence[Ground]) -> list[Ground]:
        told = {ground.subject for ground in decisive if ground.kind == "above tolerance"}
        return [self._risk(risk) for risk in self.assessment.ranked[:LARGEST_RISKS] if risk.id not in told]

    def _stop(self) -> Iterator[Ground]:
        return (self._fact("broken", hold.id, TRUE) for hold in self.assessment.holds("broken"))

    def _incomplete(self) -> Iterator[Ground]:
        for missing in self.assessment.missing_basics:
            basic = self.pack.basics[missing.id]
            read = missing.waiting_for or (*basic.needs, *names_in(basic.holds))
            yield Ground("missing", missing.id, readings=self.tracer.readings(read))
        yield from (Ground("unread", item.key, unread=item) for item in self.assessment.unread)
        yield from map(self._open, self.assessment.holds("open"))

    def _open(self, hold: HoldPoint) -> Ground:
        if self._truth(hold.id) == OPEN:
            return self._fact("open", hold.id, OPEN, hold.waiting_for)
        rules = tuple(rule.id for rule in self.pack.rules_for[hold.id])
        return Ground("open", hold.id, rules=rules, readings=self.tracer.readings(hold.waiting_for))

    def _conditions(self) -> Iterator[Ground]:
        assessment, pack = self.assessment, self.pack
        for kind in ("alarm", *RESERVATIONS):
            facts = (fact for fact in assessment.said(kind) if fact.id in pack.facts)
            yield from (self._fact("condition", fact.id, TRUE) for fact in facts)
        for name in assessment.failed_checks:
            check = pack.quantities[name].check
            if check and assessment.risks[check.event].above_tolerance:
                yield Ground("failed check", name, ((WEIGH.id, check.event),), readings=self.tracer.readings([name]))
        for risk in assessment.ranked:
            if risk.above_tolerance:
                rules = (WEIGH, OVERRIDE) if self._override_decides(risk) else (WEIGH,)
                firings = tuple((rule.id, risk.id) for rule in rules)
                yield replace(self._with_consequences(self._risk(risk)), kind="above tolerance", firings=firings)
        for margin in assessment.margins:
            scatter = pack.scatters[margin.targets[0]].id
            readings = self.tracer.readings(target.partition(".")[0] for target in margin.targets)
            yield Ground("scatter", margin.subject, ((scatter, margin.subject),), (scatter,), readings, margin=margin)

    def _go(self) -> Iterator[Ground]:
        """First what came nearest to failing, and then the hold points that someone's word or work cleared."""
        assessment, pack = self.assessment, self.pack
        for risk in assessment.ranked:
            if self._override_decides(risk):
                yield Ground("overridden", risk.id, ((OVERRIDE.id, risk.id),))
        margins = {
            name: result.low / result.least if result.least > 0 else math.inf
            for name, result in assessment.calculated.items()
            if result.least is not None and result.passes and math.isfinite(self.case.known.scalar(name))
        }
        passed = [
            Ground("passed", name, readings=self.tracer.readings([name]))
            for name in sorted(margins, key=margins.__getitem__)
        ]
        controls = {name for name, item in pack.attributes.items() if item.role == "control"}
        cleared = [self._fact("cleared", hold.id, FALSE) for hold in assessment.holds("cleared")]
        cleared.sort(
            key=lambda ground: all(
                read.id not in controls or read.origin == "does not apply" for read in ground.readings
            )
        )
        yield from (*passed[:1], *cleared, *passed[1:])
        yield from (Ground("not checked", hold.id) for hold in assessment.holds("not checked"))

    def _override_decides(self, risk: Risk) -> bool:
        """Whether it moves the rating across the tolerance."""
        if not risk.override:
            return False
        settings = self.case.adviser.settings
        rated = settings.matrix.ratings[risk.likelihood - 1][risk.impact - 1]
        was_above, is_above = (
            RATINGS.index(rating) > RATINGS.index(settings.tolerance) for rating in (rated, risk.override.rating)
        )
        return was_above != is_above and is_above == risk.above_tolerance

    def _truth(self, name: str) -> int:
        return int(self.tracer.known.state(name).item())

    def _fact(self, kind: Kind, name: str, truth: int, first: Sequence[str] = ()) -> Ground:
        rules = tuple(rule.id for rule in self.pack.rules_for[name] if self._truth(rule.id) == truth)
        firings = tuple((rule, name) for rule in rules if truth == TRUE)
        return Ground(kind, name, firings, rules, self.tracer.readings([*first, name]))

    def _risk(self, risk: Risk) -> Ground:
        if risk.status == "observed":
            return Ground("risk", risk.id, readings=self.tracer.readings([observed(risk.id)]))
        pack = self.pack
        split = shares(self.case.joint, self.case.adviser.typical, risk.id)
        moving = (share for share in split if share.change and share.kind != "applicability")
        ranked = sorted(moving, key=lambda share: share.change < 0)
        share = next((share for share in ranked if self._is_established(share.id)), None)
        if share is None:
            return Ground("risk", risk.id)
        cause = share.id
        if cause in pack.facts:
            ground = self._fact("risk", cause, self._truth(cause))
        else:
            readings = () if cause in pack.events else self.tracer.readings([cause])
            ground = Ground("risk", cause, rules=(cause,) if cause in pack.drivers else (), readings=readings)
        return replace(ground, subject=risk.id, firings=(), cause=cause, raises=share.change > 0)

    def _with_consequences(self, ground: Ground) -> Ground:
        rules = [rule for rule in self.pack.rules_for[ground.subject] if self._truth(rule.id) == TRUE]
        read = self.tracer.readings(self.tracer.read_by(rule.when for rule in rules))
        readings = {reading.id: reading for reading in (*ground.readings[:1], *read, *ground.readings)}
        return replace(ground, adjusted_by=tuple(rule.id for rule in rules), readings=tuple(readings.values()))

    def _is_established(self, name: str) -> bool:
        """Whether it rests on what was given, and not only on what is usual."""
        if name in self.pack.events:
            return True
        if name in self.pack.facts:
            return self._truth(name) != OPEN
        return any(read.origin not in ("not known", "does not apply") for read in self.tracer.readings([name]))
