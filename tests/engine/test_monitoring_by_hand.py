"""Each threshold of the driller's log, from just inside and just outside, with its figure worked by hand."""

import math

import borewise
import pytest
import yaml

# The bore is level, 14 m down, from 115.4 m to 284.6 m along the hole. There its chainage is 1.05 m less than that.
PIPE = {"pipe_material": "steel", "pipe_diameter": "12 in", "size": "MIDI", "rod_bend_limit": "100 m"}
DRAWN = PIPE | {
    "wall_thickness": "0.375 in",
    "steel_yield": "42000 psi",
    "bore_length": "400 m",
    "max_depth": "14 m",
    "entry_angle": "10 deg",
    "exit_angle": "10 deg",
    "bend_radius": "400 m",
    "planned_bearing": "45 deg",
    "steering_tolerance": "0.5 m",
}
# Of 1,200 diameters; and half of the reamed hole, which is 1.5 diameters.
USUAL_RADIUS, HALF_HOLE = 365.76, 0.2286
JOINT = 6
HEADINGS = {
    "inclination": "Inclination (deg)",
    "azimuth": "Azimuth (deg)",
    "pressure": "Annular pressure (kPa)",
    "returns": "Returns (%)",
    "flow": "Flow (L/min)",
    "return_flow": "Return flow (L/min)",
    "torque": "Torque (kN m)",
    "pull": "Pull (kN)",
    "remarks": "Remarks",
}


@pytest.fixture
def monitor(write, monkeypatch):
    """Reviews a log whose columns are lists, with a reading for each joint of 6 m from the `first`."""

    def monitor(job=PIPE, kind="pilot", first=1, record=False, assessed=False, **columns):
        lines = [["Pass", "Joint", "MD (m)", *map(HEADINGS.get, columns)]]
        lines += [[kind, at, JOINT * at, *row] for at, row in enumerate(zip(*columns.values(), strict=True), first)]
        log = write("".join(",".join(map(str, line)) + "\n" for line in lines), "log.csv")
        with monkeypatch.context() as patch:
            if not (assessed or record):
                # The assessments before and after take four fifths of the time, and no finding depends on them.
                patch.setattr("borewise.engine.monitoring.monitoring.assess", lambda case: None)
            return borewise.monitor(borewise.load(job), log, record=record)

    return monitor


def found(review, sign):
    """The first and last joint of each finding of this sign, and the joint at which it was known."""
    return [(item.joint, item.last_joint, item.known_at) for item in review.findings if item.id == sign]


def holds(review):
    return {hold.id for hold in review.after.holds("broken") if hold.stage == "site"}


def last(review, series):
    return review.now.series[series].values[-1]


@pytest.mark.parametrize(("pull", "is_over"), [(500, False), (501, True)])
def test_one_reading_over_the_makers_safe_pull_holds_the_job(monitor, pull, is_over):
    review = monitor(DRAWN | {"allowable_pull": "500 kN"}, "pullback", assessed=True, pull=[400, 400, pull, 400, 400])
    assert found(review, "pull_over_safe_load") == ([(3, 3, 3)] if is_over else [])
    assert (review.sets["pull_over_safe_load"], "hold_pipe_overpulled" in holds(review)) == (is_over, is_over)


@pytest.mark.parametrize(("share", "is_over"), [(0.98, False), (1.02, True)])
def test_the_safe_pull_of_steel_allows_for_its_bend(monitor, share, is_over):
    # Tension over 0.9 of the yield, plus bending over 0.75 of it, may come to 1. The bend takes E D / 2R.
    bending, area = 200_000 * 0.3048 / (2 * 400), math.pi * 0.009525 * (0.3048 - 0.009525)
    safe = 1000 * area * 0.9 * (289.6 - bending / 0.75)
    assert monitor(DRAWN, "pullback", pull=[100, 100, share * safe]).sets["pull_over_safe_load"] == is_over


def test_no_pull_is_called_safe_where_the_safe_pull_is_not_known(monitor):
    assert "pull_over_safe_load" not in monitor(PIPE, "pullback", pull=[100, 100, 100]).sets


def clay(cohesion, **more):
    layer = {"top": "0 m", "bottom": "40 m", "soil": "clay", "unit_weight": "19 kN/m^3", "friction_angle": 0}
    layer |= {"cohesion": f"{cohesion} kPa", "shear_modulus": f"{100 * cohesion} kPa"}
    mud = {"mud_density": "1100 kg/m^3", "mud_yield_point": "6 Pa", "mud_viscosity": "0.015 Pa*s"}
    tools = {"pilot_diameter": "200 mm", "rod_diameter": "100 mm", "pump_rate": "300 L/min"}
    surface = [{"chainage": f"{at} m", "depth": "0 m"} for at in (0, 400)]
    site = {"soil_layers": [layer], "ground_surface": surface, "required_fracture_factor": 2}
    return DRAWN | mud | tools | site | more


