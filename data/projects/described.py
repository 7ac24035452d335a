"""What the descriptions typed in a project's layers say, beyond a soil and its consistency."""

import math
from collections.abc import Iterator
from typing import Any

from ...knowledge.problems import quoted
from ...knowledge.reading.units import si_factor
from ..evidence import STAMP, Imported
from ..unread import Unread
from .project import Project


def unread_in_descriptions(project: Project) -> Iterator[Unread]:
    """An import turns boulders in a description into an answer. Typed ones hold the verdict until that is given."""
    importer = project.pack.importer
    table = importer.sets.get("layers", "") if importer else ""
    if not importer or not isinstance(rows := project.answers.get(table), tuple):
        return
    cells: list[dict[str, Any]] = [dict(row) for row in rows]
    imported = {row.get("boring") for row in cells if STAMP in row}
    if not imported and isinstance(project.evidence.get(table), Imported):
        return
    if not (typed := [row for row in cells if "description" in row and row.get("boring") not in imported]):
        return
    # These are slow to load, and most projects type no descriptions.
    from ...knowledge.reading.descriptions import Vocabulary
    from ...knowledge.reading.second_ground import SecondGround
    from ..importers.remarks import RemarkReader

    vocabulary = Vocabulary(importer, project.pack.attributes[table])
    reader, depth = RemarkReader(vocabulary), project.answers.get(importer.depth, math.nan)
    assert not isinstance(depth, tuple)
    deepest = depth * si_factor(project.pack.attributes[importer.depth].unit) + importer.harmless.below
    second, unsettled = SecondGround(vocabulary), (importer.kinds.get("made"), vocabulary.columns["soil"].if_unknown)
    for row in typed:
        text, is_met = row["description"], not row["top"] > deepest
        shown = (
            (
                importer.sets.get("stones"),
                is_met and row["soil"] != importer.kinds.get("rock") and vocabulary.stones(text),
            ),
            (importer.sets.get("voids"), row["soil"] != importer.kinds.get("made") and vocabulary.has_voids(text)),
            (importer.sets.get("inflow"), vocabulary.has_inflow(text)),
        )
        whys = [
            f"It says that {name} is yes. Answer so."
            for name, is_shown in shown
            if name and is_shown and project.answers.get(name) != 1
        ]
        if importer.confined and vocabulary.has_inflow(text) and project.answers.get(importer.confined) not in (0, 1):
            whys.append(f"The water may be under pressure. Answer {importer.confined}.")
        doubt = reader.doubt(text, "description")
        if is_met and doubt and doubt.holds and not vocabulary.has_inflow(text):
            whys.append(doubt.why)
        described = vocabulary.read(text)[0]
        other = described if described != row["soil"] and not {described, row["soil"]} & {*unsettled} else ""
        if is_met and (other := other or second.worse(text, row["soil"], row.get("consistency", ""))):
            whys.append(f"It tells of {quoted(other)}, which the row does not. Correct the row, or add a layer.")
        if whys:
            about = f"{row.get('boring', table)} at {row['top']:.2f}"
            yield Unread(
                ", ".join(filter(None, (table, row.get("boring")))), text, " ".join(whys), about=about, origin=table
            )
