"""What a drilled design may choose, what a trial path has in hand, and what it costs, worked by hand."""

import math

import borewise
import pytest
from borewise.knowledge.evaluation.calculation import ON_REQUEST
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.formulas import formulas

ROAD = {"kind": "highway", "from": "150 m", "to": "250 m", "min_cover": "6 m"}
SITE = {"pipe_material": "steel", "pipe_diameter": "300 mm", "features": [ROAD]}
SITE |= {"entry_from": "-20 m", "entry_to": "40 m", "exit_from": "350 m", "exit_to": "420 m"}
PATH = {"entry_chainage": "0 m", "bore_length": "400 m", "max_depth": "14 m", "bend_radius": "400 m"}
PATH |= {"entry_angle": "10 deg", "exit_angle": "12 deg", "steering_tolerance": "0.5 m", "rod_length": "6 m"}


def figures(answers, *names):
    case = borewise.load(answers)
    known = Columns(case.adviser.pack, {**case.given, ON_REQUEST: 1.0})
    return [known.scalar(name) for name in names]


def check(answers, **expected):
    assert dict(zip(expected, figures(answers, *expected), strict=True)) == pytest.approx(expected, abs=0.02)


def test_the_bounds_of_a_design_follow_from_the_workspace_and_the_pipe():
    # The bore is from 310 m to 440 m long, which takes a midi rig.
    check(SITE, first_entry_tried=-20, last_entry_tried=40, first_exit_tried=350, last_exit_tried=420)
    check(SITE, usual_length=310, shortest_tried=220, deepest_tried=0.12 * 440, shallowest_tried=0.6)
    check(SITE, tightest_tried=1.1 * 360, widest_tried=4 * 1.1 * 360, thinnest_tried=300 / 64, thickest_tried=300 / 7)
    check(SITE, least_rig_class=1, next_rig_class=2, least_rig_tried=(30 + 12 * (310 * 0.3) ** 0.83) / 2)


def test_no_end_is_tried_within_a_feature_nor_any_depth_below_the_logs():
    layers = [{"top": "0 m", "bottom": "25 m", "soil": "clay"}]
    wide = SITE | {"entry_to": "200 m", "exit_from": "200 m", "soil_layers": layers}
    check(wide, last_entry_tried=150, first_exit_tried=250, deepest_tried=25)


@pytest.mark.parametrize(
    ("change", "angles"),
    [
        ({}, [8, 20, 5, 14]),
        ({"pipe_diameter": "400 mm"}, [8, 20, 5, 10]),
        ({"pipe_material": "polyethylene"}, [8, 20, 5, 18]),
        ({"rig_side": "exit"}, [5, 14, 8, 20]),
    ],
)
def test_the_rigs_end_may_be_steeper_than_the_pipes(change, angles):
    names = (f"{bound}_{end}_tried" for end in ("entry", "exit") for bound in ("flattest", "steepest"))
    assert figures(SITE | change, *names) == pytest.approx(angles)


def leg(degrees):
    """The straight of a leg that goes 14 m down through a curve of 400 m, and its length less its reach."""
    angle = math.radians(degrees)
    straight = (14 - 400 * (1 - math.cos(angle))) / math.sin(angle)
    return straight, straight * (1 - math.cos(angle)) + 400 * (angle - math.sin(angle))


def test_what_a_path_has_in_hand():
    (at_entry, entry_lost), (at_exit, exit_lost) = leg(10), leg(12)
    main = {"chainage": "200 m", "depth_below_ground": "10 m", "kind": "gas", "diameter": "200 mm"}
    job = SITE | PATH | {"known_utilities": [main], "casing_length": "30 m", "exit_to": "405 m"}
    check(job, least_straight=at_exit, end_straight_in_hand=at_exit - 2 * 6, straight_past_casing=at_entry - 30)
    # Half the reamed hole is 0.225 m, the steering takes 0.5 m, and a service wants 1 m.
    check(job, cover_in_hand=14 - 0.225 - 6 - 0.5, clearance_in_hand=4 - 0.1 - 0.225 - 1 - 0.5)
    assert figures(job, "ends_in_hand") == pytest.approx([405 - (400 - entry_lost - exit_lost)], abs=0.1)


BUILD = {"drilling": 100_000, "pipe_mass": 2_000, "pipe_price": 3, "rig_pull": 200e3, "rig_price": 10}
BUILD |= {"yield_point": 12, "mud_density": 1200, "intersect": 0, "ballasted": 0}
BUILD |= {"second_rig_price": 40_000, "ballast_price": 700, "casing_price": 900, "casing_metre_price": 50}


@pytest.mark.parametrize(
    ("measure", "extra"),
    [
        ({}, 0),
        ({"yield_point": 6}, 2_000),
        ({"yield_point": 24, "mud_density": 1500}, 0),
        ({"mud_density": 1000}, 0.3 * 0.2 * 100_000),
        ({"intersect": 1}, 5_000 + 40_000),
        ({"ballasted": 1}, 1_200 + 700),
        ({"casing": 20}, 1_500 + 900 + 20 * 50),
        ({"far_side": 1}, 1_000),
        ({"pipes": 3}, 2 * 6_000),
    ],
)
def test_what_each_measure_adds_to_the_drilling_the_pipe_and_the_rig(measure, extra):
    assert formulas()["design-price"](**BUILD | measure) == pytest.approx(100_000 + 6_000 + 2_000 + extra)


def test_a_path_starts_at_its_entry():
    # From chainage 100 m the bore is still on its first straight at the road, 50 m on.
    cover = 50 * math.tan(math.radians(10)) - 0.225
    job = SITE | PATH | {"entry_chainage": "100 m", "max_depth": "20 m"}
    assert borewise.assess(borewise.load(job)).features[0].cover == pytest.approx(cover, abs=0.05)


def test_a_cover_that_is_asked_for_holds_anywhere_if_the_obstacle_has_no_place():
    job = {"pipe_material": "steel", "pipe_diameter": "300 mm", "obstacle": "river"} | PATH
    case = borewise.load(job)
    known = Columns(case.adviser.pack, {**case.given, ON_REQUEST: 1.0, "cover_asked": 12.0})
    assert known.scalar("cover_in_hand") == pytest.approx(14 - 0.225 - 12 - 0.5, abs=0.02)


def test_the_bore_that_suits_an_obstacle_goes_down_and_up_outside_it():
    job = {"pipe_material": "steel", "pipe_diameter": "300 mm", "obstacle": "river", "obstacle_width": "200 m"}
    length, depth, radius = figures(job | {"bore_length": "500 m"}, "suited_length", "suited_depth", "suited_radius")
    # Each leg is a straight at 12° to that depth, and the tangent of its curve.
    assert radius == pytest.approx(1.1 * 360, abs=1)
    assert length == pytest.approx(200 + 2 * (depth / 0.2079 + 396 * 0.1051), abs=1.5)
