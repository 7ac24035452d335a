"""The design checks along a whole path."""

import math

import numpy as np
import pytest
from borewise.knowledge.formulas import ImpossibleError, OutOfRangeError, formulas
from hypothesis import given, settings
from hypothesis import strategies as st

QUICK = settings(derandomize=True, max_examples=25, deadline=None, database=None)
DEGREE = math.radians(1)


def rows(*records):
    return tuple(tuple(record.items()) for record in records)


def section(points):
    return rows(*({"chainage": float(x), "depth": float(z)} for x, z in points))


def layers(*bounds):
    return rows(*({"top": top, "bottom": bottom, "soil": soil} for top, bottom, soil in bounds))


PATH = {"entry_angle": 12 * DEGREE, "exit_angle": 10 * DEGREE, "depth": 15.0, "radius": 500.0, "length": 500.0}
CREEK = {
    "surface": section([(0, 0), (200, 0), (230, 9), (270, 9), (300, 0), (520, 0)]),
    "obstacle_start": 200.0,
    "obstacle_end": 300.0,
}
DENSE_SAND = rows({"top": 0, "bottom": 30, "soil": "sand", "friction_angle": 35 * DEGREE, "shear_modulus": 30e6})
STEEL = {"material": "steel", "diameter": 0.4, "wall": 0.0095}
PLASTIC = {"material": "polyethylene", "diameter": 0.4, "wall": 0.4 / 11}
geometry, bending, window, pullback = map(
    formulas().__getitem__, ("bore-geometry", "bend-radius", "pressure-window", "pullback")
)


def as_stations(every, digits=6):
    path = geometry(**PATH).path
    x = np.linspace(0, path.chainage[-1], round(500 / every) + 1)
    return section(zip(x, np.interp(x, path.chainage, path.depth).round(digits), strict=True))


def test_cover_and_clearance_are_to_the_edge_of_the_reamed_hole():
    services = rows({"chainage": 180, "depth_below_ground": 12, "kind": "sewer", "diameter": 1.0})
    found = geometry(**PATH, **CREEK, diameter=0.4, services=services)
    assert found.drilled_length == pytest.approx(500, abs=0.01)
    assert found.obstacle_cover == pytest.approx(15 - 9 - 0.3)
    assert found.service_clearance == pytest.approx(3 - 0.5 - 0.3)


def test_the_path_comes_out_on_sloping_ground():
    path = geometry(**PATH, surface=section([(0, 0), (600, -12)])).path
    assert path.cover[-1] == pytest.approx(0, abs=0.01)
    assert path.length == pytest.approx(500, abs=0.01)


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"length": 200.0}, "Increase bore_length to 25[0-9] m"),
        ({"radius": 900.0}, "Reduce bend_radius below 686 m"),
        ({"surface": section([(0, 0), (250, 16), (520, 0)])}, "Increase max_depth"),
        ({"surface": section([(0, 102), (520, 101)])}, "Measure every depth down"),
        ({"stations": section([(0, 0), (50, 5), (40, 5), (90, 0)])}, "Change row 3"),
        ({"stations": section([(0, 0), (50, -5), (90, 0)])}, "depths count downward"),
        ({"obstacle_start": 400.0, "obstacle_end": 700.0}, "obstacle_end"),
    ],
)
def test_an_impossible_geometry_says_which_dimension_to_change(change, remedy):
    with pytest.raises(ImpossibleError, match=remedy):
        geometry(**PATH | change)


@QUICK
@given(st.floats(0.5, 10), st.booleans())
def test_lowering_adds_its_cover_and_the_length_of_both_legs(lowered, stations):
    path = {"stations": as_stations(10)} if stations else PATH
    found = geometry(**path, **CREEK, diameter=0.4, lowered=lowered)
    assert found.obstacle_cover == pytest.approx(5.7 + lowered)
    legs = lowered / math.sin(12 * DEGREE) + lowered / math.sin(10 * DEGREE)
    assert found.drilled_length == pytest.approx(500 + legs, abs=0.1)
    assert pullback(**path, **STEEL, lowered=lowered).pull_load > pullback(**path, **STEEL).pull_load


@pytest.mark.parametrize(("every", "digits"), [(1, 2), (1, 6), (10, 2), (25, 2)])
def test_stations_give_what_the_angles_give(every, digits):
    path = {"stations": as_stations(every, digits)}
    assert bending(**path, diameter=0.4, material="steel").least_radius == pytest.approx(500, rel=0.05)
    soil = CREEK | {"ground": "silt"}
    assert window(**path, **soil).safety_factor == pytest.approx(window(**PATH, **soil).safety_factor, rel=0.01)
    for pipe in (STEEL, PLASTIC):
        assert pullback(**path, **pipe).pull_load == pytest.approx(pullback(**PATH, **pipe).pull_load, rel=0.03)


