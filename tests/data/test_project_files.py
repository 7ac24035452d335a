"""Project files as people type and save them, and what bad ones are told."""

import math
from pathlib import Path

import borewise
import pytest
from borewise.data.projects.project_file import project_from
from borewise.knowledge.problems import InputError
from borewise.knowledge.reading.document import parse_yaml
from hypothesis import given
from hypothesis import strategies as st

CLEAN = "name: Łódź żółć\nanswers:\n  x1: MAXI\n  x2: 42 in\n  x3: 4,300 ft\n  x81: yes\n"


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        *[
            ("x2", text, 1066.8)
            for text in ("42 in", '42"', "42in", "3.5 ft", "1066.8", "1.0668 m", "42 Inches", "1066,8")
        ],
        *[("x3", text, 1310.64) for text in ("4,300 ft", "4300'", "4 300 ft", "1.310,64 m", "1,310.64", "1.31064e3")],
        ("x4", "1,5 m", 1.5),
        ("x3", "1,200", 1200),
        ("x85", "35%", 35),
        ("contract_value", "$2,000,000", 2e6),
        ("contract_value", "120,000", 120_000),
        ("contract_value", "120.000", 120_000),
        *[("x81", text, 1) for text in ("Y", "TRUE", "1", " Yes ")],
        ("x1", "maxi", 2),
    ],
)
def test_values_are_read_as_people_write_them(pack, key, text, value):
    assert pack.attributes[pack.names[key]].read(text) == pytest.approx(value)


@pytest.mark.parametrize(
    ("answers", "line", "words"),
    [
        ("  x1: MAXI\n  bore_lenght: 300\n", 3, ["bore_lenght", "Did you mean bore_length"]),
        ("  x3: -5\n", 2, ["outside the possible range", "Check the number"]),
        ("  x3: 1e999\n", 2, ["outside the possible range"]),
        ("  x3: nan\n", 2, ["not a number"]),
        ("  x3: 40 kg\n", 2, ["cannot be converted to m", "Write it like"]),
        ("  x3: 9**9**9 m\n", 2, ["not a unit"]),
        ("  x3: 4,300 m\n", 2, ["could mean 4300 or 4.3"]),
        ("  x72: 2.5\n", 2, ["whole number"]),
        ("  x5: stel\n", 2, ["Did you mean steel"]),
        ("  x81: maybe\n", 2, ["yes, no or unknown"]),
        ("  x81: [yes]\n", 2, ["one value"]),
        ("  x81: yes\n  x81: no\n", 3, ["twice", "line 2", "Keep one"]),
        ("  x81: yes\n  uniform_sand: yes\n", 3, ["duplicate of 'x81' on line 2"]),
        ("  x128: yes\n  x131: yes\n", 3, ["contradict", "x128 (line 2)", "x131 (line 3)"]),
        ("  x93: no\n  x94: yes\n", 3, ["contradict"]),
        ("  x4: 5\n  cover_under_obstacle: 9\n", 3, ["contradict", "x4 (line 2)"]),
        ("  e15: yes\n", 2, ["under 'observed:'"]),
        ("  mud_motor_used: no\nobserved:\n  e7: yes\n", 4, ["cannot happen"]),
        ("  x1: MAXI\n\tx2: 3\n", 3, ["tab"]),
        ("  x1: MAXI\nobseved:\n", 3, ["Did you mean observed"]),
        ("  x1: MAXI\nphase: drilling\n", 3, ["pilot"]),
        ("  x1: MAXI\nstart: 01/02/2027\n", 3, ["year first"]),
        ("  x1: MAXI\ndone: [ad_additives]\n", 3, ["not an action"]),
        ("  x1: MAXI\n---\nanswers: {x1: MINI}\n", 3, ["second YAML document"]),
    ],
)
def test_bad_input_gets_its_line_cause_and_remedy(cli, write, answers, line, words):
    message = cli("assess", write(f"answers:\n{answers}").name).refusal
    assert message.startswith(f"job.yaml:{line}: ")
    assert all(word in message for word in words), message


def test_every_mistake_is_reported_at_once(cli, write):
    assert len(cli("assess", write("answers:\n  x3: long\n  x999: 1\n  x5: wood\n")).refusal.splitlines()) == 3


@pytest.mark.parametrize("content", ["", "- a\n", "name: No answers\n", b"\x00\x01\xff\xfe\x80"])
def test_what_is_not_a_project_is_refused(cli, write, content):
    assert "job.yaml" in cli("assess", write(content)).refusal


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("x", "X").replace("yes", "Y").replace("  ", "    ").encode(),
        f"---\n{CLEAN}observed:\ndone:\n...\n".encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_result(cli, write, saved):
    assert cli("assess", write(saved), "--json").json == cli("assess", write(CLEAN), "--json").json


def test_an_encoding_can_be_named(cli, write):
    assert cli("assess", write(CLEAN.encode("cp1250")), "--encoding", "cp1250", "--json").json["name"] == "Łódź żółć"
    assert "klingon" in cli("assess", "job.yaml", "--encoding", "klingon").refusal


def test_a_name_that_the_files_encoding_cannot_hold_is_not_saved_as_question_marks(cli, write):
    before = write(CLEAN.encode("cp1250")).read_bytes()
    refused = cli("track", "job.yaml", "--encoding", "cp1250", "--decline", "expose_utilities", "--by", "现场").refusal
    assert "UTF-8" in refused
    assert Path("job.yaml").read_bytes() == before


def test_unknown_is_not_no():
    answers = [borewise.assess(borewise.load({"x124": text})).verdict for text in ("unknown", "", None, "no")]
    assert answers == ["incomplete", "incomplete", "incomplete", "stop"]


def test_a_newer_format_is_refused_and_left_untouched(cli, write):
    path = write(text := "format: 2\nanswers:\n  x1: MAXI\nnew_section: 1\n")
    for command in ("assess", "consult"):
        assert "newer borewise" in cli(command, path).refusal
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("answers: " + "[" * 5000 + "]" * 5000, "nesting"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("#" * 6_000_000, "5 MB"),
    ],
    ids=["nesting", "aliases", "size"],
)
def test_input_past_a_limit_is_refused(cli, write, content, limit):
    assert limit in cli("assess", write(content)).refusal


PIECES = [
    "answers:",
    "observed:",
    "done:",
    "overrides:",
    "other_packs:",
    "river:",
    "phase:",
    "format:",
    "start:",
    "evidence:",
]
PIECES += [
    "\n",
    "\n  ",
    "\n    ",
    " ",
    "- ",
    "x1:",
    "x3:",
    "x81:",
    "e15:",
    "soil_layers:",
    "top:",
    "yes",
    "1,2",
    "3 ft",
    "{",
    "}",
    "[",
    "]",
    ",",
]
PIECES += ["&a ", "*a", "!!python/object ", "? ", "'", '"', "~", "|", "é", "\\", "---"]


@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_no_document_ends_in_a_traceback(pack, pieces):
    try:
        project = project_from(parse_yaml("answers:\n  " + " ".join(pieces), "fuzz"), pack)
    except InputError as error:
        assert all(problem.place and problem.cause for problem in error.problems)
    else:
        assert project.answers.keys() <= pack.attributes.keys()


@given(st.text("0123456789.,eE+-_' \"/*^%mftink²()٣", max_size=14))
def test_any_text_is_a_number_in_range_or_a_clear_refusal(pack, text):
    try:
        value = pack.attributes["bore_length"].read(text)
    except ValueError as error:
        assert "Write" in str(error) or "Check" in str(error)
    else:
        assert math.isnan(value) or 3 <= value <= 6000
