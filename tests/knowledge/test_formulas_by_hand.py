"""Prices, durations and small formulas, each against a sum by hand. All figures are in SI units."""

import math

import pytest
from borewise.knowledge.formulas import formulas

DAY = 86_400
TRENCH = {"size": 0.55, "trench_price": 50, "paving_price": 250}
DIG = {"length": 10, "size": 1, "cover": 2, "depth": 6, "wetness": 1, "wet_extra": 0.5, "trench_price": 50}
DIG |= {"surface_price": 100, "surface_factor": 2, "dam_price": 400, "setup": DAY, "daily_dig": 20, "slowness": 2}
PE = {"diameter": 0.4, "dimension_ratio": 11, "radius": 100, "outside_pressure": 1e5, "ovality": 0}
PE |= {"safe_pull_stress": 8e6, "tension": 4e6 * math.pi * 0.4**2 * 10 / 121}
# The result, where there are several, follows the formula's name after a space.
SUMS = [
    ("ground-slowness", {"rock_strength": 35e6, "gravel": 0.5}, 1 + 0.5 + 0.35),
    ("ream-passes", {"hole": 0.9}, 3.5),
    ("ream-passes", {"hole": 0.3}, 1),
    ("bore-duration", {"diameter": 1, "length": 300, "slowness": 1.5}, (0.4 + 2 * 9 * 1.5) * DAY),
    (
        "bore-price",
        {"diameter": 0.0625, "length": 2000, "mobilisation": 500, "metre_price": 320, "slowness": 2},
        500 + 320 * 2000 / 32 * 2**0.45 * 2,
    ),
    ("standing-day", {"value": 100_000, "duration": 20 * DAY, "share": 0.6}, 3_000),
    ("crossing-price", {"diameter": 0.4, "width": 100}, 150_000 + 300 * 1_600),
    (
        "drive-price",
        {"size": 0.25, "length": 100, "mobilisation": 8_000, "metre_price": 1_000, "slowness": 2},
        4_000 + 200_000 * 0.25**0.9,
    ),
    (
        "pits-price",
        {"size": 0.25, "depth": 16, "fixed": 800, "metre_price": 100, "wetness": 1, "wet_extra": 0.5, "drives": 2},
        3 * (800 + 3_200) * 0.5 * 1.5,
    ),
    (
        "works-duration",
        {"length": 100, "size": 0.25, "depth": 4, "setup": DAY, "advance": 10, "per_depth": DAY / 2, "slowness": 2},
        (1 + 2 + 10) * DAY,
    ),
    # The trench is 1 m wide. It is 1.55 m deep, or as deep as a gravity pipe, where water trebles the price.
    ("approach-price", TRENCH | {"paved": 1, "wet": 1}, 50 * 1.55 * (1 + 1.55 / 3) + 250),
    ("approach-price", TRENCH | {"paved": 0, "wet": 1, "graded": 1, "fixed_depth": 6}, 50 * 6 * 3 * 3),
    # 10 m × 1.45 m × 3 m counts twice for its depth, four times for rock and 1.5 times for water. The dam is 3 m high.
    ("trench-works volume", DIG | {"water": 0}, 43.5),
    ("trench-works price", DIG | {"water": 1}, 50 * 522 + 10 * (200 * 1.75 * 1.45 + 400 * 3)),
    ("trench-works duration", DIG | {"water": 1}, (1 + (261 + 150) / 20 / 1.75) * DAY),
    # Steel of 0.5 m can bend at 400 m, and takes 2 √(2 × 400 × 2) = 80 m to go 2 m down and come up.
    ("room-to-bend", {"length": 60, "diameter": 0.5, "least_cover": 1, "cover": 1.5, "material": "steel"}, 0.75),
    ("room-to-bend", {"length": 60, "diameter": 0.5, "least_cover": 1.5, "width": 120, "material": "steel"}, 0.5),
    # At half its safe pull, polyethylene keeps √(5.57 − 1.34²) − 1.09 of the 877.7 kPa at which it collapses.
    ("pe-stresses collapse_pressure", PE, 0.85278 * 877_743),
    ("pe-stresses tension_use", PE, (4 + 350 * 0.4 / (2 * 100)) / 8),
]


@pytest.mark.parametrize(("name", "inputs", "expected"), SUMS, ids=[name for name, *_ in SUMS])
def test_a_formula_matches_its_sum_by_hand(name, inputs, expected):
    formula, _, part = name.partition(" ")
    result = formulas()[formula](**inputs)
    assert (getattr(result, part) if part else result) == pytest.approx(expected, rel=1e-4)


def test_sections_that_end_at_the_tunnels_length_are_measured_from_its_portal():
    section = {"start": 100, "end": 500, "depth": 300, "ucs": 50e6, "gsi": 60, "mi": 10, "intact_modulus": 20e9}
    coverage = formulas()["tunnel-coverage"](sections=(tuple(section.items()),), tunnel_length=500)
    assert (coverage.undescribed_length, coverage.assumptions) == (100, ())
