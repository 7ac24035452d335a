"""A rule's firing in words."""

from ...engine.case import Case
from ...engine.rules.trace import Firing
from ...knowledge.writing.phrases import capitalised


def facts_text(case: Case, firing: Firing) -> str:
    values = {name: case.display.value(name, value) for name, value in firing.facts.items()}
    if case.medium == "screen":
        return "; ".join(f"{name} = {value}" for name, value in values.items())
    return "; ".join(f"{_label(case, name)}: {value}" for name, value in values.items())


def _label(case: Case, name: str) -> str:
    """The judging rules also read what is no item of the pack, such as a rating."""
    pack = case.pack
    return pack.label(name).removesuffix(".") if name in pack.scales or name in pack.items else capitalised(name)


def conclusion_text(case: Case, firing: Firing) -> str:
    label = case.pack.label(firing.conclusion)
    return label if firing.value == "" else f"{label}: {case.display.value(firing.conclusion, firing.value)}"


def source_text(case: Case, firing: Firing) -> str:
    """The title of its source, with any place in it."""
    name, comma, place = firing.source.partition(",")
    is_cited = name in case.pack.sources and name != "judgement"
    return f"{case.pack.sources[name].title.removesuffix('.')}{comma}{place}" if is_cited else firing.source
