"""`go` is earned: never by an impossible job, however little else is said of it, and always by a sound one."""

import io
import re
import sys

import borewise
import pandas as pd
import pytest
from borewise.engine.interview.consultation import Interview
from hypothesis import given, settings
from hypothesis import strategies as st
from scenario_book import FOLDER, SCENARIOS, case_of, project_content

PHASES = ["design", "tender", "pilot", "reaming", "pullback", "done"]
QUIET = dict.fromkeys(["lost_returns", "fluid_at_surface", "steering_drift"], "no")


@st.composite
def sound_jobs(draw):
    """Of any size, in proportion: steel bends at 1,250 diameters, and the cover is many times the hole."""
    like, diameters, lengths = draw(
        st.sampled_from(
            [
                ("sound-street-duct", (32, 160), (40, 200)),
                ("sound-highway-crossing", (160, 406), (260, 500)),
                ("sound-river-crossing", (610, 762), (700, 1000)),
            ]
        )
    )
    job = project_content(like)
    diameter = draw(st.integers(*diameters))
    job["answers"] |= {"pipe_diameter": f"{diameter} mm", "bore_length": f"{draw(st.integers(*lengths))} m"}
    job["answers"]["ground"] = draw(st.sampled_from(["clay", "silt", "sand"]))
    if "bend_radius" in job["answers"]:
        job["answers"]["bend_radius"] = f"{round(1.25 * diameter)} m"
    return job


# Each is impossible or deadly on any job, with the first phase in which it can be so.
SPOILERS = [
    ({"obstacle": "railway", "cover_under_obstacle": "0.5 m"}, 0),
    ({"obstacle": "river", "cover_under_obstacle": "1 m"}, 0),
    ({"obstacle": "levee", "cover_under_obstacle": "1.5 m"}, 0),
    ({"cover_under_obstacle": "0.2 m"}, 0),
    ({"bend_radius": "5 m"}, 0),
    ({"pipe_material": "steel", "bend_radius": "10 m"}, 0),
    ({"bore_length": "2000 m", "pipe_diameter": "914 mm", "rig_pull": "100 kN"}, 0),
    ({"bore_length": "900 m", "test_holes": "0"}, 0),
    ({"bore_length": "5900 m", "pipe_diameter": "1200 mm"}, 0),
    ({"obstacle": "river", "seepage_predicted": "yes"}, 0),
    ({"sensitive_area": "yes", "seepage_predicted": "yes"}, 0),
    ({"hazardous_utility_near": "yes", "utilities_marked": "no"}, 0),
    ({"hazardous_utility_near": "yes", "utilities_exposed": "no"}, 0),
    ({"pipe_product": "gas", "urban": "yes", "laterals_traced": "no"}, 0),
    ({"overhead_line_near": "yes"}, 0),
    ({"karst": "yes", "water_wells_near": "yes"}, 0),
    ({"confined_aquifer": "yes", "water_wells_near": "yes"}, 0),
    ({"obstacle": "landfill"}, 0),
    ({"obstacle": "railway", "lost_returns": "yes"}, 2),
    ({"fluid_at_surface": "yes"}, 2),
    ({"hazardous_utility_near": "yes", "steering_drift": "yes"}, 2),
]


def verdict_of(job):
    return Interview(case_of(job)).state.headline.verdict


@settings(max_examples=30)
@given(sound_jobs(), st.sampled_from(PHASES))
def test_a_sound_job_of_any_size_reaches_go(job, phase):
    assert verdict_of(job | {"phase": phase, "answers": job["answers"] | QUIET}) == "go"


@pytest.mark.parametrize(("spoiler", "first_phase"), SPOILERS, ids=lambda value: str(value)[:70])
@settings(max_examples=12)
@given(sound_jobs(), st.data())
def test_one_impossible_thing_is_never_go_whatever_else_is_left_out(spoiler, first_phase, job, data):
    answers = job["answers"] | QUIET
    # Leaving out a few is the hard case, since a job that lacks many is incomplete anyway.
    left_out = data.draw(st.sets(st.sampled_from(sorted(answers)[::-1]), max_size=3))
    left_out |= data.draw(st.sets(st.sampled_from(list(answers)[-25:]), max_size=2))
    kept = {name: answer for name, answer in answers.items() if name not in left_out}
    phase = data.draw(st.sampled_from(PHASES[first_phase:]))
    assert verdict_of(job | {"phase": phase, "answers": kept | spoiler}) != "go"


