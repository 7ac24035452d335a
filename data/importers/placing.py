"""Where each hole stands along the line. A position is never invented: a hole that has none stays unplaced."""

import math
from collections.abc import Mapping, Sequence

from ...knowledge.problems import Argument, did_you_mean, listed, quoted, refusal, some
from ...knowledge.reading.dialect import Dialect
from ...knowledge.reading.pairs import Pairs
from ...knowledge.reading.units import factor
from ...knowledge.schema import Column
from ..unread import Unread
from .holes import NAN, Hole
from .line import Line
from .notes import Notes

_OTHER_DATUM = 10  # m


def find_hole(name: str, holes: Sequence[Hole], option: str) -> Hole:
    names = [hole.name for hole in holes]
    if found := [hole for hole in holes if hole.name.upper() == " ".join(name.upper().split())]:
        return found[0]
    remedy = did_you_mean(name, names, f"Choose from {some(names, 20)}." if names else "Leave it out.")
    raise refusal(Argument(option), f"There is no logged borehole {quoted(name)}.", remedy)


def read_chainages(pairs: Pairs, holes: Sequence[Hole], scale: Column | None, dialect: Dialect) -> dict[Hole, float]:
    chainages = {}
    for name, text in pairs:
        hole = find_hole(name, holes, "at")
        if not scale:
            raise refusal(Argument("at"), "The layers of this pack have no chainage.", "Leave it out.")
        try:
            chainages[hole] = chainage = scale.read(text, dialect) * factor(scale.unit, "m")
        except ValueError as error:
            raise refusal(Argument(f"at {name}"), f"{error}.") from None
        if math.isnan(chainage):
            raise refusal(Argument(f"at {name}"), "It has no chainage.", f"Write it like {name}=120m.")
    return chainages


def place(holes: Sequence[Hole], line: Line, by_hand: Mapping[Hole, float], notes: Notes) -> list[Hole]:
    """Gives each its chainage where that is known, and returns those that are not known to be far away."""
    within, kept, far = line.importer.near_within, [], {}
    _drop_foreign_chainages([hole for hole in holes if hole not in by_hand], line, notes)
    for hole in holes:
        is_projected = line.is_on_grid and hole.is_surveyed
        if is_projected:
            hole.chainage, hole.offset = line.locate(hole)
        if hole in by_hand:
            hole.chainage = by_hand[hole]
            hole.offset = hole.offset if abs(hole.offset) <= within else NAN
        elif hole.is_placed and (distance := line.distance(hole.chainage, hole.offset)) > within:
            far[hole] = distance
            continue
        elif hole.is_placed and hole.bored and not is_projected:
            notes.add("The chainages are taken as the crossing's own, as they are given in", hole.file)
        if abs(above := line.height_over_profile(hole)) > _OTHER_DATUM:
            side = f"{notes.length(abs(above))} {'above' if above > 0 else 'below'}"
            why = f"It is {side} the profile, so it may be on another datum, and is left out."
            hole.leave_out(hole.file, f"Ground level {notes.as_read(hole.ground_level)}", why, holds=hole.bored)
            hole.ground_level = NAN
        kept.append(hole)
    borings = sorted((hole for hole in far if hole.bored), key=far.__getitem__)
    if borings and not any(hole.bored for hole in kept):
        nearest = borings[0]
        distance_text = f"the nearest, {nearest.name}, is {notes.length(far[nearest])} away"
        check = f"Check {listed(line.names)}"
        cause = f"No borehole is within {notes.length(within)} of the crossing: {distance_text}."
        raise refusal(nearest.file, cause, f"{check}. To place one by hand, give --at {nearest.name}=CHAINAGE.")
    for hole in borings:
        why = f"It is {notes.length(far[hole])} from the crossing, and is left out."
        notes.unread.append(Unread(f"{hole.file}, {hole.name}", notes.log(hole), why, False, hole.name, hole.file))
        says = f"Holes more than {notes.length(within)} from the crossing are left out"
        notes.add(says, f"{hole.name} ({notes.length(far[hole])})")
    return kept


def _drop_foreign_chainages(holes: Sequence[Hole], line: Line, notes: Notes) -> None:
    """Where none of a file's chainages falls on the crossing, they are those of another scheme, such as a road."""
    given = [hole for hole in holes if hole.is_placed and not (line.is_on_grid and hole.is_surveyed)]
    fitting = {
        hole.file
        for hole in given
        if hole.bored and line.distance(hole.chainage, hole.offset) <= line.importer.near_within
    }
    for hole in (hole for hole in given if hole.file not in fitting):
        hole.chainage = hole.offset = NAN
        if hole.bored:
            notes.add(
                "The chainages all lie far from the crossing, and are taken to be another scheme's, in", hole.file
            )
