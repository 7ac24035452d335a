"""A firm's own level, columns and prices, through the command line. All the records here are simulated."""

import json
from dataclasses import replace

import borewise
import numpy as np
import pandas as pd
import pytest
from borewise.engine.case import Adviser, Case
from borewise.models.cohort import simulate_records
from borewise.models.learning.learner import is_grave
from borewise.models.learning.records import Records
from borewise.models.learning.training import train

COLLAPSE = "borehole_collapse"
SPARSE = ["size", "bore_length", "pipe_diameter", "ground"]
RULE = """
attributes:
- {id: old_mine, label: Old mine, question: "Is there an old mine?", help: Shafts or galleries., type: boolean,
   role: site, better: "no", typical: 0.05}
additions:
- {id: mine_collapse, event: borehole_collapse, drivers: {old_mine: severe}}
"""


@pytest.fixture(scope="module")
def jobs(pack):
    table = simulate_records(pack, 300, 5)
    return replace(table, answers=table.answers[SPARSE], outcomes=table.outcomes[list(pack.events)])


def sheet(jobs):
    answers = {name: column.map(jobs.pack.attributes[name].write) for name, column in jobs.answers.items()}
    return pd.concat([jobs.names.rename("name"), pd.DataFrame(answers), jobs.outcomes], axis=1)


def event_of(cli, *arguments, event=COLLAPSE):
    return next(argument for argument in cli("assess", *arguments, "--json").json["events"] if argument["id"] == event)


def test_a_quiet_firms_few_sparse_jobs_are_assessed_at_the_level_that_was_fitted(cli, write, jobs, tmp_path):
    usual, events = sheet(jobs).head(40), list(jobs.outcomes)
    quiet = usual.assign(**usual[events].mul(np.arange(40) % 4 == 0, axis=0))
    write(quiet.to_csv(index=False), "records.csv")
    card = cli("train", "records.csv", "-o", "ours", "--json").json
    write(quiet.drop(columns=events).to_csv(index=False), "jobs.csv")
    cli("assess", "jobs.csv", "--model", "ours", "-o", "ranked.csv")
    served = pd.read_csv(tmp_path / "ranked.csv")
    learnt = {item["event"]: item for item in card["events"]}
    for event, item in learnt.items():
        if item["records"] == 40:
            assert served[f"p_{event}"].sum() == pytest.approx(item["fitted"], abs=0.02), event
    learnt = {event: item for event, item in learnt.items() if not is_grave(jobs.pack, event)}
    fitted, occurred = (sum(item[key] for item in learnt.values()) for key in ("fitted", "occurred"))
    assert fitted == pytest.approx(occurred, rel=0.2)
    unseen = [item for item in learnt.values() if not item["occurred"] and item["expected"] > 0.5]
    assert unseen
    assert all(item["fitted"] < 0.6 * item["expected"] for item in unseen)


def test_a_measure_that_went_to_the_hard_jobs_keeps_its_effect_and_is_warned_of(adviser, jobs):
    rng = np.random.default_rng(0)
    hard = rng.random(300) < 0.4
    records = replace(
        jobs,
        answers=jobs.answers.assign(collapse_additives=1.0 * hard),
        outcomes=pd.DataFrame({COLLAPSE: 1.0 * (rng.random(300) < np.where(hard, 0.6, 0.1))}),
    )
    trained = train(Records(records), adviser.model)
    [learnt] = (event for event in trained.events if event.event == COLLAPSE)
    assert [item.answer for item in learnt.confounded] == ["collapse_additives"]

    def odds_ratio(model):
        without, used = (
            Case(Adviser(jobs.pack, model), borewise.load({"collapse_additives": text}).project).joint.chance(COLLAPSE)
            for text in ("no", "yes")
        )
        return np.median(used / (1 - used) / (without / (1 - without)))

    assert odds_ratio(trained.model) < odds_ratio(adviser.model) + 0.05 < 0.95
    before, after = (model.classifiers[COLLAPSE].weights["crew_unproven"] for model in (adviser.model, trained.model))
    assert after == pytest.approx(before, abs=0.05), "no record says who the crew were"


