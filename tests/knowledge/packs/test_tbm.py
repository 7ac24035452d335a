"""The tunnel calculators against published examples and separate integrations, and the pack as a user meets it."""

import math
from typing import Any

import numpy as np
import pytest
from borewise.knowledge.calculators.tbm import alignment, convergence, hoek_brown, shield
from borewise.knowledge.calculators.tbm import sections as tunnel_sections
from borewise.knowledge.checking.checks import check_pack
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.evaluation.sample import Sample
from borewise.knowledge.formulas import ImpossibleError, OutOfRangeError, Rows, formulas
from borewise.knowledge.pack import Pack
from borewise.models.joint import Joint
from borewise.models.prior import knowledge_model
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.integrate import solve_ivp
from scipy.optimize import brentq

MPA = MN = 1e6
TUTORIAL = {
    "radius": 6,
    "stress": 1.62 * MPA,
    "rock_mass_strength": 0.46927 * MPA,
    "friction_angle": math.radians(25.6394),
    "modulus": 352.817 * MPA,
}
MACHINE = {"tunnel_diameter": 9, "shield_length": 11, "overcut": 50, "available_thrust": 90, "boring_force": 12}
MACHINE |= {"lubricated_share": 0, "gsi_gain": 0}
WEAK = {"depth": 500, "ucs": 30, "gsi": 30, "mi": 8, "intact_modulus": 12_000}
SOUND = {"depth": 300, "ucs": 90, "gsi": 60, "mi": 15, "intact_modulus": 40_000}
quick = settings(derandomize=True, max_examples=40, deadline=None)


def calc(name: str, **inputs: Any) -> Any:
    return formulas()[name](**inputs)


def near(expected: Any) -> Any:
    return pytest.approx(expected, rel=0.005)


def table(*sections: tuple[float, float, dict[str, Any]]) -> Rows:
    scale = {"ucs": MPA, "intact_modulus": MPA, "stress": MPA}
    return tuple(
        (("start", start), ("end", end), *((key, value * scale.get(key, 1)) for key, value in ground.items()))
        for start, end, ground in sections
    )


@pytest.fixture(scope="module")
def pack() -> Pack:
    pack, problems = check_pack("tbm")
    assert pack is not None
    assert not problems
    return pack


def jamming(pack: Pack, answers: dict[str, Any]) -> float:
    joint = Joint(Columns(pack, answers, Sample(pack)), knowledge_model(pack).classifiers)
    return float(joint.chance("shield_jamming").mean())


def test_friction_and_cohesion_match_hoek_2002() -> None:
    fit = calc("rock-mass-friction", ucs=50 * MPA, gsi=45, mi=10, stress=2.7 * MPA)
    assert math.degrees(fit.friction_angle) == near(47.16)
    assert round(fit.cohesion / MPA, 2) == 0.58


def test_constants_match_practical_rock_engineering() -> None:
    mass = calc("hoek-brown", ucs=51 * MPA, gsi=75, mi=16.3)
    assert (mass.mb, mass.s, mass.a) == near((6.675, 0.062, 0.501))


@pytest.mark.parametrize(("support", "percent"), [(0, 9), (0.25, 2)])
def test_squeezing_matches_practical_rock_engineering(support: float, percent: int) -> None:
    strain = calc(
        "squeezing-strain", rock_mass_strength=1.5 * MPA, stress=10 * MPA, support_pressure=support * 10 * MPA
    )
    assert round(100 * float(strain)) == percent


def test_ground_reaction_matches_practical_rock_engineering() -> None:
    ground = {"rock_mass_strength": 0.694 * MPA, "friction_angle": math.radians(24.72), "modulus": 749.9 * MPA}
    wall = calc("ground-reaction", radius=3, stress=2 * MPA, **ground)
    assert (wall.critical_pressure, wall.plastic_radius, wall.displacement) == near((0.96 * MPA, 6.43, 0.0306))


def test_the_rocsupport_tutorial_is_reproduced() -> None:
    mass = calc("hoek-brown", ucs=7 * MPA, gsi=15, mi=10, disturbance=0)
    assert (mass.mb, mass.s, mass.a, mass.rock_mass_strength) == near((0.4804, 7.9128e-5, 0.5611, 469_270))
    fit = calc("rock-mass-friction", ucs=7 * MPA, gsi=15, mi=10, stress=1.62 * MPA)
    assert math.degrees(fit.friction_angle) == near(25.6394)
    wall = calc("ground-reaction", **TUTORIAL)
    assert (wall.plastic_radius, wall.strain) == near((13.77, 0.0203))


