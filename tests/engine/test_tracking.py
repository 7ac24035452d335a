import datetime
import random
from pathlib import Path

import borewise
import pandas as pd
import pytest
import yaml
from borewise.data.evidence import ActionDone
from borewise.data.projects.editing import save_answers
from borewise.engine import workflows
from borewise.engine.actions import options_for
from borewise.knowledge.loader import shipped_packs
from jobs import DUCT, TICKED, sampled, tracked

TODAY = datetime.date.today()
TOMORROW = TODAY + datetime.timedelta(1)


def saved(path):
    return yaml.load(path.read_text(), yaml.BaseLoader)


def test_done_writes_its_answer_with_evidence_and_clears_the_hold_point(cli, write):
    job = write(DUCT.replace("exposed: no", "exposed: no  # ask the foreman"))
    said = cli("track", job, "--done", "expose_utilities", "--by", "Site engineer", "--note", "Photo #12: [a]")
    assert "Services exposed first: no → yes" in said.text
    assert "Verdict STOP GO" in said.text
    assert "Hold point cleared. " in said.text
    assert max(map(len, said.out.splitlines())) <= 80
    assert "# ask the foreman" in job.read_text()
    evidence = ActionDone(action="expose_utilities", by="Site engineer", date=TODAY, note="Photo #12: [a]")
    assert borewise.load(job).project.evidence == {"utilities_exposed": evidence}


def test_whatif_tries_an_action_that_the_pack_does_not_call_for_as_done_would(write):
    case = borewise.load(write("answers: {obstacle: street, bore_length: 400 ft, pipe_diameter: 2 in, ground: clay}"))
    assert options_for(case, priced=False).closed["go_deeper"].kind == "actions.only_where"
    supposed = borewise.whatif(case, apply="go_deeper=2 m").project
    done = workflows.decide(case, "done", ["go_deeper"], sizes={"go_deeper": 2}).project
    assert supposed.answers == done.answers != case.project.answers


def test_whatif_brings_in_a_missing_prerequisite_and_shows_it(cli, write):
    job = write("answers: {obstacle: street, hazardous_utility_near: yes, utilities_exposed: no}")
    case = borewise.load(job)
    assert borewise.whatif(case, apply="expose_utilities").project.answers == (
        borewise.whatif(case, apply=["make_one_call", "expose_utilities"]).project.answers
    )
    pack, text = case.pack, cli("whatif", job, "--apply", "expose_utilities").text
    assert all(f"{pack.label(name)}: " in text for name in pack.actions["make_one_call"].sets)


def test_whatif_says_plainly_why_it_refuses(cli, write):
    refused = cli("whatif", write(DUCT), "--set", "phase=pullback", "--apply", "go_deeper=2m").refusal
    assert "It is too late" in refused
    assert "set extra_depth." in refused
    assert "cannot go with" in cli("whatif", write(DUCT), "--apply=steer_by_gyro", "--apply=secure_wireline").refusal


def test_a_tick_against_an_answer_leaves_the_stop_and_says_how_to_settle_it(cli, write):
    job = write(TICKED)
    found = cli("assess", job, "--json").json
    broken = [hold["remedy"] for hold in found["hold_points"] if hold["state"] == "broken"]
    assert len(broken) == 2
    assert all("marked as done, but utilities_exposed is no" in remedy for remedy in broken)
    assert [action["id"] for action in found["actions"] if not action["counts"]] == ["expose_utilities"]
    assert "--done expose_utilities" in cli("assess", job).text
    assert cli("track", job, "--done", "expose_utilities", "--json").json["verdict"] == "go"
    assert saved(job)["done"] == ["verify_utility_plans", "sweep_for_utilities"]


def test_accepted_clears_nothing_and_shows_what_it_would_do(cli, write):
    job = write(DUCT)
    before = cli("assess", job, "--json").json
    cli("track", job, "--accept", "Expose the services near the path", "--by", "Foreman", "--due", "2020-01-31")
    after = cli("assess", job, "--json").json
    assert (after["verdict"], after["events"]) == ("stop", before["events"])
    assert (after["once_accepted"]["verdict"], after["overdue"]) == ("go", ["expose_utilities"])
    assert after["once_accepted"]["expected_loss"] < after["expected_loss"]
    assert "verdict stop → go" in cli("assess", job).text
    assert cli("track", job, "--today", "2020-01-31", "--json").json["overdue"] == []
    assert "Foreman, due 2020-01-31, 2 days overdue" in cli("track", job, "--today", "2020-02-02").text


