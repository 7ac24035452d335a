"""Findings on where the strengths of the logged layers come from."""

import math
from collections.abc import Iterator

from ....findings import Figure, Finding, Length, Pressure, first_few
from .borings import Boring
from .soil_strength import Layer, correlations


def strength_notes(borings: tuple[Boring, ...], lowest: float) -> Iterator[Finding]:
    """For the layers that lie above this depth."""
    used = [(boring, layer) for boring in borings for layer in boring.layers if layer.top <= lowest]
    if any(layer.origin not in ("tests", "") for _, layer in used):
        sources = {
            "tests": Finding("ground.from_tests"),
            "cone": Finding("ground.from_cone", cone_factor=correlations()["cone_factor"]),
            "spt": Finding("ground.from_spt"),
            "words": Finding("ground.from_words"),
        }
        for origin, source in sources.items():
            if places := [_place(boring, layer) for boring, layer in used if layer.origin == origin]:
                yield Finding("ground.strength_from", source=source, layers=first_few(places, 4))
    # Beside a strength that is inferred, a cautious unit weight is too small a thing to note.
    noted = ("", "tests") if len(borings) == 1 else ("",)
    alike: dict[tuple[Finding, ...], list[Finding]] = {}
    for boring, layer in used:
        if layer.assumed and layer.origin in noted:
            alike.setdefault(cautious_values(layer), []).append(_place(boring, layer))
    for values, places in alike.items():
        yield Finding("ground.cautious_values", layers=first_few(places, 3), values=values)


def cautious_values(layer: Layer) -> tuple[Finding, ...]:
    values = {
        "unit_weight": Finding("ground.unit_weight", value=Figure(layer.unit_weight / 1e3, "kN/m^3")),
        "cohesion": Finding("ground.cohesion", value=Pressure(layer.cohesion)),
        "friction_angle": Finding("ground.friction_angle", value=Figure(math.degrees(layer.friction_angle), "deg")),
        "shear_modulus": Finding("ground.shear_modulus", value=Figure(layer.shear_modulus / 1e6, "MPa")),
    }
    return tuple(values[name] for name in layer.assumed)


def _place(boring: Boring, layer: Layer) -> Finding:
    depths = Length(layer.top - boring.ground, digits=4, to=layer.bottom - boring.ground)
    if boring.called:
        return Finding("ground.layer_in_boring", soil=layer.soil, depths=depths, boring=boring.called)
    return Finding("ground.layer", soil=layer.soil, depths=depths)
