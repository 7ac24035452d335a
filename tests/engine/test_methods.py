"""The choice of method, and the packs behind it."""

from functools import cache

import borewise
import pandas as pd
import pytest
import yaml
from borewise.knowledge.loader import load_pack

OTHERS = ["direct_pipe", "microtunnel", "auger_bore", "pipe_ramming", "open_cut"]


def crossing(diameter, length, obstacle, ground, material="steel", **more):
    pipe = {"pipe_diameter": diameter, "pipe_material": material}
    return pipe | {"bore_length": length, "obstacle": obstacle, "ground": ground} | more


JOBS = {
    "duct": crossing("110 mm", "80 m", "street", "clay", "polyethylene"),
    "river": crossing("30 in", "900 m", "river", "sand"),
    "casing": crossing("42 in", "35 m", "railway", "clay", max_depth="3 m", wet_ground="no"),
    "boulders": crossing("36 in", "400 m", "river", "gravel", cobbles_or_boulders="yes", strong_groundwater="yes"),
    "sewer": crossing("600 mm", "120 m", "highway", "sand", "other", grade_critical="yes", strong_groundwater="yes"),
    "field": crossing("24 in", "100 m", "none", "clay", sensitive_area="no"),
}


@cache
def compared(job, **more):
    return borewise.methods(borewise.load(JOBS[job] | more))


def option(found, method):
    return next(option for option in found.options if option.id == method)


def project(job, **more):
    return yaml.safe_dump({"answers": JOBS[job] | more})


@pytest.mark.parametrize(
    ("job", "methods"),
    [
        ("duct", {"hdd"}),
        ("river", {"hdd"}),
        ("casing", {"auger_bore", "pipe_ramming"}),
        ("boulders", {"direct_pipe", "microtunnel"}),
        ("sewer", {"microtunnel"}),
        ("field", {"open_cut"}),
    ],
)
def test_the_method_that_the_trade_would_choose(job, methods):
    found = compared(job)
    assert found.recommended.id in methods
    for method in found.options:
        # An estimate alone is out by a factor of 1.45 either way, so no range may end at or near its own figure.
        for figure, (low, high) in ((method.cost, method.cost_range), (method.duration, method.duration_range)):
            assert low < 0.9 * figure and high > 1.15 * figure, method.id
    assert 0.9 < sum(option.wins for option in found.options) < 1.0001


def test_each_method_gets_its_own_geometry_and_pays_for_the_rest_of_the_length():
    found = compared("casing", bore_length="400 m", max_depth="12 m")
    auger = option(found, "auger_bore")
    # 15 m of railway and 8 m to each pit.
    assert auger.candidate.after.case.known.scalar("works_length") == 31
    assert auger.approach / (400 - 31) == pytest.approx(float(found.case.filled["approach_price"].mean()), rel=0.02)
    assert option(compared("casing"), "hdd").candidate.is_refitted


def test_a_railway_forbids_open_cut_unless_its_owner_agrees():
    assert option(compared("casing"), "open_cut").feasibility == "not feasible"
    assert option(compared("casing", open_cut_allowed="yes"), "open_cut").feasibility != "not feasible"


def test_none_may_be_feasible_and_two_may_be_too_close_to_call():
    hopeless = compared("river", bore_length="5900 m", obstacle="sea")
    assert (hopeless.outcome, hopeless.recommended) == ("none is feasible", None)
    close = compared("casing")
    assert close.outcome == "too close to call"
    assert {close.recommended.id, close.close_second.id} == {"auger_bore", "pipe_ramming"}


def test_the_question_that_it_names_does_change_the_choice():
    found = compared("sewer", obstacle="street")
    assert found.swing.question == "open_cut_allowed"
    [(answer, _, row)] = found.swing.answers
    assert compared("sewer", obstacle="street", open_cut_allowed=bool(answer)).recommended.id == found.options[row].id


def test_one_settings_file_prices_every_method(cli, write):
    job = write(project("casing"))
    assert cli("settings", "-o", "blank.yaml").code == 0
    usual = cli("methods", job, "--json", "--settings", "blank.yaml").json
    assert usual["methods"][0]["total"] == pytest.approx(compared("casing").recommended.total, abs=1)
    dear = write("methods:\n  auger_bore:\n    rates: {metre_price: 9000, daily_advance: 5}\n", "dear.yaml")
    assert cli("methods", job, "--json", "--settings", dear).json["recommended"] == "pipe_ramming"
    wrong = write("methods:\n  auger_bore:\n    rates: {metre_prise: 9000}\n", "wrong.yaml")
    assert "wrong.yaml:3: 'metre_prise' is not a rate" in cli("methods", job, "--settings", wrong).refusal


@pytest.mark.parametrize("pack", OTHERS)
def test_each_pack_works_on_a_drilled_crossings_file(cli, write, pack):
    job = write(project("sewer", hazardous_utility_near="yes", utilities_exposed="no"))
    result = cli("assess", job, "--pack", pack, "--json").json
    assert result["verdict"] == "stop"
    assert "live_line_must_be_seen" in cli("audit", job, "--pack", pack, "--json").out
    assert "expose_utilities" in [action["id"] for action in cli("plan", job, "--pack", pack, "--json").json["actions"]]
    assert cli("why", job, "not_completed", "--pack", pack).code == 0


def test_what_is_common_is_written_once(pack):
    for name in OTHERS:
        assert load_pack(name).rules["live_line_must_be_seen"] is pack.rules["live_line_must_be_seen"]


