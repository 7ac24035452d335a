"""Plans for scenarios/ditch against figures worked by hand, and for generated packs against brute force.

The ditch is in sand. A cave-in costs 1,250. Its chance is 50%, or 20% if pumped (150), 10% if shored (200, and 50 for
the boards), and 1 in 37 with both. By a road, it also sinks the road one time in five, on top of 4%, at 12,000.
"""

import io
import runpy
import shutil
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import borewise
import numpy as np
import pytest
import yaml
from borewise.data.projects.decisions import Decision
from borewise.data.projects.project import Override
from borewise.data.settings import Company, Matrix, Settings
from borewise.engine import workflows
from borewise.engine.actions import options_for
from borewise.engine.case import Adviser, Case
from borewise.engine.planning import branching, capped, portfolio, tabulator, terms, tolerance
from borewise.engine.planning.offers import CrossingOffers, Offer
from borewise.engine.planning.planner import plan
from borewise.engine.planning.problem import Limit, Optimisation
from borewise.engine.planning.request import Request, Target
from borewise.engine.planning.solver import solve
from borewise.engine.planning.terms import ActionTable, WideTerm
from borewise.engine.risk import forecasts
from borewise.engine.risk.contingency import simulate
from borewise.engine.rules import inference, productions
from borewise.engine.rules.suggesting import suggestions
from borewise.engine.rules.verdict import VERDICTS
from borewise.knowledge.loader import shipped_packs
from borewise.knowledge.problems import InputError
from borewise.views.json.plan import plan_json
from borewise.views.terminal.plan import plan_screen
from borewise.views.terminal.screen import printable, terminal
from jobs import example, sampled, simulated
from scenario_book import FOLDER

wide_case = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "wide_pack.py"))["wide_case"]

MORE_ACTIONS = """
actions:
- {id: pump, label: Pump it, description: With a sump., kind: prevent, sets: {drained: yes}, cost: {fixed: 150},
   lead_days: 10, until: digging, owner: crew, trigger: Before digging., fallback: Bail it.}
"""
SAND = dict.fromkeys(["by_road", "entered", "shored", "boards_on_site", "drained", "plated"], "no")
SAND |= {"sandy": "yes", "permitted": "yes"}
SHORED, BOTH = {"fetch_boards", "shore"}, {"fetch_boards", "shore", "pump"}


@pytest.fixture(scope="module")
def ditch_pack(tmp_path_factory):
    folder = shutil.copytree(FOLDER / "ditch", tmp_path_factory.mktemp("packs") / "ditch")
    (folder / "more.yaml").write_text(MORE_ACTIONS)
    return str(folder)


@pytest.fixture
def ditch_file(ditch_pack, write):
    def job(project=None, **answers):
        answers = {name: text for name, text in (SAND | answers).items() if text != "unknown"}
        return write(yaml.safe_dump({"pack": ditch_pack, "answers": answers} | (project or {})))

    return job


@pytest.fixture
def ditch(ditch_file):
    return lambda project=None, **answers: borewise.load(ditch_file(project, **answers))


@pytest.mark.parametrize(
    ("asked", "actions", "cost", "chance"),
    [
        # Each of the two pays alone, and neither pays after the other.
        ({}, SHORED, 250, 0.1),
        ({"budget": 149}, set(), 0, 0.5),
        ({"budget": 249}, {"pump"}, 150, 0.2),
        ({"budget": 400}, SHORED, 250, 0.1),
        ({"budget": 400, "spend_all": True}, BOTH, 400, 1 / 37),
        ({"target": "cave_in=25%"}, {"pump"}, 150, 0.2),
        ({"target": 0.15}, SHORED, 250, 0.1),
        ({"target": "cave_in=5%"}, BOTH, 400, 1 / 37),
        ({"forbid": ["fetch_boards"]}, {"pump"}, 150, 0.2),
        ({"require": ["pump"]}, {"pump"}, 150, 0.2),
    ],
)
def test_the_best_plan_for_what_is_asked(ditch, asked, actions, cost, chance):
    best = borewise.plan(ditch(), **asked)
    assert (set(best.selection), best.cost, best.optimal, best.gap, best.feasible) == (actions, cost, True, 0, True)
    assert (best.expected_loss, best.after.expected_loss) == pytest.approx((1250 * chance, 1250 * chance))