def predicted(first, last):
    """In kPa: 14 m of mud, and 48 × 0.015 × 0.212 / 0.1² + 6 × 6 / 0.1 = 375.3 Pa for each metre of hole."""
    return [1.1 * 9.81 * 14 + 0.3753 * JOINT * joint for joint in range(first, last + 1)]


@pytest.mark.parametrize(
    ("gauge", "sign", "rise", "job", "kind", "first", "usual"),
    [
        ("torque", "torque_rising", 0.15, PIPE, "ream", 1, [10] * 32),
        ("pull", "pull_load_rising", 0.12, PIPE | {"bore_length": "400 m"}, "pullback", 1, range(106, 298, 6)),
        ("pressure", "annular_pressure_rising", 0.08, clay(120), "pilot", 21, predicted(21, 46)),
    ],
)
def test_two_readings_over_a_gauges_threshold_are_a_rise(monitor, gauge, sign, rise, job, kind, first, usual):
    def ending_high(by):
        readings = [*usual[:-2], *(reading * (1 + by) for reading in usual[-2:])]
        return monitor(job, kind, first, **{gauge: readings})

    under, over, end = ending_high(rise - 0.01), ending_high(rise + 0.01), first + len(usual) - 1
    assert (found(under, sign), found(over, sign), over.sets[sign]) == ([], [(end - 1, end, end)], 1)


# Soft clay holds 19 × 14 + 30 × (1 − ln((0.1 / 7)² + 0.01)) = 433.5 kPa, and half of that is allowed.
# The predicted pressure passes it between joint 29, at 216.4 kPa, and joint 30.
@pytest.mark.parametrize(
    ("start", "end", "over", "ahead"),
    [
        (150, 30, [], 1),
        (150, 31, [(30, 31, 31)], 0),
        # Ten joints on from joint 31 is chainage 244.95 m.
        (244, 31, [], 1),
        (246, 31, [], 0),
    ],
)
def test_the_allowable_pressure_binds_under_a_feature_and_ten_joints_before(monitor, start, end, over, ahead):
    road = {"kind": "highway", "from": f"{start} m", "to": "270 m"}
    review = monitor(clay(30, features=[road]), first=21, pressure=predicted(21, end))
    assert last(review, "allowable_pressure") == pytest.approx(433_500 / 2, rel=1e-3)
    assert (found(review, "pressure_over_allowable"), review.sets["pressure_limit_ahead"]) == (over, ahead)
    assert (review.sets["mud_head_factor"], review.sets["mud_loss_factor"]) == (1, 1)


@pytest.mark.parametrize(("times", "is_raised"), [(1.29, False), (1.31, True)])
def test_past_the_allowable_a_pressure_far_over_the_prediction_needs_no_rise(monitor, times, is_raised):
    review = monitor(clay(30), first=21, pressure=[times * pressure for pressure in predicted(21, 28)])
    assert review.sets["annular_pressure_rising"] == is_raised


@pytest.mark.parametrize(
    ("then", "stands"),
    [
        ([20], None),
        ([20, 10], 0),
        ([20, 20, 10, 10], 1),
        ([20, 20, 10, 10, 10], 0),
        # Ten level joints are the new normal, and three more are quiet.
        ([20] * 12, 1),
        ([20] * 13, 0),
        # One that goes on climbing never is.
        ([*range(20, 36)], 1),
    ],
)
def test_when_a_rise_stands_and_when_it_is_over(monitor, then, stands):
    review = monitor(torque=[10] * 15 + then)
    assert (review.sets.get("torque_rising"), review.sets["log_in_doubt"]) == (stands, stands is None)


def test_the_pull_on_a_reamer_is_not_judged(monitor):
    assert monitor(DRAWN | {"allowable_pull": "500 kN"}, "ream", pull=[100] * 10 + [900] * 3).findings == []


@pytest.mark.parametrize(
    ("returns", "lost"),
    [
        ([100, 75, 75, 100], []),
        ([100, 74, 74, 100], [(2, 3, 3)]),
        ([100, 74, 100, 74, 100], []),
        ([100, 74, "", 74, 100], [(2, 4, 3)]),
        ([100, 40, 100], []),
        ([100, 39, 100], [(2, 2, 2)]),
    ],
)
def test_returns_are_lost_under_75_percent_twice_or_under_40_once(monitor, returns, lost):
    review = monitor(returns=returns)
    assert (found(review, "lost_returns"), review.sets["lost_returns"]) == (lost, bool(lost))


