"""Reads line after line, and tells an answer from a command. With a pipe for a keyboard, it reads one a line."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from ...engine.assessing.assessment import Assessment
from ...engine.interview.consultation import Prompt
from ...engine.naming import UnknownNameError, label_of
from ...knowledge.problems import Argument, InputError, Problem
from ...knowledge.writing.display import counted
from ..terminal.assessment import assessment_screen
from ..terminal.explanation import reason_tree
from ..terminal.screen import complain, faint, hanging
from . import checklist
from .answering import Answering
from .commands import COMMANDS, HELP, LEAVING, SHORT_FORMS, Command, completions
from .consultation import Consultation, Numbered
from .lines import MARK
from .prompts import prompt_lines
from .status import status_lines, status_panel
from .typed import Typed

KEYS = "Enter don't know · ? help · why · whatif · plan · show · undo · quit"
CLOSING_KEYS = "Enter result · ? help · why · whatif · plan · done · saw · undo · quit"
_NUMBERS = re.compile(r"\d{1,3}(?:[ ,]+\d{1,3})*")


class Loop:
    def __init__(self, consultation: Consultation) -> None:
        self.consultation, self.lines = consultation, consultation.lines
        self.answering = Answering(consultation)
        self.said_settled = self.is_after_screen = False

    def run(self) -> bool:
        """Until the user leaves. Returns whether every question is answered."""
        self.lines.say(faint(f"Everything is saved as you go.{'' if self.lines.live else f' {KEYS}'}"))
        with suppress(EOFError, KeyboardInterrupt):
            while self.take(self.next_line()):
                pass
        return not self.answering.due()

    def next_line(self) -> str:
        """From under the last screen, from the plan's checklist, or else from the standing question."""
        consultation, answering = self.consultation, self.answering
        if answering.left_over:
            typed, answering.left_over = answering.left_over, ""
            return typed
        self.is_after_screen = bool(consultation.unseen)
        if self.lines.live:
            if typed := self._read_screen() or self._tick():
                return typed
        elif consultation.unseen:
            self.lines.say_rendered(consultation.unseen)
            if consultation.checklist:
                self.lines.say(*consultation.checklist.lines(with_cursor=False))
            elif consultation.footer:
                self.lines.say(faint(f"{consultation.footer}, as in: why 1"))
            consultation.unseen = []
        return self.lines.ask(*self._question(), completions=self._completions)

    def _completions(self, line: str) -> Iterator[tuple[str, int, str]]:
        return completions(self.consultation.case.pack, self.answering.due(), line)

    def _read_screen(self) -> str:
        """Shows the last screen a page at a time. Returns what is typed under it, which may be nothing."""
        consultation, lines = self.consultation, self.lines
        while consultation.unseen:
            room = max(lines.height - 4, 5)
            page, consultation.unseen = consultation.unseen[:room], consultation.unseen[room:]
            lines.say_rendered(page)
            following = consultation.checklist.lines() if consultation.checklist else self._question()
            if not (consultation.unseen or consultation.footer or self._overflows(len(page), *following)):
                break
            if typed := self._pause():
                consultation.unseen = []
                # Under a numbered screen a number never answers the question, which is out of sight.
                return f"why {typed}" if self._opens(typed) else typed
        return ""

    def _pause(self) -> str:
        consultation, prompt = self.consultation, self.answering.due()
        standing = prompt and not consultation.checklist and (prompt.title or prompt.attributes[0].question)
        onward = "for more" if consultation.unseen else f"for: {standing}" if standing else "goes on"
        hint = Text(" · ".join(filter(None, (consultation.footer, f"Enter {onward}"))), "cyan", no_wrap=True)
        hint.overflow = "ellipsis"
        try:
            return self.lines.ask(status_lines(consultation.interview)[0], hint, completions=self._completions)
        except KeyboardInterrupt:
            consultation.unseen = []
            return ""

    def _overflows(self, used: int, *parts: RenderableType) -> bool:
        return used + len(self.lines.rendered(parts)) >= self.lines.height

    def _tick(self) -> str:
        """Runs the plan's checklist, if one is open, until something other than a tick is typed."""
        consultation = self.consultation
        if not (ticks := consultation.checklist):
            return ""
        consultation.numbered, typed = consultation.actions, ""
        with suppress(KeyboardInterrupt):
            while _NUMBERS.fullmatch(
                typed := self.lines.prompt(
                    lambda: [*ticks.lines(), faint(checklist.KEYS)], self._completions, ticks.keys()
                )
            ):
                ticks.toggle_numbers(map(int, re.findall(r"\d+", typed)))
                typed = ""
        if Typed.of(typed).word != "why":
            self.lines.say(*ticks.lines(with_cursor=False))
        if not typed:
            consultation.checklist = None
        return typed

    def _question(self) -> list[RenderableType]:
        """The status and the standing question, in as much room as there is."""
        interview, prompt, live = self.consultation.interview, self.answering.due(), self.lines.live
        question: list[RenderableType] = []
        if prompt is None:
            question.append(Text("No question is left.", "bold"))
        else:
            if not interview.telling and (live or not self.said_settled):
                self.said_settled = True
                question.append(
                    Text("More answers would change little. Type plan to see the plan, or carry on.", "green")
                )
            question += prompt_lines(interview.case, prompt)
        question += self.answering.asides
        if live or prompt is None:
            question.append(faint(KEYS if prompt else CLOSING_KEYS))
        if live and not self.is_after_screen:
            panel = ["", status_panel(interview), *question]
            if not self._overflows(0, *panel):
                return panel
        return ["", *status_lines(interview, live), *question]

    def take(self, line: str) -> bool:
        """Acts on a line. Returns whether to go on."""
        consultation, answering, prompt = self.consultation, self.answering, self.answering.due()
        typed, answering.asides = Typed.of(line), []
        word = SHORT_FORMS.get(typed.word, typed.word).removesuffix("?") or typed.word
        if prompt and answering.is_answer(prompt, line):
            answering.reply(prompt, line)
        elif self.is_after_screen and self._opens(line):
            self._run(COMMANDS["why"], Typed("why", line))
        elif word in LEAVING and not typed.rest:
            return False
        elif word in ("?", "help", "h"):
            consultation.show(self._help(prompt))
        elif word == "why" and prompt and typed.rest.rstrip("?") in ("", "do you ask") and not consultation.checklist:
            consultation.show([reason_tree(consultation.interview.why(name)) for name in prompt.names])
        elif word in COMMANDS and not typed.rest.startswith("="):
            self._run(COMMANDS[word], replace(typed, word=word))
        elif not answering.revise(line):
            if prompt is None:
                return self._past_the_last_question(line)
            answering.reply(prompt, line)
        if word not in ("why", "plan", "?", "help"):
            consultation.checklist = None
        return True

    def _opens(self, line: str) -> bool:
        item = self.consultation.listed(line)
        return bool(item and item.opens)

    def _run(self, command: Command, typed: Typed) -> None:
        if self.lines.live:
            # The prompt is wiped, and this is what remains of it.
            self.lines.say(faint(f"{MARK}{typed.word} {typed.rest}"))
        try:
            with self.lines.working():
                typed.refuse_other_options(command.options)
                command.run(self.consultation, typed)
        except KeyboardInterrupt:
            if not self.lines.live:
                raise
            self.consultation.refresh()
            self.consultation.show([Text("Stopped.", "yellow")])
        except BrokenPipeError:
            raise
        except OSError as error:
            self._report(command, typed, [Problem(str(error.filename or typed.word)[:80], f"{error.strerror}.")])
        except UnknownNameError as error:
            self._refuse(command, [Problem(typed.word, str(error))])
            self._suggest(command, typed, error)
        except InputError as error:
            self._report(command, typed, list(error.problems))

    def _report(self, command: Command, typed: Typed, problems: list[Problem]) -> None:
        self._refuse(command, problems)
        if not self.lines.is_piped:
            said = (Text(_plainly(problem, typed), "red") for problem in problems[:10])
            self.consultation.show(said, self.consultation.numbered)

    def _refuse(self, command: Command, problems: list[Problem]) -> None:
        if self.lines.is_piped:
            place = f"input line {self.lines.read}"
            problems = [replace(problem, place=f"{place}, {problem.place}") for problem in problems]
            if command.brings_news:
                raise InputError(*problems, Problem(place, "Nothing after it is read.", "What came before is saved."))
            complain(problems)

    def _suggest(self, command: Command, typed: Typed, error: UnknownNameError) -> None:
        """Only those for `why` are numbered. A plan's numbers must go on meaning its actions."""
        consultation, pack = self.consultation, self.consultation.case.pack
        if typed.word == "why" and error.near:
            near = [Numbered(name, opens=partial(command.run, consultation, Typed("why", name))) for name in error.near]
            labels = (Text.assemble(label_of(pack, name), (f"  {name}", "dim")) for name in error.near)
            rows = hanging((Text(f"{number:>2}", "cyan"), label) for number, label in enumerate(labels, 1))
            consultation.show([Text(f"{error.cause} Did you mean:", "red"), rows], near, "A number explains it")
        elif not self.lines.is_piped:
            consultation.show([Text(str(error), "red")], consultation.numbered)

    def _help(self, prompt: Prompt | None) -> Iterator[RenderableType]:
        # A checklist has a title, and several questions to tell apart.
        for attribute in prompt.attributes if prompt else ():
            yield f"{attribute.label}: {attribute.help}" if prompt and prompt.title else attribute.help
        yield from ("", hanging((Text(key, "bold"), use) for key, use in HELP.items()))
        yield faint("Name things by number, label or id. Tab completes, and ↑ recalls.")

    def _past_the_last_question(self, line: str) -> bool:
        if not self.lines.is_piped:
            if line:
                self.answering.reject([], "No question is left, and that is not a command.", line)
            else:
                self._run(COMMANDS["show"], Typed("show"))
        elif line:
            complain(
                [Problem(f"input line {self.lines.read}", "No question is left.", "Nothing from here on is read.")]
            )
            return False
        return True


def _plainly(problem: Problem, typed: Typed) -> str:
    """Without a place that only repeats the command."""
    is_needless = isinstance(problem.place, Argument) or problem.place == typed.word
    return f"{problem.cause} {problem.remedy}".strip() if is_needless else str(problem)


def closing_screen(assessment: Assessment, finished: bool) -> Iterator[RenderableType]:
    project = assessment.case.project
    yield ""
    yield from assessment_screen(assessment)
    yield f"\n{counted(len(project.answers), 'answer')} saved in {project.path}."
    file = shlex.quote(str(project.path))
    if project.section != ("answers",):
        file += f" --pack {project.pack.header.id}"
    yield hanging([(faint("To come back:" if finished else "To go on:"), f"borewise consult {file}")])
