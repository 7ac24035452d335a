"""What a table of crossings leaves unread, and the reviews of it, which are kept in a file beside the table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pandas as pd

from ...knowledge.reading.files import write_atomically
from ..projects.editing import as_texts, locked, to_yaml
from ..projects.project import FORMAT, written_review
from ..projects.project_file import Stored, read_document
from ..unread import Review, Unread
from .cells import CellReader
from .grid import Grid, Leftover
from .leftovers import (
    OtherColumn,
    as_unread,
    cells_of,
    could_matter,
    file_name,
    other_columns,
    outside,
    whole_rows,
)

WHOLE_TABLE = 0
# The sheet of a template that says what each column asks.
GUIDE = "Guide"
# The sentences of a ranking, which may be read again as a table.
_RESULTS = (
    "broken_hold_points",
    "conditions",
    "screening",
    "top_drivers",
    "next_question",
    "basis",
    "actions",
    "to_confirm",
)
_SENTENCE = 4  # words in small letters


class _Reviews(Stored):
    reviewed: dict[str, Review] = {}


def reviews_path(table: Path) -> Path:
    return table.with_name(f"{table.stem}.reviews.yaml")


def read_reviews(table: Path) -> dict[str, Review]:
    if not (path := reviews_path(table)).exists():
        return {}
    document = read_document(path)
    return document.validate(_Reviews, document.content).reviewed


def save_reviews(table: Path, reviews: Mapping[str, Review]) -> dict[str, Review]:
    """Adds these to any that are saved, and gives them all."""
    with locked(path := reviews_path(table)):
        every = {**reviews, **read_reviews(table)}
        written = {key: as_texts(written_review(review)) for key, review in every.items()}
        write_atomically(path, to_yaml({"format": str(FORMAT), "reviewed": written}), like=table)
    return every


def unread_by_row(grid: Grid, reader: CellReader, names: "pd.Series[str]", used: list[int]) -> dict[int, list[Unread]]:
    """The user's own columns are carried through to the result. Only remarks and sentences in them hold a row."""
    passed_over = grid.cells.index.difference([*names.index, *reader.unit_rows]).tolist()
    results = [at for at, heading in enumerate(grid.header) if heading in _RESULTS]
    own = chain.from_iterable(map(_remarks_in, other_columns(reader.grid, [*results, *used, *reader.columns.values()])))
    found = [*outside(grid, [GUIDE]), *whole_rows(grid, passed_over), *own]
    crossings, by_row = names.to_dict(), defaultdict[int, list[Leftover]](list)
    for leftover in found:
        by_row[leftover.row if leftover.row in crossings else WHOLE_TABLE].append(leftover)
    unread = {row: as_unread(file_name(grid), items, _matters, crossings.get(row, "")) for row, items in by_row.items()}
    return {row: [replace(item, subject="work") for item in items] for row, items in unread.items()}


def _remarks_in(column: OtherColumn) -> Iterator[Leftover]:
    """A label is short, or is in capitals as a name is."""
    if column.is_for_remarks:
        return cells_of(column)
    return cells_of(replace(column, words=column.words[column.words.str.count(r"(?<!\S)[a-z]{2}") >= _SENTENCE]))


def _matters(leftover: Leftover) -> bool:
    """A total, or the heading of a section, is only a name, as a title is."""
    return could_matter(replace(leftover, kind="title") if leftover.kind == "row" else leftover)