def test_a_return_flow_is_a_share_of_what_is_pumped_while_the_pump_runs(monitor):
    review = monitor(flow=[400, 0, 400, 800, 800], return_flow=[400, 0, 300, 590, 590])
    assert (found(review, "lost_returns"), last(review, "returns")) == ([(4, 5, 5)], pytest.approx(590 / 800))


@pytest.mark.parametrize(("share", "returns", "lost"), [(0.71, "", []), (0.69, "", [(31, 32, 32)]), (0.69, 100, [])])
def test_with_no_returns_logged_a_fall_of_30_percent_in_pressure_is_a_loss(monitor, share, returns, lost):
    pressure = [*predicted(21, 30), *(share * usual for usual in predicted(31, 32))]
    assert found(monitor(clay(120), first=21, pressure=pressure, returns=[returns] * 12), "lost_returns") == lost


@pytest.mark.parametrize(("joints", "share"), [(1, 0.5), (3, 0.67), (10, 0.85)])
def test_the_tightest_turn_over_one_three_and_ten_joints(monitor, joints, share):
    most = math.degrees(joints * JOINT / (share * USUAL_RADIUS)) + 0.3

    def turning(turn):
        azimuth = [45] * 3 + [45 + turn * at / joints for at in range(1, joints + 1)]
        return found(monitor(inclination=[90] * len(azimuth), azimuth=azimuth), "radius_too_tight")

    assert (turning(most - 0.02), turning(most + 0.02)) == ([], [(3 + joints,) * 3])


def straight(up=0.0, right=0.0, joints=12):
    """A straight run from joint 21, on the level of the plan, that ends so many metres off it."""
    up, right = (math.degrees(math.asin(off / (JOINT * (joints - 1)))) for off in (up, right))
    return {"first": 21, "inclination": [90 + up] * joints, "azimuth": [45 + right] * joints}


# The head may stray by 1.5 tolerances, or 0.75 m; and over these 66 m by 0.132 m more sideways, and half that upright.
@pytest.mark.parametrize(
    ("up", "right", "drifts"),
    [(0.81, 0, False), (0.82, 0, True), (-0.82, 0, True), (0, 0.875, False), (0, 0.89, True), (0, -0.89, True)],
)
def test_how_far_the_head_may_stray(monitor, up, right, drifts):
    review = monitor(DRAWN, **straight(up, right))
    assert (last(review, "above_plan"), last(review, "right_of_plan")) == pytest.approx((up, right), abs=0.002)
    assert last(review, "cover") == pytest.approx(14 - up - HALF_HOLE, abs=0.002)
    assert (found(review, "steering_drift"), review.sets["steering_drift"]) == ([(32,) * 3] if drifts else [], drifts)


# The run starts at chainage 124.95 m, so at 157.95 m it has risen by half as much as at its end.
@pytest.mark.parametrize(("up", "is_short"), [(0.52, False), (0.56, True)])
def test_the_cover_as_drilled_is_that_over_the_reamed_hole(monitor, up, is_short):
    # The road is in a cutting 2 m deep, so the plan has 14 − 2 − 0.229 − 11.5 = 0.271 m to spare.
    levels = {0: 0, 120: 0, 130: 2, 170: 2, 180: 0, 400: 0}
    surface = [{"chainage": f"{at} m", "depth": f"{depth} m"} for at, depth in levels.items()]
    road = {"kind": "highway", "from": "140 m", "to": "157.95 m", "min_cover": "11.5 m"}
    review = monitor(DRAWN | {"features": [road], "ground_surface": surface}, **straight(up))
    assert review.sets["cover_short_as_drilled"] == is_short


CANAL = {"name": "Canal", "kind": "river", "from": "140 m", "to": "195 m"}


def test_depth_below_the_banks_is_not_taken_for_cover_under_water(monitor, job):
    monitor(job(**DRAWN, features=[CANAL]), record=True, **straight(joints=2))
    assert borewise.load(job()).project.answers["cover_short_as_drilled"] == 0
    review = monitor(job(), **straight())
    assert math.isnan(review.sets["cover_short_as_drilled"])
    assert math.isnan(last(review, "cover"))
    assert not [finding for finding in review.now.state if "cover" in finding.kind]
    assert review.sets["log_in_doubt"] == 0
    beyond = monitor(job(), **straight(joints=4) | {"first": 36})
    assert math.isnan(beyond.sets["cover_short_as_drilled"])


