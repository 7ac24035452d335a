"""Each decision of a design, on a pack whose costs and losses can be worked by hand.

A bore at a depth of d metres costs 1,000 d. One in ten breaks out, at a cost of 1,000,000 / d. So the total is
1,000 d + 100,000 / d, which is least at 10 m. Depths are tried by whole metres, from 2 m to 30 m.
"""

import borewise
import pytest
from invented_packs import write_pack

PACK = """
header: {framing: [bed]}
attributes:
- {id: depth, unit: m, range: [1, 100], role: design, typical: [10]}
- {id: bed, unit: m, range: [0, 100], role: site, typical: [0]}
- {id: rock, unit: m, range: [0, 100], role: site, typical: [50]}
- {id: peat, unit: m, range: [0, 100], role: site, typical: [0]}
- {id: deepest, unit: m, range: [1, 100], role: site, typical: [30]}
- {id: aquifer, type: boolean, role: site, typical: 0.5}
- {id: mine, type: boolean, role: site, typical: 0.5}
- {id: insured, type: boolean, role: control, typical: 0.5}
parameters:
- {id: shallowest, value: 2, unit: m}
- {id: furthest, value: 60, unit: m}
- {id: least_cover, value: 3, unit: m}
- {id: no_gap, value: 0, unit: m}
- {id: aquifer_top, value: 7, unit: m}
- {id: mine_roof, value: 8, unit: m}
- {id: one_metre, value: 1, unit: m}
- {id: metre_price, value: 1000, unit: money}
quantities:
- {id: metres, formula: ratio, inputs: {numerator: depth, denominator: one_metre}}
- {id: price, unit: money, formula: product, inputs: {first: metres, second: metre_price}}
- {id: thinness, formula: ratio, inputs: {numerator: one_metre, denominator: depth}}
- {id: cover, unit: m, formula: difference, inputs: {first: depth, second: bed}}
- {id: over_rock, unit: m, formula: difference, inputs: {first: rock, second: depth}}
- {id: under_peat, unit: m, formula: difference, inputs: {first: depth, second: peat}}
facts:
- {id: aquifer_pierced, kind: hold_point}
- {id: mine_entered, kind: hold_point}
- {id: uninsured, kind: hold_point, stage: mobilisation}
rules:
- {id: keep_over_aquifer, when: {all: [aquifer, {depth: {above: aquifer_top}}]}, then: aquifer_pierced}
- {id: keep_over_mine, when: {all: [mine, {depth: {above: mine_roof}}]}, then: mine_entered}
- {id: insurance_needed, when: {not: insured}, then: uninsured}
events:
- {id: breakout, chance: 0.1, cost: {thinness: 1000000}}
designs:
- id: best_depth
  needs: [{id: bed_known, says: The bed is not known, needs: [bed]}]
  choices:
  - {of: depth, called: depth, low: shallowest, high: deepest, steps: [1 m, 5 ft], furthest: [shallowest, furthest]}
  limits:
  - {stage: 1, of: cover, least: least_cover, says: the cover}
  - {stage: 2, of: over_rock, least: no_gap, says: the bore over the rock}
  - {stage: 2, of: under_peat, least: no_gap, says: the bore under the peat, preferred: yes}
  clears: [mine_entered]
  cost: price
  nudge: depth
  nudges: [1 m, 5 ft]
  caution: 4
  drawing: cover
"""
SITE = {"bed": "0 m", "rock": "50 m", "peat": "0 m", "deepest": "30 m", "aquifer": "no", "mine": "no"}


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("packs") / "boring", PACK)


@pytest.fixture
def design(invented):
    def design(free=(), **site):
        return borewise.design(borewise.load(SITE | site, pack=invented), free=free)

    return design


def depths(outcome):
    return {other.kind: other.sets.get("depth") for other in outcome.alternatives}


def test_the_best_design_has_the_least_cost_plus_loss(design):
    outcome = design()
    assert outcome.best.sets == {"depth": 10}
    assert (outcome.best.trial.cost, outcome.best.trial.loss) == pytest.approx((10_000, 10_000))
    assert outcome.after.expected_loss == pytest.approx(10_000)
    assert outcome.conditions == []


def test_the_cheapest_ignores_the_loss_and_the_safer_counts_it_four_times(design):
    # The cover needs 3 m; and 1,000 d + 400,000 / d is least at 20 m.
    assert depths(design()) == {"cheapest": 3, "safer": 20}


def test_no_safer_design_is_offered_where_there_is_none(design):
    assert depths(design(rock="6 m")) == {"cheapest": 3}


@pytest.mark.parametrize(
    ("site", "depth"),
    [
        ({"bed": "11 m"}, 14),
        ({"bed": "11.01 m"}, 15),
        ({"rock": "6 m"}, 6),
        ({"rock": "5.99 m"}, 5),
        ({"deepest": "8.5 m"}, 8),
        ({"bed": "27 m"}, 30),
    ],
)
def test_a_limit_or_a_bound_is_met_exactly_and_never_passed(design, site, depth):
    assert design(**site).best.sets == {"depth": depth}


