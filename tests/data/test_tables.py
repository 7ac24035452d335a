"""Routes from spreadsheets."""

import csv
import io
import random
import zipfile

import borewise
import openpyxl
import pandas as pd
import pytest
from borewise.data.projects.gather import gather
from borewise.data.tables.plain_figures import plain_figures
from borewise.data.tables.table import read_table
from borewise.engine.assessing import route
from borewise.knowledge.loader import shipped_packs
from borewise.knowledge.problems import InputError
from borewise.knowledge.reading.dialect import Dialect
from hypothesis import given
from hypothesis import strategies as st
from jobs import sampled, simulated

CLEAN = """\
name,x1,x2 (in),x3 (m),x81,hazardous_utility_near,x78,Właściciel
Wisła pod Płockiem,MAXI,42,1200.5,yes,no,,Spółka Południe
Ulica Świętokrzyska,MINI,4.5,60,no,yes,no,Miasto Łódź
Rzeka Ślęza,,,,,,,Gmina Żórawina
"""


def workbook(rows, **more):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, lines in [(book.active, rows), *((book.create_sheet(name), lines) for name, lines in more.items())]:
        for line in lines:
            sheet.append(line)
    book.save(content)
    return content.getvalue()


def numbers(document):
    return [(row["name"], row["verdict"], row["expected_loss"], row["events"]) for row in document]


@pytest.mark.parametrize("name", sampled(shipped_packs(), ["hdd", "river", "rock", "tbm", "auger_bore"].count))
def test_each_row_gets_the_numbers_of_its_project_file(cli, write, monkeypatch, name):
    monkeypatch.setattr(route, "CHUNK", 3)
    cases = list(simulated(borewise.load({}, pack=name).adviser, 8))
    write(gather([case.project for case in cases]).to_csv(index=False), "route.csv")
    for number, row in enumerate(cli("assess", "route.csv", "--pack", name, "--json").json):
        cli("row", "route.csv", row["name"], "-o", f"{number}.yaml", "--pack", name)
        alone = cli("assess", f"{number}.yaml", "--json").json
        assert (row["verdict"], row["trouble"]) == (alone["verdict"], pytest.approx(alone["trouble"], abs=2e-6))
        assert row["expected_loss"] == pytest.approx(alone["expected_loss"], abs=0.02)
        for event, same in zip(row["events"], alone["events"], strict=True):
            assert event == pytest.approx(
                {key: same[key] for key in event}, abs=0.011 if event["expected_loss"] else 2e-6
            )
            assert event["probability"] == pytest.approx(same["probability"], abs=2e-6)
        assert row["next_questions"] == alone["next_questions"][:1]


def test_the_output_is_ranked_by_risk_with_own_columns_carried(cli, write, tmp_path):
    result = cli("assess", write(CLEAN.replace("x81", "uniform_snad"), "route.csv"), "-o", "ranked.xlsx")
    assert "'uniform_snad' is not recognised" in result.err
    assert "Did you mean uniform_sand" in result.err
    ranked = pd.read_excel(tmp_path / "ranked.xlsx")
    assert ranked["expected_loss"].is_monotonic_decreasing
    owned = ranked.set_index("Właściciel").loc[["Miasto Łódź", "Spółka Południe", "Gmina Żórawina"]]
    assert owned["verdict"].tolist() == ["stop", "incomplete", "incomplete"]
    assert owned["next_question"].iloc[2].startswith("obstacle: ")
    assert owned["top_drivers"].iloc[:2].notna().all()
    assert ranked["p_utility_strike"].dtype == float
    again = cli("assess", "ranked.xlsx", "--json").json
    assert [row["expected_loss"] for row in again] == ranked["expected_loss"].tolist()


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace(".5", ",5").encode(),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1250"),
        ("Route A, revision 2\n\n" + CLEAN.replace("\n", "\r\n,,,,,,,\r\n")).encode(),
        CLEAN.replace("x", "X")
        .replace("name", " Name")
        .replace("yes", "TRUE")
        .replace(",no", ",N")
        .replace("MAXI", "maxi")
        .encode(),
        CLEAN.replace("x2 (in)", "Pipe diameter")
        .replace(",42,", ",42 in,")
        .replace(",4.5,", ',"4.5""",')
        .replace("1200.5", '"1,200.5"')
        .encode(),
    ],
    ids=["semicolons", "utf-16", "bom", "cp1250", "title", "case", "units"],
)
def test_a_table_as_people_save_it_gives_the_same_result(cli, write, saved):
    assert numbers(cli("assess", write(saved, "a.csv"), "--json").json) == numbers(
        cli("assess", write(CLEAN, "b.csv"), "--json").json
    )


