"""The documents, as pages, Word files and workbooks."""

import html
import os
import re
import shutil
import subprocess
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import borewise
import docx
import numpy as np
import openpyxl
import pytest
from borewise.engine import workflows
from borewise.engine.handover.dossier import KINDS
from borewise.knowledge.drawings import Series
from borewise.views.documents.blocks import Bullets, Table
from borewise.views.documents.report import DESCRIPTIONS, rendered, report_bytes

HOSTILE = '=1+1 <script>document.title="run"</script> & [bold]'
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
DUCT = {"obstacle": "street", "bore_length": "90 m", "max_depth": "3 m", "pipe_diameter": "110 mm", "ground": "clay"}
TABLE = "name,obstacle,bore_length (m),pipe_diameter (mm),ground\n"


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """A drawn crossing in US units, with markup wherever a user can type."""
    text = re.sub(
        r"(?m)^name: .*",
        f"name: '{HOSTILE}'\nunits: us\nbare_numbers: si",
        borewise.example("illustrative-creek").read_text(),
    )
    (path := tmp_path_factory.mktemp("job") / "job.yaml").write_text(
        f"{text}notes: '{HOSTILE}'\noverrides:\n  e21: {{rating: high, by: '{HOSTILE}', reason: '{HOSTILE}'}}\n"
    )
    return path


@pytest.fixture(scope="module")
def dossier(job):
    return workflows.gather_dossier(borewise.load(job), bids=[*map(borewise.example, ("bid-cheap", "bid-careful"))])


def page_text(page):
    return " ".join(html.unescape(re.sub(r"(?s)<(style|svg|nav|title).*?</\1>|<[^>]+>", " ", page)).split())


def word_text(path):
    return " ".join(" ".join(item.text or "" for item in docx.Document(path).element.body.xpath("//w:t")).split())


@pytest.mark.parametrize("kind", [*KINDS, "award"])
def test_each_kind_says_the_same_in_both_forms_with_no_ids_and_in_the_readers_units(dossier, tmp_path, kind):
    document = DESCRIPTIONS[kind](dossier)
    page = rendered(document, Path("out.html")).decode()
    (word := tmp_path / "out.docx").write_bytes(rendered(document, word))
    assert abs(docx.Document(word).core_properties.created - datetime.now(UTC)) < timedelta(hours=1)
    assert "<script" not in page and not re.search(r'(?:src|href)="(?!#)|url\((?!#)|@import', page)
    texts = [text for block in document.blocks if isinstance(block, Bullets) for text in block.texts]
    texts += [cell.text for block in document.blocks if isinstance(block, Table) for row in block.cells for cell in row]
    for text in (page_text(page), word_text(word)):
        assert all(words in text for words in (HOSTILE, "Draft: no revision", "not field-tested", " ft"))
        assert [item for item in texts if " ".join(item.split()) not in text] == []
        assert re.findall(r"\b[a-z0-9]+_[a-z0-9_]+|`|\d (?:m|kPa|kN|mm)\b", re.sub(r"http\S+", "", text)) == []
        assert ("USD" in text) == (kind not in ("release-plan", "pre-bore"))


def test_the_full_report_starts_with_the_summary_and_holds_the_rest(dossier):
    summary, full = (DESCRIPTIONS[kind](dossier).blocks for kind in ("summary", "full"))
    assert [*map(type, full[: len(summary)])] == [*map(type, summary)]
    text = page_text(report_bytes(dossier, "full", Path("out.html")).decode())
    titles = ["Recommendation", "Risk register", "Risk matrix", "Mitigation plan", "Tender award", "Audit trail"]
    assert sorted(titles, key=text.index) == titles
    assert all(action.title in text for action in dossier.plan.actions)


def test_a_failed_check_is_on_the_first_page_and_holds_back_the_release_plan(tmp_path):
    crossing = borewise.load(DUCT | {"obstacle": "railway", "pipe_diameter": "600 mm", "cover_under_obstacle": "1 m"})
    for kind, words in (("summary", "Do not build it as drawn"), ("release-plan", "Not ready to issue")):
        borewise.report(crossing, out := tmp_path / f"{kind}.html", kind=kind)
        text = page_text(out.read_text())
        assert words in text and "too little cover" in text and "A sketch from the length" in text
    assert "No allowable pressure has been calculated" in text


