"""Which hold points are due. Those at mobilisation are not, while a crossing is still being planned."""

from ...knowledge.pack import Pack


def is_finished(pack: Pack, phase: int) -> bool:
    return 0 < phase == len(pack.header.phases) - 1


def is_early(pack: Pack, hold: str, phase: int) -> bool:
    return pack.facts[hold].stage == "mobilisation" and pack.header.phases[phase] in pack.header.planning_phases


def is_due(pack: Pack, hold: str, phase: int) -> bool:
    """Once the work is finished, only what has happened on site can still hold anything up."""
    if is_finished(pack, phase):
        return pack.facts[hold].stage == "site"
    return not is_early(pack, hold, phase)
