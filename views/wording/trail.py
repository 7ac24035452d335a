"""The audit in words, for screens and documents alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...data.evidence import ActionDone, evidence_text
from ...engine.assessing.assessment import Assessment
from ...engine.assessing.likely import likely_range
from ...engine.assessing.margins import sentence
from ...engine.explaining.grounds import Ground
from ...engine.explaining.origins import Reading, with_chances
from ...engine.explaining.words import Words
from ...engine.rules.judging import OVERRIDE, WEIGH
from ...knowledge.problems import listed
from ...knowledge.schema import Driver, Rule, Scatter
from ...knowledge.writing.display import counted, percent
from ...knowledge.writing.phrases import in_sentence

# What a brief account has room for.
MOST_RULES = 2
MOST_RESULTS = 2
MOST_ANSWERS = 5
LONGEST_EVIDENCE = 110
_COUNTED = {
    "broken": "broken hold point",
    "missing": "missing basic",
    "unread": "unread item",
    "open": "open hold point",
    "condition": "standing condition",
    "failed check": "failed check",
    "above tolerance": "intolerable risk",
    "scatter": "narrow margin",
    "cleared": "cleared hold point",
    "passed": "passed check",
    "overridden": "overridden rating",
    "not checked": "skipped hold point",
}
_ORIGINS = {
    "implied": "Implied by other answers",
    "calculated": "Calculated",
    "default": "By default",
    "not known": "Not known",
    "does not apply": "Does not apply",
}


@dataclass(frozen=True)
class Account:
    """One ground in words."""

    finding: str
    # Each reason, with its source and grade.
    reasons: list[str]
    # The answers that were read, after who gave them.
    answers: list[str]


def verdict_summary(assessment: Assessment, grounds: Sequence[Ground]) -> str:
    kinds = [ground.kind for ground in grounds]
    counts = listed([counted(kinds.count(kind), noun) for kind, noun in _COUNTED.items() if kind in kinds])
    if assessment.verdict != "go":
        return f"Decided by {counts}."
    tolerance = assessment.case.adviser.settings.tolerance
    clear = f"The basics are known, no condition stands, nothing awaits review, and no risk is rated above {tolerance}."
    return f"{clear} It rests on {counts}." if counts else clear


class Accounts:
    def __init__(self, assessment: Assessment, briefly: bool = False) -> None:
        self.assessment, self.briefly, self.words = assessment, briefly, Words(assessment.case)
        self.pack, self.display, self.known = self.words.pack, self.words.display, with_chances(assessment)

    def of(self, ground: Ground) -> Account:
        return Account(self.finding(ground), list(self._reasons(ground)), self._answers(ground))

    def finding(self, ground: Ground) -> str:
        name, words = ground.subject, self.words
        if ground.unread:
            return f"Unread, at {self._own(ground.unread.place)}: “{self._own(ground.unread.text)}”"
        if ground.margin:
            return sentence(self.display, ground.margin)
        match ground.kind:
            case "broken" | "open" | "cleared" | "not checked":
                return words.hold(name, ground.kind)
            case "missing":
                return self.pack.basics[name].says
            case "condition":
                fact = self.pack.facts[name]
                return {"alarm": "Alarm", "unassessed": "Left to others to assess"}.get(
                    fact.kind, "Condition"
                ) + f": {fact.says}"
            case "failed check" | "passed":
                return self._check(name, ground.kind == "passed")
        risk = self.assessment.risks[name]
        chance = "it has happened" if risk.status == "observed" else percent(risk.chance.probability)
        rated = f"{risk.label}: {chance}, rated {risk.rating}"
        if risk.override:
            rated += f" by {self._own(risk.override.by)}"
        return f"{rated}, and above tolerance" if ground.kind == "above tolerance" else rated

    def _check(self, name: str, passes: bool) -> str:
        check = self.pack.quantities[name].check
        assert check is not None
        least = self.display.value(name, self.pack.parameters[check.least].value)
        result = f"{in_sentence(self.words.label(name))} is {self.words.amount(name)}"
        return f"A check {'passes' if passes else 'fails'}: {result}; {least} is required"

    def _reasons(self, ground: Ground) -> Iterator[str]:
        if ground.unread:
            yield ground.unread.why
        elif ground.kind == "missing":
            yield f"The job cannot be judged until this is settled. {self.pack.basics[ground.subject].remedy}".rstrip()
        elif ground.kind in ("failed check", "passed"):
            quantity = self.pack.quantities[ground.subject]
            assert quantity.check is not None
            guarded = self.words.label(quantity.check.event).lower()
            yield self._sourced(f"It guards against {guarded}.", quantity.source, quantity.grade)
        elif ground.kind in ("risk", "above tolerance", "overridden"):
            yield from self._risk_reasons(ground)
        else:
            yield from self._rules(ground.rules)

    def _rules(self, names: Sequence[str], opening: str = "", most: int = MOST_RULES) -> Iterator[str]:
        shown = names[: most if self.briefly else None]
        for position, name in enumerate(shown):
            rule = self.pack.items[name]
            assert isinstance(rule, Rule | Driver | Scatter)
            text = self._sourced(rule.because if position else opening + rule.because, rule.source, rule.grade)
            is_last = position == len(shown) - 1
            yield f"{text} And {counted(len(names) - len(shown), 'more rule')}." if is_last and shown != names else text

    def _risk_reasons(self, ground: Ground) -> Iterator[str]:
        risk, event = self.assessment.risks[ground.subject], self.pack.events[ground.subject]
        if risk.override:
            yield f"{self._own(risk.override.by)} set its rating: “{self._own(risk.override.reason)}”"
        if ground.kind == "overridden":
            yield self._sourced(OVERRIDE.because, "judgement", "judgement")
            return
        if ground.kind == "above tolerance":
            yield self._intolerable(ground.subject)
        if risk.status != "observed":
            moved = "Raised" if ground.raises else "Lowered"
            opening = (
                f"{moved} most by: {self._cause(ground.cause, ground.raises)}. "
                if ground.cause
                else "No answer moves it yet. "
            )
            if ground.rules:
                yield from self._rules(ground.rules, opening)
            elif rate := event.rate or event.baseline:
                yield self._sourced(f"{opening}A typical job has {percent(risk.typical)}.", rate.source, rate.grade)
        yield from self._rules(ground.adjusted_by, "If it happens: ", most=1)

    def _intolerable(self, event: str) -> str:
        risk, tolerance = self.assessment.risks[event], self.assessment.case.adviser.settings.tolerance
        [firing] = (
            firing for firing in self.assessment.firings if (firing.rule, firing.conclusion) == (WEIGH.id, event)
        )
        if risk.unchecked:
            return "Its formulas do not cover these answers, so it needs treatment whatever its rating."
        if "check" in firing.facts:
            return "A check that guards it fails, so it needs treatment whatever its rating."
        if firing.facts["rating"] != risk.rating:
            return f"The risk matrix rates it {firing.facts['rating']}, and no override excuses a risk to life."
        return f"Likelihood {risk.likelihood} and impact {risk.impact} of 5; the company tolerates up to {tolerance}."

    def _cause(self, name: str, raises: bool) -> str:
        if name in self.pack.events:
            event = self.words.label(name).lower()
            return f"knock-on from {event}" if raises else f"a lower chance than usual of {event}, which can lead to it"
        if name in self.pack.facts:
            return in_sentence(self.words.fact(name, int(self.known.state(name).item()))).rstrip(".")
        quantity = self.pack.quantities.get(name)
        name = (quantity and quantity.score_of) or name
        label = in_sentence(self.words.label(name))
        return f"{label} = {self.words.amount(name)}" if name in self.pack.attributes else label

    def _sourced(self, reason: str, source: str, grade: str) -> str:
        return f"{reason} ({self.words.standing(source, grade, self.briefly)})"

    def _most_telling(self, ground: Ground) -> list[Reading]:
        """The results that an engineer would quote, and the nearest answers."""
        results, answers = [], []
        for reading in ground.readings:
            if (quantity := self.pack.quantities.get(reading.id)) is None:
                answers.append(reading)
            elif quantity.shown or quantity.check or (ground.cause and reading is ground.readings[0]):
                results.append(reading)
        results = [reading for reading in results if reading.origin != "does not apply"]
        answers.sort(key=lambda reading: reading.origin == "does not apply")
        return [*results[:MOST_RESULTS], *answers[:MOST_ANSWERS]] or list(ground.readings[:MOST_RESULTS])

    def _answers(self, ground: Ground) -> list[str]:
        readings = ground.readings
        shown = self._most_telling(ground) if self.briefly else readings
        groups: dict[str, list[str]] = {}
        for reading in shown:
            groups.setdefault(self.origin(reading), []).append(self._answer(reading))
        lines = [f"{origin}: {'; '.join(answers)}." for origin, answers in groups.items()]
        if rest := len(readings) - len(shown):
            lines[-1] += f" And {rest:,} more."
        return lines

    def _answer(self, reading: Reading) -> str:
        name, label = reading.id, in_sentence(self.words.label(reading.id))
        if reading.origin == "not known" and name in self.pack.quantities and likely_range(self.words.case, name):
            return f"{label} ({self.words.amount(name)})"
        if reading.origin in ("not known", "does not apply"):
            return label
        value = self.display.value(name, self.known.scalar(name)) if "." in name else self.words.amount(name)
        return f"{label} = {value}"

    def origin(self, reading: Reading) -> str:
        """Who gave it."""
        evidence, revision = reading.evidence, reading.revision
        if isinstance(evidence, ActionDone):
            return f"From the action {self._own(self.words.done(evidence))}"
        if reading.origin == "evidence" and evidence:
            return f"From {self._own(evidence_text(evidence, self.display))}"
        if reading.origin != "typed":
            return _ORIGINS[reading.origin]
        event, _, aspect = reading.id.partition(".")
        if aspect and (seen := self.assessment.case.project.sightings.get(event)):
            return " ".join(
                filter(None, ["Seen", seen.by and f"by {self._own(seen.by)}", f"on {seen.date}" if seen.date else ""])
            )
        typed = f"Typed, citing “{self._own(str(evidence))}”" if evidence else "Typed"
        if revision:
            return f"{typed}, and recorded by {self._own(revision.content['author'])} in revision {revision.number}"
        return typed if evidence else "Typed by the user"

    def _own(self, text: str) -> str:
        """A user's text, which may be of any length."""
        is_long = self.briefly and len(text) > LONGEST_EVIDENCE
        return " ".join((f"{text[: LONGEST_EVIDENCE - 3]}..." if is_long else text).split())