def test_no_design_breaks_a_hold_point(design):
    outcome = design(aquifer="yes")
    assert (outcome.best.sets, depths(outcome)) == ({"depth": 7}, {"cheapest": 3})
    assert not outcome.after.holds("broken")


def test_nothing_passes_where_a_limit_and_a_hold_point_leave_no_room(design):
    # The cover needs 8 m, and the aquifer allows 7 m.
    outcome = design(aquifer="yes", bed="5 m")
    assert (outcome.feasible, outcome.alternatives) == (False, [])


def test_an_open_hold_point_binds_only_if_the_design_must_clear_it(design):
    assert design(mine="unknown").best.sets == {"depth": 8}
    assert design(aquifer="unknown").best.sets == {"depth": 10}


def test_a_hold_point_of_a_later_stage_does_not_bind(design):
    assert design(insured="no").best.sets == {"depth": 10}


def test_a_limit_that_cannot_be_checked_is_not_kept(design):
    assert not design(rock="unknown").feasible


def test_a_preferred_limit_is_kept_at_any_price_or_else_stands_as_a_condition(design):
    kept, given_up = design(peat="25 m"), design(peat="31 m")
    assert (kept.best.sets, kept.conditions) == ({"depth": 25}, [])
    # Once it is given up, nothing is spent on coming near it.
    assert (given_up.best.sets, len(given_up.conditions)) == ({"depth": 10}, 1)


def test_a_metre_more_and_less_is_priced_unless_it_fails(design):
    def nudges(**site):
        return [(nudge.by, nudge.cost, nudge.loss) for nudge in design(**site).nudges]

    deeper, shallower = (1, 1_000, 100_000 / 11 - 10_000), (-1, -1_000, 100_000 / 9 - 10_000)
    assert nudges() == [pytest.approx(deeper), pytest.approx(shallower)]
    assert nudges(bed="7 m") == [pytest.approx(deeper), (-1, None, None)]
    assert nudges(peat="10 m") == [pytest.approx(deeper), (-1, None, None)]


def test_a_given_depth_stays_until_it_is_set_free(design):
    outcome = design(depth="5 m")
    assert (outcome.best.sets, outcome.best.trial.total) == ({}, pytest.approx(5_000 + 20_000))
    assert depths(outcome)["redrawn"] == 10
    assert "redrawn" not in depths(design(depth="10 m"))
    assert design("depth", depth="5 m").best.sets == design("all", depth="5 m").best.sets == {"depth": 10}


def test_the_least_change_to_a_given_depth_is_not_the_best_depth(design):
    outcome = design(depth="4 m", bed="3 m")
    assert (outcome.feasible, depths(outcome)) == (False, {"least change": 6})


def test_the_least_change_may_pass_a_bound(design):
    outcome = design(bed="38 m")
    assert (outcome.feasible, depths(outcome)) == (False, {"least change": 41})


def test_a_project_in_feet_is_designed_in_round_feet(invented, write):
    # 30 ft comes to 9,144 + 10,936 and 35 ft to 10,668 + 9,374, which is 38 less.
    job = write(f"units: us\nanswers: {SITE}")
    outcome = borewise.design(borewise.load(job, pack=invented))
    assert (outcome.best.sets["depth"], depths(outcome)["cheapest"]) == pytest.approx((35 * 0.3048, 10 * 0.3048))


def test_a_site_without_what_the_design_needs_is_refused(design):
    with pytest.raises(borewise.InputError):
        design(bed="unknown")


