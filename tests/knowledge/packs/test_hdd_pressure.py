"""Pressure ratings, design factors and the balance against groundwater, against figures worked by hand."""

import itertools
import math

import borewise
import pytest
from borewise.data.projects.editing import save_answers
from borewise.data.tables.table import read_table
from borewise.engine.interview.consultation import Interview
from borewise.knowledge.formulas import formula_named

PSI, BAR = 6894.757e-6, 0.1  # in MPa
PLASTIC = {"pipe_diameter": "8.625 in", "wall_thickness": "DR 11", "urban": "yes", "operating_pressure": "1 bar"}
STEEL = {"pipe_material": "steel", "pipe_product": "gas", "pipe_diameter": "20 in", "wall_thickness": "0.5 in"}
STEEL |= {"steel_yield": "X60", "operating_pressure": "600 psi", "bend_radius": "2000 m", "obstacle": "none"}


def number(answers, name):
    return borewise.load(answers).known.scalar(name)


def concluded(answers):
    return {fact.id for fact in borewise.assess(borewise.load(answers)).concluded}


def service_hold(answers):
    holds = borewise.assess(borewise.load(answers)).hold_points
    return next(hold for hold in holds if hold.id == "hold_overstressed_in_service")


@pytest.mark.parametrize(
    ("material", "product", "more", "rating"),
    [
        # Published: the Plastics Pipe Institute, and the PE100+ Association.
        ("PE4710", "water", {}, 200 * PSI),
        ("PE3608", "water", {}, 160 * PSI),
        ("PE100", "water", {}, 16 * BAR),
        ("PE100", "gas", {"wall_thickness": "SDR 17"}, 6.25 * BAR),
        # 2 × 8 MPa / (1.25 × 10), and 2 × 8 MPa / (2 × 10).
        ("PE80", "water", {}, 12.8 * BAR),
        ("PE80", "gas", {}, 8 * BAR),
        # 2 × 1,600 × 0.4 / 16, and the same at 0.32, which is also the factor over 12 in.
        ("PE4710", "gas", {"wall_thickness": "DR 17"}, 80 * PSI),
        ("PE4710", "fuel", {"wall_thickness": "DR 17"}, 80 * PSI),
        ("PE4710", "gas", {"wall_thickness": "DR 17", "design_factor": 0.32}, 64 * PSI),
        ("PE4710", "gas", {"wall_thickness": "DR 17", "pipe_diameter": "16 in"}, 64 * PSI),
        ("PE2708", "gas", {}, 100 * PSI),
        ("PE3608", "gas", {}, 102.4 * PSI),
        ("PE4710", "water", {"design_factor": 0.5}, 160 * PSI),
        # The caps. A transmission line in open country has 2 × 1,600 × 0.32 / 6.3.
        ("PE4710", "gas", {}, 125 * PSI),
        ("PE4710", "gas", {"wall_thickness": "DR 7.3", "pipe_diameter": "16 in"}, 100 * PSI),
        ("PE4710", "gas", {"wall_thickness": "DR 7.3", "location_class": 1}, 162.54 * PSI),
        ("PE100", "gas", {"wall_thickness": "SDR 7.4"}, 10 * BAR),
        # The code outranks the grade's name.
        ("PE100", "gas", {"design_code": "us"}, 102.4 * PSI),
        ("PE4710", "water", {"design_code": "iso"}, 16 * BAR),
        # 20 K past the free 5 takes off 26%.
        ("PE100", "water", {"temperature_rise": "25 K"}, 0.74 * 16 * BAR),
        # 2 × 2,000 / 17, and 2 × 12.5 MPa / 20.
        ("pvc", "water", {"wall_thickness": "DR 18"}, 235.3 * PSI),
        ("pvc", "water", {"wall_thickness": "SDR 21", "design_code": "iso"}, 12.5 * BAR),
    ],
)
def test_plastic_is_rated_by_its_grade_and_what_it_carries(material, product, more, rating):
    line = PLASTIC | {"pipe_material": material, "pipe_product": product} | more
    assert number(line, "pressure_rating") == pytest.approx(rating, rel=0.001)


@pytest.mark.parametrize(
    ("material", "diameter", "wall", "at", "over"),
    [
        ("PE100", "630 mm", "SDR 11", "16 bar", "16.1 bar"),
        ("PE100", "355 mm", "32.2 mm", "16 bar", "16.1 bar"),
        ("PE4710", "8.625 in", "0.784 in", "200 psi", "201 psi"),
        ("PE4710", "8.625 in", "0.784 in", "1380 kPa", "1390 kPa"),
    ],
)
def test_a_pipe_at_its_rating_passes(material, diameter, wall, at, over):
    line = {"pipe_material": material, "pipe_product": "water", "pipe_diameter": diameter, "wall_thickness": wall}
    states = [service_hold(line | {"operating_pressure": pressure}).state for pressure in (at, over)]
    assert states == ["cleared", "broken"]


