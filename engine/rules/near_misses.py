"""Passes that fail within the scatter of the ground parameters that they rest on.

Each parameter is moved alone. That all are at their worst together is too unlikely to be a condition, and is left to
the probabilities. Ranges that the user gave are claims about this site, so their ends are tried together as well.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product

import numpy as np

from ...knowledge.arrays import FALSE, NO_CROSSING, OPEN, TRUE, UNKNOWN, Figures, Flags
from ...knowledge.conditions import Test
from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.holds import hold_state
from ...knowledge.evaluation.implications import supposing
from ...knowledge.evaluation.scatter import Extent, as_answers, is_ranged, values_at, varies
from ...knowledge.formulas import Array
from ...knowledge.pack import Pack
from .verdict import RESERVATIONS

ENDS = np.array([-1.0, 1.0])
# From the value outwards, on each side in turn.
_STEPS = np.outer(np.arange(1, 11) / 10, ENDS).ravel()
# The ends of so many ranges make 256 trials.
MOST_TOGETHER = 8


@dataclass(frozen=True)
class NearMiss:
    """A hold point, check or condition, and the crossings on which it passes only by the choice of a value."""

    subject: str
    where: Flags
    # The nearest position in its scatter at which it fails, for each parameter that was moved. NaN where none was.
    positions: Mapping[str, Figures]
    # The ranges that were narrowed to an end, with the whole job judged again.
    narrowed: tuple[str, ...] = ()


def near_misses(known: Columns, live: Mapping[str, Flags]) -> list[NearMiss]:
    """`live` says where each event can still happen, since a check on one that cannot is of no account."""
    pack = known.pack
    targets = [target for target in pack.scatters if varies(pack, known.given, target)]
    found = [miss for target in targets for miss in _alone(known, live, target)]
    ranged = [target for target in targets if is_ranged(pack, known.given, target).any()]
    return found + list(_together(known, live, ranged[:MOST_TOGETHER], found)) if len(ranged) > 1 else found


def anywhere(misses: Sequence[NearMiss]) -> Flags:
    return reduce(np.logical_or, (miss.where for miss in misses), NO_CROSSING)


def bears_on_design(pack: Pack, subject: str) -> bool:
    """As for feasibility itself, alarms and the checks at mobilisation or on site do not."""
    fact = pack.facts.get(subject)
    return fact is None or (fact.kind != "alarm" and fact.stage in ("design", "investigation"))


def _alone(known: Columns, live: Mapping[str, Flags], target: str) -> Iterator[NearMiss]:
    # The ends settle most crossings. A user's range may be wide enough to hold a band that fails.
    closer = is_ranged(known.pack, known.given, target)
    for fails in failures(known, live, {target: ENDS}).values():
        closer = closer | fails.any(axis=-1, keepdims=True)
    if closer.any():
        # A table is the same for every trial of its crossing.
        steps = _STEPS if "." in target else _STEPS * closer
        for subject, fails in failures(known, live, {target: steps}).items():
            where = np.asarray(fails.any(axis=-1))
            yield NearMiss(subject, where, {target: np.where(where, _STEPS[fails.argmax(axis=-1)], UNKNOWN)})


def _together(
    known: Columns, live: Mapping[str, Flags], targets: Sequence[str], found: Sequence[NearMiss]
) -> Iterator[NearMiss]:
    """What no parameter fails alone."""
    corners = dict(zip(targets, np.array(list(product(ENDS, repeat=len(targets)))).T, strict=True))
    ranged = {target: is_ranged(known.pack, known.given, target) for target in targets}
    for subject, fails in failures(known, live, {name: corners[name] * ranged[name] for name in targets}).items():
        where = fails.any(axis=-1) & ~anywhere([miss for miss in found if miss.subject == subject])
        if where.any():
            behind = known.pack.graph.influencing(subject)
            positions = {
                target: np.where(where & ranged[target][..., 0], corners[target][fails.argmax(axis=-1)], UNKNOWN)
                for target in targets
                if target.partition(".")[0] in behind
            }
            yield NearMiss(subject, where, positions)


def moved_to(known: Columns, positions: Mapping[str, Array]) -> Columns:
    """What would be known with these parameters at these positions."""
    pack = known.pack

    def changes(extents: Mapping[str, Extent]) -> dict[str, Array]:
        values = {name: values_at(pack, known.given, name, at, extents[name]) for name, at in positions.items()}
        return as_answers(pack, known.given, values)

    held = {}
    for name in dict.fromkeys(name for target in positions for name in pack.scatters[target].covered):
        extents: dict[str, Extent] = {
            target: "typed" if name in pack.scatters[target].covered else "whole" for target in positions
        }
        moves = any(varies(pack, known.given, target, extent) for target, extent in extents.items())
        held[name] = (known.changed(changes(extents)) if moves else known)[name]
    return supposing(known, changes(dict.fromkeys(positions, "whole")) | held)


def failures(
    known: Columns, live: Mapping[str, Flags], positions: Mapping[str, Array], among: Sequence[str] = ()
) -> dict[str, Flags]:
    """For each subject that passes as given and fails somewhere, the positions at which it does."""
    pack = known.pack
    reached = set().union(*(pack.graph.affects(target.partition(".")[0]) for target in positions))
    if among:
        reached &= set(among)
    moved, found = moved_to(known, positions), {}
    # The pack's scatter does not call for more answers, but ground that the user says is there must be cleared.
    typed = reduce(np.logical_or, (is_ranged(pack, known.given, target) for target in positions))
    for name in filter(reached.__contains__, pack.hold_points):
        found[name] = (hold_state(known, name) == FALSE) & (hold_state(moved, name) >= np.where(typed, OPEN, TRUE))
    for name, quantity in pack.quantities.items():
        if quantity.check and name in reached:
            test = Test(name, "below", (quantity.check.least,))
            found[name] = (
                (known.truth(test) != TRUE) & (moved.truth(test) == TRUE) & live[quantity.check.event][..., None]
            )
    facts = [name for name, fact in pack.facts.items() if fact.kind in ("alarm", *RESERVATIONS) and name in reached]
    # A condition that only takes the place of one that stands already is no news.
    lifted = reduce(
        np.logical_or, ((known.state(name) == TRUE) & (moved.state(name) != TRUE) for name in facts), NO_CROSSING
    )
    found |= {name: (known.state(name) != TRUE) & (moved.state(name) == TRUE) & ~lifted for name in facts}
    return {name: fails for name, fails in found.items() if fails.any()}