def test_a_knock_on_counts_in_what_an_action_saves(ditch):
    best = borewise.plan(ditch(by_road="yes"))
    actions = {action.id: action for action in best.actions}
    assert actions.keys() == BOTH
    fall = 0.1 - 1 / 37
    assert actions["pump"].saves_on == pytest.approx({"road_sinks": 2400 * fall, "cave_in": 1250 * fall})
    assert actions["fetch_boards"].needed_by == ("shore",)


def test_a_target_out_of_reach_gives_the_nearest_plan(ditch):
    best = borewise.plan(ditch(), target="cave_in=5%", budget=300)
    assert (set(best.selection), best.feasible, best.optimal) == (SHORED, False, False)
    assert "This is the nearest, at 10%" in best.shortfalls[0]


def test_a_broken_hold_point_is_remedied_whatever_the_budget(ditch):
    best = borewise.plan(ditch(permitted="no"), budget=0)
    assert [(action.id, action.mandatory) for action in best.actions] == [("get_permit", True)]
    assert (best.feasible, best.optimal, best.after.holds("broken")) == (False, False, [])
    assert "does not cover the hold points" in best.shortfalls[0]
    assert set(borewise.plan(ditch(permitted="no"), budget=259).selection) == {"get_permit", "pump"}


def test_forbidding_a_remedy_leaves_the_job_stopped_and_says_so(ditch):
    best = borewise.plan(ditch(permitted="no"), forbid=["get_permit"])
    assert (best.after.verdict, best.feasible) == ("stop", False)
    assert "stays broken" in best.shortfalls[0]
    assert "You forbade it" in borewise.explain(best, "get_permit").reasons[0].text


def test_lead_times_count_against_the_start_date(ditch):
    case = ditch({"start": date(2027, 3, 11)}, by_road="yes")
    easy, hurried = (borewise.plan(case, today=date(2027, 3, day)) for day in (1, 2))
    assert (set(easy.selection), set(hurried.selection)) == (BOTH, SHORED)
    assert (hurried.with_more_time.selection, easy.with_more_time) == (easy.selection, None)
    assert "The start has to move" in borewise.plan(case, require=["pump"], today=date(2027, 3, 2)).shortfalls[0]


def test_once_work_has_begun_the_plan_offers_only_what_is_still_possible(ditch):
    case = ditch({"phase": "digging"})
    assert set(borewise.plan(case, budget=1000).selection) == {"pump"}
    with pytest.raises(InputError, match="too late"):
        borewise.plan(case, require=["shore"])


def test_an_action_that_may_be_in_place_is_to_be_confirmed(ditch):
    confirm = {action.id: action.step.confirm for action in borewise.plan(ditch(boards_on_site="unknown")).actions}
    assert confirm == {"fetch_boards": True, "shore": False}


def test_the_plan_says_why_each_action_was_considered(cli, ditch_file):
    path = ditch_file(entered="yes")
    assert cli("plan", path, "--json").json["considered"] == [
        {"id": "fetch_boards", "chosen": True, "suggested_for": {"shore": "requires it"}},
        {"id": "shore", "chosen": True, "suggested_for": {"cave_in": "above tolerance"}},
        {"id": "pump", "chosen": True, "suggested_for": {"cave_in": "above tolerance"}},
    ]
    assert "it may bear on: cave-in (above tolerance)" in cli("plan", path, "--detail").text


def test_an_action_that_no_rule_suggests_is_closed_unless_required(ditch):
    assert "No rule suggests it" in borewise.explain(borewise.plan(ditch()), "plate").reasons[0].text
    assert set(borewise.plan(ditch(), require=["plate"]).selection) == {"plate", *SHORED}


