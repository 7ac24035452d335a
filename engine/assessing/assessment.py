"""One assessment: answers, applicability, calculators, deriving rules, classifiers, judging rules, result."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Literal

import numpy as np

from ...data.projects.project import Override, Rating
from ...data.settings import RATINGS
from ...data.unread import Unread
from ...knowledge.arrays import FALSE, OPEN, TRUE, over_sample
from ...knowledge.catalogue import chance_of, observed
from ...knowledge.charts import Chart
from ...knowledge.conditions import names_in
from ...knowledge.evaluation.calculation import DesignCalculation
from ...knowledge.evaluation.holds import hold_state, is_missing, is_needless
from ...knowledge.evaluation.orders import as_ordered
from ...knowledge.schema import Fact, Stage
from ...knowledge.stretches import Stretch
from ..case import Case
from ..interview import waiting
from ..interview.could_change import Swing, swings
from ..interview.questions import ranked_questions
from ..risk import forecasts
from ..risk.serious_loss import serious_loss
from ..rules.headline import Headline
from ..rules.inference import infer
from ..rules.judging import Judgement
from ..rules.trace import Firing
from ..rules.verdict import VERDICTS, Feasibility, Verdict, verdict_rank
from ..tracking.holds import stands_in_spite_of
from .breaches import remedy_for
from .likely import likely_range
from .margins import Margin, as_conditions, as_firings, margins_of
from .notes import Note, notes_on, notes_on_event
from .screening import Screen, Screened
from .stretches import stretches_of

Status = Literal["open", "observed", "past", "not applicable"]
HoldState = Literal["broken", "open", "cleared", "not checked"]
NEXT_QUESTIONS = 10


@dataclass(frozen=True)
class Chance:
    probability: float
    low: float
    high: float


@dataclass(frozen=True)
class Risk:
    id: str
    symbol: str | None
    label: str
    status: Status
    chance: Chance
    # Its formulas fail on these answers, so the probability is a placeholder.
    unchecked: bool
    typical: float
    basis: str
    records: int
    cost: float
    delay: float
    safety: int
    environment: int
    likelihood: int
    impact: int
    expected_loss: float
    rating: Rating | None
    above_tolerance: bool
    # Still so once the checks at mobilisation are passed, and so a condition on the design.
    limits_feasibility: bool
    override: Override | None
    severity: str | None
    notes: tuple[str, ...]

    @property
    def applicable(self) -> bool:
        return self.status in ("open", "observed")


@dataclass(frozen=True)
class HoldPoint:
    id: str
    says: str
    remedy: str
    state: HoldState
    waiting_for: tuple[str, ...]
    stage: Stage


@dataclass(frozen=True)
class MissingBasic:
    id: str
    says: str
    remedy: str
    waiting_for: tuple[str, ...]


@dataclass(frozen=True)
class Calculated:
    """A quantity that the pack shows: one value twice if it is known, or else its range over the sample."""

    low: float
    high: float
    # For a design check: the least that passes.
    least: float | None = None

    @property
    def passes(self) -> bool:
        return self.least is None or self.low >= self.least


@dataclass(frozen=True, eq=False)
class Assessment:
    case: Case
    verdict: Verdict
    feasibility: Feasibility
    trouble: Chance
    # None in a pack with no job value to weigh a loss against.
    serious_loss: Chance | None
    expected_loss: float
    risks: Mapping[str, Risk]
    hold_points: tuple[HoldPoint, ...]
    missing_basics: tuple[MissingBasic, ...]
    concluded: tuple[Fact, ...]
    firings: tuple[Firing, ...]
    notes: tuple[Note, ...]
    calculated: Mapping[str, Calculated]
    failed_checks: list[str]
    charts: list[Chart]
    # Each feature, the two ends and the ground between.
    stretches: tuple[Stretch, ...]
    # What passes as given, and fails within the scatter of an input. Each is among the conditions too.
    margins: tuple[Margin, ...]

    @property
    def name(self) -> str:
        return self.case.project.name

    @property
    def unread(self) -> list[Unread]:
        """What was given and not understood, and holds the verdict until someone has reviewed it."""
        return self.case.project.awaiting_review

    @property
    def features(self) -> list[Stretch]:
        return [stretch for stretch in self.stretches if stretch.kind]

    @property
    def is_planning(self) -> bool:
        """Whether the question of the day is if it can be built, and not yet if work may start."""
        header = self.case.pack.header
        return header.phases[self.case.project.phase] in header.planning_phases

    @property
    def ranked(self) -> list[Risk]:
        """The risks that can still matter: by rating, then by expected loss."""
        live = [risk for risk in self.risks.values() if risk.applicable]
        return sorted(live, key=lambda risk: (-RATINGS.index(risk.rating or "low"), -risk.expected_loss))

    @cached_property
    def next_questions(self) -> tuple[str, ...]:
        """Ranking them takes as long as all the rest, so it waits until they are wanted."""
        return tuple(question.id for question in ranked_questions(self.case) if question.matters)[:NEXT_QUESTIONS]

    @cached_property
    def screening(self) -> Screened | None:
        """A first judgement, until the crossing is shown to be feasible."""
        screening = self.case.pack.screening
        if screening is None or self.feasibility in ("feasible", "with conditions"):
            return None
        return Screen(self.case.known, screening).of_project()

    @cached_property
    def awaited(self) -> tuple[str, ...]:
        """The answers for want of which the verdict is incomplete, and the others that its waiting checks read."""
        if self.verdict != "incomplete":
            return ()
        wanted = [name for basic in self.missing_basics for name in basic.waiting_for]
        wanted += [name for hold in self.holds("open") for name in hold.waiting_for]
        spare = waiting.spare_inputs(self.case.known, (hold.id for hold in self.holds("open")))
        return tuple(dict.fromkeys([*wanted, *spare]))

    @cached_property
    def swings(self) -> tuple[Swing, ...]:
        """Each other unknown answer that would change the verdict alone, with a value at which it does."""
        return tuple(swings(self.case, self.verdict, but=self.awaited))

    @property
    def could_change(self) -> tuple[str, ...]:
        """Every unknown answer that could change the verdict."""
        return (*self.awaited, *(swing.id for swing in self.swings))

    @cached_property
    def could_change_verdict(self) -> tuple[str, ...]:
        """For a job whose hold points are cleared, the short list: the likely ones, and what the checks do without."""
        if self.verdict not in ("go", "conditions"):
            return ()
        alone = (swing.id for swing in swings(self.case, self.verdict, briefly=True))
        return tuple(dict.fromkeys([*alone, *self._undecided]))

    @property
    def _undecided(self) -> list[str]:
        return waiting.for_reservations(self.case.known) if self.verdict == "go" else []

    @cached_property
    def could_change_together(self) -> tuple[str, ...]:
        """Unknown answers that change nothing alone, but would bring a condition together with another."""
        return tuple(name for name in self._undecided if name not in self.could_change)

    def said(self, kind: str) -> list[Fact]:
        """What the rules concluded, of one kind; first what concerns the costliest event."""
        graph = self.case.pack.graph

        def stake(fact: Fact) -> float:
            behind = graph.upstream(fact.id)
            events = [
                event
                for event in self.risks
                if any(chance_of(event) in graph.flow.pred[rule.id] for rule in graph.pack.rules_for[fact.id])
            ]
            events = events or [
                event for event, item in graph.pack.events.items() if not behind.isdisjoint(item.drivers)
            ]
            return max((self.risks[event].expected_loss for event in events), default=0)

        found = sorted(
            (fact for fact in self.concluded if fact.kind == kind), key=lambda fact: (-fact.urgency, -stake(fact))
        )
        return [*found, *as_conditions(self.case.display, self.margins)] if kind == "condition" else found

    def holds(self, state: str) -> list[HoldPoint]:
        return [hold for hold in self.hold_points if hold.state == state]


def assess(case: Case) -> Assessment:
    pack, inference = case.pack, infer(case)
    headline, judged = inference.headline, inference.findings.judged
    risks = {event: _risk(case, event, headline, judged.get(event)) for event in pack.events}
    above_tolerance = np.array(any(risk.above_tolerance for risk in risks.values()))
    concluded = (fact for name, fact in pack.facts.items() if inference.values.get(name) == 1)
    margins = tuple(margins_of(headline))
    return Assessment(
        case=case,
        verdict=VERDICTS[int(verdict_rank(headline.known, above_tolerance | bool(margins)))],
        feasibility=headline.feasibility,
        trouble=Chance(*map(float, forecasts.trouble(case.joint))),
        serious_loss=_serious_loss(headline),
        expected_loss=sum(risk.expected_loss for risk in risks.values()),
        risks=MappingProxyType(risks),
        hold_points=tuple(
            _hold_point(case, as_ordered(case.known, pack.facts[name]) or pack.facts[name]) for name in pack.hold_points
        ),
        missing_basics=_missing_basics(case),
        concluded=tuple(filter(None, (as_ordered(case.known, fact) for fact in concluded))),
        firings=(*_preliminaries(case), *inference.firings, *as_firings(case.display, margins)),
        notes=notes_on(case, judged),
        calculated=dict(_calculated(case)),
        failed_checks=[
            name for event in risks for name, fails in forecasts.failed_checks(case.joint, event).items() if fails
        ],
        charts=_charts(case),
        stretches=stretches_of(case, {event: risk.chance.probability for event, risk in risks.items()}),
        margins=margins,
    )


def _serious_loss(headline: Headline) -> Chance | None:
    if not headline.joint.pack.header.job_value:
        return None
    return Chance(*map(float, serious_loss(headline.joint, headline.forecast, headline.settings.serious_loss)))


def _calculated(case: Case) -> Iterator[tuple[str, Calculated]]:
    for name, quantity in case.pack.quantities.items():
        if quantity.shown and (ends := likely_range(case, name)):
            yield name, Calculated(*ends, case.pack.parameters[quantity.check.least].value if quantity.check else None)


def _charts(case: Case) -> list[Chart]:
    calls = (case.known.calculation(name) for name, item in case.pack.quantities.items() if item.formula)
    outcomes = (call.outcomes.item() for call in calls if isinstance(call, DesignCalculation))
    return [chart for outcome in outcomes if hasattr(outcome, "charts") for chart in outcome.charts()]


def _status(case: Case, event: str) -> Status:
    if case.known.scalar(observed(event)):
        return "observed"
    if case.known.truth(case.pack.events[event].applies).item() == FALSE:
        return "not applicable"
    return "past" if case.project.phase > case.pack.last_phase(event) else "open"


def _risk(case: Case, event: str, headline: Headline, judged: Judgement | None) -> Risk:
    """The rules judge only the events that can still matter."""
    item, joint, classifier = case.pack.events[event], case.joint, case.adviser.classifiers[event]
    status, impact = _status(case, event), headline.forecast(event).impact
    chance = Chance(*map(float, forecasts.event_range(joint, event)))
    unchecked = bool(forecasts.unchecked(joint, event))
    return Risk(
        id=event,
        symbol=item.symbol,
        label=item.label,
        status=status,
        chance=chance,
        unchecked=unchecked,
        typical=float(over_sample(case.adviser.typical.chance(event))),
        basis="observed" if status == "observed" else classifier.basis,
        records=classifier.records,
        cost=float(impact.cost),
        delay=float(impact.delay),
        safety=int(impact.safety),
        environment=int(impact.environment),
        likelihood=int(forecasts.band(chance.probability, case.adviser.settings.matrix.likelihood)),
        impact=int(impact.worst_class),
        expected_loss=float(forecasts.event_loss(joint, event)),
        rating=RATINGS[judged.rating] if judged else None,
        above_tolerance=bool(judged and judged.above_tolerance),
        limits_feasibility=bool(headline.once_mobilised.events[event].above_tolerance),
        override=case.project.overrides.get(event),
        severity=_severity(case, event) if status == "open" else None,
        notes=tuple(notes_on_event(case, event, unchecked)) if status == "open" else (),
    )


def _severity(case: Case, event: str) -> str | None:
    """By the fitted classes if there are any, and else by the pack's criterion; only where that can be worked out."""
    item, grading = case.pack.events[event], case.adviser.classifiers[event].grading
    position = case.known.scalar(item.severity) if item.severity else math.nan
    if not math.isfinite(position):
        return None
    position = grading.likeliest(case.filled) + 1 if grading else position
    return item.classes[min(max(int(position), 1), len(item.classes)) - 1]


