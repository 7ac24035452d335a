import hashlib
import io
import json
import math
import re

import borewise
import numpy as np
import pandas as pd
import pytest
import yaml
from borewise.data.evidence import evidence_text
from borewise.data.projects.editing import save_answers
from borewise.knowledge.findings import Finding
from borewise.knowledge.problems import InputError
from borewise.views.wording.monitoring import note_texts
from driller_logs import shift, timed
from monitor import by_borewise

JOB = """
phase: pilot
answers:
  pipe_material: steel
  pipe_diameter: 12 in
  wall_thickness: 0.375 in
  bore_length: 400 m
  max_depth: 14 m
  entry_angle: 10 deg
  exit_angle: 10 deg
  bend_radius: 400 m
  rig_pull: 450 kN
  mud_yield_point: 6 Pa
  features: [{name: The levee, kind: levee, from: 250 m, to: 280 m}]
  soil_layers: [{top: 0 m, bottom: 40 m, soil: clay, cohesion: 120 kPa, friction_angle: 0, unit_weight: 19 kN/m^3}]
"""


def level_run(first=21, last=32, **changes):
    """Joints of 6 m along the level, where the pressure climbs 2 kPa a joint. A change is {joint: reading}."""
    joints = np.arange(first, last + 1)
    rows = pd.DataFrame({"Joint": joints, "MD (m)": 6.0 * joints, "Inclination (deg)": 90.0, "Azimuth (deg)": 45.0})
    rows = rows.assign(**{"Annular pressure (kPa)": 180.0 + 2 * joints, "Returns (%)": 100, "Torque (kN m)": 5.0})
    rows = rows.set_index("Joint", drop=False).astype(object)
    for name, readings in changes.items():
        column = next(row for row in rows if name in row.lower())
        for joint, reading in readings.items():
            rows.loc[joint, column] = reading
    return rows.to_csv(index=False)


def from_joint(first, reading, last=32):
    return dict.fromkeys(range(first, last + 1), reading)


@pytest.fixture
def watch(write, tmp_path):
    def run(*logs, job=JOB, **options):
        path = tmp_path / "job.yaml"
        if not path.exists():
            write(job)
        files = [write(log, f"day-{at}.csv") for at, log in enumerate(logs, 1)]
        return borewise.monitor(borewise.load(path), files, **options)

    return run


def warnings(found):
    return [(finding.id, finding.joint) for finding in found.findings if finding.is_warning]


def holds(found):
    return {hold.id for hold in found.after.holds("broken") if hold.stage == "site"}


def series(found, name):
    return found.now.series[name].values


def test_a_quiet_log_raises_nothing_and_lowers_the_risk_to_come(watch):
    found = watch(level_run())
    assert (found.findings, holds(found)) == ([], set())
    assert found.sets["annular_pressure_rising"] == found.sets["lost_returns"] == 0
    assert found.after.expected_loss < found.before.expected_loss


def test_a_circular_arc_is_surveyed_exactly(watch):
    # From 10° down to level over 60 m: the radius is 60 m / 10°, and the drop is R (1 − cos 10°).
    log = "MD (m),Inclination (deg),Azimuth (deg)\n" + "".join(f"{6 * at},{80 + at},90\n" for at in range(11))
    found, radius = watch(log, job="answers: {size: MIDI}"), 60 / math.radians(10)
    assert series(found, "depth")[-1] == pytest.approx(radius * (1 - math.cos(math.radians(10))))
    assert series(found, "east")[-1] == pytest.approx(radius * math.sin(math.radians(10)))
    assert series(found, "north")[-1] == pytest.approx(0, abs=1e-9)
    assert [series(found, name)[-1] for name in ("radius", "radius_3", "radius_10")] == pytest.approx([radius] * 3)


def test_a_published_survey_is_reproduced(watch, public_records):
    path = public_records / "surveys" / "survey-md-inc-azi.csv"
    found, known = watch(path.read_text(), job="answers: {size: MAXI}"), pd.read_csv(path)
    for ours, theirs in (("depth", "TVD[m]"), ("north", "North[m]"), ("east", "East[m]")):
        moved = series(found, ours) - series(found, ours)[0]
        assert moved == pytest.approx(known[theirs] - known[theirs][0], abs=0.1)


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        ({"pressure": from_joint(29, 320)}, "annular_pressure_rising"),
        ({"returns": from_joint(29, 30)}, "lost_returns"),
        ({"returns": from_joint(29, "none")}, "lost_returns"),
        ({"torque": from_joint(29, 8)}, "torque_rising"),
        ({"azimuth": from_joint(29, 48)}, "radius_too_tight"),
    ],
)
def test_each_sign_is_found_at_its_joint_with_its_rows(watch, change, sign):
    found = watch(level_run(**change))
    assert warnings(found)[0] == (sign, 29)
    assert found.after.said("alarm")
    evidence = found.evidence[sign]
    assert (evidence.joints[0], evidence.rows["day-1.csv"][0]) == (29, 10)