def test_with_the_suggesting_rule_silenced_the_plan_is_empty(ditch, monkeypatch):
    rules = [rule for rule in productions.productions() if rule.name != "suggest_action"]
    monkeypatch.setattr(inference, "productions", lambda: rules)
    monkeypatch.setattr(inference, "network_of", inference.Network)
    assert borewise.plan(ditch(permitted="no")).actions == ()
    assert set(borewise.plan(ditch(), require=["shore"]).selection) == SHORED


def test_the_frontier_marks_where_spending_stops_paying(cli, ditch_file):
    points = cli("plan", ditch_file(), "--frontier", "--json").json["frontier"]
    assert [point["cost"] for point in points] == [0, 150, 250, 400]
    assert [point["expected_loss"] for point in points] == pytest.approx([625, 250, 125, 1250 / 37], abs=0.5)
    assert [point["stops_paying"] for point in points] == [False, False, True, False]


def test_a_runner_up_really_differs(ditch):
    second = borewise.plan(ditch()).runners_up[0]
    assert (second.cost, second.expected_loss, second.adds) == (150, pytest.approx(250), ("Pump it",))


def test_a_close_choice_is_less_robust_than_a_clear_one(ditch):
    close, clear = (borewise.plan(ditch(permitted="no", by_road=road)).robustness for road in ("no", "yes"))
    assert 0.2 < close["shore"] < 0.8 < clear["shore"]
    assert close["get_permit"] == 1


def test_a_risk_that_no_spending_tames_is_named(ditch):
    case = ditch(entered="yes", by_road="no")
    assert [risk.id for risk in borewise.plan(case, forbid=["pump", "shore"]).intractable] == ["cave_in"]
    assert borewise.plan(ditch(), budget=0).intractable == ()


def test_contingency_agrees_with_the_expected_loss(ditch):
    best = borewise.plan(ditch())
    before, after = best.contingency
    assert (before.costs.mean(), after.costs.mean()) == pytest.approx((625, 125), rel=0.08)
    assert ((before.costs > 0).mean(), (after.costs > 0).mean()) == pytest.approx((0.5, 0.1), abs=0.02)
    assert np.array_equal(simulate(best.before.case).delays, before.delays)


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--budget", "-5", "range"),
        ("--budget", "lots", "amount"),
        ("--target", "30", "30%"),
        ("--target", "flood=0.1", "not an event"),
        ("--require", "pray", "not an action"),
    ],
)
def test_a_bad_request_is_refused(cli, ditch_file, option, value, words):
    assert words in cli("plan", ditch_file(), f"{option}={value}").refusal


def every_plan(case):
    """The cost of each lawful combination of actions, and the job under all of them. It uses none of the planner."""
    options, costs, rows = options_for(case), [], []
    for picks in product(*([None, *steps] for steps in options.steps.values())):
        steps = {step.action.id: step for step in picks if step}
        if all(set(options.prerequisites(name)) <= steps.keys() for name in steps):
            costs.append(sum(step.cost for step in steps.values()))
            rows.append({name: value for step in steps.values() for name, value in step.sets.items()})
    changes = {name: np.array([[row.get(name, case.known.scalar(name))] for row in rows]) for name in rows[-1]}
    return np.array(costs), case.joint.changed(changes)


@pytest.fixture
def bounded(monkeypatch):
    """Tables so small that ten actions are too many for them."""
    for module, limit in ((tabulator, "MAX_BY_ROW"), (terms, "WINDOW"), (branching, "WINDOW")):
        monkeypatch.setattr(module, limit, 8)


