import datetime

import borewise
import openpyxl
import pytest
from borewise.data.projects.editing import save_answers
from jobs import DUCT, tracked
from openpyxl.comments import Comment

HEADER = "name,obstacle,bore_length (ft),pipe_diameter (in),ground,hazardous_utility_near,utilities_exposed"
ROUTE = f"{HEADER}\nElm St,street,400,2,clay,yes,no\nOak St,street,300,2,clay,yes,no\n"


@pytest.fixture(scope="module")
def issued(tmp_path_factory):
    folder = tmp_path_factory.mktemp("issued")
    (job := folder / "job.yaml").write_text(DUCT)
    case = tracked(job, accept="go_deeper=6 ft", by="=Designer", due=datetime.date(2020, 2, 1), note="See 1.23456789")
    borewise.report(case, folder / "register.xlsx")
    return job.read_text(), folder / "register.xlsx"


@pytest.fixture
def job(issued, write):
    return write(issued[0])


@pytest.fixture
def book(issued):
    return openpyxl.load_workbook(issued[1])


def row_of(book, action, crossing=None):
    headings, *rows = book["Actions"].rows
    named = ({heading.value: cell for heading, cell in zip(headings, row, strict=True)} for row in rows)
    return next(
        row for row in named if row["Id"].value == action and (not crossing or row["Crossing"].value == crossing)
    )


def fill(book, action, crossing=None, **cells):
    for heading, value in cells.items():
        row_of(book, action, crossing)[heading.capitalize().replace("_", " ")].value = value
    book.save("filled.xlsx")
    return "filled.xlsx"


def test_the_register_carries_status_owner_and_due_date_as_text(book):
    row = row_of(book, "go_deeper")
    assert [row[key].value for key in ("Status", "Owner", "Size")] == ["accepted", "=Designer", "6 ft"]
    assert (row["Due"].value, row["Owner"].data_type) == (datetime.datetime(2020, 2, 1), "s")
    assert row_of(book, "expose_utilities")["Status"].value == "proposed"
    assert any("Overdue: Go 6 ft deeper" in str(cell.value) for row in book["Summary"].rows for cell in row)


def test_a_report_shows_what_is_overdue_and_the_outlook_and_keeps_a_name_as_text(cli, write, tmp_path):
    job = write(DUCT)
    tracked(job, accept="expose_utilities", by="<b>site_foreman</b>", due=datetime.date(2020, 2, 1))
    cli("report", job, "--kind", "summary", "-o", "summary.html")
    page = (tmp_path / "summary.html").read_text("utf-8")
    assert "verdict stop → go" in page
    assert "Overdue: Expose the services near the path (&lt;b&gt;site_foreman&lt;/b&gt;, due 2020-02-01)" in page


def test_a_register_that_was_only_saved_again_changes_nothing(cli, job, book, issued):
    found = cli("track", job, "--register", fill(book, "go_deeper", status="accepted"), "--json").json
    assert (found["unread"], job.read_text()) == ([], issued[0])


def test_an_edited_register_is_read_back(cli, job, book):
    fill(book, "expose_utilities", status="Done ", owner="Foreman", done_on="25/03/2020", note="Photo #3: yes")
    found = cli("track", job, "--register", fill(book, "go_deeper", due=None, size="8 ft"), "--json").json
    actions = {action["id"]: action for action in found["actions"]}
    assert [actions["expose_utilities"][key] for key in ("by", "date", "note")] == [
        "Foreman",
        "2020-03-25",
        "Photo #3: yes",
    ]
    assert (actions["go_deeper"]["size"], actions["go_deeper"]["due"], found["verdict"]) == (2.4384, None, "go")
    assert "go_deeper" not in tracked(job, register=fill(book, "go_deeper", status="proposed")).project.decisions


def test_an_old_register_undoes_nothing_and_outranks_no_later_answer(cli, job, book):
    filled = fill(book, "expose_utilities", status="done")
    case = tracked(job, register=filled, done="go_deeper")
    save_answers(case.project, {"utilities_exposed": "no"})
    again = cli("track", job, "--register", fill(book, "go_deeper", status="declined"), "--json")
    assert (again.json["verdict"], again.err.count("The row is passed over")) == ("stop", 2)
    assert "go_deeper" in borewise.load(job).project.done


def test_a_note_on_an_old_register_brings_back_nothing_that_has_changed_since(cli, job):
    tracked(job, done="expose_utilities")
    cli("report", job, "-o", "old.xlsx")
    tracked(job, take_back="expose_utilities")
    tracked(job, accept="go_deeper=3 m", by="Designer")
    book = openpyxl.load_workbook("old.xlsx")
    fill(book, "expose_utilities", note="Chased")
    result = cli("track", job, "--register", fill(book, "go_deeper", note="Chased"), "--json")
    assert (result.json["verdict"], "is now undecided" in result.err) == ("stop", True)
    [kept] = borewise.load(job).project.decisions.values()
    assert (kept.size, kept.by, kept.note) == (3, "Designer", "Chased")