def test_a_firms_own_column_and_prices_reach_a_project_and_outlive_an_added_rule(cli, write, jobs, tmp_path):
    rng = np.random.default_rng(0)
    crew = rng.choice(["North", "South"], 300)
    collapsed = rng.random(300) < np.where(crew == "North", 0.6, 0.08)
    own = {"Crew": crew, "Lucky number": rng.integers(9, size=300), "Days late": 3 * collapsed, COLLAPSE: 1 * collapsed}
    own[f"{COLLAPSE}_cost"] = np.where(collapsed, "700000", "")
    write(sheet(jobs)[["name", *SPARSE]].assign(**own).to_csv(index=False), "records.csv")
    assert "Days late" in cli("train", "records.csv", "-o", "ours").text
    assert list(json.loads((tmp_path / "ours/model.json").read_text())["columns"]) == ["crew"]
    north, south = (
        write(f"answers: {{bore_length: 300 m, pipe_diameter: 300 mm, crew: {name}}}", f"{name}.yaml")
        for name in ("north", "south")
    )
    worse, better = (event_of(cli, job, "--model", "ours") for job in (north, south))
    assert worse["probability"] > 2.5 * better["probability"]
    assert worse["expected_loss"] / worse["probability"] == pytest.approx(700_000, rel=0.3)
    assert "Crew" in cli("why", north, COLLAPSE, "--model", "ours").text
    cli("audit", north, "--record", "--model", "ours")
    assert "reproduced" in cli("audit", north, "--verify").text

    write("extends: hdd", "rules/pack.yaml")
    write(RULE, "rules/mines.yaml")
    extended = "--model", "ours", "--pack", "rules"
    assert event_of(cli, north, *extended)["probability"] == pytest.approx(worse["probability"], abs=0.03)
    assert "the pack supplies the weight of old_mine" in cli("assess", north, *extended).text
    mined = write("answers: {bore_length: 300 m, pipe_diameter: 300 mm, crew: south, old_mine: yes}")
    assert event_of(cli, mined, *extended)["probability"] > 1.5 * better["probability"]


def test_records_that_only_tick_the_trouble_are_refused(cli, write, jobs):
    write(sheet(jobs).head(40).replace({0.0: None}).to_csv(index=False), "records.csv")
    assert "all 1 or blank" in cli("train", "records.csv", "-o", "ours").refusal


def test_small_quiet_jobs_excuse_neither_a_risk_to_life_nor_a_large_job(adviser, jobs):
    small = jobs.answers["bore_length"] < 200
    frames = {name: getattr(jobs, name)[small].head(40) for name in ("names", "answers", "outcomes", "carried")}
    model = train(Records(replace(jobs, **frames | {"outcomes": 0 * frames["outcomes"]})), adviser.model).model

    def share(event, length):
        project = borewise.load({"bore_length": length, "pipe_diameter": "200 mm"}).project
        ours, usual = (Case(job, project).joint.own(event).mean() for job in (Adviser(jobs.pack, model), adviser))
        return ours / usual

    assert share("rig_breakdown", "150 m") < 0.1
    assert share("rig_breakdown", "900 m") > 5 * share("rig_breakdown", "150 m")
    assert share("utility_strike", "150 m") > 0.4


def test_one_great_claim_is_named_and_is_no_charge_on_every_job(cli, write, jobs, tmp_path):
    records = sheet(jobs)[["name", *SPARSE]].head(40).assign(**{COLLAPSE: np.arange(40) < 15})
    records[f"{COLLAPSE}_cost"] = ["4000000", *["6000"] * 14, *[""] * 25]
    write(records.to_csv(index=False), "records.csv")
    assert "'Simulated job 1' alone is 98%" in cli("train", "records.csv", "-o", "ours").text
    assert json.loads((tmp_path / "ours/model.json").read_text())["costs"][COLLAPSE]["plus"] < 6000


def test_an_overrun_that_every_job_has_is_not_charged_to_an_event(cli, write, jobs, tmp_path):
    def delay(usual):
        hit = np.arange(60) % 3 == 0
        records = sheet(jobs)[["name", *SPARSE]].head(60).assign(**{COLLAPSE: hit, "delay_days": usual + 2 * hit})
        cli("train", write(records.to_csv(index=False), "records.csv"), "-o", f"ours{usual}")
        return json.loads((tmp_path / f"ours{usual}/model.json").read_text())["delays"][COLLAPSE]["times"]

    assert delay(10) < 2.5 * delay(0)