@pytest.mark.parametrize("path", ["tabulated", "bounded"])
@pytest.mark.parametrize(("seed", "answered", "widest"), [(0, 1, 10), (1, 1, 7), (2, 0.7, 8)])
def test_a_plan_equals_brute_force(request, tmp_path, path, seed, answered, widest):
    if path == "bounded":
        request.getfixturevalue("bounded")
    case = wide_case(tmp_path, seed, 10, widest, answered)
    costs, joint = every_plan(case)
    losses, chances = forecasts.expected_loss(joint), joint.chance("event_0").mean(axis=-1)
    budget, target = 0.3 * costs.max(), float(np.quantile(chances, 0.2)) + 1e-7
    asked = (Request(), Request(budget, spend_all=True), Request(target=Target(target, "event_0")))
    free, within, aimed = (plan(case, request) for request in asked)
    assert bool(free.problem.wide_terms) == (path == "bounded")
    assert free.cost + free.expected_loss == pytest.approx((costs + losses).min())
    assert within.expected_loss == pytest.approx(losses[costs <= budget].min())
    assert aimed.cost == costs[chances <= target].min()
    for best in (free, within, aimed):
        assert best.optimal == (best.gap == 0)
        assert best.optimal if path == "tabulated" else best.gap < 0.01


@pytest.mark.parametrize("path", ["rated", "capped", "branched", "bounded"])
@pytest.mark.parametrize(("seed", "answered", "widest"), [(0, 1, 10), (2, 0.7, 8)])
def test_a_budget_is_a_ceiling_as_brute_force_finds(request, monkeypatch, tmp_path, path, seed, answered, widest):
    if path == "bounded":
        request.getfixturevalue("bounded")
    if path != "rated":
        monkeypatch.setattr(tolerance, "MAX_RATED", 0)
    if path == "branched":
        monkeypatch.setattr(capped, "FEW_ENOUGH", 0)
    case = wide_case(tmp_path, seed, 10, widest, answered)
    costs, joint = every_plan(case)
    totals, chances = costs + forecasts.expected_loss(joint), joint.chance("event_0").mean(axis=-1)
    # The matrix is set so that the plan which only pays leaves the first event, and no other, above tolerance.
    edge = float(chances.min() + chances[totals.argmin()]) / 2
    matrix = Matrix(likelihood=(edge / 3, edge / 2, edge, 0.99))
    lenient = {"rating": "low", "by": "Designer", "reason": "Out of scope."}
    overrides = {event: Override(**lenient) for event in case.pack.events if event != "event_0"}
    adviser = Adviser(case.pack, company=Company(Settings(matrix=matrix)))
    case, tolerable = Case(adviser, replace(case.project, overrides=overrides)), chances < edge
    assert not tolerable[totals.argmin()]
    least = costs[tolerable].min()
    for budget in (None, 0.5 * least, least - 1, least, 2 * costs.max()):
        affordable = costs <= (np.inf if budget is None else budget)
        wanted = affordable & tolerable if (affordable & tolerable).any() else affordable
        best = plan(case, Request(budget))
        excess = best.cost + best.expected_loss - totals[wanted].min()
        assert best.after.risks["event_0"].above_tolerance != (affordable & tolerable).any()
        assert best.left == (None if budget is None else budget - best.cost)
        assert -1e-3 < excess <= best.gap * best.expected_loss + 1e-3
        assert best.optimal if path in ("rated", "capped") else path == "bounded" or best.gap < 0.01


def test_a_search_cut_short_claims_no_proof_and_its_gap_holds(tmp_path, bounded, monkeypatch):
    monkeypatch.setattr(branching, "ROUNDS", 0)
    case = wide_case(tmp_path, 0, 10, 10)
    costs, joint = every_plan(case)
    found = plan(case)
    excess = found.cost + found.expected_loss - (costs + forecasts.expected_loss(joint)).min()
    document = plan_json(found)
    assert not document["optimal"]
    assert 0 < excess <= document["gap"] * found.expected_loss


