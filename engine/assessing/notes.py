"""What a reader should know about a result: assumptions, answers set aside, and checks that could not be made."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, TypeAlias

from ...data.settings import RATINGS
from ...knowledge.arrays import NOT_APPLICABLE
from ...knowledge.evaluation.calculation import DesignCalculation, NotRun
from ...knowledge.findings import Figure, Finding, Named, ValueOf
from ...knowledge.formulas import OutOfRangeError, waits_for
from ...knowledge.writing.display import Display
from ..case import Case
from ..rules.judging import Judgement

# A calculated number and a typed one that are this close say the same thing.
AGREEMENT = 0.05


Kind: TypeAlias = Literal["assumed", "set aside", "contradicted", "not checked"]
_Found: TypeAlias = Iterator[tuple[Kind, str, Finding]]


@dataclass(frozen=True)
class Note:
    kind: Kind
    # The id of an answer, a quantity or an event.
    about: str
    finding: Finding
    display: Display = field(repr=False, compare=False)

    @property
    def text(self) -> str:
        """As a screen shows it, in the project's units."""
        return self.display.say(self.finding)


def notes_on(case: Case, judged: Mapping[str, Judgement]) -> tuple[Note, ...]:
    """Each finding once, though several calculations may make it."""
    notes: dict[Finding, Note] = {}
    for kind, about, finding in chain(
        _on_job_value(case), _on_answers(case), _on_calculations(case), _on_overrides(case, judged)
    ):
        notes.setdefault(finding, Note(kind, about, finding, case.display))
    return tuple(notes.values())


def _on_job_value(case: Case) -> _Found:
    if not (value := case.pack.quantities.get(case.pack.header.job_value)):
        return
    stated, used = case.known.scalar(value.given or value.id), float(case.filled[value.id].mean())
    estimate = Figure(used, "money", 2)
    if not math.isfinite(stated):
        if value.given:
            yield (
                "assumed",
                value.id,
                Finding("notes.estimate_to_replace", label=value.label, estimate=estimate, answer=Named(value.given)),
            )
        else:
            yield "assumed", value.id, Finding("notes.estimate", label=value.label, estimate=estimate)
    elif used > (1 + AGREEMENT) * stated:
        yield "assumed", value.id, Finding("notes.under_estimate", label=value.label, estimate=estimate)


def _on_answers(case: Case) -> _Found:
    pack, stated, against_done = case.pack, case.project.stated, case.project.against_done
    for name in pack.attributes:
        answer = (stated if name in case.implied_by else case.project.answers).get(name, math.nan)
        if isinstance(answer, tuple) or math.isnan(answer):
            continue
        label, used = pack.label(name), case.known.scalar(name)
        said, found = ValueOf(name, answer), ValueOf(name, used)
        if used == NOT_APPLICABLE:
            yield "set aside", name, Finding("notes.does_not_apply", label=label, answer=Named(name))
        elif case.is_calculated(name) and not math.isclose(used, answer, rel_tol=AGREEMENT):
            because = pack.settlements[name].because
            yield "contradicted", name, Finding("notes.calculated", label=label, said=said, used=found, because=because)
        elif name in case.implied_by and used != answer:
            because = pack.implications[case.implied_by[name]].because
            yield "contradicted", name, Finding("notes.implied", label=label, said=said, used=found, because=because)
        elif name in against_done:
            action = Named(against_done[name])
            finding = Finding(
                "notes.stands_though_done" if used == answer else "notes.taken_as_done",
                label=label,
                said=said,
                action=action,
            )
            yield "contradicted", name, finding


def _on_overrides(case: Case, judged: Mapping[str, Judgement]) -> _Found:
    tolerance = RATINGS.index(case.adviser.settings.tolerance)
    for event, override in case.project.overrides.items():
        rated = judged.get(event)
        if rated and rated.above_tolerance and RATINGS.index(override.rating) <= tolerance:
            life = rated.forecast.impact.threatens_life
            finding = Finding(
                "notes.life_overridden" if life else "notes.check_overridden",
                label=case.pack.label(event),
                rating=override.rating,
            )
            yield "contradicted", event, finding


def _on_calculations(case: Case) -> _Found:
    pack = case.pack
    for name, quantity in pack.quantities.items():
        if not quantity.formula or not isinstance(calculation := case.known.calculation(name), DesignCalculation):
            continue
        outcome, title = calculation.outcomes.item(), calculation.formula.title
        if isinstance(outcome, OutOfRangeError):
            yield "not checked", name, Finding("notes.not_checked", check=title, reason=outcome.reason)
        elif isinstance(outcome, NotRun):
            optional = [read for read in quantity.inputs.values() if not getattr(pack.items.get(read), "asked", True)]
            is_check = quantity.shown or quantity.check or quantity.optional
            if is_check and any(math.isfinite(case.known.scalar(read)) for read in optional):
                yield "not checked", name, waits_for(title, *outcome.missing)
        else:
            yield from (("not checked", name, finding) for finding in getattr(outcome, "unchecked", ()))
            yield from (("assumed", name, finding) for finding in getattr(outcome, "assumptions", ()))


def notes_on_event(case: Case, event: str, unchecked: bool) -> Iterator[str]:
    pack, display = case.pack, case.display
    if pack.events[event].note:
        yield pack.events[event].note
    if unchecked:
        yield display.say(Finding("notes.outside_formulas"))
    fitted = {name: item.fitted for name, item in pack.quantities.items() if item.fitted}
    upstream = pack.graph.upstream(*pack.graph.likelihood_inputs(event))
    for name, (low, high) in (fitted | case.adviser.classifiers[event].fitted_on).items():
        if name in upstream and math.isfinite(value := case.known.scalar(name)) and not low <= value <= high:
            given, least, most = (ValueOf(name, number) for number in (value, low, high))
            yield display.say(Finding("notes.outside_fit", label=pack.label(name), given=given, least=least, most=most))
