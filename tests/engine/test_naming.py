import pytest
from borewise.engine.naming import named
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.problems import UnknownNameError


@pytest.mark.parametrize("name", shipped_packs())
def test_every_event_and_action_answers_to_its_label(name):
    pack = load_pack(name)
    for among in (pack.events, pack.actions):
        assert [named(pack, pack.label(item).upper(), among) for item in among] == list(among)


@pytest.mark.parametrize("typed", ["utilty_strike", "strike", "utility stike", "util strike"])
def test_a_near_miss_is_suggested_and_never_taken(typed):
    pack = load_pack("hdd")
    with pytest.raises(UnknownNameError) as refused:
        named(pack, typed, pack.events)
    assert refused.value.near[0] == "utility_strike"


def test_nonsense_gets_no_suggestion():
    pack = load_pack("hdd")
    with pytest.raises(UnknownNameError) as refused:
        named(pack, "xylophone quartet", pack.events, "an event")
    assert (str(refused.value), refused.value.near) == ("'xylophone quartet' is not an event.", [])
