"""The logged layers, as borings at their chainages. Depths are below the ground at chainage 0."""

import math
import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from ....findings import Chainage, Finding, Length, first_few
from ....formulas import ImpossibleError, Measure, Rows, formula
from ...reference import judgement
from ..path.profile import Profile, profile_of
from .soil_strength import Layer, layer_of

_STONES = re.compile(r"\bcobb|\bboulder(?! clay)")
_DENIED = re.compile(r"\b(?:no|without|free of)\b[^,;.]*")
LOGGING_ERROR = 0.05  # m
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

    @property
    def called(self) -> Finding | str:
        """Its name, or else its place. Blank for level layers with no name."""
        return _called(self.name, self.chainage)


def _called(name: str, chainage: float | None) -> Finding | str:
    return name if name or chainage is None else Finding("ground.boring_at", at=Chainage(chainage))


@lru_cache(maxsize=16)
def borings_of(rows: Rows, surface: Rows | None = None) -> tuple[Boring, ...]:
    borings = [_boring(cells, profile_of(surface)) for cells in _grouped(rows)]
    unplaced = [boring.name or Finding("ground.some_rows") for boring in borings if boring.chainage is None]
    if len(borings) > 1 and unplaced:
        raise ImpossibleError(Finding("ground.borings_unplaced", borings=first_few(unplaced, 5)))
    return tuple(sorted(borings, key=lambda boring: boring.chainage or 0))


def _grouped(rows: Rows) -> list[list[_Cells]]:
    """A row that names no boring goes on from the one above, as under a merged cell."""
    groups: dict[object, list[_Cells]] = {}
    key: object = None
    for number, cells in enumerate(map(dict, rows), 1):
        if float(cells["bottom"]) <= float(cells["top"]):
            raise ImpossibleError(Finding("ground.no_thickness", row=number))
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
            raise ImpossibleError(
                Finding("ground.two_values", boring=name or Finding("ground.one_boring"), heading=heading)
            )
        return values.pop() if values else None

    chainage, level = one("chainage"), one("ground_level")
    ground = 0.0 if chainage is None else float(surface.at(chainage))
    if level is not None and surface.datum is not None:
        ground = surface.datum - level
    if len(rows) > MOST_LAYERS:
        raise ImpossibleError(Finding("ground.too_many_layers", most=MOST_LAYERS))
    layers: list[Layer] = []
    reached = None if chainage is None else judgement("hdd", "boring_logs")["unlogged_top"]
    for row in sorted(rows, key=lambda row: row["top"]):
        top, bottom = float(row["top"]), float(row["bottom"])
        if layers and reached is not None and top < reached - LOGGING_ERROR:
            boring = _called(name, chainage)
            raise ImpossibleError(
                Finding(
                    "ground.overlap_in_boring" if boring else "ground.overlap",
                    depth=Length(top, digits=4),
                    boring=boring,
                    soil=str(row["soil"]),
                )
            )
        if reached is not None and top > reached + LOGGING_ERROR:
            layers.append(layer_of(ground + reached if layers else ground, ground + top, "unclassified", {}))
        layers.append(layer_of(ground + top, ground + bottom, str(row["soil"]), row, max((top + bottom) / 2, 0)))
        reached = bottom
    strike = min((float(row["water_strike"]) for row in rows if "water_strike" in row), default=None)
    return Boring(
        name, chainage, one("offset") or 0.0, tuple(layers), ground, None if strike is None else ground + strike
    )


@formula("borings-placed", equation="the number of borings with a chainage", on_columns=False)
def borings_placed(layers: Rows) -> Annotated[float | None, Measure()]:
    """The borings whose place is known."""
    return sum(boring.chainage is not None for boring in borings_of(layers)) or None


def highest_strike(borings: tuple[Boring, ...]) -> float | None:
    return min((boring.water for boring in borings if boring.water is not None), default=None)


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