def test_a_table_gives_each_row_the_answers_of_its_project():
    jobs = [project_content(scenario) for scenario in SCENARIOS]
    jobs = [
        job
        for job in jobs
        if job.keys() <= {"answers", "phase"} and all(isinstance(answer, str) for answer in job["answers"].values())
    ]
    rows = [{"name": f"Job {row}", "phase": job.get("phase"), **job["answers"]} for row, job in enumerate(jobs)]
    ranked = borewise.assess_table(pd.DataFrame(rows)).sort_index()
    alone = [Interview(case_of(job)).state.headline for job in jobs]
    assert list(ranked["verdict"]) == [seen.verdict for seen in alone]
    assert list(ranked["feasibility"]) == [seen.feasibility for seen in alone]
    assert len(set(ranked["verdict"])) == len(set(ranked["feasibility"])) == 4


def as_file(write, like, phase="design", **answers):
    lines = [
        f"  {name}: {answer}" for name, answer in project_content({"like": like, "answers": answers})["answers"].items()
    ]
    return write("\n".join([f"phase: {phase}", "answers:", *lines, ""]))


def test_at_design_the_screen_leads_with_feasibility_and_lists_the_one_call_apart(cli, write):
    text = cli("assess", as_file(write, "sound-highway-crossing", one_call_made="no")).text
    assert text.index("FEASIBLE It can be built as drawn") < text.index("Before work starts STOP")
    assert text.index("STOP") < text.index("have not been notified")


def test_on_site_the_screen_leads_with_the_verdict(cli, write):
    text = cli("assess", as_file(write, "pilot-going-well", "pilot", torque_rising="yes")).text
    assert "pilot phase CONDITIONS Hold points are cleared, but an alarm stands" in text


def test_advice_to_find_another_line_is_on_the_first_screen(cli, write):
    text = cli("assess", as_file(write, "landfill")).text
    assert text.index("Look for another line") < text.index("Chance of trouble")


def test_a_thin_cover_is_told_with_its_figures(cli, write):
    job = as_file(write, "sound-river-crossing", obstacle="railway", cover_under_obstacle="0.3 m")
    assert "The cover is no more than 0.300 m, and this pipe needs at least 4.27 m" in cli("assess", job).text
    assert "Hold point broken: There is too little cover" in cli("why", job, "verdict").text


def test_the_interview_asks_for_what_a_needed_check_lacks(cli, write, monkeypatch):
    job = as_file(write, "sound-river-crossing", rig_pull="unknown")
    before = cli("assess", job, "--json").json
    assert (before["verdict"], before["next_questions"][0]) == ("incomplete", "rig_pull")
    monkeypatch.setattr(sys, "stdin", io.StringIO("4400 kN\n"))
    assert cli("consult", job, "--json").json["verdict"] == "go"


def test_with_no_mud_calculation_from_the_designer_the_interview_asks_for_the_inputs_of_ours(cli, write):
    job = as_file(write, "sound-river-crossing", mud_pressure_calculated="no", seepage_predicted="unknown")
    interview = Interview(borewise.load(job))
    interview.answer("phase", "design")
    for name in ("entry_angle", "exit_angle"):
        assert interview.next_question().id == name
        interview.answer(name, "10 deg")
    assert "fracture_safety_factor" in interview.assessment().calculated


@pytest.mark.parametrize("hazard", ["karst", "confined_aquifer", "contaminated_ground"])
def test_a_hazard_that_would_make_a_condition_is_asked_for_and_named_beside_the_go(cli, write, hazard):
    job = as_file(write, "sound-river-crossing", **{hazard: "unknown"})
    assert re.search(rf"could change the verdict.*\({hazard}\).*Chance of trouble", cli("assess", job).text)
    assert (
        Interview(borewise.load(job)).telling > Interview(borewise.load(as_file(write, "sound-river-crossing"))).telling
    )