def test_what_is_written_elsewhere_in_the_register_is_unread(cli, job, book):
    book["Actions"]["K1"], book["Actions"]["K2"] = "Remarks", "A second gas main was found"
    book["Actions"]["A2"].comment = Comment("The road has sunk here", "Foreman")
    next(row for row in book["Answers"].rows if row[0].value == "bore_length")[3].value = 900
    found = cli("track", job, "--register", fill(book, "expose_utilities", status="done"), "--json").json
    texts = [item["text"] for item in found["unread"] if item["holds"]]
    assert (len(texts), found["verdict"]) == (3, "incomplete")
    assert all(any(words in text for text in texts) for words in ("second gas main", "road has sunk", "900"))


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"status": "half done"}, "is not a status"),
        ({"status": "accepted", "due": "03/04/2020"}, "could be 2020-03-04 or 2020-04-03"),
        ({"status": "accepted", "due": "May 2020"}, "is not a date"),
        ({"owner": "Foreman"}, "has no status"),
        ({"status": "accepted", "done_on": "2020-01-01"}, "has a date under Done on"),
        ({"status": "done", "done_on": "2099-01-01"}, "has not come yet"),
        ({"status": "done", "id": "expose_utilites"}, "Did you mean"),
    ],
)
def test_a_row_that_cannot_be_read_is_refused_with_its_place(cli, job, book, issued, cells, cause):
    number = row_of(book, "expose_utilities")["Id"].row
    refusal = cli("track", job, "--register", fill(book, "expose_utilities", **cells)).refusal
    assert f"filled.xlsx, row {number}" in refusal
    assert cause in refusal
    assert job.read_text() == issued[0]


def test_another_jobs_register_is_refused(cli, write, issued):
    assert "not issued for 'Elm St'" in cli("track", write("name: Elm St\nanswers:\n"), "--register", issued[1]).refusal


def test_a_list_typed_by_hand_is_a_register(job, write):
    typed = write(
        "Action;STATUS;Due;Size (ft)\nExpose the services near the path;Completed;;\ngo_deeper;agreed;2 Mar 2020;8\n",
        "list.csv",
    )
    decisions = tracked(job, register=typed).project.decisions
    assert (decisions["expose_utilities"].status, decisions["go_deeper"].due) == ("done", datetime.date(2020, 3, 2))
    assert decisions["go_deeper"].size == pytest.approx(2.4384)


def test_a_row_with_done_actions_gets_the_numbers_of_its_project_file(cli, write):
    done = "add_collapse_additives, bore_each_side; bore_along_path; go_deeper=2 m; expose_utilities"
    route = write(
        f'{HEADER},Done\nA,wetland,1300,16,sand,yes,no,"{done}"\nB,wetland,1300,16,sand,yes,no,\n', "route.csv"
    )
    result = cli("assess", route, "--json")
    with_done, without = result.json
    assert with_done["expected_loss"] < without["expected_loss"]
    assert "expose_utilities is marked as done in row 2, but utilities_exposed says otherwise" in result.err
    cli("row", route, "A", "-o", "a.yaml")
    alone = cli("assess", "a.yaml", "--json").json
    assert (alone["verdict"], alone["expected_loss"]) == ("stop", pytest.approx(with_done["expected_loss"], abs=0.02))
    assert borewise.load("a.yaml").project.stated["test_holes"] == 5


def test_a_ranking_carries_its_decisions_and_gives_them_back(cli, write):
    rows = "A,street,400,2,clay,yes,no,go_deeper=6 ft; expose_utilities,Designer; Foreman,2020-01-31,steer_by_gyro\n"
    route = write(f"{HEADER},accepted,owner,due,declined\n{rows}", "route.csv")
    actions = cli("track", route, "--json").json["actions"]
    assert [(action["by"], action["overdue"]) for action in actions] == [
        ("Designer", True),
        ("Foreman", True),
        (None, False),
    ]
    assert "overdue: go_deeper on 'A' and expose_utilities on 'A'" in cli("assess", route, "-o", "ranking.xlsx").err
    assert cli("track", "ranking.xlsx", "--json").json["actions"] == actions
    assert "Change that cell" in cli("track", route, "--row", "A", "--take-back", "go_deeper").refusal


def test_columns_of_the_users_own_that_share_these_names_are_carried_through(cli, write):
    route = write(f"{HEADER},done,owner\nA,street,400,2,clay,yes,no,yes,Gas company\n", "route.csv")
    assert cli("assess", route, "--json").json[0]["columns"] == {"done": "yes", "owner": "Gas company"}
    slip = write(route.read_text().replace("yes,Gas", "expose_utilites,Gas"), "slip.csv")
    assert "row 2, column H (done): 'expose_utilites' is not an action" in cli("assess", slip).refusal


def test_a_routes_plan_is_filled_in_and_read_back_without_touching_the_table(cli, write):
    route = write(ROUTE, "route.csv")
    cli("plan", route, "-o", "plan.xlsx")
    book = openpyxl.load_workbook("plan.xlsx")
    fill(book, "expose_utilities", "Elm St", status="done")
    filled = fill(book, "expose_utilities", "Oak St", status="accepted", owner="Foreman", due="2020-01-31")
    assert "2 decisions, 1 overdue" in cli("track", route, "--register", filled).text
    ranking = borewise.assess_table(route).set_index("name")
    assert ranking.loc["Oak St", ["verdict", "accepted", "due"]].tolist() == ["stop", "expose_utilities", "2020-01-31"]
    assert (ranking.loc["Elm St", "verdict"], route.read_text()) == ("incomplete", ROUTE)
    assert cli("track", route, "--row", "Elm St", "--take-back", "expose_utilities", "--json").json["verdict"] == "stop"
    assert set(borewise.assess_table(route)["verdict"]) == {"stop"}


def test_a_cell_edited_after_an_action_was_done_outranks_it(cli, write):
    route = write("name,bore_length (m),bend_radius (m)\nA,100,100\n", "route.csv")
    for _ in range(2):
        cli("track", route, "--row", "A", "--done", "widen_radius=30 m")
    assert borewise.load_table(route)[1].answers["bend_radius"].tolist() == [130]
    write("name,bore_length (m),bend_radius (m)\nA,100,110\n", "route.csv")
    table = borewise.load_table(route)[1]
    assert table.answers["bend_radius"].tolist() == [110]
    assert "bend_radius says otherwise" in table.notes[-1]
