"""Whole consultations through a pipe."""

import io
import json
import random
import re
import shutil

import borewise
import pytest
from borewise.data.examples import example
from borewise.engine.interview.consultation import Interview
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.views.consulting.commands import WORDS, completions
from borewise.views.consulting.typed import Typed, pairs_in


@pytest.fixture
def job(tmp_path):
    return shutil.copy(example("street-duct"), tmp_path / "job.yaml")


@pytest.fixture
def typing(cli, monkeypatch):
    def run(*lines, file="job.yaml", options=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return cli("consult", *filter(None, [file]), *options)

    return run


def verdicts(result):
    return re.findall(r"^\[(\w+)\] serious loss", result.out, re.MULTILINE)


def test_the_loop_runs_from_a_stop_to_a_signed_go(typing, job):
    result = typing(
        "why verdict", "plan 1000", "accept 1", "done 1 --by Site engineer --note Photos 12 to 15", "record"
    )
    assert verdicts(result) == ["stop", "stop", "stop", "stop", "go", "go"]
    assert "Last step: stop → go" in result.text
    done = borewise.load(job).project.decisions["expose_utilities"]
    assert (done.status, done.by, done.note) == ("done", "Site engineer", "Photos 12 to 15")


@pytest.mark.parametrize("name", ["utility_strike", "Utility strike", '"utility STRIKE"', "1"])
def test_a_risk_is_named_by_id_label_or_number(typing, job, name):
    assert "for a typical job" in typing("show", f"why {name}").text.partition("Utility strike")[2]


def test_an_explanation_opens_a_level_at_a_time(typing, job):
    first, second = typing("why verdict", "why 1").out.split("[stop]")[1:3]
    assert "Services exposed first" not in first
    assert "Services exposed first" in second


def test_a_near_miss_gets_a_suggestion_and_saves_nothing(typing, job):
    before = job.read_bytes()
    result = typing("done expose_utilitis", "why utilty strike", "why 1")
    assert "Did you mean expose_utilities" in result.err
    assert "for a typical job" in result.text
    assert job.read_bytes() == before


def test_bad_news_that_cannot_be_recorded_stops_a_piped_run(typing, job):
    for line in ("saw utility_strik", "monitor no-such-log.csv", "import no-such.ags"):
        result = typing(line, "done expose_utilities", options=["--json"])
        assert "Nothing after it is read" in result.refusal
    assert not borewise.load(job).project.decisions


def test_a_valid_answer_outranks_a_command_and_a_colon_forces_the_command(typing, tmp_path):
    assert "Say which actions" in typing(":done", "done").err
    assert "phase: done" in (tmp_path / "job.yaml").read_text()


def test_whatif_saves_nothing_until_keep_and_keeps_an_action_as_accepted(typing, job):
    before = job.read_bytes()
    assert "GO" in typing("whatif max_depth=2.5 expose_utilities").text
    assert job.read_bytes() == before
    assert verdicts(typing("whatif greatest depth = 2.5, Expose the services near the path", "keep"))[-1] == "stop"
    project = borewise.load(job).project
    assert (project.answers["max_depth"], project.decisions["expose_utilities"].status) == (2.5, "accepted")


STEPS = [
    ["max_depth=2 m"],
    ["karst=unknown"],
    ["phase=reaming"],
    ["accept expose_utilities"],
    ["done expose_utilities"],
    ["decline verify_utility_plans"],
    ["saw utility_strike"],
    ["saw lost_returns"],
    ["whatif bore_length=120 m", "keep"],
]


@pytest.mark.parametrize("seed", range(3))
def test_undo_takes_back_any_run_of_steps_byte_for_byte(typing, job, seed):
    before, steps = job.read_bytes(), random.Random(seed).sample(STEPS, 5)
    result = typing(*(line for step in steps for line in step), *["undo"] * 5)
    assert result.text.count("Taken back") == 5
    assert job.read_bytes() == before


def test_a_document_is_written_and_taken_back(typing, job, tmp_path):
    typing("report summary kept.html", "report pre-bore gone.html", "undo")
    assert [path.name for path in tmp_path.glob("*.html")] == ["kept.html"]


def test_undo_never_loses_what_another_program_wrote(job):
    from borewise.engine.interview.steps import Steps

    steps = Steps()
    with steps.taking("one", job):
        job.write_text("ours")
    job.write_text("theirs")
    with pytest.raises(borewise.InputError, match="Another program"):
        steps.undo()
    assert job.read_text() == "theirs"


def test_all_never_overturns_a_refusal_or_a_record_of_work_done(typing, job):
    lines = "plan 1000 --spend-all", "decline 1 --by Client", "done 2 --by Foreman", "accept all", "done all --by Crew"
    assert verdicts(typing(*lines))[-1] == "stop"
    refused, first, *others = borewise.load(job).project.decisions.values()
    assert (refused.status, first.by, {(made.status, made.by) for made in others}) == (
        "declined",
        "Foreman",
        {("done", "Crew")},
    )


def test_a_decision_that_overturns_another_says_whose_it_was(typing, job):
    text = typing("decline expose_utilities --by Client --note Too dear", "done expose_utilities").text
    assert re.search(r"was declined, Client.*“Too dear”", text)


def test_an_event_of_the_work_moves_the_job_on_and_is_found_by_the_crews_word(typing, job):
    assert "Did you mean fluid_release" in typing("saw frac-out").err
    assert verdicts(typing("done expose_utilities", "saw fluid_release"))[1:] == ["go", "stop"]


def test_a_size_is_not_added_again_to_a_later_survey_and_a_new_exposure_is_an_alarm(typing, tmp_path):
    shutil.copy(example("river-oil-line"), tmp_path / "job.yaml")
    result = typing(
        "cover=0.6 m", "done add_cover=1 m", "cover=1.5 m", "done add_cover --note Surveyed", "saw exposure"
    )
    assert "twice" in result.err
    answers = borewise.load(tmp_path / "job.yaml").project.answers
    assert (answers["cover"], answers["cover_restored"]) == (1.5, 0)


def test_a_depth_that_is_given_after_going_deeper_includes_it(typing, job):
    assert "Path lowered by: 0 m" in typing("done go_deeper=2 m", "max_depth=3.8 m").text
    assert borewise.load(job).known.scalar("lowered_depth") == pytest.approx(3.8)


def test_a_date_is_read_as_people_write_it_unless_it_could_be_two(typing, job):
    result = typing("accept expose_utilities --due 15/01/2031", "accept test_mix_water --due 2/3/2031")
    assert "either of two days" in result.err
    assert [str(made.due) for made in borewise.load(job).project.decisions.values()] == ["2031-01-15"]


def test_a_try_is_kept_with_the_actions_that_it_needed(typing, job):
    typing("one_call_made=no", "whatif expose_utilities", "keep")
    assert list(borewise.load(job).project.decisions) == ["make_one_call", "expose_utilities"]


def test_a_remedy_that_is_dated_before_a_sighting_does_not_clear_it(typing, job):
    lines = "done expose_utilities", "saw lost_returns --date 2020-03-02", "done restore_circulation --date 2020-03-01"
    result = typing(*lines)
    assert (verdicts(result)[-1], "was seen later" in result.err) == ("stop", True)


@pytest.mark.parametrize("name", ["utility_strike", "lost_returns"])
def test_a_second_sighting_keeps_the_first(typing, job, name):
    typing(f"saw {name} --by Foreman --date 2020-03-01 --note At 40 m", f"saw {name} --by Locator --note At 70 m")
    assert "At 70 m / Also seen: Foreman, 2020-03-01, At 40 m" in job.read_text()


def test_a_remedy_that_is_dated_before_a_log_does_not_clear_its_sign(typing, write):
    write("phase: pilot\n" + example("street-duct").read_text().replace("phase: tender\n", ""))
    rows = (f"{joint},{3 * joint},{100 if joint < 8 else 0}\n" for joint in range(1, 12))
    write("Joint,MD (m),Returns (%)\n" + "".join(rows), "day.csv")
    result = typing("done expose_utilities", "monitor day.csv", "done restore_circulation --date 2020-03-01")
    assert (verdicts(result)[-1], "a log that was recorded" in result.err) == ("stop", True)
    assert verdicts(typing("done restore_circulation"))[-1] != "stop"


def test_a_shell_command_can_be_typed_as_it_stands(typing, job):
    typing("borewise track job.yaml --done expose_utilities", "track --take-back expose_utilities", "undo")
    assert borewise.load(job).project.decisions["expose_utilities"].status == "done"


def test_a_command_reads_what_an_editor_has_saved_meanwhile(cli, job, monkeypatch):
    class Editing(io.StringIO):
        def readline(self):
            job.write_text(job.read_text().replace("utilities_exposed: no", "utilities_exposed: yes"))
            return super().readline()

    monkeypatch.setattr("sys.stdin", Editing("track\n"))
    assert verdicts(cli("consult", job)) == ["stop", "go"]


def test_changes_are_counted_from_the_last_revision(typing, job):
    text = typing("max_depth=2 m", "record", "accept expose_utilities", "bore_length=120 m", "changes").text
    since = text.partition("Since revision 1")[2]
    assert "100 m → 120 m" in since
    assert "open → accepted" in since
    assert "1.8 m →" not in since


def test_a_log_is_read_and_recorded_without_leaving(typing, write, tmp_path):
    write("phase: pilot\n" + example("street-duct").read_text().replace("phase: tender\n", ""))
    write(
        "Joint,MD (m),Returns (%)\n" + "".join(f"{n},{3 * n},{100 if n < 8 else 0}\n" for n in range(1, 12)),
        "day 1.csv",
    )
    result = typing("done expose_utilities", "monitor day 1.csv", "undo")
    assert verdicts(result)[2] == "stop" != verdicts(result)[3]
    assert json.loads((tmp_path / "job.history.jsonl").read_text().splitlines()[0])["logs"][0]["name"] == "day 1.csv"


@pytest.mark.parametrize("pack", ["hdd", "river", "tbm", "rock", "auger_bore"])
def test_no_sum_of_money_is_shown_until_the_size_is_known(typing, pack):
    event, action = next(iter(load_pack(pack).events)), next(iter(load_pack(pack).actions))
    result = typing(
        "show --detail", f"why {event}", f"why {action}", "plan", "changes", "audit", "track", options=["--pack", pack]
    )
    assert not re.findall(r".{0,40}USD.{0,40}", result.text)


def test_money_is_shown_once_the_size_is_known(typing):
    statuses = re.findall(r"^\[\w+\].*", typing("bore_length=100 m", "pipe_diameter=4 in").out, re.MULTILINE)
    assert ["USD" in status for status in statuses] == [False, False, True]
    assert "USD" in typing("size=MINI", file="classed.yaml").text


def test_a_newcomer_is_asked_for_a_name(typing, cli, tmp_path):
    typing("Mill Creek", "tender", file=None)
    assert "Go on with mill-creek.yaml" in typing("1", "river", file=None).text
    assert "obstacle: river" in (tmp_path / "mill-creek.yaml").read_text()
    assert "borewise consult" in cli().text


def test_the_command_line_takes_labels_and_numbers(cli, job):
    assert cli("why", job, "1", "--json").json["id"] == cli("why", job, "Utility strike", "--json").json["id"]
    for name in ("1", "expose the services near the path"):
        assert "STOP GO" in cli("whatif", job, "--apply", name).text
    assert "Did you mean expose_utilities" in cli("whatif", job, "--apply", "expose services").refusal


@pytest.mark.parametrize(
    ("typed", "pairs"),
    [
        ("a_b=4,300 ft c_d", [("a_b", "4,300 ft"), ("c_d", "")]),
        ("c_d a_b = 1,5 m e f=yes", [("c_d", ""), ("a_b", "1,5 m"), ("e f", "yes")]),
        ("1 2=3 m", [("1", ""), ("2", "3 m")]),
        ("e f, c_d; not known here", [("e f", ""), ("c_d", ""), ("not known here", "")]),
        ("a_b=SDR 11", [("a_b", "SDR 11")]),
    ],
)
def test_names_and_values_may_hold_spaces(typed, pairs):
    assert pairs_in(typed, lambda name: name in ("a_b", "c_d", "e f") or name.isdecimal()) == pairs


def test_options_need_no_quotes():
    typed = Typed.of(":DONE 1 3 --by O'Neill site team --note='a -- b'")
    assert (typed.word, typed.rest, typed.options) == ("done", "1 3", {"by": ["O'Neill site team"], "note": ["a -- b"]})


@pytest.mark.parametrize(
    ("line", "first"),
    [("wha", "whatif"), ("why utility_s", "utility_strike"), ("done 1 --b", "--by"), ("whatif ground=cl", "clay")],
)
def test_tab_offers_what_can_come_next(pack, line, first):
    assert next(completions(pack, None, line))[0] == first


@pytest.mark.parametrize("name", shipped_packs())
def test_no_command_is_taken_for_an_answer_that_it_does_not_spell(name):
    from borewise.engine.interview.replies import spelt

    interview = Interview(borewise.load({}, pack=name))
    for attribute in (item for item in interview.case.pack.attributes.values() if item.type in ("boolean", "choice")):
        for word in set(WORDS) - set(attribute.choices):
            with pytest.raises(ValueError, match="not"):
                spelt(interview.case, attribute, word)
