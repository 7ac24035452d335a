"""Each decision in the choice of method, between three invented methods whose totals can be worked by hand.

The crossing is 100 m long, and ordinary trench costs 100 a metre. Each method's price, length, loss and chance of not
completing is an answer, so that a test can set it. Unless it does, they cost 100,000, 120,000 and 150,000, and lose
next to nothing.
"""

import math
from statistics import NormalDist

import borewise
import pytest
import yaml
from borewise.views.json.methods import alternative_json, methods_json
from invented_packs import write_pack

METHOD = """
header: {job_value: job_value, ruin: not_completed, framing: [price]}
attributes:
- {id: price, unit: money, range: [1, 1e9], role: design, typical: [1]}
- {id: length, unit: m, range: [1, 10000], role: design, typical: [100]}
- {id: days, range: [1, 100], role: design, typical: [10]}
- {id: damage, unit: money, range: [0, 1e9], role: site, typical: [0]}
- {id: guarded, type: boolean, role: control, better: yes, typical: 0.5}
- {id: barred, type: boolean, role: site, typical: 0.5}
- {id: unsuited, type: boolean, role: site, typical: 0.5}
- {id: doubtful, type: boolean, role: site, typical: 0.5}
- {id: insured, type: boolean, role: site, typical: 0.5}
- {id: fears_stones, type: boolean, role: site, typical: 0.5}
- {id: stones, type: boolean, role: site, typical: STONES, same_as: {drill: stones}}
- {id: fears_water, type: boolean, role: site, typical: 0.5}
- {id: water, unit: m, range: [0, 10], role: site, typical: [0, 4], same_as: {drill: water}}
- {id: storm_damage, unit: money, range: [0, 1e9], role: site, typical: [0]}
- {id: quoted, unit: money, range: [1, 1e9], role: site, asked: no}
- {id: cramped, type: boolean, role: site, typical: 0.5}
parameters:
- {id: one, value: 1}
- {id: shortest, value: 50, unit: m}
- {id: most_water, value: 3, unit: m}
- {id: suited, value: 60, unit: m}
- {id: trench_price, value: 100, unit: money}
- {id: price_doubt, value: 1.45}
- {id: most_ruled_out, value: 0.33}
- {id: hopeless, value: 0.67}
- {id: most_not_completed, value: 0.2}
- {id: second_failure, value: 4}
- {id: clear_lead, value: 0.62}
quantities:
- {id: job_value, unit: money, formula: product, inputs: {first: price, second: one}, given: quoted}
- {id: works_length, unit: m, formula: product, inputs: {first: length, second: one}}
- {id: job_days, formula: product, inputs: {first: days, second: one}}
facts:
- {id: cannot_be_built, kind: hold_point}
- {id: uninsured, kind: hold_point, stage: mobilisation}
- {id: wrong_method, kind: method}
- {id: poor_method, kind: method}
rules:
- {id: is_barred, when: {any: [barred, {all: [stones, fears_stones]}, {length: {below: shortest}}]},
   then: cannot_be_built}
- {id: is_flooded, when: {all: [fears_water, {water: {above: most_water}}]}, then: cannot_be_built}
- {id: insurance_needed, when: {not: insured}, then: uninsured}
- {id: is_unsuited, when: unsuited, then: wrong_method}
- {id: is_doubtful, when: doubtful, then: poor_method}
- {id: unguarded, when: {not: guarded}, then: {event: mishap, cost: 5}}
actions:
- {id: guard, kind: limit, sets: {guarded: yes}, cost: {fixed: 25000}}
events:
- {id: not_completed, chance: FAILING, cost: {fixed: 0}}
- {id: mishap, chance: 0.1, cost: {damage: 1}}
"""
STORM = "- {id: storm, chance: 0.1, cost: {storm_damage: 1}}\n"
CHOICE = """
choices:
- id: best_method
  needs: [{id: price_known, says: The price is not known, needs: [price]}]
  methods: METHODS
  refit: {sets: {length: suited}, drops: [], unless: cramped}
  ignores: [quoted]
  common_events: [storm]
  approach_price: trench_price
  questions: [stones, water]
  price_doubt: price_doubt
  most_ruled_out: most_ruled_out
  hopeless: hopeless
  most_not_completed: most_not_completed
  second_failure: second_failure
  clear_lead: clear_lead
"""
PRICES = {"drill": 100_000, "jack": 120_000, "dig": 150_000}
PLAIN = {"length": "100 m", "days": 10, "damage": 0, "storm_damage": 0, "guarded": "yes", "insured": "yes"}
PLAIN |= dict.fromkeys(["barred", "unsuited", "doubtful", "fears_stones", "fears_water", "cramped"], "no")
HARDLY_EVER = 1e-7
# Of the logarithm of an estimate, whose 90th percentile is 1.45 times its median.
SPREAD = math.log(1.45) / NormalDist().inv_cdf(0.9)


