"""Learning from records. All HDD records here are simulated."""

import json
import sys
from dataclasses import replace

import borewise
import numpy as np
import pandas as pd
import pytest
from borewise.data.tables.table import read_table
from borewise.engine.case import Adviser, Case
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.loader import load_pack
from borewise.models.classifiers import Classifier
from borewise.models.cohort import simulate_records
from borewise.models.learning.estimators import PriorBoosting, PriorLogistic
from borewise.models.learning.evaluation import Design, evaluate
from borewise.models.learning.evidence import Cases
from borewise.models.learning.metrics import score
from borewise.models.learning.profile import profile
from borewise.models.learning.records import Records
from borewise.models.learning.training import train
from borewise.models.learning.trees import SHALLOW
from borewise.models.prior import calibrated, knowledge_model
from borewise.models.published.network import EluNetwork
from borewise.models.published.paper import PaperPreprocessing
from jobs import example
from sklearn import metrics as reference
from sklearn.base import clone

COLLAPSE = "borehole_collapse"
QUICK = Design(repeats=1, curve_splits=0)


@pytest.fixture(scope="module")
def prior(pack):
    return knowledge_model(pack)


def planted(pack, prior, size, weight, rate=0.41):
    """Records of collapses alone, in which strong groundwater has this weight."""
    usual = prior.classifiers[COLLAPSE]
    truth = prior.classifiers | {
        COLLAPSE: usual.model_copy(update={"weights": usual.weights | {"strong_groundwater": weight}})
    }
    table = simulate_records(pack, size, 3, calibrated(Columns(pack, {}), truth, {COLLAPSE: rate}))
    return replace(table, outcomes=table.outcomes[[COLLAPSE]].copy())


def as_csv(table):
    pack = table.pack
    answers = {name: column.map(pack.attributes[name].write) for name, column in table.answers.items()}
    return pd.concat([table.names.rename("name"), pd.DataFrame(answers), table.outcomes], axis=1).to_csv(index=False)


def test_the_networks_gradients_match_finite_differences():
    random = np.random.RandomState(0)
    inputs, outcomes = random.normal(size=(7, 4)), random.choice([0, 1, np.nan], (7, 3))
    network, kept = EluNetwork(hidden=5, epochs=1).fit(inputs, outcomes), random.choice([0, 2.0], (7, 5))
    for weights, gradient in zip(network.weights_, network.loss_and_gradients(inputs, outcomes, kept)[1], strict=True):
        for at in np.ndindex(weights.shape):
            losses = []
            for step in (1e-6, -2e-6, 1e-6):
                weights[at] += step
                losses.append(network.loss_and_gradients(inputs, outcomes, kept)[0])
            assert gradient[at] == pytest.approx((losses[0] - losses[1]) / 2e-6, abs=1e-7)


def test_the_network_learns_what_no_line_can():
    inputs = np.random.RandomState(0).normal(size=(400, 2))
    outcome = (inputs.prod(axis=1) > 0)[:, None] * 1.0
    assert ((clone(EluNetwork()).fit(inputs, outcome).predict_proba(inputs) > 0.5) == outcome).mean() > 0.9


def test_the_papers_preprocessing_fills_pessimistically_and_learns_only_from_training_rows(pack):
    names = ["fines_content", "plasticity_index", "preliminary_risk_level", "shifts", "size"]
    fitted = PaperPreprocessing(pack).fit(
        pd.DataFrame([[10, 10, 1, 2, 0], [30, 30, 2, 3, 2]], columns=names, dtype=float)
    )
    assert fitted.transform(pd.DataFrame([[np.nan] * 4 + [1]], columns=names)).tolist() == [[3, 3, 5, 1, 0, 1, 0]]


def test_our_estimators_keep_the_known_direction_against_the_records():
    features = np.random.RandomState(0).uniform(size=(300, 2))
    outcome = 1.0 * (features[:, 0] + features[:, 1] < 1)
    cases = Cases(outcome, np.zeros((300, 1)), np.ones((300, 1)), np.zeros(300))
    bounds = np.array([0, -np.inf]), np.array([np.inf, 0])
    held, free = clone(PriorLogistic(np.zeros(2), np.eye(2), bounds)).fit(features[:, None] - 0.5, cases).coef_
    assert (held, free < -1) == (0, True)
    boosted = clone(PriorBoosting([1, -1], SHALLOW)).fit(features, cases)
    assert np.all(np.diff(boosted.decision_function(np.column_stack([np.linspace(0, 1, 50), np.full(50, 0.5)]))) >= 0)
    stored = Classifier(intercept=0, weights={"a": 0, "b": 0}, trees=boosted.plain_trees())
    assert stored.log_odds(list(features.T)) == pytest.approx(boosted.decision_function(features), abs=1e-4)


