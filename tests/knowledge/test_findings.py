import ast
from functools import cache
from pathlib import Path

import pytest
from borewise.knowledge.findings import Chainage, Count, Figure, Finding, Force, Length, Named, Pressure, Share
from borewise.knowledge.loader import load_pack
from borewise.knowledge.writing.display import Display, Measures
from borewise.knowledge.writing.sentences import BLANK, WORDING, wording_of, wordings_on

ROOT = WORDING.parents[1]
KINDS = [f"{path.stem}.{key}" for path in sorted(WORDING.glob("*.yaml")) for key in wordings_on(path.stem)]


@cache
def findings_in_the_source():
    paths = (
        path for layer in ("knowledge", "data", "models", "engine", "views") for path in (ROOT / layer).rglob("*.py")
    )
    return [
        (f"{Path(path).name}:{call.lineno}", call)
        for path in paths
        if "Finding(" in (source := path.read_text("utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Finding" and call.args
    ]


def kinds_of(call):
    return [node.value for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant) and node.value in KINDS]


def test_every_finding_has_a_sentence_and_a_value_for_each_blank():
    for place, call in findings_in_the_source():
        assert kinds_of(call) or not isinstance(call.args[0], ast.Constant), place
        given = {keyword.arg for keyword in call.keywords}
        for wording in map(wording_of, kinds_of(call)):
            blanks = BLANK.finditer(wording.says + wording.hint)
            wanted = {blank["name"] for blank in blanks if blank["name"] and blank["how"] != "name"}
            assert wanted <= given or None in given, place


def test_every_sentence_belongs_to_a_finding():
    assert set(KINDS) == {kind for _, call in findings_in_the_source() for kind in kinds_of(call)}


@pytest.mark.parametrize(
    ("value", "si", "us"),
    [
        (Length(2.4384), "2.44 m", "8 ft"),
        (Length(8, to=20), "8 to 20 m", "26.2 to 65.6 ft"),
        (Chainage(1234.4), "1,234 m", "4,050 ft"),
        (Pressure(496_000), "496 kPa", "71.9 psi"),
        (Pressure(4.1e7), "41 MPa", "5,950 psi"),
        (Force(1.61e6), "1,610 kN", "362,000 lbf"),
        (Figure(12.7, "mm"), "12.7 mm", "0.5 in"),
        (Share(0.76), "76%", "76%"),
        ((Count(1, "joint"), Count(3, "row")), "1 joint and 3 rows", "1 joint and 3 rows"),
        ("a 5 m {ditch}", "a 5 m {ditch}", "a 5 m {ditch}"),
    ],
)
def test_a_value_is_shown_in_the_readers_units(value, si, us):
    assert (Measures("si").say(value), Measures("us").say(value)) == (si, us)


def test_a_users_words_are_never_read_as_blanks():
    assert Measures("us").filled("{name} is {3 m} deep", {"name": "{3 m} {name}"}) == "{3 m} {name} is 9.84 ft deep"


def test_a_document_names_an_answer_by_its_label_and_a_screen_by_its_id():
    pack = load_pack("hdd")
    finding = Finding("formulas.over_range", name=Named("wall_thickness"), given=Length(2), most=Length(1))
    assert Display(pack=pack).say(finding).startswith("wall_thickness is 2 m")
    assert Display(medium="document", pack=pack).say(finding).startswith(f"‘{pack.label('wall_thickness').lower()}’ is")
