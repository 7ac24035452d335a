"""The best design for a site, what governs it, and the designs beside it."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...knowledge.arrays import TRUE
from ...knowledge.designs import Axis, Limit
from ...knowledge.drawings import Drawing
from ...knowledge.evaluation.calculation import ON_REQUEST, DesignCalculation
from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.declared_design import is_given, step_of
from ...knowledge.evaluation.holds import any_known
from ...knowledge.formulas import ImpossibleError
from ...knowledge.problems import InputError, Problem, listed, refusal
from ...knowledge.schema import Design
from ..assessing.assessment import Assessment, assess
from ..case import Case
from .least_change import least_changes
from .reasons import broken, changes_in, failings, governing
from .search import Ranking, best_of
from .site import Site
from .trials import Tester, Trial

# If the safer design cuts the expected loss by less than this share, it is sought again with the caution squared.
SAFER_BY = 0.02


@dataclass(frozen=True, eq=False)
class Candidate:
    """A design that passes."""

    kind: str
    site: Site
    trial: Trial
    # What the project has to change for this design to pass, in words; and the new bounds of the workspace.
    changes: tuple[str, ...] = ()
    bounds: dict[str, float] = field(default_factory=dict)

    @cached_property
    def sets(self) -> dict[str, float]:
        """The answers that it chooses or changes."""
        given, values = self.site.given, self.trial.values
        names = (choice.of for choice in self.site.design.choices if choice.of in self.site.case.pack.attributes)
        chosen = (name for name in names if name in values and values[name] != given.get(name))
        return {name: self.site.problem.as_sold(name, values[name]) for name in chosen} | self.bounds

    @cached_property
    def case(self) -> Case:
        case = self.site.case
        gone = {*self.site.freed, *self.site.design.drops}
        project = case.project.with_answers(dict.fromkeys(gone, math.nan))
        answers = {name: value for name, value in project.answers.items() if name not in gone}
        evidence = {name: text for name, text in project.evidence.items() if name not in {*gone, *self.sets}}
        return case.with_project(replace(project, answers=answers, evidence=evidence).with_answers(self.sets))

    @cached_property
    def after(self) -> Assessment:
        return assess(self.case)

    @cached_property
    def drawing(self) -> Drawing:
        return self.site.problem.drawing(Columns(self.case.adviser.pack, {**self.case.given, ON_REQUEST: 1.0}))


@dataclass(frozen=True)
class Nudge:
    """What a little more or less of one answer costs and buys, with all else as it is."""

    of: str
    by: float
    # None where it breaks a limit, which `fails` then names.
    cost: float | None
    loss: float | None
    fails: str


@dataclass(frozen=True, eq=False)
class Outcome:
    site: Site
    # None where nothing passes.
    best: Candidate | None
    governs: list[str]
    # The preferred limits that no design keeps.
    conditions: list[str] = field(default_factory=list)
    nudges: list[Nudge] = field(default_factory=list)
    alternatives: list[Candidate] = field(default_factory=list)

    @property
    def feasible(self) -> bool:
        return self.best is not None

    @cached_property
    def after(self) -> Assessment:
        return self.best.after if self.best else assess(self.site.case)


def design_of(case: Case) -> Design:
    """The pack's last `designs` item, so that a pack which extends another can replace the inherited one."""
    if not case.pack.designs:
        raise refusal(case.project.path or case.project.name, f"The {case.pack.header.id} pack has nothing to design.")
    return list(case.pack.designs.values())[-1]


def all_free(case: Case) -> list[str]:
    """The given answers that a design may choose afresh, except any that alone fix where the work is."""
    design = design_of(case)
    loose = (choice for choice in design.choices if case.known.truth(choice.anchored).item() != TRUE)
    names = dict.fromkeys([*(name for choice in loose for name in (choice.of, *choice.held_by)), *design.drops])
    anchored = {choice.of for choice in design.choices if case.known.truth(choice.anchored).item() == TRUE}
    return [name for name in names if name not in anchored and is_given(case.project.stated, name)]


def unmet_needs(site: Site) -> list[Problem]:
    project, known = site.case.project, site.known
    place = str(project.path or project.name)
    bounds = (
        name
        for choice in site.design.choices
        for name in (choice.low, choice.high)
        if name in site.case.pack.quantities
    )
    for call in map(known.calculation, bounds):
        if isinstance(call, DesignCalculation) and isinstance(error := call.outcomes.item(), ImpossibleError):
            return [Problem(place, f"{site.case.display.say(error.reason)}.")]
    unmet = [
        need
        for need in site.design.needs
        if known.truth(need.when).item() == TRUE and not any_known(known, need.needs).item()
    ]
    # Ask for missing answers first. A missing quantity may only follow from them.
    plain = [need for need in unmet if need.needs[0] in site.case.pack.attributes]
    return [
        Problem(place, f"{need.says}.", need.remedy or f"Give {listed(need.needs, 'or')}.") for need in plain or unmet
    ]


