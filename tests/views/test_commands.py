"""The screens: every example runs through them, they fit, and they explain."""

import re
from pathlib import Path

import borewise
import pytest
import typer
from borewise.cli import COMMANDS, app
from borewise.engine import workflows
from borewise.engine.explaining.attribution import shares
from borewise.engine.explaining.explanation import explain
from borewise.engine.handover.dossier import Dossier
from borewise.knowledge.loader import shipped_packs
from borewise.views import documents, terminal
from jobs import example, sampled, simulated


def walk(reason):
    yield reason
    for part in reason.reasons:
        yield from walk(part)


@pytest.mark.parametrize(
    "name", sampled(borewise.examples(), lambda name: name.startswith(("canton", "ri", "ro", "tbm")))
)
def test_every_example_runs_through_the_screens_in_80_columns(cli, name):
    path = borewise.example(name)
    event = borewise.assess(example(name)).ranked[0].id
    # The real crossings' plans are alike on screen, and test_planning.py plans every example.
    alike = example(name).pack.header.id == "hdd" and name not in ("canton", "illustrative-creek")
    commands = [["assess"], ["assess", "--detail"], ["why", event], ["why", "verdict"], ["audit"], ["plan", "--detail"]]
    for command in commands[: 4 if alike else None]:
        result = cli(command[0], path, *command[1:])
        assert "Probabilities rest on" in result.text
        assert max(map(len, result.out.splitlines())) <= 80


def test_the_demo_goes_from_answers_to_an_explained_plan(program):
    text = program("demo", "navasota-river").text
    assert [
        step in text for step in ("Navasota", "INCOMPLETE", "You said", "What the crossing needs", "In the plan")
    ] == [True] * 5


def test_the_tour_goes_from_a_site_to_a_day_of_drilling(cli):
    result = cli("demo")
    steps = ["borewise design", "Levee 16", "HDD: USD", "RECOMMENDED Bidder B", "set aside", "annular pressure rose"]
    assert [step for step in steps if step not in result.text] == []
    # The log has to follow the path that the design finds.
    assert result.text.count("! Joint") == 1
    consultation, _, tour = result.out.partition("Now a larger")
    assert "[stop]" in consultation and "[go]" in consultation
    assert len(consultation.splitlines()) < 65 and len(tour.splitlines()) < 110


def test_help_lists_every_command_under_a_stage_of_the_job(cli):
    text = cli("--help").out
    assert all(f"\n  {usage.split()[0]} " in text for usage in COMMANDS)
    assert text.index("Design and choose") < text.index("  design ") < text.index("Tender:") < text.index("  monitor ")


@pytest.mark.parametrize("name", sampled(shipped_packs(), ["hdd", "river", "rock", "tbm", "microtunnel"].count))
def test_anything_in_a_pack_can_be_explained(name):
    blank = borewise.load({}, pack=name)
    for case in (blank, next(simulated(blank.adviser, 5, answered=0.9))):
        result, pack = borewise.assess(case), case.pack
        for item in (
            *list(pack.events)[::4],
            *pack.facts,
            *pack.rules,
            *pack.quantities,
            *pack.implications,
            *pack.conflicts,
            *list(pack.attributes)[::20],
        ):
            assert all(reason.text for reason in walk(explain(result, item, item in pack.facts)))


def test_why_follows_the_chain_back_to_the_answers(cli, write):
    text = cli("why", write("answers: {x81: yes, x144: no}"), "e15").text
    for words in (
        "against 22% for a typical job",
        "will not seal and support the hole wall",
        "You said: Uniform sand: yes",
        "Not known: Bore length",
    ):
        assert words in text


def test_why_not_names_the_condition_that_failed_or_is_unknown(pack):
    rule = next(
        name
        for name, rule in pack.rules.items()
        if rule.examples.fires.keys() == {"running_ground", "collapse_additives"}
    )
    failed = borewise.explain(borewise.load({"x81": "yes", "x144": "yes"}), rule)
    waiting = borewise.explain(borewise.load({"x81": "yes"}), rule)
    assert (failed.state, waiting.state) == ("false", "unknown")
    assert [(part.id, part.detail) for part in failed.reasons if part.state == "false"] == [
        ("collapse_additives", "the rule fires if no")
    ]
    assert "collapse_additives" in [part.id for part in waiting.reasons if part.state == "unknown"]


def test_the_drivers_shares_add_up_to_the_gap_from_a_typical_job(adviser):
    for case in simulated(adviser, 2):
        for risk in borewise.assess(case).ranked:
            found = sum(share.change for share in shares(case.joint, adviser.typical, risk.id))
            assert found == pytest.approx(risk.chance.probability - risk.typical, abs=1e-9)


def test_why_explains_the_presence_or_absence_of_every_action(pack):
    best = borewise.plan(example("navasota-river"), budget=40_000)
    reasons = {name: borewise.explain(best, name) for name in pack.actions}
    assert {name for name, reason in reasons.items() if reason.state == "true"} == best.selection.keys()
    grounds = " ".join(part.text for reason in reasons.values() for part in reason.reasons)
    assert all(words in grounds for words in ("does not fit the budget", "only for jobs where", "Hold point"))


def test_why_shows_a_formula_with_its_numbers(cli):
    text = cli("why", borewise.example("illustrative-creek"), "x94").text
    assert all(words in text for words in ("Calculated:", "safety factor", "Formula:", "source:"))


