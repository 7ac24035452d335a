"""Which column of a CSV or XLSX log is which, and whether the table holds strata or only positions."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ...knowledge.reading.values import Scale
from ...knowledge.schema import Attribute, Importer
from ..evidence import STAMP
from ..projects.rows import column_names
from ..tables.headings import Headings, as_key, without_unit
from .holes import UNITS
from .row_tests import LIMITS, STRENGTHS

POSITION = dict.fromkeys(("easting", "northing"), Scale(unit="m", range=(-1e8, 1e8)))
FINAL_DEPTH = "final_depth"
# What these mean in a table of positions, where they cannot be a stratum's.
_OF_POSITIONS = {"depth": FINAL_DEPTH, "elevation": "ground_level", "elev": "ground_level", "level": "ground_level"}


def _spellings(heading: str) -> list[str]:
    """LocationID is Location ID."""
    key = as_key(heading)
    return [key, key.replace("_", ""), f"{key}."]


def log_headings(layers: Attribute, importer: Importer) -> Headings:
    """Every heading that a log may have. Of two for one column, the earlier here is the surer."""
    scales: dict[str, Scale] = {name: column for name, column in layers.columns.items() if column.type == "number"}
    scales |= POSITION | LIMITS | STRENGTHS | {FINAL_DEPTH: scales["bottom"]}
    own = {name: name for name in (*scales, "boring", "description")} | column_names(layers)
    own.pop(STAMP, None)
    others = ((heading, name) for name, headings in importer.headings.items() for heading in headings)
    ids: dict[str, str] = {}
    for heading, name in (*own.items(), *others):
        for spelling in _spellings(heading):
            ids.setdefault(spelling, name)
    return Headings(scales, ids, "a column of a log")


def fitted(headings: Headings, header: Iterable[str]) -> Headings:
    """For one table. Where two headings could be one column the surer is read, and the other is left over."""
    header = list(header)
    if not {"bottom", "description", "soil"} & {headings.split(heading)[0] for heading in header}:
        # A table of positions has no stratum to take a test, so a column of tests is left over.
        ids = {key: name for key, name in headings.ids.items() if name not in {*UNITS, *LIMITS, *STRENGTHS}}
        headings = replace(headings, ids=ids | _OF_POSITIONS)
    # A bare 2 may be in tsf, kg/cm2 or kPa.
    bare = {name for name, unit in map(headings.split, header) if name in STRENGTHS and not unit}
    headings = replace(headings, ids={key: name for key, name in headings.ids.items() if name not in bare})
    present: dict[str, str] = {}
    for key, name in headings.ids.items():
        alone = replace(headings, ids={key: name})
        if name not in present and any(map(alone.recognises, header)):
            present[name] = key
    return replace(headings, ids={key: name for name, key in present.items()})


def is_unitless(header: Iterable[str], importer: Importer) -> bool:
    """Whether it is the export of a program that may count in feet without saying so."""
    marks = {re.sub(r"\W|_", "", heading).lower() for heading in importer.unitless}
    return any(re.sub(r"\W|_", "", without_unit(heading)[0]).lower() in marks for heading in header)
