"""Projects that several tests share."""

import math
from pathlib import Path

import borewise
import numpy as np
import pytest
from borewise.data.projects.project import Project
from borewise.engine.case import Case
from borewise.knowledge.evaluation.columns import Columns
from borewise.knowledge.evaluation.sample import Sample

ADDED = ["fractured_rock", "karst", "hazardous_utility_near", "one_call_made", "utilities_marked"]
ADDED += ["overhead_line_near", "contaminated_ground", "laterals_traced"]
EQUIPMENT = [
    f"{name}_used"
    for name in ("mud_motor", "mud_cleaning", "roller_blocks", "roller_cradles", "side_cranes", "ballasting")
]
SHORT = {
    "x1": "MINI",
    "x2": 160,
    "x3": 60,
    "x4": 4,
    "x5": "polyethylene",
    "x6": "street",
    "x15": "walkover",
    "ground": "clay",
}
SHORT |= {
    "cover_under_obstacle": 3.5,
    "bend_radius": 150,
    "x72": 3,
    "x71": 3,
    "x85": 25,
    "x86": 10,
    "x99": 8,
    "x129": "yes",
}
LONG = {
    "x1": "MAXI",
    "x2": 1000,
    "x3": 1500,
    "x4": 12,
    "x5": "steel",
    "x6": "river",
    "x15": "wireline",
    "ground": "gravel",
}
LONG |= {"cover_under_obstacle": 5, "bend_radius": 600, "x72": 1, "x131": "yes"}


def extremes(pack, best):
    """Each yes/no answer of the paper, and the added ones, at its better or worse end."""
    return {
        name: "yes" if item.higher_is_better == best else "no"
        for name, item in pack.attributes.items()
        if item.type == "boolean" and item.better and item.asked and (item.symbol or name in ADDED)
    }


def well_run(pack, **changes):
    answers = extremes(pack, True) | dict.fromkeys(EQUIPMENT, "no")
    return borewise.load(
        answers | {pack.find(key, pack.attributes, ""): value for key, value in (SHORT | changes).items()}
    )


def badly_run(pack):
    answers = extremes(pack, False) | dict.fromkeys(EQUIPMENT, "yes")
    answers |= {"interference_surveyed": "yes", "mud_pressure_calculated": "yes"}
    return borewise.load(answers | {pack.find(key, pack.attributes, ""): value for key, value in LONG.items()})


def simulated(adviser, count, seed=11, answered=None):
    """Simulated jobs, each with a random share of its answers unless `answered` gives the share."""
    pack, random = adviser.pack, np.random.RandomState(seed)
    columns = Columns(pack, {}, Sample(pack, count, seed))
    values = {
        name: np.broadcast_to(columns[name], count)
        for name, item in pack.attributes.items()
        if item.type != "table" and (item.asked or item.symbol or pack.header.id != "hdd")
    }
    for row in range(count):
        share = answered or random.uniform()
        answers = {name: float(column[row]) for name, column in values.items() if random.uniform() < share}
        project = Project(pack, f"Job {row}", {name: value for name, value in answers.items() if math.isfinite(value)})
        if not project.contradictions():
            yield Case(adviser, project)


def chances(case):
    return {event: float(case.joint.chance(event).mean()) for event in case.pack.events}


def example(name):
    return borewise.load(borewise.example(name))


def by_symbol(document):
    return {event["symbol"] or event["id"]: event for event in document["events"]}


def sampled(cases, usually):
    """Parameters of which only some are run by `make test`. The rest wait for `make test-all`."""
    return [pytest.param(case, marks=() if usually(case) else pytest.mark.thorough) for case in cases]


TICKED = (Path(__file__).parent / "trials" / "done-still-stop.yaml").read_text()
# A duct whose only fault is that the services near it will not be exposed.
DUCT = TICKED.partition("done:")[0]


def tracked(path, **entries):
    return borewise.track(borewise.load(path), **entries)