def test_the_modulus_is_halfway_at_the_middle_of_each_curve() -> None:
    assert calc("rock-mass-modulus", gsi=60, intact_modulus=10e9) == near(5.2e9)
    assert calc("rock-mass-modulus", gsi=75) == near(50e9)
    assert calc("rock-mass-modulus", gsi=75, intact_modulus=10e9, disturbance=1) == near(2.7e9)


def test_squeezing_classes_part_at_the_published_strains() -> None:
    assert list(np.asarray(hoek_brown.squeezing_class(np.array([0.009, 0.011, 0.026, 0.051, 0.11])))) == [1, 2, 3, 4, 5]


def test_well_supported_ground_is_elastic() -> None:
    wall = calc("ground-reaction", **TUTORIAL, support_pressure=1.2 * MPA)
    assert (wall.plastic_radius, wall.displacement) == near((6, 6 * 1.3 * 0.42 / 352.817))


def test_the_profile_rises_through_the_face_to_the_final_displacement() -> None:
    moved = np.asarray(convergence.displacement_profile(np.array([-60, -5, -1e-9, 0, 10, 500]), 5, 10, 1).displacement)
    assert moved == pytest.approx([0, 0.09084, 0.24694, 0.24694, 0.83197, 1], abs=1e-4)


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("ground-reaction", TUTORIAL | {"support_pressure": 2 * MPA}),
        ("squeezing-strain", {"rock_mass_strength": MPA, "stress": MPA, "support_pressure": 0.9 * MPA}),
        ("displacement-profile", {"distance": 1, "radius": 5, "plastic_radius": 4, "final_displacement": 0.1}),
        ("hoek-brown", {"ucs": 7 * MPA, "gsi": 120, "mi": 10}),
    ],
)
def test_inputs_beyond_a_method_are_refused(name: str, inputs: dict[str, float]) -> None:
    with pytest.raises(OutOfRangeError):
        calc(name, **inputs)


def test_shield_thrust_keeps_its_regression_values() -> None:
    contact = calc("shield-contact", **TUTORIAL, shield_length=10, overcut=0.05)
    assert (10 - contact.contact_length, contact.contact_pressure) == near((7.08, 0.1067 * MPA))
    assert calc("shield-thrust", load=contact.low_load, friction=0.3).sliding_thrust == near(0.667 * MN)
    thrust = calc("shield-thrust", load=contact.load, friction=0.3, boring_force=MN)
    assert (thrust.sliding_thrust, thrust.restart_thrust) == near((4.52 * MN, 6.28 * MN))
    assert calc("jamming-ratio", required_thrust=thrust.restart_thrust, available_thrust=4 * MN) == near(1.57)
    assert calc("thrust-index", radius=6, shield_length=10, stress=1.62 * MPA) == near(97.2 * MN)


@pytest.mark.parametrize("overcut", [0, 0.02, 0.05])
def test_the_loads_agree_with_an_integration_along_the_shield(overcut: float) -> None:
    pressures = np.linspace(TUTORIAL["stress"], 0, 20_001)
    curve = calc("ground-reaction", **TUTORIAL)
    moves = np.asarray(convergence.ground_reaction(**TUTORIAL, support_pressure=pressures).displacement)
    along = (np.arange(5000) + 0.5) / 500
    free = convergence.displacement_profile(along, 6, curve.plastic_radius, curve.displacement)
    held = np.interp(free.face_displacement + overcut, moves, pressures)
    excess = np.maximum(held - np.interp(free.displacement, moves, pressures), 0)
    contact = calc("shield-contact", **TUTORIAL, shield_length=10, overcut=overcut)
    skin = 2 * math.pi * 6 * 10
    assert (contact.low_load, contact.load) == near((skin * excess.mean(), skin * held * (excess > 0).mean()))


