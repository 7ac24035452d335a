import borewise
import pytest
from borewise.knowledge.problems import InputError

SIGN = """
defaults: {source: judgement, grade: judgement}
signs:
- sign: heave
  warning: yes
  answer: {id: road_heaving, topic: field, label: Road heaving, question: "Is the road rising?"}
  alarm: {id: alarm_heave, says: Stop the pumps., rule: respond_to_heave, because: It will crack., when: {phase: pilot},
    example: {phase: pilot}}
"""


@pytest.fixture
def pack(tmp_path):
    def written(signs=SIGN):
        (tmp_path / "ours").mkdir()
        (tmp_path / "ours" / "pack.yaml").write_text("extends: hdd\n")
        (tmp_path / "ours" / "signs.yaml").write_text(signs)
        return str(tmp_path / "ours")

    return written


def test_one_entry_gives_a_sign_whose_answer_raises_its_alarm_and_only_when_known(pack, write):
    ours = borewise.load(write("phase: pilot\nanswers: {road_heaving: yes}\n"), pack=pack())
    sign = ours.pack.monitor.signs["heave"]
    assert (sign.answer, sign.warning) == ("road_heaving", True)
    assert [fact.id for fact in borewise.assess(ours).said("alarm")] == ["alarm_heave"]
    unasked = borewise.load(write("phase: pilot\nanswers: {}\n"), pack=ours.pack.folder)
    assert borewise.assess(unasked).said("alarm") == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("sign: heave", "sign: dogleg", r"signs.yaml:4: The sign 'dogleg' is declared twice"),
        ("when: {phase: pilot}", "when: {faze: pilot}", r"signs.yaml:7: .*faze"),
        ("warning: yes", "reads: {most: no_such_limit}", "no_such_limit"),
    ],
)
def test_a_mistake_in_a_sign_is_named(pack, write, old, new, problem):
    with pytest.raises(InputError, match=problem):
        borewise.load(write("answers: {}\n"), pack=pack(SIGN.replace(old, new)))
