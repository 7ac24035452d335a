"""The questionnaire, and bids laid over one site."""

import csv
import random

import borewise
import openpyxl
import pytest
import yaml
from borewise.data.bids import read_bid
from borewise.knowledge.reading.dialect import PLAIN
from openpyxl.comments import Comment

SITE = {
    "obstacle": "highway",
    "bore_length": "1500 ft",
    "pipe_diameter": "16 in",
    "pipe_material": "steel",
    "max_depth": "45 ft",
    "ground": "sand",
    "test_holes": 4,
    "hazardous_utility_near": "yes",
    "contract_value": 312345,
}
SAFE = dict.fromkeys(["utilities_exposed", "strike_procedure", "safety_tickets_valid", "machines_conform"], "yes")


@pytest.fixture
def site(write):
    return write(yaml.safe_dump({"name": "=Road 9", "units": "us", "notes": "Secret", "answers": SITE}), "site.yaml")


@pytest.fixture
def bid(write):
    def bid(name, price=310_000, **answers):
        return write(yaml.safe_dump({"answers": {"contract_value": price, **SAFE, **answers}}), f"{name}.yaml")

    return bid


@pytest.fixture
def returned(cli, site, tmp_path):
    """A questionnaire with every answer at its best, but for those given."""
    cli("questionnaire", site, "-o", "questions.xlsx")
    pack = borewise.load(site).pack

    def returned(name, **answers):
        book = openpyxl.load_workbook(tmp_path / "questions.xlsx")
        usual = {
            "bidder": name,
            "price": 310_000,
            "steering": "Gyro",
            "rig_pull": 450_000,
            "working_hours": 10,
            "pit_depth": 3,
        }
        for row in book.active.iter_rows(min_row=6):
            item = pack.attributes.get(key := row[5].value)
            best = ("No" if item.better == "no" else "Yes") if item and item.type == "boolean" else None
            row[2].value = (usual | answers).get(key, best)
        book.save(path := tmp_path / f"{name}.xlsx")
        return path

    return returned


def by_name(result):
    return {bid["name"]: bid for bid in result.json["bids"]}


def test_the_questionnaire_asks_only_the_bidder_and_gives_nothing_away(cli, site, tmp_path):
    asked = {
        question["id"]: question for question in cli("questionnaire", site, "-o", "q.xlsx", "--json").json["questions"]
    }
    assert 15 < len(asked) <= 45
    assert asked["utilities_exposed"]["required"] and not asked["driller_experienced"]["required"]
    assert asked.keys().isdisjoint({*SITE, "contractor_standard", "permits_granted", "one_call_made"})
    sheet = openpyxl.load_workbook(tmp_path / "q.xlsx").active
    seen = " ".join(str(cell.value) for row in sheet.iter_rows(max_col=5) for cell in row if cell.value)
    assert not [word for word in ("312", "Secret", "_", "%") if word in seen]
    assert "1500 ft" in seen and "lbf" in seen and sheet.column_dimensions["F"].hidden
    assert not [cell for row in sheet for cell in row if cell.data_type == "f"]
    assert len(sheet.data_validations.dataValidation) == len(asked)


def test_a_street_duct_is_not_asked_about_cranes(tmp_path):
    duct = {"obstacle": "street", "bore_length": "80 m", "pipe_diameter": "110 mm", "pipe_material": "hdpe"}
    asked = [
        question.attribute.id for question in borewise.questionnaire(borewise.load(duct), tmp_path / "q.xlsx").questions
    ]
    assert "utilities_exposed" in asked and not [name for name in asked if "crane" in name]


def test_a_lower_price_never_lowers_the_loss_and_a_very_low_one_is_flagged(cli, site, bid):
    bids = by_name(
        cli("tender", site, bid("low", 200_000), bid("fair"), bid("dear", 900_000), bid("slip", 310), "--json")
    )
    assert bids["low"]["expected_loss"] > bids["fair"]["expected_loss"] == bids["dear"]["expected_loss"]
    assert [name for name in bids if bids[name]["low_price"]] == ["low", "slip"]
    assert [name for name in bids if bids[name]["set_aside"]] == ["slip"]
    assert all(item["total"] == pytest.approx(item["price"] + item["expected_loss"]) for item in bids.values())


def test_what_the_project_says_of_some_firm_is_not_lent_to_a_bid(cli, write, site, bid):
    flattering = write(
        yaml.safe_dump({"answers": SITE | {"driller_experienced": "yes", "contractor_standard": "excellent"}})
    )
    first, second = (cli("tender", item, bid("a"), "--json").json["bids"][0] for item in (site, flattering))
    assert first["expected_loss"] == second["expected_loss"]


