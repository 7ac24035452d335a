"""The head of an assessment: whether work may start, whether it can be built as drawn, and what stands in the way."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from ...engine.assessing.assessment import Assessment, HoldPoint
from ..wording.screening import screening_text
from ..wording.verdict import (
    LIKE_VERDICT,
    caveats,
    cleared_text,
    feasibility_reason,
    missing_texts,
    open_texts,
    reservations,
    verdict_reason,
)
from .screen import VERDICT_STYLES, badge, bullets, faint, hanging
from .unread import unread_lines


def _is_on_design(hold: HoldPoint) -> bool:
    return hold.stage in ("design", "investigation")


def broken_lines(holds: Sequence[HoldPoint]) -> RenderableType:
    texts = (Text.assemble((f"{hold.says}. ", "bold"), hold.remedy) for hold in holds if hold.state == "broken")
    return bullets(texts, "✗", "bold red")


def alarm_lines(assessment: Assessment) -> RenderableType:
    return bullets(
        (Text.assemble(("Now: ", "bold red"), fact.says) for fact in assessment.said("alarm")), "!", "bold red"
    )


def _screening_line(assessment: Assessment) -> RenderableType:
    text = screening_text(assessment)
    return hanging([(Text("Screening:", "bold"), text)] if text else [])


def _design_lines(assessment: Assessment, holds: Sequence[HoldPoint], detail: bool) -> Iterator[RenderableType]:
    yield bullets(
        (Text.assemble((f"{opening}: ", "bold"), text) for opening, text in reservations(assessment)), "!", "bold red"
    )
    basics = [name for basic in assessment.missing_basics for name in basic.waiting_for]
    uncleared = [hold for hold in holds if hold.state == "open"]
    missing = [" ".join(missing_texts(assessment))] if assessment.missing_basics else []
    yield bullets([*missing, *open_texts(assessment.case, uncleared, basics, detail)], "?", "yellow")


def verdict_lines(assessment: Assessment, detail: bool = False) -> Iterator[RenderableType]:
    """While the job is being planned, feasibility comes first, and checks that are not yet due are listed apart."""
    holds, verdict = assessment.hold_points, badge(assessment.verdict)
    if assessment.is_planning:
        design = [hold for hold in holds if _is_on_design(hold)]
        later = [hold for hold in holds if not _is_on_design(hold)]
        colour = VERDICT_STYLES[LIKE_VERDICT[assessment.feasibility]]
        answer = Text(f" {assessment.feasibility.upper()} ", f"bold reverse {colour}")
        yield hanging([(answer, feasibility_reason(assessment))])
        yield _screening_line(assessment)
        yield broken_lines(design)
        yield from unread_lines(assessment.unread, assessment.case.project.path, detail)
        yield from _design_lines(assessment, design, detail)
        yield Text("\nBefore work starts", "bold")
        yield hanging([(verdict, verdict_reason(assessment))])
        yield broken_lines(later)
        yield alarm_lines(assessment)
        uncleared = [hold for hold in later if hold.state == "open"]
        yield bullets(open_texts(assessment.case, uncleared, [], detail), "?", "yellow")
    else:
        yield hanging([(verdict, verdict_reason(assessment))])
        yield broken_lines(holds)
        yield alarm_lines(assessment)
        yield _screening_line(assessment)
        yield from unread_lines(assessment.unread, assessment.case.project.path, detail)
        yield from _design_lines(assessment, holds, detail)
    yield bullets(caveats(assessment, detail), "?", "yellow")
    if detail:
        yield bullets(
            (faint(cleared_text(assessment.case, hold)) for hold in assessment.holds("cleared")), "✓", "green"
        )
        needless = assessment.holds("not checked")
        yield bullets(
            (faint(f"Not checked, and not required of a job like this: {hold.says}.") for hold in needless), "-", "dim"
        )