def test_one_spike_is_noted_and_is_no_warning(watch):
    found = watch(level_run(pressure={27: 400}))
    assert warnings(found) == []
    assert any("one joint only, at 27" in note for note in note_texts(found))


@pytest.mark.parametrize("bad", ["-999.25", "error", "", 0])
def test_a_bad_last_reading_is_not_a_quiet_one(watch, bad):
    found = watch(level_run(pressure={32: bad}))
    assert "annular_pressure_rising" not in found.sets
    assert any("do not rule it out" in note for note in note_texts(found))


def test_a_missing_column_turns_its_checks_off_and_says_so(watch):
    found = watch("Joint,MD (m),Torque (kN m)\n" + "".join(f"{at},{6 * at},5\n" for at in range(1, 9)))
    assert found.sets.keys().isdisjoint({"lost_returns", "annular_pressure_rising", "radius_too_tight"})
    assert any("the pressure; the returns" in note for note in note_texts(found))


def test_overlapping_days_join_up_in_any_order(watch):
    whole = watch(level_run())
    for days in ([level_run(21, 28), level_run(26, 32)], [level_run(26, 32), level_run(21, 28), level_run(21, 28)]):
        found = watch(*days)
        assert found.now.run.joints == whole.now.run.joints
        assert series(found, "north") == pytest.approx(series(whole, "north"))


def test_a_bare_pressure_is_refused_for_want_of_its_unit(watch):
    with pytest.raises(InputError, match="unit"):
        watch(level_run().replace(" (kPa)", ""))


def test_a_pressure_that_climbs_is_forecast_to_the_feature(watch):
    found = watch(level_run(pressure={joint: 180 + 2 * joint + 14 * (joint - 27) for joint in range(28, 33)}))
    assert any("under The levee, in 10 joints" in str(finding) for finding in found.now.ahead)


def test_the_pull_is_forecast_from_its_trend(watch):
    log = "Pass,MD (m),Pull (kN)\n" + "".join(f"pullback,{6 * at},{60 + 6.3 * at}\n" for at in range(1, 41))
    found = watch(log)
    # The straight line reaches 480 kN at 400 m, on a rig of 450 kN.
    assert found.sets["forecast_pull"] == pytest.approx(480, rel=0.12)
    assert "alarm_pull_ahead" in [fact.id for fact in found.after.said("alarm")]


def test_a_sign_that_returns_holds_the_job_again(watch, tmp_path):
    lost = {"returns": {25: 10, 26: 10}}
    assert holds(watch(level_run(21, 26, **lost), record=True))
    dealt_with(tmp_path, "circulation_restored")
    assert not holds(watch(level_run(21, 29, **lost), record=True))
    again = watch(level_run(returns={25: 10, 26: 10, 31: 10, 32: 10}))
    assert holds(again)
    assert again.sets["circulation_restored"] == 0


def test_nothing_is_written_until_it_is_recorded(cli, write, tmp_path):
    job, log = write(JOB), write(level_run(returns=from_joint(31, 0)), "log.csv")
    result = cli("monitor", job, log, "--json").json
    assert [(warning["id"], warning["joint"]) for warning in result["warnings"]] == [("lost_returns", 31)]
    assert result["joints"][0].keys() >= {"joint", "measured_depth", "depth", "north", "east", "radius"}
    assert (sorted(item.name for item in tmp_path.iterdir()), job.read_text()) == (["job.yaml", "log.csv"], JOB)
    assert "Recorded as revision 1" in cli("monitor", job, log, "--record").text
    [history] = [item for item in tmp_path.iterdir() if "history" in item.name and item.stat().st_size]
    assert hashlib.sha256(log.read_bytes()).hexdigest() in history.read_text()
    assert cli("assess", job, "--json").json["events"] == result["after"]["events"]
    assert "Since revision 1" in cli("monitor", job, log).text