def test_an_accepted_action_that_is_too_late_is_not_counted(write):
    job = write(DUCT + "actions:\n  go_deeper: {status: accepted, size: 2 m}\n")
    assert borewise.standing(borewise.load(job)).once_accepted
    late = borewise.standing(borewise.load(write(job.read_text().replace("tender", "reaming"))))
    assert (late.once_accepted, late.actions[0].counts) == (None, False)


def test_declining_says_which_hold_points_stand(cli, write):
    found = cli("track", write(DUCT), "--decline", "expose_utilities,go_deeper", "--json").json
    standing = {action["id"]: action["leaves_standing"] for action in found["actions"]}
    assert standing == {"expose_utilities": found["broken_hold_points"], "go_deeper": []}
    assert found["verdict"] == "stop"


def test_a_size_is_added_once_and_can_be_changed_or_taken_back(write):
    job = write(DUCT)
    for size, radius in (("=100 ft", "220 ft"), ("=100 ft", "220 ft"), ("", "220 ft"), ("=30 ft", "150 ft")):
        tracked(job, done=f"widen_radius{size}")
        assert saved(job)["answers"]["bend_radius"] == radius
    tracked(job, take_back="widen_radius")
    assert job.read_text() == DUCT


def test_comments_outlive_the_lines_that_they_follow(write):
    ticks = "done:  # by Monday\n  - make_one_call  # ticket 7\n\n# The owner's wishes\n"
    entry = (
        'actions:\n  go_deeper:  # why not\n    status: declined\n    note: "Too dear # for us"  # asked twice\n# End\n'
    )
    job = write(DUCT + ticks + entry)
    tracked(job, done=["make_one_call", "go_deeper=2 m"])
    tracked(job, take_back=["make_one_call", "go_deeper"])
    comments = [line.strip() for line in job.read_text().removeprefix(DUCT).splitlines() if line]
    assert comments == ["# by Monday", "# ticket 7", "# The owner's wishes", "# why not", "# asked twice", "# End"]


@pytest.mark.parametrize("mark", ["", "done: [contain_the_release]\n"])
def test_a_release_in_a_later_log_outranks_the_cleanup_of_an_earlier_one(write, mark):
    logs = Path(__file__).parents[1] / "trials" / "logs"
    job = write((logs / "levee-job.yaml").read_text() + mark)
    if not mark:
        tracked(job, saw="fluid_at_surface", done="contain_the_release")
    rows = pd.read_csv(logs / "quiet.csv")
    rows["Remarks"] = ["frac out, mud at surface" if joint == 12 else "" for joint in rows["Joint"]]
    borewise.monitor(borewise.load(job), write(rows.to_csv(index=False), "log.csv"), record=True)
    found = borewise.standing(borewise.load(job))
    assert (found.now.verdict, found.actions[0].counts) == ("stop", False)


def test_sizes_in_metres_leave_a_job_in_feet(write):
    job = write("answers:\n  bore_length: 400 ft\n")
    assert tracked(job, done=["go_deeper=2m", "drive_entry_casing=25m"]).project.units == "us"


def test_recording_it_again_keeps_who_did_it(write):
    job = write(DUCT)
    tracked(job, done="expose_utilities", by="Foreman", date=datetime.date(2020, 1, 2))
    project = tracked(job, done="expose_utilities", note="Photos 1 to 4").project
    assert project.evidence["utilities_exposed"] == ActionDone(
        action="expose_utilities", by="Foreman", date="2020-01-02", note="Photos 1 to 4"
    )


