"""What the trade types is read, what could mean two things is refused, and results come back in the user's units."""

import html
import math
import re

import borewise
import openpyxl
import pytest
from borewise.data.projects.editing import save_answers
from borewise.data.projects.project_file import read_project
from borewise.data.settings import read_settings
from borewise.engine.interview.consultation import Interview
from borewise.engine.workflows import suppose
from borewise.engine.workflows.calculators import find_formula, work_out
from borewise.engine.workflows.histories import at_revision
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.problems import InputError

FOOT = 0.3048
US_JOB = """\
units: us
answers:
  size: MAXI
  obstacle: river
  ground: clay
  pipe_material: steel
  pipe_diameter: 24 in
  wall_thickness: 0.5 in
  bore_length: 3100 ft
  max_depth: 80 ft
  entry_angle: 12
  exit_angle: 10
  bend_radius: 2400 ft
  soil_layers:
  - {top: 0 ft, bottom: 40 ft, soil: sand, unit_weight: 120 pcf}
  - {top: 40 ft, bottom: 120 ft, soil: clay, cohesion: 1 tsf}
  pilot_diameter: 12.25 in
  rod_diameter: 6.625 in
  pump_rate: 400 gpm
  mud_density: 9.5 ppg
  mud_viscosity: 15 cP
  mud_yield_point: 25 lb/100ft2
"""
METRIC = re.compile(r".{0,40}(?:\d (?:m|mm|km|[kM]?Pa|kN|kg|L/min)\b|metres|lb/ft[³^]).{0,20}")


@pytest.fixture
def read(write):
    return lambda text: read_project(write(text))


def refused(action, *arguments):
    with pytest.raises((InputError, ValueError)) as error:
        action(*arguments)
    return str(error.value)


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("pipe_diameter", "6 5/8 in", 168.275),
        ("pipe_diameter", "12¾ in", 323.85),
        ("pipe_diameter", "NPS 12", 323.85),
        ("pipe_diameter", "DN600", 609.6),
        ("max_depth", "10 ft 6 in", 10.5 * FOOT),
        ("max_depth", "12' 6\"", 12.5 * FOOT),
        ("bore_length", "2,595 LF", 2595 * FOOT),
        ("obstacle_start", "12+50", 1250 * FOOT),
        ("entry_angle", "20%", math.degrees(math.atan(0.2))),
        ("mud_density", "1.15 SG", 1150),
        ("mud_yield_point", "20 lb/100ft²", 9.576),
        ("mud_viscosity", "15 mPa·s", "15 cP"),
        ("steel_yield", "X65", "65 ksi"),
        ("pipe_material", "HDPE", "polyethylene"),
        ("pipe_material", "PE100", "polyethylene"),
        ("obstacle", "creek", "river"),
        ("obstacle", "railroad", "railway"),
        ("season", "fall", "autumn"),
        ("ground", "Lean Clay", "clay"),
        ("ground", "shale", "rock"),
    ],
)
def test_the_trades_notation_is_read(read, pack, key, text, value):
    expected = pack.attributes[key].read(value) if isinstance(value, str) else value
    assert read(f"units: us\nanswers:\n  {key}: {text}\n").answers[key] == pytest.approx(expected, rel=0.005)


def test_soil_is_read_in_pcf_and_tsf(read):
    sand, clay = map(dict, read(US_JOB).answers["soil_layers"])
    assert (sand["unit_weight"], clay["cohesion"]) == pytest.approx((18_850, 95_760), rel=1e-3)


@pytest.mark.parametrize("ratio", ["SDR 11", "DR11"])
def test_a_dimension_ratio_follows_the_diameter(read, ratio):
    project = read(f"answers:\n  wall_thickness: {ratio}\n  pipe_diameter: 110 mm\n")
    assert project.answers["wall_thickness"] == pytest.approx(10)
    assert project.with_answers({"pipe_diameter": 220.0}).answers["wall_thickness"] == pytest.approx(20)
    assert "needs pipe_diameter" in refused(read, f"answers:\n  wall_thickness: {ratio}\n")


