"""A bid: a returned questionnaire, or a project file."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..knowledge.pack import Pack
from ..knowledge.problems import InputError, Problem, quoted, refusal
from ..knowledge.reading.dialect import Dialect
from ..knowledge.reading.files import is_table
from ..knowledge.reading.values import is_unknown
from ..knowledge.schema import Attribute, Tender
from ..knowledge.writing.display import Measures
from ..knowledge.writing.pack_wording import in_every_wording
from .evidence import evidence_text
from .projects.project import Answer
from .projects.project_file import read_project
from .tables.cells import read_cell, text_for
from .tables.column_units import is_unit, looks_like_currency
from .tables.grid import Grid, Leftover, as_stored, as_text, column_letters, read_grid
from .tables.leftovers import as_unread, could_matter, outside
from .unread import Unread, distinct

HEADINGS = ("No.", "Question", "Answer", "Unit", "Evidence", "Key")
# The rows that are not the pack's own questions, by their keys.
BIDDER, PRICE, TERMS = "bidder", "price", "terms"
OWN_ROWS = {
    BIDDER: "Your firm's name",
    PRICE: "Your price for the whole job, in full",
    TERMS: "Exclusions or conditions of your price, if any",
}
_REMARKED = re.compile(r"(?is)(yes|no)(?: [-–—]|[,;:.]| ?\().*\w.*")
TITLE = "Questions for bidders: "
GOVERN = "The tender drawings govern."
HOW = (
    "Fill in the yellow cells, for the crew and plant that you would send to this job, and return this file. Under "
    "Evidence, name the certificate, log or reference that shows it. A blank counts as the worst answer, so an honest "
    "No never does worse. A bid is not weighed until the questions marked * are answered."
)
_ONLY_IF = re.compile(r"^only if \d+ is (?:[^.]|\.\d){1,60}\. ?")


@dataclass(frozen=True)
class Bid:
    path: Path
    name: str
    price: float
    # A question that was put and left blank is NaN. One that was not put is absent.
    answers: Mapping[str, Answer]
    evidence: Mapping[str, str] = field(default_factory=dict)
    # The bidder's own words, which no rule reads.
    terms: tuple[str, ...] = ()
    # For a questionnaire: the crossing that its title names, which may be blank.
    written_for: str | None = None
    # All other text in its file.
    unread: tuple[Unread, ...] = ()


def read_bid(path: Path, pack: Pack, tender: Tender, dialect: Dialect, encoding: str | None = None) -> Bid:
    bid = (_returned if is_table(path) else _from_project)(path, pack, tender, dialect, encoding)
    if math.isnan(bid.price):
        where = "Ask the bidder for it." if is_table(path) else f"Give {tender.quoted_as}."
        raise refusal(path, "This bid has no price.", where)
    evidence = (
        Unread(f"{path.name}, evidence for {pack.label(name).lower()}", text, *_on_evidence(text, tender), name)
        for name, text in bid.evidence.items()
    )
    # A review of one bidder's words does not cover another's.
    items = (
        replace(item, about=f"{bid.name} {item.about}", subject="work", key="") for item in (*bid.unread, *evidence)
    )
    return replace(bid, unread=distinct(items))


def is_hedged(text: str, tender: Tender) -> bool:
    """The "no" of "certificate no. 12" is no hedge."""
    return any(re.search(rf"(?i)\b{re.escape(word)}\b(?!\. ?\d)", text) for word in tender.hedges)


def _on_evidence(text: str, tender: Tender) -> tuple[str, bool]:
    return ("It may take the answer back.", True) if is_hedged(text, tender) else ("No rule reads evidence.", False)


def _from_project(path: Path, pack: Pack, tender: Tender, dialect: Dialect, encoding: str | None) -> Bid:
    project = read_project(path, pack.folder, encoding, dialect)
    answers = {name: value for name, value in project.stated.items() if name in pack.attributes}
    prices = [answers.pop(name, math.nan) for name in (tender.price, tender.quoted_as)]
    price = next((quote for quote in prices if isinstance(quote, float) and quote == quote), math.nan)
    return Bid(
        path,
        project.name,
        price,
        answers,
        {name: evidence_text(evidence, Measures(project.units)) for name, evidence in project.evidence.items()},
        tuple(filter(None, [project.notes])),
        unread=project.unread,
    )


def _returned(path: Path, pack: Pack, tender: Tender, dialect: Dialect, encoding: str | None) -> Bid:
    grid = read_grid(path, lambda heading: _words(heading) in map(_words, HEADINGS), encoding)
    at = {heading: place for place, found in enumerate(grid.header) for heading in HEADINGS if _same(found, heading)}
    if "Answer" not in at or at.keys().isdisjoint(("Question", "Key")):
        cause = "This is not a returned questionnaire: it lacks the columns Question and Answer."
        raise refusal(path, cause, "Write one with `borewise questionnaire`.")
    keys = {_words(text): key for key, text in OWN_ROWS.items()}
    for wording in in_every_wording(pack):
        keys |= {_words(item.question): name for name, item in wording.attributes.items()}
    problems = [Problem(f"{path}, row {row}", *fault) for row, fault in grid.ragged.items()]
    values, texts, evidence, rows = dict[str, float](), dict[str, str](), dict[str, str](), dict[str, int]()
    terms, changed = [], list[Leftover]()
    for row, cells in zip(grid.cells.index, grid.cells.to_numpy(), strict=True):
        said = {heading: as_text(cells[at[heading]]).strip() if heading in at else "" for heading in HEADINGS}
        place = f"{path}, cell {column_letters(at['Answer'])}{row}"
        # The words go first, since a sort can leave the hidden column behind.
        key = keys.get(_words(said["Question"].partition("\n")[0])) or said["Key"]
        for heading in _not_the_forms(said, key, pack):
            changed.append(
                Leftover("cell", f"cell {column_letters(at[heading])}{row}", _added(said[heading], key, pack), row)
            )
        if key not in OWN_ROWS and key not in pack.attributes:
            terms.append(" ".join(filter(None, (said["Question"], said["Answer"], said["Evidence"]))))
        elif rows.setdefault(key, row) != row:
            problems.append(Problem(place, f"This question is also in row {rows[key]}.", "Keep one."))
        elif key in (BIDDER, TERMS):
            texts[key] = " ".join(filter(None, (said["Answer"], said["Evidence"] * (key == TERMS))))
        else:
            attribute = pack.attributes[tender.price if key == PRICE else key]
            evidence[key] = said["Evidence"]
            cell = cells[at["Answer"]]
            # The remark may take the answer back, so the owner is shown it.
            if attribute.type == "boolean" and (remarked := _REMARKED.fullmatch(said["Answer"])):
                cell = remarked[1]
                terms.append(f"{attribute.label}: {said['Answer']}")
                evidence[key] = ". ".join(filter(None, (said["Answer"], said["Evidence"])))
            try:
                values[key] = _value(attribute, cell, said["Unit"], dialect)
            except ValueError as error:
                problems.append(Problem(place, f"{attribute.label}: {error}."))
    if problems:
        raise InputError(*problems)
    price, terms = values.pop(PRICE, math.nan), [texts.get(TERMS, ""), evidence.pop(PRICE, ""), *terms]
    terms = [text for text in terms if not is_unknown(text) and text.lower().rstrip(".") not in ("no", "none", "nil")]
    kept = {name: text for name, text in evidence.items() if text}
    unread = (*_beside_the_form(grid, path.name, at, pack, tender), *_changes(path.name, changed))
    return Bid(path, texts.get(BIDDER) or path.stem, price, values, kept, tuple(terms), _crossing(grid), unread)


def _not_the_forms(said: Mapping[str, str], key: str, pack: Pack) -> Iterator[str]:
    """The headings of a row's cells that give no answer, and are not as the questionnaire had them."""
    attribute = pack.attributes.get(key)
    if not re.fullmatch(r"[\d.]*\*?", said["No."]):
        yield "No."
    if not re.fullmatch(r"\w*", said["Key"]):
        yield "Key"
    # The unit of a number is read with it, but only where there is an answer.
    is_read = said["Answer"] and (key == PRICE or (attribute and attribute.unit))
    if not is_read and said["Unit"] and not (is_unit(said["Unit"]) or looks_like_currency(said["Unit"])):
        yield "Unit"
    if key == BIDDER and said["Evidence"]:
        yield "Evidence"
    question, _, hint = said["Question"].partition("\n")
    if key in OWN_ROWS:
        wordings = [(OWN_ROWS[key], "")]
    else:
        worded = (words.attributes[key] for words in in_every_wording(pack) if attribute)
        wordings = [(item.question, item.help) for item in worded]
    hint = _ONLY_IF.sub("", _words(hint))
    if (
        question
        and wordings
        and not any(_same(question, asked) and hint in ("", _words(helps)) for asked, helps in wordings)
    ):
        yield "Question"


