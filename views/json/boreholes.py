"""The result of importing boreholes."""

import math
from typing import Any

from ...data.evidence import evidence_text
from ...data.importers.findings import Import
from ...data.projects.project import Project
from ...engine.history.snapshot import unread_json
from ...knowledge.writing.display import Measures


def import_json(project: Project, imported: Import) -> dict[str, Any]:
    borings = [
        {
            key: None if isinstance(value, float) and math.isnan(value) else value
            for key, value in boring._asdict().items()
        }
        for boring in imported.borings
    ]
    return {
        "answers": imported.answers,
        "evidence": {name: evidence_text(found, Measures(project.units)) for name, found in imported.evidence.items()},
        "notes": imported.notes,
        "borings": borings,
        "replaced": imported.replaced,
        "unread": unread_json(imported.unread, project.reviews),
    }
