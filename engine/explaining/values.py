"""Why a fact, rule, answer or quantity stands as it does, followed back to the answers."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...data.evidence import ActionDone, evidence_text
from ...knowledge.arrays import FALSE, OPEN, TRUE
from ...knowledge.catalogue import PHASE
from ...knowledge.conditions import Condition, Test, names_in
from ...knowledge.evaluation.calculation import DesignCalculation, NotRun
from ...knowledge.formulas import Formula, OutOfRangeError
from ...knowledge.schema import Rule
from ..assessing.assessment import Assessment
from ..assessing.breaches import breaches_of
from ..risk.forecasts import RANGE
from .origins import deciding_tests, reading_of, with_chances
from .reason import STATES, Reason, State
from .words import Words

# A `depth` is the number of rules still to follow back. At this depth all are followed, each with its reason.
TO_THE_ANSWERS = math.inf


class Values:
    """For one explanation. It remembers what it has told, and does not follow that back twice."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.case, self.known = assessment, assessment.case, with_chances(assessment)
        self.words = Words(self.case)
        self.pack, self.display = self.words.pack, self.words.display
        self._told: set[str] = set()
        self._following: set[str] = set()

    def truth(self, name: str) -> int:
        return int(self.known.state(name).item())

    def fact(self, name: str, depth: float) -> Reason:
        fact, truth = self.pack.facts[name], self.truth(name)
        hold = next((hold for hold in self.assessment.hold_points if hold.id == name), None)
        reason = Reason(
            self.words.hold(name, hold.state) if hold else self.words.fact(name, truth), name, STATES[truth]
        )
        remedy = [Reason(f"To clear it: {fact.remedy}")] if fact.remedy else []
        if hold and hold.state == "broken":
            remedy[:0] = (Reason(self.display.say(breach)) for breach in breaches_of(self.case, name))
        if hold and hold.state == "open" and truth == FALSE:
            inputs = [self.value(read, 0) for read in hold.waiting_for] or remedy
            return replace(reason, state="unknown", detail="its check has yet to run", reasons=inputs if depth else ())
        if depth <= 0 or name in self._told:
            return reason
        self._told.add(name)
        rules = [rule for rule in self.pack.rules_for[name] if self.truth(rule.id) == truth]
        remedy = remedy if truth != FALSE else []
        if len(rules) == 1:
            return replace(reason, reasons=[*self._grounds(rules[0], depth - 1), *remedy])
        return replace(reason, reasons=[*(self._one_of_several(rule, depth - 1) for rule in rules), *remedy])

    def rule(self, rule: Rule, depth: float) -> Reason:
        truth = self.truth(rule.id)
        opening = {
            TRUE: "A rule concludes",
            FALSE: "This rule is silent here. It would conclude",
            OPEN: "This rule waits for an answer. It would conclude",
        }[truth]
        text = f"{opening}: {self.words.conclusion(rule)}"
        return Reason(text, rule.id, STATES[truth], reasons=self._grounds(rule, depth))

    def _one_of_several(self, rule: Rule, depth: float) -> Reason:
        """The rules of one fact differ only in why."""
        truth = self.truth(rule.id)
        opening = {TRUE: "By one rule", FALSE: "A rule that is silent here", OPEN: "A rule that waits"}[truth]
        standing = self.words.standing(rule.source, rule.grade, briefly=True)
        return Reason(
            f"{opening}: {rule.because}", rule.id, STATES[truth], standing, None, self.tests(rule.when, depth)
        )

    def _grounds(self, rule: Rule, depth: float) -> list[Reason]:
        because = Reason(f"Why it matters: {rule.because}", detail=self.words.standing(rule.source, rule.grade))
        return [*self.tests(rule.when, depth), because]

    def tests(self, condition: Condition, depth: float, needs: str = "the rule fires if") -> list[Reason]:
        """The tests that decide it, each once."""
        reasons: dict[tuple[str, str], Reason] = {}
        for test in deciding_tests(self.known, condition):
            reason = self._test(test, depth, needs)
            reasons.setdefault((reason.text, reason.detail), reason)
        return list(reasons.values())

    def _test(self, test: Test, depth: float, needs: str) -> Reason:
        truth, reason = int(self.known.truth(test).item()), self.value(test.name, depth)
        is_numeric = test.operator != "is"
        if test.name in self.pack.facts:
            return replace(reason, state="false", detail="this settles it") if truth == FALSE else reason
        if truth == TRUE and not is_numeric:
            return reason
        wanted = self.display.wanted(test, self.known.scalar(test.name) if is_numeric else math.nan)
        return replace(reason, state=STATES[truth], detail=f"{'which is' if truth == TRUE else needs} {wanted}")

    def value(self, name: str, depth: float) -> Reason:
        pack = self.pack
        if name in pack.facts:
            return self.fact(name, depth)
        if name in pack.drivers:
            return self._driver(name, depth)
        if name in pack.quantities:
            return self._quantity(name, depth)
        if name in pack.attributes:
            return self._answer(name, depth)
        if parameter := pack.parameters.get(name):
            said = f"{parameter.label}: {self.display.value(name, parameter.value)}"
            return Reason(said, name, detail=self.words.standing(parameter.source, parameter.grade, briefly=True))
        said = f"{pack.label(name)}: {self.display.value(name, self.known.scalar(name))}"
        return Reason(said, name, "note" if name == PHASE else "true")

    def _answer(self, name: str, depth: float) -> Reason:
        pack, reading, label = self.pack, reading_of(self.case, name), self.words.label(name)
        if reading.origin == "not known":
            return Reason(f"Not known: {label}", name, "unknown")
        if reading.origin == "does not apply":
            ruled_out_by = self.tests(pack.attributes[name].applies, 0, "it applies if") if depth > 0 else []
            return Reason(f"Does not apply: {label}", name, "false", reasons=ruled_out_by)
        said = f"{label}: {self.words.amount(name)}"
        if reading.origin == "calculated":
            inputs = [self.value(read, depth - 1) for read in names_in(pack.settlements[name].to)]
            return Reason(f"Calculated: {said}", name, "true", reasons=inputs)
        if reading.origin == "implied":
            return Reason(f"Implied: {said}", name, "true", reasons=self._implied(name, depth))
        if isinstance(reading.evidence, ActionDone):
            return Reason(f"Done: {said}", name, "true", self.words.done(reading.evidence))
        if reading.evidence:
            return Reason(f"From {evidence_text(reading.evidence, self.display)}: {said}", name, "true")
        return Reason(f"You said: {said}", name, "true")

    def _implied(self, name: str, depth: float) -> list[Reason]:
        implication = self.pack.implications[self.case.implied_by[name]]
        # An implication may read the answer that it overrules.
        if depth != TO_THE_ANSWERS or implication.id in self._following:
            return []
        self._following.add(implication.id)
        tests = self.tests(implication.when, depth)
        self._following.remove(implication.id)
        return [*tests, Reason(implication.because)]

    def _driver(self, name: str, depth: float) -> Reason:
        item, typical = self.pack.drivers[name], self.case.adviser.typical.columns
        usual = typical[item.of][np.isfinite(typical[item.of])]
        ends = np.quantile(usual, RANGE).tolist() if usual.size else []
        detail = " to ".join(dict.fromkeys(self.display.value(item.of, end, 2) for end in ends))
        working = [self.value(item.of, depth)] if depth == TO_THE_ANSWERS else []
        state: State = "unknown" if math.isnan(self.known.scalar(item.of)) else "true"
        said, because = f"{item.label}: {self.words.amount(item.of)}", Reason(item.because)
        return Reason(said, name, state, detail and f"most jobs have {detail}", reasons=[because, *working])

    def _quantity(self, name: str, depth: float) -> Reason:
        item = self.pack.quantities[name]
        if item.score_of:
            return self.value(item.score_of, depth)
        if item.given and math.isfinite(self.known.scalar(item.given)):
            return self.value(item.given, depth)
        state: State = "true" if math.isfinite(self.known.scalar(name)) else "unknown"
        reason = Reason(f"{item.label}: {self.words.amount(name)}", name, state, item.grade)
        call = item.same_call or name
        if depth <= 1 or call in self._told:
            return reason
        if item.by:
            return replace(reason, reasons=[self.value(item.by, 0)])
        self._told.add(call)
        return replace(reason, reasons=list(self._working(call, depth, is_further=call != name)))

    def _working(self, call: str, depth: float, is_further: bool) -> Iterator[Reason]:
        """The formula with its numbers. The equation is not that of a further result of the same call."""
        calculation, inputs = self.known.calculation(call), self.pack.quantities[call].inputs
        formula = calculation.formula
        if is_further:
            how = f"Found in the course of calculating “{self.words.label(call)}”"
        else:
            how = f"Formula: {formula.equation.replace('_', ' ')}"
        yield Reason(how, detail=f"source: {self.words.source(formula.source)}")
        outcome = calculation.outcomes.item() if isinstance(calculation, DesignCalculation) else calculation.outcome
        if isinstance(outcome, NotRun | OutOfRangeError):
            yield Reason(f"The check was left out: {self.display.say(outcome.reason)}", state="unknown")
            return
        terms = [] if is_further else re.findall(r"\w+", formula.equation)
        for key, name in inputs.items():
            if math.isfinite(self.known.scalar(name)) or key not in formula.defaults:
                reason = self.value(name, depth - 1)
                yield replace(reason, detail=f"‘{key.replace('_', ' ')}’ in the formula") if key in terms else reason
        if math.isfinite(self.known.scalar(call)) or isinstance(calculation, DesignCalculation):
            if len(formula.results) > 1 and (results := list(self._results(call, formula, outcome))):
                yield Reason("All that this calculation gives", reasons=results)
        elif all(math.isfinite(self.known.scalar(name)) for name in inputs.values()):
            yield Reason("Not checked: the inputs are outside the range of the method", state="unknown")

    def _results(self, call: str, formula: Formula, outcome: object) -> Iterator[Reason]:
        """By the label of the quantity that takes each, or else in the formula's own words."""
        first = next(iter(formula.results))
        takers = {
            item.result or first: item for item in self.pack.quantities.values() if call in (item.id, item.same_call)
        }
        for result, measure in formula.results.items():
            taker, number = takers.get(result), formula.pick(outcome, result)
            if number is not None and not (taker and taker.score_of):
                label = taker.label if taker else result.replace("_", " ").capitalize()
                value = float(np.ravel(number)[0])
                is_percent = taker and taker.unit == "percent" and not measure.unit
                shown = (
                    self.display.result(100 * value, "percent")
                    if is_percent
                    else self.display.result(value, measure.unit)
                )
                yield Reason(f"{label}: {shown}")
