"""What a user asks of the planner."""

from dataclasses import dataclass, field
from datetime import date

from ...knowledge.pack import Pack
from ...knowledge.writing.display import percent


@dataclass(frozen=True)
class Target:
    probability: float
    event: str | None = None

    def described(self, pack: Pack) -> str:
        return f"{percent(self.probability)} chance of {pack.label(self.event).lower() if self.event else 'trouble'}"


@dataclass(frozen=True)
class Request:
    budget: float | None = None
    target: Target | None = None
    require: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    today: date = field(default_factory=date.today)
    # Spend the budget for as long as that lowers the loss at all, and not only while it pays.
    spend_all: bool = False

    @property
    def spends_all(self) -> bool:
        return self.spend_all and self.budget is not None and not self.target
