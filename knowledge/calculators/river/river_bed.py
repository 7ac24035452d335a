"""A river's channel, and how far its bed and banks move."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ...formulas import Measure, Number, formula
from ..hdd.constants import GRAVITY
from ..reference import judgement, reference
from .free_span import PAPER, Diameter, Plain, Velocity

Discharge = Annotated[Number, Measure("m^3/s", 0.1, 300_000)]
Width = Annotated[Number, Measure("m", 0.5, 10_000)]
Depth = Annotated[Number, Measure("m", 0.05, 100)]
Distance = Annotated[Number, Measure("m", 0)]
Share = Annotated[Number, Measure("", 0, 1)]


@dataclass(frozen=True)
class Channel:
    bankfull_width: Width
    bankfull_depth: Depth
    velocity: Velocity
    narrow_width: Width
    wide_width: Width


@dataclass(frozen=True)
class LocalScour:
    scour_depth: Distance
    froude_number: Plain


@dataclass(frozen=True)
class GeneralScour:
    general_scour: Distance
    regime_depth: Distance
    silt_factor: Plain


@dataclass(frozen=True)
class Armour:
    moving_velocity: Annotated[Number, Measure("m/s")]
    undermining_chance: Share


@formula(
    "bankfull-width",
    equation="w = 7.2 Q^(0.5 ± 0.02);  d = 0.27 Q^0.3;  U = Q / (w d)",
    source=f"Moody and Troutman, as given in {PAPER}, equations 11 and 12",
)
def bankfull_width(discharge: Discharge) -> Channel:
    """Width and depth of a typical river channel that carries this discharge."""
    width, depth = 7.2 * discharge**0.5, 0.27 * discharge**0.3
    return Channel(width, depth, discharge / (width * depth), 7.2 * discharge**0.48, 7.2 * discharge**0.52)


@formula("channel-velocity", equation="Q / (w y)", source=f"{PAPER}, section 3.2.2")
def channel_velocity(discharge: Discharge, width: Width, water_depth: Depth) -> Velocity:
    """Mean velocity in a rectangular channel."""
    return discharge / (width * water_depth)


@formula("channel-depth", equation="Q / (w U)", source=f"{PAPER}, section 3.2.2")
def channel_depth(discharge: Discharge, width: Width, velocity: Velocity) -> Depth:
    """Depth of water in a rectangular channel."""
    return discharge / (width * velocity)


@formula(
    "scour-depth",
    equation="ds = D (0.9 tanh(1.4 F) + 0.55);  F = U / √(g y)",
    source=f"Moncada and Aguirre-Pe, as given in {PAPER}, equation 7",
)
def scour_depth(diameter: Diameter, velocity: Velocity, water_depth: Depth) -> LocalScour:
    """Local scour under a pipe that lies on the bed."""
    froude = velocity / np.sqrt(GRAVITY * water_depth)
    return LocalScour(diameter * (0.9 * np.tanh(1.4 * froude) + 0.55), froude)


@formula(
    "general-scour",
    equation="Z × erodibility × 1.34 ((U y)² / f)^(1/3);  f = 1.76 √(d50 / 1 mm)",
    source="Lacey's regime depth, at second hand; the factors on it are judgement",
    grade="judgement",
)
def general_scour(
    velocity: Velocity,
    water_depth: Depth,
    grain_size: Annotated[Number, Measure("m", 1e-5, 0.5)],
    bend_factor: Annotated[Number, Measure("", 0.25, 1.25)] = 0.5,
    erodibility: Share = 1.0,
) -> GeneralScour:
    """How far the whole bed drops while a flood passes."""
    silt_factor = 1.76 * np.sqrt(1000 * grain_size)
    regime_depth = 1.34 * ((velocity * water_depth) ** 2 / silt_factor) ** (1 / 3)
    return GeneralScour(bend_factor * erodibility * regime_depth, regime_depth, silt_factor)


@formula("total-scour", equation="degradation + general + min(local, general)", grade="judgement")
def total_scour(degradation: Distance, general_scour: Distance, local_scour: Distance) -> Distance:
    """The depth that a flood reaches below today's bed.

    A flood that barely moves the bed digs no hole round a buried pipe, so local scour counts only up to the general.
    """
    return degradation + general_scour + np.minimum(local_scour, general_scour)


@formula("channel-drift", equation="rate × life × (1 − 0.7 if protected)", grade="judgement")
def channel_drift(
    rate: Annotated[Number, Measure("m/s", 0)], life: Annotated[Number, Measure("s", 0)], protected: Share = 0.0
) -> Distance:
    """How far a bed sinks, or a bank retreats, over the service life."""
    return rate * life * (1 - judgement("river", "protection")["drift_stopped"] * protected)


@formula(
    "bed-armour",
    equation="U = 0.86 √(2 g × 1.65 × d50) / 1.2;  undermining = 0.15 + degradation / 2 m",
    source="Isbash's relation, unverified; the factor of 1.2 and the undermining are judgement",
    grade="judgement",
)
def bed_armour(stone_size: Annotated[Number, Measure("m", 0, 2)], degradation: Distance = 0.0) -> Armour:
    """The mean velocity that moves rock armour, and the chance that it fails at its edges instead."""
    usual = judgement("river", "protection")
    moving = 0.86 * np.sqrt(2 * GRAVITY * 1.65 * stone_size) / usual["factor_on_velocity"]
    return Armour(moving, np.minimum(usual["edge_failure"] + degradation / usual["undermining_depth"], 1))


@formula("crossing-price", equation="150,000 + (w + 200 m) × (600 + 2,500 D / 1 m) a metre", grade="judgement")
def crossing_price(diameter: Diameter, width: Width) -> Annotated[Number, Measure("money")]:
    """An estimate, in US dollars, of drilling a new river crossing."""
    return 150_000 + (width + 200) * (600 + 2500 * diameter)


@formula("floodplain-reach", equation="deep length / max(min(w, 30 m), min(w / 4, 100 m))", grade="judgement")
def floodplain_reach(deep_length: Distance, width: Width) -> Plain:
    """How far behind the bank a pipe stays deep, over the least room that a new channel would take."""
    room = reference("river", "room_to_move")["channel"]
    return deep_length / np.maximum(np.minimum(width, room["small_river"]), np.minimum(width / 4, room["great_river"]))


@formula("slump-room", equation="setback − (water depth + scour)", grade="judgement")
def slump_room(
    setback: Annotated[Number, Measure("m")], water_depth: Depth, scour: Distance
) -> Annotated[Number, Measure("m")]:
    """The setback that is left if a scoured bank fails back by its own height."""
    return setback - water_depth - scour
