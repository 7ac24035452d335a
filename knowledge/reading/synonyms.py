"""The trade's other words for a pack's answers. They change how a value may be typed, and nothing else."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator

from ..problems import Problem, did_you_mean, quoted
from ..schema import Attribute, Item, Strict, Text
from .notation import Notation, size_words, words_of
from .units import factor
from .values import Scale

SECTION = "synonyms"
Phrases = Annotated[
    tuple[Text, ...], BeforeValidator(lambda written: [written] if isinstance(written, str) else written)
]


class Ratio(Strict):
    names: Phrases
    of: Text


class Literally(Strict):
    name: Text
    of: Text
    choices: Phrases


class Synonyms(Strict):
    # Attributes, or columns as TABLE.COLUMN.
    of: Phrases
    headings: Phrases = ()
    values: dict[str, Phrases] = {}
    qualifiers: Phrases = ()
    vague: dict[str, Phrases] = {}
    ratio: Ratio | None = None
    literal: Literally | None = None
    found_in: str = ""
    percent: Literal["slope", "same"] | None = None
    us_unit: str = ""


def teach(items: dict[str, Item], entries: Sequence[tuple[str, Synonyms]]) -> Iterator[Problem]:
    """Gives the attributes among `items` their notations, and yields what is wrong with each entry at its place."""
    scales: dict[str, Scale] = {}
    for name, item in items.items():
        if isinstance(item, Attribute):
            scales |= {name: item} | {f"{name}.{key}": column for key, column in item.columns.items()}
    notations: dict[str, Notation] = {}
    for place, entry in entries:
        for name in entry.of:
            if name not in scales:
                yield Problem(place, f"{quoted(name)} is not an attribute or a column.", did_you_mean(name, scales))
                continue
            try:
                notations[name] = _extended(notations.get(name, Notation()), entry, scales[name], scales)
            except ValueError as error:
                yield Problem(place, f"{name}: {error}.")
    for name, notation in notations.items():
        owner, _, key = name.partition(".")
        attribute, taught = items[owner], {"notation": notation}
        assert isinstance(attribute, Attribute)
        columns = {"columns": attribute.columns | {key: scales[name].model_copy(update=taught)}}
        items[owner] = attribute.model_copy(update=columns if key else taught)


def _extended(notation: Notation, entry: Synonyms, scale: Scale, scales: dict[str, Scale]) -> Notation:
    is_number = scale.type in ("number", "count")
    meanings = {words_of(choice): float(at) for at, choice in enumerate(scale.choices)} | dict(notation.meanings)
    names = dict(notation.names)
    for text, phrases in entry.values.items():
        if math.isnan(value := scale.read(text)):
            raise ValueError(f"{quoted(text)} is not a value. List words that settle nothing under 'vague'")
        for phrase in phrases:
            words = size_words(phrase) if is_number else words_of(phrase)
            if not words or (is_number and all(word[0].isdigit() for word in words)):
                raise ValueError(f"{quoted(phrase)} needs a name in it, as in NPS 12")
            if meanings.setdefault(words, value) != value:
                raise ValueError(f"{quoted(phrase)} already means {scale.write(meanings[words])}")
            if is_number and scale.unit:
                names.setdefault(value, phrase)
    if entry.us_unit:
        factor(entry.us_unit, scale.unit)
    if entry.percent == "slope":
        factor("rad", scale.unit)
    if entry.ratio:
        if not scale.unit or getattr(scales.get(entry.ratio.of), "unit", "") != scale.unit:
            raise ValueError(f"{quoted(entry.ratio.of)} is not an attribute in the same unit")
        notation = replace(notation, ratio_names=tuple(map(str.lower, entry.ratio.names)), ratio_of=entry.ratio.of)
    if literal := entry.literal:
        if not getattr(scales.get(literal.of), "choices", ()):
            raise ValueError(f"{quoted(literal.of)} is not an attribute with choices")
        choices = tuple(map(scales[literal.of].read, literal.choices))
        notation = replace(notation, literal_name=literal.name.lower(), literal_if=literal.of, literal_choices=choices)
    if entry.found_in:
        if not meanings or not getattr(scales.get(entry.found_in), "choices", ()):
            raise ValueError(f"'found_in' needs choices or named values here, and choices in {quoted(entry.found_in)}")
        notation = replace(notation, found_in=entry.found_in)
    vague = {words_of(phrase): cause for cause, phrases in entry.vague.items() for phrase in phrases}
    return replace(
        notation,
        headings=(*notation.headings, *entry.headings),
        meanings=meanings,
        names=names,
        qualifiers=notation.qualifiers | set(map(words_of, entry.qualifiers)),
        vague={**notation.vague, **vague},
        percent=entry.percent or notation.percent,
        us_unit=entry.us_unit or notation.us_unit,
    )