def test_taking_back_the_first_of_two_actions_on_one_answer_leaves_the_second(write):
    text = "answers:\n  pipe_diameter: 600 mm\n  wall_thickness: SDR 20\nevidence:\n  wall_thickness: Drawing 4\n"
    job = write(text)
    assert (
        tracked(job, done=["thicken_wall=5 mm", "order_heavier_plastic=20 mm"]).project.answers["wall_thickness"] == 55
    )
    assert tracked(job, take_back="thicken_wall").project.answers["wall_thickness"] == 50
    tracked(job, take_back="order_heavier_plastic")
    assert job.read_text() == text


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_later_answer_outranks_a_done_action_and_survives_taking_it_back(write, by_hand):
    job = write(DUCT.replace("  utilities_exposed: no\n", ""))
    done = tracked(job, done="expose_utilities")
    if by_hand:
        write(job.read_text().replace("utilities_exposed: yes", "utilities_exposed: no"))
    else:
        save_answers(done.project, {"utilities_exposed": "no"})
    found = borewise.standing(borewise.load(job))
    assert (found.now.verdict, found.actions[0].counts) == ("stop", False)
    assert "marked as done, but utilities_exposed is no" in found.now.holds("broken")[0].remedy
    assert "expose_utilities" in options_for(found.case).steps
    assert tracked(job, take_back="expose_utilities").project.answers["utilities_exposed"] == 0


def test_a_later_answer_keeps_the_record_and_the_other_answers_of_a_tick(write):
    job = write("answers:\nactions:\n  make_one_call: {status: done, by: Clerk}  # ticket 7\n")
    project = save_answers(borewise.load(job).project, {"utilities_marked": "no"})
    assert project.answers == {"one_call_made": 1, "utilities_marked": 0}
    assert (project.decisions["make_one_call"].by, project.outranking("make_one_call")) == (
        "Clerk",
        ["utilities_marked"],
    )
    assert "# ticket 7" in job.read_text()


def test_a_size_typed_under_actions_never_cancels_a_number(write):
    job = write(
        DUCT + "actions:\n  widen_radius: {status: done, size: 100 ft}\n  go_deeper: {status: Done, size: 2 m}\n"
    )
    stated = borewise.load(job).project.stated
    assert (stated["bend_radius"], stated["extra_depth"]) == (pytest.approx(36.576), 2)


def test_a_size_is_not_added_again_to_an_answer_that_was_measured_since(write):
    job = write(DUCT)
    save_answers(tracked(job, done="widen_radius=100 ft").project, {"bend_radius": "225 ft"})
    tracked(job, done="widen_radius=100 ft")
    with pytest.raises(borewise.InputError, match="added to it twice"):
        tracked(job, done="widen_radius=200 ft")
    assert saved(job)["answers"]["bend_radius"] == "225 ft"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--done", "expose_utilities", "--done", "go_deeper"], "needs a size"),
        (["--done", "go_deeper=2"], "unit"),
        (["--done", "go_deeper=0 m"], "more than nothing"),
        (["--done", "expose_utilities=2 m"], "has no size"),
        (["--done", "expose_utilites"], "Did you mean expose_utilities"),
        (["--done", "expose_utilities", "--date", TOMORROW], "has not come yet"),
        (["--saw", "utility_strike", "--date", TOMORROW], "has not come yet"),
        (["--done", "expose_utilities", "--due", TOMORROW], "Only an accepted action"),
        (["--done", "steer_by_gyro", "--done", "secure_wireline"], "cannot go with steer_by_gyro"),
        (["--done", "steer_by_gyro", "--accept", "secure_wireline"], "cannot go with"),
        (["--accept", "expose_utilities", "--decline", "expose_utilities"], "given twice"),
        (["--done", "thicken_wall=2 mm"], "wall_thickness, which is not known"),
        (["--take-back", "expose_utilities"], "Nothing has been decided"),
        (["--saw", "utilities_exposed"], "not an event or a warning sign"),
        (["--not-seen", "rest"], "not finished"),
        (["--saw", "fluid_at_surface", "--not-seen", "fluid_release"], "it did happen"),
        (["--by", "Foreman"], "nothing to record"),
    ],
)
def test_what_cannot_be_is_refused_and_nothing_is_saved(cli, write, options, cause):
    job = write(DUCT)
    assert cause in cli("track", job, *options).refusal
    assert job.read_text() == DUCT


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("go_deeper: {status: accepted}", "needs a size"),
        ("expose_utilities: {status: finished}", "status"),
        ("expose_utilities: {status: done, date: 02/03/2027}", "year first"),
        ("expose_utilities: {status: done, owner: Foreman}", "'owner' is not a key"),
        ("expose_utilites: done", "Did you mean"),
        ("expose_utilities: {status: declined, changed: {utilities_exposed: {to: yes}}}", "still stand"),
    ],
)
def test_a_mistake_under_actions_names_its_line(cli, write, entry, cause):
    refusal = cli("assess", write(f"answers:\nactions:\n  {entry}\n")).refusal
    assert "job.yaml:3" in refusal
    assert cause in refusal


