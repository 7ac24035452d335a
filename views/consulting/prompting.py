"""Gets the next line: from under a long screen, from the plan's checklist, or from the standing question."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from ..terminal.screen import faint
from . import checklist
from .answering import Answering
from .commands import completions
from .consultation import Consultation
from .prompts import prompt_lines
from .status import status_lines, status_panel
from .typed import Typed

KEYS = "Enter don't know · ? help · why · whatif · plan · show · undo · quit"
CLOSING_KEYS = "Enter result · ? help · why · whatif · plan · done · saw · undo · quit"
# Beside a question: a blank line, two of status and one of keys.
OTHER_LINES = 4
SETTLED = "More answers would change little. Type plan to see the plan, or carry on."
_NUMBERS = re.compile(r"\d{1,3}(?:[ ,]+\d{1,3})*")


@dataclass(frozen=True)
class Entered:
    line: str
    # False where the question was out of sight, so that a "y" or an "all" was meant for something else.
    may_answer: bool = True
    # Whether a number alone may be one on the last screen.
    is_after_screen: bool = False


class Prompting:
    def __init__(self, consultation: Consultation, answering: Answering) -> None:
        self.consultation, self.answering, self.lines = consultation, answering, consultation.lines
        self.said_settled = False

    def next_line(self) -> Entered:
        consultation, answering = self.consultation, self.answering
        if answering.left_over:
            line, answering.left_over = answering.left_over, ""
            return Entered(line, may_answer=False)
        is_after_screen = bool(consultation.unseen)
        if self.lines.live:
            if entered := self._page() or self._tick():
                return entered
        elif consultation.unseen:
            self.lines.say_rendered(consultation.unseen)
            consultation.unseen = []
            if consultation.checklist:
                self.lines.say(*consultation.checklist.lines(with_cursor=False))
            elif consultation.footer:
                self.lines.say(faint(f"{consultation.footer}, as in: why 1"))
        line = self.lines.ask(*self._question(with_risks=not is_after_screen), completions=self._completions)
        return Entered(line, is_after_screen=is_after_screen and not self.lines.live)

    def _completions(self, line: str) -> Iterator[tuple[str, int, str]]:
        return completions(self.consultation.case.pack, self.answering.due(), line)

    def _page(self) -> Entered | None:
        """Shows the last screen a page at a time. Anything that is typed under a page ends it."""
        consultation, lines = self.consultation, self.lines
        while consultation.unseen:
            room = max(lines.height - 5, 5)
            page, consultation.unseen = consultation.unseen[:room], consultation.unseen[room:]
            lines.say_rendered(page)
            following = consultation.checklist.lines() if consultation.checklist else self._question()
            if not (consultation.unseen or consultation.footer or self._overflows(len(page), *following)):
                return None
            if entered := self._pause():
                consultation.unseen = []
                return entered
        return None

    def _pause(self) -> Entered | None:
        consultation, prompt = self.consultation, self.answering.due()
        is_last = not (consultation.unseen or consultation.checklist)
        question = prompt.attributes[0].question if is_last and prompt and not prompt.title else ""
        onward = (
            "Enter for more, q to stop"
            if consultation.unseen
            else "Enter goes back to the question"
            if prompt and is_last
            else "Enter goes on"
        )
        parts = [status_lines(consultation.interview)[0], *([faint(question)] if question else [])]
        hint = Text(" · ".join(filter(None, (consultation.footer, onward))), "cyan")
        try:
            line = self.lines.ask(*parts, hint, completions=self._completions)
        except KeyboardInterrupt:
            line = "q"
        if line.lower() == "q":
            consultation.unseen, line = [], ""
        is_number = bool(consultation.footer and _NUMBERS.fullmatch(line))
        return Entered(line, bool(question) and not is_number, is_after_screen=True) if line else None

    def _overflows(self, used: int, *parts: RenderableType) -> bool:
        return used + len(self.lines.rendered(parts)) >= self.lines.height

    def _tick(self) -> Entered | None:
        """Runs the plan's checklist, if one is open, until something other than a tick is typed."""
        consultation = self.consultation
        if not (ticks := consultation.checklist):
            return None

        def drawn() -> list[RenderableType]:
            return [*ticks.lines(), faint(checklist.KEYS)]

        consultation.numbered, line = consultation.actions, ""
        with suppress(KeyboardInterrupt):
            while _NUMBERS.fullmatch(line := self.lines.prompt(drawn, self._completions, ticks.keys())):
                ticks.toggle_numbers(map(int, re.findall(r"\d+", line)))
                line = ""
        if Typed.of(line).word not in ("why", "?", "help"):
            self.lines.say(*ticks.lines(with_cursor=False))
        if line.lower() in ("", "q"):
            consultation.checklist = None
            return None
        return Entered(line, may_answer=False)

    def _question(self, with_risks: bool = False) -> list[RenderableType]:
        """The status and the standing question, in as much room as there is."""
        interview, prompt, live = self.consultation.interview, self.answering.due(), self.lines.live
        question: list[RenderableType] = []
        if prompt is None:
            question.append(Text("No question is left.", "bold"))
        else:
            if not interview.telling and (live or not self.said_settled):
                self.said_settled = True
                question.append(Text(SETTLED, "green"))
            whole = list(prompt_lines(interview.case, prompt))
            is_tall = live and self._overflows(OTHER_LINES, *question, *whole, *self.answering.asides)
            question += prompt_lines(interview.case, prompt, brief=True) if is_tall else whole
        question += self.answering.asides
        if live or prompt is None:
            question.append(faint(KEYS if prompt else CLOSING_KEYS))
        if live and with_risks and not self._overflows(0, *(panel := ["", status_panel(interview), *question])):
            return panel
        return ["", *status_lines(interview, live), *question]
