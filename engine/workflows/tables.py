"""Tables of crossings: read them, rank them, and open their rows."""

import logging
from pathlib import Path
from typing import TypeAlias, TypeVar, Unpack

import pandas as pd

from ...data.progress import Progress
from ...data.projects.editing import project_text
from ...data.settings import Company, read_settings
from ...data.tables import table as tables
from ...data.tables.maps import MappingOffer
from ...data.tables.table import Table
from ...knowledge.loader import load_pack
from ...knowledge.pack import Pack
from ...knowledge.problems import Argument, listed, quoted, refusal
from ...knowledge.reading.dialect import Dialect
from ..assessing.route import Route, assess_route
from ..case import Adviser
from .options import TableOptions, as_path, refuse_unknown

TableSource: TypeAlias = pd.DataFrame | str | Path


def load_table(source: TableSource, of_records: bool = False, **options: Unpack[TableOptions]) -> tuple[Adviser, Table]:
    if not isinstance(source, pd.DataFrame | str | Path):
        raise TypeError(f"expected a DataFrame or the path of a table, not {type(source).__name__}")
    company, pack, dialect = _conventions(options)
    adviser = Adviser(pack, as_path(options.get("model")), company)
    encoding, sheet = options.get("encoding"), options.get("sheet")
    mapping, defaults = _file(options.get("map")), _file(options.get("defaults"))
    return adviser, tables.read_table(
        _file(source), adviser.source_pack, encoding, dialect, sheet, mapping, defaults, of_records
    )


def guess_map(source: TableSource, **options: Unpack[TableOptions]) -> MappingOffer:
    _, pack, dialect = _conventions(options)
    encoding, sheet = options.get("encoding"), options.get("sheet")
    return tables.offer_map(_file(source), pack, encoding, dialect, sheet, _file(options.get("map")))


_Given = TypeVar("_Given")


def _file(given: str | _Given) -> Path | _Given:
    return Path(given) if isinstance(given, str) else given


def _conventions(options: TableOptions) -> tuple[Company, Pack, Dialect]:
    refuse_unknown(options, TableOptions)
    decimal, bare = options.get("decimal"), options.get("bare_numbers")
    for name, given, choices in (("decimal", decimal, ("point", "comma")), ("bare_numbers", bare, ("si", "us"))):
        if given and given not in choices:
            cause = f"{quoted(given)} is not one of the choices."
            raise refusal(Argument(name), cause, f"Choose {listed(choices, 'or')}.")
    company = read_settings(as_path(options.get("settings")))
    dialect = Dialect(decimal and ("." if decimal == "point" else ","), company.settings.currency, bare)
    return company, load_pack(options.get("pack")), dialect


def rank_table(adviser: Adviser, table: Table, progress: Progress | None = None) -> Route:
    return assess_route(adviser, table, progress)


def row_as_project(table: Table, name: str, pack: str | None, path: Path | None) -> str:
    """The text of a project file that is to be saved at `path`."""
    return project_text(table.project(table.position(name)), pack, path)


def aligned(source: TableSource, table: Table, results: pd.DataFrame) -> pd.DataFrame:
    """Each row keeps the label that it had in the user's frame, so that the two still align."""
    if isinstance(source, pd.DataFrame):
        results = results.set_axis(source.index[table.names.index.to_numpy()[results.index.to_numpy()] - 1])
    results.attrs["notes"] = list(table.notes)
    for note in table.notes:
        logging.getLogger("borewise").warning("%s: %s", table.source, note)
    return results