def test_a_sign_shows_that_work_has_begun_and_is_not_covered_by_an_earlier_cleanup(write):
    job = write(DUCT.replace("exposed: no", "exposed: yes"))
    first = tracked(job, saw="fluid_at_surface", by="Driller")
    assert (saved(job)["phase"], borewise.assess(first).verdict) == ("pilot", "stop")
    contained = workflows.load(job)
    save_answers(contained.project, {"release_contained": "yes"})
    assert tracked(job, saw="fluid_at_surface").project.answers["release_contained"] == 0


def test_a_revision_replays_its_decisions_on_any_day(cli, write):
    job = write(DUCT)
    tracked(job, accept="go_deeper=2 m", due=TODAY, done="widen_radius=100 ft", by="Foreman")
    tracked(job, saw="utility_strike", by="Foreman")
    assert cli("audit", job, "--record").code == 0
    assert '"overdue"' not in job.with_suffix(".history.jsonl").read_text()
    verification = workflows.verify_history(job)
    assert (verification.findings[0].status, verification.current) == ("reproduced", True)
    assert workflows.at_revision(f"{job}@1").project.decisions == borewise.load(job).project.decisions


def test_a_finished_job_is_gathered_with_what_was_done_and_seen(cli, write, tmp_path):
    job = write(DUCT)
    cli(
        "track",
        job,
        "--done",
        "expose_utilities",
        "--saw",
        "utility_strike,fluid_at_surface",
        "--accept",
        "test_mix_water",
    )
    assert "No outcome is recorded for 24 events" in cli("track", job, "--finish").text
    assert "never recorded as done" in cli("gather", job, "-o", "early.csv").err
    assert "It is ready for" in cli("track", job, "--not-seen", "rest", "--take-back", "test_mix_water").text
    assert cli("gather", job, "-o", "records.csv").err == "Wrote records.csv\n"
    [record] = pd.read_csv(tmp_path / "records.csv").to_dict("records")
    assert (record["utilities_exposed"], record["utility_strike"], record["fluid_release"]) == ("yes", 1, 1)
    assert record["cross_bore"] == 0


def a_job_of(pack):
    examples = (borewise.example(name) for name in borewise.examples())
    texts = (path.read_text() for path in examples if path.suffix == ".yaml")
    return next((text for text in texts if f"\npack: {pack}\n" in text), f"pack: {pack}\nanswers:\n  urban: yes\n")


@pytest.mark.parametrize(
    "pack", sampled(shipped_packs(), lambda pack: pack in ("hdd", "microtunnel", "river", "rock", "tbm"))
)
def test_any_sequence_of_decisions_equals_whatif_and_can_be_taken_back(write, pack):
    job, chance = write(a_job_of(pack)), random.Random(pack)
    start = case = borewise.load(job)
    original, options = saved(job), options_for(start, priced=False)
    # Those that touch a number, or one answer between them, are the likeliest to go wrong.
    free = [name for name in options.steps if not options.prerequisites(name)]
    awkward = sorted(free, key=lambda name: ("yes" in case.pack.actions[name].sets.values(), chance.random()))[:4]
    statuses = []
    for _ in range(8):
        name, status = chance.choice(awkward), chance.choice(["done", "done", "accepted", "declined"])
        size, before = chance.choice(options.steps[name]).size, case
        try:
            case = workflows.decide(case, status, [name], sizes={name: size} if size else None)
        except borewise.InputError:
            assert borewise.load(job).project.content() == case.project.content()
            continue
        statuses.append(status)
        if name in before.project.done:
            continue
        applied = f"{name}={size} {case.pack.actions[name].size_unit}" if size else name
        is_open = name in options_for(before, priced=False).steps
        if status != "done":
            assert repr(case.project.stated) == repr(before.project.stated)
        elif is_open:
            supposed = borewise.whatif(before, apply=applied).project
            assert case.project.content()["answers"] == supposed.content()["answers"]
    assert "done" in statuses
    for name in chance.sample(list(case.project.decisions), len(case.project.decisions)):
        case = workflows.take_back(case, [name])
    assert saved(job) == original