def test_metrics_agree_with_scikit_learn_and_say_when_they_are_undefined():
    random = np.random.RandomState(0)
    outcome, chance = random.randint(2, size=80) * 1.0, random.uniform(0.1, 0.9, 80).round(1)
    flagged = chance >= 0.5
    expected = [
        function(outcome, flagged)
        for function in (
            reference.recall_score,
            reference.precision_score,
            reference.accuracy_score,
            reference.f1_score,
        )
    ]
    expected += [
        function(outcome, chance)
        for function in (reference.roc_auc_score, reference.brier_score_loss, reference.log_loss)
    ]
    assert [found.value for found in score(outcome, chance, flagged).values()] == pytest.approx(expected, abs=1e-4)
    assert [name for name, found in score(0 * outcome, chance, chance > 1).items() if found is None] == [
        "recall",
        "precision",
        "f1",
        "auc",
    ]


def test_a_planted_effect_is_recovered_and_ranges_narrow_as_records_grow(pack, prior):
    def effect(classifiers):
        model = prior.model_copy(update={"classifiers": classifiers})
        wet, dry = (
            Case(Adviser(pack, model), borewise.load({"x92": text}).project).joint.chance(COLLAPSE).mean()
            for text in ("yes", "no")
        )
        return wet - dry

    few, many = (train(Records(planted(pack, prior, size, 3.5)), prior).model.classifiers for size in (60, 2000))
    usual = prior.classifiers[COLLAPSE]
    truth = calibrated(
        Columns(pack, {}),
        prior.classifiers
        | {COLLAPSE: usual.model_copy(update={"weights": usual.weights | {"strong_groundwater": 3.5}})},
        {COLLAPSE: 0.41},
    )
    assert effect(prior.classifiers) + 0.1 < effect(many) == pytest.approx(effect(truth), abs=0.07)
    assert many[COLLAPSE].spread < few[COLLAPSE].spread < usual.spread
    assert many["rig_breakdown"] == prior.classifiers["rig_breakdown"]


def test_a_planted_chance_correlation_changes_no_plan(pack, prior):
    table = planted(pack, prior, 300, 2.5)
    rigged = replace(table, answers=table.answers.assign(tool_maker_certified=1 - table.outcomes[COLLAPSE]))
    plans = [
        borewise.plan(Case(Adviser(pack, train(Records(item), prior).model), example("navasota-river").project))
        for item in (table, rigged)
    ]
    assert (plans[0].selection, plans[0].expected_loss) == (plans[1].selection, plans[1].expected_loss)
    found = profile(Records(rigged))
    assert [
        pair.likely_chance
        for pair in found.correlations
        if (pair.first, pair.second) == ("tool_maker_certified", COLLAPSE)
    ] == [True]
    assert ("tool_maker_certified", COLLAPSE) in [(leak.column, leak.event) for leak in found.leaks]


def test_records_that_contradict_a_rule_are_reported_and_do_not_reverse_it(pack, prior):
    trained = train(Records(planted(pack, prior, 1000, -4)), prior)
    assert "strong_groundwater" in next(choice for choice in trained.events if choice.event == COLLAPSE).contradicted
    assert trained.model.classifiers[COLLAPSE].weights["strong_groundwater"] >= 0


def test_a_blank_outcome_is_unknown_and_never_seeing_an_event_is_evidence(pack, prior):
    table = simulate_records(pack, 120, 3)
    outcomes = pd.DataFrame({COLLAPSE: [1.0] * 4 + [np.nan] * 116, "fluid_release": 0.0})
    learnt = {event.event: event for event in train(Records(replace(table, outcomes=outcomes)), prior).events}
    assert (learnt[COLLAPSE].records, learnt[COLLAPSE].occurred) == (4, 4)
    assert learnt["fluid_release"].fitted < learnt["fluid_release"].expected / 2


def test_shuffled_outcomes_give_no_skill(pack, prior):
    table = planted(pack, prior, 300, 1)
    table.outcomes[COLLAPSE] = np.random.RandomState(0).permutation(table.outcomes[COLLAPSE])
    [result] = evaluate(Records(table), prior, QUICK).events
    for scores in result.scores.values():
        assert scores["auc"].value == pytest.approx(0.5, abs=0.1)
        assert scores["brier"].value > result.scores["base rate"]["brier"].value - 0.005


def test_duplicated_rows_do_not_raise_the_score(pack, prior):
    table = planted(pack, prior, 100, 1)
    answers = pd.concat(
        [table.answers, table.answers.assign(bore_length=table.answers["bore_length"] * 1.01), table.answers],
        ignore_index=True,
    )
    names = pd.Series([f"Job {number}" for number in range(300)], dtype=object)
    tripled = Records(
        replace(
            table,
            names=names,
            answers=answers,
            outcomes=pd.concat([table.outcomes] * 3, ignore_index=True),
            carried=pd.DataFrame(index=names.index),
        )
    )
    assert len(set(tripled.blocks())) == len(set(Records(table).blocks()))
    once, thrice = (evaluate(records, prior, QUICK).events[0].scores for records in (Records(table), tripled))
    for model in once:
        assert thrice[model]["brier"].value > once[model]["brier"].value - 0.02, model