@pytest.fixture
def compare(tmp_path, monkeypatch, write):
    """The comparison as JSON, with its methods by id. Only `dig` lacks the storm, which is the common event."""
    monkeypatch.chdir(tmp_path)

    def compare(failing=None, stones=0.5, **changes):
        facts = {"ruled_out_by": ["wrong_method"], "passed_over_by": ["poor_method"]}
        methods = [{"pack": name, "called": name, "geometry": "{works_length}", **facts} for name in PRICES]
        extras = {"drill": STORM + CHOICE.replace("METHODS", str(methods)), "jack": STORM, "dig": ""}
        for name, extra in extras.items():
            text = METHOD.replace("FAILING", f"{(failing or {}).get(name, HARDLY_EVER):.7f}")
            write_pack(tmp_path / name, text.replace("STONES", str(stones)) + extra)
        answers = {name: PLAIN | {"price": price} | changes.get(name, {}) for name, price in PRICES.items()}
        job = write(yaml.safe_dump({"pack": "drill", "answers": answers.pop("drill"), "other_packs": answers}))
        found = borewise.methods(borewise.load(job))
        result = methods_json(found) | alternative_json(found)
        return result | {"methods": {method["id"]: method for method in result["methods"]}}

    return compare


def column(result, key):
    return {name: method[key] for name, method in result["methods"].items()}


def running(result):
    return [name for name, is_in in column(result, "in_the_running").items() if is_in]


def about(figures):
    """To within the trace of a fallback that a method which hardly ever fails still has."""
    return pytest.approx(figures, abs=10)


def test_methods_are_ranked_by_cost_plus_loss_and_by_neither_alone(compare):
    result = compare(drill={"damage": 600_000}, jack={"damage": 100_000})
    assert column(result, "total") == about({"jack": 130_000, "dig": 150_000, "drill": 160_000})
    assert (result["recommended"], list(result["methods"])) == ("jack", ["jack", "dig", "drill"])
    assert result["alternative"]["id"] == "jack"


def test_a_methods_total_holds_its_plan_and_the_loss_that_is_left(compare):
    # A guard for 25,000 cuts the loss from 50,000 to 10,000. Left out of the total, it would make drilling the best.
    result = compare(drill={"damage": 100_000, "guarded": "no"})
    drill = result["methods"]["drill"]
    assert drill["plan"] == {"cost": 25_000, "actions": ["guard"]}
    assert [drill[key] for key in ("cost", "expected_loss", "total")] == about([125_000, 10_000, 135_000])
    assert result["recommended"] == "jack"


def test_a_shorter_crossing_pays_for_trench_and_a_longer_one_is_credited_up_to_half_its_price(compare):
    result = compare(jack={"length": "60 m"}, dig={"length": "2000 m"})
    assert column(result, "approach") == {"drill": 0, "jack": 40 * 100, "dig": -150_000 / 2}
    assert column(result, "cost") == {"drill": 100_000, "jack": 124_000, "dig": 75_000}


