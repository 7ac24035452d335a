"""Sentences with blanks: those of a pack, and those in knowledge/wording, one for each kind of finding."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from ..findings import Figure, Finding, Named, Value
from ..reading.document import parse_yaml

WORDING = Path(__file__).parents[1] / "wording"
_NUMBER = r"-?\d[\d,]*(?:\.\d+)?"
# {name}, {name:how}, or a figure with its unit: {600 mm}, {8 to 20 m}.
BLANK = re.compile(
    rf"\{{(?:(?P<name>[A-Za-z_]\w*)(?::(?P<how>[^{{}}]+))?"
    rf"|(?P<low>{_NUMBER})(?: to (?P<high>{_NUMBER}))? (?P<unit>[^{{}}\s]+))\}}"
)


class Sentence(str):
    """A pack's sentence with its blanks filled, which can be filled again for another reader."""

    template: str
    figures: Mapping[str, Figure]

    def __new__(cls, text: str, template: str = "", figures: Mapping[str, Figure] | None = None) -> Self:
        sentence = super().__new__(cls, text)
        sentence.template, sentence.figures = template or text, figures or {}
        return sentence


@dataclass(frozen=True)
class Wording:
    says: str
    # What to type next. Only a screen shows it.
    hint: str = ""


def wording_of(kind: str) -> Wording:
    subject, _, key = kind.partition(".")
    return wordings_on(subject)[key]


def has_wording(kind: str) -> bool:
    subject, _, key = kind.partition(".")
    return subject in _subjects() and key in wordings_on(subject)


@cache
def _subjects() -> set[str]:
    return {path.stem for path in WORDING.glob("*.yaml")}


def sentence(clause: str, stop: str = ".") -> str:
    return f"{clause[:1].upper()}{clause[1:]}{stop}"


@cache
def wordings_on(subject: str) -> dict[str, Wording]:
    path = WORDING / f"{subject}.yaml"
    content = parse_yaml(path.read_text("utf-8"), str(path)).content
    return {key: Wording(**entry) if isinstance(entry, dict) else Wording(entry) for key, entry in content.items()}


def ids_in(value: Value) -> set[str]:
    """The answers and other items that a finding names, in its values or in its wording."""
    match value:
        case Named():
            return {value.id}
        case tuple():
            return {name for part in value for name in ids_in(part)}
        case Finding():
            blanks = BLANK.finditer(wording_of(value.kind).says)
            return {blank["name"] for blank in blanks if blank["how"] == "name"} | ids_in(tuple(value.values.values()))
    return set()


def figure_in(blank: re.Match[str]) -> Figure:
    """A figure that a sentence gives in braces, no coarser in other units than it was written."""
    low, high = (written and written.replace(",", "") for written in blank.group("low", "high"))
    return Figure(float(low), blank["unit"], max(digits_in(low), digits_in(high or "")), float(high) if high else None)


def digits_in(number: str) -> int:
    """How many significant figures to show it with."""
    return max(len(number.partition("e")[0].replace(".", "").strip("-0")), 3)
