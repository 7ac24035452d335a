"""An assessment on screen: the verdict and the few risks that matter first, and the rest on request."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ...engine.assessing.assessment import Assessment, Risk
from ...engine.case import Case
from ...engine.explaining.comparison import Comparison
from ...knowledge.writing.display import figures, percent
from ..wording.assessment import (
    basis_of,
    headlines,
    key_of,
    note_texts,
    range_of,
    starred,
)
from ..wording.checks import STRETCH_HEADINGS, results, stretch_rows
from ..wording.verdict import reservations
from .screen import RATING_STYLES, badge, bar, basis_line, bullets, faint, hanging, heading, listing, terminal
from .verdict import alarm_lines, broken_lines, verdict_lines

if TYPE_CHECKING:
    from ...engine.methods.comparison import Methods
    from ...engine.tracking.standing import Standing

TOP_RISKS = 6
TOP_ADVICE = 3


def title(case: Case) -> Text:
    header = case.pack.header
    return Text.assemble(
        (case.project.name, "bold"), (f"  {header.title}, {header.phases[case.project.phase]} phase", "dim")
    )


def rating_text(risk: Risk) -> Text:
    return Text(starred(str(risk.rating), risk), RATING_STYLES[risk.rating or "low"])


def risk_table(assessment: Assessment, risks: Sequence[Risk]) -> Table:
    currency, width = assessment.case.display.currency, terminal().width
    has_records = any(risk.basis == "records" for risk in risks)
    width_for_bar = 88 if has_records else 80
    columns = {"#": True, "Risk": True, ">Chance": True, "Range": width >= 56, "": width >= width_for_bar}
    columns |= {
        f">Loss, {currency}": width >= 46 and assessment.case.shows_money,
        "Rating": True,
        "Basis": has_records and width >= 76,
    }
    table = listing(*(header for header, shown in columns.items() if shown))
    for risk in risks:
        chance = risk.chance
        cells: list[RenderableType] = [
            faint(str(assessment.ranked.index(risk) + 1)),
            risk.label + (f", {risk.severity}" if risk.severity else ""),
            "?" if risk.unchecked else percent(chance.probability),
            faint(range_of(risk)),
            bar(
                chance.probability,
                chance.low,
                chance.high,
                12 if width < 92 else 20,
                RATING_STYLES[risk.rating or "low"],
            ),
            figures(round(risk.expected_loss), 2),
            rating_text(risk),
            faint(basis_of(risk)),
        ]
        table.add_row(*(cell for cell, shown in zip(cells, columns.values(), strict=True) if shown))
    return table


def stretch_table(assessment: Assessment) -> Iterator[RenderableType]:
    if rows := stretch_rows(assessment):
        table = listing(*(f">{name}" if name == "Release" else name for name in STRETCH_HEADINGS))
        for *cells, outcome in rows:
            table.add_row(*cells, Text(outcome, {"passes": "green", "fails": "bold red"}.get(outcome, "yellow")))
        yield from ("", table)


def override_lines(assessment: Assessment) -> Table:
    texts = [
        f"{risk.label} is rated {override.rating} by {override.by}: {override.reason}"
        for risk in assessment.ranked
        if (override := risk.override)
    ]
    return bullets(texts, "*")


def _risk_lines(assessment: Assessment, detail: bool) -> Iterator[RenderableType]:
    shown = [
        risk
        for place, risk in enumerate(assessment.ranked)
        if detail or place < TOP_RISKS or risk.override or risk.status == "observed"
    ]
    yield risk_table(assessment, shown) if shown else "No event can still happen on this job."
    if rest := [risk for risk in assessment.ranked if risk not in shown]:
        text = f"{len(rest)} more"
        if above := sum(risk.above_tolerance for risk in rest):
            text += f", {above} of them above tolerance"
        yield faint(f"{text}: see --detail.")
    yield override_lines(assessment)


def assessment_screen(
    assessment: Assessment, detail: bool = False, others: "Methods | None" = None, progress: "Standing | None" = None
) -> Iterator[RenderableType]:
    case = assessment.case
    yield title(case)
    yield ""
    yield from verdict_lines(assessment, detail)
    if others:
        from .methods import alternative_lines

        yield from alternative_lines(others)
    yield ""
    yield hanging(
        (label, Text.assemble((figure, "bold"), (f"  {gloss}", "dim")))
        for label, figure, gloss in headlines(assessment)
    )
    yield ""
    yield from _risk_lines(assessment, detail)
    if progress:
        from .tracking import progress_lines

        yield from progress_lines(progress)
    yield from stretch_table(assessment)
    if found := results(assessment):
        yield heading("Calculated")
        yield hanging((faint(result.label), Text(result.text, "bold red" if result.fails else "")) for result in found)
    if detail and assessment.charts:
        from .plots import chart_plot

        yield from (chart_plot(chart, case.display) for chart in assessment.charts)
    if advice := assessment.said("advice"):
        yield heading("Advice")
        yield bullets(fact.says for fact in advice[: None if detail else TOP_ADVICE])
        if not detail and len(advice) > TOP_ADVICE:
            yield faint(f"{len(advice) - TOP_ADVICE} more: see --detail.")
    if notes := note_texts(assessment, detail):
        yield heading("Notes")
        yield bullets(notes)
    if detail and assessment.next_questions:
        yield heading("Worth asking next")
        yield bullets(
            Text.assemble(case.pack.attributes[name].question, (f"  {key_of(case, name)}", "dim"))
            for name in assessment.next_questions
        )
    yield ""
    yield basis_line(case.adviser.model.basis)


def change_table(before: Assessment, after: Assessment, most: int | None = TOP_RISKS) -> Table:
    display = before.case.display
    table = listing("", ">Before", ">After", "Rating")
    table.add_row("Verdict", badge(before.verdict), badge(after.verdict))
    table.add_row("Feasibility", before.feasibility, after.feasibility)
    if before.serious_loss and after.serious_loss:
        table.add_row("Serious loss", percent(before.serious_loss.probability), percent(after.serious_loss.probability))
    table.add_row("Chance of trouble", percent(before.trouble.probability), percent(after.trouble.probability))
    if before.case.shows_money and after.case.shows_money:
        table.add_row("Expected loss", display.money(before.expected_loss), display.money(after.expected_loss))
    pairs = [(old, after.risks[name]) for name, old in before.risks.items()]
    moved = [
        (old, new)
        for old, new in pairs
        if percent(old.chance.probability) != percent(new.chance.probability) or old.rating != new.rating
    ]
    for old, new in sorted(moved, key=lambda pair: -abs(pair[0].expected_loss - pair[1].expected_loss))[:most]:
        ratings = [rating_text(risk) if risk.rating else faint(risk.status) for risk in (old, new)]
        change = Text(" → ").join(ratings) if old.rating != new.rating else ratings[1]
        table.add_row(f"  {old.label}", percent(old.chance.probability), percent(new.chance.probability), change)
    return table


def change_summary(change: Comparison, supposing: str, others: Sequence[str] = ()) -> Iterator[RenderableType]:
    """What differs, what it moves, and what then stands in the way. `others` are changes that are not answers."""
    before, after = change.assessments
    texts = [f"{after.case.pack.label(name)}: {old} → {new}" for name, (old, new) in change.answers.items()]
    yield Text(supposing, "bold")
    yield bullets([*texts, *others] or ["No answer changes."])
    yield change_table(before, after, TOP_ADVICE)
    yield from (broken_lines(after.hold_points), alarm_lines(after))
    yield bullets((f"{opening}: {text}" for opening, text in reservations(after)), "!", "bold red")


def change_screen(change: Comparison, supposing: str = "Supposing") -> Iterator[RenderableType]:
    (before, after), changes = change.assessments, change.answers
    case = after.case
    yield title(case)
    yield heading(supposing)
    yield bullets(
        [f"{case.pack.label(name)}: {old} → {new}" for name, (old, new) in changes.items()] or ["No answer changes."]
    )
    yield ""
    yield change_table(before, after, None)
    yield override_lines(after)
    yield ""
    yield from verdict_lines(after)
    earlier = {result.label: result.text for result in results(before)}
    if rows := [
        (result.label, f"{earlier.get(result.label, 'none')} → {result.text}")
        for result in results(after)
        if earlier.get(result.label) != result.text
    ]:
        yield heading("Calculated")
        yield hanging((faint(label), text) for label, text in rows)
    if notes := [text for text in note_texts(after) if text not in note_texts(before)]:
        yield heading("Notes")
        yield bullets(notes)
    yield ""
    yield basis_line(case.adviser.model.basis)
