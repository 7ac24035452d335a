"""What a consultation remembers between lines: the job, the last screen, the last try, and what can be undone."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.segment import Segment

from ...engine import workflows
from ...engine.case import Case
from ...engine.interview.consultation import Interview
from ...engine.interview.steps import Steps
from ...engine.naming import find, named
from ...engine.workflows.options import PlanOptions, ProjectOptions
from ...knowledge.problems import refusal
from .lines import Lines
from .typed import Typed

if TYPE_CHECKING:
    from ...engine.planning.planner import Plan
    from .checklist import Checklist


@dataclass(frozen=True)
class Numbered:
    """Something that a screen showed beside a number."""

    id: str
    # An action's size, in its own unit.
    size: float | None = None
    # What its number does when it is typed alone.
    opens: Callable[[], None] | None = None


class Consultation:
    def __init__(self, interview: Interview, lines: Lines, author: str | None, reading: ProjectOptions) -> None:
        self.interview, self.lines, self.author, self.reading = interview, lines, author, reading
        self.opened_with, self.steps = interview.case, Steps()
        self.numbered: Sequence[Numbered] = ()
        # The last list of actions keeps its numbers while other screens come and go.
        self.actions: Sequence[Numbered] = ()
        # The last plan, until the job changes; and what was asked of it, which `why` and `report` go on using.
        self.plan: Plan | None = None
        self.wanted = PlanOptions()
        self.checklist: Checklist | None = None
        # The places in `actions` that are ticked. They outlast the checklist.
        self.ticked: set[int] = set()
        # Saves what was last tried.
        self.keep: Callable[[Typed], None] | None = None
        # What is still to be read of the last screen, and what to say under it.
        self.unseen: list[list[Segment]] = []
        self.footer = ""

    @property
    def case(self) -> Case:
        return self.interview.case

    @property
    def path(self) -> Path:
        assert self.case.project.path is not None
        return self.case.project.path

    def show(self, parts: Iterable[RenderableType], numbered: Sequence[Numbered] = (), footer: str = "") -> None:
        self.unseen += self.lines.rendered(["", *parts])
        self.numbered, self.footer = numbered, footer

    def refresh(self) -> None:
        """Takes up what a step, or another program, has written in the file."""
        project = workflows.load(self.path, **self.reading).project
        if project.content() != self.case.project.content() or project.phase_given != self.case.project.phase_given:
            self.interview.take_up(project)
            self.plan = None

    @contextmanager
    def saving(self, step: str) -> Iterator[None]:
        """For a step that writes the project file. The last plan is then out of date."""
        taken, before = len(self.steps.taken), self.interview.state
        try:
            with self.steps.taking(step, self.path):
                yield
        finally:
            if len(self.steps.taken) > taken:
                self.plan, self.interview.previous = None, before

    def listed(self, typed: str, numbered: Sequence[Numbered] | None = None) -> Numbered | None:
        """What has this number, on the last screen unless another list is given."""
        items = self.numbered if numbered is None else numbered
        return {str(number): item for number, item in enumerate(items, 1)}.get(typed)

    def meant(self, typed: str, among: Collection[str], what: str, numbered: Sequence[Numbered]) -> Numbered:
        """What a number on the last screen, a label or an id stands for."""
        if not typed.isdecimal():
            return Numbered(named(self.case.pack, typed, among, what))
        if not numbered:
            raise refusal(typed, "No list is open, so a number names nothing.", f"Name {what}, or type show or plan.")
        if (item := self.listed(typed, numbered)) is None:
            raise refusal(typed, f"The list runs from 1 to {len(numbered)}.")
        if item.id not in among:
            raise refusal(typed, f"That is not {what}.")
        return item

    def names(self, among: Collection[str]) -> Callable[[str], bool]:
        """Whether some words are a number, or the name of one of these."""

        def is_name(typed: str) -> bool:
            return typed.replace("-", "", 1).isdecimal() or bool(find(self.case.pack, typed, among))

        return is_name
