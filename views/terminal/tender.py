"""A tender on screen."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ...engine.tender.award import Award
from ..wording import tender as words
from .screen import basis_line, bullets, faint, hanging, heading, listing
from .unread import unread_lines

FIRST = 4
_STYLES = {"recommended": "green", "too close to call": "dark_orange", "no award": "red"}


def ranking_lines(award: Award, detail: bool = False) -> Iterator[RenderableType]:
    outcome = words.outcome(award)
    yield hanging([(Text(f" {outcome.upper()} ", f"bold reverse {_STYLES[outcome]}"), words.headline(award))])
    if best := award.recommended:
        yield bullets(filter(None, [*words.doubt_texts(best), words.terms_text(best)]), "!", "yellow")
        yield from unread_lines(best.unread, award.site.case.project.path, detail)
    yield bullets(words.site_texts(award), "!", "bold red")
    first, *rows = words.table_rows(award)
    table = listing(first[0], *(f">{name}" for name in first[1:-1]), first[-1])
    for row, offer in zip(rows, award.offers, strict=True):
        style = "dim" if offer.is_set_aside else ""
        table.add_row(*row, style="bold" if offer is award.recommended else style)
    yield from ("", table)


def tender_screen(award: Award, detail: bool = False) -> Iterator[RenderableType]:
    most = None if detail else FIRST
    yield Text.assemble((award.site.name, "bold"), ("  The award", "dim"), "\n")
    yield from ranking_lines(award, detail)
    for offer in award.offers:
        notes = words.notes_on(award, offer, most)
        if notes or offer.differences:
            against = f"  its loss against that of {award.offers[0].name}" if offer.differences else ""
            yield Text.assemble(heading(offer.name), (against, "dim"))
            yield bullets(notes, "!", "yellow")
            yield bullets(words.difference_text(award, offer, difference) for difference in offer.differences[:most])
    if texts := words.verify_texts(award, most):
        yield from (heading("To verify before award"), bullets(texts))
    yield from (heading(words.CONDITIONS_TITLE), words.conditions_text(award))
    if rows := words.condition_rows(award.conditional_awards[0]):
        table = listing("Condition", ">Cost", ">Saves")
        for row in rows[: None if detail else 2 * FIRST]:
            table.add_row(*row)
        yield table
    yield faint(f"\n{words.basis_text(award)}{'' if detail else ' --detail lists everything.'}")
    yield basis_line(award.site.case.adviser.model.basis)