def test_a_real_plan_agrees_with_a_fresh_assessment_and_changes_no_site_fact(cli):
    path, pack = borewise.example("canton"), example("canton").pack
    result = cli("plan", path, "--json").json
    sets = {key: value for action in result["actions"] for key, value in action["sets"].items()}
    assert sets
    assert all(pack.attributes[key].role != "site" for key in sets)
    fresh = cli("whatif", path, *(f"--set={key}={value}" for key, value in sets.items()), "--json").json
    assert (result["before"], result["after"]) == (fresh["before"], fresh["after"])


@pytest.mark.parametrize("name", borewise.examples())
def test_the_planner_and_the_assessment_agree_on_each_example(name):
    best = borewise.plan(example(name))
    assert best.gap < 0.01
    assert best.expected_loss == pytest.approx(
        float(forecasts.expected_loss(best.search.applied(best.selection).joint))
    )


def test_a_guard_against_another_actions_side_effect_is_considered(write):
    judged = "source: judgement, grade: judgement"
    control = "question: Is it?, help: Look., type: boolean, role: control, better: yes, typical: 0"
    action = "description: Do it., kind: prevent, cost: {fixed: 100}, owner: crew, trigger: Now., fallback: None."
    write("id: motor\ntitle: Motors\nbasis: invented figures\nframing: [motor]\n", "motor/pack.yaml")
    write(
        f"""\
attributes: [{{id: motor, label: Motor, {control}}}, {{id: oiled, label: Oiled, {control}}},
  {{id: guarded, label: Guarded, {control}}}]
facts: [{{id: bare_motor, kind: hold_point, says: The motor has no guard, remedy: Fit one.}}]
rules:
- {{id: unguarded, when: {{all: [motor, {{not: guarded}}]}}, then: bare_motor, because: It bites., {judged},
   examples: {{fires: {{motor: yes, guarded: no}}, silent: {{motor: no}}}}}}
events:
- {{id: slow, label: Slow, description: Slow., baseline: {{value: 0.5, {judged}}}, drivers: {{motor: lowers 9}},
   consequence: {{cost: {{fixed: 10000}}, {judged}}}}}
- {{id: seized, label: Seized, description: Seized., applies: motor, baseline: {{value: 0.5, {judged}}},
   drivers: {{oiled: lowers 9}}, consequence: {{cost: {{fixed: 2000}}, {judged}}}}}
actions:
- {{id: use_motor, label: Use a motor, sets: {{motor: yes}}, {action}}}
- {{id: oil, label: Oil it, sets: {{oiled: yes}}, {action}}}
- {{id: guard, label: Guard it, sets: {{guarded: yes}}, {action}}}
""".replace("Is it?", "It is"),
        "motor/all.yaml",
    )
    case = borewise.load(write("pack: motor\nanswers: {motor: no, oiled: no, guarded: no}"))
    best = borewise.plan(case)
    assert ({*best.selection}, best.expected_loss) == ({"use_motor", "oil", "guard"}, pytest.approx(1000 + 200))
    assert suggestions(case, options_for(case).steps) == {*best.search.suggested}


def test_a_hold_point_too_wide_to_tabulate_does_not_cost_another_its_remedy():
    wide_hold = WideTerm({"deepen": 2}, lambda _, taken: ActionTable((), np.array(float("deepen" not in taken))))
    problem = Optimisation({"deepen": [5], "isolate": [1]}, [Limit({("isolate", 0): 1}, 0)]).keeping(wide_hold, 0)
    assert solve(problem, [{"deepen": 1}]).selection == {"deepen": 1, "isolate": 1}


def test_the_api_takes_one_name_or_a_mapping_and_names_a_wrong_type():
    case = example("canton")
    assert borewise.whatif(case, sets={"x3": "300 ft"}).project.answers["bore_length"] == 91.44
    with pytest.raises(borewise.InputError, match="'pray' is not an action"):
        borewise.plan(case, require="pray")
    with pytest.raises(TypeError, match=r"from borewise\.load, not str"):
        borewise.plan("canton.yaml")