def test_a_broken_hold_point_sets_a_bid_aside_and_its_mending_is_priced(cli, site, bid):
    bids = bid("cheap", 280_000, utilities_exposed="no"), bid("sound")
    result = cli("tender", site, *bids, "--json").json
    assert (result["recommended"], result["bids"][1]["verdict"]) == ("sound", "stop")
    assert "expose_utilities" in [condition["id"] for condition in result["mend"]["conditions"]]
    assert "ahead of sound" in cli("tender", site, *bids).text
    assert cli("tender", site, bids[0], "--json").json["recommended"] is None


def test_a_rig_that_fails_the_pull_check_sets_its_bid_aside(cli, bid):
    creek = borewise.example("illustrative-creek")
    load = borewise.assess(borewise.load(creek)).calculated["pull_load"].low
    bids = by_name(
        cli(
            "tender",
            creek,
            *(bid(name, 500_000, rig_pull=f"{times * load:.0f} kN") for name, times in (("weak", 1.1), ("ample", 2))),
            "--json",
        )
    )
    assert (bids["weak"]["set_aside"], bids["ample"]["set_aside"]) == (True, False)


def test_terms_and_unsuitable_answers_stand_beside_the_recommendation(cli, site, returned):
    path = returned("sly", driller_experienced="Yes, if free", working_hours=16, shifts=3, terms="None")
    text = cli("tender", site, path).text
    assert "it has terms that are not priced here" in text
    assert "some of its answers are in doubt" in text
    assert "Yes, if free" in text and "more than a day" in text and "None" not in text


def test_a_file_that_answers_nothing_does_not_beat_a_returned_questionnaire(cli, write, site, returned):
    silent = write("answers: {contract_value: 200000}", "silent.yaml")
    assert cli("tender", site, silent, returned("full"), "--json").json["recommended"] == "full"


def test_a_hold_point_that_the_site_breaks_sets_no_bid_aside(cli, write, bid):
    site = write(yaml.safe_dump({"answers": SITE | {"permits_granted": "no"}}))
    result = cli("tender", site, bid("a"), "--json").json
    assert result["recommended"] == "a" and "permits" in result["notes"][0]


def test_a_blank_never_ranks_above_an_honest_answer(site, returned):
    crossing, rng = borewise.load(site), random.Random(0)
    asked = [question.attribute for question in borewise.questionnaire(crossing, site.with_name("q.xlsx")).questions]
    booleans = [item for item in asked if item.type == "boolean"]
    for item in [*rng.sample(booleans, 3), crossing.pack.attributes["safety_tickets_valid"]]:
        paths = [
            returned(name, **{item.id: answer}) for name, answer in (("blank", None), ("no", "No"), ("yes", "Yes"))
        ]
        assert borewise.tender(crossing, paths).offers[-1].name == "blank", item.id


def test_each_difference_is_put_down_to_an_answer_and_claims_are_to_be_verified(cli, site, returned):
    paths = returned("proven"), returned("green", driller_experienced="No", terms="Rock is extra")
    bids = by_name(cli("tender", site, *paths, "--json"))
    [difference] = bids["green"]["differences"]
    assert difference["id"] == "driller_experienced"
    assert difference["loss"] == pytest.approx(bids["green"]["expected_loss"] - bids["proven"]["expected_loss"], abs=1)
    assert {"driller_experienced", "utilities_exposed"} <= {bid["id"] for bid in bids["proven"]["verify"]}
    assert bids["green"]["terms"] == ["Rock is extra"]


def test_a_questionnaire_reads_the_same_sorted_typed_over_and_saved_as_csv(cli, site, returned, tmp_path):
    clean = returned("clean")
    rows = list(
        openpyxl.load_workbook(returned("typed", price="$310,000", rig_pull="330 kip", steering=" GYRO ")).active.values
    )
    with (tmp_path / "typed.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(row[:5] for row in (*rows[:5], *reversed(rows[5:])))
    bids = by_name(cli("tender", site, clean, "typed.csv", "--json"))
    assert bids["typed"]["total"] == bids["clean"]["total"]


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"price": None}, "no price"),
        ({"price": "EUR 300000"}, "cell C7"),
        ({"driller_experienced": "mostly"}, "'mostly' is not yes or no"),
    ],
)
def test_a_bad_cell_is_refused_by_its_place(cli, site, returned, answers, words):
    assert words in cli("tender", site, returned("bad", **answers)).refusal


