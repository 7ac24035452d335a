import datetime
import json
import shutil
from pathlib import Path

import borewise
import pytest
import yaml
from borewise.data.evidence import ActionDone, Imported, LogRows, Remark, evidence_text
from borewise.data.migrations import evidence_in, migrated
from borewise.data.projects.editing import save_answers
from borewise.knowledge.findings import Chainage, Count, Figure, Finding, Force, Length, Named, Pressure, Share
from borewise.knowledge.writing.display import Measures

RELEASED = Path(__file__).parents[1] / "released" / "120009b"
NAME = "bore_length"
TOO_THICK = Finding("formulas.over_range", name=Named("wall"), given=Length(2.4384), most=Length(1, to=2))
EVERY_VALUE = Finding(
    "later.kind",
    parts=(Chainage(230), Pressure(496e3), Force(-1.5e6), Figure(3.25, "kN*m", 4), Figure(2), Share(0.4)),
    within=Finding("formulas.no_result"),
    joints=Count(3, "joint"),
    joint=12,
    name="yes: {no}?",
)
AWKWARD = "it's #4: {a}, [b]?\n“c” "
KINDS = [
    "page 4",
    LogRows(run="ream 2", joints=(3, 9), rows={"a, b?.csv": (4, 8), "c.csv": (2, 2)}, found=(TOO_THICK, EVERY_VALUE)),
    Remark(place="day.csv, row 5", text=AWKWARD),
    Imported(files=("a and b.gef", "no extension"), hole="BH.one", answer="5 (or so)"),
    ActionDone(action="expose_utilities", by="Site engineer", date=datetime.date(2027, 3, 2), note=AWKWARD),
]


@pytest.mark.parametrize("evidence", KINDS)
def test_evidence_comes_back_whole_from_a_project_file_and_from_its_history(cli, write, evidence):
    job = write("answers: {}\n")
    save_answers(borewise.load(job).project, {NAME: "500 m"}, {NAME: evidence})
    assert borewise.load(job).project.evidence == {NAME: evidence}
    assert yaml.safe_load(Path(job).read_text())["evidence"]
    cli("audit", job, "--record")
    assert cli("audit", job, "--verify", "--json").json["current"]


@pytest.mark.parametrize(
    ("evidence", "text"),
    [
        (
            KINDS[1],
            "the log of the ream 2, joints 3 to 9 (a, b?.csv rows 4 to 8; c.csv row 2). "
            "Wall is 8 ft, and the method covers no more than 3.28 to 6.56 ft",
        ),
        (ActionDone(action="go_deeper"), "the action go_deeper, done"),
        (
            KINDS[4].model_copy(update={"note": "5 m"}),
            "the action expose_utilities, done by Site engineer on 2027-03-02 (“5 m”)",
        ),
    ],
)
def test_evidence_is_worded_in_the_readers_units(evidence, text):
    assert evidence_text(evidence, Measures("us")) == text


@pytest.mark.parametrize(
    ("text", "evidence"),
    [
        (
            "the log of the ream 2, joints 47 to 50 (day (1).csv rows 8 to 11; b.csv row 2). It rose (a lot) to 5 m",
            LogRows(
                run="ream 2",
                joints=(47, 50),
                rows={"day (1).csv": (8, 11), "b.csv": (2, 2)},
                found=("It rose (a lot) to 5 m",),
            ),
        ),
        ("the log of the pilot, joint 9 (a.csv row 3)", LogRows(run="pilot", joints=(9, 9), rows={"a.csv": (3, 3)})),
        ("the log a.csv, row 3: “hit: “gas””", Remark(place="a.csv, row 3", text="hit: “gas”")),
        ("old.ags, B-3", Imported(files=("old.ags",), hole="B-3")),
        ("a.gef, b.gef and c.xlsx (imported)", Imported(files=("a.gef", "b.gef", "c.xlsx"))),
        ("a.ags, BH1 (imported as 35 %)", Imported(files=("a.ags",), hole="BH1", answer="35 %")),
        *((own, own) for own in ("the log of our last job", "see site.ags and the report", "report.pdf, page 3")),
    ],
)
def test_a_sentence_that_an_earlier_version_stored_is_migrated_and_reads_the_same(text, evidence):
    assert evidence_in(text) == evidence
    assert evidence_text(evidence, Measures()) == text


def test_a_released_project_is_still_the_last_revision_of_its_history(cli, tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
    job = tmp_path / "job.yaml"
    stored = json.loads((tmp_path / "job.history.jsonl").read_text().splitlines()[-1])["project"]
    project = borewise.load(job).project
    assert all(isinstance(evidence, LogRows) for evidence in project.evidence.values())
    assert migrated(stored)["evidence"] == project.content()["evidence"]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("[a, b]", "is not plain text"),
        ("{report: page 3}", "is not plain text"),
        ("{from: log, pass: pilot, joints: [1, 2]}", "'rows' is missing"),
        ("{from: action, action: a, date: soon}", "date"),
        (
            "{from: log, pass: a, joints: [1, 2], rows: {}, found: [{finding: a.b, at: {force: 5 m}}]}",
            "cannot be converted",
        ),
        (
            "{from: log, pass: a, joints: [1, 2], rows: {}, found: [{finding: a.b, at: {chainage: inf m}}]}",
            "not a chainage",
        ),
    ],
)
def test_damaged_evidence_is_refused_with_its_line(cli, write, written, cause):
    result = cli("assess", write(f"answers:\n  x72: 5\nevidence:\n  x72: {written}\n"))
    assert result.code != 0
    assert ":4" in result.err
    assert cause in " ".join(result.err.split())
