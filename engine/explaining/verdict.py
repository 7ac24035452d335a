"""Why the verdict is what it is: hold points, basics, conditions and risks; and the first screening."""

from dataclasses import replace

from ...knowledge.arrays import FALSE
from ...knowledge.evaluation.holds import is_missing
from ...knowledge.schema import Screening
from ...knowledge.writing.display import counted, percent
from ...knowledge.writing.phrases import in_sentence
from ..assessing.screening import Screen
from ..rules.verdict import RESERVATIONS
from .margins import scatter
from .reason import Reason
from .values import Values


def verdict(values: Values) -> Reason:
    assessment, pack = values.assessment, values.pack
    reasons = [values.fact(hold.id, 3) for hold in assessment.holds("broken")]
    reasons += [Reason(f"Unread: {item.text}", item.key, "unknown", item.place) for item in assessment.unread]
    reasons += [basic(values, missing.id) for missing in assessment.missing_basics]
    scatters = {item.id: item for item in pack.scatters.values()}
    said = dict.fromkeys(fact.id for kind in ("alarm", *RESERVATIONS) for fact in assessment.said(kind))
    reasons += [values.fact(name, 3) if name in pack.facts else scatter(values, scatters[name]) for name in said]
    reasons += [values.fact(hold.id, 3) for hold in assessment.holds("open")]
    reasons += [replace(values.value(name, 0), detail="this design check fails") for name in assessment.failed_checks]
    for risk in assessment.ranked:
        if risk.above_tolerance:
            detail = f"{percent(risk.chance.probability)}, rated {risk.rating}"
            reasons.append(Reason(f"{risk.label} is above tolerance", risk.id, "true", detail))
    for state, words in (("cleared", "cleared"), ("not checked", "not required of a job like this, and not checked")):
        if holds := assessment.holds(state):
            listed = [values.fact(hold.id, 0) for hold in holds if state != "cleared"]
            reasons.append(Reason(f"{counted(len(holds), 'hold point')} {words}", reasons=listed))
    return Reason(f"Verdict: {assessment.verdict}", "verdict", "note", assessment.feasibility, reasons=reasons)


def basic(values: Values, name: str) -> Reason:
    item = values.pack.basics[name]
    if missing := next((absent for absent in values.assessment.missing_basics if absent.id == name), None):
        reasons = [values.value(read, 0) for read in missing.waiting_for] or values.tests(item.holds, 1, "it is met if")
        remedy = [Reason(item.remedy)] if item.remedy else []
        return Reason(item.says, name, "unknown", reasons=[*reasons, *remedy])
    met = values.words.opposite(item)
    if not is_missing(values.known, name).item() and values.known.truth(item.when).item() != FALSE:
        return Reason(met, name, "false")
    text = f"Only some jobs have to show that {in_sentence(met)}" if item.otherwise else "Only some jobs need this"
    return Reason(text, name, "false", reasons=values.tests(item.when, 1, "it is needed if"))


def screening(values: Values, item: Screening) -> Reason:
    screened = Screen(values.case.known, item).of_project()
    if screened is None:
        return Reason("Too little is known of its size to screen it", item.id, "unknown")
    reasons = [
        Reason(limit.says, limit.id, "true", limit.grade, reasons=values.tests(limit.when, 0))
        for limit, _ in screened.limits
    ] or [values.value(name, 0) for name in screened.rests_on]
    reasons += [values.value(name, 0) for name in screened.not_known]
    return Reason(f"Screening: {screened.level}", item.id, detail="a first look, which clears nothing", reasons=reasons)