def test_what_is_not_a_tender_is_refused(cli, write, site, bid):
    assert "not a returned questionnaire" in cli("tender", site, write("name,x3\nA,40\n", "route.csv")).refusal
    assert "given twice" in cli("tender", site, bid("a"), "a.yaml").refusal
    assert "does not say what a bidder" in cli("tender", borewise.example("rock-headrace"), bid("a")).refusal


def test_words_that_take_back_a_needed_answer_put_the_bid_in_doubt(cli, site, returned):
    text = cli("tender", site, returned("sly", safety_tickets_valid="Yes (2 expired, renewing)")).text
    assert "some of its answers are in doubt" in text and "may take that back: Yes (2 expired" in text


def test_a_sentence_anywhere_in_a_returned_workbook_is_shown(site, returned, pack):
    sentence, rng, path = "rock is charged at cost", random.Random(0), returned("North")
    assert read_bid(path, pack, pack.tender, PLAIN).unread == ()

    def spoilt(change):
        book = openpyxl.load_workbook(path)
        change(book)
        book.save(other := path.with_name("spoilt.xlsx"))
        try:
            found = read_bid(other, pack, pack.tender, PLAIN)
        except borewise.InputError as error:
            return str(error)
        return " ".join([found.name, found.written_for, *found.terms, *(item.text for item in found.unread)])

    def added_to(row, column):
        def change(book):
            cell = book.active.cell(row, column)
            cell.value = f"{cell.value or ''} {sentence}".strip()

        return change

    places = [(row, column) for column in range(1, 8) for row in (1, 2, 6, 7, rng.randrange(9, 20), 90)] + [(3, 2)]
    assert [place for place in places if sentence not in spoilt(added_to(*place))] == []
    assert sentence in spoilt(lambda book: book.create_sheet("Exclusions").append([sentence]))
    assert sentence in spoilt(lambda book: setattr(book.active["C7"], "comment", Comment(sentence, "")))


def test_unread_text_stands_beside_the_recommendation_until_it_is_reviewed(cli, site, returned, tmp_path):
    book = openpyxl.load_workbook(path := returned("North"))
    book.create_sheet("Exclusions").append(["Excludes mud disposal"])
    book.save(path)
    assert "Excludes mud disposal" in cli("tender", site, path, "-o", "award.html").text.partition("Expected loss")[0]
    assert "Excludes mud disposal" in (tmp_path / "award.html").read_text()
    [item] = [item for item in by_name(cli("tender", site, path, "--json"))["North"]["unread"] if item["holds"]]
    cli("track", site, "--reviewed", item["key"])
    assert "Excludes mud disposal" in cli("tender", site, path).text.partition("Expected loss")[2]


def test_a_refused_safeguard_is_flagged_though_the_site_is_unknown(cli, write, bid):
    unknown = {name: answer for name, answer in SITE.items() if name != "hazardous_utility_near"}
    site = write(yaml.safe_dump({"answers": unknown}), "unknown.yaml")
    found = by_name(cli("tender", site, bid("a", utilities_exposed="no"), bid("b"), "--json"))
    assert [any("safety question" in note for note in found[name]["notes"]) for name in "ab"] == [True, False]


@pytest.mark.parametrize("prices", [[895], [100_000], [895, 900], [31_000_000]])
def test_an_unbelievable_price_is_set_aside_with_no_rival_to_show_it(cli, site, bid, prices):
    bids = [bid(f"firm{at}", price) for at, price in enumerate(prices)]
    assert cli("tender", site, *bids, "--json").json["recommended"] is None


def test_no_document_names_a_folder(cli, write, tmp_path):
    write("top (m),bottom (m),soil,Lab,Notes\n0,40,sand,A1,wet below 3 m\n", "layers.csv")
    site = write(yaml.safe_dump({"answers": SITE | {"soil_layers": "layers.csv"}}) + "name: Road #north\n", "site.yaml")
    answers = yaml.safe_dump({"name": "North", "answers": {"contract_value": 310_000, **SAFE}})
    bids = [write(answers, f"{folder}/bid.yaml") for folder in "ab"]
    assert cli("report", site, *(word for bid in bids for word in ("--bid", bid)), "-o", "full.html").code == 0
    page = (tmp_path / "full.html").read_text()
    assert "North (bid.yaml), bid 2" in page
    assert tmp_path.name not in page