def test_why_goes_back_to_the_rows(cli, write):
    job, log = write(JOB), write(level_run(torque=from_joint(30, 9)), "log.csv")
    [alarm] = borewise.monitor(borewise.load(job), log).after.said("alarm")
    assert "joints 30 to 32 (log.csv rows 11 to 13)" in cli("monitor", job, log, "--why", alarm.id).text


def test_the_daily_sheet_and_the_as_built_table(cli, write, tmp_path):
    job, log = write(JOB.replace("The levee", "<b>Levee")), write(level_run(returns=from_joint(31, 0)), "log.csv")
    assert cli("monitor", job, log, "-o", "day.html").code == cli("monitor", job, log, "-o", "built.csv").code == 0
    page, table = (tmp_path / "day.html").read_text(), pd.read_csv(tmp_path / "built.csv")
    assert "Joints 31 to 32" in page
    assert "<b>Levee" not in page
    assert table["Joint"][table["Warnings"].notna()].tolist() == [31, 32]


def test_follow_redraws_when_the_log_grows(cli, write, monkeypatch):
    job, log = write(JOB), write(level_run(21, 28), "log.csv")
    # The last line is half written.
    growth = [level_run(21, 28), level_run() + "33,19"]

    def wait(_):
        if not growth:
            raise KeyboardInterrupt
        if (text := growth.pop(0)) != log.read_text():
            log.write_text(text)

    monkeypatch.setattr("time.sleep", wait)
    out, ends = cli("monitor", job, log, "--follow", "--json").out.strip(), []
    while out:
        result, end = json.JSONDecoder().raw_decode(out)
        out, ends = out[end:].strip(), [*ends, result["joints"][-1]["joint"]]
    assert ends == [28, 32]


def test_a_timed_log_is_reduced_to_its_joints(watch):
    day = shift(0, joints=40)
    job = yaml.safe_dump({"answers": day.answers | {"max_depth": "8 m", "entry_angle": "8 deg", "exit_angle": "8 deg"}})
    found = watch(timed(day.rows, 8_000).to_csv(index=False), job=job)
    assert found.now.run.joints == list(range(1, 41))
    logged = day.rows["Annular pressure (kPa)"].to_numpy() * 1e3
    # The most that it held is a little over its mean, with a scatter of 5%.
    assert 1 < np.nanmedian(series(found, "annular_pressure") / logged) < 1.04
    assert np.nanmedian(series(found, "torque") / day.rows["Torque (kN m)"]) == pytest.approx(1e3)


def test_planted_faults_are_found_in_simulated_logs(tmp_path):
    days = [day for day in map(shift, range(12)) if day.fault]
    found = [
        any(fault == day.fault and 0 <= joint - day.joint <= 3 for fault, joint in by_borewise(day, tmp_path))
        for day in days
    ]
    assert sum(found) >= 0.8 * len(days)


def dealt_with(tmp_path, answer):
    path = tmp_path / "job.yaml"
    job = yaml.safe_load(path.read_text())
    path.write_text(yaml.safe_dump(job | {"answers": job["answers"] | {answer: True}}))


def test_the_next_days_file_alone_does_not_clear_a_dogleg(watch):
    assert "hold_hole_off_design" in holds(watch(level_run(21, 28, azimuth=from_joint(27, 48, 28)), record=True))
    assert "hold_hole_off_design" in holds(watch(level_run(29, 34)))
    assert "hold_hole_off_design" not in holds(watch(level_run(21, 34)))


def test_returns_that_are_lost_again_on_a_redrill_hold_the_job(watch, tmp_path):
    first = level_run(returns=from_joint(31, 10))
    watch(first, record=True)
    dealt_with(tmp_path, "circulation_restored")
    assert not holds(watch(first))
    assert holds(watch(first, level_run(30, 32, returns=from_joint(31, 0))))


def test_a_redrill_leaves_out_the_hole_beyond_it(watch):
    found = watch(level_run(), level_run(24, 26, inclination=from_joint(24, 89.8, 26)))
    assert found.now.run.joints == list(range(21, 27))


@pytest.mark.parametrize(("joint", "depth"), [(32, 19.2), (27, 1620), (21, 12.6)])
def test_a_slip_in_a_depth_is_named_and_moves_nothing(watch, joint, depth):
    found = watch(level_run(md={joint: depth}))
    assert found.now.progress == pytest.approx(6.0 * np.arange(21, 33))
    assert any(f"row {joint - 19}: the measured_depth" in note for note in note_texts(found))