@pytest.mark.parametrize("name", ["canton", "oneida-river", "tbm-shale-section"])
def test_a_ticked_set_comes_to_what_a_fresh_assessment_finds(name):
    best = borewise.plan(example(name))
    for steps in ((), best.listed[:1], best.listed[1::2], best.listed):
        sets = {key: value for step in steps for key, value in step.sets.items()}
        fresh, outcome = borewise.assess(best.search.case.with_answers(sets)), best.outcome_of(steps)
        assert (outcome.cost, outcome.verdict) == (sum(step.cost for step in steps), fresh.verdict)
        assert outcome.expected_loss == pytest.approx(fresh.expected_loss)
        assert outcome.serious_loss == pytest.approx(fresh.serious_loss and fresh.serious_loss.probability)


def test_what_does_not_pay_is_bought_only_to_bring_a_risk_within_tolerance(ditch):
    # With people in it, a cave-in at 10% is rated high, and at 1 in 37 medium. The pump saves 91 for its 150.
    best = borewise.plan(ditch(entered="yes"), budget=1000)
    assert (set(best.selection), best.left, best.optimal, best.after.verdict) == (BOTH, 600, True, "go")
    assert {action.id: action.tolerates for action in best.actions}["pump"] == ("cave_in",)
    short = borewise.plan(ditch(entered="yes"), budget=399)
    assert (set(short.selection), short.left, short.intractable) == (SHORED, 149, ())


def test_an_accepted_action_is_kept_and_counts_against_the_budget(ditch, cli, ditch_file):
    accepted = {"actions": {"pump": {"status": "accepted"}}}
    best = borewise.plan(ditch(accepted), budget=300)
    assert ([(action.id, action.accepted) for action in best.actions], best.left) == ([("pump", True)], 150)
    assert {(change.action, change.kind) for change in best.changes} == {(name, "not worth it") for name in SHORED}
    assert "accepted actions, which take USD 150" in borewise.plan(ditch(accepted), budget=100).shortfalls[0]
    assert set(borewise.plan(ditch(accepted), forbid="pump").selection) == SHORED
    assert "accepted" in cli("plan", ditch_file(accepted)).text


def test_an_accepted_size_is_kept_though_the_pack_does_not_list_it(tmp_path):
    case = wide_case(tmp_path, 0, 10, 10)
    decided = replace(case.project, decisions={"do_3": Decision("accepted", size=8.5)})
    best = plan(replace(case, project=decided))
    assert [step.size for step in best.listed if step.action.id == "do_3"] == [8.5]
    assert best.after.case.known.scalar("control_3") == 8.5
    assert "plan.accepted_better_size" in [change.finding.kind for change in best.changes]


def test_a_declined_action_is_left_out_and_the_plan_says_what_takes_its_place(ditch):
    best = borewise.plan(ditch({"actions": {"fetch_boards": {"status": "declined"}}}))
    assert set(best.selection) == {"pump"}
    kinds = {change.action: change.kind for change in best.changes}
    assert kinds == {"pump": "new", "fetch_boards": "declined", "shore": "closed"}


@pytest.mark.parametrize("permitted", ["no", "unknown"])
def test_declining_a_remedy_says_that_the_hold_point_cannot_be_cleared(ditch, permitted):
    best = borewise.plan(ditch({"actions": {"get_permit": {"status": "declined"}}}, permitted=permitted))
    assert (best.feasible, [finding.kind for finding in best.findings]) == (False, ["plan.hold_declined"])
    assert "cannot be cleared" in best.shortfalls[0]
    assert "recording it as done, clears it" in best.shortfalls[0]


def test_a_plan_says_what_has_changed_since_the_last_revision(cli, ditch_file):
    path = ditch_file()
    workflows.record_revision(borewise.assess(borewise.load(path)), "Designer")
    assert cli("plan", path, "--json").json["changes"] == []
    path.write_text(path.read_text().replace("by_road: 'no'", "by_road: 'yes'"))
    result = cli("plan", path, "--json").json
    assert result["since_revision"] == 1
    assert [(change["id"], change["kind"]) for change in result["changes"]] == [("pump", "new")]