def test_whatif_applies_actions_and_leaves_the_file_alone(cli, write, pack):
    path = write(text := borewise.example("canton").read_text())
    remedies = [action.id for action in borewise.plan(example("canton"), budget=0).actions]
    result = cli("whatif", path, *(f"--apply={name}" for name in remedies), "--json").json
    assert result["before"]["verdict"] == "stop" != result["after"]["verdict"]
    assert path.read_text() == text
    assert "Did you mean" in cli("whatif", path, "--set", "bore_lenght=5").refusal
    assert "contradict" in cli("whatif", path, "--set", "x128=yes").refusal
    assert "KEY=VALUE" in cli("whatif", path, "--set", "x81").refusal


def test_compare_names_the_answers_and_rules_behind_a_difference(cli, write):
    write("name: Careful\nanswers: {x1: MAXI, x81: yes, x144: yes, x124: yes}", "a.yaml")
    write("name: Cheap\nanswers: {x1: MAXI, x81: yes, x144: no, x124: no}", "b.yaml")
    result = cli("compare", "a.yaml", "b.yaml", "--json").json
    assert result["answers"] == {"permits_granted": ["yes", "no"], "collapse_additives": ["yes", "no"]}
    [collapse] = [found for found in result["differences"] if found["event"] == "borehole_collapse"]
    assert collapse["answers"] == {"collapse_additives": collapse["change"]}
    assert collapse["rules_gained"][0] in cli("compare", "a.yaml", "b.yaml").text
    assert "one pack" in cli("compare", "a.yaml", write("pack: tbm\nanswers:\n")).refusal


def test_a_users_text_stays_text_in_the_terminal(cli, write):
    write('name: "[bold red]A[/] :smile: \\e]0;title\\a [/oops]"\nanswers:\n')
    for command in (["assess"], ["audit"], ["compare", "job.yaml"]):
        out = cli(command[0], "job.yaml", *command[1:]).out
        assert "[bold red]A[/] :smile:" in out
        assert "\x1b" not in out


def test_results_are_shown_in_the_users_units(cli, write):
    assert "2800 ft" in cli("why", write("answers: {x3: 2800 ft}"), "x3").text
    assert "853.4 m" in cli("why", write("units: si\nanswers: {x3: 2800 ft}"), "x3").text


def test_calc_gives_si_results_and_refuses_what_is_out_of_range(cli):
    inputs = ["diameter=24 in", "velocity=2.5 m/s", "water_depth=4 m"]
    assert cli("calc", "scour-depth", *inputs, "--json").json["scour_depth"] == pytest.approx(0.61346, rel=0.005)
    assert "Not checked" in cli("calc", "scour-depth", "diameter=900 m", *inputs[1:]).refusal
    assert "Missing: water_depth" in cli("calc", "scour-depth", *inputs[:2]).refusal
    assert "Did you mean scour-depth" in cli("calc", "scour-dept").refusal


def test_every_calculator_that_a_pack_calls_runs_from_a_project(cli):
    for name in cli("calc", "--json").json:
        assert "Results:" in cli("calc", name).text
    case = example("illustrative-creek")
    for name, quantity in case.pack.quantities.items():
        if quantity.formula and quantity.shown and case.known.scalar(name) > 0:
            assert "Results" in cli("calc", quantity.formula, "--from", borewise.example("illustrative-creek")).text


def test_an_hdd_project_is_checked_against_the_river_pack_without_typing_anything_twice(cli, write):
    write(borewise.example("murray-river").read_text())
    assert "48 in" in cli("why", "job.yaml", "pipe_diameter", "--pack", "river").text.replace("1,219 mm", "48 in")
    assert cli("assess", "job.yaml", "--pack", "river", "--json").json["pack"] == "river"
    assert "cannot read" in cli("assess", "job.yaml", "--pack", "tbm").refusal


def test_each_commands_help_has_an_example_and_completion_works(cli, program):
    group = typer.main.get_command(app)
    for name in [*group.commands, *(f"knowledge {name}" for name in group.commands["knowledge"].commands)]:
        assert "Example: borewise" in cli(*name.split(), "--help").text
    completing = {"_BOREWISE_COMPLETE": "complete_bash", "COMP_WORDS": "borewise wh", "COMP_CWORD": "1"}
    assert program(env=completing).out.split() == ["why", "whatif"]


def test_drawing_a_finished_plan_solves_and_assesses_nothing(monkeypatch):
    best = workflows.plan_in_full(example("canton"), with_frontier=True)
    for work in ("planning.program.Program.__init__", "assessing.assessment.infer"):
        monkeypatch.setattr(f"borewise.engine.{work}", None)
    assert len(list(terminal.plan_screen(best, True, True))) > 10
    assert "Canton" in documents.report_bytes(Dossier(best), "full", Path("report.html")).decode()


def test_a_plans_first_screen_lists_ten_actions_with_the_remedies_first(cli, write):
    job = write(
        "phase: tender\nanswers: {obstacle: river, bore_length: 800, pipe_diameter: 760, cover_under_obstacle: 1}\n"
    )
    actions, text = cli("plan", job, "--json").json["actions"], cli("plan", job).text
    assert len(actions) > 10 >= sum(action["label"] in text for action in actions)
    assert " m deeper" in actions[0]["label"]
    assert text.index(" m deeper") < text.index("--detail lists them") < text.index("Confirm, or")
    assert all(action["label"] in cli("plan", job, "--detail").text for action in actions[-1:])


def test_a_routes_plan_names_each_check_that_is_not_yet_due_once(cli):
    assert cli("plan", borewise.example("route"), "--detail").text.count("have not been notified") == 1


def test_the_version_is_that_of_the_changelog(cli):
    newest = re.search(r"(?m)^## (\S+)", (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8"))[1]
    assert cli("--version").out == f"borewise {newest}\n"