def test_a_trained_model_is_plain_json_and_every_command_takes_it(cli, write, pack, prior, tmp_path):
    write(as_csv(planted(pack, prior, 200, 4, rate=0.2)), "records.csv")
    card = cli("train", "records.csv", "-o", "ours", "--json").json
    assert (card["records"], card["knowledge_hash"]) == (200, pack.digest)
    assert [json.loads(path.read_text())["format"] for path in (tmp_path / "ours").iterdir()] == [1, 1]
    job = write(borewise.example("navasota-river").read_text())
    collapse = next(
        event for event in cli("assess", job, "--model", "ours", "--json").json["events"] if event["id"] == COLLAPSE
    )
    assert (collapse["basis"], collapse["records"]) == ("records", 200)
    for command in (["why", "e15"], ["plan"], ["whatif"], ["compare", job], ["audit"]):
        assert "200 simulated records" in cli(command[0], job, *command[1:], "--model", "ours").text
    cli("audit", job, "--record", "--model", "ours")
    model = json.loads((tmp_path / "ours/model.json").read_text())
    model["classifiers"][COLLAPSE]["fingerprint"] = "older"
    write(json.dumps(model), "ours/model.json")
    write(json.dumps({key: value for key, value in card.items() if key != "model_hash"}), "ours/card.json")
    assert "carried over to changed knowledge" in cli("assess", job, "--model", "ours").text
    assert "reproduced" in cli("audit", job, "--verify").text
    assert "for the hdd pack" in cli("assess", write("pack: tbm\nanswers:"), "--model", "ours").refusal


def test_without_openmp_training_goes_on_and_says_why(pack, prior, monkeypatch):
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    trained = train(Records(planted(pack, prior, 200, 4, rate=0.2)), prior)
    assert trained.model.classifiers[COLLAPSE].basis == "records"
    assert "OpenMP" in trained.warnings[0]


def test_the_screens_and_pages(cli, write, pack, prior, tmp_path):
    table = planted(pack, prior, 60, 2)
    table.outcomes["cost_misestimate"] = table.answers["cheapest_bidder"]
    write(as_csv(table), "records.csv")
    assert "Principal components" in cli("profile", "records.csv", "-o", "profile.html").text
    paper = cli("evaluate", "records.csv", "--paper", "--json").json
    assert (paper["tested_on"], paper["tables"]["paper's logistic"]["cost_misestimate"]["accuracy"]) == (12, 1)
    assert "trouble" in paper["tables"]["paper's network"]
    text = cli(
        "evaluate",
        "records.csv",
        "--event",
        "e15",
        "--repeats",
        "1",
        "--curve-splits",
        "1",
        "--families",
        "-o",
        "scores.html",
    ).text
    assert all(
        words in text
        for words in (
            "Recall",
            "base rate",
            "knowledge",
            "SVM",
            "ROC",
            "Calibration",
            "Learning curve",
            "Input importance",
        )
    )
    assert (tmp_path / "scores.html").read_text().count("<svg") == 3
    assert "No row has an outcome" in cli("train", write("name,x3\nA,50\n", "none.csv"), "-o", "ours").refusal


def test_finished_projects_gather_into_records_like_the_blank_workbook(cli, write, pack, tmp_path):
    write("name: A\nphase: done\nanswers: {x3: 100 ft, x81: yes}\nobserved: {e15: yes, e17: no}\n", "a.yaml")
    write("name: B\nphase: reaming\nanswers:\n", "b.yaml")
    assert "not finished" in cli("gather", "a.yaml", "b.yaml", "-o", "records.xlsx").refusal
    cli("gather", "a.yaml", "-o", "records.xlsx")
    table = read_table(tmp_path / "records.xlsx", pack, of_records=True)
    assert table.outcomes.iloc[0].dropna().to_dict() == {COLLAPSE: 1, "fluid_release": 0}
    assert (table.answers.iloc[0].dropna().to_dict(), table.unrecognised) == (
        {"bore_length": 30.48, "uniform_sand": 1},
        {},
    )
    cli("template", "-o", "blank.xlsx")
    assert "no rows" in cli("assess", "blank.xlsx").refusal
    assert list(pd.read_excel("blank.xlsx")) == list(pd.read_excel("records.xlsx"))


@pytest.mark.parametrize(("name", "gain"), [("squeezing", 0.25), ("rockburst", 0.10)])
def test_on_real_records_fifteen_cases_beat_the_papers_models(public_records, name, gain):
    rock = load_pack("rock")
    [result] = evaluate(
        Records(read_table(public_records / f"{name}.csv", rock)),
        knowledge_model(rock),
        Design(repeats=1, curve_splits=8),
    ).events
    curves = {line.label: line.y for line in result.learning}
    best = np.min([curve for model, curve in curves.items() if model.startswith("paper")], axis=0)
    assert curves["borewise"][0] <= (1 - gain) * best[0]
    assert curves["borewise"][-1] <= best[-1]


def test_the_rock_pack_rests_on_records_and_flags_what_lies_outside_them():
    inside, outside = (
        borewise.assess(borewise.load({"tunnel_diameter": 6, "overburden": depth, "q": 0.1}, pack="rock")).risks[
            "squeezing"
        ]
        for depth in (400, 2500)
    )
    assert (inside.basis, inside.records) == ("records", 117)
    assert ["fitted on" in " ".join(risk.notes) for risk in (inside, outside)] == [False, True]