def test_the_combination_is_traced_through_the_graph(ditch):
    document = plan_json(borewise.plan(ditch(by_road="yes")))
    paths = {
        action["id"]: {path["event"]: path["through"] for path in action["paths"]} for action in document["actions"]
    }
    assert (paths["pump"]["road_sinks"][0], paths["pump"]["road_sinks"][-2:]) == ("drained", ["cave_in", "road_sinks"])
    relations = {(relation["action"], relation["kind"], relation["other"]) for relation in document["relations"]}
    assert relations == {("shore", "needs", "fetch_boards"), ("pump", "stands in for", "shore")}
    assert [(one.action, one.other) for one in borewise.plan(ditch()).relations if one.instead] == [("pump", "shore")]


def test_a_plan_clears_a_condition_that_comes_from_scatter():
    case = example("tbm-shale-section")
    best = borewise.plan(case)
    mending = [action for action in best.actions if "gsi_scatter" in action.mends]
    assert mending
    assert not best.after.margins
    without = {
        name: value for action in best.actions if action is not mending[-1] for name, value in action.sets.items()
    }
    assert borewise.assess(case.with_answers(without)).verdict != "go"


def test_a_small_job_gets_a_short_plan_on_one_screen():
    best = borewise.plan(borewise.load(Path(__file__).with_name("fibre.yaml")), budget=5000)
    assert all(action.mandatory or action.saves > action.step.cost for action in best.actions)
    console = terminal(width=80, file=io.StringIO())
    console.print(printable(*plan_screen(best)))
    lines = console.file.getvalue().splitlines()
    assert len(lines) <= 24
    assert f"USD {5000 - best.cost:,.0f} is left" in " ".join(lines)


def test_the_actions_that_are_hidden_matter_least():
    best = borewise.plan(example("oneida-river"))
    stakes = [max(action.saves, action.step.cost) for action in best.actions]
    assert max(stakes[10:]) <= min(stakes[:10])


ROUTE = """\
name,obstacle,bore_length (ft),pipe_diameter (in),pipe_material,ground,phase,permits_granted
Finished,street,400,8,HDPE,clay,done,yes
Designed,street,400,8,HDPE,clay,design,no
Drilling,street,300,4,HDPE,clay,pilot,no
Wetland,wetland,1300,16,steel,sand,tender,yes
"""


def test_a_route_ranks_by_risk_and_lists_what_is_due_apart(cli, write):
    path = write(ROUTE, "route.csv")
    ranked = borewise.assess_table(path).set_index("name")
    assert (ranked["rank"]["Wetland"], ranked["verdict"]["Designed"]) == (1, "stop")
    assert list(ranked.index[ranked["due_now"] != ""]) == ["Drilling"]
    due, later = cli("assess", path).text.split("Not yet due")
    assert "granted: Drilling" in due
    assert "granted: Designed" in later


def test_a_route_spends_on_what_is_due_and_what_pays(cli, write):
    path = write(ROUTE, "route.csv")
    result = cli("plan", path, "--budget", "50000", "--json").json
    crossings = {crossing["name"]: crossing for crossing in result["crossings"]}
    bought = {name: {action["id"] for action in crossing["actions"]} for name, crossing in crossings.items()}
    assert (bought["Finished"], bought["Designed"]) == (set(), set())
    assert "permits_outstanding" in crossings["Designed"]["not_yet_due"]
    assert any("permits_granted" in action["sets"] for action in crossings["Designed"]["later"])
    assert any("permits_granted" in action["sets"] for action in crossings["Drilling"]["actions"])
    assert result["left"] == 50000 - result["cost"] > 30000
    assert crossings["Wetland"]["cost"] > 0
    assert borewise.plan_table(path, budget=50000, spend_all=True)["spend"].sum() > 45000