def test_an_unknown_input_that_a_check_can_do_without_is_named_beside_the_go(cli, write):
    assert re.search(
        r"could change the verdict.*\(bend_radius\)", cli("assess", as_file(write, "sound-street-duct")).text
    )


def test_a_go_says_that_it_rests_on_no_design_checks(cli, write):
    assert "checks were not run" in cli("assess", as_file(write, "sound-highway-crossing")).text


def test_the_check_of_a_pack_says_what_it_leaves_out(cli):
    text = cli("knowledge", "check", "--pack", FOLDER / "slope").text
    assert all(words in text for words in ("no problems", "no 'job_value'", "'safety' or 'environment'", "no 'basics'"))


OWN_PACK = """
attributes:
- {id: cracked, label: Cracked, question: "Cracked?", help: Look., type: boolean, role: site, typical: 0.1,
   applies: {phase: digging}}
- {id: load, label: Load, question: "Load?", help: Weigh., unit: kN, range: [1, 99], role: site, asked: no}
- {id: strength, label: Strength, question: "Strength?", help: Test., unit: kN, range: [1, 99], role: site, asked: no}
parameters: [{id: one, value: 1, label: one, source: judgement, grade: judgement}]
quantities:
- {id: margin, label: Margin, formula: rig-margin, inputs: {capacity: strength, pull_load: load}, source: judgement,
   grade: judgement}
facts:
- {id: crack_open, kind: hold_point, says: It is cracked, remedy: Mend it.}
- {id: too_weak, kind: hold_point, says: It is too weak, remedy: Prop it.}
rules:
- {id: crack, when: cracked, then: crack_open, because: It may fall., source: judgement, grade: judgement,
   examples: {fires: {cracked: yes}, silent: {cracked: no}}}
- {id: weak, when: {margin: {below: one}}, then: too_weak, because: It may fall., source: judgement, grade: judgement,
   examples: {fires: {margin: 0.5}, silent: {margin: 2}}}
events:
- {id: fall, label: Fall, description: It falls., baseline: {value: 0.01, source: judgement, grade: judgement},
   drivers: {cracked: slight}, consequence: {cost: {fixed: 100}, source: judgement, grade: judgement}}
"""


@pytest.mark.parametrize(
    ("phase", "answers", "verdict"),
    [
        ("done", "{}", "go"),
        ("done", "{cracked: yes}", "stop"),
        ("design", "{cracked: yes}", "stop"),
        ("design", "{load: 10}", "incomplete"),
        ("design", "{load: 10, strength: 90}", "go"),
    ],
)
def test_in_a_users_pack_a_hold_point_outlives_its_phase_and_a_begun_check_stays_open(write, phase, answers, verdict):
    write("id: wall\ntitle: Wall\nbasis: invented\nphases: [design, digging, done]\n", "wall/pack.yaml")
    write(OWN_PACK, "wall/wall.yaml")
    assert borewise.assess(borewise.load(write(f"pack: wall\nphase: {phase}\nanswers: {answers}\n"))).verdict == verdict


def test_in_a_users_pack_an_unanswered_treatment_does_not_lift_a_condition(write):
    write("extends: hdd\n", "ours/pack.yaml")
    write(
        """\
attributes:
- {id: newts, label: Newts, question: "Newts?", help: Look., type: boolean, role: site, typical: 0.1}
- {id: fenced, label: Fenced, question: "Fenced?", help: Look., type: boolean, role: control, typical: 0.5}
facts:
- {id: newts_exposed, kind: condition, says: Newts are not fenced out, remedy: Fence them out.}
rules:
- {id: fence_newts, when: {all: [newts, {not: fenced}]}, then: newts_exposed, because: The law., source: judgement,
   grade: judgement, examples: {fires: {newts: yes, fenced: no}, silent: {newts: no}}}
""",
        "ours/newts.yaml",
    )
    conditions = [
        [fact.id for fact in borewise.assess(borewise.load(write(f"pack: ours\nanswers: {answers}"))).said("condition")]
        for answers in ("{newts: yes}", "{newts: yes, fenced: yes}", "{}")
    ]
    assert conditions == [["newts_exposed"], [], []]
