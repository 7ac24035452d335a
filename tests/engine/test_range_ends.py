"""A range that the user typed is a go only if the job is a go at each of its ends."""

import borewise
import numpy as np
import pandas as pd
import pytest
from borewise.engine.assessing.route import assess_route
from borewise.engine.interview.consultation import Prompt
from borewise.engine.rules.headline import Headline
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.problems import InputError
from borewise.views.consulting.prompts import prompt_lines
from scenario_book import case_of, project_content
from sound_crossings import sound_jobs

IN_ROCK = {
    "rock": ["sound-cavern", "sound-stope"],
    "tbm": ["sound-water-tunnel", "sound-squeezing-tunnel"],
}


def jobs_of(name):
    return [project_content(job)["answers"] for job in IN_ROCK[name]] if name in IN_ROCK else sound_jobs(name)[:1]


def headline(name, answers):
    """None if the answers contradict each other."""
    try:
        case = case_of({"pack": name, "answers": answers})
    except InputError:
        return None
    return Headline(case.joint, case.adviser.settings)


def ranges_about(name, job, draw):
    """Ranges about each value that the job gives or that such jobs have, as (low, high, unit)."""
    pack, filled = load_pack(name), headline(name, job).joint.columns
    for target in (target for target in pack.scatters if "." not in target):
        middle, attribute = float(np.median(filled[target])), pack.attributes[target]
        if np.isfinite(middle) and (target in job or name not in IN_ROCK):
            for widest in (2, 30) if target in job else (10,):
                ends = np.clip(middle * widest ** (draw.uniform(0.3, 1, 2) * [-1, 1]), *attribute.range)
                yield target, *(f"{end:.3g}" for end in sorted(ends)), attribute.unit


@pytest.mark.parametrize("name", shipped_packs())
def test_a_range_is_a_go_only_if_each_end_is(name):
    draw, goes = np.random.default_rng(0), 0
    for job in jobs_of(name):
        for target, low, high, unit in ranges_about(name, job, draw):
            ranged = headline(name, job | {target: f"{low} to {high} {unit}"})
            if ranged and ranged.verdict == "go":
                goes += 1
                ends = (headline(name, job | {target: f"{end} to {end} {unit}"}) for end in (low, high))
                assert {end.verdict for end in ends if end} <= {"go"}, (target, low, high)
    assert goes


def wide_tunnel(**changes):
    return project_content("sound-rock-tunnel")["answers"] | {"tunnel_diameter": "12 m", "overburden": "90 m"} | changes


def test_a_risk_at_the_bad_end_names_the_input_in_a_project_and_in_a_row():
    rows = [
        wide_tunnel(q=q, ucs=ucs)
        for q, ucs in [("0.3-10", "120"), ("3-10", "100-140"), ("5", "120"), ("0.3-10", "90-140")]
    ]
    route = assess_route(*borewise.load_table(pd.DataFrame(rows), pack="rock"))
    assert list(route.verdicts) == ["conditions", "go", "go", "conditions"]
    assert any("(q) at 0.3" in said for said in route.conditions(0))
    for at, row in enumerate(rows):
        alone = borewise.assess(borewise.load(row, pack="rock"))
        assert route.conditions(at) == [f"{fact.says}." for fact in alone.said("condition")]
        assert ("fall_of_ground" in {margin.subject for margin in alone.margins}) == (alone.verdict != "go")


def test_what_the_middle_implies_is_not_assumed_at_an_end():
    # Rock of 100 MPa with good joints is taken not to be weak.
    job = project_content("sound-granite-road-tunnel")["answers"]
    job = {name: answer for name, answer in job.items() if name != "weak_rock"} | {"ucs": "80-200 MPa"}
    ranged = headline("rock", job)
    ends = (ranged.at_ends({"ucs": np.array([end])}).known.scalar("weak_rock") for end in (-1, 1))
    assert [ranged.known.scalar("weak_rock"), *ends] == pytest.approx([0, np.nan, 0], nan_ok=True)


def test_only_what_is_rated_on_a_log_scale_has_a_geometric_middle():
    assert load_pack("rock").attributes["q"].read("1-100") == 10
    assert load_pack("river").attributes["degradation_rate"].read("1-100") == 50.5


@pytest.mark.parametrize("name", shipped_packs())
def test_a_prompt_offers_a_range_just_where_one_is_taken(name):
    case = case_of({"pack": name, "answers": {}})
    ranged = {target.partition(".")[0] for target in case.pack.scatters}
    for attribute in (item for item in case.pack.attributes.values() if item.type in ("number", "table")):
        hint = str(list(prompt_lines(case, Prompt((attribute,))))[-1])
        assert ("low-high" in hint) == (attribute.id in ranged)
