"""The result of importing boreholes, on screen."""

import math
from collections.abc import Iterator

from rich.console import RenderableType

from ...data.evidence import evidence_text
from ...data.importers.findings import Import
from ...data.projects.project import Project
from ...knowledge.writing.display import Display, counted
from ..wording.unread import unread_text
from .screen import bullets, faint, listing
from .unread import unread_lines

MOST_BORINGS = 20


def import_screen(project: Project, imported: Import, detail: bool = False) -> Iterator[RenderableType]:
    waiting = [item for item in imported.unread if item.holds and item.key not in project.reviews]
    yield from unread_lines(waiting, project.path, detail)
    if imported.replaced:
        yield bullets(imported.replaced, "!", "bold yellow")
    if waiting or imported.replaced:
        yield ""
    display, table = Display(project.units, pack=project.pack), listing(f"Saved in {project.path}", "", "From")
    for name in imported.answers:
        source = faint(evidence_text(imported.evidence.get(name, ""), display))
        table.add_row(project.pack.label(name), display.value(name, project.answers[name]), source)
    yield table if imported.answers else f"Nothing is changed in {project.path}."
    yield ""
    if imported.borings:
        table = listing("Boring", "Chainage", "Offset", "Level", "Depth", "Water", "Soils")
        for boring in imported.borings[:MOST_BORINGS]:
            lengths = (boring.chainage, boring.offset, boring.ground_level, boring.depth, boring.water_strike)
            shown = ("" if math.isnan(length) else display.measure(length, "m") for length in lengths)
            table.add_row(boring.name, *shown, ", ".join(boring.soils))
        yield table
        if more := imported.borings[MOST_BORINGS:]:
            yield faint(f"And {len(more):,} more, in the project.")
        yield ""
    yield bullets(imported.notes[len(imported.replaced) :])
    harmless = [item for item in imported.unread if not item.holds]
    if detail:
        yield bullets(unread_text(item) for item in harmless)
    elif harmless:
        yield faint(f"--detail lists {counted(len(harmless), 'unread item')} that cannot bear on the verdict.")
