"""An explanation is a tree of reasons, as data. This has the tree, and what can be explained."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ...knowledge.arrays import FALSE, OPEN, TRUE
from ...knowledge.pack import Pack
from ...knowledge.schema import Importer, Source, Study
from ..naming import find, require
from ..rules.productions import RULES

State = Literal["true", "false", "unknown", "note"]
STATES: dict[int, State] = {TRUE: "true", FALSE: "false", OPEN: "unknown"}
SUBJECT = "a risk, rule, fact, answer or action"
# One level is shown at a time, and has to fit a small screen.
MOST_BRANCHES = 12


@dataclass(frozen=True)
class Reason:
    """One that was told earlier in the same tree has its id and no reasons, and can be explained afresh."""

    text: str
    id: str = ""
    state: State = "note"
    detail: str = ""
    # Its share of the probability's distance from a typical crossing's.
    change: float | None = None
    reasons: Sequence["Reason"] = field(default_factory=tuple)


def folded(reason: Reason) -> Reason:
    """The same tree, in which a level that is too long ends in a branch that holds the rest."""
    reasons = list(reason.reasons)
    if len(reasons) > MOST_BRANCHES:
        reasons, rest = reasons[: MOST_BRANCHES - 1], reasons[MOST_BRANCHES - 1 :]
        changes = [part.change for part in rest if part.change is not None]
        reasons.append(Reason(f"{len(rest)} more", change=sum(changes) if changes else None, reasons=rest))
    return replace(reason, reasons=[folded(part) for part in reasons]) if reasons else reason


def subjects_of(pack: Pack) -> dict[str, None]:
    """All that can be explained, with what is most often asked about first."""
    others = (name for name, item in pack.items.items() if not isinstance(item, Source | Study | Importer))
    return dict.fromkeys(["verdict", "feasibility", "trouble", *pack.events, *pack.actions, *others, *RULES])


def subject_of(pack: Pack, target: str) -> str:
    """The id of what a user asks about. A label that an event shares with something else means the event."""
    [name] = find(pack, target, pack.events) or [require(pack, target, subjects_of(pack), SUBJECT, "why")]
    return name
