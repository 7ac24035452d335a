"""The interview: its logic, its file, and the real terminal."""

import io
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import borewise
import pexpect
import pytest
from borewise.data.projects.editing import AnsweredElsewhereError, save_answers
from borewise.engine.interview.consultation import ContradictionError, Interview
from borewise.engine.interview.questions import ranked_questions
from borewise.engine.interview.replies import ticked
from borewise.knowledge.loader import shipped_packs
from conftest import PROGRAM
from jobs import sampled, simulated

HAND_WRITTEN = """\
# Our first river job
name: 010   # not a number
answers:
  # From the tender
  X2: 42"   # outside
  x3: 1_200 ft
  x81: Y
"""
ONE_QUESTION = """\
attributes:
- {id: cracked, label: Cracked, question: "Cracked?", help: Look., type: boolean, role: site, typical: 0.1}
facts:
- {id: crack_open, kind: hold_point, says: It is cracked, remedy: Mend it.}
rules:
- {id: crack, when: cracked, then: crack_open, because: It may fall., source: judgement, grade: judgement,
   examples: {fires: {cracked: yes}, silent: {cracked: no}}}
events:
- {id: fall, label: Fall, description: It falls., baseline: {value: 0.01, source: judgement, grade: judgement},
   drivers: {cracked: slight}, consequence: {cost: {fixed: 100}, source: judgement, grade: judgement}}
"""


def conduct(interview, truth, most=999, phase="tender"):
    asked = []
    while len(asked) < most and (question := interview.next_question()):
        asked.append(question)
        value = truth.project.answers.get(question.id, float("nan"))
        text = interview.attribute(question.id).write(value) if value == value else ""
        interview.answer(question.id, phase if question.id == "phase" else text)
    return asked


@pytest.fixture
def piped(cli, monkeypatch):
    def run(lines, *options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return cli("consult", "job.yaml", *options)

    return run


def saved(tmp_path):
    project = borewise.load(tmp_path / "job.yaml").project
    return project.content()["answers"]


def test_framing_then_hold_points_then_the_risk(adviser, pack):
    truth, interview = next(simulated(adviser, 3, answered=1)), Interview(borewise.load({}))
    asked = conduct(interview, truth.with_answers({"wall_thickness": 16.0, "rig_pull": 5000.0}), 55)
    purposes = [question.purpose for question in asked]
    assert [question.id for question in asked[:8]] == list(pack.header.framing[:8])
    assert purposes == sorted(purposes, key=["framing", "hold point", "risk"].index)
    assert not borewise.assess(interview.case).holds("open")


@pytest.mark.parametrize("name", ["rock", "tbm", "river"])
def test_an_interview_ends_having_asked_only_what_applies(name):
    blank = borewise.load({}, pack=name)
    truth, interview = next(simulated(blank.adviser, 3, answered=1)), Interview(blank)
    asked = [question.id for question in conduct(interview, truth)]
    assert len(asked) == len(set(asked)) > 5
    assert not [note for note in borewise.assess(interview.case).notes if note.kind == "set aside"]


def test_what_does_not_apply_is_not_asked():
    names = {
        question.id
        for question in ranked_questions(borewise.load({"mud_motor_used": "no", "x15": "gyro", "x129": "yes"}))
    }
    assert names.isdisjoint({"motor_inspected", "wireline_length", "walkover_depth", "season", "in_winter"})


def test_a_contradiction_names_the_earlier_answer_and_can_withdraw_it():
    interview = Interview(borewise.load({"x93": "yes", "x94": "yes", "x81": "yes"}))
    with pytest.raises(ContradictionError) as raised:
        interview.answer("mud_pressure_calculated", "n")
    interview.answer("mud_pressure_calculated", "n", tuple(raised.value.earlier))
    assert interview.case.project.content()["answers"] == {
        "uniform_sand": "yes",
        "mud_pressure_calculated": "no",
        "seepage_predicted": "unknown",
    }


def test_piped_answers_take_units_and_menu_numbers_and_are_asked_again_with_the_reason(piped, tmp_path):
    text = piped(["2", "river", "far", "4,300 ft", "42", "", "x5=1", "cover_under_obstacle=1,5 m"]).text
    assert "'far' is not a number" in text
    assert saved(tmp_path) == {
        "pipe_diameter": "1066.8 mm",
        "bore_length": "1310.64 m",
        "max_depth": "unknown",
        "pipe_material": "steel",
        "obstacle": "river",
        "cover_under_obstacle": "1.5 m",
    }
    assert "phase: tender" in (tmp_path / "job.yaml").read_text()
    assert (tmp_path / "job.history.jsonl").exists()


def test_going_back_and_editing_keep_later_answers(piped, tmp_path):
    text = piped(
        ["", "river", "300", "back", "back", "railway", "?", "why", "show", "edit", "2", "400", "quit", "ignored"]
    ).text
    assert saved(tmp_path) == {"bore_length": "400 m", "obstacle": "railway"}
    assert all(words in text for words in ("For a bundle", "Stuck pipe", "Chance of trouble"))


def test_a_settled_interview_says_so_and_offers_the_plan(piped, write, adviser):
    from borewise.data.projects.editing import project_text

    truth = next(simulated(adviser, 3, answered=1)).project
    answers = {name: value for name, value in truth.answers.items() if name != "steering_maker_certified"}
    write(project_text(type(truth)(truth.pack, answers=answers | {"contract_value": 1e5}), None, None))
    optional = ("soil_layers", "entry_angle", "exit_angle", "pipes_in_bundle", "wall_thickness", "rig_pull")
    optional += tuple(name for name in truth.pack.header.checklists["ground_hazards"].asks if name not in answers)
    text = piped(["phase=tender", *(f"{name}=unknown" for name in optional), "plan"]).text
    assert "More answers would change little" in text
    assert "What the crossing needs" in text


@pytest.mark.parametrize("name", shipped_packs())
def test_a_new_file_resumes_in_its_own_pack(piped, name):
    piped([""], "--pack", name)
    assert piped([""], "--json").json["pack"] == name


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_comments_and_spellings_survive_a_save(write, ending):
    path = write(HAND_WRITTEN.replace("\n", ending))
    save_answers(borewise.load(path).project, {"uniform_sand": "no", "ground": "sand"})
    assert path.read_bytes().decode() == (HAND_WRITTEN.replace("x81: Y", "x81: no") + "  ground: sand\n").replace(
        "\n", ending
    )


def test_a_new_answer_outweighs_an_action_marked_as_done(write, pack):
    action = next(name for name, item in pack.actions.items() if item.sets == {"collapse_additives": "yes"})
    path = write(f"answers:\ndone: [{action}]\n")
    assert save_answers(borewise.load(path).project, {"collapse_additives": "no"}).stated["collapse_additives"] == 0


def test_two_writers_keep_each_others_answers(write, pack):
    project = borewise.load(write("answers:\n")).project
    names = [name for name, item in pack.attributes.items() if name.endswith("_certified")][:12]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: save_answers(project, {name: "yes"}), names))
    assert borewise.load(project.path).project.answers == dict.fromkeys(names, 1)
    with pytest.raises(AnsweredElsewhereError):
        save_answers(project, {names[0]: "no"})
    assert borewise.load(project.path).project.answers[names[0]] == 1


