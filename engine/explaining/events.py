"""Why an event is as likely as it is, and what an answer does to the events."""

from collections.abc import Iterator
from dataclasses import replace

from ...knowledge.arrays import TRUE, over_sample
from ...knowledge.problems import listed
from ...knowledge.writing.display import figures, percent, ranged
from ...knowledge.writing.phrases import in_sentence
from ..assessing.notes import notes_on_event
from ..case import Case
from ..interview import waiting
from ..interview.questions import likely_answers
from .attribution import Share, shares
from .margins import margins
from .reason import Reason
from .values import TO_THE_ANSWERS, Values

# A share of a probability below this is not worth a line.
SLIGHT = 0.005
MOST_SHARES = 6


def outcomes(case: Case, attribute: str, event: str) -> list[tuple[float, float]]:
    """The event's probability under the mildest and the worst of an answer's likely values, if those differ."""
    item = case.pack.attributes[attribute]
    answers = [0.0, 1.0] if item.type == "boolean" else likely_answers(case, item)[0].tolist()
    found = [
        (answer, float(over_sample(case.with_answers({attribute: answer}).joint.chance(event)))) for answer in answers
    ]
    found.sort(key=lambda outcome: outcome[1])
    return [found[0], found[-1]] if found and found[-1][1] - found[0][1] > 1e-4 else []


def _widest_first(swings: dict[str, list[tuple[float, float]]]) -> list[str]:
    return sorted(filter(swings.get, swings), key=lambda name: swings[name][0][1] - swings[name][1][1])


