"""What a tunnel's description holds: how much of the drive it covers, and signs of hazards other than squeezing."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

import numpy as np

from ...findings import Chainage, Finding, Length, first_few
from ...formulas import Array, ImpossibleError, Measure, OutOfRangeError, Rows, formula
from ..reference import judgement

Metres = Annotated[float, Measure("m")]
MaybeMetres = Annotated[float | None, Measure("m")]
MaybePlain = Annotated[float | None, Measure()]
MaybePascals = Annotated[float | None, Measure("Pa")]
UnitWeight = Annotated[float, Measure("N/m^3", 1e4, 4e4)]
COLUMNS = ("start", "end", "depth", "ucs", "gsi", "mi", "intact_modulus")
# Chainages are rounded, and some tables start each row a metre after the last.
CHAINAGE_SLACK = 1.0
NAMED_GAPS = 6


@dataclass(frozen=True, eq=False)
class Alignment:
    """One value for each section, in order of chainage."""

    start: Array
    end: Array
    depth: Array
    ucs: Array
    gsi: Array
    mi: Array
    intact_modulus: Array
    # NaN where none was measured.
    measured_stress: Array

    def stress(self, unit_weight: float) -> Array:
        return np.where(np.isnan(self.measured_stress), unit_weight * self.depth, self.measured_stress)

    def stretch(self, chosen: Array) -> tuple[float, float | None, float | None]:
        """The length of the chosen sections, and the chainages that bound them."""
        if not chosen.any():
            return 0.0, None, None
        start, end = self.start[chosen > 0], self.end[chosen > 0]
        return float((end - start).sum()), float(start[0]), float(end[-1])


@lru_cache(maxsize=256)
def alignment_of(sections: Rows) -> Alignment:
    rows = [{"stress": np.nan} | {key: float(cell) for key, cell in row} for row in sections]
    if not rows or any(key not in row for row in rows for key in COLUMNS):
        raise OutOfRangeError(Finding("tbm.needs_sections", columns=COLUMNS))
    rows.sort(key=lambda row: row["start"])
    line = Alignment(*(np.array([row[key] for row in rows]) for key in (*COLUMNS, "stress")))
    for begins, ends, before in zip(line.start, line.end, [-np.inf, *line.end], strict=False):
        if ends <= begins:
            raise ImpossibleError(Finding("tbm.section_backward", at=Chainage(begins)))
        if begins < before:
            raise ImpossibleError(Finding("tbm.section_overlaps", at=Chainage(begins)))
    return line


@dataclass(frozen=True)
class Coverage:
    undescribed_length: Metres
    assumptions: tuple[Finding, ...]
    unchecked: tuple[Finding, ...]


@formula("tunnel-coverage", equation="the length of the drive that no section covers", on_columns=False)
def tunnel_coverage(sections: Rows, tunnel_length: Annotated[float | None, Measure("m", 0)] = None) -> Coverage:
    """The part of a tunnel that its sections leave out."""
    line = alignment_of(sections)
    first, last = float(line.start[0]), float(line.end[-1])
    begins, ends, assumed = first, last, []
    if tunnel_length is not None and last <= tunnel_length + CHAINAGE_SLACK:
        begins, ends = 0.0, tunnel_length
    elif tunnel_length is not None:
        # The chainages are the route's, and do not start at this drive's portal.
        ends = max(last, first + tunnel_length)
        assumed.append(
            Finding("tbm.route_chainages", length=Length(tunnel_length), start=Chainage(begins), end=Chainage(ends))
        )
    between = zip([begins, *line.end], [*line.start, ends], strict=True)
    gaps = [(start, end) for start, end in between if end > start]
    slight = [(start, end) for start, end in gaps if end - start <= CHAINAGE_SLACK]
    if sum(end - start for start, end in slight) <= judgement("tbm", "section_tables")["most_in_slight_gaps"] * (
        ends - begins
    ):
        gaps = [(start, end) for start, end in gaps if end - start > CHAINAGE_SLACK]
    places = [Finding("tbm.stretch", start=Chainage(start), end=Chainage(end)) for start, end in gaps]
    unchecked = (Finding("tbm.gaps", gaps=first_few(places, NAMED_GAPS)),) if gaps else ()
    return Coverage(float(sum(end - start for start, end in gaps)), tuple(assumed), unchecked)


@dataclass(frozen=True)
class Extremes:
    """Each is None where the answers do not give it."""

    least_cover: MaybeMetres
    greatest_cover: MaybeMetres
    least_ucs: MaybePascals
    least_gsi: MaybePlain
    least_stress_share: MaybePlain
    assumptions: tuple[Finding, ...]


def _least(values: Array) -> float | None:
    return None if np.isnan(values).all() else float(np.nanmin(values))


def _greatest(values: Array) -> float | None:
    return None if np.isnan(values).all() else float(np.nanmax(values))


def _column(*values: float | None) -> Array:
    return np.array(values, float)


@formula(
    "tunnel-extremes",
    equation="the least and greatest over the sections; without a depth, cover = measured stress / unit weight",
    on_columns=False,
)
def tunnel_extremes(
    unit_weight: UnitWeight,
    sections: Rows = (),
    depth: MaybeMetres = None,
    greatest_cover: MaybeMetres = None,
    measured_stress: MaybePascals = None,
    ucs: MaybePascals = None,
    gsi: MaybePlain = None,
    intact_modulus: MaybePascals = None,
) -> Extremes:
    """The shallowest, deepest and weakest ground, from a table or from the answers for one section."""
    if sections:
        line = alignment_of(sections)
        cover, stress, strength, quality = line.depth, line.measured_stress, line.ucs, line.gsi
        modulus = line.intact_modulus
    else:
        cover, stress, strength, quality, modulus = map(_column, (depth, measured_stress, ucs, gsi, intact_modulus))
    share = stress / (unit_weight * cover)
    covers = np.append(np.where(np.isnan(cover), stress / unit_weight, cover), _column(greatest_cover))
    greatest_ratio = judgement("tbm", "credible_rock")["greatest_modulus_ratio"]
    capped = Finding("tbm.modulus_cut", times=greatest_ratio)
    assumed = (capped,) if (modulus > greatest_ratio * strength).any() else ()
    return Extremes(_least(covers), _greatest(covers), _least(strength), _least(quality), _least(share), assumed)


@dataclass(frozen=True)
class Overstress:
    burst_index: MaybePlain
    burst_from: MaybeMetres
    burst_to: MaybeMetres


@formula(
    "tunnel-overstress",
    equation="min(σθ / (onset × σci), σ / high stress), with σθ = 3σ1 − σ3 and σ the greater of the measured "
    "stress and the cover's weight; unmeasured, σ1 = stress ratio × the cover's weight",
    source="Martin and others 1999 for the onset; the rest is judgement",
    grade="judgement",
    on_columns=False,
)
def tunnel_overstress(
    unit_weight: UnitWeight,
    onset: Annotated[float, Measure("", 0.1, 1)],
    high_stress: Annotated[float, Measure("Pa", 1e5)],
    stress_ratio: Annotated[float, Measure("", 1, 5)],
    sections: Rows = (),
    depth: MaybeMetres = None,
    greatest_cover: MaybeMetres = None,
    measured_stress: MaybePascals = None,
    ucs: MaybePascals = None,
) -> Overstress:
    """Where the stress is high enough, in itself and against the rock, that bursts need assessing: an index of 1.

    Weak rock is not let off. It may hold strong beds, and a stronger rock must never be the worse answer.
    """
    line = alignment_of(sections) if sections else None
    if line:
        cover, measured, strength = line.depth, line.measured_stress, line.ucs
    else:
        cover, measured, strength = map(_column, (depth, measured_stress, ucs))
    weight = unit_weight * cover
    across = np.where(np.isnan(measured), stress_ratio * weight, measured)
    wall = 3 * np.fmax(across, weight) - np.fmin(across, weight)
    # Where the strength is not known, the stress alone decides.
    index = np.fmin(wall / (onset * strength), np.fmax(measured, weight) / high_stress)
    _, start, end = line.stretch(np.where(index >= 1, 1.0, 0.0)) if line else (0.0, None, None)
    if greatest_cover is not None and not (cover >= greatest_cover).any():
        # The deepest ground is not among that described.
        index = np.append(index, unit_weight * greatest_cover / high_stress)
    return Overstress(_greatest(index), start, end)