def test_a_pack_that_lacks_a_common_event_is_charged_the_same_share_of_its_price(compare):
    # The storm costs the drill 0.1 × 50,000, which is 5% of its price.
    result = compare(drill={"storm_damage": 50_000})
    assert column(result, "allowance") == {"drill": 0, "jack": 0, "dig": 7_500}
    assert column(result, "total") == about({"drill": 105_000, "jack": 120_000, "dig": 157_500})


def test_a_quoted_price_is_left_aside(compare):
    assert compare(drill={"quoted": 500_000})["methods"]["drill"]["cost"] == 100_000


# Drilling fails one time in ten. A second try has four times the odds, which is 4 to 9, so it fails 4 times in 13.
@pytest.mark.parametrize(
    ("changes", "method", "cost"),
    [
        # Jacking is 20,000 dearer, and a second try would bear a loss of 30,000 again.
        ({"drill": {"damage": 300_000}}, "jack", 0.1 * 20_000),
        ({"drill": {"damage": 50_000}}, "drill", 0.1 * (5_000 + 4 / 13 * 20_000)),
        # The other method's own loss counts, and one that is passed over is no fallback.
        ({"drill": {"damage": 300_000}, "jack": {"damage": 50_000}}, "jack", 0.1 * 25_000),
        ({"drill": {"damage": 900_000}, "jack": {"doubtful": "yes"}}, "dig", 0.1 * 50_000),
        # A cheaper way out is no gain.
        ({"jack": {"price": 90_000}}, "jack", 0),
        # With no other way, it is tried until it works: 13/9 times.
        ({"drill": {"damage": 90_000}, "jack": {"barred": "yes"}, "dig": {"barred": "yes"}}, "drill", 0.1 * 13_000),
    ],
)
def test_failing_is_charged_with_the_cheaper_of_another_method_and_a_second_try(compare, changes, method, cost):
    drill = compare(failing={"drill": 0.1}, **changes)["methods"]["drill"]
    assert drill["fallback"] == {"method": method, "expected_cost": pytest.approx(cost, abs=1)}
    loss = 0.1 * changes.get("drill", {}).get("damage", 0) + cost
    assert (drill["expected_loss"], drill["total"]) == about((loss, 100_000 + loss))


@pytest.mark.parametrize(
    ("failing", "chosen"),
    [({"drill": 0.19}, "drill"), ({"drill": 0.21}, "jack"), (dict.fromkeys(PRICES, 0.21), "drill")],
)
def test_a_method_that_fails_too_often_is_passed_over_while_there_is_another(compare, failing, chosen):
    assert compare(failing=failing)["recommended"] == chosen


@pytest.mark.parametrize("fault", ["barred", "unsuited"])
def test_a_method_that_is_ruled_out_goes_last_and_a_doubtful_one_before_it(compare, fault):
    result = compare(drill={fault: "yes"}, jack={"doubtful": "yes"})
    assert (list(result["methods"]), running(result)) == (["dig", "jack", "drill"], ["dig"])
    assert column(result, "feasibility")["drill"] == "not feasible"
    assert column(result, "wins") == {"dig": 1, "jack": 0, "drill": 0}


def test_a_doubtful_method_is_chosen_for_want_of_another(compare):
    assert running(compare(drill={"doubtful": "yes"}, jack={"barred": "yes"}, dig={"barred": "yes"})) == ["drill"]


def test_a_hold_point_of_a_later_stage_rules_nothing_out(compare):
    result = compare(drill={"insured": "no"})
    assert (result["recommended"], result["alternative"]["id"]) == ("drill", "jack")


def test_none_is_feasible_where_all_are_ruled_out(compare):
    result = compare(**{name: {"barred": "yes"} for name in PRICES})
    assert (result["outcome"], result["recommended"]) == ("none is feasible", None)


