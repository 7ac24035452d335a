"""Whole explanations on scenarios/ditch, line by line. test_judging.py works out its figures."""

from textwrap import dedent

import borewise
import pytest
from scenario_book import ditch

CAVED_IN = {"phase": "digging", "observed": {"cave_in": "yes"}}
EXPLANATIONS = {
    "a fact": (
        ditch(sandy="yes"),
        "walls_loose",
        """
        The walls are loose
          You said: Sandy: yes
          You said: Shored: no
          Why it matters: Sand runs. [source and grade: judgement]""",
    ),
    "a rule that fails": (
        ditch(),
        "bare_sand",
        """
        This rule is silent here. It would conclude: The walls are loose
          You said: Sandy: no [the rule fires if yes]
          Why it matters: Sand runs. [source and grade: judgement]""",
    ),
    "a rule that waits": (
        ditch(sandy="unknown"),
        "bare_sand",
        """
        This rule waits for an answer. It would conclude: The walls are loose
          Not known: Sandy [the rule fires if yes]
          You said: Shored: no
          Why it matters: Sand runs. [source and grade: judgement]""",
    ),
    "an action that is done": (
        ditch({"done": ["shore"]}, sandy="yes"),
        "bare_sand",
        """
        This rule is silent here. It would conclude: The walls are loose
          Done: Shored: yes [the rule fires if no]
          Why it matters: Sand runs. [source and grade: judgement]""",
    ),
    "a threshold that is passed": (
        ditch(sandy="yes"),
        "cave_in_likely",
        """
        A rule concludes: Watch the walls.
          Chance of cave-in: 50% [which is above 40%]
          Why it matters: It is likely. [source and grade: judgement]""",
    ),
    "a threshold that is not": (
        ditch(),
        "cave_in_likely",
        """
        This rule is silent here. It would conclude: Watch the walls.
          Chance of cave-in: 10% [the rule fires if above 40%]
          Why it matters: It is likely. [source and grade: judgement]""",
    ),
    "a broken hold point": (
        ditch(permitted="no"),
        "no_permit",
        """
        Hold point broken: There is no permit
          You said: Permitted: no
          Why it matters: It is the law. [source and grade: judgement]
          To clear it: Get one.""",
    ),
    "a cleared hold point": (
        ditch(),
        "no_permit",
        """
        Hold point cleared. Settled by ‘permitted’
          You said: Permitted: yes [the rule fires if no]
          Why it matters: It is the law. [source and grade: judgement]""",
    ),
    "an event that does not apply": (
        ditch(),
        "road_sinks",
        """
        The road sinks cannot happen here
          You said: By a road: no [it can happen if yes]""",
    ),
    "an event that is past": (
        ditch({"phase": "done"}),
        "cave_in",
        """
        Cave-in is behind this job [it can happen during digging]""",
    ),
    "an event that has happened": (
        ditch(CAVED_IN),
        "cave_in",
        """
        Cave-in [certain]
          You said: it has happened
          It raises the road sinks
          If it happens: USD 1,200 and 0.5 days; safety class 1, environment class 1 [rated medium]""",
    ),
    "unknown answers, the widest swing first": (
        ditch(sandy="unknown", drained="unknown", shored="unknown"),
        "cave_in",
        """
        Cave-in [30% (6-61%), against 30% for a typical job]
          Not known: Sandy [10% if no, 50% if yes]
          Not known: Shored [10% if yes, 30% if no]
          Not known: Drained [11% if yes, 30% if no]
          If it happens: USD 1,200 and 0.5 days; safety class 1, environment class 1 [rated medium]""",
    ),
    "a knock-on, the largest share first": (
        ditch(sandy="yes", by_road="yes"),
        "road_sinks",
        """
        The road sinks [14% (7-26%), against 2% for a typical job]
          You said: By a road: yes [which makes this possible; many jobs are free of it]
          Knock-on from cave-in [50%, against 30% for a typical job]
          If it happens: USD 12,000 and 8 days; safety class 1, environment class 1 [rated medium]""",
    ),
    "an answer that moves events": (
        ditch(by_road="yes"),
        "sandy",
        """
        You said: Sandy: no
          Cave-in [10% if no, 50% if yes]
          The road sinks [6% if no, 14% if yes]""",
    ),
    "an answer that makes no difference here": (ditch(), "shored", "\nYou said: Shored: no"),
    "an answer that moves a consequence": (
        ditch(by_road="yes"),
        "plated",
        """
        You said: Plated: no
          It bears on the consequences of the road sinks""",
    ),
    "a calculation": (
        ditch(prop_strength="10", prop_load="20"),
        "prop_margin",
        """
        Prop margin: 0.5 [calculated]
          Formula: numerator / denominator [source: judgement]
          You said: Prop strength: 10 kN [‘numerator’ in the formula]
          You said: Prop load: 20 kN [‘denominator’ in the formula]""",
    ),
    "a judging rule": (
        ditch(sandy="yes"),
        "rate_event",
        """
        This rule fired: The risk matrix rates an event by its likelihood band and its worst class of impact.
          Cave-in: rated medium""",
    ),
    "a missing basic": (
        ditch(sandy="unknown"),
        "verdict",
        """
        Verdict: incomplete [not known]
          The ground is not known
            Not known: Sandy
          1 hold point cleared""",
    ),
}


def lines(reason, depth=0):
    yield "  " * depth + reason.text + f" [{reason.detail}]" * bool(reason.detail)
    for part in reason.reasons:
        yield from lines(part, depth + 1)


@pytest.mark.parametrize(("case", "target", "expected"), EXPLANATIONS.values(), ids=EXPLANATIONS)
def test_why_says_just_this(case, target, expected):
    assert list(lines(borewise.explain(case, target))) == dedent(expected).splitlines()[1:]
