"""The findings for each stretch of the work, gathered from the calculations that make them."""

from dataclasses import replace

from ...knowledge.catalogue import observed
from ...knowledge.evaluation.calculation import DesignCalculation
from ...knowledge.stretches import Stretch
from ..case import Case


def stretches_of(case: Case, chances: dict[str, float]) -> tuple[Stretch, ...]:
    """In order along the work. The chance of the checked event is parted among them as if they were independent."""
    quantities, found = case.pack.quantities, dict[tuple[str, float, float], Stretch]()
    for name in (name for name, item in quantities.items() if item.formula):
        if not isinstance(call := case.known.calculation(name), DesignCalculation):
            continue
        for stretch in getattr(call.outcomes.item(), "stretches", ()):
            if stretch.share is not None:
                checks = (item.check for item in quantities.values() if (item.same_call or item.id) == name)
                event = next(check.event for check in checks if check)
                # Once it has happened somewhere, its chance says nothing of any one stretch.
                chance = None if case.known.scalar(observed(event)) else 1 - (1 - chances[event]) ** stretch.share
                stretch = replace(stretch, chance=chance)
            key = stretch.name, stretch.start, stretch.end
            known = {field: value for field, value in vars(stretch).items() if value is not None}
            found[key] = replace(found.get(key, stretch), **known)
    return tuple(sorted(found.values(), key=lambda stretch: stretch.start))
