"""Assessments, their explanations and comparisons."""

from dataclasses import asdict

from ...engine.assessing.assessment import Assessment
from ...engine.explaining.comparison import Comparison
from ...engine.explaining.reason import Reason
from ...engine.history.snapshot import Json, money, plain, share
from ...engine.history.snapshot import assessment_json as assessment_json
from ...knowledge.pack import Pack
from ...knowledge.reading.units import si_factor


def setting(pack: Pack, name: str, value: float) -> object:
    """The value as a project file would hold it: a bare number if the attribute's unit is SI, or else with its unit."""
    attribute = pack.scales[name]
    if si_factor(attribute.unit) == 1:
        return plain(pack, name, value)
    return attribute.write(value)


def change_json(before: Assessment, after: Assessment) -> Json:
    return {"before": assessment_json(before), "after": assessment_json(after)}


def reason_json(reason: Reason) -> Json:
    change = None if reason.change is None else share(reason.change)
    return vars(reason) | {"change": change, "reasons": [reason_json(part) for part in reason.reasons]}


def comparison_json(comparison: Comparison) -> Json:
    return {
        "assessments": [assessment_json(assessment) for assessment in comparison.assessments],
        "answers": comparison.answers,
        "differences": [
            asdict(difference)
            | {"change": share(difference.change), "loss_change": money(difference.loss_change)}
            | {"answers": {name: share(effect) for name, effect in difference.answers.items()}}
            for difference in comparison.differences
        ],
    }
