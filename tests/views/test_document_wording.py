"""Every kind of document, for every pack and in both systems of units, is worded for a reader who has no borewise."""

import html
import io
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import borewise
import docx
import openpyxl
import pytest
from borewise.data.examples import examples
from borewise.data.projects.project import Override
from borewise.engine import workflows
from borewise.views import documents
from borewise.views.documents.report import DESCRIPTIONS, report_bytes

OWN_WORDS = "run `borewise x` --all at 5 m on max_depth (ground), {not} 1^2"
NOT_FOR_A_READER = {
    "id": r"\b[a-z][a-z0-9]*_[a-z0-9_]+\b",
    "command": r"`|(?<!\w)--[a-z]|borewise (?:assess|audit|consult|design|methods|monitor|plan|track|why)",
    "blank": r"[{}]",
    "power": r"\^[23]\b",
}
SI_UNIT = r"(?:\d |, |\()(?:m|mm|cm|km|[kMG]?Pa|[kM]N|kg|L/min|m[²³])(?![\w'’-])|\bmetres?\b"
# These columns hold the keys by which a workbook is matched to its project.
KEY_COLUMNS = ("Id", "Rule", "Key")
QUICK = [("illustrative-creek", "us")]


def page_text(content):
    text = re.sub(r"(?s)<style.*?</style>", " ", content.decode())
    return html.unescape(re.sub(r"<[^>]+>", " ", text))


def word_text(content):
    return " ".join(run.text or "" for run in docx.Document(io.BytesIO(content)).element.body.xpath("//w:t"))


def workbook_text(content):
    columns = (
        column for sheet in openpyxl.load_workbook(io.BytesIO(content)) for column in zip(*sheet.values, strict=True)
    )
    kept = (column for column in columns if not set(KEY_COLUMNS) & set(column))
    return " | ".join(cell for column in kept for cell in column if isinstance(cell, str))


TEXT_OF = {".html": page_text, ".docx": word_text, ".xlsx": workbook_text}


def faults_in(text, units):
    text = re.sub(r"http\S+", "", " ".join(text.split()).replace(OWN_WORDS, ""))
    patterns = NOT_FOR_A_READER | ({"SI unit": SI_UNIT} if units == "us" else {})
    return {
        f"{fault}: {text[max(found.start() - 50, 0) : found.end() + 30]}"
        for fault, pattern in patterns.items()
        for found in re.finditer(pattern, text)
    }


def with_own_words(case, units):
    overrides = dict.fromkeys(list(case.pack.events)[:3], Override(rating="high", by="The engineer", reason=OWN_WORDS))
    own = {"name": OWN_WORDS, "notes": OWN_WORDS, "overrides": overrides, "evidence": {}}
    return case.with_project(replace(case.project, units=units, **own))


def cases(names):
    pairs = [(name, units) for name in names for units in ("si", "us")]
    return [pytest.param(*pair, marks=() if pair in QUICK else pytest.mark.thorough) for pair in pairs]


@pytest.mark.parametrize(("name", "units"), cases(examples()))
def test_no_document_of_a_crossing_needs_borewise_to_be_read(name, units):
    case = with_own_words(borewise.load(borewise.example(name)), units)
    bids = [*map(borewise.example, ("bid-cheap", "bid-careful"))] if name == "illustrative-creek" else []
    dossier = workflows.gather_dossier(case, bids=bids)
    wanted = {"award": bids, "release-plan": case.pack.handover.release_plan}
    # Word takes the same blocks as a page, so the quick case renders only its longest document.
    endings = [".html"] if (name, units) in QUICK else [".html", ".docx"]
    files = [(kind, ending) for kind in DESCRIPTIONS if wanted.get(kind, True) for ending in endings]
    texts = {
        (kind, ending): TEXT_OF[ending](report_bytes(dossier, kind, Path(f"out{ending}")))
        for kind, ending in {*files, ("full", ".docx"), ("full", ".xlsx")}
    }
    if bids:
        texts["questionnaire", ".xlsx"] = workbook_text(
            documents.questionnaire_bytes(workflows.draft_questionnaire(case))
        )
    assert sorted({fault for text in texts.values() for fault in faults_in(text, units)}) == []
    assert [file for file, text in texts.items() if OWN_WORDS not in text] == []
    assert "see the full report" not in texts["full", ".html"]
    assert "Now 1 2 3 4 5 With the plan 1 2 3 4 5" in " ".join(texts["full", ".html"].split())


@pytest.mark.parametrize(("name", "units"), cases(["route"]))
def test_nor_does_the_report_of_a_route(name, units):
    adviser, table = workflows.load_table(borewise.example(name))
    review = workflows.review_route(adviser, replace(table, units=units))
    for ending in (".html", ".docx"):
        text = TEXT_OF[ending](documents.route_report_bytes(review, date.today(), Path(f"out{ending}")))
        assert sorted(faults_in(text, units)) == [] and "of such routes" in text


@pytest.mark.parametrize(("name", "units"), cases(["pilot-log"]))
def test_nor_does_the_daily_sheet(name, units):
    case = with_own_words(borewise.load(borewise.example("illustrative-creek")), units)
    text = page_text(documents.log_review_bytes(borewise.monitor(case, borewise.example(name)), None, Path("day.html")))
    assert sorted(faults_in(text, units)) == [] and OWN_WORDS in text


def test_the_full_report_points_to_its_own_chapters_however_much_is_wrong():
    wrong = ["utilities_exposed", "strike_procedure", "one_call_made", "permits_granted", "machines_conform"]
    case = borewise.load({"obstacle": "street", "bore_length": "90 m", "hazardous_utility_near": "yes"})
    case = borewise.whatif(case, sets={"phase": "pilot", "lost_returns": "yes", **dict.fromkeys(wrong, "no")})
    dossier = workflows.gather_dossier(case, budget=100)
    summary, full = (str(DESCRIPTIONS[kind](dossier).blocks) for kind in ("summary", "full"))
    assert summary.count("see the full report") == 2 and "see the full report" not in full
    assert "see ‘Hold points’" in full and "see ‘Mitigation plan’" in full


@pytest.mark.parametrize("ending", [".html", ".docx"])
def test_control_characters_reach_no_file(ending):
    typed = "Mill\x1b[31m\x07 Cr\u202eeek\ud800"
    case = borewise.load(
        {"bore_length": "90 m", "max_depth": "3 m", "features": [{"kind": "street", "from": "30 m", "to": "50 m"}]}
    )
    [feature] = case.project.answers["features"]
    case = case.with_answers({"features": ((("name", typed), *feature),)})
    dossier = workflows.gather_dossier(case.with_project(replace(case.project, name=typed)), "release-plan")
    text = TEXT_OF[ending](report_bytes(dossier, "release-plan", Path(f"out{ending}")))
    assert "Mill Creek" in text and not re.search("[\x1b\x07\u202e\ud800]", text)