def test_a_document_names_the_revision_that_matches_the_project(cli, write, tmp_path):
    def subtitle():
        cli("report", "job.yaml", "--kind", "pre-bore", "-o", "sheet.html")
        return page_text((tmp_path / "sheet.html").read_text())

    write("answers: {bore_length: 90 m}")
    cli("audit", "job.yaml", "--record")
    assert "Revision 1 of 20" in subtitle()
    write("answers: {bore_length: 95 m}")
    assert "Draft: changed since revision 1" in subtitle()


def test_the_first_response_to_a_risk_is_the_one_that_does_most_for_it(dossier):
    for entry in dossier.entries:
        most = max(action.saves_on.get(entry.before.id, 0) for action in dossier.plan.actions)
        if entry.responses and most > 0.05 * entry.before.expected_loss:
            assert entry.responses[0].saves_on[entry.before.id] == most
    blind = workflows.gather_dossier(
        borewise.load(DUCT | {"bore_length": "900 m", "pipe_diameter": "24 in", "test_holes": 1}), "pre-bore"
    )
    responses = {entry.before.id: [action.title for action in entry.responses] for entry in blind.entries}
    assert "test holes" in responses["unexpected_obstacle"][0]
    assert not any("test holes" in title for title in responses["equipment_downtime"])


def test_the_contingency_is_never_under_the_expected_loss(cli, write):
    job = write("answers: {obstacle: street, bore_length: 30 m, pipe_diameter: 50 mm, ground: clay}")
    result = cli("plan", job, "--json").json
    held = result["contingency"]
    assert held["after"]["cost"]["p80"] < result["after"]["expected_loss"] == pytest.approx(held["amount"], abs=1)
    assert "leaves out the rare, costly events" in cli("plan", job, "--detail").text


def test_the_allowable_pressure_can_be_read_between_stations(dossier):
    stations = dossier.listings("fracture_safety_factor")[1]
    columns = {column.heading: column.values for column in stations.columns if isinstance(column, Series)}
    found = dossier.case.known.calculation("fracture_safety_factor").outcomes.item().workings
    x, allowed = found.soil.path.chainage, found.soil.limit / found.required
    read = np.interp(x, columns["Chainage"], columns["Allowed, pilot"])
    assert np.nanmax(read / allowed) < 1.02 and np.isfinite(read[np.isfinite(allowed)]).all()


def test_the_crews_sheet_names_the_known_services_and_cuts_no_instruction_short(tmp_path):
    gas = [{"chainage": "20 m", "depth_below_ground": "1.7 m", "kind": "gas"}]
    struck = borewise.whatif(
        borewise.load(DUCT | {"known_utilities": gas}), sets={"phase": "pilot", "utility_strike": "yes"}
    )
    borewise.report(struck, out := tmp_path / "sheet.html", kind="pre-bore")
    text = page_text(out.read_text())
    assert "gas at chainage 20.0 m, 1.7 m deep" in text and "It has happened: utility strike" in text
    assert borewise.assess(struck).said("alarm")[0].says in text


def test_the_next_borings_fill_the_gaps_and_keep_off_the_levee():
    site = {"bore_length": "1000 m", "max_depth": "20 m", "pipe_diameter": "500 mm"}
    site["features"] = [{"kind": "levee", "from": "430 m", "to": "520 m"}]
    site["soil_layers"] = [
        {"boring": name, "chainage": f"{at} m", "top": "0 m", "bottom": f"{bottom} m", "soil": "clay"}
        for name, at, bottom in (("B-1", 400, 30), ("B-2", 800, 12))
    ]
    [found] = workflows.gather_dossier(borewise.load(site), "pre-bore").listings("borings_wanted")
    places, depths, reasons = (column.values for column in found.columns)
    assert np.diff(sorted([*places, 400])).max() <= 275 and min(places) <= 125 and max(places) >= 875
    assert not [at for at in places if 420 < at < 530] and max(depths) == 25
    assert "B-2 stops short" in str(reasons[list(places).index(800)])


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
@pytest.mark.parametrize(
    ("kind", "paper", "font"),
    [("summary", "A4", "Arial"), ("summary", "letter", "DejaVu Sans"), ("pre-bore", "letter", "DejaVu Sans")],
)
def test_one_page_is_one_page_however_much_is_wrong(dossier, tmp_path, kind, paper, font):
    wrong = ["utilities_exposed", "strike_procedure", "one_call_made", "permits_granted", "machines_conform"]
    case = borewise.whatif(dossier.case, sets={"phase": "pilot", "lost_returns": "yes", **dict.fromkeys(wrong, "no")})
    case = replace(case, project=replace(case.project, name="A very long name for a crossing " * 30))
    borewise.report(case, page := tmp_path / "page.html", kind=kind)
    page.write_text(page.read_text().replace("@page {", f"@page {{ size: {paper};").replace("Segoe UI", font))
    browser = [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]
    browser += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    browser += [
        f"--user-data-dir={tmp_path / 'profile'}",
        *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]
    subprocess.run(
        [*browser, f"--print-to-pdf={tmp_path / 'page.pdf'}", page.as_uri()], capture_output=True, timeout=120
    )
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "page.pdf").read_bytes())) == 1


