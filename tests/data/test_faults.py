import borewise
import pytest


def problems_in(write, cells):
    rows = "".join(f"Crossing {at},{cell}\n" for at, cell in enumerate(cells))
    with pytest.raises(borewise.InputError) as refused:
        borewise.load_table(write(f"name,bore_length (m)\n{rows}", "route.csv"))
    return refused.value.problems


def test_many_faults_of_one_kind_share_a_line_and_each_other_kind_keeps_its_own(write):
    found = problems_in(write, ["short", "long", "longer", "longest", "-5", "3 kg"])
    assert [problem.cause.split()[0] for problem in found] == ["'short'", "'-5'", "'kg'"]
    assert "Likewise in rows 3, 4 and 5" in found[0].remedy


def test_only_a_key_that_is_like_no_answer_is_taken_for_a_column_of_the_users_records(cli, write):
    assert "--model" in cli("assess", write("answers: {crew_zodiac: leo}\n")).err
    assert "--model" not in cli("assess", write("answers: {bore_lenght: 90 m}\n")).err
