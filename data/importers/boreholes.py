"""Boreholes and soundings, as a project's layers and the answers that they settle."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from ...knowledge.problems import Argument, listed, quoted, refusal, some
from ...knowledge.reading.descriptions import Vocabulary
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.pairs import Pairs
from ...knowledge.schema import Attribute
from ...knowledge.writing.display import Measures
from ..evidence import Imported, imported_files
from ..projects.project import MAX_TABLE_ROWS, Project
from .accounting import unread_of
from .borings import Boring, held_borings, new_boring
from .choosing import Merger
from .findings import Found, Ground, Import, reach
from .holes import Hole
from .line import Line
from .notes import Notes
from .placing import find_hole, place, read_chainages
from .renewal import Renewal
from .settling import settle
from .sources import file_and_sheet, read_holes
from .stated import StatedFigures
from .strata import classify, layers_of


def import_into(
    project: Project,
    paths: Sequence[Path],
    hole: str | None,
    chainages: Pairs,
    replace: bool,
    encoding: str | None,
    dialect: Dialect,
) -> Import:
    """What to save in the project. `hole` names the only one to take layers from."""
    if not (importer := project.pack.importer):
        cause = f"The {project.pack.header.id} pack takes no boreholes."
        raise refusal(project.path, cause, "Use a project whose pack declares `imports`.")
    table = importer.sets.get("layers", "")
    layers, notes = project.pack.attributes.get(table), Notes(Measures(project.units))
    vocabulary, line = Vocabulary(importer, layers), Line(project, importer)
    holes = read_holes(paths, encoding, layers, vocabulary, dialect, notes)
    _prepare(holes, paths, vocabulary, notes)

    held = held_borings(project, table) if layers else []
    merger = Merger(held, imported_files(project.evidence.get(table)), line, notes, replace)
    logged = [found for found in holes if found.bored and found.strata]
    only = find_hole(hole, logged, "hole") if hole else None
    # A name that is given by hand means the hole in these files, if there is one.
    nameable = [*holes, *(boring.hole for boring in held)]
    by_hand = read_chainages(chainages, nameable, vocabulary.columns.get("chainage"), dialect)
    for moved, chainage in by_hand.items():
        moved.chainage = chainage
    near = place(holes, line, by_hand, notes)
    if only and only not in near:
        raise refusal(Argument("hole"), f"{quoted(only.name)} is far from the crossing.", "Place it with --at.")
    merger.match(logged)

    borings = _merged(project, layers, merger, logged, near, only, by_hand, vocabulary) if layers else []
    findings = [*_investigation(near, merger, line, notes), *Ground(near, line, vocabulary, notes).findings()]
    files = list(dict.fromkeys(file_and_sheet(path)[0].name for path in paths))
    merger.name_missing(files, holes)
    names = {found.name.upper() for found in holes}
    renewal = Renewal(files, holes, [boring.hole for boring in merger.held if boring.hole.name.upper() not in names])
    result = settle(project, importer, findings, renewal, replace, notes)
    _add_layers(result, project, table, borings, merger, vocabulary)
    if layers and not logged:
        notes.add("No borehole has a log of its strata, so no layers are written.")
    result.replaced = [*merger.replaced, *result.replaced]
    in_layers = {boring.hole.name for boring in (*borings, *merger.held)}
    result.unread = renewal.tied(unread_of(near, line, vocabulary, notes), in_layers)
    result.withdrawn, result.notes = renewal.withdrawn(project.stored_unread), [*result.replaced, *notes.sentences()]
    return result


def _merged(
    project: Project,
    layers: Attribute,
    merger: Merger,
    logged: Sequence[Hole],
    near: Sequence[Hole],
    only: Hole | None,
    by_hand: Mapping[Hole, float],
    vocabulary: Vocabulary,
) -> list[Boring]:
    """All the borings that the layers are to hold, or none if they stay as they are."""

    @cache
    def build(hole: Hole) -> Boring:
        return new_boring(hole, layers_of(hole, vocabulary, merger.notes), layers, vocabulary, project.units)

    before = list(merger.held)
    if merger.overwrite and not set(logged).isdisjoint(near):
        merger.delete_typed()
    waiting = [hole for hole in merger.renew(logged, only, build) if hole in near]
    if any(boring.is_own and not boring.own_rows for boring in merger.held):
        why = f"Your {layers.id} is a file of its own, which an import does not change. Add this log to it."
        merger.leave_out(waiting, why)
        return []
    for moved, chainage in by_hand.items():
        for boring in merger.held:
            if boring.is_own and (boring.hole is moved or merger.namesakes.get(moved) is boring):
                boring.move(chainage, layers, vocabulary, project.units)
    taken = merger.choose(waiting, only, takes_many={"boring", "chainage"} <= layers.columns.keys())
    if not (taken or by_hand) and merger.held == before and any(boring.is_own for boring in before):
        return []
    return [*merger.held, *map(build, taken)]


def _prepare(holes: Sequence[Hole], paths: Sequence[Path], vocabulary: Vocabulary, notes: Notes) -> None:
    if not paths:
        raise refusal(Argument("sources"), "No file is given.", "Name at least one.")
    if holes and all(hole.is_only_listed for hole in holes):
        raise refusal(
            listed(map(str, paths)), "It holds only the holes' positions.", "Import it together with their log."
        )
    if not any(hole.bored for hole in holes):
        others = f", only pits, probes or the like: {some([hole.name for hole in holes], 5)}" if holes else ""
        raise refusal(listed(map(str, paths)), f"It holds no boreholes{others}.", " ".join(notes.sentences()[:3]))
    stated = StatedFigures(vocabulary.importer)
    for hole in holes:
        stated.add_results(hole)
        classify(hole, vocabulary, notes)
        if not (hole.bored or hole.is_only_listed):
            notes.add("Pits, probes and the like do not count as borings", hole.name)


def _investigation(near: Sequence[Hole], merger: Merger, line: Line, notes: Notes) -> Iterator[Found]:
    """How many borings there are, and whether they go deep enough. Those that the project holds count too."""
    bored, held = [hole for hole in near if hole.bored], [boring for boring in merger.held if boring.is_boring]
    # A boring that is kept stands for a namesake that was left out.
    holes = (*bored, *(boring.hole for boring in held))
    every, files = list({hole.name.upper(): hole for hole in holes}.values()), [hole.file for hole in bored]
    yield Found("holes", str(len(every)), files, [hole.name for hole in every])
    for found in reach(every, line, notes):
        yield found if all(found.files) else found._replace(files=sorted(merger.earlier) or files)


def _add_layers(
    result: Import, project: Project, table: str, borings: list[Boring], merger: Merger, vocabulary: Vocabulary
) -> None:
    """The user's own come first, in their order, since a row with no name goes on from the one above."""
    imported = [boring for boring in borings if not boring.is_own]
    imported.sort(key=lambda boring: (round(boring.hole.chainage, 2), boring.hole.name))
    borings = [*(boring for boring in borings if boring.is_own), *imported]
    rows = [row for boring in borings for row in boring.written(vocabulary, project.units)]
    sources = [boring for boring in borings if boring.made != "typed"]
    files = [file for boring in sources for file in ([boring.hole.file] if boring.hole.file else merger.earlier)]
    if len(rows) > MAX_TABLE_ROWS:
        cause = f"These {len(borings):,} borings make {len(rows):,} layers, and a project holds {MAX_TABLE_ROWS:,}."
        raise refusal(project.path, cause, "Import fewer, or give the bore's length, so that distant holes drop out.")
    if rows:
        result.answers = {table: rows, **result.answers}
        if files:
            result.evidence[table] = Imported.of(files, (boring.hole.name for boring in sources))
        result.borings = [boring.summary() for boring in borings]
