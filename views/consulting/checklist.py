"""A plan as a checklist, whose cost, loss and verdict follow the ticks."""

from collections.abc import Iterable, Iterator
from functools import cache
from textwrap import wrap
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ...engine.planning.planner import Plan, PlannedAction
from ...engine.planning.reasons import purpose
from ...knowledge.writing.display import figures, percent
from ..terminal.screen import badge, faint, terminal
from ..wording.plan import aim, in_brief, path_text, relation_text

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyBindings

KEYS = "Space or numbers tick · ↑↓ move · accept takes the ticked · why N · Enter back"
# The lines of the screen that are not actions, with the prompt.
OTHER_LINES = 12


class Checklist:
    def __init__(self, plan: Plan, height: int, ticked: set[int]) -> None:
        self.plan, self.actions = plan, list(plan.actions)
        self.ticked = ticked
        self.cursor, self.room = 0, max(height - OTHER_LINES, 3)
        self.remark = ""
        self._outcome = cache(lambda ticked: plan.outcome_of([self.actions[at].step for at in ticked]))

    def toggle(self, at: int) -> None:
        """An action comes with those that it requires, and goes with those that require it."""
        was, self.cursor = set(self.ticked), at
        self._set(at, at not in self.ticked)
        others = sorted((was ^ self.ticked) - {at})
        how = "needs" if at in self.ticked else "is needed by"
        self.remark = f"{at + 1} {how} {', '.join(str(other + 1) for other in others)}." if others else ""

    def toggle_numbers(self, numbers: Iterable[int]) -> None:
        wanted = {number - 1: number - 1 not in self.ticked for number in numbers}
        if not wanted.keys() <= set(range(len(self.actions))):
            self.remark = f"The list runs from 1 to {len(self.actions)}."
            return
        for at, is_ticked in wanted.items():
            if (at in self.ticked) != is_ticked:
                self.toggle(at)

    def _set(self, at: int, is_ticked: bool) -> None:
        if is_ticked:
            self.ticked.add(at)
        else:
            self.ticked.discard(at)
        for other, action in enumerate(self.actions):
            needs, needed = (self.actions[at], action) if is_ticked else (action, self.actions[at])
            if needed.id in needs.step.action.requires and (other in self.ticked) != is_ticked:
                self._set(other, is_ticked)

    def lines(self, with_cursor: bool = True) -> Iterator[RenderableType]:
        first = min(max(self.cursor - self.room // 2, 0), max(len(self.actions) - self.room, 0))
        shown = range(len(self.actions))[first : first + self.room]
        yield Text(aim(self.plan), "bold")
        yield self._table(shown, with_cursor)
        if hidden := len(self.actions) - len(shown):
            yield faint(f"{hidden} more, in view with ↑↓.")
        yield from self._about(self.actions[self.cursor]) if with_cursor else ()
        yield from self._totals()

    def _about(self, action: PlannedAction) -> Iterator[Text]:
        """Always as many lines, so that the list stands still while the cursor moves."""
        plan = self.plan
        path = next((path_text(plan, path, 1) for path in plan.paths_of(action)), purpose(plan, action))
        links = (relation_text(plan, link) for link in plan.relations if action.id in (link.action, link.other))
        first, second = [*wrap(path, max(terminal().width - 6, 20), max_lines=2, placeholder="…"), "", ""][:2]
        for label, text in (("How", first), ("", second), ("Links", self.remark or "; ".join(links) or "none")):
            yield Text.assemble((f"{label:<6}", "dim"), (text, "cyan"), no_wrap=True, overflow="ellipsis")

    def _table(self, shown: range, with_cursor: bool) -> Table:
        currency = self.plan.search.case.display.currency
        table = Table(box=None, padding=(0, 1), pad_edge=False, header_style="dim", expand=True)
        table.add_column(no_wrap=True)
        table.add_column("Action", no_wrap=True, overflow="ellipsis", ratio=1)
        table.add_column(currency, justify="right", no_wrap=True)
        table.add_column("Saves", justify="right", no_wrap=True)
        table.add_column("Why", no_wrap=True)
        for at in shown:
            action, is_here = self.actions[at], with_cursor and at == self.cursor
            table.add_row(
                f"{'>' if is_here else ' '}[{'x' if at in self.ticked else ' '}] {at + 1:>2}",
                f"Confirm: {action.title}" if action.step.confirm else action.title,
                figures(action.step.cost),
                figures(round(action.saves), 2),
                in_brief(self.plan, action),
                style="bold" if is_here else "" if at in self.ticked else "dim",
            )
        return table

    def _totals(self) -> Iterator[RenderableType]:
        money, budget = self.plan.search.case.display.money, self.plan.request.budget
        now, ticked = self._outcome(()), self._outcome(tuple(sorted(self.ticked)))
        cost = Text(f"{len(self.ticked)} ticked cost {money(ticked.cost)}", "bold")
        if budget is not None and ticked.cost > budget:
            cost.append(f", {money(ticked.cost - budget)} over the budget", "red")
        elif budget is not None:
            cost.append(f", leaving {money(budget - ticked.cost)}")
        yield cost
        loss = f"Expected loss {money(now.expected_loss, 2)} → {money(ticked.expected_loss, 2)}"
        if now.serious_loss is not None and ticked.serious_loss is not None:
            loss += f" · serious loss {percent(now.serious_loss)} → {percent(ticked.serious_loss)}"
        yield loss
        yield Text.assemble("Now ", badge(now.verdict), " · once they are done ", badge(ticked.verdict))

    def keys(self) -> "KeyBindings":
        """They act while nothing is typed."""
        from prompt_toolkit.application import get_app
        from prompt_toolkit.filters import Condition
        from prompt_toolkit.key_binding import KeyBindings

        keys, is_blank = KeyBindings(), Condition(lambda: not get_app().current_buffer.text)
        keys.add("up", filter=is_blank)(lambda _: self._move(-1))
        keys.add("down", filter=is_blank)(lambda _: self._move(1))
        keys.add("space", filter=is_blank)(lambda _: self.toggle(self.cursor))
        keys.add("escape", filter=is_blank)(lambda event: event.app.exit(result=""))
        return keys

    def _move(self, by: int) -> None:
        self.cursor, self.remark = (self.cursor + by) % len(self.actions), ""