@quick
@given(st.floats(5, 100), st.floats(10, 70), st.floats(2, 30), st.floats(0, 0.15), st.floats(6, 16))
def test_more_overcut_or_less_shield_never_adds_load(
    ucs: float, gsi: float, stress: float, overcut: float, length: float
) -> None:
    strength = hoek_brown.hoek_brown(ucs * MPA, gsi, 10).rock_mass_strength
    modulus = hoek_brown.rock_mass_modulus(gsi, 350 * ucs * MPA)
    lengths, overcuts = np.array([length, length, length - 1]), np.array([overcut, overcut + 0.02, overcut])
    inputs = 4.5, lengths, overcuts, stress * MPA, strength, gsi, 10, modulus
    load, low = np.asarray(shield.shield_load(*inputs).load), shield.shield_low_load(*inputs)
    assert (load[1:] <= load[0]).all()
    assert np.all((low >= 0) & (low <= load * (1 + 1e-9)))


@pytest.mark.parametrize(("ucs", "gsi", "support"), [(28, 35, 0), (28, 35, 0.5), (7, 15, 0.2), (90, 60, 0)])
def test_the_hoek_brown_curve_agrees_with_stepping_through_the_yielded_ring(ucs, gsi, support) -> None:
    mass, stress, modulus, nu = hoek_brown.hoek_brown(ucs, gsi, 7), 8.64, 800, 0.3

    def strength(radial):
        return ucs * (mass.mb * radial / ucs + mass.s) ** mass.a

    def inwards(radial, state):
        """Equilibrium, and no plastic change of volume, for the radius and for radius × displacement."""
        outwards = state[0] / strength(radial)
        shrinkage = (1 + nu) * (1 - 2 * nu) / modulus * (2 * radial + strength(radial) - 2 * stress)
        return [outwards, state[0] * shrinkage * outwards]

    critical = brentq(lambda radial: 2 * (stress - radial) - strength(radial), 0, stress)
    at_boundary = [1, (1 + nu) / modulus * (stress - critical)]
    radius, moved = solve_ivp(inwards, (critical, support), at_boundary, rtol=1e-8, atol=1e-12).y[:, -1]
    given = {"stress": stress * MPA, "ucs": ucs * MPA, "modulus": modulus * MPA, "support_pressure": support * MPA}
    wall = calc("hoek-brown-reaction", radius=3, gsi=gsi, mi=7, **given)
    assert (wall.plastic_radius, wall.strain) == near((3 / radius, moved / radius**2))


def test_the_load_in_elastic_ground_matches_a_hand_calculation() -> None:
    # A free wall moves 5 × 1.3 × 5 / 1000 = 32.5 mm, of which 71.31% behind the face, and 95.02% of that by the tail:
    # 22.02 mm. So p = 5 (1 − 10 / 22.02), and contact starts at −(5 / 1.5) ln(1 − 10 / 23.18) = 1.882 m.
    ground = {"stress": 5 * MPA, "rock_mass_strength": 100 * MPA, "gsi": 90, "mi": 10, "modulus": 1000 * MPA}
    inputs = {"radius": 5, "shield_length": 10, "overcut": 0.01, **ground}
    contact = calc("shield-load", **inputs)
    assert (contact.free_closure, contact.contact_pressure, contact.contact_length) == near((0.02202, 2.729e6, 8.118))
    assert contact.load == near(696 * MN)
    along = np.linspace(1.882, 10, 2000)
    pressure = 5 * MPA * (1 - 10 / (23.18 * (1 - np.exp(-0.3 * along))))
    assert calc("shield-low-load", **inputs) == near(2 * math.pi * 5 * 8.118 * pressure.mean())


def test_lubrication_goes_from_dry_friction_to_a_tenth_and_never_adds_any() -> None:
    assert shield.skin_friction(0.3, np.array([0, 0.5, 1])) == near([0.3, 0.2, 0.1])
    assert shield.skin_friction(0.06, 1) == near(0.06)


def test_a_table_of_one_section_agrees_with_the_same_single_answers(pack: Pack) -> None:
    single, listed = MACHINE | WEAK | {"section_length": 150}, MACHINE | {"sections": table((50, 200, WEAK))}
    for gain in ({"gsi_gain": 0}, {"gsi_gain": 10}):
        for name in ("strain", "restart_thrust", "low_restart_thrust", "thrust_index", "length_at_risk", "treatment"):
            assert Columns(pack, listed | gain).scalar(name) == pytest.approx(Columns(pack, single | gain).scalar(name))
        assert jamming(pack, listed | gain) == pytest.approx(jamming(pack, single | gain))