def test_the_workbook_has_real_numbers_a_matrix_and_no_formulas(dossier, tmp_path):
    (path := tmp_path / "report.xlsx").write_bytes(report_bytes(dossier, "full", path))
    book, plan = openpyxl.load_workbook(path), dossier.plan
    assert book.sheetnames == [
        "Summary",
        "Register",
        "Plan",
        "Actions",
        "Answers",
        "Firings",
        "Matrix",
        "Bids",
        "Issued",
    ]
    assert all(
        sheet.freeze_panes and sheet.auto_filter.ref for sheet in book if sheet.title not in ("Matrix", "Issued")
    )
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    assert book["Summary"]["B2"].value == HOSTILE
    columns = {item[0]: item[1:] for name in ("Register", "Plan") for item in zip(*book[name].values, strict=True)}
    assert sum(columns["Cost"]) == plan.cost
    assert sum(columns["Expected loss before"]) == pytest.approx(plan.before.expected_loss, abs=26)
    assert book["Firings"].max_row == len(plan.before.firings) + 1
    placed = re.findall(r"\d+", " ".join(cell.value for row in book["Matrix"]["B2:F6"] for cell in row))
    assert sorted(map(int, placed)) == list(range(1, len(dossier.entries) + 1))


@pytest.mark.parametrize("name", ["river-oil-line", "tbm-rail-tunnel", "rock-deep-stope"])
def test_every_pack_has_its_documents(name):
    dossier = workflows.gather_dossier(borewise.load(borewise.example(name)))
    for kind in ("full", "feasibility", "pre-bore"):
        text = page_text(report_bytes(dossier, kind, Path("out.html")).decode())
        assert re.findall(r"\b[a-z0-9]+_[a-z0-9_]+", re.sub(r"http\S+", "", text)) == []
        assert ("Calculated" in text) == (kind != "pre-bore")


def test_a_route_has_one_contingency_that_allows_for_common_causes(cli, write, tmp_path):
    rows = [f"Lane {number},highway,300,300,clay" for number in range(8)]
    table = write(TABLE + "\n".join([*rows, f'"{HOSTILE.replace(chr(34), "")}",river,600,500,sand']), "route.csv")
    result = cli("report", table, "-o", "route.docx", "--json").json
    held = result["contingency"]
    assert held["amount"] >= result["expected_loss_after"] and held["p80"] > held["p80_if_independent"]
    assert result["that_matter"][0].startswith("=1+1") and len(result["that_matter"]) < 9
    assert all(
        words in word_text(tmp_path / "route.docx") for words in ("<script>", "one contractor", "the same weather")
    )


def test_a_route_of_one_has_that_crossings_contingency(cli, write):
    route = cli("report", write(TABLE + "A,highway,300,300,clay", "route.csv"), "-o", "route.xlsx", "--json").json
    cli("row", "route.csv", "A", "-o", "a.yaml")
    assert route["contingency"]["p80"] == pytest.approx(
        cli("plan", "a.yaml", "--json").json["contingency"]["after"]["cost"]["p80"], rel=0.12
    )


def test_no_output_overwrites_an_input_or_a_users_own_file(cli, write, tmp_path):
    job = write("answers: {bore_length: 90 m}")
    (tmp_path / "link.html").symlink_to(job)
    before = job.read_bytes()
    assert "one of the inputs" in cli("report", job, "-o", "link.html").refusal
    assert ".html" in cli("report", job, "-o", "report.pdf").refusal
    assert "only the full report" in cli("report", job, "--kind", "pre-bore", "-o", "report.xlsx").refusal
    for command in (["example", "canton"], ["settings"]):
        assert "exists" in cli(*command, "-o", job).refusal
    assert job.read_bytes() == before
