"""Why, and why not: finds the explanation that each kind of subject calls for."""

from dataclasses import replace

from ...knowledge.conditions import ALWAYS, names_in
from ...knowledge.schema import Scatter, Screening, Settlement
from ..assessing.assessment import Assessment
from ..rules.productions import RULES
from .events import Events
from .firings import conclusion_text
from .margins import margins, scatter, spread
from .reason import Reason, folded
from .values import TO_THE_ANSWERS, Values
from .verdict import basic, screening, verdict


def explain(assessment: Assessment, name: str, full: bool = False) -> Reason:
    """`name` is the id of any subject but an action, which is explained within a plan."""
    values = Values(assessment)
    reason = _explained(values, Events(values, full), name)
    near_misses = spread(values, name) + margins(values, lambda margin: margin.subject == name)
    return folded(replace(reason, reasons=[*reason.reasons, *near_misses]))


def _explained(values: Values, events: Events, name: str) -> Reason:
    pack, item = values.pack, values.pack.items.get(name)
    if name in pack.events:
        return events.event(name)
    if name in pack.rules:
        return values.rule(pack.rules[name], TO_THE_ANSWERS)
    if name in pack.attributes:
        reason = values.value(name, TO_THE_ANSWERS)
        return replace(reason, reasons=[*reason.reasons, *events.effects_of(name)])
    if name in pack.facts or name in pack.quantities or name in pack.parameters or name in pack.drivers:
        return values.value(name, TO_THE_ANSWERS)
    if name in pack.basics:
        return basic(values, name)
    if isinstance(item, Scatter):
        return scatter(values, item)
    if isinstance(item, Screening):
        return screening(values, item)
    if name in ("verdict", "feasibility"):
        return verdict(values)
    return events.trouble() if name == "trouble" else _other_rule(values, name)


def _other_rule(values: Values, rule: str) -> Reason:
    """One that every pack shares; or an implication, a conflict or a settlement."""
    item, assessment = values.pack.items.get(rule), values.assessment
    because = RULES.get(rule) or getattr(item, "because", "")
    if not because:
        return Reason(getattr(item, "label", "This part of the pack holds settings, and concludes nothing"), rule)
    fired = [
        Reason(conclusion_text(values.words, assessment, firing), state="true")
        for firing in assessment.firings
        if firing.rule == rule
    ]
    if isinstance(item, Settlement):
        read = [values.value(name, 3) for name in names_in(item.to)]
    else:
        read = values.tests(getattr(item, "when", ALWAYS), 3)
    text = f"{'This rule fired' if fired else 'This rule is silent here'}: {because}"
    return Reason(text, rule, "true" if fired else "false", reasons=[*fired, *read])