def test_a_route_remedies_a_broken_hold_point_that_is_due_whatever_the_budget(cli, write):
    result = cli("plan", write(ROUTE, "route.csv"), "--budget", "0", "--json").json
    assert [crossing["name"] for crossing in result["crossings"] if crossing["actions"]] == ["Drilling"]
    assert (result["feasible"], result["crossings"][2]["after"]["verdict"]) == (False, "incomplete")


DECIDED_ROUTE = """\
name,phase,obstacle,bore_length (ft),pipe_diameter (in),ground,\
hazardous_utility_near,utilities_exposed,accepted,declined,done
Elm,tender,street,400,2,clay,yes,no,go_deeper=6 ft; expose_utilities,,make_one_call
Oak,tender,street,300,2,sand,yes,no,,,expose_utilities
Rail,pilot,railway,300,4,clay,yes,no,,expose_utilities,
Old,done,street,500,8,clay,no,,add_collapse_additives,,
"""


def test_a_routes_plan_accounts_for_each_decision(cli, write):
    path = write(DECIDED_ROUTE, "route.csv")
    elm, oak, rail, old = cli("plan", path, "--budget", "20000", "--json").json["crossings"]
    assert {"go_deeper", "expose_utilities"} <= {action["id"] for action in elm["actions"]}
    assert "hold_live_line_unexposed" not in elm["not_yet_due"]
    assert "hold_live_line_unexposed" in oak["not_yet_due"]
    assert "expose_utilities" in {action["id"] for action in oak["later"]} - {action["id"] for action in oak["actions"]}
    assert "while 'Expose the services near the path' stays declined" in rail["shortfalls"][0]
    assert "was accepted, but is not in the plan. The crossing is finished." in old["shortfalls"][0]
    assert "Rail: This hold point cannot be cleared" in cli("plan", path, "--budget", "20000").text


@pytest.mark.parametrize("forbid", [(), ("pump",)])
@pytest.mark.parametrize("answers", [{}, {"drained": "yes"}, {"sandy": "no"}, {"shored": "yes", "by_road": "yes"}])
def test_an_accepted_action_is_in_the_plan_or_named_with_the_reason(ditch, answers, forbid):
    actions = ditch().pack.actions
    accepted = {"actions": {name: {"status": "accepted"} for name, action in actions.items() if not action.sizes}}
    best = borewise.plan(ditch(accepted, **answers), forbid=forbid)
    for name in accepted["actions"]:
        is_named = any(f"'{actions[name].label}' was accepted, but" in text for text in best.shortfalls)
        assert is_named != (name in best.selection), name


def test_a_large_risk_that_cannot_be_made_tolerable_gets_what_pays_before_a_lesser_one():
    def crossing(loss, paying, tolerable):
        nothing = Offer({}, 0, loss)
        return CrossingOffers(None, nothing, nothing, {1: Offer({"a": 1}, *paying)}, (Offer({"b": 1}, *tolerable),))

    large, lesser = crossing(9000, (100, 7000), (5000, 6000)), crossing(500, (10, 480), (300, 400))
    ledger = Optimisation({"a": [100], "b": [300]})
    no_top_up = SimpleNamespace(unbounded=SimpleNamespace(problem=ledger.with_limits(Limit({}, -1))))
    assert [offer.cost for offer in portfolio._shared(lambda _: no_top_up, [large, lesser], [0, 1], 300, 1)] == [
        100,
        10,
    ]


@pytest.mark.parametrize("name", sampled(shipped_packs(), lambda name: name in ("tbm", "river", "rock")))
def test_a_job_with_few_answers_or_none_gets_a_plan_that_lowers_no_verdict(name):
    blank = borewise.load({}, pack=name)
    for case in (blank, *simulated(blank.adviser, 2, answered=0.2)):
        best = borewise.plan(case)
        assert VERDICTS.index(best.after.verdict) >= VERDICTS.index(best.before.verdict)
