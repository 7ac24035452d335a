"""Answers that hold for a whole route, wherever a row leaves its cell blank."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...knowledge.catalogue import PHASE
from ...knowledge.pack import Pack
from ...knowledge.problems import listed, refusal
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.document import Document
from ..projects.project_file import project_from, read_document


@dataclass(frozen=True)
class Defaults:
    source: str
    values: Mapping[str, float]
    # A ratio, such as a wall of SDR 11, gives each row its own value.
    ratios: Mapping[str, str] = field(default_factory=dict)


def read_defaults(source: Path | Mapping[str, object], pack: Pack, dialect: Dialect) -> Defaults:
    """From a project file, or from its answers alone."""
    if isinstance(source, Path):
        document = read_document(source)
    else:
        document = Document("defaults", {str(key): _as_typed(value) for key, value in source.items()})
    if not isinstance(document.content, dict):
        raise refusal(document.name, "This holds no answers.", "Write one 'id: value' on each line.")
    if "answers" not in document.content:
        document = _as_project(document, pack)
    answers, ratios = document.content["answers"], {}
    for key, text in list(answers.items()) if isinstance(answers, dict) else ():
        item = pack.attributes.get(pack.names.get(key.lower(), ""))
        if item and isinstance(text, str) and item.notation.ratio(text) is not None:
            ratios[item.id] = answers.pop(key)
    project = project_from(document, pack, source if isinstance(source, Path) else None, dialect)
    own = [name for name, answer in project.answers.items() if isinstance(answer, tuple)]
    own += ["actions"] if len(project.done) < len(project.decisions) else []
    if own := own + (["observed"] if project.observed else []) + (["overrides"] if project.overrides else []):
        cause = f"{listed(own)} can describe only one crossing, not a whole route."
        raise refusal(document.name, cause, "Take that out, or open the crossing with `borewise row`.")
    values = {name: value for name, value in project.stated.items() if not isinstance(value, tuple)}
    if not document.content.get(PHASE):
        del values[PHASE]
    return Defaults(document.name, {name: value for name, value in values.items() if not math.isnan(value)}, ratios)


def _as_typed(value: object) -> str:
    # With an exponent, 1.234 cannot be taken for thousands.
    return f"{value:.15e}" if isinstance(value, float) and value % 1 > 0 else "" if value is None else str(value)


def _as_project(document: Document, pack: Pack) -> Document:
    top = {"format", "pack", "units", "bare_numbers", "done", PHASE} - pack.attributes.keys()
    content = {key: value for key, value in document.content.items() if key in top}
    content["answers"] = {key: value for key, value in document.content.items() if key not in top}
    lines = {trail if trail[0] in top else ("answers", *trail): line for trail, line in document.lines.items()}
    return replace(document, content=content, lines=lines)
