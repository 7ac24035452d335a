"""The workbook that a bidder fills in. It holds nothing of the owner's estimate, risks or answers."""

import math
from typing import Any

from ...data.bids import BIDDER, GOVERN, HEADINGS, HOW, OWN_ROWS, PRICE, TERMS, TITLE
from ...engine.tender.questionnaire import Question, Questionnaire
from ...engine.tender.site import tender_of
from ...knowledge.problems import listed
from ...knowledge.schema import Attribute
from ...knowledge.writing.display import Display
from .printable import printable
from .sheets import Book

_WIDTHS = (5, 72, 20, 8, 42)
_ANSWER, _EVIDENCE, _KEY = (HEADINGS.index(name) for name in ("Answer", "Evidence", "Key"))


def questionnaire_bytes(form: Questionnaire) -> bytes:
    site, book = form.site, Book()
    pack, display, sheet = site.pack, site.display, book.workbook.add_worksheet("Questions")
    known = {name: value for name in tender_of(site).describes if math.isfinite(value := site.known.scalar(name))}
    job = " · ".join(f"{pack.label(name)}: {display.value(name, value)}" for name, value in known.items())
    sheet.write_string(0, 1, TITLE + printable(site.project.name), book.style(bold=True, font_size=14))
    sheet.write_string(1, 1, f"{job}. {GOVERN}" if job else GOVERN)
    sheet.merge_range(2, 1, 2, _EVIDENCE, HOW, book.style(text_wrap=True))
    sheet.set_row(2, 48)
    sheet.write_row(4, 0, HEADINGS, book.style(bold=True, font_color="white", bg_color="#1F3A4D"))
    for row, key in enumerate((BIDDER, PRICE, TERMS), 5):
        unit = display.currency if key == PRICE else ""
        _add_row(book, sheet, row, ("", OWN_ROWS[key], "", unit, key))
    sheet.write_blank(
        6, _ANSWER, None, book.style(bg_color="#FFF9DB", border=1, border_color="#B8C1C7", num_format="#,##0")
    )
    numbers = {question.attribute.id: number for number, question in enumerate(form.questions, 1)}
    for row, question in enumerate(form.questions, 8):
        item, number = question.attribute, numbers[question.attribute.id]
        unit = display.unit_for(item) if item.unit else ""
        label = f"{number}*" if question.required else str(number)
        _add_row(book, sheet, row, (label, item.question, _hint(question, numbers, display), unit, item.id))
        sheet.data_validation(row, _ANSWER, row, _ANSWER, _validation(item, unit))
    for column, width in enumerate(_WIDTHS):
        sheet.set_column(column, column, width)
    sheet.set_column(_KEY, _KEY, None, None, {"hidden": True})
    sheet.freeze_panes(5, 0)
    sheet.hide_gridlines(2)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(4)
    return book.bytes()


def _validation(attribute: Attribute, unit: str) -> dict[str, object]:
    if attribute.type in ("boolean", "choice"):
        words = [choice.replace("_", " ").capitalize() for choice in attribute.choices] or ["Yes", "No"]
        return {"validate": "list", "source": words}
    message = f"Give a number, in {unit}." if unit else "Give a number."
    return {"validate": "decimal", "criteria": ">=", "value": 0, "error_message": message}


def _hint(question: Question, numbers: dict[str, int], display: Display) -> str:
    cases = [f"{numbers[test.name]} is {display.wanted(test)}" for test in question.only_if]
    return f"Only if {listed(cases)}. {question.attribute.help}" if cases else question.attribute.help


def _add_row(book: Book, sheet: Any, row: int, cells: tuple[str, str, str, str, str]) -> None:
    number, question, hint, unit, key = cells
    plain = book.style(text_wrap=True, bottom=1, bottom_color="#B8C1C7")
    sheet.write_row(row, 0, (number, question, "", unit, "", key), plain)
    if hint:
        sheet.write_rich_string(row, 1, question, book.style(font_color="#5B6972", font_size=9), f"\n{hint}", plain)
    for column in (_ANSWER, _EVIDENCE):
        sheet.write_blank(
            row, column, None, book.style(bg_color="#FFF9DB", border=1, border_color="#B8C1C7", text_wrap=True)
        )
    # A spreadsheet does not fit a row to its text when it opens the file.
    height = 15 * math.ceil(len(question) / 75) + 12.5 * math.ceil(len(hint) / 92) + 4
    sheet.set_row(row, max(height, 30) if key == TERMS else height)
