"""Whatever stands at once, the crew is given one order on each thing."""

from itertools import combinations

import borewise
import pytest
from borewise.engine.workflows import open_pack
from borewise.knowledge.checking.orders import levers_named, undeclared_orders, unsound_orders
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.evaluation.orders import as_ordered, is_urgent
from borewise.views.wording.plan import cautions, in_brief
from jobs import example


def told(fact):
    return fact.remedy if fact.kind == "hold_point" else fact.says


def test_no_two_facts_that_stand_together_give_different_orders():
    pack = open_pack("hdd")
    ordering = [fact for fact in pack.facts.values() if fact.orders]
    silent, clashes = {fact.id: 0.0 for fact in ordering}, 0
    for pair in combinations(ordering, 2):
        if not any(map(is_urgent, pair)):
            continue
        known = Columns(pack, silent | {fact.id: 1.0 for fact in pair})
        said = [fact for fact in (as_ordered(known, fact) for fact in pair) if fact]
        for name, lever in pack.header.levers.items():
            strictest = min(
                (lever.orders.index(fact.orders[name]) for fact in pair if is_urgent(fact) and name in fact.orders),
                default=9,
            )
            clashes += any(lever.orders.index(fact.orders[name]) > strictest for fact in pair if name in fact.orders)
            for fact in said:
                if name in levers_named(pack, told(fact)):
                    assert lever.orders.index(fact.orders[name]) <= strictest, (fact.id, [one.id for one in pair])
    assert clashes > 50


def drilling(observed, **answers):
    job = {"obstacle": "river", "bore_length": "400 m", "pipe_diameter": "300 mm", "ground": "sand"}
    return borewise.whatif(borewise.load(job), sets={"phase": "pilot"} | dict.fromkeys(observed, "yes") | answers)


def test_the_pumps_are_eased_for_a_collapse_unless_mud_is_at_the_surface():
    alone, both = (
        " ".join(
            fact.says for fact in borewise.assess(drilling(["borehole_collapse"], fluid_at_surface=mud)).said("alarm")
        )
        for mud in ("no", "yes")
    )
    assert "ease the pumps" in alone
    assert both.startswith("Stop the pumps")
    assert "ease the pumps" not in both
    assert "off the ground above" in both


def test_a_rescue_that_would_move_the_string_waits_for_a_strike_to_be_made_safe():
    best = borewise.plan(drilling(["utility_strike"], lost_returns="yes"), budget=0)
    first = [(action.id, in_brief(best, action)) for action in best.actions[:2]]
    assert first == [("make_strike_safe", "now"), ("restore_circulation", "next")]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"orders": {"pumps": "reverse"}}, "not among the 'levers'"),
        ({"if_overruled": ""}, "needs 'if_overruled'"),
        ({"if_overruled": "Ease the pumps."}, "still speaks of the pumps"),
        ({"orders": {"string": "move"}}, "say under 'orders'"),
    ],
)
def test_the_check_finds_an_order_that_could_clash(monkeypatch, change, words):
    pack = open_pack("hdd")
    assert not [*unsound_orders(pack), *undeclared_orders(pack)]
    monkeypatch.setitem(pack.facts, "alarm_collapse", pack.facts["alarm_collapse"].model_copy(update=change))
    assert any(words in fault for _, fault in (*unsound_orders(pack), *undeclared_orders(pack)))


def test_only_the_comparison_of_methods_calls_the_method_wrong():
    case = example("slab-cabin-run")
    best = borewise.plan(case)
    assert best.intractable
    assert case.pack.header.last_resort not in " ".join(cautions(best))
    methods = borewise.methods(case)
    is_beaten = methods.recommended is not methods.options[0]
    assert (case.pack.header.last_resort in " ".join(cautions(best, methods))) == is_beaten
