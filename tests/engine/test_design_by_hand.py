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
    assert borewise.design(borewise.load(job, pack=invented)).best.sets == {"depth": pytest.approx(35 * 0.3048)}


def test_a_site_without_what_the_design_needs_is_refused(design):
    with pytest.raises(borewise.InputError):
        design(bed="unknown")
