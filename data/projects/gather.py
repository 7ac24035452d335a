"""Finished project files as one table of records."""

import math
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from ...knowledge.pack import Pack
from ...knowledge.problems import InputError, Problem
from ...knowledge.reading.dialect import PLAIN, Dialect
from ...knowledge.reading.ranges import Between
from ..tables.headings import NAME
from ..tables.table import GROUP, TOTALS, heading_of, severity_of
from .finished import is_finished, outcomes
from .project import Project
from .project_file import read_project


def record_columns(pack: Pack) -> list[str]:
    answers = [heading_of(item.id, item) for item in pack.attributes.values() if item.type != "table"]
    classes = [severity_of(name) for name, event in pack.events.items() if event.classes]
    return [NAME, GROUP, *answers, *pack.events, *classes, *TOTALS.values()]


def read_finished(
    paths: Sequence[Path], pack: str | None = None, encoding: str | None = None, dialect: Dialect = PLAIN
) -> list[Project]:
    projects: list[Project] = []
    problems: list[Problem] = []
    for path in dict.fromkeys(paths):
        try:
            projects.append(read_project(path, pack, encoding, dialect))
        except InputError as error:
            problems += error.problems
    if problems := problems + [problem for project in projects for problem in _unfit(project, projects[0].pack)]:
        raise InputError(*problems)
    return projects


def gather_files(projects: Sequence[Project], dialect: Dialect = PLAIN) -> pd.DataFrame:
    records, pack_used = gather(projects), projects[0].pack
    # So that these amounts are never taken for the pack's own currency.
    foreign = dialect.currency != pack_used.header.currency
    amounts = [name for name, item in pack_used.attributes.items() if foreign and item.unit == "money"]
    return records.rename(columns={name: f"{name} ({dialect.currency})" for name in amounts})


def gather(projects: Sequence[Project]) -> pd.DataFrame:
    """An event of which a file says nothing is blank, never 0."""
    pack, rows = projects[0].pack, []
    for project in projects:
        row: dict[str, object] = {NAME: project.name, **{event: int(seen) for event, seen in outcomes(project).items()}}
        # Calculations may have settled answers, and a row cannot hold the tables that they read.
        stated, known = project.stated, project.known()
        for name, attribute in pack.attributes.items():
            value = known.scalar(name) if name in pack.settlements else stated.get(name, math.nan)
            if isinstance(value, float) and math.isfinite(value):
                # Without its sign, so small a percentage could be taken for a share.
                is_plain = attribute.type in ("number", "count") and not (attribute.unit == "percent" and 0 < value < 1)
                row[heading_of(name, attribute)] = (
                    value if is_plain and not isinstance(value, Between) else attribute.write(value)
                )
        rows.append(row)
    return pd.DataFrame(rows, columns=record_columns(pack), dtype=object)


def _unfit(project: Project, pack: Pack) -> list[Problem]:
    place, last = str(project.path), pack.header.phases[-1]
    if project.pack.digest != pack.digest:
        return [
            Problem(place, f"This is not a project of the {pack.header.id} pack.", "Gather each pack's files apart.")
        ]
    if not is_finished(project):
        return [
            Problem(
                place,
                "This job is not finished, so its outcomes are not in.",
                f"Leave it out, or write 'phase: {last}'.",
            )
        ]
    return []