@pytest.mark.parametrize(
    "text",
    [
        "units: us\nanswers: {max_depth: 23.6}",
        "answers: {bore_length: 900 ft, max_depth: 23.6}",
        "units: si\nanswers: {bore_length: 300 m, bend_radius: 900 ft, max_depth: 23.6}",
        "units: us\nanswers:\n  soil_layers: [{top: 0, bottom: 23.6, soil: sand}]",
    ],
)
def test_a_bare_number_among_us_units_is_refused_with_both_readings(read, text):
    message = refused(read, text)
    assert "23.6 ft or 23.6 m" in message
    assert "bare_numbers: us" in message


@pytest.mark.parametrize(
    ("top", "depth"), [("", 20), ("units: us\nbare_numbers: si", 20), ("units: us\nbare_numbers: US", 20 * FOOT)]
)
def test_one_line_settles_a_file(read, top, depth):
    answers = read(f"{top}\nanswers: {{max_depth: 20, entry_angle: 12}}").answers
    assert answers == pytest.approx({"max_depth": depth, "entry_angle": 12})


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("bore_length: 3.200 m", "3200 or 3.2"),
        ("bore_length: 3,200 m", "3200 or 3.2"),
        ("bore_length: 6,500 m", "6500"),
        ("fines_content: 0.7", "0.7% or, as a share, 70%"),
        ("max_depth: 12-15", "range"),
        ("rig_pull: 100 tons", "tonnes"),
    ],
)
def test_what_could_mean_two_things_is_refused(read, answer, words):
    assert words in refused(read, f"answers:\n  {answer}\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rates: {metre_price: 1.700}", "1700 or 1.7"),
        ("rates:\n  metre_price: 1,700", "1700 or 1.7"),
        ("rates: {standing_share: 45}", "If you mean 45%"),
        ("matrix: {cost: [2, 10, 30, 100]}", "If you mean 2%"),
        ("matrix: {likelihood: [2, 10, 30, 60]}", "2% or 0.02"),
    ],
)
def test_settings_are_read_with_the_same_care(write, pack, text, words):
    assert words in refused(lambda: read_settings(write(text, "ours.yaml")).priced(pack))


def test_a_share_in_the_settings_may_have_its_percent_sign(write, pack):
    priced = read_settings(write("rates: {standing_share: 45%}", "ours.yaml")).priced(pack)
    assert priced.parameters["standing_share"].value == pytest.approx(0.45)


def test_what_if_reads_numbers_as_its_project_does(write):
    job = "answers: {bore_length: 900 ft}"
    assert "20 ft or 20 m" in refused(suppose, borewise.load(write(job)), (), ["max_depth=20"])
    supposed = suppose(borewise.load(write(f"bare_numbers: us\n{job}")), (), ["max_depth=20"])
    assert supposed.project.answers["max_depth"] == pytest.approx(20 * FOOT)


def test_a_size_in_inches_leaves_bare_lengths_in_metres_and_says_so(read):
    project = read("answers: {pipe_diameter: 30 in, bore_length: 800}")
    assert (project.answers["bore_length"], project.units) == (800, "si")
    assert "taken as metres" in project.remarks[0]
    assert "0.5 in or 0.5 mm" in refused(read, "answers: {pipe_diameter: 30 in, wall_thickness: 0.5}")
    assert "30 in or 30 mm" in refused(read, "units: si\nanswers: {pipe_diameter: 30, bore_length: 800 ft}")


def test_calc_takes_no_number_that_could_mean_two_things(write):
    span, rest = find_formula("free-span"), ["contents_density=870", "velocity=2"]
    assert "0.5 ft or 0.5 m" in refused(work_out, span, ["diameter=48 in", "wall_thickness=0.5", *rest])
    assert work_out(span, ["diameter=1.067", "wall_thickness=0.02", *rest]).arguments["diameter"] == 1.067
    assert "7500, which is outside the possible range, or 7.5" in refused(
        work_out, find_formula("hoek-brown"), ["ucs=7,500 MPa", "gsi=15", "mi=10"]
    )
    case = borewise.load(write(f"bare_numbers: us\n{US_JOB}"))
    assert "9.5 lb/gal or 9.5 kg" in refused(work_out, find_formula("pressure-window"), ["mud_density=9.5"], case)


def test_the_interview_takes_the_unit_that_it_asked_for_and_questions_a_share(write):
    interview = Interview(borewise.load(write("units: us\nanswers: {}")))
    interview.answer("max_depth", "20")
    assert interview.case.project.answers["max_depth"] == pytest.approx(20 * FOOT)
    assert "as a share, 70%" in refused(interview.answer, "fines_content", "0.7")


