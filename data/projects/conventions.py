"""Which system of units a project's numbers are in, and so whether one that names no unit can be read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...knowledge.pack import Pack
from ...knowledge.reading.numerals import parse_numeral
from ...knowledge.reading.ranges import last_number
from ...knowledge.reading.typed import is_in_us_units
from ...knowledge.reading.values import LENGTH, SIZE, Scale, plain_letters
from .project import Units
from .rows import column_names

# For each kind of measure, how many values are in US units (True), in SI (False) and in none (None).
Tally = Counter[tuple[str, bool | None]]


def _is_in_us_units(text: str) -> bool | None:
    """None if it names no unit."""
    return is_in_us_units(last_number(plain_letters(text)))


def units_of(texts: Iterable[str]) -> Units:
    """The system that most of these quantities are written in."""
    votes = Counter(map(_is_in_us_units, texts))
    return "us" if votes[True] > votes[False] else "si"


def typed_values(pack: Pack, answers: Mapping[str, Any]) -> Iterator[tuple[Scale, str]]:
    """Each answer and cell as it was typed, with its scale. Whatever is malformed is left to the reader."""
    for key, written in answers.items():
        if (attribute := pack.attributes.get(pack.id_of(key))) is None:
            continue
        if isinstance(written, str):
            yield attribute, written
        names = column_names(attribute)
        for row in written if isinstance(written, list) else ():
            cells = row.items() if isinstance(row, dict) else ()
            yield from ((attribute.columns[names[key]], str(cell)) for key, cell in cells if key in names)


def tally(values: Iterable[tuple[Scale, str]]) -> Tally:
    """Angles, days and the like are the same in both systems, and do not count."""
    return Counter(
        (scale.kind, _is_in_us_units(text))
        for scale, text in values
        if scale.us_unit != scale.unit and parse_numeral(last_number(plain_letters(text)))
    )


def usual_units(counts: Tally) -> Units:
    """Lengths decide where there are any, since metric jobs quote pipe in inches and steel in ksi too."""
    for kinds in ([LENGTH], [SIZE], {kind for kind, _ in counts}):
        us, si, bare = (sum(counts[kind, in_us] for kind in kinds) for in_us in (True, False, None))
        if us or si or bare:
            return "us" if us > si else "si"
    return "si"


def doubtful_kinds(counts: Tally) -> frozenset[str]:
    """The kinds of measure of which some value is in US units. Feet make a bare size doubtful too."""
    kinds = {kind for kind, in_us in counts if in_us}
    return frozenset(kinds | ({SIZE} if LENGTH in kinds else set()))


def has_us_lengths(counts: Tally) -> bool:
    return counts[LENGTH, True] > counts[LENGTH, False]


def metres_beside_inches(counts: Tally) -> bool:
    """Whether lengths name no unit where all that hints at one is a size in inches."""
    return bool(counts[LENGTH, None] and counts[SIZE, True] and not counts[LENGTH, False])
