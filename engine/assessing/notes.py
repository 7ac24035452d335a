"""What a reader should know about a result: assumptions, answers set aside, and checks that could not be made."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ...data.settings import RATINGS
from ...knowledge.arrays import NOT_APPLICABLE
from ...knowledge.evaluation.calculation import DesignCalculation, NotRun
from ...knowledge.formulas import OutOfRangeError
from ...knowledge.problems import listed
from ..case import Case
from ..rules.judging import Judgement

# A calculated number and a typed one that are this close say the same thing.
AGREEMENT = 0.05


@dataclass(frozen=True)
class Note:
    kind: Literal["assumed", "set aside", "contradicted", "not checked"]
    about: str
    text: str


def notes_on(case: Case) -> Iterator[Note]:
    pack, known, display = case.pack, case.known, case.display
    value = pack.quantities.get(pack.header.job_value)
    if value and not math.isfinite(known.scalar(value.given or value.id)):
        estimate = display.money(float(case.filled[value.id].mean()), 2)
        remedy = f" Give {value.given} to replace it." if value.given else ""
        yield Note("assumed", value.id, f"{value.label} is estimated at {estimate}.{remedy}")
    elif value and (used := float(case.filled[value.id].mean())) > (1 + AGREEMENT) * known.scalar(
        value.given or value.id
    ):
        reckoned = f"so losses are reckoned on {display.money(used, 2)}"
        yield Note("assumed", value.id, f"{value.label} is well under the estimate for this work, {reckoned}.")
    stated, against_done = case.project.stated, case.project.against_done
    for name in pack.attributes:
        answer, used = case.project.answers.get(name, math.nan), known.scalar(name)
        if name in case.implied_by:
            answer = stated.get(name, math.nan)
        if isinstance(answer, tuple) or math.isnan(answer):
            continue
        if used == NOT_APPLICABLE:
            yield Note("set aside", name, f"{pack.label(name)} is answered, but does not apply here.")
        elif case.is_calculated(name) and not math.isclose(used, answer, rel_tol=AGREEMENT):
            said, found = display.value(name, answer), display.value(name, used)
            text = f"{pack.label(name)}: you said {said}, but the calculation gives {found}, which is used."
            yield Note("contradicted", name, f"{text} {pack.settlements[name].because}")
        elif name in case.implied_by and used != answer:
            said, found = display.value(name, answer), display.value(name, used)
            because = pack.implications[case.implied_by[name]].because
            yield Note("contradicted", name, f"{pack.label(name)}: you said {said}, but {found} is used. {because}")
        elif name in against_done:
            said = f"you said {display.value(name, answer)}, but {against_done[name]} is marked as done."
            outcome = "The answer stands until you change it." if used == answer else "It is taken as done."
            yield Note("contradicted", name, f"{pack.label(name)}: {said} {outcome}")
    noted: set[str] = set()
    for note in _on_calculations(case):
        if note.text not in noted:
            noted.add(note.text)
            yield replace(note, text=display.prose(note.text))


def notes_on_overrides(case: Case, judged: Mapping[str, Judgement]) -> Iterator[Note]:
    tolerance = RATINGS.index(case.adviser.settings.tolerance)
    for event, override in case.project.overrides.items():
        rated = judged.get(event)
        if rated and rated.above_tolerance and RATINGS.index(override.rating) <= tolerance:
            life = rated.forecast.impact.threatens_life
            beyond = "a risk to life" if life else "a check that fails, or could not be made,"
            said = f"{case.pack.label(event)} is rated {override.rating}"
            yield Note("contradicted", event, f"{said}, but no override brings {beyond} within tolerance.")


def _on_calculations(case: Case) -> Iterator[Note]:
    pack = case.pack
    for name, quantity in pack.quantities.items():
        if not quantity.formula or not isinstance(calculation := case.known.calculation(name), DesignCalculation):
            continue
        outcome, title = calculation.outcomes.item(), calculation.formula.summary.rstrip(".")
        if isinstance(outcome, OutOfRangeError):
            yield Note("not checked", name, f"{title}: {str(outcome).rstrip('.')}.")
        elif isinstance(outcome, NotRun):
            optional = [read for read in quantity.inputs.values() if not getattr(pack.items.get(read), "asked", True)]
            is_check = quantity.shown or quantity.check or quantity.optional
            if is_check and any(math.isfinite(case.known.scalar(read)) for read in optional):
                yield Note("not checked", name, f"{title}: give {listed(outcome.missing)}.")
        else:
            yield from (Note("not checked", name, text) for text in getattr(outcome, "unchecked", ()))
            yield from (Note("assumed", name, text) for text in getattr(outcome, "assumptions", ()))


def notes_on_event(case: Case, event: str, unchecked: bool) -> Iterator[str]:
    pack, display = case.pack, case.display
    if pack.events[event].note:
        yield pack.events[event].note
    if unchecked:
        yield "Not checked: these answers are outside the range of its formulas."
    fitted = {name: item.fitted for name, item in pack.quantities.items() if item.fitted}
    upstream = pack.graph.upstream(*pack.graph.likelihood_inputs(event))
    for name, (low, high) in (fitted | case.adviser.classifiers[event].fitted_on).items():
        if name in upstream and math.isfinite(value := case.known.scalar(name)) and not low <= value <= high:
            span = f"{display.value(name, low)} to {display.value(name, high)}"
            yield f"{pack.label(name)}, {display.value(name, value)}, is outside what the model was fitted on ({span})."
