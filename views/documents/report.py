"""A report as a file: its kind chooses the description, and the file's ending the rendering."""

from datetime import date
from pathlib import Path

from ...engine.handover.dossier import Dossier
from ...engine.handover.route_review import RouteReview
from ...knowledge.problems import refusal
from .as_page import page_bytes
from .blocks import Document
from .papers.award import award_document
from .papers.feasibility import feasibility
from .papers.full import full
from .papers.on_site import pre_bore, release_plan
from .papers.route import route_document
from .papers.summary import summary
from .route import review_workbook
from .workbook import report_workbook

DESCRIPTIONS = {
    "full": full,
    "summary": summary,
    "feasibility": feasibility,
    "release-plan": release_plan,
    "pre-bore": pre_bore,
    "award": award_document,
}


def report_bytes(dossier: Dossier, kind: str, out: Path) -> bytes:
    if out.suffix.lower() != ".xlsx":
        return rendered(DESCRIPTIONS[kind](dossier), out)
    if kind != "full":
        raise refusal(out, "A workbook holds only the full report.", "End the name with .html or .docx.")
    return report_workbook(dossier)


def route_report_bytes(review: RouteReview, today: date, out: Path) -> bytes:
    return review_workbook(review) if out.suffix.lower() == ".xlsx" else rendered(route_document(review, today), out)


def rendered(document: Document, out: Path) -> bytes:
    if out.suffix.lower() != ".docx":
        return page_bytes(document)
    # python-docx is slow to load.
    from .as_word import word_bytes

    return word_bytes(document)