def test_with_no_grade_or_code_the_more_cautious_applies_and_the_screen_says_so(cli, write):
    answers = "pipe_material: HDPE, pipe_product: water, pipe_diameter: 630 mm, wall_thickness: SDR 11"
    text = cli("assess", write(f"answers: {{{answers}, operating_pressure: 16 bar}}")).text
    assert "rated for 1.38 MPa" in text
    assert "rated by the more cautious" in text
    assert "advise_design_code" not in concluded(PLASTIC | {"pipe_material": "PE100", "pipe_product": "water"})


@pytest.mark.parametrize(
    ("line", "awaited"),
    [
        (PLASTIC | {"pipe_material": "PE100", "operating_pressure": "12 bar"}, "pipe_product"),
        (
            PLASTIC | {"pipe_material": "HDPE", "pipe_product": "water", "operating_pressure": "180 psi"},
            "polyethylene_grade",
        ),
        (STEEL | {"operating_pressure": "1800 psi"}, "location_class"),
    ],
)
def test_a_rating_in_doubt_waits_for_what_would_settle_it(line, awaited):
    hold = service_hold(line)
    assert (hold.state, list(hold.waiting_for)) == ("open", [awaited])


@pytest.mark.parametrize("material", ["polyethylene", "steel"])
def test_leaving_out_an_answer_never_passes_a_pipe_that_it_would_fail(material):
    choices = {"product": ["gas", "water"], "code": ["us", "iso"], "urban": [True, False]}
    if material == "steel":
        check, pipe = formula_named("steel-operating-stress"), {"wall": 0.005, "radius": 5000, "steel_yield": 4.5e8}
        pressures = [12e6 * step / 10 for step in range(6, 16)]
    else:
        check, pipe = formula_named("hoop-stress"), {"wall": 0.025}
        choices["grade"], pressures = (
            ["PE4710", "PE100", "PE3608", "PE80", "PE2708"],
            [2e5 * step for step in range(2, 12)],
        )
    passed = 0
    for values, pressure in itertools.product(itertools.product(*choices.values()), pressures):
        whole = (
            dict(zip(choices, values, strict=True))
            | pipe
            | {"material": material, "diameter": 0.22, "pressure": pressure}
        )
        # A grade's name tells the code, so the code is left out only with it.
        for left_out in ({"product"}, {"urban"}, {"grade"}, {"grade", "code"}):
            if (check(**{key: whole[key] for key in whole.keys() - left_out}).margin or 0) >= 1:
                passed += 1
                assert (check(**whole).margin or 0) >= 1, (whole, left_out)
    assert passed > 50


@pytest.mark.parametrize(
    ("more", "factors"),
    [
        ({}, [0.72, 0.6, 0.5, 0.4]),
        ({"obstacle": "river"}, [0.72, 0.6, 0.5, 0.4]),
        ({"design_code": "us", "obstacle": "river"}, [0.72, 0.6, 0.5, 0.4]),
        ({"obstacle": "street"}, [0.6, 0.5, 0.5, 0.4]),
        ({"obstacle": "railway", "cased": "yes", "design_code": "us"}, [0.72, 0.6, 0.5, 0.4]),
        ({"obstacle": "river", "features": [{"kind": "highway", "from": 10, "to": 30}]}, [0.6, 0.5, 0.5, 0.4]),
        ({"design_code": "iso"}, [0.72, 0.67, 0.55, 0.45]),
        ({"design_code": "iso", "obstacle": "river"}, [0.67, 0.67, 0.55, 0.45]),
        ({"steel_yield": "L415", "obstacle": "river"}, [0.67, 0.6, 0.5, 0.4]),
        ({"pipe_product": "fuel", "obstacle": "street"}, [0.72] * 4),
        ({"design_factor": 0.3}, [0.3] * 4),
    ],
)
def test_steel_takes_its_factor_from_the_class_and_what_is_crossed(more, factors):
    assert [number(STEEL | more | {"location_class": at}, "design_factor_used") for at in (1, 2, 3, 4)] == factors


def test_steel_at_its_design_pressure_passes():
    # 2 × 60,000 × 0.5 / 20 × 0.6 = 1,800 psi.
    line = STEEL | {"location_class": "Class 2"}
    states = [service_hold(line | {"operating_pressure": f"{psi} psi"}).state for psi in (1800, 1810)]
    assert states == ["cleared", "broken"]