def test_a_first_answer_in_feet_leaves_earlier_bare_numbers_as_they_were_read(read):
    project = read("answers:\n  max_depth: 20\n")
    save_answers(project, {"bore_length": "900 ft"})
    assert read_project(project.path).answers == pytest.approx({"max_depth": 20, "bore_length": 900 * FOOT})


def test_a_name_keeps_its_number_and_a_comment_stays_a_comment(read):
    assert read("name: Crossing #12\nanswers: {}").name == "Crossing #12"
    assert read("name: Crossing # the north one\nanswers: {}").name == "Crossing"
    assert "'#B' was taken for a comment" in read("name: Crossing #B\nanswers: {}").remarks[0]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_table_may_be_a_file_beside_the_project(read, write, tmp_path, ending):
    rows = [["top (ft)", "bottom (ft)", "soil", "logged by"], [0, 40, "sand", "A"], [40, 120, "Lean Clay", "B"]]
    write("\n".join(",".join(map(str, row)) for row in rows), "layers.csv")
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "layers.xlsx")
    project = read(f"answers: {{soil_layers: layers.{ending}}}")
    assert dict(project.answers["soil_layers"][1]) == pytest.approx({"top": 12.192, "bottom": 36.576, "soil": "clay"})
    assert "'logged by' is not used" in project.remarks[-1]


def test_every_table_of_every_pack_may_be_a_file(read):
    tables = [
        (name, item.id)
        for name in shipped_packs()
        for item in load_pack(name).attributes.values()
        if item.type == "table"
    ]
    assert len({name for name, _ in tables}) > 1
    for name, table in tables:
        assert "no file 'rows.csv' beside" in refused(read, f"pack: {name}\nanswers: {{{table}: rows.csv}}")


def test_a_table_file_follows_its_projects_bare_numbers(read, write):
    write("top,bottom,soil\n0,40,sand\n", "layers.csv")
    job = "units: us\nanswers: {soil_layers: layers.csv}"
    assert "bare_numbers" in refused(read, job)
    assert dict(read(f"bare_numbers: us\n{job}").answers["soil_layers"][0])["bottom"] == pytest.approx(40 * FOOT)


def test_a_history_keeps_a_table_files_rows(cli, write):
    layers = write("top (ft),bottom (ft),soil\n0,10,sand\n", "layers.csv")
    write("units: us\nanswers: {soil_layers: layers.csv}")
    assert cli("audit", "job.yaml", "--record").code == 0
    layers.write_text("top (ft),bottom (ft),soil\n0,50,clay\n")
    [layer] = at_revision("job.yaml@1").project.answers["soil_layers"]
    assert dict(layer) == pytest.approx({"top": 0, "bottom": 10 * FOOT, "soil": "sand"})


def test_errors_are_in_the_users_units(read, write):
    # 2,400 ft × (1 − cos 12°) is 52.446 ft.
    assert re.search(r"52\.4 ft of depth", refused(read, US_JOB.replace("80 ft", "20 ft")))
    window, case = find_formula("pressure-window"), borewise.load(write(US_JOB))
    assert "is 30 lb/gal, and the method covers no more than 16.69" in refused(
        work_out, window, ["mud_density=30 ppg"], case
    )


def test_a_us_project_is_shown_nothing_metric(cli, write, tmp_path):
    write(US_JOB)
    commands = ["assess job.yaml --all", "audit job.yaml", "calc pressure-window --from job.yaml"]
    texts = [cli(*command.split()).text for command in commands]
    assert "400 gpm" in texts[-1]
    for name in ("report.html", "report.xlsx"):
        assert cli("report", "job.yaml", "-o", name).code == 0
    page = re.sub(r"(?s)<style.*?</style>|<[^>]+>", " ", (tmp_path / "report.html").read_text("utf-8"))
    sheets = openpyxl.load_workbook(tmp_path / "report.xlsx")
    texts += [html.unescape(page), "\n".join(" ".join(map(str, row)) for sheet in sheets for row in sheet.values)]
    assert "9.5 ppg" in texts[-2] and "9.5 lb/gal" in texts[-1] and "9.5 lb/gal" in texts[-3]
    assert METRIC.findall("\n".join(texts)) == []