# A bore from `entry` must be at its depth by chainage 100, at a slope of 1 in 5. Each metre along costs 200, so at
# that slope the price is 2,000 d. The loss is 200,000 / d, or a quarter of that with a liner.
SLOPING = """
header: {framing: [bed]}
attributes:
- {id: depth, unit: m, range: [1, 100], role: design, typical: [10]}
- {id: entry, unit: m, range: [-500, 99], role: design, typical: [0]}
- {id: lined, type: boolean, role: design, typical: 0.5}
- {id: casing, unit: m, range: [0, 100], role: design, typical: [0]}
- {id: bed, unit: m, range: [0, 100], role: site, typical: [0]}
- {id: liner_price, unit: money, range: [0, 1e6], role: site, typical: [0]}
- {id: entry_from, unit: m, range: [-500, 99], role: site, typical: [0]}
- {id: entry_to, unit: m, range: [-500, 99], role: site, typical: [95]}
parameters:
- {id: shallowest, value: 2, unit: m}
- {id: deepest, value: 30, unit: m}
- {id: far_back, value: -50, unit: m}
- {id: far_on, value: 99, unit: m}
- {id: bank, value: 100, unit: m}
- {id: least_cover, value: 3, unit: m}
- {id: least_run, value: 5}
- {id: casing_depths, value: 1.5}
- {id: one_metre, value: 1, unit: m}
- {id: down_price, value: 1000, unit: money}
- {id: along_price, value: 200, unit: money}
quantities:
- {id: run, unit: m, formula: difference, inputs: {first: bank, second: entry}}
- {id: run_in_depths, formula: ratio, inputs: {numerator: run, denominator: depth}}
- {id: cover, unit: m, formula: difference, inputs: {first: depth, second: bed}}
- {id: casing_wanted, unit: m, formula: product, inputs: {first: depth, second: casing_depths}}
- {id: thinness, formula: ratio, inputs: {numerator: one_metre, denominator: depth}}
- {id: down, formula: ratio, inputs: {numerator: depth, denominator: one_metre}}
- {id: along, formula: ratio, inputs: {numerator: run, denominator: one_metre}}
- {id: going_down, unit: money, formula: product, inputs: {first: down, second: down_price}}
- {id: going_along, unit: money, formula: product, inputs: {first: along, second: along_price}}
- {id: lining, unit: money, formula: product, inputs: {first: lined, second: liner_price}}
- {id: price, unit: money, formula: sum, inputs: {first: going_down, second: going_along, third: lining}}
rules:
- {id: liner_holds_the_mud, when: lined, then: {event: breakout, cost: 0.25}}
events:
- {id: breakout, chance: 0.1, cost: {thinness: 2000000}}
designs:
- id: best_bore
  needs: []
  choices:
  - {of: lined, called: liner, among: [no, yes], apart: yes}
  - {of: depth, called: depth, low: shallowest, high: deepest, steps: [0.2 m, 1 ft]}
  - {of: entry, called: entry, low: entry_from, high: entry_to, steps: [1 m, 5 ft], bounded_by: [entry_from, entry_to],
     furthest: [far_back, far_on]}
  - {of: casing, called: casing, derived: casing_wanted, rounded: yes, low: shallowest, high: bank, steps: [2 m, 5 ft]}
  limits:
  - {stage: 1, of: run_in_depths, least: least_run, says: the slope}
  - {stage: 2, of: cover, least: least_cover, says: the cover}
  cost: price
  nudge: depth
  nudges: [1 m, 5 ft]
  drawing: cover
"""


@pytest.fixture(scope="module")
def slope(tmp_path_factory):
    pack = write_pack(tmp_path_factory.mktemp("packs") / "sloping", SLOPING)
    usual = {"bed": "0 m", "liner_price": 25_000, "entry_from": "-50 m", "entry_to": "95 m"}
    return lambda **site: borewise.design(borewise.load(usual | site, pack=pack))


@pytest.mark.parametrize(
    ("liner_price", "lined", "depth", "total"), [(21_000, 0, 10, 40_000), (19_000, 1, 5, 20_000 + 19_000)]
)
def test_the_search_follows_a_limit_to_the_least_total_in_the_better_mode(slope, liner_price, lined, depth, total):
    best = slope(liner_price=liner_price).best
    assert best.trial.total == pytest.approx(total, rel=0.001)
    assert (best.sets["lined"], best.sets["depth"]) == (lined, pytest.approx(depth, rel=0.05))
    assert best.sets["entry"] == pytest.approx(100 - 5 * best.sets["depth"])


def test_the_workspace_binds_and_what_follows_is_rounded_down(slope):
    # 45 m of run allow 9 m of depth, which wants 13.5 m of casing, in lengths of 2 m.
    assert slope(entry_from="55 m").best.sets == {"lined": 0, "depth": 9, "entry": 55, "casing": 12}


def test_the_cheapest_lies_on_the_least_depth_that_may_be_tried(slope):
    cheapest = slope(entry="0 m", lined="no", bed="0.5 m").alternatives[0]
    assert (cheapest.kind, cheapest.sets["depth"]) == ("cheapest", 3.6)


def test_a_workspace_is_widened_by_what_is_needed_and_seven_percent(slope):
    # The cover needs 10 m of depth, and so an entry at 50 m. That is 30 m back, and 32 m with the slack.
    outcome = slope(bed="7 m", entry_from="80 m")
    [change] = outcome.alternatives
    assert (outcome.feasible, change.bounds) == (False, {"entry_from": 48})
    assert change.sets["entry"] == 48 and 10 <= change.sets["depth"] <= 52 / 5


def test_a_given_answer_is_changed_by_no_more_than_it_must_be(slope):
    # Either the bore is 2 m shallower, or its entry is 10 m further back, and 11 m with the slack.
    # The workspace has room for that, so it stays as it is.
    outcome = slope(depth="12 m", entry="50 m", lined="no")
    changes = [{name: other.sets[name] for name in other.sets.keys() - {"casing"}} for other in outcome.alternatives]
    assert sorted(changes, key=list) == [{"depth": 10}, {"entry": 39}]