def test_a_pull_over_the_safe_load_stops_the_job(watch):
    pulls = [60 + 3 * at for at in range(20)] + [2500]
    found = watch(
        "Pass,MD (m),Pull (kN)\n" + "".join(f"pullback,{6 * at},{pull}\n" for at, pull in enumerate(pulls, 1))
    )
    assert "hold_pipe_overpulled" in holds(found)
    assert found.sets["forecast_pull"] >= 2500


def test_with_no_returns_logged_a_collapse_of_pressure_is_a_loss(watch):
    rows = pd.read_csv(io.StringIO(level_run(pressure={29: 200, 30: 160, 31: 130, 32: 120})))
    assert [warning[0] for warning in warnings(watch(rows.drop(columns="Returns (%)").to_csv(index=False)))] == [
        "lost_returns"
    ]


def test_angles_that_are_measured_another_way_are_refused(watch):
    with pytest.raises(InputError, match="head the column pitch"):
        watch(level_run(inclination=from_joint(21, 0)))
    with pytest.raises(InputError, match="negative going down"):
        watch("MD (m),Pitch (deg)\n" + "".join(f"{6 * at},10\n" for at in range(1, 7)))


def test_a_workbook_with_a_sheet_for_each_day(write, tmp_path):
    with pd.ExcelWriter(tmp_path / "log.xlsx") as book:
        for sheet, joints in (("Mon", (21, 26)), ("Tue", (27, 32))):
            pd.read_csv(io.StringIO(level_run(*joints))).to_excel(book, sheet_name=sheet, index=False)
    found = borewise.monitor(borewise.load(write(JOB)), [tmp_path / "log.xlsx#Mon", tmp_path / "log.xlsx#Tue"])
    assert found.now.run.joints == list(range(21, 33))


def is_in_doubt(found):
    return "log_shows_no_all_clear" in {fact.id for fact in found.after.said("condition")}


@pytest.mark.parametrize("pressures", [{32: 600}, from_joint(29, ">400")])
def test_a_high_or_unread_newest_pressure_is_no_all_clear(watch, pressures):
    found = watch(level_run(pressure=pressures))
    assert is_in_doubt(found) and not is_in_doubt(watch(level_run()))
    assert not any("stays under" in str(finding) for finding in found.now.ahead)


def test_every_other_joint_over_the_allowable_under_a_feature_holds_the_job(watch):
    found = watch(level_run(30, 46, pressure={44: 900, 46: 900}))
    assert "hold_pressure_over_allowable" in holds(found)


def test_the_screen_and_the_daily_sheet_say_why_there_is_no_all_clear(cli, write, tmp_path):
    log = write(level_run(pressure=from_joint(29, ">400")), "day.csv")
    text = cli("monitor", write(JOB), log, "-o", "day.html").text
    assert all("newest rows do not show" in item for item in (text, (tmp_path / "day.html").read_text()))


@pytest.mark.parametrize("seed", [0, 1, 8])
def test_all_that_a_log_shows_is_a_finding_and_reads_in_us_units(write, seed):
    day = shift(seed)
    job = write(yaml.safe_dump({"units": "us", "answers": day.answers}))
    review = borewise.monitor(borewise.load(job), write(day.rows.to_csv(index=False), "day.csv"))
    now = review.now
    found = [*now.position, *now.state, *now.ahead, *now.notes, *(episode.says for episode in now.episodes)]
    assert now.episodes and all(isinstance(finding, Finding) for finding in found)
    text = " ".join(map(review.after.case.display.say, found))
    assert " ft" in text
    assert not re.search(r"[{}]|unknown|\d (m|kPa|kN|L/min)\b", text)


@pytest.mark.parametrize("as_sentence", [False, True])
@pytest.mark.parametrize(("returns", "is_reopened"), [(30, False), (10, True)])
def test_a_loss_that_was_dealt_with_is_reopened_only_by_other_readings(watch, as_sentence, returns, is_reopened):
    found = watch(level_run(returns=from_joint(29, 30)))
    evidence = {name: evidence_text(found.evidence[name], found.after.case.display) for name in found.evidence}
    answers = {"lost_returns": "yes", "log_progress": "192 m"}
    saved = save_answers(found.before.case.project, answers, evidence if as_sentence else found.evidence)
    save_answers(saved, {"circulation_restored": "yes"})
    again = watch(level_run(returns=from_joint(29, returns)))
    assert (again.sets.get("circulation_restored") == 0) == is_reopened
