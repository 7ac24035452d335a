"""The answers that say an event or a sign has been dealt with."""

from datetime import date

from ...data.projects.project import Project
from ...knowledge.catalogue import observed
from ...knowledge.conditions import names_in
from ...knowledge.pack import Pack
from ...knowledge.problems import refusal
from .moves import seen_on


def dealing_with(pack: Pack, name: str) -> set[str]:
    """The answers that say it has been dealt with. A new sighting has not been."""
    answers = {sign.dealt_with for sign in pack.monitor.signs.values()} if pack.monitor else set()
    read = (set(names_in(rule.when)) for rule in pack.rules.values())
    found = {answer for names in read if names & {name, observed(name)} for answer in names & answers}
    # A control that is asked only once the event has happened is its clean-up.
    controls = (item for item in pack.attributes.values() if (item.role, item.better) == ("control", "yes"))
    found |= {item.id for item in controls if observed(name) in names_in(item.applies)}
    return found.union(pack.events[name].dealt_with if name in pack.events else ())


def refuse_earlier_remedy(project: Project, action: str, day: date | None) -> None:
    """Work that was done before something was seen has not dealt with it."""
    sets = project.pack.actions[action].sets.keys()
    for name, seen in seen_on(project).items():
        if day and seen.date and day < seen.date and not sets.isdisjoint(dealing_with(project.pack, name)):
            cause = f"It is dated {day}, and {name} was seen later, on {seen.date}, so it has not dealt with that."
            raise refusal(action, cause, "Record it once it has been done again.")
