"""An interview that saves each answer in its project file."""

from functools import partial
from pathlib import Path
from typing import Unpack

from ...data.projects.editing import save_answers, start_project
from ...data.projects.project import Units
from ...knowledge.reading.files import check_writable
from ..interview.consultation import Interview
from .crossings import load
from .options import ProjectOptions


def start_interview(path: Path, units: Units | None = None, **options: Unpack[ProjectOptions]) -> Interview:
    """Creates the file, or resumes it."""
    check_writable(path)
    start_project(path, options.get("pack"), units)
    case = load(path, **options)
    case.adviser.in_consultation = True
    return Interview(
        case, partial(save_answers, encoding=options.get("encoding"), dialect=case.adviser.company.dialect)
    )