def test_the_wanted_cover_is_the_assessments_and_is_told_apart_from_the_least(monitor):
    surface = [{"chainage": f"{at} m", "depth": "0 m"} for at in (0, 400)]
    review = monitor(DRAWN | {"features": [CANAL], "ground_surface": surface}, assessed=True, **straight())
    [said] = [finding.values for finding in review.now.state if finding.kind == "log.cover_and_wanted"]
    [canal] = [stretch for stretch in review.after.stretches if stretch.kind]
    assert said["least"].value < said["wanted"].value == canal.wanted_cover


def test_too_little_depth_below_the_banks_is_too_little_cover(monitor):
    review = monitor(DRAWN | {"features": [CANAL | {"min_cover": "14 m"}]}, **straight())
    assert review.sets["cover_short_as_drilled"] == 1


@pytest.mark.parametrize(("up", "is_short"), [(0.45, False), (0.55, True)])
def test_a_stated_cover_is_less_by_the_height_above_the_plan(monitor, up, is_short):
    stated = {"features": [CANAL | {"min_cover": "5.5 m"}], "cover_under_obstacle": "6 m"}
    review = monitor(DRAWN | stated, **straight(up))
    assert last(review, "cover") == pytest.approx(6 - up, abs=0.002)
    assert review.sets["cover_short_as_drilled"] == is_short


@pytest.mark.parametrize(
    ("chainage", "up", "is_close"),
    [
        # The plan clears the main by 14 − 12 − 0.229 − 0.1 = 1.671 m, and 1 m is wanted.
        (157.95, 1.32, False),
        (157.95, 1.36, True),
        # Within ten joints ahead of the bit, at 190.95 m, the hole is taken to keep its offset.
        (250, 0.66, False),
        (250, 0.68, True),
        (252, 0.68, False),
    ],
)
def test_the_clearance_from_a_service_behind_the_bit_and_ahead(monitor, chainage, up, is_close):
    main = {"chainage": f"{chainage} m", "depth_below_ground": "12 m", "kind": "gas", "diameter": "200 mm"}
    assert monitor(DRAWN | {"known_utilities": [main]}, **straight(up)).sets["service_close_as_drilled"] == is_close


@pytest.mark.parametrize(("spare", "is_missed"), [(-0.1, False), (0.1, True)])
def test_the_exit_is_out_of_reach_where_the_tightest_curve_would_miss_it(monitor, spare, is_missed):
    # On the last straight, from 360 m to 372 m along the hole, with 28 m to go, at a slope of 10°.
    left = 28 * math.cos(math.radians(10))
    reach = left**2 / (2 * 0.67 * USUAL_RADIUS) + 0.75 + 0.002 * 372
    turn = math.degrees(math.asin((reach + spare) / (left + 12 * math.cos(math.radians(10)))))
    review = monitor(DRAWN, first=60, inclination=[100] * 3, azimuth=[45 + turn] * 3)
    assert review.sets["exit_out_of_reach"] == is_missed


def test_the_pull_is_forecast_along_its_line_to_the_end_of_the_bore(monitor):
    # 100 kN and 1 kN a metre. The last whole joint of 400 m ends at 396 m.
    review = monitor(PIPE | {"bore_length": "400 m"}, "pullback", pull=[100 + JOINT * at for at in range(1, 31)])
    assert review.sets["forecast_pull"] == pytest.approx(496, abs=3)


@pytest.mark.parametrize(
    ("torque", "quiet"),
    [([10] * 20, 120 / 400), ([10] * 12 + [20] * 4 + [10] * 4, 120 / 400 * 16 / 20), ([10] * 18 + [20] * 2, 0)],
)
def test_the_share_of_a_pass_that_went_quietly(monitor, torque, quiet):
    assert monitor(PIPE | {"bore_length": "400 m"}, torque=torque).sets["pass_done_quietly"] == pytest.approx(quiet)


def test_a_quiet_stretch_comes_off_the_risk_of_its_own_pass_and_those_before(monitor, pack):
    weights = pack.items["pass_weights"].rows["open_hole"]
    review = monitor(PIPE | {"bore_length": "400 m"}, "ream", assessed=True, torque=[10] * 20)
    assert review.after.case.known.scalar("open_hole_ahead") == pytest.approx(
        1 - weights["pilot"] - weights["reaming"] * 120 / 400
    )