def design(case: Case, freed: Collection[str] = (), alternatives: bool = True) -> Outcome:
    site = Site(case, design_of(case), freed)
    if problems := unmet_needs(site):
        raise InputError(*problems)
    test = Tester(site, site.problem.spaces())
    trial, waived = _best(test)
    least = [_changed(site, *change) for change in least_changes(site)] if alternatives and not trial.passes else []
    if least and not least[-1].changes:
        # The wider search came upon a design that needs no change.
        test([least[-1].trial.values])
        trial, waived = _best(test)
    if not trial.passes:
        least = [candidate for candidate in least if candidate.changes]
        said = [
            f"{'Or' if at else 'The least change that passes'}: {listed(candidate.changes)}."
            for at, candidate in enumerate(least)
        ]
        return Outcome(site, None, [*failings(test, trial, remedies=not least), *said], alternatives=least)
    if not alternatives:
        return Outcome(site, Candidate("best", site, trial), [], list(failings(test, trial)))
    caution = site.design.caution
    cheapest, safer = best_of(test, _ranking(waived, 0), _ranking(waived, caution))
    # Those searches may have come upon a better one.
    trial = min(test.tried.values(), key=_ranking(waived))
    if safer.loss > (1 - SAFER_BY) * trial.loss:
        best_of(test, _ranking(waived, caution**2))
        cheapest, trial, safer = (
            min(test.tried.values(), key=_ranking(waived, weight)) for weight in (0, 1, caution**2)
        )
    beside = [Candidate("cheapest", site, cheapest)]
    if safer.loss < trial.loss:
        beside.append(Candidate("safer", site, safer))
    if site.design.nudge in site.fixed:
        redrawn = design(case, {*freed, *all_free(case)}, alternatives=False).best
        if redrawn and (redrawn.trial.total < trial.total or waived):
            beside.append(replace(redrawn, kind="redrawn"))
    governs, nudges = list(governing(test, trial, waived)), list(_nudges(test, trial, waived))
    return Outcome(site, Candidate("best", site, trial), governs, list(failings(test, trial)), nudges, beside)


def _changed(site: Site, test: Tester, moved: list[Axis]) -> Candidate:
    trial = _best(test)[0]
    bounds = {}
    for axis in moved:
        if axis.choice.bounded_by:
            value = trial.values[axis.name]
            excess = axis.excess(value)
            bound = axis.choice.bounded_by[1 if excess > 0 else 0]
            # A given answer may move and still be within its workspace, which must not then shrink to meet it.
            if is_given(site.given, bound) and excess * (value - site.known.scalar(bound)) > 0:
                bounds[bound] = value
    return Candidate("least change", site, trial, tuple(changes_in(site, trial, moved)), bounds)


def _ranking(waived: Collection[Limit], caution: float = 1) -> Ranking:
    def rank(trial: Trial) -> tuple[float, ...]:
        if not trial.passes:
            return trial.unpassed, trial.shortfall, 0, math.inf
        return (
            0,
            0,
            sum(short for limit, short in trial.short.items() if limit not in waived),
            trial.cost + caution * trial.loss,
        )

    return rank


def _best(test: Tester) -> tuple[Trial, set[Limit]]:
    """The best trial, and the preferred limits that had to be given up for it."""
    [trial] = best_of(test, _ranking(()))
    waived = set(trial.short) if trial.passes else set()
    return best_of(test, _ranking(waived))[0] if waived else trial, waived


def _nudges(test: Tester, trial: Trial, waived: Collection[Limit]) -> Iterator[Nudge]:
    name = test.design.nudge
    step = step_of(test.pack, name, test.design.nudges, test.site.case.project.units)
    eased = [
        axis.name
        for axis in test.space_of(trial).axes
        if axis.choice.start == "low" and axis.name in test.pack.parameters
    ]
    for by in (step, -step) if name in trial.values else ():
        # The move may take up room, so parameters that are shares of that room are also tried smaller.
        moved = trial.values | {name: trial.values[name] + by}
        others = test(
            [moved | {parameter: share * moved[parameter] for parameter in eased} for share in (1, 0.85, 0.5)]
        )
        other = next(
            (attempt for attempt in others if attempt.passes and set(attempt.short) <= set(waived)), others[-1]
        )
        if other.passes and set(other.short) <= set(waived):
            yield Nudge(name, by, other.cost - trial.cost, other.loss - trial.loss, "")
        else:
            yield Nudge(name, by, None, None, next(iter(broken(test, other, waived))))


def redesign(before: Assessment) -> Outcome | None:
    """The design with every choice set free, if the drawn path fails a check and can still be changed."""
    case = before.case
    if not (case.pack.designs and before.is_planning and before.charts):
        return None
    chosen = [choice.of for choice in design_of(case).choices]
    broken = [hold.id for hold in before.holds("broken") if hold.stage == "design"]
    if case.pack.graph.deciding(*before.failed_checks, *broken).isdisjoint(chosen):
        return None
    freed = all_free(case)
    return None if unmet_needs(Site(case, design_of(case), freed)) else design(case, freed)
