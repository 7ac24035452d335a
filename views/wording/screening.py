"""The screening judgement in words. It is a first look, and must never read as leave to build."""

from collections.abc import Mapping

from ...engine.assessing.assessment import Assessment
from ...engine.assessing.screening import Level
from ...knowledge.pack import Pack
from ...knowledge.problems import listed
from ...knowledge.writing.display import Display
from ...knowledge.writing.phrases import in_sentence

CAUTION = "This is a first look, and clears nothing."


def level_text(pack: Pack, level: Level) -> str:
    assert pack.screening
    method = pack.screening.label
    return {
        "ordinary": f"ordinary for {method}",
        "near the limit": f"near the limit of {method} practice",
        "beyond": f"beyond {method} practice",
    }[level]


def _values(display: Display, values: Mapping[str, float]) -> str:
    return "; ".join(
        f"{in_sentence(display.pack.label(name))}: {display.value(name, value)}" for name, value in values.items()
    )


def screening_text(assessment: Assessment) -> str:
    """Blank where feasibility is known, or nothing is known to screen."""
    screened, display = assessment.screening, assessment.case.display
    if screened is None or assessment.feasibility != "not known":
        return ""
    opening = f"On what is known, it is {level_text(display.pack, screened.level)}"
    sentences = [f"{opening}." if screened.limits else f"{opening} ({_values(display, screened.rests_on)})."]
    for limit, values in screened.limits:
        sentences.append(f"{limit.says} ({_values(display, values)})." if values else f"{limit.says}.")
    if screened.not_known and screened.level != "beyond":
        labels = [in_sentence(display.pack.label(name)) for name in screened.not_known]
        sentences.append(f"Not known, and could make it harder: {listed(labels)}.")
    return " ".join([*sentences, CAUTION])