def test_corner_points_alone_show_no_radius():
    corners = section([(0, 0), (70, 15), (420, 15), (500, 0)])
    for check, pipe in ((bending, {"diameter": 0.4, "material": "steel"}), (pullback, STEEL)):
        with pytest.raises(OutOfRangeError, match="add stations"):
            check(stations=corners, **pipe)


def test_the_window_matches_a_sum_by_hand_under_the_creek():
    sand = rows(
        {
            "top": 0,
            "bottom": 30,
            "soil": "sand",
            "unit_weight": 20e3,
            "friction_angle": 30 * DEGREE,
            "shear_modulus": 2e6,
        }
    )
    mud = {"mud_density": 1200.0, "plastic_viscosity": 0.015, "yield_point": 12.0, "flow": 1 / 60}
    found = window(**PATH, **CREEK, **mud, layers=sand, water_depth=2.0, pilot_diameter=0.25, rod_diameter=0.127)
    effective, pore = 6 * (20e3 - 9807), 13 * 9807
    # The strain limit sets (R0/Rp)² to Q / 0.1, so the bracket is 11 Q.
    limit = pore + 1.5 * effective * (11 * effective / 4e6) ** (-1 / 3)
    assert found.weakest_at == pytest.approx(270)
    assert found.safety_factor == pytest.approx(limit / (1200 * 9.807 * 15 + 607.1 * 271.2), rel=0.002)


def test_the_ends_are_for_containment_and_do_not_fail_the_design():
    found = window(**PATH, layers=DENSE_SAND, size="MAXI")
    assert found.margin > 1
    assert found.exit_to_contain > 5


def test_the_strain_limit_holds_loose_sand_to_430_kpa_at_12_m():
    found = window(**PATH | {"depth": 12.0}, ground="sand", size="MAXI")
    assert found.workings.soil.limit[250] == pytest.approx(430e3, rel=0.02)
    assert any("taken as sand throughout" in str(finding) for finding in found.assumptions)


@pytest.mark.parametrize("soil", ["clay", "silt", "peat", "fill"])
@pytest.mark.parametrize("cohesion", [13e3, 40e3, 200e3])
def test_two_strengths_give_the_weaker_and_not_their_sum(soil, cohesion):
    def limit(cohesion, angle):
        layer = {"top": 0, "bottom": 30, "soil": soil, "cohesion": cohesion, "friction_angle": angle * DEGREE}
        return window(**PATH, layers=rows(layer)).workings.soil.limit[250]

    assert limit(cohesion, 25) == pytest.approx(min(limit(cohesion, 0), limit(0, 25)))


def test_an_obstacle_is_judged_even_inside_an_end_zone():
    near_exit = window(**PATH, layers=DENSE_SAND, size="MAXI", obstacle_start=400.0, obstacle_end=490.0)
    assert near_exit.margin < 1
    assert near_exit.weak_to == pytest.approx(490, abs=1)


def test_a_stated_cover_stands_in_for_the_river_bed():
    river = PATH | {"ground": "silt", "obstacle": "river"}
    assert window(**river).safety_factor is None
    thin, lowered = window(**river, stated_cover=3.0), window(**river, stated_cover=3.0, lowered=4.0)
    assert (thin.cover_there, lowered.cover_there) == pytest.approx((3, 7))
    assert thin.safety_factor < lowered.safety_factor


def test_a_bore_just_inside_strong_ground_gets_little_credit_for_it():
    def limit(sand_from):
        found = window(**PATH, layers=layers((0, sand_from, "clay"), (sand_from, 30, "sand")))
        return found.workings.soil.limit[250]

    assert limit(16) < limit(14.9) < 1.05 * limit(16) < limit(10)


def test_casing_takes_its_length_out_of_the_check():
    ditch = {"surface": section([(0, 0), (25, 0), (30, 6), (35, 0), (520, 0)]), "layers": DENSE_SAND}
    ditch |= {"obstacle_start": 25.0, "obstacle_end": 35.0, "size": "MAXI"}
    assert window(**PATH, **ditch).margin < 1 < window(**PATH, **ditch, casing=40.0).margin


def test_pumping_slower_helps_a_little():
    full, slow = (window(**PATH, ground="sand", flow_cut=cut).safety_factor for cut in (0.0, 0.25))
    assert full < slow < 1.05 * full


