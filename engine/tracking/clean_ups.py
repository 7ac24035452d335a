"""The answers that say an event or a sign has been dealt with."""

from datetime import date, datetime

from ...data.evidence import LogRows, Remark
from ...data.history import read_history
from ...data.projects.project import Project
from ...knowledge.catalogue import observed
from ...knowledge.conditions import names_in
from ...knowledge.pack import Pack
from ...knowledge.problems import refusal
from ...knowledge.schema import Sign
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
    signs = project.pack.monitor.signs.values() if project.pack.monitor else ()
    for sign in (sign for sign in signs if sign.dealt_with in sets and _stands_from_a_log(project, sign)):
        if day and (recorded := _last_logged(project)) and day < recorded:
            cause = f"It is dated {day}, and a log that was recorded on {recorded} shows {sign.answer}."
            raise refusal(action, cause, f"If the work came after those joints, answer {sign.dealt_with}: yes.")


def _stands_from_a_log(project: Project, sign: Sign) -> bool:
    stated = project.stated
    is_logged = any(isinstance(project.evidence.get(name), LogRows | Remark) for name in (sign.answer, sign.dealt_with))
    return is_logged and stated.get(sign.answer) == 1 and stated.get(sign.dealt_with) != 1


def _last_logged(project: Project) -> date | None:
    """A log's rows carry no date, so the day on which it was recorded stands for them."""
    revisions = read_history(project.path).revisions if project.path else []
    times = [revision.content["time"] for revision in revisions if not revision.fault and revision.content.get("logs")]
    return datetime.fromisoformat(times[-1]).astimezone().date() if times else None
