"""A site as engineers hold it: a profile, features, borings and curves in plan. The figures are worked by hand."""

import math

import borewise
import numpy as np
import pytest
from borewise.knowledge.calculators.hdd.ground.strata import section_of, soils

PATH = {"entry_angle": 12, "exit_angle": 10, "max_depth": 20, "bend_radius": 500, "bore_length": 600}
PIPE = {"pipe_material": "steel", "pipe_diameter": 400, "wall_thickness": 12.7, "steel_yield": 359}
SURFACE = [(0, 0), (150, 0), (165, -4), (180, 0), (250, 0), (270, 8), (350, 8), (370, 0), (700, 0)]
LEVEE, RIVER = {"name": "Levee", "kind": "levee", "from": 150, "to": 180}, {"kind": "river", "from": 250, "to": 370}
CLAY = {"top": 0, "bottom": 40, "soil": "clay", "cohesion": 120}
SITE = PATH | PIPE | {"features": [LEVEE, RIVER], "soil_layers": [CLAY], "water_depth": 2, "mud_yield_point": 7}
SITE["ground_surface"] = [{"chainage": x, "depth": z} for x, z in SURFACE]


def assess(**changes):
    return borewise.assess(
        borewise.load({name: value for name, value in (SITE | changes).items() if value is not None})
    )


def number(result, name):
    return result.case.known.scalar(name)


def notes(result):
    return " ".join(note.text for note in result.notes)


def boring(name, chainage, *layers, **more):
    return [
        {"boring": name, "chainage": chainage, "top": top, "bottom": bottom, "soil": soil, **more}
        for top, bottom, soil in layers
    ]


def section(*rows):
    project = borewise.load({"soil_layers": list(rows)}).project
    return section_of(project.answers["soil_layers"])


def test_each_feature_has_its_own_cover_and_the_limits_of_its_kind():
    levee, river = assess().features
    assert (levee.cover, river.cover) == pytest.approx((20 - 0.3, 20 - 8 - 0.3), abs=0.02)
    assert (levee.wanted_cover, levee.wanted_factor, river.wanted_cover, river.wanted_factor) == (10, 2, 4.5, 1.5)
    assert levee.passes and river.passes


def test_depth_helps_the_river_though_the_exit_governs_the_whole():
    shallow, deep = (assess(max_depth=z, soil_layers=[CLAY | {"cohesion": 60}]).features[1] for z in (14, 26))
    assert deep.safety_factor > shallow.safety_factor
    assert deep.chance < shallow.chance


def test_the_chances_by_stretch_make_up_that_of_a_release_and_most_is_not_in_the_river():
    result = assess()
    whole = result.risks["fluid_release"].chance.probability
    assert 1 - math.prod(1 - stretch.chance for stretch in result.stretches) == pytest.approx(whole)
    assert [stretch.name for stretch in result.stretches if not stretch.kind] == [
        "Entry end",
        "Open ground",
        "Exit end",
    ]
    assert result.features[1].chance < whole / 3


@pytest.mark.parametrize(
    ("asked", "hold"),
    [({"min_cover": 13}, "hold_cover_too_thin"), ({"min_safety_factor": 4}, "hold_release_predicted")],
)
def test_what_a_features_owner_asks_is_a_hold_point(asked, hold):
    result = assess(features=[LEVEE, RIVER | asked])
    assert [item.id for item in result.holds("broken")] == [hold]
    assert [feature.passes for feature in result.features] == [True, False]
    assert result.feasibility == "not feasible"


def test_a_levee_counts_though_the_obstacle_is_the_river():
    assert assess(obstacle="river").risks["levee_seepage"].applicable
    assert not assess(obstacle="river", features=[RIVER]).risks["levee_seepage"].applicable
    assert "release_reaches_water" in {fact.id for fact in assess(obstacle="levee").concluded}


@pytest.mark.parametrize("lacking", ["ground_surface", "entry_angle", "soil_layers"])
def test_a_feature_that_cannot_be_checked_does_not_pass(lacking):
    result = assess(**{lacking: None})
    assert result.features[1].passes is None
    assert result.feasibility == "not known"


