"""A design on screen."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ...engine.design.designer import Outcome
from ..wording.assessment import note_texts
from ..wording.checks import results
from ..wording.design import comparison, kept_texts, nudge_text
from .assessment import stretch_table, title
from .plots import chart_plot
from .screen import basis_line, bullets, faint, hanging, heading, listing
from .verdict import verdict_lines


def design_screen(outcome: Outcome, detail: bool = False) -> Iterator[RenderableType]:
    case, best = outcome.site.case, outcome.best
    yield title(case)
    yield ""
    if best:
        mark, style = (" DESIGNED, WITH CONDITIONS ", "dark_orange") if outcome.conditions else (" DESIGNED ", "green")
        yield Text.assemble(
            (mark, f"bold reverse {style}"),
            " It keeps every other limit." if outcome.conditions else " It keeps every limit.",
        )
        yield bullets(outcome.conditions, "!", "yellow")
    else:
        yield Text(" NOTHING PASSES ", "bold reverse red")
        yield bullets(outcome.governs, "!", "red")
    if best or outcome.alternatives:
        first, *rows = comparison(outcome)
        table = listing(first[0], *(f">{name}" for name in first[1:]))
        for row in rows:
            table.add_row(faint(row[0]), *row[1:])
        yield from ("", table)
    if best:
        yield heading("What governs")
        yield bullets([*outcome.governs, *(nudge_text(outcome, nudge) for nudge in outcome.nudges)])
        yield from stretch_table(best.after)
        yield from (chart_plot(chart, case.display) for chart in best.after.charts)
        if detail:
            yield heading("Calculated")
            yield hanging((faint(result.label), result.text) for result in results(best.after))
        yield heading("The crossing, so designed")
        yield from verdict_lines(best.after)
    if notes := [*kept_texts(outcome), *(note_texts(best.after, detail) if best else ())]:
        yield heading("Notes")
        yield bullets(notes)
    yield ""
    yield faint(outcome.site.design.basis)
    yield basis_line(case.adviser.model.basis)