class Events:
    def __init__(self, values: Values, full: bool) -> None:
        self.values, self.full = values, full
        self.assessment, self.case, self.pack = values.assessment, values.case, values.pack

    def trouble(self) -> Reason:
        chance = self.assessment.trouble
        likeliest = sorted(self.assessment.ranked, key=lambda risk: -risk.chance.probability)
        reasons = [
            Reason(risk.label, risk.id, detail=percent(risk.chance.probability))
            for risk in likeliest[: None if self.full else 8]
        ]
        reasons.append(Reason("Events share causes, so this is less than it would be if each were independent."))
        return Reason(
            "At least one event", "trouble", detail=ranged(chance.probability, chance.low, chance.high), reasons=reasons
        )

    def event(self, event: str) -> Reason:
        risk, item = self.assessment.risks[event], self.pack.events[event]
        if risk.status == "not applicable":
            ruled_out_by = self.values.tests(item.applies, 3, "it can happen if")
            return Reason(f"{risk.label} cannot happen here", event, "false", reasons=ruled_out_by)
        if risk.status == "past":
            return Reason(
                f"{risk.label} is behind this job", event, "false", f"it can happen during {listed(item.phases)}"
            )
        if risk.status == "observed":
            reasons = [Reason("You said: it has happened", state="true")]
            if item.causes:
                reasons.append(
                    Reason(f"It raises {listed([self.pack.label(effect).lower() for effect in item.causes])}")
                )
            return Reason(risk.label, event, "true", "certain", reasons=[*reasons, self._consequences(event)])
        chance = ranged(risk.chance.probability, risk.chance.low, risk.chance.high)
        swings = self._swings(event)
        reasons = [
            replace(reason, detail=swings.pop(reason.id)) if reason.id in swings else reason
            for reason in self._shares(event)
        ]
        checks = [name for name, found in self.pack.quantities.items() if found.check and found.check.event == event]
        reasons += margins(self.values, lambda margin: margin.subject in checks)
        reasons += [
            Reason(f"Not known: {self.values.words.label(name)}", name, "unknown", swings[name]) for name in swings
        ]
        reasons.append(self._consequences(event))
        if risk.notes:
            reasons += map(Reason, notes_on_event(self.case.for_document(), event, risk.unchecked))
        return Reason(
            risk.label, event, detail=f"{chance}, against {percent(risk.typical)} for a typical job", reasons=reasons
        )

    def _shares(self, event: str) -> list[Reason]:
        """The largest each have a line, and the rest share one."""
        risk, split = self.assessment.risks[event], shares(self.case.joint, self.case.adviser.typical, event)
        if self.full:
            return self._grouped(event, [share for share in split if share.kind == "driver" or share.change])
        floor = max(min(SLIGHT, 0.03 * max(risk.chance.probability, risk.typical)), 1e-9)
        told = [share for share in split if abs(share.change) > floor or self._is_present(share)]
        reasons = self._grouped(event, told)
        large = [reason for reason in reasons if abs(reason.change or 0) > floor][:MOST_SHARES]
        small = [reason for reason in reasons if reason not in large]
        rest = sum(share.change for share in split) - sum(reason.change or 0 for reason in large)
        if small or abs(rest) > 1e-12:
            large.append(Reason("Smaller effects", change=rest, reasons=small))
        return large

    def _is_present(self, share: Share) -> bool:
        return share.id in self.pack.facts and self.values.truth(share.id) == TRUE

    def _grouped(self, event: str, told: list[Share]) -> list[Reason]:
        """A reason for each share. A fact with no weight of its own goes under the numeric driver that it describes."""
        graph, weights = self.pack.graph, self.case.adviser.classifiers[event].weights
        numbers = {share.id: graph.deciding(share.id) for share in told if share.id in self.pack.drivers}
        reasons: dict[Share, Reason] = {}
        words: dict[str, list[Reason]] = {name: [] for name in numbers}
        for share in told:
            if share.kind != "driver" or weights.get(share.id) or share.id not in self.pack.facts or not numbers:
                reasons[share] = replace(self._share(share, event), change=share.change)
            elif self._is_present(share):
                read = graph.deciding(share.id)
                nearest = max(numbers, key=lambda name: len(read & numbers[name]) / len(numbers[name]))
                words[nearest].append(self.values.fact(share.id, TO_THE_ANSWERS if self.full else 2))
        return [
            replace(reason, reasons=[*reason.reasons, *words.get(share.id, ())]) for share, reason in reasons.items()
        ]

    def _share(self, share: Share, event: str) -> Reason:
        values = self.values
        if share.kind == "cause":
            cause = self.assessment.risks[share.id]
            detail = f"{percent(cause.chance.probability)}, against {percent(cause.typical)} for a typical job"
            return Reason(f"Knock-on from {cause.label.lower()}", share.id, detail=detail)
        if share.kind == "floor":
            least = percent(self.pack.events[event].floors[share.id])
            return replace(values.value(share.id, 2), detail=f"while this stands, the chance is at least {least}")
        if share.kind == "applicability":
            return self._applicability(event, share.change > 0)
        if share.id not in self.pack.facts:
            reason = values.value(share.id, TO_THE_ANSWERS if self.full else 2)
            is_mild = share.id in self.pack.drivers and share.change < 0 and not self.full
            return replace(reason, reasons=()) if is_mild else reason
        if self._is_present(share) or self.full:
            return values.fact(share.id, TO_THE_ANSWERS if self.full else 4)
        reason = values.fact(share.id, 0)
        here, usual = (float(joint.columns[share.id].mean()) for joint in (self.case.joint, self.case.adviser.typical))
        if reason.state == "unknown":
            return replace(reason, detail=f"true of {percent(here)} of such jobs, {percent(usual)} of all")
        if here > 0:
            detail = f"it is near the rule's limit, and counts by {percent(here)}"
            return replace(reason, text=f"Nearly so: {self.pack.label(share.id)}", detail=detail)
        return reason

    def _applicability(self, event: str, applies: bool) -> Reason:
        """What exposes this job to the event, as other jobs are not."""
        tests = self.values.tests(self.pack.events[event].applies, 1, "it can happen if")
        detail = "which makes this possible; many jobs are free of it" if applies else "so this job may be free of it"
        if len(tests) == 1:
            return replace(tests[0], detail=detail)
        text = ". ".join(test.text.rstrip(".") for test in tests[:2]) or "The stage of the work"
        return Reason(text + (f", and {len(tests) - 2} more" if len(tests) > 2 else ""), detail=detail, reasons=tests)

    def _swing(self, attribute: str, found: list[tuple[float, float]]) -> str:
        value = self.values.display.value
        return ", ".join(f"{percent(chance)} if {value(attribute, answer, 2)}" for answer, chance in found)

    def _swings(self, event: str) -> dict[str, str]:
        """What the unknown answers could make of it, the widest first."""
        inputs = self.pack.graph.likelihood_inputs(event)
        names = waiting.names(wait for read in inputs for wait in waiting.for_value(self.case.known, read))
        swings = {name: outcomes(self.case, name, event) for name in names if self.pack.attributes[name].asked}
        return {name: self._swing(name, swings[name]) for name in _widest_first(swings)[: None if self.full else 3]}

    def _consequences(self, event: str) -> Reason:
        risk, display = self.assessment.risks[event], self.values.display
        cost = f"{display.money(risk.cost, 2)} and " if self.case.shows_money else ""
        text = (
            f"If it happens: {cost}{display.measure(risk.delay, 'day', 2)}; "
            f"safety class {risk.safety}, environment class {risk.environment}"
        )
        rules = [rule for rule in self.pack.rules_for[event] if self.full or self.values.truth(rule.id) == TRUE]
        reasons = [self.values.rule(rule, 2) for rule in rules]
        if override := risk.override:
            reasons.append(Reason(f"Rating set to {override.rating} by {override.by}: {override.reason}"))
        return Reason(text, detail=f"rated {risk.rating}", reasons=reasons)

    def effects_of(self, attribute: str) -> Iterator[Reason]:
        """The events and hold points that an answer bears on."""
        pack, graph = self.pack, self.pack.graph
        moved = (event for event in graph.events_moved(attribute) if self.assessment.risks[event].status == "open")
        swings = {event: outcomes(self.case, attribute, event) for event in moved}
        for event in _widest_first(swings):
            yield Reason(pack.label(event), event, detail=self._swing(attribute, swings[event]))
        for hold in pack.hold_points:
            if attribute in graph.deciding(hold):
                question = in_sentence(pack.facts[hold].otherwise or pack.facts[hold].says)
                yield Reason(f"It bears on a hold point: whether {question}", hold)
        if adjusted := [pack.label(event).lower() for event in graph.events_adjusted(attribute)]:
            which = listed(adjusted) if len(adjusted) < 5 else f"{figures(len(adjusted))} events"
            yield Reason(f"It bears on the consequences of {which}")