def test_the_kinds_of_feature_are_in_the_order_of_the_obstacles(pack):
    assert list(pack.items["feature_kinds"].rows) == list(pack.attributes["obstacle"].choices)


def test_stations_and_elevations_give_what_chainages_and_depths_do():
    surface = [{"station": x + 5000, "elevation": 31.5 - z} for x, z in SURFACE]
    features = [item | {"from": item["from"] + 5000, "to": item["to"] + 5000} for item in (LEVEE, RIVER)]
    moved = assess(
        ground_surface=surface, features=features, entry_chainage=5000, water_depth=None, water_elevation=29.5
    )
    assert [feature.safety_factor for feature in moved.features] == pytest.approx(
        [feature.safety_factor for feature in assess().features], rel=1e-3
    )


def test_a_profile_and_features_may_be_sheets(write):
    write("Station (ft),Elevation (ft)\n0+00,100\n5+00,100\n7+00,80\n9+00,100\n21+00,100\n", "profile.csv")
    write("Name,Kind,From (ft),To (ft)\n=Mill Creek,creek,500,900\n", "features.csv")
    job = write("answers: {ground_surface: profile.csv, features: features.csv, entry_angle: 12, exit_angle: 10,\n"
        "  max_depth: 50 ft, bend_radius: 1200 ft, bore_length: 2000 ft, pipe_diameter: 12 in}\n")  # fmt: skip
    [creek] = borewise.assess(borewise.load(job)).features
    assert (creek.name, creek.kind) == ("=Mill Creek", "river")
    assert creek.cover == pytest.approx((30 - 0.75) * 0.3048, abs=0.01)


def test_a_boundary_runs_straight_between_borings_and_level_beyond_them():
    found = section(
        *boring("A", 100, (0, 4, "clay"), (4, 30, "sand")), *boring("B", 300, (0, 10, "clay"), (10, 30, "sand"))
    )
    assert found.at(np.array([0, 100, 150, 300, 900])).top[-1].tolist() == pytest.approx([4, 4, 5.5, 10, 10])


def test_a_layer_in_one_boring_thins_to_nothing_at_the_next():
    found = section(
        *boring("A", 0, (0, 4, "sand"), (4, 8, "peat"), (8, 30, "sand")), *boring("B", 200, (0, 30, "sand"))
    )
    strata = found.at(np.array([0.0, 100, 200]))
    peat = (strata.thickness(np.zeros(3), np.full(3, 30)) * strata.is_of("peat")).sum(axis=0)
    assert peat.tolist() == pytest.approx([4, 2, 0])


def test_a_short_boring_goes_on_as_its_neighbour_and_does_not_count_as_near():
    found = section(*boring("A", 0, (0, 5, "clay")), *boring("B", 200, (0, 10, "clay"), (10, 30, "gravel")))
    strata, deep = found.at(np.zeros(1)), np.array([20.0])
    assert soils()[strata.soil[strata.layer_at(deep)[0], 0]] == "gravel"
    assert found.distance_to_log(np.zeros(1), deep) == [200]


def test_a_borings_depths_are_below_its_own_ground():
    on_bed = assess(soil_layers=boring("A", 300, (0, 13, "clay"), cohesion=120))
    on_bank = assess(soil_layers=boring("A", 220, (0, 13, "clay"), cohesion=120))
    assert on_bed.features[1].passes
    assert "the soil_layers end at 13.0 m" in notes(on_bank)


def test_the_risk_grows_with_the_distance_from_a_boring():
    def logged(*chainages):
        rows = [row for at in chainages for row in boring(f"B{at}", at, (0, 40, "clay"), cohesion=120)]
        return assess(soil_layers=rows, test_holes=3)

    near, far = logged(100, 230, 480), logged(0, 10, 20)
    assert far.features[1].safety_factor == pytest.approx(near.features[1].safety_factor)
    assert far.features[1].chance > 1.2 * near.features[1].chance