@pytest.mark.parametrize(
    ("stones", "dig", "chosen"),
    [(0.25, "no", "jack"), (0.4, "no", "dig"), (0.6, "yes", "jack"), (0.75, "yes", None)],
)
def test_a_method_that_the_unknown_ground_may_rule_out(compare, stones, dig, chosen):
    # It is passed over past a third, and is never chosen past two thirds.
    result = compare(stones=stones, drill={"barred": "yes"}, jack={"fears_stones": "yes"}, dig={"barred": dig})
    assert result["methods"]["jack"]["ruled_out"] == pytest.approx(stones, abs=0.05)
    assert result["recommended"] == chosen


@pytest.mark.parametrize(
    ("stones", "water", "chosen", "question", "chance"),
    [
        (0.25, "no", "drill", "stones", 0.25),
        # Drilling is passed over for fear of stones, and most likely there are none.
        (0.4, "no", "jack", "stones", 0.6),
        # The water is from 0 to 4 m. In its top third it is mostly over 3 m, which matters more often than stones.
        (0.04, "yes", "drill", "water", 1 / 3),
    ],
)
def test_the_question_most_likely_to_change_the_choice_is_named(compare, stones, water, chosen, question, chance):
    result = compare(stones=stones, drill={"fears_stones": "yes", "fears_water": water})
    assert result["recommended"] == chosen
    assert (result["question"]["id"], result["question"]["chance"]) == (question, pytest.approx(chance, abs=0.05))


def test_with_no_length_given_the_shortest_crossing_is_the_basis(compare):
    result = compare(drill={"length": "unknown"})
    assert (result["length"], column(result, "approach")) == (60, {"drill": 0, "jack": -4_000, "dig": -4_000})


def test_no_question_is_named_once_it_is_answered(compare):
    result = compare(drill={"fears_stones": "yes", "stones": "yes"}, jack={"fears_stones": "yes"})
    assert (result["question"], running(result)) == (None, ["dig"])


@pytest.mark.parametrize(("price", "second"), [(110_000, "jack"), (117_000, None)])
def test_a_lead_is_clear_if_it_holds_in_enough_of_the_draws(compare, price, second):
    # Two estimates, each lognormal. The cheaper wins 59% of the draws against 110,000, and 65% against 117,000.
    lead = NormalDist().cdf(math.log(price / 100_000) / (SPREAD * math.sqrt(2)))
    result = compare(jack={"price": price}, dig={"barred": "yes"})
    assert result["survives"] == pytest.approx(lead, abs=0.02)
    assert (result["recommended"], result["close_second"]) == ("drill", second)
    assert result["outcome"] == ("too close to call" if second else "recommended")


def test_the_ranges_are_those_of_the_estimate_and_the_trench_is_not_in_doubt(compare):
    jack = compare(jack={"length": "50 m", "days": 20, "damage": 100_000, "guarded": "no"})["methods"]["jack"]
    assert (jack["cost"], jack["duration"]) == (145_000 + 5_000, 20)
    assert jack["cost_range"] == pytest.approx([145_000 / 1.45 + 5_000, 145_000 * 1.45 + 5_000], rel=0.02)
    assert jack["duration_range"] == pytest.approx([20 / 1.45, 20 * 1.45], rel=0.02)


@pytest.mark.parametrize(
    ("drill", "approach", "is_running"),
    [
        # At 40 m it is too short to build. It is priced at the 60 m that suits it, less 20 m of trench.
        ({"length": "40 m"}, -2_000, True),
        ({"length": "40 m", "cramped": "yes"}, 0, False),
        ({"length": "40 m", "barred": "yes"}, 0, False),
        ({"length": "55 m"}, 0, True),
    ],
)
def test_the_own_method_is_given_another_geometry_only_if_that_mends_it(compare, drill, approach, is_running):
    found = compare(drill=drill)["methods"]["drill"]
    assert (found["approach"], found["in_the_running"]) == (approach, is_running)
