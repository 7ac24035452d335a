"""A case with actions applied and answers changed."""

from collections.abc import Mapping
from dataclasses import replace

from ...data.projects.decisions import read_size
from ...knowledge.catalogue import PHASE
from ...knowledge.findings import Finding
from ...knowledge.problems import Argument, InputError, cause_of, listed, refusal
from ...knowledge.reading.pairs import Pairs
from ...knowledge.reading.values import BOOLEAN
from ..actions import Options, exclusive, label_of, options_for
from ..case import Case
from ..naming import find, named, require
from ..tracking.deciding import outcome_of, prerequisites_first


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
    project = _applied(case.with_project(project), apply).project
    if problems := project.contradictions():
        raise InputError(*(replace(problem, place="whatif") for problem in problems))
    return case.with_project(project)


def _applied(case: Case, apply: Pairs) -> Case:
    """Takes each action as recording it done would, after any action that it requires and the job lacks."""
    pack = case.pack
    texts = {require(pack, key, pack.actions, "an action", Argument("apply")): text for key, text in apply}
    sizes = with_prerequisites(case, {name: _size_to_try(case, name, text) for name, text in texts.items()})
    after, set_by = case, dict[str, str]()
    for name in prerequisites_first(case.project, list(sizes)):
        action, place = pack.actions[name], _place(name)
        if _is_done(case, name):
            if action.sizes:
                raise refusal(place, "It is done already.", "Take it back first, to try another size.")
            continue
        if cause := _obstacle(case, name):
            answers = listed(action.sets)
            raise refusal(place, case.display.say(cause), f"To see its effect all the same, set {answers}.")
        try:
            values = outcome_of(after, name, sizes[name])
        except InputError as error:
            raise InputError(*(replace(problem, place=place) for problem in error.problems)) from None
        undone = [
            set_by[answer]
            for answer, value in values.items()
            if answer in set_by and not isinstance(action.sets[answer], dict) and value != after.project.answers[answer]
        ]
        if rivals := [*(other for other in sizes if exclusive(case, name, other)), *undone]:
            raise refusal(place, f"It cannot go with {rivals[0]}.", "Apply one of them.")
        after = after.with_project(after.project.with_answers(values))
        set_by |= dict.fromkeys(values, name)
    return after


def with_prerequisites(case: Case, sizes: Mapping[str, float | None]) -> dict[str, float | None]:
    """These actions with their sizes, after any that they require and the job lacks."""
    options, whole = options_for(case, priced=False), dict(sizes)
    for name in sizes:
        whole = _lacking(case, options, name) | whole
    return whole


def _place(action: str) -> Argument:
    return Argument(f"apply {action}")


def _is_done(case: Case, action: str) -> bool:
    return action in case.project.done and not case.project.outranking(action)


def _obstacle(case: Case, name: str) -> Finding | None:
    """Why the action can no longer be taken, or None if it can."""
    pack, until = case.pack, case.pack.actions[name].until
    if case.project.phase > pack.header.phases.index(until):
        return Finding("actions.too_late", phase=until)
    rival = next((done for done in case.project.done if exclusive(case, name, done)), None)
    return Finding("actions.rival_done", rival=label_of(pack.actions[rival])) if rival else None


def _lacking(case: Case, options: Options, action: str) -> dict[str, float | None]:
    """What it requires that is not in place, each at the size that was decided or else at its least."""
    lacking: dict[str, float | None] = {}
    if _is_done(case, action):
        return lacking
    for name in case.pack.actions[action].requires:
        if name in options.needless:
            continue
        if cause := _obstacle(case, name):
            closed = Finding("actions.requires_closed", other=label_of(case.pack.actions[name]), why=cause)
            raise refusal(_place(action), case.display.say(closed))
        sizes = [step.size for step in options.steps.get(name, ())] or [None]
        lacking |= {**_lacking(case, options, name), name: _decided_size(case, name) or sizes[0]}
    return lacking


def _decided_size(case: Case, name: str) -> float | None:
    decision, sizes = case.project.decisions.get(name), case.pack.actions[name].sizes
    return (decision and decision.size) or (sizes[0] if len(sizes) == 1 else None)


def _size_to_try(case: Case, name: str, text: str) -> float | None:
    return (not text.strip() and _decided_size(case, name)) or size_of(case, name, text, _place(name))


def size_of(case: Case, action: str, text: str, place: str) -> float | None:
    try:
        return read_size(case.pack.actions[action], text, case.project.dialect(case.adviser.company.dialect), True)
    except ValueError as error:
        raise refusal(place, f"{error}.") from None
