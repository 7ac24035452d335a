"""A layer's weight and strength: from its tests, or a cone, or blow counts, or its words, or else cautious values."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from ...reference import judgement, reference

GRANULAR, COHESIVE = ("sand", "gravel"), ("clay", "peat")
PROPERTIES = ("unit_weight", "cohesion", "friction_angle", "shear_modulus", "rock_strength")
ATMOSPHERE = 100e3  # Pa


class Layer(NamedTuple):
    top: float
    bottom: float
    soil: str
    unit_weight: float
    cohesion: float
    friction_angle: float
    shear_modulus: float
    # Zero where a rock's is not logged, and in soil.
    rock_strength: float
    # The stiffness that goes with an undrained strength, and is less in very soft ground unless it is given.
    undrained_modulus: float
    # Of its strength: tests, cone, spt or words. Blank for a cautious value.
    origin: str
    # The properties for which a cautious value is taken.
    assumed: tuple[str, ...]


def correlations() -> dict[str, float]:
    return judgement("hdd", "soil_correlations")


def layer_of(top: float, bottom: float, soil: str, logged: Mapping[str, float | str], depth: float = 0.0) -> Layer:
    """`depth` is that of its middle below the ground, at which its tests are taken to have been made."""
    typical = dict.fromkeys(PROPERTIES, 0.0) | reference("hdd", "cautious_soils")[soil] | {"rock_strength": 0.0}
    given = {name: float(logged[name]) for name in PROPERTIES if name in logged}
    # A zero alone says only that the layer has the other kind of strength, and not how much.
    tested = given.get("rock_strength") if soil == "rock" else given.get("cohesion") or given.get("friction_angle")
    origin, found = ("tests", {}) if tested else _inferred(soil, logged, depth, typical)
    given = found | {name: value for name, value in given.items() if value or name not in found}
    # An undrained strength and a drained angle describe different states, and must not be added together.
    if given.get("friction_angle"):
        typical["cohesion"] = 0.0
    if given.get("cohesion") and soil not in GRANULAR:
        typical["friction_angle"] = 0.0
    softened = min(correlations()["rigidity"] * given.get("cohesion", 0), typical["shear_modulus"])
    stiffness = given.get("shear_modulus") or softened
    is_undrained = given.get("cohesion") and not (typical | given)["friction_angle"]
    wanted = PROPERTIES[: 1 if soil == "rock" or is_undrained else 4]
    assumed = tuple(name for name in wanted if name not in given and (typical[name] or not origin))
    return Layer(
        top,
        bottom,
        soil,
        **(typical | given),
        undrained_modulus=stiffness or typical["shear_modulus"],
        origin=origin,
        assumed=assumed,
    )


def _inferred(
    soil: str, logged: Mapping[str, float | str], depth: float, typical: dict[str, float]
) -> tuple[str, dict[str, float]]:
    if soil in ("rock", "unclassified"):
        return "", {}
    usual, words = correlations(), reference("hdd", "consistencies").get(str(logged.get("consistency")), {})
    total, effective = typical["unit_weight"] * depth, max(usual["submerged_weight"] * depth, 10e3)
    if "cone_resistance" in logged:
        cone = max(float(logged["cone_resistance"]), ATMOSPHERE)
        origin, cohesion = "cone", (cone - total) / usual["cone_factor"]
        degrees = 17.6 + 11 * math.log10(cone / math.sqrt(ATMOSPHERE * max(effective, ATMOSPHERE)))
        modulus = usual["modulus_over_cone"] * cone
    elif "spt_n" in logged:
        blows = min(float(logged["spt_n"]), usual["most_blows"])
        origin, cohesion = "spt", usual["strength_a_blow"] * blows
        # Corrected down for deep ground, and never up for shallow.
        corrected = blows * min(math.sqrt(ATMOSPHERE / effective), 1)
        degrees, modulus = 27.1 + 0.3 * corrected - 0.00054 * corrected**2, usual["modulus_a_blow"] * blows
    elif "cohesion" in words and soil in (*COHESIVE, "silt"):
        return "words", {"cohesion": min(words["cohesion"], typical["cohesion"] if soil == "peat" else math.inf)}
    elif "friction_angle" in words and soil not in COHESIVE:
        origin, cohesion, modulus = "words", 0.0, words["shear_modulus"]
        degrees = math.degrees(words["friction_angle"])
    else:
        return "", {}
    if soil in COHESIVE:
        cohesion = min(cohesion, typical["cohesion"]) if soil == "peat" else cohesion
        return origin, {"cohesion": max(cohesion, usual["least_strength"])}
    angle = min(math.radians(degrees), usual["greatest_angle"])
    if soil not in GRANULAR:
        angle -= usual["less_for_fines"]
    return origin, {"friction_angle": angle, "shear_modulus": max(modulus, usual["least_modulus"])}
