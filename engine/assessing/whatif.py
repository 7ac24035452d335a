"""A case with actions applied and answers changed."""

import math
from dataclasses import replace

from ...data.projects.decisions import read_size
from ...data.projects.project import Answer, settings_of
from ...knowledge.catalogue import PHASE
from ...knowledge.problems import Argument, InputError, cause_of, refusal
from ...knowledge.reading.pairs import Pairs
from ...knowledge.reading.values import BOOLEAN
from ..actions import options_for
from ..case import Case
from ..naming import find, named, require


def supposing(case: Case, apply: Pairs = (), sets: Pairs = ()) -> Case:
    """`sets` change answers, the phase or what is observed. `apply` are actions, each with its size or a blank."""
    pack, project, seen = case.pack, case.project, set()
    # An addition that is given goes on top of the new values, whatever the order.
    additions = {name for name, attribute in pack.attributes.items() if attribute.adds_to}
    for key, text in sorted(sets, key=lambda pair: bool(find(pack, pair[0], additions))):
        try:
            name = named(pack, key, [PHASE, *pack.attributes, *pack.events], "an attribute or event")
            if name in seen:
                raise ValueError("it is set twice. Keep one")
            seen.add(name)
            if name == PHASE:
                project = replace(project, phase=int(pack.scales[PHASE].read(text)))
            elif name in pack.events:
                project = replace(project, observed={**project.observed, name: BOOLEAN.read(text) == 1})
            else:
                project = project.with_typed(name, text, case.adviser.company.dialect)
        except ValueError as error:
            raise refusal(Argument(f"set {key}"), cause_of(error)) from None
    project = project.with_answers(_applied(case.with_project(project), apply))
    if problems := project.contradictions():
        raise InputError(*(replace(problem, place="whatif") for problem in problems))
    return case.with_project(project)


def _applied(case: Case, apply: Pairs) -> dict[str, Answer]:
    pack, options = case.pack, options_for(case, priced=False)
    sizes = {require(pack, key, pack.actions, "an action", Argument("apply")): size for key, size in apply}
    changes: dict[str, Answer] = {}
    for name, text in sizes.items():
        action, place = pack.actions[name], Argument(f"apply {name}")
        if name not in options.steps and (name not in options.needless or action.sizes):
            raise refusal(
                place, case.display.say(options.closed[name]), "Set the answer itself to see the effect all the same."
            )
        if name in options.needless:
            continue
        for other in options.prerequisites(name):
            if other not in sizes:
                raise refusal(place, f"It requires {other}.", "Apply that too.")
        if rival := next((other for other in action.excludes if other in sizes), None):
            raise refusal(place, f"It cannot go with {rival}.", "Apply one of them.")
        now, size = {key: case.known.scalar(key) for key in action.sets}, size_of(case, name, text, place)
        for target, value in settings_of(pack, name, now, size or math.nan).items():
            low, high = pack.attributes[target].range or (0, math.inf)
            if changes.setdefault(target, value) != value or not low <= value <= high:
                raise refusal(place, f"It would set {target} out of its range, or against another action.")
    return changes


def size_of(case: Case, action: str, text: str, place: str) -> float | None:
    try:
        return read_size(case.pack.actions[action], text, case.project.dialect(case.adviser.company.dialect), True)
    except ValueError as error:
        raise refusal(place, f"{error}.") from None