@pytest.mark.parametrize(("columns", "ending"), [(80, "interrupt"), (40, "kill"), (80, "hang up")])
def test_in_a_real_terminal_an_abrupt_end_loses_no_answer(tmp_path, columns, ending):
    environment = {key: value for key, value in os.environ.items() if key != "COLUMNS"} | {
        "TERM": "xterm",
        "NO_COLOR": "1",
        "PROMPT_TOOLKIT_NO_CPR": "1",
    }
    screen = pexpect.spawn(
        PROGRAM,
        ["consult", "job.yaml"],
        cwd=tmp_path,
        env=environment,
        dimensions=(40, columns),
        encoding="utf-8",
        timeout=60,
    )
    for question, answer in (("Which phase", "2"), ("pass under", "river"), ("How long", "4,300 ft")):
        screen.expect(question)
        screen.expect("\u203a")
        screen.sendline(answer)
    screen.expect("Last step")
    screen.expect("outside diameter")
    screen.expect("\u203a")
    if ending == "interrupt":
        screen.sendintr()
        screen.expect("2 answers saved")
        screen.expect(pexpect.EOF)
    else:
        screen.kill(signal.SIGKILL if ending == "kill" else signal.SIGHUP)
    screen.close()
    assert saved(tmp_path) == {"bore_length": "1310.64 m", "obstacle": "river"}


def test_a_piped_misprint_cannot_shift_later_answers_onto_a_hold_point(piped, tmp_path):
    result = piped(["tender", "river", "800 m", "24 in", "25", "steel", "gas", "sand", "nnoe", "none", "all"])
    assert (result.code, result.err.partition(":")[0]) == (2, "input line 9")
    assert len(saved(tmp_path)) == 7


def test_with_no_question_left_a_piped_change_is_still_taken(piped, write):
    write("id: wall\ntitle: Wall\nbasis: invented\n", "wall/pack.yaml")
    write(ONE_QUESTION, "wall/wall.yaml")
    write("pack: wall\nanswers: {cracked: no}\n")
    assert piped(["cracked=yes"], "--json").json["verdict"] == "stop"
    assert "input line 1: No question is left" in piped(["no", "cracked=no"]).err
    assert "not yes or no" in piped(["cracked=maybe not"], "--json").refusal


def test_a_contradiction_in_a_pipe_stops_the_run_if_a_hold_point_reads_the_answer(piped, write):
    write("answers: {obstacle: levee}\n")
    assert "contradict each other" in piped(["lost_returns=yes"], "--json").refusal


