"""The logged layers, as borings at their chainages. Depths are below the ground at chainage 0."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from ....formulas import ImpossibleError, Measure, Rows, formula
from ....problems import some
from ..path.profile import Profile, profile_of
from .soil_strength import ORIGINS, Layer, correlations, layer_of

_STONES = re.compile(r"\bcobb|\bboulder(?! clay)")
_DENIED = re.compile(r"\b(?:no|without|free of)\b[^,;.]*")
LOGGING_ERROR = 0.05  # m
# So much may be missing from the top of a log, as topsoil often is.
UNLOGGED_TOP = 0.5  # m
MOST_LAYERS = 500
_Cells = dict[str, float | str]


class Boring(NamedTuple):
    name: str
    # None for level layers, which belong to no one place.
    chainage: float | None
    offset: float
    layers: tuple[Layer, ...]
    # What its own depths are measured from.
    ground: float = 0.0
    water: float | None = None

    @property
    def bottom(self) -> float:
        return self.layers[-1].bottom

    def place_of(self, layer: Layer) -> str:
        span = f"{layer.soil} from {layer.top - self.ground:.4g} to {layer.bottom - self.ground:.4g} m"
        return f"{span} in {self.name}" if self.name else span


@lru_cache(maxsize=16)
def borings_of(rows: Rows, surface: Rows | None = None) -> tuple[Boring, ...]:
    borings = [_boring(cells, profile_of(surface)) for cells in _grouped(rows)]
    if len(borings) > 1 and (unplaced := [boring.name or "some rows" for boring in borings if boring.chainage is None]):
        raise ImpossibleError(
            f"Among several borings in soil_layers, each needs its chainage. Give it for {some(unplaced, 5)}"
        )
    return tuple(sorted(borings, key=lambda boring: boring.chainage or 0))


def _grouped(rows: Rows) -> list[list[_Cells]]:
    """A row that names no boring goes on from the one above, as under a merged cell."""
    groups: dict[object, list[_Cells]] = {}
    key: object = None
    for number, cells in enumerate(map(dict, rows), 1):
        if float(cells["bottom"]) <= float(cells["top"]):
            raise ImpossibleError(f"Row {number} of soil_layers has no thickness. Put its bottom below its top")
        if "boring" in cells:
            key = cells["boring"]
        elif "chainage" in cells and (key is None or cells["chainage"] != groups[key][0].get("chainage")):
            key = cells["chainage"]
        groups.setdefault(key, []).append(cells)
    return list(groups.values())


def _boring(rows: list[_Cells], surface: Profile) -> Boring:
    name = next((str(row["boring"]) for row in rows if "boring" in row), "")

    def one(heading: str) -> float | None:
        values = {float(row[heading]) for row in rows if heading in row}
        if len(values) > 1:
            raise ImpossibleError(f"In soil_layers, {name or 'one boring'} has more than one {heading}. Keep one")
        return values.pop() if values else None

    chainage, level = one("chainage"), one("ground_level")
    ground = 0.0 if chainage is None else float(surface.at(chainage))
    if level is not None and surface.datum is not None:
        ground = surface.datum - level
    name = name or ("" if chainage is None else f"the boring at {chainage:.0f} m")
    if len(rows) > MOST_LAYERS:
        raise ImpossibleError(
            f"In soil_layers, a log passes the limit of {MOST_LAYERS} layers. Join those that are alike"
        )
    layers: list[Layer] = []
    reached = None if chainage is None else UNLOGGED_TOP
    for row in sorted(rows, key=lambda row: row["top"]):
        top, bottom = float(row["top"]), float(row["bottom"])
        if layers and reached is not None and top < reached - LOGGING_ERROR:
            where = f" in {name}" if name else ""
            raise ImpossibleError(f"Two soil_layers overlap at {top:g} m{where}. Change the top of the {row['soil']}")
        if reached is not None and top > reached + LOGGING_ERROR:
            layers.append(layer_of(ground + reached * bool(layers), ground + top, "unclassified", {}))
        layers.append(layer_of(ground + top, ground + bottom, str(row["soil"]), row, max((top + bottom) / 2, 0)))
        reached = bottom
    strike = min((float(row["water_strike"]) for row in rows if "water_strike" in row), default=None)
    return Boring(
        name, chainage, one("offset") or 0.0, tuple(layers), ground, None if strike is None else ground + strike
    )


def strength_notes(borings: tuple[Boring, ...], lowest: float) -> Iterator[str]:
    """Where the strengths come from, for the layers that lie above this depth."""
    used = [(boring, layer) for boring in borings for layer in boring.layers if layer.top <= lowest]
    origins = {layer.origin for _, layer in used}
    for origin, words in ORIGINS.items():
        if origin in origins and origins - {"tests", ""}:
            places = some([boring.place_of(layer) for boring, layer in used if layer.origin == origin], 4)
            yield f"Strength is taken from {words.format(**correlations())} for the {places}."
    alike: dict[str, list[str]] = {}
    for boring, layer in used:
        # Beside a strength that is inferred, a cautious unit weight is too small a thing to note.
        if layer.assumed and (layer.origin in ("", "tests") if len(borings) == 1 else not layer.origin):
            alike.setdefault(layer.assumed, []).append(boring.place_of(layer))
    for assumed, places_alike in alike.items():
        yield f"For the {some(places_alike, 3)}, cautious values are taken: {assumed}."


@formula("borings-placed", equation="the number of borings with a chainage", on_columns=False)
def borings_placed(layers: Rows) -> Annotated[float | None, Measure()]:
    """The borings whose place is known."""
    return sum(boring.chainage is not None for boring in borings_of(layers)) or None


def highest_strike(borings: tuple[Boring, ...]) -> float | None:
    strike = min((boring.water for boring in borings if boring.water is not None), default=math.inf)
    return strike if strike < math.inf else None


@formula("logged-stones", equation="1 if a soil above the bore's depth is described with them", on_columns=False)
def logged_stones(
    layers: Rows, depth: Annotated[float | None, Measure("m", 0)] = None
) -> Annotated[float | None, Measure()]:
    """Whether the layers' own words name cobbles or boulders. They never show that there are none."""
    soils = (
        row for row in map(dict, layers) if row["soil"] != "rock" and float(row.get("top", 0)) <= (depth or math.inf)
    )
    texts = (_DENIED.sub("", str(row.get("description", "")).lower()) for row in soils)
    return 1.0 if any(map(_STONES.search, texts)) else None