def _missing_basics(case: Case) -> tuple[MissingBasic, ...]:
    """One that the job may turn out not to need is left unsaid while others are plainly missing."""
    missing = [basic for name, basic in case.pack.basics.items() if is_missing(case.known, name).item()]
    plain = [basic for basic in missing if case.known.truth(basic.when).item() == TRUE]
    return tuple(
        MissingBasic(basic.id, basic.says, basic.remedy, tuple(waiting.names(waiting.for_basic(case.known, basic.id))))
        for basic in plain or missing
    )


def _hold_point(case: Case, fact: Fact) -> HoldPoint:
    states: dict[int, HoldState] = {TRUE: "broken", OPEN: "open", FALSE: "cleared"}
    state = states[hold_state(case.known, fact.id).item()]
    if state == "cleared" and is_needless(case.known, fact.id).item():
        state = "not checked"
    waiting_for = waiting.names(waiting.for_hold_point(case.known, fact.id))
    in_spite_of = stands_in_spite_of(case, fact.id) if state in ("broken", "open") else ()
    remedy = remedy_for(case, fact.id) if state == "broken" else fact.remedy
    if case.project.decisions:
        remedy = " ".join([remedy, *map(case.display.say, in_spite_of)])
    return HoldPoint(fact.id, fact.says, remedy, state, tuple(waiting_for), fact.stage)


def _preliminaries(case: Case) -> Iterator[Firing]:
    """What was settled before the rules ran: by other answers, and by calculation."""
    pack, known = case.pack, case.known
    for target, name in case.implied_by.items():
        implication = pack.implications[name]
        facts = {read: value for read in names_in(implication.when) if math.isfinite(value := known.scalar(read))}
        yield Firing(name, facts, target, implication.because, value=pack.scales[target].write(known.scalar(target)))
    for target, settlement in pack.settlements.items():
        if case.is_calculated(target) and math.isfinite(value := known.scalar(target)):
            facts = {read: known.scalar(read) for read in names_in(settlement.to)}
            yield Firing(settlement.id, facts, target, settlement.because, settlement.source, settlement.grade, value)
