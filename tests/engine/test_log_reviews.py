"""A remark holds a sound job until it is reviewed or corrected, and no arrangement of rows hides a sign."""

import io
import json
from pathlib import Path

import borewise
import pandas as pd
import pytest

TRIALS = Path(__file__).parents[1] / "trials" / "logs"


@pytest.fixture
def job(write):
    return write((TRIALS / "levee-job.yaml").read_text())


def log(name="quiet", first=1, last=99, **remarks):
    rows = pd.read_csv(TRIALS / f"{name}.csv")
    rows["Remarks"] = [remarks.get(f"at_{joint}", "") for joint in rows["Joint"]]
    return rows[rows["Joint"].between(first, last)].to_csv(index=False)


@pytest.fixture
def watch(job, write):
    def run(record=False, **logs):
        paths = [write(text, f"{name}.csv") for name, text in logs.items()]
        return borewise.monitor(borewise.load(job), paths, record=record)

    return run


def verdict_of(job):
    return borewise.assess(borewise.load(job)).verdict


def test_a_review_covers_that_remark_only_and_outlasts_the_file(job, watch, cli, write):
    monday = write(log(last=20, at_3="lunch", at_12="odd knocking"), "monday.csv")
    screen = cli("monitor", job, monday).out
    assert "INCOMPLETE" in screen
    assert "“odd knocking”" in "".join(screen.splitlines()[:10])
    [item] = cli("monitor", job, monday, "--json").json["unread"]
    assert f"--reviewed {item['key']}" in " ".join(screen.split())
    assert cli("track", job, "--reviewed", item["key"], "--by", "Site engineer").code == 0

    assert watch(whole=log(at_12="odd knocking")).after.verdict == "go"
    assert watch(monday=monday.read_text(), tuesday=log(first=21)).after.verdict == "go"
    again = watch(whole=log(at_12="odd knocking", at_24="odd knocking")).after
    assert (again.verdict, [item.place for item in again.unread]) == (
        "incomplete",
        ["whole.csv, row 25, column J (Remarks)"],
    )
    assert watch(whole=log(at_12="odd knocking, and worse")).after.verdict == "incomplete"


def test_a_recorded_remark_outlasts_the_next_file_until_its_row_is_corrected(job, watch):
    watch(log=log(last=20, at_12="odd knocking"), record=True)
    assert verdict_of(job) == "incomplete"
    assert watch(log=log(first=21)).after.verdict == "incomplete"
    watch(mended=log(), record=True)
    assert verdict_of(job) == "go"


@pytest.mark.parametrize(
    ("remark", "hold", "dealt_with"),
    [
        ("hit gas line", "hold_strike_not_made_safe", "strike_made_safe"),
        ("frac out at the toe", "hold_release_uncontained", "release_contained"),
        ("lost returns", "hold_loss_untraced", "circulation_restored"),
    ],
)
def test_a_plain_remark_raises_its_sign_until_it_is_dealt_with(job, watch, remark, hold, dealt_with):
    def broken(assessment):
        return [point.id for point in assessment.holds("broken")]

    found = watch(log=log(last=22, at_9=remark), record=True)
    assert (broken(found.after), [finding.joint for finding in found.findings]) == ([hold], [9])
    borewise.track(borewise.load(job), reviewed="all")
    assert verdict_of(job) == "stop"
    job.write_text(job.read_text().replace(f"{dealt_with}: no", f"{dealt_with}: yes"))
    assert broken(watch(log=log(at_9=remark)).after) == []
    assert broken(watch(log=log(at_9=remark, at_25=remark)).after) == [hold]


def test_a_remark_is_read_at_any_length_of_log(watch):
    *rows, last = log(at_26="frac out in river").splitlines()
    assert watch(log="\n".join([*rows, *[rows[-1]] * 4000, last])).after.verdict == "stop"


def test_an_unknown_column_of_figures_holds_once_and_a_spare_one_never(watch):
    rows = pd.read_csv(io.StringIO(log()))
    rows = rows.assign(Date="02/03/2027", RPM=rows["Joint"] + 40, **{"Pump pressure (bar)": rows["Joint"], "TVD": 3})
    assert watch(log=rows.to_csv(index=False)).after.verdict == "go"
    found = watch(log=rows.assign(**{"Gas (% LEL)": rows["Joint"]}).to_csv(index=False))
    assert [item.text for item in found.after.unread] == ["Gas (% LEL), with figures up to 100"]


def test_a_column_of_yes_and_no_says_what_its_heading_does(watch):
    rows = pd.read_csv(io.StringIO(log())).assign(**{"Frac out?": "N"})
    assert watch(log=rows.to_csv(index=False)).after.verdict == "go"
    rows.loc[20, "Frac out?"] = "Y"
    assert watch(log=rows.to_csv(index=False)).after.verdict == "stop"


def again(name, joints, **changes):
    rows = pd.read_csv(io.StringIO(log(name)))
    return rows[rows["Joint"].isin(joints)].assign(**changes).to_csv(index=False, header=False)


@pytest.mark.parametrize("joints", [[5], [1], [5, 6], [5, 6, 7, 8]])
def test_corrected_rows_are_no_trip_back(watch, joints):
    found = watch(log=log("lost") + again("lost", joints, **{"Flow (L/min)": 1444}))
    assert (found.after.verdict, found.now.run.joints[-1]) == ("stop", 26)