@pytest.mark.parametrize(
    ("layer", "strength", "expected", "said"),
    [
        ({"soil": "clay", "spt_n": 20}, "logged_cohesion", 88, "Stroud"),
        ({"soil": "clay", "cone_resistance": 1.7}, "logged_cohesion", 80, "cone factor of 17"),
        # The effective stress is 180 kPa at 20 m, so the blows count as 14.9.
        ({"soil": "sand", "spt_n": 20}, "logged_angle", 31.45, "Wolff"),
        ({"soil": "sand", "cone_resistance": 13.416}, "logged_angle", 39.6, "Kulhawy"),
        ({"soil": "very soft clay"}, "logged_cohesion", 10, "description"),
        ({"soil": "clay", "description": "Very stiff to hard grey CLAY"}, "logged_cohesion", 110, "description"),
        ({"soil": "soft clay", "spt_n": 20, "cohesion": 50}, "logged_cohesion", 50, ""),
    ],
)
def test_a_strength_comes_from_the_best_evidence_and_the_notes_say_which(layer, strength, expected, said):
    result = assess(soil_layers=[{"top": 0, "bottom": 40, **layer}])
    assert number(result, strength) == pytest.approx(expected, abs=0.05)
    assert said in notes(result)


def test_an_unknown_stratum_is_not_sound():
    result = assess(soil_layers=[CLAY | {"bottom": 8}, {"top": 8, "bottom": 40, "soil": "unknown"}])
    assert result.features[1].passes is False
    assert "soil_not_known" in {fact.id for fact in result.concluded}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"soil_layers": [CLAY | {"boring": "A"}, CLAY | {"boring": "B"}]}, "each needs its chainage"),
        ({"features": [RIVER | {"to": 690}]}, "River, from 250 to 690 m, must lie between"),
        ({"features": [RIVER | {"to": 200}]}, "Row 1 of features must end past its start"),
        ({"water_depth": None, "water_elevation": 8}, "ground_surface has to be too"),
        ({"obstacle": "none"}, "features are listed"),
        ({"plan_curves": [{"from": 50, "to": 20, "radius": 900}]}, "must end past its start"),
    ],
)
def test_a_site_that_cannot_be_is_refused(changes, cause):
    with pytest.raises(borewise.InputError, match=cause):
        assess(**changes)


def test_a_curve_in_plan_combines_with_one_in_section_and_adds_to_the_pull():
    on_level, on_curve = ({"plan_curves": [{"from": start, "to": start + 100, "radius": 600}]} for start in (250, 60))
    assert number(assess(**on_level), "path_radius") == pytest.approx(500)
    assert number(assess(**on_curve), "path_radius") == pytest.approx(500 * 600 / math.hypot(500, 600))
    assert number(assess(**on_level), "pull_load") > math.exp(0.3 / 6) * number(assess(), "pull_load")


def test_from_the_far_side_the_mud_has_furthest_to_go_at_the_levee():
    (levee, river), (far_levee, _) = assess().features, assess(rig_side="exit").features
    assert far_levee.safety_factor < 0.9 * levee.safety_factor
    assert (river.governed_by, number(assess(rig_side="exit"), "path_entry_angle")) == ("pilot", pytest.approx(10))


def test_a_heavy_mud_at_pullback_can_govern():
    levee = assess(pullback_mud_density=1900).features[0]
    assert levee.governed_by == "pullback"
    assert levee.safety_factor < assess().features[0].safety_factor


def test_a_river_above_the_lower_end_overbalances_the_mud():
    falling = [{"chainage": x, "depth": z} for x, z in [*SURFACE[:-1], (400, 0), (450, 7), (700, 7)]]
    result = assess(ground_surface=falling, mud_density=1100)
    # Where the entry's end zone ends, 5 m of mud stand against 10 m of water.
    assert number(result, "water_balance") == pytest.approx(1.1 * 5 / 10, rel=0.02)
    assert "water_balance" in result.failed_checks


def test_mud_too_thin_for_gravel_fails():
    assert "carrying_margin" in assess(soil_layers=[{"top": 0, "bottom": 40, "soil": "gravel"}]).failed_checks
    assert "carrying_margin" not in assess().failed_checks
