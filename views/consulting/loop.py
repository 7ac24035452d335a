"""Takes line after line: tells an answer from a command, runs it, and says what could not be done."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from ...engine.assessing.assessment import Assessment
from ...engine.interview.consultation import Prompt
from ...engine.naming import label_of
from ...knowledge.problems import Argument, InputError, Problem, UnknownNameError, quoted
from ...knowledge.writing.display import counted
from ..terminal.assessment import assessment_screen
from ..terminal.explanation import reason_tree
from ..terminal.screen import complain, faint, hanging
from .answering import Answering
from .commands import COMMANDS, HELP, LEAVING, SHORT_FORMS, Command
from .consultation import Consultation, Numbered
from .lines import MARK
from .prompting import KEYS, Entered, Prompting
from .typed import Typed


class Loop:
    def __init__(self, consultation: Consultation) -> None:
        self.consultation, self.lines = consultation, consultation.lines
        self.answering = Answering(consultation)

    def run(self) -> bool:
        """Until the user leaves. Returns whether every question is answered."""
        prompting = Prompting(self.consultation, self.answering)
        self.lines.say(faint(f"Everything is saved as you go.{'' if self.lines.live else f' {KEYS}'}"))
        with suppress(EOFError, KeyboardInterrupt):
            while self.take(prompting.next_line()):
                pass
        self.consultation.refresh()
        return not self.answering.due()

    def take(self, entered: Entered) -> bool:
        """Acts on a line. Returns whether to go on."""
        consultation, answering, prompt = self.consultation, self.answering, self.answering.due()
        line, answering.asides = entered.line, []
        typed = Typed.of(line).without(consultation.path)
        word = SHORT_FORMS.get(typed.word, typed.word).removesuffix("?") or typed.word
        if prompt and entered.may_answer and answering.is_answer(prompt, line):
            answering.reply(prompt, line)
        elif entered.is_after_screen and (item := consultation.listed(line)) and item.opens:
            word = "why"
            self._run(COMMANDS[word], Typed(word, line))
        elif word in LEAVING and not typed.rest:
            return False
        elif word in ("?", "help", "h"):
            consultation.show(self._help(prompt))
        elif word == "why" and prompt and typed.rest.rstrip("?") in ("", "do you ask") and not consultation.checklist:
            consultation.show([reason_tree(consultation.interview.why(name)) for name in prompt.names])
        elif word in COMMANDS and not typed.rest.startswith("="):
            if not self._run(COMMANDS[word], replace(typed, word=word)):
                return True
        elif answering.revise(line):
            pass
        elif prompt is None:
            return self._past_the_last_question(line)
        elif entered.may_answer:
            answering.reply(prompt, line)
        else:
            answering.reject(
                [], f"{quoted(line)} was not typed at this question, and is not taken as its answer.", line
            )
        if word not in ("why", "plan", "?", "help"):
            consultation.checklist = None
        return True

    def _run(self, command: Command, typed: Typed) -> bool:
        """Returns whether it was carried out."""
        if self.lines.live:
            # The prompt is wiped, and this is what remains of it.
            self.lines.say(faint(f"{MARK}{typed.word} {typed.rest}"))
        try:
            with self.lines.working():
                typed.refuse_other_options(command.options)
                if command is not COMMANDS["undo"]:
                    self.consultation.refresh()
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
        else:
            return True
        return False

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
            yield f"{attribute.question} {attribute.help}" if prompt and prompt.title else attribute.help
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