def test_the_tables_of_a_site_reach_the_other_packs():
    known = borewise.load(borewise.example("river-and-levee"), pack="microtunnel").known
    site = borewise.load(borewise.example("river-and-levee")).project.answers
    ends = [dict(row)[end] for row in site["features"] for end in ("from", "to")]
    assert known.scalar("obstacle_width") == pytest.approx(max(ends) - min(ends))
    assert known.scalar("open_water") == known.scalar("wet_ground") == 1


def test_assess_and_plan_name_another_method_where_drilling_is_not_feasible(cli, write):
    job = write(project("casing"))
    best = compared("casing").recommended
    assert f"The best other method is {best.called}" in cli("assess", job).text
    assert cli("plan", job, "--json").json["alternative"]["id"] == best.id
    assert "alternative" not in cli("assess", write(project("duct")), "--json").json


def test_a_table_gets_a_method_for_each_crossing(cli, write, tmp_path):
    rows = [{"name": name} | JOBS[name] for name in ("duct", "field")] + [{"name": "=blank", "ground": "clay"}]
    table = write(pd.DataFrame(rows).to_csv(index=False), "route.csv")
    result = cli("methods", table, "--json", "-o", "methods.csv").json
    assert [item["recommended"] for item in result] == ["hdd", "open_cut", None]
    assert pd.read_csv(tmp_path / "methods.csv")["outcome"][2].startswith("not compared: The size of the pipe")


def test_the_screen_says_what_it_assumes(cli, write):
    result = cli("methods", write(project("boulders", contract_value="900000")))
    assert "give obstacle_width" in result.text
    assert "Contract value is left aside" in result.text
    assert "Passed over: so wide a hole" in result.text


def test_thrust_and_settlement_by_hand(cli):
    # π/4 × 1² × (250 + 9.81 × 5) + π × 1 × 100 × 10 / 2 = 234.9 + 1,570.8 kN.
    given = ["diameter=1 m", "length=100 m", "friction=10 kPa", "face_resistance=250 kPa", "head=5 m", "lubricated=1"]
    assert [*cli("calc", "jacking-force", *given, "--json").json.values()] == pytest.approx([1_805_700], rel=1e-3)
    # 1.5% of 0.785 m² is 0.01178 m², over 2.507 × 0.5 × 3 m.
    given = ["diameter=1 m", "cover=2.5 m", "volume_loss=0.015", "trough_factor=0.5"]
    assert [*cli("calc", "settlement-trough", *given, "--json").json.values()] == pytest.approx([0.003133], rel=1e-3)


def test_a_bore_that_is_too_short_to_bend_is_not_priced_as_described():
    found = borewise.methods(borewise.load(crossing("36 in", "40 m", "railway", "clay")))
    assert found.recommended.id in ("auger_bore", "pipe_ramming")
    assert option(found, "hdd").candidate.after.case.known.scalar("bore_length") > 200


def test_a_long_sewer_under_a_street_goes_from_shaft_to_shaft():
    found = compared("sewer", obstacle="street", bore_length="1500 m", max_depth="11 m")
    assert found.recommended.id == "microtunnel"
    assert found.recommended.candidate.after.case.known.scalar("drives") == 9
    assert option(found, "open_cut").feasibility == "not feasible"


def test_a_gravity_pipe_above_the_bed_is_feasible_by_no_method():
    levels = {0: 0, 40: 0, 50: 6, 70: 6, 80: 0, 120: 0}
    site = {
        "ground_surface": [{"chainage": f"{at} m", "depth": f"{depth} m"} for at, depth in levels.items()],
        "features": [{"kind": "river", "from": "40 m", "to": "80 m"}],
    }
    found = borewise.methods(borewise.load(JOBS["sewer"] | {"obstacle": "river", "max_depth": "4 m"} | site))
    assert {option.feasibility for option in found.options} == {"not feasible"}


def test_a_drive_goes_deep_enough_for_the_track_and_heeds_a_seam_of_wet_sand():
    dry = option(compared("casing", ground="sand"), "auger_bore").candidate.after.case.known
    assert dry.scalar("settlement") < 6.4 and dry.scalar("works_cover") > 3
    beds = ((0, 2, "clay"), (2, 3.2, "sand"), (3.2, 20, "clay"))
    layers = [{"top": f"{top} m", "bottom": f"{bottom} m", "soil": soil} for top, bottom, soil in beds]
    wet = borewise.load(crossing("36 in", "40 m", "railway", "clay", soil_layers=layers, water_depth="1 m"))
    assert option(borewise.methods(wet), "auger_bore").feasibility == "not feasible"


def lent(answers, pack, write):
    return borewise.load(write(yaml.safe_dump({"answers": answers})), pack=pack).known


def test_a_drive_passes_under_a_known_service(write):
    main = {"chainage": "40 m", "depth_below_ground": "1.2 m", "kind": "gas", "diameter": "200 mm"}
    known = lent(JOBS["duct"] | {"known_utilities": [main]}, "pipe_ramming", write)
    assert known.scalar("works_cover") == pytest.approx(1.2 + 0.1 + 0.6)


def test_hard_rock_takes_a_larger_machine(write):
    soft, hard = (
        lent(crossing("16 in", "120 m", "river", "rock", rock_strength=strength), "microtunnel", write)
        for strength in ("20 MPa", "200 MPa")
    )
    assert hard.scalar("bore_size") > 1000 > soft.scalar("bore_size")


def test_a_dam_is_as_high_as_the_water_needs_and_not_as_the_banks():
    answers = crossing("16 in", "120 m", "river", "clay", bed_depth="9 m", water_depth="6 m")
    assert borewise.load(answers, pack="open_cut").known.scalar("dam_height") == pytest.approx(3 + 1)
