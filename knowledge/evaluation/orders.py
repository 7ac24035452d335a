"""Orders that cannot both be obeyed, such as to stop the pumps and to ease them. The stricter one stands."""

from ..arrays import TRUE
from ..schema import Fact
from .columns import Columns


def is_urgent(fact: Fact) -> bool:
    """Whether it tells the crew what to do now. Advice gives way to such a fact, and never overrules one."""
    return fact.kind == "alarm" or (fact.kind == "hold_point" and fact.stage == "site")


def is_overruled(known: Columns, fact: Fact) -> bool:
    """For one project: whether an urgent fact stands that gives a stricter order than this one does."""
    levers = known.pack.header.levers
    return any(
        levers[lever].orders.index(other.orders[lever]) < levers[lever].orders.index(order)
        and known.state(other.id).item() == TRUE
        for lever, order in fact.orders.items()
        for other in known.pack.facts.values()
        if lever in other.orders and is_urgent(other)
    )


def as_ordered(known: Columns, fact: Fact) -> Fact | None:
    """The fact as it may be told beside the others that stand. None for advice that has nothing left to say."""
    if not is_overruled(known, fact):
        return fact
    if not fact.if_overruled:
        return fact if is_urgent(fact) else None
    text = "remedy" if fact.kind == "hold_point" else "says"
    # The order that overrules it is read first.
    return fact.model_copy(update={text: fact.if_overruled, "urgency": fact.urgency - 1})