@pytest.mark.parametrize(
    ("line", "allowed", "too_high"),
    [
        (STEEL | {"location_class": 3}, 0.5, 0.55),
        (STEEL | {"location_class": 3, "design_code": "iso"}, 0.55, 0.6),
        (STEEL | {"location_class": 3, "design_code": "us"}, 0.5, 0.55),
        (STEEL | {"obstacle": "highway", "urban": "no"}, 0.6, 0.67),
        (STEEL | {"obstacle": "highway", "urban": "yes"}, 0.5, 0.55),
        (STEEL | {"pipe_product": "fuel"}, 0.72, 0.8),
        (STEEL | {"pipe_product": "fuel", "design_code": "iso"}, 0.8, 0.9),
        (PLASTIC | {"pipe_material": "PE3608", "pipe_product": "gas"}, 0.32, 0.4),
        (PLASTIC | {"pipe_material": "PE4710", "pipe_product": "gas"}, 0.4, 0.5),
        (PLASTIC | {"pipe_material": "PE4710", "pipe_product": "water"}, 0.63, 0.7),
        (PLASTIC | {"pipe_material": "PE100", "pipe_product": "gas"}, 0.5, 0.63),
        (PLASTIC | {"pipe_material": "PE100", "pipe_product": "water"}, 0.8, 0.9),
    ],
)
def test_a_factor_above_what_its_code_allows_there_is_a_condition(line, allowed, too_high):
    line = line | {"operating_pressure": "60 psi"}
    assert "factor_above_code" in concluded(line | {"design_factor": too_high})
    assert "factor_above_code" not in concluded(line | {"design_factor": allowed})


@pytest.mark.parametrize(
    ("typed", "grade"), [("PE 100-RC", "PE100"), ("HDPE PE4710", "PE4710"), ("mdpe 80", "PE80"), ("PE3408", "PE3608")]
)
def test_the_material_gives_the_grade_however_it_arrives(typed, grade, pack, write):
    wanted = pack.attributes["polyethylene_grade"].read(grade)
    assert number({"pipe_material": typed}, "polyethylene_grade") == wanted
    Interview(borewise.load(path := write("answers: {}")), save_answers).answer("pipe_material", typed)
    assert borewise.load(path).known.scalar("polyethylene_grade") == wanted


def test_each_row_of_a_table_takes_its_own_grade(tmp_path, pack):
    (path := tmp_path / "route.csv").write_text("pipe_material,polyethylene_grade\nPE80,\nHDPE,\nHDPE,PE100\nsteel,\n")
    grades = read_table(path, pack).answers["polyethylene_grade"]
    choices = pack.attributes["polyethylene_grade"].choices
    assert [None if math.isnan(grade) else choices[int(grade)] for grade in grades] == ["PE80", None, "PE100", None]


def test_a_rating_can_be_worked_out_alone(cli):
    pipe = ["pressure=16 bar", "wall=57.2 mm", "diameter=630 mm", "material=polyethylene", "grade=PE100", "product=gas"]
    assert "rated as PE100 for gas, by ISO practice" in cli("calc", "hoop-stress", *pipe).text
    assert "us or iso, and not csa" in cli("calc", "hoop-stress", *pipe, "code=csa").err


def test_a_design_keeps_to_the_rating():
    site = {"pipe_material": "PE4710", "pipe_product": "gas", "pipe_diameter": "8.625 in", "urban": "yes"}
    site |= {"operating_pressure": "120 psi", "obstacle": "none", "ground": "clay", "bore_length": "80 m"}
    # DR 13.5 is rated for 102 psi, and DR 11 for 125.
    designed = borewise.design(borewise.load(site))
    assert 8.625 * 25.4 / designed.best.case.known.scalar("wall_thickness") == pytest.approx(11, rel=0.01)


def polder(land):
    """A canal at level 0 between two banks, with 10 m of clay over sand."""
    levels = [
        (0, land),
        (140, land),
        (160, 1),
        (172, 1),
        (175, -4),
        (225, -4),
        (228, 1),
        (240, 1),
        (260, land),
        (430, land),
    ]
    return {
        "pipe_diameter": 630,
        "bore_length": 420,
        "max_depth": 24,
        "entry_angle": 14,
        "exit_angle": 14,
        "bend_radius": 300,
        "mud_density": 1200,
        "water_elevation": 0,
        "ground_surface": [{"chainage": at, "elevation": level} for at, level in levels],
        "features": [{"kind": "channel", "from": 172, "to": 228}],
        "soil_layers": [{"top": 0, "bottom": 10, "soil": "clay"}, {"top": 10, "bottom": 40, "soil": "sand"}],
    }


@pytest.mark.parametrize("land", [-4, -3, -1.5])
def test_groundwater_is_judged_where_the_path_enters_the_sand(land):
    # There 10 m of mud stand against the canal's head.
    assert number(polder(land), "water_balance") == pytest.approx(1.2 * 10 / (10 - land), rel=0.01)


def test_ends_above_the_water_hold_it_back():
    assert number(polder(0.5), "water_balance") > 1.2


def test_the_worst_point_is_named():
    # 10 m down at 14°.
    assert 40 <= number(polder(-3), "water_balance_at") <= 43


def test_the_sea_over_an_outfall_holds_the_mud_in():
    surface = [{"chainage": at, "elevation": level} for at, level in [(0, 2), (100, 2), (200, -6), (430, -6)]]
    outfall = polder(0) | {"ground_surface": surface, "features": [{"kind": "sea", "from": 125, "to": 400}]}
    outfall |= {"soil_layers": [{"top": 0, "bottom": 40, "soil": "sand"}], "bore_length": 415}
    assert number(outfall | {"casing_length": 35}, "water_balance") >= 1
