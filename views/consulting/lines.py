"""Shows lines and reads one back: from a keyboard, with completion and history, or from a pipe."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.control import Control
from rich.segment import ControlType, Segment, SegmentLines

from ..terminal.screen import printable, terminal

if TYPE_CHECKING:
    from prompt_toolkit.history import History
    from prompt_toolkit.key_binding import KeyBindings

MARK = "› "  # noqa: RUF001
# Given the text before the cursor: each way to go on, with how much of that text it replaces and what it means.
Completions = Callable[[str], Iterable[tuple[str, int, str]]]


class Lines:
    def __init__(self, on_stderr: bool = False) -> None:
        self.console = terminal(stderr=on_stderr)
        self.is_piped = not sys.stdin.isatty()
        # Whether it can redraw, and so wipe a question once it is answered.
        self.live = not (on_stderr or self.is_piped or self.console.is_dumb_terminal) and self.console.is_terminal
        # Whether a person is looking on, who would rather have a checklist than a whole plan.
        self.is_watched = self.live
        self.read = 0

    @property
    def height(self) -> int:
        return terminal().height

    def rendered(self, parts: Iterable[RenderableType]) -> list[list[Segment]]:
        self.console.size = terminal().size
        return self.console.render_lines(printable(*parts), pad=False)

    def say(self, *parts: RenderableType) -> None:
        self.console.print(printable(*parts))

    def say_rendered(self, lines: list[list[Segment]]) -> None:
        self.console.print(SegmentLines(lines, new_lines=True), end="")

    def ask(self, *parts: RenderableType, completions: Completions | None = None) -> str:
        """Shows a question and reads a line. On a live screen the question is then wiped."""
        shown = self.rendered(parts)
        self.say_rendered(shown)
        if not self.live:
            self.read += 1
            if not (line := sys.stdin.readline()):
                raise EOFError
            return line.strip().removeprefix("\ufeff")
        try:
            return self.prompt(tuple, completions)
        finally:
            self.console.control(Control(*[(ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2)] * len(shown)))

    def prompt(
        self,
        drawn: Callable[[], Iterable[RenderableType]],
        completions: Completions | None = None,
        keys: "KeyBindings | None" = None,
    ) -> str:
        """Reads a line from the keyboard, under lines that are drawn afresh after every key."""
        from prompt_toolkit import ANSI, PromptSession

        from .completer import TabCompleter

        def message() -> ANSI:
            with self.console.capture() as captured:
                self.say_rendered(self.rendered(drawn()))
            return ANSI(captured.get() + MARK)

        session = PromptSession[str](
            message,
            history=self._history,
            completer=completions and TabCompleter(completions),
            complete_while_typing=False,
            reserve_space_for_menu=6,
            key_bindings=keys,
            erase_when_done=True,
        )
        return session.prompt().strip()

    @cached_property
    def _history(self) -> "History":
        from prompt_toolkit.history import InMemoryHistory

        return InMemoryHistory()

    @contextmanager
    def working(self) -> Iterator[None]:
        if self.live:
            with self.console.status("Working. Ctrl-C goes back.", refresh_per_second=4):
                yield
        else:
            yield
