"""No treated hazard is a dead end. Each sign is added to a sound job of each pack, and every measure is then taken."""

import borewise
import pytest
from borewise.engine.rules.headline import Headline
from borewise.knowledge.arrays import TRUE
from borewise.knowledge.loader import load_pack, shipped_packs
from jobs import sampled
from scenario_book import case_of, project_content
from sound_crossings import questions, sound_jobs, yes_or_no

IN_ROCK = {"rock": ("sound-rock-tunnel", "sound-cavern", "sound-stope"), "tbm": ("sound-water-tunnel",)}
ACCEPTED = {"rating": "low", "by": "The owner", "reason": "It is priced."}
# These say that two answers disagree, and go once either is corrected.
DOUBTS = {"shift_unmeasured", "condition_ratings_disagree", "condition_rating_beyond_the_log"}
TREATED = [
    f"{name} {hazard}"
    for name in shipped_packs()
    for hazard, row in load_pack(name).hazards.items()
    if row.stance == "treated"
]


def with_every_measure(name, site):
    """The owner also accepts each risk, which clears any but a risk to life or one whose check fails."""
    pack = load_pack(name)
    jobs = [project_content(job)["answers"] for job in IN_ROCK[name]] if name in IN_ROCK else sound_jobs(name)[::-1]
    lifting = pack.graph.deciding(
        *(fact.id for fact in pack.facts.values() if fact.kind in ("condition", "hold_point"))
    )
    measures = [*questions(pack, "control"), *(key for key in questions(pack, "design") if key in lifting)]
    for job in jobs:
        answers = job | yes_or_no(pack, measures, True) | site
        yield case_of({"pack": name, "answers": answers, "overrides": dict.fromkeys(pack.events, ACCEPTED)})


def can_be_redesigned(pack, fact):
    """Whether it turns on a dimension that the designer chooses, such as the cover."""
    read = (pack.attributes[name] for name in pack.graph.upstream(fact) if name in pack.attributes)
    return any(attribute.role == "design" and attribute.type == "number" for attribute in read)


def dead_ends(case):
    """What rules out go, though no answer, action or assessment by others is offered for it."""
    if Headline(case.joint, case.adviser.settings, case.project.overrides).verdict == "go":
        return []
    pack, found = case.pack, borewise.assess(case)
    conditions = [fact.id for fact in found.said("condition") if fact.id in pack.facts]
    stuck = [name for name in conditions if name not in DOUBTS and not can_be_redesigned(pack, name)]
    handed_on = found.said("unassessed") or found.said("method")
    if not (handed_on or found.feasibility == "not feasible") and any(risk.above_tolerance for risk in found.ranked):
        after = borewise.plan(case).after
        redesigned = {
            pack.quantities[name].check.event for name in after.failed_checks if can_be_redesigned(pack, name)
        }
        stuck += [risk.id for risk in after.ranked if risk.above_tolerance and risk.id not in redesigned]
    return stuck + [fact.id for fact in found.said("unassessed") if not pack.facts[fact.id].remedy]


@pytest.mark.parametrize("row", sampled(TREATED, lambda row: row.split()[0] in ("tbm", "pipe_ramming")))
def test_a_hazard_can_be_cleared_or_is_handed_on(row):
    name, hazard = row.split()
    for sign in load_pack(name).hazards[hazard].signs:
        showing = (case for case in with_every_measure(name, sign.example) if case.known.truth(sign.when) == TRUE)
        assert dead_ends(next(showing)) == [], sign.example


@pytest.mark.parametrize("name", sampled(list(IN_ROCK), lambda name: name == "tbm"))
def test_so_can_each_hazard_with_water_under_pressure(name):
    """Water is what turns weak ground into a risk to life."""
    for hazard, row in load_pack(name).hazards.items():
        for sign in row.signs[:1] if row.stance == "treated" else ():
            case = next(with_every_measure(name, sign.example | {"water_under_pressure": "yes"}))
            assert dead_ends(case) == [], hazard
