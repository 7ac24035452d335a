"""The verdict and feasibility, and what stands behind them, in words."""

import shlex
from collections.abc import Iterator, Sequence

from ...engine.assessing.assessment import Assessment, HoldPoint
from ...engine.case import Case
from ...engine.interview.questions import agenda_of
from ...engine.rules.verdict import FEASIBILITIES, VERDICTS
from ...knowledge.problems import listed, some
from ...knowledge.writing.display import counted
from ...knowledge.writing.phrases import in_sentence, sentences
from .checks import failed_check_texts

# Each feasibility takes the colour of the matching verdict.
LIKE_VERDICT = dict(zip(FEASIBILITIES, VERDICTS, strict=True))
# More open hold points than this are summed up as their questions.
NAMED_HOLDS = 2
NAMED_UNKNOWNS = 6
_OPENINGS = {"method": "Another way", "condition": "Condition", "unassessed": "Not assessed here"}


def _are(number: int, noun: str) -> str:
    return f"{counted(number, noun)} {'is' if number == 1 else 'are'}"


def _objections(assessment: Assessment, risks: Sequence[str]) -> list[str]:
    """Why a job whose hold points are cleared is still not a plain yes."""
    objections = {
        "a design check fails": assessment.failed_checks,
        "the rules advise another line or method": assessment.said("method"),
        "a hazard has to be treated first": [fact for fact in assessment.concluded if fact.kind == "condition"],
        "a pass does not survive the scatter of the ground": assessment.margins,
        "a serious hazard is not assessed": assessment.said("unassessed"),
        f"{_are(len(risks), 'risk')} above tolerance ({some([*map(in_sentence, risks)], 3)})": risks,
    }
    return [text for text, findings in objections.items() if findings]


def _gaps(assessment: Assessment) -> Iterator[str]:
    if assessment.unread:
        yield f"{_are(len(assessment.unread), 'item')} unread, and could change the verdict."
    if assessment.missing_basics:
        yield "Too little is known of the job to judge it."
    elif holds := assessment.holds("open"):
        yield f"{counted(len(holds), 'hold point')} cannot be cleared on these answers."


def verdict_reason(assessment: Assessment) -> str:
    if assessment.verdict == "stop":
        return f"{_are(len(assessment.holds('broken')), 'hold point')} broken. Do not start or go on."
    if assessment.verdict == "incomplete":
        return " ".join(_gaps(assessment))
    alarms = ["an alarm stands"] if assessment.said("alarm") else []
    if against := alarms + _objections(assessment, [risk.label for risk in assessment.ranked if risk.above_tolerance]):
        return f"Hold points are cleared, but {listed(against)}."
    return "Hold points are cleared, and no risk is above tolerance."


def feasibility_reason(assessment: Assessment) -> str:
    against = _objections(assessment, [risk.label for risk in assessment.ranked if risk.limits_feasibility])
    return {
        "not feasible": "It cannot be built as drawn.",
        "not known": "The ground or the design is not known well enough to say if it can be built.",
        "with conditions": f"It can be built only with further measures: {listed(against)}.",
        "feasible": "It can be built as drawn.",
    }[assessment.feasibility]


def reservations(assessment: Assessment) -> list[tuple[str, str]]:
    """Objections to the design other than hold points, each as its heading and its text."""
    objections = [("A check fails", text) for text in failed_check_texts(assessment)]
    for kind, opening in _OPENINGS.items():
        objections += [(opening, sentences(fact.says, fact.remedy)) for fact in assessment.said(kind)]
    return objections


def cleared_text(case: Case, hold: HoldPoint) -> str:
    """What is so once a hold point is cleared."""
    return f"{case.pack.facts[hold.id].otherwise or f'Ruled out: {hold.says}'}."


def missing_texts(assessment: Assessment) -> list[str]:
    return [sentences(basic.says, basic.remedy) for basic in assessment.missing_basics]


def _questions_text(case: Case, waiting: Sequence[str]) -> str:
    first, path = case.pack.attributes[waiting[0]], case.project.path
    which = "" if len(waiting) == 1 else " The first:"
    # The interview does not ask again what was answered as unknown.
    were_asked = case.project.answers.keys() >= {*waiting}
    how = "Give them in the file, or as KEY=VALUE in" if were_asked else "Run"
    consult = f" {how} `borewise consult {shlex.quote(str(path))}`." if path and len(waiting) > 1 else ""
    if case.adviser.in_consultation:
        consult = " Type KEY=VALUE to give it." if were_asked else ""
    return f"{_are(len(waiting), 'question')} open.{which} {first.question} ({first.id}){consult}"


def caveats(assessment: Assessment, detail: bool = False) -> Iterator[str]:
    """The unknown answers that could change the verdict, and the checks that were not required."""

    def named(names: Sequence[str], most: int | None = None) -> str:
        return some([*map(assessment.case.display.phrase, names)], most)

    if detail:
        if assessment.could_change:
            yield f"Not known, and could change the verdict: {named(assessment.could_change)}."
        if assessment.could_change_together:
            yield f"Not known, and could change it with another answer: {named(assessment.could_change_together)}."
    elif waiting := assessment.could_change_verdict:
        hint = assessment.case.display.on_screen(" --detail lists them all, with those that would at unusual values.")
        yield f"Not known, and could change the verdict: {named(waiting, NAMED_UNKNOWNS)}.{hint}"
    if assessment.verdict in ("go", "conditions") and (needless := len(assessment.holds("not checked"))):
        were = "was" if needless == 1 else "were"
        yield f"{counted(needless, 'design check')} {were} not run, since the rules do not require it of this job."


def open_texts(case: Case, holds: Sequence[HoldPoint], basics: Sequence[str], detail: bool) -> Iterator[str]:
    """The open hold points, and the questions that would settle them or the job's `basics`."""
    named = [hold for hold in holds if detail or not hold.waiting_for or (len(holds) <= NAMED_HOLDS and not basics)]
    for hold in named:
        waits = f"It waits for {some(hold.waiting_for, None if detail else 4)}."
        yield f"Not ruled out: {hold.says}. {waits if hold.waiting_for else hold.remedy}"
    others = (name for hold in holds if hold not in named for name in hold.waiting_for)
    waiting, agenda = list(dict.fromkeys([*basics, *others])), agenda_of(case)
    early = [name for name in waiting if agenda.is_early(name)]
    if now := [name for name in waiting if name not in early]:
        yield _questions_text(case, now)
    if early:
        phase = case.pack.header.phases[min(case.pack.first_phases[name] for name in early)]
        first = case.pack.attributes[early[0]].question
        yield f"{_are(len(early), 'question')} not due until the {phase} phase. The first: {first}"
