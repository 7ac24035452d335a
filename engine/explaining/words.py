"""How explanations and audits name things: by labels and never ids, and with no double negative."""

import math
from dataclasses import dataclass

from ...data.evidence import ActionDone
from ...knowledge.arrays import FALSE, TRUE
from ...knowledge.evaluation.calculation import unit_of
from ...knowledge.problems import some
from ...knowledge.schema import Adjustment, Basic, Fact, Rule
from ...knowledge.writing.display import Display
from ...knowledge.writing.negatives import is_negative
from ...knowledge.writing.phrases import in_sentence
from ..assessing.assessment import HoldState
from ..assessing.likely import described_value
from ..case import Case
from ..rules.trace import described

UNPRICED = "a sum that waits for the job's size"


@dataclass(frozen=True, kw_only=True)
class _Unpriced(Display):
    def money(self, amount: float, digits: int = 3) -> str:
        return UNPRICED


class Words:
    def __init__(self, case: Case) -> None:
        # A document's wording has a label wherever a screen's has an id.
        self.case, self.pack = case, case.for_document().pack
        self.display = (Display if case.shows_money else _Unpriced)(
            case.project.units, case.adviser.settings.currency, "document", pack=self.pack, answers=case.project.answers
        )

    def label(self, name: str) -> str:
        attribute = self.pack.attributes.get(name)
        return (attribute.plain_label if attribute else "") or self.pack.label(name).rstrip(".")

    def amount(self, name: str) -> str:
        """Its value, or the range that it is likely to lie in."""
        if not self.case.shows_money and "money" in unit_of(self.pack, name):
            return UNPRICED
        if math.isnan(self.case.known.scalar(name)):
            return described_value(self.case, name)
        return self.display.value(name, self.case.known.as_typed(name))

    def fact(self, name: str, truth: int) -> str:
        fact = self.pack.facts[name]
        if truth == TRUE:
            return fact.says
        if fact.is_instruction:
            noun = "An alarm" if fact.kind == "alarm" else "Advice"
            return f"{noun} that {'is silent here' if truth == FALSE else 'waits for an answer'}: “{fact.says}”"
        return self.opposite(fact) if truth == FALSE else f"Possibly so: {fact.says}"

    def opposite(self, item: Fact | Basic, denial: str = "Not so") -> str:
        if item.otherwise:
            return item.otherwise
        if not is_negative(item.says):
            return f"{denial}: {item.says}"
        # A user's pack may give no opposite. The answers then speak for it.
        read = self.pack.graph.deciding(item.id)
        answers = [self.display.named(name) for name in self.pack.attributes if name in read]
        return f"Settled by {some(answers, 3) or 'the rules'}"

    def hold(self, name: str, state: HoldState) -> str:
        fact = self.pack.facts[name]
        if state == "broken":
            return f"Hold point broken: {fact.says}"
        if state == "cleared":
            return f"Hold point cleared. {self.opposite(fact, 'Ruled out')}"
        question = in_sentence(fact.otherwise or fact.says)
        if state == "open":
            return f"Hold point open until it is {'shown that' if fact.otherwise else 'known whether'} {question}"
        return f"Not checked: whether {question}"

    def conclusion(self, rule: Rule) -> str:
        if isinstance(rule.then, Adjustment):
            return f"{described(rule.then)}, for {self.label(rule.then.event).lower()}"
        return self.pack.facts[rule.then].says

    def source(self, source: str, briefly: bool = False) -> str:
        """A work by its title, or briefly by the start of that, with any place in it."""
        name, comma, place = source.partition(",")
        work = self.pack.sources.get(name.strip())
        if work is None or name == "judgement":
            return source
        return (work.title.partition(",")[0] if briefly else work.title).rstrip(".") + comma + place

    def standing(self, source: str, grade: str, briefly: bool = False) -> str:
        if source == grade:
            return f"source and grade: {grade}"
        return f"source: {self.source(source, briefly)}; grade: {grade}"

    def done(self, action: ActionDone) -> str:
        """The action with who did it and when. It may be one that the pack no longer has."""
        name = action.action
        parts = [f"‘{self.label(name) if name in self.pack.actions else name.replace('_', ' ')}’, done"]
        if action.by:
            parts.append(f"by {action.by}")
        if action.date:
            parts.append(f"on {action.date.isoformat()}")
        if action.note:
            parts.append(f"(“{action.note}”)")
        return " ".join(parts)
