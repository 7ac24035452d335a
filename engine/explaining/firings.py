"""A rule's firing in words."""

from ...knowledge.arrays import FALSE, TRUE, over_sample
from ...knowledge.writing.display import figures
from ..assessing.assessment import Assessment
from ..assessing.margins import as_firings, sentence
from ..rules.trace import Firing
from .words import Words


def conclusion_text(words: Words, assessment: Assessment, firing: Firing) -> str:
    label = words.label(firing.conclusion)
    if firing.value == "":
        return label
    if firing.rule == "raise_knock_on":
        [cause] = (name.partition(".")[0] for name in firing.facts)
        points = 100 * float(over_sample(assessment.case.joint.knock_on(firing.conclusion)[cause]))
        return f"{label}: {figures(points)} percentage points come from {words.label(cause).lower()}"
    for margin, near_miss in zip(
        assessment.margins, as_firings(assessment.case.display, assessment.margins), strict=True
    ):
        if near_miss == firing:
            return sentence(words.display, margin)
    return f"{label}: {_value_text(words, firing.conclusion, firing.value)}"


def read_texts(words: Words, firing: Firing) -> list[str]:
    """What the rule itself read."""
    pack, texts = words.pack, []
    for name, value in firing.facts.items():
        if isinstance(value, str) and name in pack.facts:
            texts.append(f"{words.label(name)} ({value})")
        elif name in pack.facts:
            texts.append(words.fact(name, TRUE if value else FALSE).rstrip("."))
        else:
            label = words.label(name) if name in pack.scales or name in pack.items else name.capitalize()
            texts.append(f"{label}: {_value_text(words, name, value)}")
    return texts


def because_text(words: Words, firing: Firing) -> str:
    return getattr(words.pack.items.get(firing.rule), "because", firing.because)


def _value_text(words: Words, name: str, value: float | str) -> str:
    return value.replace("_", " ") if isinstance(value, str) else words.display.value(name, value)