def test_a_workbook_gives_the_same_result(cli, write):
    rows = [
        [float(cell) if cell[:1].isdigit() else {"yes": True}.get(cell, cell or None) for cell in row]
        for row in csv.reader(io.StringIO(CLEAN))
    ]
    clean = numbers(cli("assess", write(CLEAN, "a.csv"), "--json").json)
    assert (
        numbers(cli("assess", write(workbook([["Notes"]], Route=[["Title"], [], *rows]), "a.xlsx"), "--json").json)
        == clean
    )
    assert "--sheet" in cli("assess", write(workbook(rows, Old=rows[:2]), "b.xlsx")).refusal
    assert len(cli("assess", "b.xlsx", "--sheet", "Old", "--json").json) == 1


def test_a_workbook_is_read_as_it_is_shown(cli, pack, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["name", "x3", "x85", "one_call_made", "share"],
        ["A", 2700, 0.35, "N", 0.5],
        ["B", "80 m", 35, None, "#N/A"],
    ):
        book.active.append(row)
    for cell, shown in (("B2", '0 "ft"'), ("C2", "0%"), ("E2", "0%")):
        book.active[cell].number_format = shown
    book.active.merge_cells("D2:D3")
    book.save("a.xlsx")
    table = read_table(tmp_path / "a.xlsx", pack)
    assert table.answers.to_numpy().tolist() == [[822.96, 35, 0], [80, 35, 0]]
    assert table.carried["share"].tolist() == [0.5, "#N/A"]
    book.active["B3"], book.active["C3"] = "#REF!", "=5*7"
    book.save("a.xlsx")
    broken, uncalculated = cli("assess", "a.xlsx").refusal.splitlines()
    assert broken.startswith("a.xlsx, row 3, column B (x3): '#REF!'")
    assert "recalculate and save" in uncalculated


def test_rows_with_no_answers_and_outcome_columns_are_pointed_out(cli, write):
    notes = cli("assess", write("name,x3,e15\nA,50,1\nMill Creek,,\n", "a.csv")).err
    assert "no answers in row 3" in notes
    assert "borehole_collapse.observed" in notes


def test_an_ambiguous_number_names_its_cell_unless_something_settles_it(cli, write, pack):
    assert "row 2, column B (x3): '4,300' could mean" in cli("assess", write('name,x3\nA,"4,300"\n', "a.csv")).refusal
    assert cli("assess", "a.csv", "--decimal", "point").code == 0
    for other, length in (('"60,5"', 4.3), ("60.5", 4300)):
        assert (
            read_table(write(f'name,x3\nA,"4,300"\nB,{other}\n', "a.csv"), pack).answers["bore_length"].iloc[0]
            == length
        )


def test_bad_rows_are_reported_together_and_nothing_is_written(cli, write, tmp_path):
    text = "name,x1,x3,x93,x94\nA,HUGE,-1,,\n\nB,MINI,60,no,yes\nC,MINI,1,200,no,no\nD,MINI,60,,\n"
    lines = cli("assess", write(text, "a.csv").name, "-o", "out.csv").refusal.splitlines()
    assert [line.partition(":")[0] for line in lines] == [
        f"a.csv, row {at}" for at in ("2, column B (x1)", "2, column C (x3)", 4, 5)
    ]
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,x3,bore_length\nA,5,5\n", "duplicate"),
        ("name,x3 (kg)\nA,5\n", "Use m"),
        ("a,b\n1,2\n", "header"),
        ("name,x3\n", "no rows"),
        ('name,x3,remark\nA,50,"12 inch main\nB,60,old 8"\n', "runs on over"),
        ('name,x3\n"A,5\nB,6\n', "quotation"),
    ],
)
def test_a_bad_table_is_refused(cli, write, text, words):
    assert words in cli("assess", write(text, "a.csv")).refusal