def test_a_trip_back_that_the_crew_tells_of_leaves_out_the_hole_beyond(watch):
    found = watch(log=log("pack-off") + again("pack-off", [20], Remarks="tripped back", **{"Flow (L/min)": 1444}))
    assert found.now.run.joints[-1] == 20


def test_returns_that_were_lost_are_not_overwritten_unseen(watch):
    found = watch(log=log("lost") + again("quiet", [25, 26]))
    assert found.after.verdict == "incomplete"
    assert "returns lost" in found.after.unread[0].text


def test_follow_shows_no_go_while_it_holds_back_a_row(job, cli, write, monkeypatch):
    def stop(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("time.sleep", stop)
    result = json.loads(cli("monitor", job, write(log().rstrip(), "log.csv"), "--follow", "--json").out)
    assert result["after"]["verdict"] == "incomplete"
    assert result["unread"][0]["text"].startswith("26,pilot")


def test_a_recording_that_fails_half_way_says_which_file_is_saved(job, cli, write, monkeypatch):
    path, replace = write(log("lost"), "log.csv"), Path.replace

    def full(draft, target):
        if "history" in target.name:
            raise OSError(28, "No space left on device")
        return replace(draft, target)

    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", full)
        assert "answers are saved in it, but no revision" in cli("monitor", job, path, "--record").refusal
    assert verdict_of(job) == "stop"
    assert "has no revision of them" in cli("audit", job).err
    assert cli("monitor", job, path, "--record").code == 0
    assert cli("audit", job).err == ""


@pytest.mark.parametrize("remark", ["hit gas line", "mud on the road"])
def test_correcting_a_remark_takes_back_the_sign_that_it_raised(job, watch, remark):
    watch(log=log(at_9=remark), record=True)
    assert verdict_of(job) == "stop"
    corrected = watch(log=log(), record=True).after
    assert (corrected.holds("broken"), corrected.said("alarm"), corrected.unread) == ([], [], [])
    assert verdict_of(job) == corrected.verdict


def test_an_older_file_does_not_clear_a_sign_that_stands_beyond_it(job, watch):
    watch(log=log("pack-off"), record=True)
    for _ in range(2):
        watch(older=log(last=13), record=True)
        assert verdict_of(job) == "conditions"


@pytest.mark.parametrize("rows_a_joint", [10, 40])
@pytest.mark.parametrize(("column", "reading"), [("Returns (%)", 0), ("Annular pressure (kPa)", 1500)])
def test_a_timed_log_shows_what_held_for_part_of_the_last_joint(watch, rows_a_joint, column, reading):
    rows = pd.read_csv(io.StringIO(log(last=12)))
    rows = rows.loc[rows.index.repeat(rows_a_joint)].reset_index(drop=True)
    rows["MD (m)"] = (9.6 * (rows.index + 1) / rows_a_joint).to_numpy().round(2)
    assert watch(log=rows.to_csv(index=False)).after.verdict == "go"
    rows.loc[len(rows) - int(0.3 * rows_a_joint) :, column] = reading
    assert watch(log=rows.to_csv(index=False)).after.verdict == "stop"


@pytest.mark.parametrize(("filled", "verdict"), [(",,,,100,", "go"), ("0,0,0,0,0,0", "incomplete")])
def test_a_form_that_is_filled_in_ahead_is_not_drilled(watch, filled, verdict):
    found = watch(log=log() + "".join(f"{joint},pilot,{9.6 * joint:.1f},{filled},\n" for joint in range(27, 41)))
    assert (found.now.run.joints[-1], found.after.verdict) == (26, verdict)


def lose_returns(job, watch, how):
    if how == "seen":
        borewise.track(borewise.load(job), saw="lost_returns")
    elif how == "remark":
        watch(log=log(at_25="lost returns"), record=True)
        borewise.track(borewise.load(job), reviewed="all")
    else:
        watch(log=log("lost"), record=True)


@pytest.mark.parametrize("how", ["seen", "remark", "gauge"])
def test_a_new_loss_is_not_cleared_by_the_search_for_an_earlier_one(job, watch, how):
    watch(log=log(last=15), record=True)
    borewise.track(borewise.load(job), saw="lost_returns", not_seen="fluid_at_surface", done="restore_circulation")
    assert verdict_of(job) == "conditions"
    lose_returns(job, watch, how)
    borewise.track(borewise.load(job), done="restore_circulation")
    assert verdict_of(job) == "incomplete"
    borewise.track(borewise.load(job), not_seen="fluid_at_surface")
    assert verdict_of(job) == "conditions"
    if how != "seen":
        assert "fluid_at_surface" not in watch(log=job.with_name("log.csv").read_text()).sets


@pytest.mark.parametrize("how", ["seen", "gauge"])
def test_a_new_loss_keeps_an_earlier_release_and_asks_whether_it_is_still_contained(job, watch, how):
    borewise.track(borewise.load(job), saw="fluid_at_surface", done="contain_the_release")
    lose_returns(job, watch, how)
    borewise.track(borewise.load(job), done="restore_circulation")
    assert [hold.id for hold in borewise.assess(borewise.load(job)).holds("broken")] == ["hold_release_uncontained"]
    borewise.track(borewise.load(job), done="contain_the_release")
    assert verdict_of(job) != "stop"


def test_a_remark_of_a_release_outlasts_a_later_remark_of_a_loss(watch):
    assert watch(log=log(at_9="frac out at the toe", at_12="lost returns")).sets["fluid_at_surface"] == 1