def test_a_table_replaces_the_single_answers(pack: Pack) -> None:
    sound = MACHINE | {"sections": table((0, 900, SOUND))}
    assert jamming(pack, sound | WEAK | {"measured_stress": 40}) == jamming(pack, sound) < 0.02


def test_the_worst_section_and_the_length_at_risk_are_found_in_any_order(pack: Pack) -> None:
    rows = table((700, 760, WEAK | {"stress": 16}), (0, 400, SOUND), (400, 500, WEAK), (500, 700, SOUND))
    known = Columns(pack, MACHINE | {"sections": rows})
    names = "worst_from", "worst_to", "length_at_risk", "risk_from", "risk_to", "length_to_treat"
    assert [known.scalar(name) for name in names] == [700, 760, 160, 400, 760, 160]


def test_a_gap_in_the_table_is_reported_and_left_out_of_the_chart() -> None:
    rows = table((0, 100, WEAK), (300, 400, SOUND))
    assert list(map(str, alignment.tunnel_coverage(rows).unchecked)) == ["No section covers 100 m to 300 m."]
    [chart] = tunnel_sections.tunnel_jamming(
        tunnel_sections.Drive(rows, 27e3, 4.5, 11, 0.05, 0), 0.3, 12 * MN, 90 * MN
    ).charts()
    needed = chart.lines[0].y
    assert needed[0] > 90 * MN
    assert np.isnan(needed[2])
    assert needed[3] == 12 * MN


@pytest.mark.parametrize(("second", "remedy"), [((50, 200), "change its start"), ((200, 150), "change its end")])
def test_impossible_chainages_are_refused(second: tuple[float, float], remedy: str) -> None:
    with pytest.raises(ImpossibleError, match=remedy):
        tunnel_sections.tunnel_sections(table((0, 100, WEAK), (*second, SOUND)), 27e3)


def test_a_table_with_no_machine_is_not_checked(pack: Pack) -> None:
    filled = Columns(pack, {"sections": table((0, 100, WEAK))}, Sample(pack))
    assert np.isnan(filled["jamming_demand"]).all()


def test_the_odds_are_even_at_a_jamming_ratio_of_one(pack: Pack) -> None:
    answers = MACHINE | WEAK | {"creeping_rock": 0, "ground_tested": 1}
    needed = Columns(pack, answers).scalar("restart_thrust")
    assert jamming(pack, answers | {"available_thrust": needed}) == pytest.approx(0.5, abs=0.01)


def test_hard_boring_alone_is_no_risk_of_a_jam(pack: Pack) -> None:
    assert jamming(pack, MACHINE | SOUND | {"boring_force": 80}) < 0.02


def test_extreme_squeezing_is_never_cleared_by_thrust(pack: Pack) -> None:
    answers = MACHINE | WEAK | {"ucs": 15, "available_thrust": 600, "lubricated_share": 100, "release_plan": 0}
    known = Columns(pack, answers)
    assert known.scalar("jamming_ratio") < 1
    assert known.scalar("no_way_to_free_shield") == 1
    assert jamming(pack, answers) >= 0.49


def test_a_blank_project_clears_no_hold_point(pack: Pack) -> None:
    before_boring = [name for name in pack.hold_points if pack.facts[name].stage != "site"]
    assert before_boring
    assert all(math.isnan(Columns(pack, {}).scalar(name)) for name in before_boring)


@pytest.mark.parametrize("name", ["thrust_network", "jamming_bayes"])
def test_every_input_of_a_study_moves_its_output(pack: Pack, name: str) -> None:
    study, random = pack.studies[name], np.random.RandomState(0)
    runs = {key: random.uniform(low, high, study.runs) for key, (low, high) in study.inputs.items()}
    runs |= {key: np.array([pack.scales[key].read(text)]) for key, text in study.fixed.items()}
    output = Columns(pack, runs)[study.outputs[0]]
    assert np.isfinite(output).all()
    for key in study.inputs:
        assert not np.allclose(Columns(pack, runs | {key: runs[key][::-1]})[study.outputs[0]], output), key