def _added(text: str, key: str, pack: Pack) -> str:
    """Without the questionnaire's own long help, which would push the bidder's words off the screen."""
    return text.replace(pack.attributes[key].help, "… ") if key in pack.attributes else text


def _changes(file: str, changed: list[Leftover]) -> Iterator[Unread]:
    return (Unread(f"{file}, {cell.place}", cell.text, "The questionnaire does not say this.") for cell in changed)


def _beside_the_form(grid: Grid, file: str, at: Mapping[str, int], pack: Pack, tender: Tender) -> Iterator[Unread]:
    """In a bid even a bare figure or a picture may be a term, so only a name or a date at the top holds nothing."""
    labels = "|".join(re.escape(pack.label(name)) for name in tender.describes)
    description = re.compile(rf"(?:(?:{labels}): \S+(?: \S+){{0,2}}(?: · |\. ))*{GOVERN}")
    found = [
        Leftover("title", f"cell {column_letters(column)}{row}", text.replace(HOW, "").strip())
        for row, texts in grid.titles.items()
        for column, text in enumerate(texts)
        if text and not (_same(text, HOW) or description.fullmatch(text) or text == TITLE + _crossing(grid))
    ]
    found += (leftover for leftover in outside(grid) if leftover.kind != "title")
    for column in (column for column in range(len(grid.header)) if column not in at.values()):
        cells = {grid.header_row: grid.header[column], **grid.cells[column].map(as_stored).map(as_text).to_dict()}
        found += (
            Leftover("cell", f"cell {column_letters(column)}{row}", text) for row, text in cells.items() if text.strip()
        )
    return as_unread(file, found, lambda leftover: leftover.kind not in ("title", "tab") or could_matter(leftover))


def _value(attribute: Attribute, cell: object, unit: str, dialect: Dialect) -> float:
    # With an exponent, 1.234 cannot be taken for thousands.
    is_fraction = isinstance(cell, float) and not cell.is_integer()
    text = f"{cell:.15e}" if is_fraction else text_for(attribute, cell)
    if attribute.type == "table":
        raise ValueError("this is not a question for a bidder")
    if attribute.unit == "money":
        if unit and not dialect.is_currency(unit):
            raise ValueError(f"it is in {quoted(unit)}, and the tender is in {dialect.currency}")
        return read_cell(attribute, cell, text, dialect, "")
    return read_cell(attribute, cell, text, Dialect(currency=dialect.currency, bare="either"), unit)


def _crossing(grid: Grid) -> str:
    titles = (text for row in grid.titles.values() for text in row if text.startswith(TITLE))
    return next(titles, "").removeprefix(TITLE)


def _words(text: str) -> str:
    return " ".join(text.casefold().split())


def _same(first: str, second: str) -> bool:
    return _words(first) == _words(second)