@pytest.mark.parametrize(
    ("soil", "reason"),
    [
        ({"layers": layers((0, 12, "sand"))}, "soil_layers end at 12.0 m"),
        ({"ground": "sand", "yield_point": 0.0, "plastic_viscosity": 0.001}, "turbulent"),
    ],
)
def test_ground_outside_the_method_is_not_checked(soil, reason):
    with pytest.raises(OutOfRangeError, match=reason):
        window(**PATH, **soil, size="MAXI")


def test_rock_holds_its_overburden_and_a_share_of_its_strength():
    rock = rows({"top": 0, "bottom": 30, "soil": "rock", "unit_weight": 24e3, "rock_strength": 20e6})
    for fractured, tension in ((None, 400e3), (True, 400e3), (False, 1e6)):
        found = window(**PATH, layers=rock, fractured_rock=fractured)
        assert found.limit_there == pytest.approx(24e3 * found.cover_there + tension)


def test_a_failure_in_soil_stands_whatever_the_rock_below():
    assert window(**PATH, layers=layers((0, 13, "peat"), (13, 30, "rock"))).margin < 1


def test_a_gap_in_the_log_is_no_better_than_the_weakest_clay():
    gapped, whole = layers((0, 5, "sand"), (14, 30, "sand")), layers((0, 5, "sand"), (5, 14, "clay"), (14, 30, "sand"))
    assert window(**PATH, layers=gapped).margin < 0.8 * window(**PATH, layers=whole).margin


@pytest.mark.parametrize("pipe", [STEEL | {"diameter": 0.4, "wall": 0.003}, PLASTIC | {"wall": 0.4 / 17}])
def test_ballast_or_a_thicker_wall_saves_a_pipe_from_collapse(pipe):
    assert pullback(**PATH, **pipe).collapse_use > 1
    assert pullback(**PATH, **pipe, ballasted=True).collapse_use < 0.6 * pullback(**PATH, **pipe).collapse_use
    assert pullback(**PATH, **pipe | {"wall": 2.2 * pipe["wall"]}).utilisation < 1


def test_the_pipe_goes_in_at_the_pilots_exit():
    def tangent(angle):
        return (15 - 500 * (1 - math.cos(angle))) / math.sin(angle)

    down, up = 10 * DEGREE, 12 * DEGREE
    alone = formulas()["steel-pullback"](
        diameter=0.4, wall_thickness=0.0095, entry_angle=down, entry_tangent=tangent(down), entry_radius=500,
        level_length=500 - tangent(down) - tangent(up) - 500 * (down + up),
        exit_radius=500, exit_angle=up, exit_tangent=tangent(up),
    )  # fmt: skip
    assert pullback(**PATH, **STEEL).pull_load == pytest.approx(alone.pull_load)


@pytest.mark.parametrize("kept", [slice(0, 25), slice(0, -3), slice(20, None)])
def test_part_of_a_path_is_not_a_whole_bore(kept):
    with pytest.raises(OutOfRangeError, match="only part of the bore"):
        pullback(stations=as_stations(10)[kept], **STEEL)


def test_a_low_exit_is_believed_if_the_path_rises_to_it_and_has_the_stated_length():
    assert pullback(stations=as_stations(10)[:-3], length=470.0, **STEEL).pull_load > 0


def test_a_soft_string_on_the_level_is_friction_and_mud_drag():
    level = section([(0, 0), (100, 1), (200, 1), (300, 0)])
    found = pullback(stations=level, material="pvc", diameter=0.3, wall=0.015, allowable_pull=300e3)
    uplift = 9.807 * (1440 * math.pi * 0.15**2 - 1400 * math.pi * 0.015 * 0.285)
    assert found.pull_load == pytest.approx(300 * (0.3 * uplift + math.pi * 0.3 * 172.4), rel=0.02)


def test_both_charts_are_drawn():
    site = PATH | CREEK | {"layers": layers((0, 5, "clay"), (5, 30, "sand")), "water_depth": 2.0}
    services = rows({"chainage": 40, "depth_below_ground": 1, "kind": "gas"})
    [profile], [pressures] = geometry(**site, diameter=0.4, services=services).charts(), window(**site).charts()
    assert [line.label for line in profile.lines] == ["Bore", "Ground", "Water", "gas"]
    assert [band.label for band in profile.bands] == ["clay", "sand"]
    assert all((band.low <= band.high).all() for band in profile.bands)
    assert [line.label for line in pressures.lines] == ["Ground's limit", "Allowed", "Needed in the pilot"]
