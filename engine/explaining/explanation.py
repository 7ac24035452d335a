"""Why, and why not: an explanation is a tree of reasons, as data."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from ...data.evidence import evidence_text
from ...knowledge.arrays import FALSE, NOT_APPLICABLE, OPEN, TRUE, over_sample
from ...knowledge.catalogue import PHASE
from ...knowledge.conditions import ALWAYS, AllOf, Condition, Test, names_in
from ...knowledge.evaluation.calculation import DesignCalculation, NotRun
from ...knowledge.evaluation.scatter import is_ranged, span, varies
from ...knowledge.formulas import OutOfRangeError
from ...knowledge.pack import Pack
from ...knowledge.problems import listed
from ...knowledge.schema import Adjustment, Importer, Rule, Scatter, Screening, Source, Study
from ...knowledge.writing.display import counted, figures, percent, ranged
from ..assessing.assessment import Assessment
from ..assessing.likely import described_value
from ..assessing.margins import Margin, remedy_for, sentence
from ..assessing.screening import Screen
from ..case import Case
from ..interview import waiting
from ..interview.questions import likely_answers
from ..naming import find, require
from ..risk.forecasts import RANGE
from ..rules.productions import RULES
from ..rules.trace import described
from ..rules.verdict import RESERVATIONS
from .attribution import Share, shares

State = Literal["true", "false", "unknown", "note"]
_STATES: dict[int, State] = {TRUE: "true", FALSE: "false", OPEN: "unknown"}
SUBJECT = "a risk, rule, fact, answer or action"
# A share of a probability below this is not worth a line.
SLIGHT = 0.005
# A `depth` is the number of rules still to follow back. At this depth all are followed, each with its reason.
TO_THE_ANSWERS = math.inf


@dataclass(frozen=True)
class Reason:
    text: str
    id: str = ""
    state: State = "note"
    detail: str = ""
    # Its share of the probability's distance from a typical crossing's.
    change: float | None = None
    reasons: Sequence["Reason"] = field(default_factory=tuple)


def subjects_of(pack: Pack) -> dict[str, None]:
    """All that can be explained, with what is most often asked about first."""
    others = (name for name, item in pack.items.items() if not isinstance(item, Source | Study | Importer))
    return dict.fromkeys(["verdict", "feasibility", "trouble", *pack.events, *pack.actions, *others, *RULES])


def subject_of(pack: Pack, target: str) -> str:
    """The id of what a user asks about. A label that an event shares with something else means the event."""
    [name] = find(pack, target, pack.events) or [require(pack, target, subjects_of(pack), SUBJECT, "why")]
    return name


def outcomes(case: Case, attribute: str, event: str) -> list[tuple[float, float]]:
    """The event's probability under the mildest and the worst of an unknown answer's likely values."""
    item = case.pack.attributes[attribute]
    answers = [0.0, 1.0] if item.type == "boolean" else likely_answers(case, item)[0].tolist()
    found = [
        (answer, float(over_sample(case.with_answers({attribute: answer}).joint.chance(event)))) for answer in answers
    ]
    found.sort(key=lambda outcome: outcome[1])
    return [found[0], found[-1]] if found else []


def swing(case: Case, attribute: str, found: list[tuple[float, float]]) -> str:
    return ", ".join(f"{percent(chance)} if {case.display.value(attribute, answer, 2)}" for answer, chance in found)


class Explainer:
    def __init__(self, assessment: Assessment, full: bool = False) -> None:
        self.assessment, self.full, self.case = assessment, full, assessment.case
        self.pack, self.known, self.display = self.case.pack, self.case.known, self.case.display
        chances = {f"{event}.chance": risk.chance.probability for event, risk in assessment.risks.items()}
        self.known = self.known.changed(chances)
        self._shown: set[str] = set()
        self._following: set[str] = set()

    def explain(self, name: str) -> Reason:
        reason = self._explained(name)
        margins = self.spread(name) + self.margins(lambda margin: margin.subject == name)
        return replace(reason, reasons=[*reason.reasons, *margins]) if margins else reason

    def _explained(self, name: str) -> Reason:
        pack = self.pack
        if name in pack.events:
            return self.event(name)
        if name in pack.facts:
            return self.fact(name, TO_THE_ANSWERS)
        if name in pack.rules:
            return self.rule(pack.rules[name], TO_THE_ANSWERS)
        if name in pack.attributes:
            return self.attribute(name)
        if name in pack.quantities or name in pack.parameters or name in pack.drivers:
            return self.value(name, TO_THE_ANSWERS)
        if name in pack.basics:
            return self.basic(name)
        if isinstance(pack.items.get(name), Scatter):
            return self.scatter(name)
        if isinstance(item := pack.items.get(name), Screening):
            return self.screening(item)
        overall = {"verdict": self.verdict, "feasibility": self.verdict, "trouble": self.trouble}
        return overall[name]() if name in overall else self.firings(name)

    def verdict(self) -> Reason:
        assessment = self.assessment
        reasons = [self.fact(hold.id, 3) for hold in assessment.holds("broken")]
        reasons += [Reason(f"Unread: {item.text}", item.key, "unknown", item.place) for item in assessment.unread]
        reasons += [self.basic(basic.id) for basic in assessment.missing_basics]
        said = dict.fromkeys(fact.id for kind in ("alarm", *RESERVATIONS) for fact in assessment.said(kind))
        reasons += [self.fact(name, 3) if name in self.pack.facts else self.scatter(name) for name in said]
        reasons += [self.fact(hold.id, 3) for hold in assessment.holds("open")]
        if cleared := assessment.holds("cleared"):
            reasons.append(Reason(f"{counted(len(cleared), 'hold point')} cleared"))
        reasons += [replace(self.value(name, 0), detail="this design check fails") for name in assessment.failed_checks]
        reasons += [self.fact(hold.id, 0) for hold in assessment.holds("not checked")]
        reasons += [
            Reason(
                f"{risk.label} is above tolerance",
                risk.id,
                "true",
                f"{percent(risk.chance.probability)}, rated {risk.rating}",
            )
            for risk in assessment.ranked
            if risk.above_tolerance
        ]
        return Reason(f"Verdict: {assessment.verdict}", "verdict", "note", assessment.feasibility, reasons=reasons)

    def screening(self, item: Screening) -> Reason:
        screened = Screen(self.case.known, item).of_project()
        if screened is None:
            return Reason("Too little is known of its size to screen it", item.id, "unknown")
        reasons = [
            Reason(limit.says, limit.id, "true", limit.grade, reasons=self.condition(limit.when, 0))
            for limit, _ in screened.limits
        ] or [self.value(name, 0) for name in screened.rests_on]
        reasons += [self.value(name, 0) for name in screened.not_known]
        return Reason(
            f"Screening: {screened.level}", item.id, detail="a first look, which clears nothing", reasons=reasons
        )

    def scatter(self, name: str) -> Reason:
        item = next(
            scatter for scatter in self.pack.items.values() if isinstance(scatter, Scatter) and scatter.id == name
        )
        because = Reason(item.because, detail=item.grade)
        if not (failing := self.margins(lambda margin: self.pack.scatters[margin.targets[0]].id == name)):
            return Reason(
                f"Nothing that passes would fail within the scatter of {listed(item.of)}",
                name,
                "false",
                reasons=[because],
            )
        first = next(margin for margin in self.assessment.margins if margin.targets[0] in item.of)
        reasons = [*failing, because, Reason(f"To clear it: {remedy_for(self.pack, first)}")]
        return Reason("A pass does not survive the scatter of its inputs", name, "true", reasons=reasons)

    def margins(self, wanted: Callable[[Margin], bool]) -> list[Reason]:
        return [
            Reason(sentence(self.display, margin), margin.subject, "true")
            for margin in filter(wanted, self.assessment.margins)
        ]

    def spread(self, name: str) -> list[Reason]:
        """How far an answer is taken to scatter, and what fails within that."""
        reasons = self.margins(lambda margin: any(target.partition(".")[0] == name for target in margin.targets))
        if name in self.pack.scatters and varies(self.pack, self.known.given, name):
            low, _, high = (self.display.value(name, end.item(), 3) for end in span(self.pack, self.known.given, name))
            scatter = self.pack.scatters[name]
            whose = "your range" if is_ranged(self.pack, self.known.given, name).any() else scatter.grade
            reasons.insert(0, Reason(f"It is taken to lie between {low} and {high}", scatter.id, detail=whose))
        return reasons

    def basic(self, name: str) -> Reason:
        basic = self.pack.basics[name]
        missing = next((absent for absent in self.assessment.missing_basics if absent.id == name), None)
        if missing is None:
            return Reason(f"Not so: {basic.says}", name, "false")
        reasons = [self.value(read, 0) for read in missing.waiting_for] or self.condition(basic.holds, 1)
        remedy = [Reason(basic.remedy)] if basic.remedy else []
        return Reason(basic.says, name, "unknown", reasons=[*reasons, *remedy])

    def trouble(self) -> Reason:
        chance = self.assessment.trouble
        likeliest = sorted(self.assessment.ranked, key=lambda risk: -risk.chance.probability)[
            : None if self.full else 8
        ]
        reasons = [Reason(risk.label, risk.id, detail=percent(risk.chance.probability)) for risk in likeliest]
        reasons.append(Reason("Events share causes, so this is less than it would be if each were independent."))
        return Reason(
            "At least one event", "trouble", detail=ranged(chance.probability, chance.low, chance.high), reasons=reasons
        )

    def firings(self, rule: str) -> Reason:
        fired = [
            Reason(
                f"{self.pack.label(firing.conclusion)}: {self.display.value(firing.conclusion, firing.value)}",
                state="true",
            )
            for firing in self.assessment.firings
            if firing.rule == rule
        ]
        item = self.pack.items.get(rule)
        condition = getattr(item, "when", None) or getattr(item, "to", ALWAYS)
        reasons = [Reason(RULES.get(rule) or getattr(item, "because", "")), *fired, *self.condition(condition, 3)]
        return Reason(
            f"Rule {rule} {'fired' if fired else 'did not fire'}", rule, "true" if fired else "false", reasons=reasons
        )

    def event(self, event: str) -> Reason:
        risk, item = self.assessment.risks[event], self.pack.events[event]
        chance = risk.chance
        if risk.status == "not applicable":
            return Reason(f"{risk.label} cannot happen here", event, "false", reasons=self.condition(item.applies, 3))
        if risk.status == "past":
            return Reason(
                f"{risk.label} is behind this job", event, "false", f"it can happen during {listed(item.phases)}"
            )
        if risk.status == "observed":
            effects = [self.pack.label(effect).lower() for effect in item.causes]
            reasons = [
                Reason("You said: it has happened", state="true"),
                *([Reason(f"It raises {listed(effects)}")] if effects else []),
            ]
            return Reason(risk.label, event, "true", "certain", reasons=[*reasons, self.consequences(event)])
        headline = (
            f"{ranged(chance.probability, chance.low, chance.high)}, against {percent(risk.typical)} for a typical job"
        )
        split = shares(self.case.joint, self.case.adviser.typical, event)
        floor = 0 if self.full else min(SLIGHT, 0.03 * max(chance.probability, risk.typical))
        told = [share for share in split if self._is_worth_showing(share, floor)]
        reasons = self._grouped(event, told)
        if rest := [share for share in split if share not in told and share.change]:
            reasons.append(Reason("Smaller effects", change=sum(share.change for share in rest)))
        checks = [name for name, found in self.pack.quantities.items() if found.check and found.check.event == event]
        reasons += self.margins(lambda margin: margin.subject in checks)
        reasons += [*self.open_answers(event), self.consequences(event), *map(Reason, risk.notes)]
        return Reason(risk.label, event, detail=headline, reasons=reasons)

    def _grouped(self, event: str, told: list[Share]) -> list[Reason]:
        """A reason for each share. A fact with no weight of its own goes under the numeric driver that it describes."""
        graph, weights = self.pack.graph, self.case.adviser.classifiers[event].weights
        numbers = {share.id: graph.deciding(share.id) for share in told if share.id in self.pack.drivers}
        reasons: dict[Share, Reason] = {}
        words: dict[str, list[Reason]] = {name: [] for name in numbers}
        for share in told:
            if share.kind != "driver" or weights.get(share.id) or share.id not in self.pack.facts or not numbers:
                reasons[share] = self.share(share, event)
            elif self.known.state(share.id).item() == TRUE:
                read = graph.deciding(share.id)
                nearest = max(numbers, key=lambda name: len(read & numbers[name]) / len(numbers[name]))
                words[nearest].append(self.fact(share.id, TO_THE_ANSWERS if self.full else 2))
        return [
            replace(reason, reasons=[*reason.reasons, *words.get(share.id, ())]) for share, reason in reasons.items()
        ]

    def _is_worth_showing(self, share: Share, floor: float) -> bool:
        present = share.id in self.pack.facts and self.known.state(share.id).item() == TRUE
        return present or abs(share.change) > max(floor, 1e-9) or (self.full and share.kind == "driver")

    def share(self, share: Share, event: str) -> Reason:
        if share.kind == "cause":
            cause = self.assessment.risks[share.id]
            detail = f"{percent(cause.chance.probability)}, against {percent(cause.typical)}"
            reason = Reason(f"Knock-on from {cause.label.lower()}", share.id, detail=detail)
        elif share.kind == "floor":
            least = percent(self.pack.events[event].floors[share.id])
            reason = Reason(f"While this stands, it is at least {least}", reasons=[self.value(share.id, 2)])
        elif share.kind == "applicability":
            said = "It can happen here, as on many jobs it cannot" if share.change > 0 else "It may not apply here"
            reason = Reason(said, reasons=self.condition(self.pack.events[event].applies, 1))
        elif share.id not in self.pack.facts:
            reason = self.value(share.id, TO_THE_ANSWERS if self.full else 2)
            if share.id in self.pack.drivers and share.change < 0 and not self.full:
                reason = replace(reason, reasons=())
        elif self.known.state(share.id).item() == TRUE or self.full:
            reason = self.fact(share.id, TO_THE_ANSWERS if self.full else 4)
        else:
            reason = self.fact(share.id, 0)
            if reason.state == "unknown":
                here, usual = (
                    percent(float(joint.columns[share.id].mean()))
                    for joint in (self.case.joint, self.case.adviser.typical)
                )
                reason = replace(reason, detail=f"true of {here} of such jobs, {usual} of all")
            elif (near := float(self.case.filled[share.id].mean())) > 0:
                detail = f"it is near the rule's limit, and counts by {percent(near)}"
                reason = replace(reason, text=f"Nearly so: {self.pack.label(share.id)}", detail=detail)
        return replace(reason, change=share.change)

    def open_answers(self, event: str) -> Iterator[Reason]:
        inputs = self.pack.graph.likelihood_inputs(event)
        names = waiting.names(wait for read in inputs for wait in waiting.for_value(self.case.known, read))
        asked = (name for name in names if self.pack.attributes[name].asked)
        swings = {name: found for name in asked if (found := outcomes(self.case, name, event))}
        widest = sorted(swings, key=lambda name: swings[name][0][1] - swings[name][1][1])
        for name in widest[: None if self.full else 3]:
            if swings[name][1][1] - swings[name][0][1] > 1e-4:
                yield Reason(f"Not known: {self.named(name)}", name, "unknown", swing(self.case, name, swings[name]))

    def consequences(self, event: str) -> Reason:
        risk = self.assessment.risks[event]
        cost = f"{self.display.money(risk.cost, 2)} and " if self.case.shows_money else ""
        text = (
            f"If it happens: {cost}{self.display.measure(risk.delay, 'day', 2)}; "
            f"safety class {risk.safety}, environment class {risk.environment}"
        )
        rules = [rule for rule in self.pack.rules_for[event] if self.full or self.known.state(rule.id).item() == TRUE]
        reasons = [self.rule(rule, 2) for rule in rules]
        if risk.override:
            reasons.append(
                Reason(f"Rating set to {risk.override.rating} by {risk.override.by}: {risk.override.reason}")
            )
        return Reason(text, detail=f"rated {risk.rating}", reasons=reasons)

    def fact(self, name: str, depth: float) -> Reason:
        fact, truth = self.pack.facts[name], int(self.known.state(name).item())
        hold = next((hold for hold in self.assessment.hold_points if hold.id == name), None)
        opening = f"Hold point {hold.state}: " if hold else {TRUE: "", FALSE: "Not so: ", OPEN: "Not known: "}[truth]
        reason = Reason(opening + fact.says, name, _STATES[truth])
        if hold and hold.state == "open" and truth == FALSE:
            inputs = [self.value(read, 0) for read in hold.waiting_for] or [Reason(f"To clear it: {fact.remedy}")]
            return replace(reason, state="unknown", detail="its check has not run", reasons=inputs if depth else ())
        if depth <= 0:
            return reason
        if name in self._shown:
            return replace(reason, detail="as above")
        self._shown.add(name)
        rules = [rule for rule in self.pack.rules_for[name] if self.known.state(rule.id).item() == truth]
        told = [self.rule(rule, depth - 1, inline=True) for rule in rules]
        remedy = [Reason(f"To clear it: {fact.remedy}")] if fact.remedy and truth != FALSE else []
        if len(told) == 1:
            return replace(reason, detail=f"rule {rules[0].id}, {rules[0].grade}", reasons=[*told[0].reasons, *remedy])
        return replace(reason, reasons=[*told, *remedy])

    def rule(self, rule: Rule, depth: float, inline: bool = False) -> Reason:
        truth = int(self.known.state(rule.id).item())
        outcome = {TRUE: "fired", FALSE: "did not fire", OPEN: "waits for an answer"}[truth]
        then = described(rule.then) if isinstance(rule.then, Adjustment) else self.pack.label(rule.then)
        text = f"Rule {rule.id} {outcome}"
        if not inline:
            text += f": {then}" if truth == TRUE else f"; it would give: {then}"
        reasons = self.condition(rule.when, depth)
        if depth == TO_THE_ANSWERS or (truth == TRUE and depth >= 3):
            source = self.pack.sources.get(rule.source_id)
            cited = source and rule.source_id != "judgement"
            reasons.append(Reason(rule.because, detail=f"source: {rule.source}" if cited else ""))
        return Reason(text, rule.id, _STATES[truth], rule.grade, reasons=reasons)

    def condition(self, condition: Condition, depth: float) -> list[Reason]:
        """The tests that decide it: all that hold, or those that fail, or those that are unknown."""
        truth = int(self.known.truth(condition).item())
        if isinstance(condition, Test):
            reason = self.value(condition.name, depth)
            numeric = condition.operator != "is"
            if (truth == TRUE and not numeric) or (condition.name in self.pack.facts and truth != FALSE):
                return [reason]
            wanted = self.display.wanted(condition, self.known.scalar(condition.name) if numeric else math.nan)
            needs = f"{'which is' if truth == TRUE else 'the rule fires if'} {wanted}"
            if condition.name in self.pack.facts:
                needs = "the rule fires only without it" if condition.negated else reason.detail
            return [replace(reason, state=_STATES[truth], detail=needs)]
        deciding = [part for part in condition.parts if self.known.truth(part).item() == truth]
        if truth == OPEN and isinstance(condition, AllOf):
            deciding = list(condition.parts)
        return list({reason.text: reason for part in deciding for reason in self.condition(part, depth)}.values())

    def named(self, name: str) -> str:
        symbol = getattr(self.pack.items.get(name), "symbol", None)
        return self.pack.label(name) + (f" ({symbol})" if symbol else "")

    def value(self, name: str, depth: float) -> Reason:
        pack, case = self.pack, self.case
        if name in pack.facts:
            return self.fact(name, depth)
        if name in pack.drivers:
            return self.driver(name, depth)
        value = self.known.scalar(name)
        if math.isnan(value) and name in pack.attributes:
            return Reason(f"Not known: {self.named(name)}", name, "unknown")
        if value == NOT_APPLICABLE and name in pack.attributes:
            ruled_out_by = self.condition(pack.attributes[name].applies, 0) if depth > 0 else []
            return Reason(f"Does not apply: {self.named(name)}", name, "false", reasons=ruled_out_by)
        said = f"{self.named(name)}: {self.display.value(name, self.known.as_typed(name))}"
        if name in pack.quantities:
            return self.quantity(name, said, depth)
        if name in pack.parameters:
            return Reason(said, name, detail=pack.parameters[name].grade)
        if case.is_calculated(name):
            inputs = [self.value(read, depth - 1) for read in names_in(pack.settlements[name].to)]
            return Reason(f"Calculated: {said}", name, "true", reasons=inputs)
        if name in case.implied_by:
            implication, because = pack.implications[case.implied_by[name]], []
            # An implication may read the answer that it overrules.
            if depth == TO_THE_ANSWERS and implication.id not in self._following:
                self._following.add(implication.id)
                because = self.condition(implication.when, depth)
                self._following.remove(implication.id)
            return Reason(f"Implied: {said}", name, "true", f"by {case.implied_by[name]}", reasons=because)
        done = next((action for action in case.project.ticked if name in pack.actions[action].sets), None)
        if done and not case.project.outranks_done(name):
            return Reason(f"Done: {said}", name, "true", done)
        if name in case.project.evidence:
            return Reason(f"From {evidence_text(case.project.evidence[name], case.display)}: {said}", name, "true")
        return Reason(
            f"You said: {said}" if name in pack.attributes else said, name, "true" if name != PHASE else "note"
        )

    def driver(self, name: str, depth: float) -> Reason:
        item, typical = self.pack.drivers[name], self.case.adviser.typical.columns
        value = self.known.scalar(item.of)
        said = f"{item.label}: {described_value(self.case, item.of)}"
        usual = typical[item.of][np.isfinite(typical[item.of])]
        ends = np.quantile(usual, RANGE).tolist() if usual.size else []
        detail = " to ".join(dict.fromkeys(self.display.value(item.of, end, 2) for end in ends))
        working = [self.value(item.of, depth)] if depth == TO_THE_ANSWERS else []
        state: State = "unknown" if math.isnan(value) else "true"
        return Reason(
            said, name, state, detail and f"most jobs have {detail}", reasons=[Reason(item.because), *working]
        )

    def quantity(self, name: str, said: str, depth: float) -> Reason:
        item, value = self.pack.quantities[name], self.known.scalar(name)
        if math.isnan(value):
            said = f"{self.named(name)}: {described_value(self.case, name)}"
        reason = Reason(said, name, "true" if math.isfinite(value) else "unknown", item.grade)
        if item.given and math.isfinite(self.known.scalar(item.given)):
            return self.value(item.given, depth)
        call = self.pack.quantities[item.same_call or name]
        if depth <= 1 or call.id in self._shown:
            return reason
        if item.by:
            return replace(reason, reasons=[self.value(item.by, 0)])
        self._shown.add(call.id)
        return replace(reason, reasons=list(self.working(call.id, depth)))

    def working(self, call: str, depth: float) -> Iterator[Reason]:
        """The formula with its numbers."""
        calculation, inputs = self.known.calculation(call), self.pack.quantities[call].inputs
        formula = calculation.formula
        yield Reason(formula.equation, detail=f"{formula.name}; source: {formula.source}")
        outcome = calculation.outcomes.item() if isinstance(calculation, DesignCalculation) else calculation.outcome
        if isinstance(outcome, NotRun | OutOfRangeError):
            yield Reason(f"Not checked: {self.display.say(outcome.reason)}", state="unknown")
            return
        for key, name in inputs.items():
            if math.isfinite(self.known.scalar(name)) or key not in formula.defaults:
                reason = self.value(name, depth - 1)
                yield replace(reason, text=f"{key} ← {reason.text}")
        if math.isfinite(self.known.scalar(call)) or isinstance(calculation, DesignCalculation):
            for result, measure in formula.results.items() if len(formula.results) > 1 else ():
                if (number := formula.pick(outcome, result)) is not None:
                    yield Reason(f"{result} = {self.display.result(float(np.ravel(number)[0]), measure.unit)}")
        elif all(math.isfinite(self.known.scalar(name)) for name in inputs.values()):
            yield Reason("Not checked: the inputs are outside the range of the method", state="unknown")

    def attribute(self, name: str) -> Reason:
        graph, reason = self.pack.graph, self.value(name, TO_THE_ANSWERS)
        moved = [event for event in graph.events_moved(name) if self.assessment.risks[event].status == "open"]
        effects: list[tuple[float, Reason]] = []
        for event in moved:
            if len(found := outcomes(self.case, name, event)) and found[1][1] - found[0][1] > 1e-4:
                effects.append(
                    (
                        found[0][1] - found[1][1],
                        Reason(self.pack.label(event), event, detail=swing(self.case, name, found)),
                    )
                )
        reasons = [*reason.reasons, *(effect for _, effect in sorted(effects, key=lambda effect: effect[0]))]
        holds = [hold for hold in self.pack.hold_points if name in graph.deciding(hold)]
        reasons += [Reason(f"It bears on a hold point: {self.pack.label(hold)}", hold) for hold in holds]
        if adjusted := [self.pack.label(event).lower() for event in graph.events_adjusted(name)]:
            which = listed(adjusted) if len(adjusted) < 5 else f"{figures(len(adjusted))} events"
            reasons.append(Reason(f"It bears on the consequences of {which}"))
        return replace(reason, reasons=reasons)
