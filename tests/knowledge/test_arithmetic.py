"""A factor of safety, written with the formulas that any pack may use."""

import math

import borewise
import pytest
import yaml

PACK = """
id: bank
title: A long slope
basis: a test
"""
INPUTS = {"depth": "m", "weight": "kN/m^3", "cohesion": "kPa", "slope": "deg", "friction": "deg"}
# (c + w z cos² b tan f) / (w z sin b cos b)
STEPS = {
    "cosine_": ("cosine", "", {"angle": "slope"}),
    "sine_": ("sine", "", {"angle": "slope"}),
    "tangent_": ("tangent", "", {"angle": "friction"}),
    "squared": ("power", "", {"base": "cosine_", "exponent": "two"}),
    "grip": ("product", "kPa", {"first": "weight", "second": "depth", "third": "squared", "fourth": "tangent_"}),
    "strength": ("sum", "kPa", {"first": "cohesion", "second": "grip"}),
    "shear": ("product", "kPa", {"first": "weight", "second": "depth", "third": "sine_", "fourth": "cosine_"}),
    "safety": ("ratio", "", {"numerator": "strength", "denominator": "shear"}),
}
JUDGED = {"source": "judgement", "grade": "judgement"}


@pytest.fixture
def bank(write):
    def bank(**changed):
        asked = {
            "question": "What is it?",
            "help": "As measured.",
            "range": [0, 90],
            "role": "site",
            "typical": [5, 30],
        }
        items = {
            "attributes": [{"id": name, "label": name, "unit": unit, **asked} for name, unit in INPUTS.items()],
            "parameters": [{"id": "two", "value": 2, "label": "two", **JUDGED}],
            "quantities": [
                {"id": name, "label": name, "formula": formula, "unit": unit, "inputs": inputs, **JUDGED}
                for name, (formula, unit, inputs) in (STEPS | changed).items()
            ],
            "events": [
                {"id": "slip", "label": "Slip", "description": "It slides.", "drivers": {"safety": "lowers strong"}}
                | {"rate": {"value": 0.2, **JUDGED}, "consequence": {"cost": {"fixed": 1000}, **JUDGED}}
            ],
        }
        write(yaml.safe_dump(items), "bank/items.yaml")
        return write(PACK, "bank/pack.yaml").parent

    return bank


def test_a_long_slope_has_its_textbook_factor_of_safety_and_a_right_angle_has_none(bank):
    answers, folder = {"depth": 5, "weight": 20, "cohesion": 10, "slope": 30, "friction": 30}, str(bank())
    # By hand: (10 + 43.30) / 43.30.
    assert borewise.load(answers, pack=folder).known.scalar("safety") == pytest.approx(1.231, abs=1e-3)
    assert math.isnan(borewise.load(answers | {"friction": 90}, pack=folder).known.scalar("safety"))


def test_units_that_do_not_agree_are_named(cli, bank):
    found = cli("knowledge", "check", "--pack", bank(strength=("sum", "kPa", {"first": "cohesion", "second": "depth"})))
    assert found.code and "unlike things: kPa and m" in " ".join((found.out + found.err).split())
    found = cli("knowledge", "check", "--pack", bank(safety=("ratio", "m", STEPS["safety"][2])))
    assert "cannot be in m" in found.text