def test_a_us_interview_takes_a_warming_in_fahrenheit(piped, tmp_path):
    piped(["temperature_rise=36"], "--units", "us")
    assert borewise.load(tmp_path / "job.yaml").project.answers["temperature_rise"] == pytest.approx(20)


def test_a_count_is_never_taken_for_a_place_in_a_menu_of_counts(piped, tmp_path):
    assert "'3' is not one of the choices" in piped(["joint_sets=3"], "--pack", "rock", "--json").refusal
    piped(["joint_sets=three"])
    assert saved(tmp_path) == {"joint_sets": "three"}


def test_what_was_answered_as_unknown_is_not_sent_back_to_the_interview(piped):
    text = piped([""] * 400).text
    assert "Run `borewise consult" not in text
    assert "Type KEY=VALUE to give it" in text


STREET_DUCT = ["tender", "street", "100", "4 in", "1.8", "HDPE", "telecom", "clay", "none", "1 2", "1"]
HIGHWAY_LINE = ["tender", "highway", "300", "12.75 in", "11", "steel", "gas", "silt", "none", "none"]


@pytest.mark.parametrize("lines", [[*STREET_DUCT, "all"], [*HIGHWAY_LINE, "8", "420", "none", "all"]])
def test_a_routine_bore_reaches_its_verdict_in_fifteen_prompts(piped, lines):
    assert len(lines) <= 15
    result = piped(lines, "--json")
    assert result.json["verdict"] == "go"
    assert ("cranes" in result.err.replace("the cranes or", "")) == ("steel" in lines)


def test_one_check_that_is_not_ticked_stops_the_job_and_one_that_is_not_known_leaves_it_open(piped, tmp_path):
    assert piped([*STREET_DUCT, "all but 1"], "--json").json["verdict"] == "stop"
    (tmp_path / "job.yaml").unlink()
    assert piped([*STREET_DUCT, "all 3?"], "--json").json["verdict"] == "incomplete"


@pytest.mark.parametrize(
    ("typed", "answers"),
    [("all", "yyyy"), ("None", "nnnn"), ("1, 3", "ynyn"), ("2-4", "nyyy"), ("all but 2 and 4?", "ynyu"), ("", "uuuu")],
)
def test_a_checklist_is_ticked_as_people_type(typed, answers):
    assert "".join(text[0] for text in ticked("abcd", typed).values()) == answers


@pytest.mark.parametrize("typed", ["y", "no", "13", "0", "3-2", "all 2", "none 1", "all but", "1 and maybe 2"])
def test_a_checklist_refuses_what_could_mean_two_things(typed):
    with pytest.raises(ValueError, match=r"numbers|known"):
        ticked("abcd", typed)


@pytest.mark.parametrize("job", sampled([0, 1], lambda job: not job))
def test_before_tender_nothing_is_asked_about_the_contractor(adviser, pack, job):
    truth = list(simulated(adviser, 2, answered=1))[job]
    asked = {question.id for question in conduct(Interview(borewise.load({})), truth, phase="design")} - {"phase"}
    assert len(asked) > 50
    assert not [name for name in asked if pack.attributes[name].follows == "contractor"]
    assert asked.isdisjoint({"one_call_made", "previous_job_size", "side_cranes_used", "shifts"})


def test_layers_can_be_typed_row_by_row_or_named_as_a_file(piped, write, tmp_path):
    start = ["design", "edit soil_layers"]
    piped([*start, "0, 4,5, clay", "4,5 m, 90 ft, gravel", "back", "4.5; 30; sand; 19", ""])
    typed = borewise.load(tmp_path / "job.yaml").project.answers["soil_layers"]
    assert [dict(row)["bottom"] for row in typed] == [4.5, 30]
    write("top (m),bottom (m),soil,unit_weight (kN/m^3)\n0,4.5,clay,\n4.5,30,sand,19\n", "layers.csv")
    piped(["edit soil_layers", "layers.csv"])
    assert "soil_layers: layers.csv" in (tmp_path / "job.yaml").read_text()
    assert borewise.load(tmp_path / "job.yaml").project.answers["soil_layers"] == typed


def test_the_rows_of_a_table_are_kept_when_the_input_ends_and_a_bad_one_is_named(piped, tmp_path):
    result = piped(["design", "edit soil_layers", "0, 5, clay", "5, 9, custard"])
    assert "input line 4: soil:" in result.err
    assert len(borewise.load(tmp_path / "job.yaml").project.answers["soil_layers"]) == 1


def test_going_back_reopens_a_whole_checklist(piped, tmp_path):
    piped([*STREET_DUCT[:9], "back", "1"])
    assert saved(tmp_path)["cobbles_or_boulders"] == "yes"
    assert saved(tmp_path)["karst"] == "no"
