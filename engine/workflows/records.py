"""Tables of finished jobs: blank, simulated, or gathered from project files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

import pandas as pd

from ...data.projects.gather import gather, gather_files, read_finished, record_columns
from ...data.projects.project import Project
from ...data.settings import read_settings
from ...knowledge.pack import Pack
from ...models.cohort import simulated_projects
from .options import ProjectOptions, as_path


def records_template(pack: Pack, simulated: int = 0) -> pd.DataFrame:
    return gather(simulated_projects(pack, simulated)) if simulated else pd.DataFrame(columns=record_columns(pack))


def gather_records(paths: Sequence[Path], **options: Unpack[ProjectOptions]) -> tuple[pd.DataFrame, list[Project]]:
    """The records, and the jobs that they are of."""
    dialect = read_settings(as_path(options.get("settings"))).dialect
    projects = read_finished(paths, options.get("pack"), options.get("encoding"), dialect)
    return gather_files(projects, dialect), projects
