"""An assessment as plain data, as a history stores it and `--json` prints it. Quantities are in SI base units."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from ...data.unread import Review, Unread
from ...knowledge.evaluation.scatter import scale_of
from ...knowledge.pack import Pack
from ...knowledge.reading.units import si_factor
from ...knowledge.stretches import Stretch
from ..assessing.assessment import Assessment, Chance, Risk
from ..assessing.margins import Margin
from ..assessing.screening import Screened
from ..rules.trace import Firing

Json = dict[str, Any]
DAY = 86_400
_CONCLUSIONS = {
    "alarms": "alarm",
    "conditions": "condition",
    "unassessed": "unassessed",
    "advice": "advice",
    "methods": "method",
}


def share(probability: float) -> float:
    return round(float(probability), 6) + 0.0


def money(amount: float) -> float:
    return round(float(amount), 2) + 0.0


def plain(pack: Pack, name: str, value: float | str) -> bool | float | str | None:
    """A value as JSON holds it."""
    scale = pack.scales.get(name)
    if isinstance(value, str) or not math.isfinite(value):
        return value if isinstance(value, str) else None
    if scale is None or scale.type in ("boolean", "table"):
        return bool(value)
    if scale.type == "choice":
        return scale.choices[int(value)]
    return (
        int(value) if scale.type == "count" else float(f"{value * si_factor(scale.unit):.{6 if '.' in name else 10}g}")
    )


def _chance(chance: Chance) -> Json:
    return {"probability": share(chance.probability), "low": share(chance.low), "high": share(chance.high)}


def _risk(risk: Risk) -> Json:
    return {
        "id": risk.id,
        "symbol": risk.symbol,
        "label": risk.label,
        "applicable": risk.applicable,
        "status": risk.status,
        **_chance(risk.chance),
        "basis": risk.basis,
        "records": risk.records,
        "unchecked": risk.unchecked,
        "typical": share(risk.typical),
        "cost": money(risk.cost),
        "delay": round(risk.delay * DAY),
        "safety": risk.safety,
        "environment": risk.environment,
        "expected_loss": money(risk.expected_loss),
        "rating": risk.rating,
        "above_tolerance": risk.above_tolerance,
        "override": risk.override and risk.override.model_dump(),
        "severity": risk.severity,
        "notes": list(risk.notes),
    }


def _stretch(stretch: Stretch) -> Json:
    found = {"name": stretch.name, "from": stretch.start, "to": stretch.end, "release": stretch.chance}
    if stretch.kind:
        found |= {"kind": stretch.kind, "cover": stretch.cover, "min_cover": stretch.wanted_cover}
        found |= {"safety_factor": stretch.safety_factor, "min_safety_factor": stretch.wanted_factor}
        found |= {"governed_by": stretch.governed_by, "passes": stretch.passes}
    return {key: share(value) if isinstance(value, float) else value for key, value in found.items()}


def _screening(pack: Pack, screened: Screened) -> Json:
    def values(found: Mapping[str, float]) -> Json:
        return {name: plain(pack, name, value) for name, value in found.items()}

    return {
        "level": screened.level,
        "reasons": [{"id": limit.id, "says": limit.says, "values": values(found)} for limit, found in screened.limits],
        "rests_on": values(screened.rests_on),
        "not_known": list(screened.not_known),
    }


def margin_json(pack: Pack, margin: Margin) -> Json:
    inputs = []
    for setting in margin.settings:
        factor = si_factor(scale_of(pack, setting.target).unit)
        numbers = {"fails_at": setting.value, "given": setting.given, "low": setting.low, "high": setting.high}
        rounded = {key: float(f"{number * factor:.10g}") for key, number in numbers.items()}
        inputs.append({"id": setting.target, "row": setting.row, **rounded})
    return {"id": margin.subject, "inputs": inputs}


def firing_json(pack: Pack, firing: Firing) -> Json:
    return {
        "rule": firing.rule,
        "facts": {name: plain(pack, name, value) for name, value in firing.facts.items()},
        "conclusion": firing.conclusion,
        "value": True if firing.value == "" else plain(pack, firing.conclusion, firing.value),
        "because": firing.because,
        "source": firing.source,
        "grade": firing.grade,
    }


def unread_json(items: Iterable[Unread], reviews: Mapping[str, Review]) -> list[Json]:
    return [
        {
            "key": item.key,
            "place": item.place,
            "text": item.text,
            "why": item.why,
            "holds": item.holds and item.key not in reviews,
            "reviewed": reviews[item.key].model_dump(mode="json") if item.key in reviews else None,
        }
        for item in items
    ]


def assessment_json(assessment: Assessment) -> Json:
    case = assessment.case
    pack = case.pack
    return {
        "name": assessment.name,
        "pack": pack.header.id,
        "phase": pack.header.phases[case.project.phase],
        "verdict": assessment.verdict,
        "feasibility": assessment.feasibility,
        "screening": assessment.screening and _screening(pack, assessment.screening),
        "basis": case.adviser.model.basis,
        "trouble": _chance(assessment.trouble),
        "serious_loss": assessment.serious_loss and _chance(assessment.serious_loss),
        "expected_loss": money(assessment.expected_loss),
        "currency": case.adviser.settings.currency,
        "hold_points": [asdict(hold) | {"waiting_for": list(hold.waiting_for)} for hold in assessment.hold_points],
        "missing_basics": [
            asdict(basic) | {"waiting_for": list(basic.waiting_for)} for basic in assessment.missing_basics
        ],
        "unread": unread_json(case.project.unread, case.project.reviews),
        "events": [_risk(risk) for risk in assessment.risks.values()],
        **{
            key: [{"id": fact.id, "says": fact.says} for fact in assessment.said(kind)]
            for key, kind in _CONCLUSIONS.items()
        },
        "calculated": {
            name: {"low": plain(pack, name, found.low), "high": plain(pack, name, found.high)}
            for name, found in assessment.calculated.items()
        },
        "failed_checks": assessment.failed_checks,
        "fails_within_scatter": [margin_json(pack, margin) for margin in assessment.margins],
        "features": [_stretch(feature) for feature in assessment.features],
        "other_stretches": [_stretch(stretch) for stretch in assessment.stretches if not stretch.kind],
        "notes": [{"kind": note.kind, "about": note.about, "text": note.text} for note in assessment.notes],
        "fired": [firing_json(pack, firing) for firing in assessment.firings],
        "could_change": list(assessment.could_change),
        "could_change_together": list(assessment.could_change_together),
        "next_questions": list(assessment.next_questions),
    }