def test_a_depth_that_falls_behind_a_reamer_is_measured_from_the_rig(write):
    log = "Pass,MD (m),Torque (kN m)\n" + "".join(f"ream,{400 - JOINT * at},10\n" for at in range(1, 11))
    review = borewise.monitor(borewise.load(PIPE | {"bore_length": "400 m"}), write(log, "log.csv"))
    assert (review.sets["log_progress"], last(review, "measured_depth")) == (60, 340)


def test_the_offset_on_a_curve_in_plan_is_square_to_the_line(monitor):
    # The line turns right on a radius of 500 m, from chainage 130 m. The hole goes straight on for 60.95 m.
    curve = {"from": "130 m", "to": "230 m", "radius": "500 m", "turn": "right"}
    review = monitor(DRAWN | {"plan_curves": [curve]}, **straight())
    assert last(review, "right_of_plan") == pytest.approx(500 - math.hypot(500, 60.95), abs=0.01)
    assert last(review, "chainage") == pytest.approx(130 + 500 * math.atan(60.95 / 500), abs=0.02)


def test_with_no_planned_bearing_a_hole_that_follows_a_curve_is_on_the_line(monitor):
    curve = {"from": "60 m", "to": "230 m", "radius": "500 m", "turn": "right"}
    azimuth = [45 + math.degrees((JOINT * joint - 61.05) / 500) for joint in range(21, 33)]
    job = DRAWN | {"plan_curves": [curve], "planned_bearing": "unknown"}
    review = monitor(job, first=21, inclination=[90] * 12, azimuth=azimuth)
    assert last(review, "right_of_plan") == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(("high", "stands"), [([], 0), ([31], None), ([29, 30], None), ([28, 29], 0)])
def test_a_pressure_is_clear_of_the_allowable_only_after_two_joints_under_it(monitor, high, stands):
    # This clay allows 249 kPa, and the design predicts 221 kPa at most.
    pressure = [260 if joint in high else usual for joint, usual in enumerate(predicted(21, 31), 21)]
    road = {"kind": "highway", "from": "150 m", "to": "200 m"}
    review = monitor(clay(41.5, features=[road]), first=21, pressure=pressure)
    assert review.sets.get("pressure_over_allowable") == stands


def test_after_a_fall_that_holds_for_two_joints_a_rise_is_judged_from_the_new_level(monitor):
    assert found(monitor(torque=[20] * 15 + [10] * 6 + [15] * 2), "torque_rising") == [(22, 23, 23)]
    assert found(monitor(torque=[20] * 15 + [10] + [20] * 2), "torque_rising") == []


@pytest.fixture
def job(write, tmp_path):
    """A project file, and a way to add an answer to whatever has been recorded in it."""

    def job(**answers):
        path = tmp_path / "job.yaml"
        content = yaml.safe_load(path.read_text()) if path.exists() else {"phase": "pilot", "answers": PIPE}
        return write(yaml.safe_dump(content | {"answers": content["answers"] | answers}))

    return job


def test_lost_returns_stand_until_they_are_dealt_with_and_again_at_a_new_joint(monitor, job):
    returns = [100, 100, 30, 100, 100]
    monitor(job(), record=True, returns=returns)
    assert monitor(job(), returns=[*returns, 100]).sets["lost_returns"] == 1
    assert "circulation_restored" not in monitor(job(circulation_restored="yes"), returns=[*returns, 100]).sets
    again = monitor(job(), returns=[*returns, 30])
    assert again.sets["circulation_restored"] == 0
    assert [(finding.joint, finding.is_new) for finding in again.findings] == [(3, False), (6, True)]


def test_a_quiet_log_clears_a_rise_that_a_log_gave_and_never_one_that_was_typed(monitor, job):
    monitor(job(annular_pressure_rising="yes"), record=True, torque=[10] * 10 + [20] * 2)
    sets = monitor(job(), torque=[10] * 10 + [20] * 2 + [10] * 3, pressure=[20 + 3.6 * at for at in range(15)]).sets
    assert (sets["torque_rising"], "annular_pressure_rising" in sets) == (0, False)


def test_a_log_of_an_earlier_pass_leaves_only_what_stays_in_the_hole(monitor, write):
    job = write(yaml.safe_dump({"phase": "reaming", "answers": PIPE}))
    sets = monitor(job, torque=[10] * 10 + [20] * 2, inclination=[90] * 12, azimuth=[45] * 11 + [50]).sets
    assert sets == {"radius_too_tight": 1}


def test_a_remark_that_is_taken_back_does_not_clear_what_the_gauge_shows(monitor, job):
    monitor(job(), record=True, returns=[100, 100, 10], remarks=["", "", "lost returns"])
    assert monitor(job(), returns=[100, 100, 10], remarks=["", "", ""]).sets["lost_returns"] == 1
