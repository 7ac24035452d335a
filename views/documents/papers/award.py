"""The award of a tender, alone or as a part of the full report."""

from collections.abc import Iterator

from ....engine.handover.dossier import Dossier
from ....engine.tender.award import Award
from ...wording import tender as words
from ...wording.unread import unread_text
from ..blocks import Banner, Block, Bullets, Cell, Document, Heading, Rows, Signatures, Table, Text
from .common import basis, description, document
from .feasibility import ROLES

DIFFERENCES = 8
_TONES = {"recommended": "go", "too close to call": "conditions", "no award": "stop"}


def award_document(dossier: Dossier) -> Document:
    assert dossier.award is not None
    case = dossier.case
    blocks = [description(dossier.now), *award_blocks(dossier.award, minor=False), basis(case), Signatures(ROLES)]
    return document(dossier, "Tender award", blocks)


def award_blocks(award: Award, minor: bool) -> Iterator[Block]:
    yield Banner(words.outcome(award), words.headline(award), _TONES[words.outcome(award)])
    if best := award.recommended:
        cautions = [*words.doubt_texts(best), words.terms_text(best), *map(unread_text, best.unread)]
        yield from (Text(text, style="caution") for text in cautions if text)
    yield from (Text(text, style="caution") for text in words.site_texts(award))
    first, *rows = words.table_rows(award)
    tones = {"set aside": "stop", **dict.fromkeys(("low price", "has terms", "in doubt"), "conditions")}
    cells: Rows = [
        (Cell(name, bold=True), *rest, Cell(state, tone=tones.get(state, ""))) for name, *rest, state in rows
    ]
    yield Table([first[0], *(f">{name}" for name in first[1:-1]), f"^{first[-1]}"], cells, (3.5, 1.5, 1.7, 1.5, 1, 1.5))
    for offer in award.offers:
        notes = words.notes_on(award, offer)
        if notes or offer.differences:
            yield Heading(offer.name, minor=True)
            yield from (Text(note) for note in notes)
        if offer.differences:
            yield Text(f"Its loss against that of {award.offers[0].name}, one answer at a time:", style="soft")
            yield Bullets(
                [words.difference_text(award, offer, difference) for difference in offer.differences[:DIFFERENCES]]
            )
    if texts := words.verify_texts(award):
        yield Heading("To verify before award", minor)
        yield Bullets(texts, to_tick=True)
    yield Heading(words.CONDITIONS_TITLE, minor)
    yield Text(words.conditions_text(award))
    if conditions := words.condition_rows(award.conditional_awards[0]):
        yield Table(("Condition", ">Cost", ">Saves"), conditions, (6, 1, 1))
    yield Text(words.basis_text(award), style="soft")
