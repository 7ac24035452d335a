"""A document as a Word file, with real headings, lists and tables, so that it can be edited."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Length, Mm, Pt, RGBColor

from .as_page import FIGURE_WIDTH
from .blocks import (
    TONES,
    Banner,
    Blanks,
    Block,
    BowTie,
    Bullets,
    Cell,
    Document,
    Figure,
    Heading,
    Signatures,
    Table,
    Text,
    Tiles,
)
from .figures import chart_png
from .printable import printable

# The text keeps its width on A4 and on Letter.
WIDTH = 182  # mm
# In a table: the width of a bold letter, and of a cell's margins.
_LETTER, _PADDING = 1.7, 4.5  # mm
_PAPERS = {"si": (210, 297), "us": (215.9, 279.4)}
_NAVY, _SOFT = RGBColor(0x1F, 0x3A, 0x4D), RGBColor(0x5B, 0x69, 0x72)
_SIDES = {">": WD_ALIGN_PARAGRAPH.RIGHT, "^": WD_ALIGN_PARAGRAPH.CENTER}
# The size of each style, and the space before and after it, in points.
_STYLES = {
    "Normal": (9.5, 0, 3),
    "Title": (17, 0, 2),
    "Heading 1": (12, 9, 3),
    "Heading 2": (10.5, 6, 2),
    "List Bullet": (9.5, 0, 1),
    "Caption": (8, 0, 3),
    "Footer": (8, 0, 0),
    "Table Text": (8.5, 1, 1),
}


def word_bytes(document: Document) -> bytes:
    word: Any = docx.Document()
    _set_up(word, document)
    _run(word.add_paragraph(style="Title"), document.name)
    _write(word.add_paragraph(), Text(f"· {document.subtitle}", document.kind, "soft"))
    for block in document.blocks:
        _add(word, block)
    content = io.BytesIO()
    word.save(content)
    return content.getvalue()


def _set_up(word: Any, document: Document) -> None:
    properties = word.core_properties
    properties.title, properties.author, properties.comments = (
        printable(f"{document.name}: {document.kind}")[:255],
        "",
        "",
    )
    properties.created = properties.modified = datetime.now(UTC)
    properties.last_modified_by = ""
    section, (width, height) = word.sections[0], _PAPERS[document.units]
    section.page_width, section.page_height = Mm(width), Mm(height)
    section.left_margin = section.right_margin = Mm((width - WIDTH) / 2)
    section.top_margin, section.bottom_margin, section.footer_distance = Mm(12), Mm(15), Mm(8)
    word.styles.add_style("Table Text", 1).base_style = word.styles["Normal"]
    for name, (size, before, after) in _STYLES.items():
        style = word.styles[name]
        for themed in style.element.xpath("w:rPr/w:rFonts | w:pPr/w:pBdr"):
            themed.getparent().remove(themed)
        style.font.name, style.font.size = "Arial", Pt(size)
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
        if size > 10 or size == 8:
            style.font.color.rgb, style.font.bold = (_NAVY, True) if size > 10 else (_SOFT, False)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    _run(footer, f"{document.kind} · page ")
    footer._p.append(_element("fldSimple", instr="PAGE"))


def _element(name: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in attributes.items()})


def _add(word: Any, block: Block) -> None:
    match block:
        case Heading():
            heading = word.add_heading(level=2 if block.minor else 1)
            heading.paragraph_format.page_break_before = block.new_page
            _run(heading, block.text)
        case Text(style="caution"):
            _write(_boxes(word, 1, "FBF1EE")[0].paragraphs[0], block)
        case Text():
            _write(word.add_paragraph(), block)
        case Banner():
            _write(_boxes(word, 1, TONES[block.tone])[0].paragraphs[0], Text(block.text, f"{block.word.upper()} "))
        case Tiles():
            for box, (label, value, note) in zip(_boxes(word, len(block.tiles), "EEF2F4"), block.tiles, strict=True):
                box.paragraphs[0].style = "Table Text"
                _run(box.paragraphs[0], label)
                figure = _run(box.add_paragraph(style="Table Text"), value)
                figure.bold, figure.font.size = True, Pt(11)
                _note(box, note)
        case Bullets(to_tick=True):
            for text in block.texts:
                _run(paragraph := word.add_paragraph(), f"☐\t{text}")
                spacing = paragraph.paragraph_format
                spacing.left_indent, spacing.first_line_indent, spacing.space_after = Mm(6), Mm(-6), Pt(1)
        case Bullets():
            for text in block.texts:
                _run(word.add_paragraph(style="List Bullet"), text)
        case Table():
            _table(word, block)
        case Figure():
            holder = word.add_paragraph()
            holder.paragraph_format.keep_with_next = True
            picture = holder.add_run().add_picture(chart_png(block.chart, (FIGURE_WIDTH, block.height)), Mm(WIDTH))
            picture._inline.attrib.update(dict.fromkeys(("distL", "distR"), "0"))
            picture._inline.docPr.set("descr", printable(block.chart.title))
            _run(caption := word.add_paragraph(style="Caption"), block.chart.title)
            caption.alignment = WD_ALIGN_PARAGRAPH.CENTER
        case Blanks():
            rows = [(label, Cell("[to be completed]", tone="open")) for label in block.labels]
            _table(word, Table(("", ""), rows, (1, 1)), Mm(7))
        case Signatures():
            _table(word, Table(("",) * 3, [(role, "Signature", "Date") for role in block.roles], (1, 1, 1)), Mm(9))
        case BowTie():
            sides = (block.causes, block.prevention, block.recovery, block.consequences)
            causes, prevention, recovery, effects = ("\n".join(f"• {text}" for text in side) for side in sides)
            headings = ("Causes", "Prevention", f"^{block.title}", "Recovery", "Consequences")
            _table(word, Table(headings, [(causes, prevention, block.knot, recovery, effects)], (6, 5, 4, 5, 6)))


def _run(paragraph: Any, text: str) -> Any:
    """All text is written here, since a Word file cannot hold a control character."""
    return paragraph.add_run(printable(text))


def _write(paragraph: Any, text: Text) -> None:
    runs = [_run(paragraph, f"{text.lead} " if text.lead else ""), _run(paragraph, text.text)]
    runs[0].bold = True
    if text.style == "soft":
        for run in runs:
            run.font.color.rgb, run.font.size = _SOFT, Pt(8.5)


def _note(box: Any, text: str) -> None:
    if text:
        run = _run(box.add_paragraph(style="Table Text"), text)
        run.font.color.rgb, run.font.size = _SOFT, Pt(7.5)


def _grid(word: Any, rows: int, shares: Sequence[float]) -> list[Any]:
    """The rows of a new table, which is followed by a little space."""
    table = word.add_table(rows, len(shares))
    table.autofit = False
    for column, share in zip(table.columns, shares, strict=True):
        column.width = Mm(WIDTH * share)
    for row in table.rows:
        row._tr.get_or_add_trPr().append(_element("cantSplit"))
        for box, share in zip(row.cells, shares, strict=True):
            box.width = Mm(WIDTH * share)
    gap = word.add_paragraph().paragraph_format
    gap.line_spacing, gap.space_after = Pt(3), Pt(0)
    return list(table.rows)


def _boxes(word: Any, count: int, colour: str) -> Sequence[Any]:
    boxes = _grid(word, 1, [1 / count] * count)[0].cells
    for box in boxes:
        _fill(box, colour)
        box.paragraphs[0].paragraph_format.space_before = Pt(2)
    return list(boxes)


def _fill(box: Any, colour: str) -> None:
    box._tc.get_or_add_tcPr().append(_element("shd", val="clear", color="auto", fill=colour))


def _widened(shares: Sequence[float], rows: Sequence[Sequence[Cell]]) -> Sequence[float]:
    """Unlike a browser, Word breaks a word that is too long for its column. So narrow columns take from wide ones."""
    longest = [
        max(map(len, " ".join(cell.text for cell in column).split()), default=0) for column in zip(*rows, strict=True)
    ]
    least = [(_PADDING + _LETTER * min(letters, 14)) / WIDTH for letters in longest]
    if not rows or sum(least) >= 1:
        return shares
    spare = [max(share - needed, 0) for share, needed in zip(shares, least, strict=True)]
    return [needed + extra * (1 - sum(least)) / sum(spare) for needed, extra in zip(least, spare, strict=True)]


def _table(word: Any, table: Table, height: Length | None = None) -> None:
    head = [[Cell(heading.lstrip(">^"), bold=True) for heading in table.headings]] if any(table.headings) else []
    contents, style = [*head, *table.cells], word.styles["Table Text"]
    rows = _grid(word, len(contents), _widened(table.shares, contents))
    for number, (row, cells) in enumerate(zip(rows, contents, strict=True)):
        row.height, is_head = height, number < len(head)
        if is_head:
            row._tr.get_or_add_trPr().append(_element("tblHeader"))
        for box, cell, heading in zip(row.cells, cells, table.headings, strict=True):
            (borders := _element("tcBorders")).append(_element("bottom", val="single", sz="4", color="B8C1C7"))
            box._tc.get_or_add_tcPr().append(borders)
            if colour := "EEF2F4" if is_head else TONES.get(cell.tone):
                _fill(box, colour)
            box.paragraphs[0]._p.style = style.style_id
            _run(box.paragraphs[0], cell.text).bold = cell.bold or None
            _note(box, cell.note)
            for paragraph in box.paragraphs:
                paragraph.alignment = _SIDES.get(heading[:1])
                # A short table stays on one page, and no heading is left at the foot of one.
                paragraph.paragraph_format.keep_with_next = (is_head or len(contents) < 8) and number < len(
                    contents
                ) - 1
