"""A small duct is neither asked about plant for heavy pipe, nor sold it."""

from itertools import product

import borewise
import pytest
from borewise.engine.actions import open_steps
from borewise.engine.interview.questions import ranked_questions

DUCTS = [
    *product(["1.25 in", "2 in", "4 in"], ["150 ft", "900 ft"], ["polyethylene"]),
    ("2 in", "300 ft", "steel"),
    ("6 in", "400 ft", "pvc"),
]


def job(diameter, length, material, **more):
    answers = {"obstacle": "street", "ground": "clay", "max_depth": "8 ft", "pipes_in_bundle": 1}
    return borewise.load(answers | {"pipe_diameter": diameter, "bore_length": length, "pipe_material": material} | more)


def heavy_plant(case):
    """The kinds of plant that handle a pipe, and all that is asked only where one is used."""
    pack = case.pack
    plant = {name for name, item in pack.attributes.items() if item.topic == "pipe_handling" and name.endswith("_used")}
    assert len(plant) >= 4
    return plant | {name for name in pack.attributes if plant & pack.graph.deciding(name)}


def offered(case):
    heavy = heavy_plant(case)
    asked = {question.id for question in ranked_questions(case)} & heavy
    return asked | {name for name, steps in open_steps(case).items() if heavy & steps[0].sets.keys()}


@pytest.mark.parametrize("duct", DUCTS)
def test_a_duct_hears_nothing_of_heavy_plant(duct):
    assert not offered(job(*duct))


def test_a_large_pipe_does_and_so_does_a_duct_that_is_said_to_use_it():
    assert {"ballasting_used", "plan_for_roller_failure"} <= offered(job("30 in", "1500 ft", "steel"))
    assert "plan_for_roller_failure" in offered(job("2 in", "400 ft", "polyethylene", roller_blocks_used="yes"))