def test_tables_past_a_limit_are_refused(cli, write, monkeypatch):
    far = openpyxl.Workbook()
    far.active["A1"], far.active["XFD1048576"] = "x3", 1
    far.save("far.xlsx")
    assert "limit" in cli("assess", "far.xlsx").refusal
    assert "250,000 rows" in cli("assess", write("x3\n" + "50\n" * 250_001, "long.csv")).refusal
    monkeypatch.setattr("borewise.data.tables.xlsx.MAX_EXPANDED", 2**20)
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 2**21)
    assert "expands" in cli("assess", "bomb.xlsx").refusal
    assert "not a readable workbook" in cli("assess", write("x3\n5\n", "fake.xlsx")).refusal


def test_a_users_text_stays_text_in_csv_and_workbooks(cli, write, tmp_path):
    write("name,x3,=note,offset\n=cmd(),50,@SUM(A1),-3.5\n", "a.csv")
    cli("assess", "a.csv", "-o", "out.csv")
    cli("assess", "a.csv", "-o", "out.xlsx")
    header, row = csv.reader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))
    assert (header[2], *row[1:4]) == ("'=note", "'=cmd()", "'@SUM(A1)", "-3.5")
    assert {cell.data_type for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active for cell in row} == {
        "s",
        "n",
    }
    assert "one of the inputs" in cli("assess", "a.csv", "-o", "a.csv").refusal


@given(
    st.lists(
        st.sampled_from([*',;\t"\n\r\x00 (', "x3", "x1", "name", "e15", "phase", "(ft)", "1,200", "MAXI", "1e9", "é"]),
        max_size=25,
    )
)
def test_no_table_ends_in_a_traceback(tmp_path_factory, pack, pieces):
    path = tmp_path_factory.getbasetemp() / "fuzz.csv"
    path.write_bytes(("name,x3" + "".join(pieces)).encode())
    try:
        assert len(read_table(path, pack)) > 0
    except InputError as error:
        assert all(problem.place.startswith(str(path)) for problem in error.problems)


def test_one_budget_is_spread_over_the_route(cli, write):
    write(CLEAN, "route.csv")
    small, large, broke = (
        cli("plan", "route.csv", "--budget", budget, "--spend-all", "--json").json for budget in (150_000, 200_000, 0)
    )
    assert 0.95 * 150_000 < small["cost"] <= 150_000
    assert large["after"]["expected_loss"] < small["after"]["expected_loss"] < small["before"]["expected_loss"]
    assert broke["cost"] == 0
    assert "hold_live_line_unexposed" in broke["crossings"][1]["not_yet_due"]
    adviser, table = borewise.load_table("route.csv")
    cases = [type(borewise.load({}))(adviser, table.project(row)) for row in range(3)]
    later = [name for name, action in adviser.pack.actions.items() if action.sets.keys() & adviser.pack.mobilised]
    evenly = (borewise.plan(case, budget=50_000, spend_all=True, forbid=later) for case in cases)
    assert small["after"]["expected_loss"] < sum(best.expected_loss for best in evenly)


def test_the_python_api_takes_and_returns_dataframes():
    crossings = pd.DataFrame(
        {"name": ["A", "B"], "x3 (ft)": [4300, None], "x124": [True, False], "km": [1.5, 9]}, [10, 20]
    )
    ranked = borewise.assess_table(crossings)
    assert ranked[["name", "verdict", "km"]].to_numpy().tolist() == [["A", "incomplete", 1.5], ["B", "stop", 9]]
    assert ranked["expected_loss"][10] == pytest.approx(
        borewise.assess(borewise.load({"x3": "4300 ft", "x124": True})).expected_loss
    )
    assert borewise.plan_table(crossings, budget=50_000)["spend"].sum() <= 50_000


@pytest.mark.parametrize("decimal", [".", ",", None, "either"])
def test_the_short_cut_for_plain_figures_gives_what_reading_each_cell_does(pack, decimal):
    rng = random.Random(0)
    cells = [f"{rng.uniform(-5, 10 ** rng.randrange(6)):.{rng.randrange(6)}f}" for _ in range(60)]
    cells += [cell.replace(".", ",") for cell in cells]
    taken = 0
    for scale in (scale for scale in [*pack.attributes.values(), *pack.monitor.columns.values()] if scale.unit):
        for cell, value in zip(cells, plain_figures(cells, scale, scale.us_unit, decimal), strict=True):
            if value == value and scale.unit != "money":
                assert value == scale.read(cell, Dialect(decimal=decimal), scale.us_unit), (scale.label, cell)
                taken += 1
    assert taken > 500
