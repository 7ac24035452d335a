"""Takes the answers of a consultation: to the standing question, to an earlier one, and row by row to a table."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ...data.projects.editing import AnsweredElsewhereError
from ...engine.interview.consultation import ContradictionError, Prompt, Reply
from ...engine.interview.replies import dont_know, spelt, table_row, ticked
from ...engine.naming import named
from ...knowledge.catalogue import PHASE
from ...knowledge.problems import InputError, Problem, UnknownNameError, listed
from ...knowledge.reading.files import is_table
from ...knowledge.schema import Attribute
from ..terminal.screen import complain, faint, hanging
from .commands import LEAVING, WORDS
from .consultation import Consultation, Numbered
from .prompts import row_hint
from .typed import Typed


class Answering:
    def __init__(self, consultation: Consultation) -> None:
        self.consultation, self.interview, self.lines = consultation, consultation.interview, consultation.lines
        self.revisiting: Prompt | None = None
        # What to say under the question when it is next put.
        self.asides: list[RenderableType] = []
        # A command that ended a table, and has still to be run.
        self.left_over = ""

    def due(self) -> Prompt | None:
        """The standing question, or None if none is left."""
        return self.revisiting or self.interview.next_prompt()

    def is_answer(self, prompt: Prompt | None, typed: str) -> bool:
        """Whether a word that could also be a command, or a number on the last screen, answers this question."""
        if prompt is None or len(typed.split()) != 1 or dont_know(typed):
            return False
        attribute = prompt.attributes[0]
        if attribute.id == PHASE:
            return typed.lower() in (*attribute.choices, *map(str, range(1, len(attribute.choices) + 1)))
        if not prompt.title and attribute.type == "boolean" and typed.isdecimal():
            return False
        try:
            return bool(ticked(prompt.names, typed) if prompt.title else spelt(self.interview.case, attribute, typed))
        except ValueError:
            return False

    def revise(self, typed: str) -> bool:
        """Acts on `back`, `edit` or KEY=VALUE. Returns whether the line was one of those."""
        command = Typed.of(typed)
        if command.word in ("back", "b") and not command.rest:
            self.revisiting = self.interview.before(self.revisiting) or self.revisiting
            self.asides = [] if self.revisiting else [Text("This is the first question.", "yellow")]
        elif command.word in ("edit", "change"):
            if name := self._question_named(command.rest or self._choose()):
                self.revisiting = Prompt((self.interview.attribute(name),))
        elif "=" in typed:
            key, _, text = typed.partition("=")
            if name := self._question_named(key.strip()):
                self.revisiting = Prompt((self.interview.attribute(name),))
                self._answer({name: text.strip()})
        else:
            return False
        return True

    def reply(self, prompt: Prompt, typed: str) -> None:
        attribute = prompt.attributes[0]
        if not typed and self.revisiting and prompt.names[0] in self.interview.case.project.stated:
            self.revisiting = None
        elif attribute.type == "table" and not (dont_know(typed) or is_table(Path(typed.partition("#")[0]))):
            self._type_table(attribute, typed)
        else:
            try:
                replies = ticked(prompt.names, typed) if prompt.title else {attribute.id: typed}
            except ValueError as error:
                self.reject(prompt.names, f"{error}.", typed)
            else:
                self._answer(replies)

    def _type_table(self, table: Attribute, typed: str) -> None:
        """Reads rows until an empty line or a command. A table that is refused stays on screen to be corrected."""
        case, rows = self.interview.case, list[dict[str, str]]()
        while True:
            if typed.lower() in ("back", "undo"):
                rows = rows[:-1]
            elif typed and not (rows and _is_command(typed)):
                try:
                    rows.append(table_row(case, table, typed))
                except ValueError as error:
                    if rows and self.lines.is_piped:
                        self._answer({table.id: rows})
                    self.reject([table.id], f"{error}.", typed)
            elif self._answer({table.id: rows}):
                self.left_over = typed
                return
            elif typed:
                self.lines.say(*self.asides, *(", ".join(row.values()) for row in rows))
                self.left_over = typed
                return
            if not rows:
                return
            asides, self.asides = self.asides, []
            try:
                typed = self.lines.ask(
                    *(faint(", ".join(row.values())) for row in rows),
                    Text(f"Row {len(rows) + 1}. Enter ends the table, and back takes off the last row.", "bold"),
                    Text(row_hint(case, table), "cyan"),
                    *asides,
                )
            except (EOFError, KeyboardInterrupt):
                typed = "quit"

    def _question_named(self, key: str) -> str:
        """Its id, or "" if there is no such question."""
        pack = self.interview.case.pack
        try:
            return key and named(pack, key, [PHASE, *pack.attributes], "a question")
        except UnknownNameError as error:
            self.reject([], str(error))
            return ""

    def _choose(self) -> str:
        case, trail = self.interview.case, self.interview.trail
        rows = [f"{case.pack.label(name)}: {case.display.value(name, case.project.answers[name])}" for name in trail]
        self.lines.say("", hanging((Text(f"{number:>3}", "cyan"), row) for number, row in enumerate(rows, 1)))
        self.consultation.numbered = [Numbered(name) for name in trail]
        typed = self.lines.ask(Text("Which one? Give its number or any question's name; Enter cancels.", "bold"))
        if _is_command(typed):
            self.left_over = typed
            return ""
        is_listed = typed.isdecimal() and len(typed) < 5 and 1 <= int(typed) <= len(trail)
        return trail[int(typed) - 1] if is_listed else typed

    def reject(self, names: Iterable[str], cause: str, typed: str = "") -> None:
        """Shows why an answer was refused.

        In a pipe the next line may be meant for the next question, and could clear a hold point by mistake. So a
        refused answer that decides the verdict ends the run.
        """
        if near := get_close_matches(Typed.of(typed).word[:20], WORDS, n=1, cutoff=0.66):
            cause += f" Did you mean the command {near[0]}?"
        self.asides = [Text(cause, "red")]
        if self.lines.is_piped:
            problem = Problem(f"input line {self.lines.read}", cause, "The answers before it are saved.")
            if any(map(self.interview.decides_verdict, names)):
                raise InputError(problem)
            complain([replace(problem, remedy="")])

    def _answer(self, replies: Mapping[str, Reply], withdraw: tuple[str, ...] = ()) -> bool:
        """Saves the replies, and returns whether they were accepted."""
        interview = self.interview
        included = interview.case.project.included_in(replies)
        try:
            with self.consultation.saving(listed(map(interview.case.pack.label, replies))):
                interview.answer_all(replies, withdraw)
        except ContradictionError as error:
            earlier = listed([interview.case.pack.label(other).lower() for other in error.earlier])
            question = Text(f"Keep this answer, and set {earlier} back to unknown? y or n", "bold")
            if error.earlier and not withdraw and self.lines.live:
                if self.lines.ask("", Text(str(error), "red"), question).lower() in ("y", "yes"):
                    return self._answer(replies, tuple(error.earlier))
            else:
                other = f"edit {listed(error.earlier, 'or')}" if error.earlier else "correct the project file"
                self.reject(replies, f"{error} Answer again, or {other}.")
        except AnsweredElsewhereError as error:
            interview.take_up(error.project)
            self.revisiting = self.due() if len(replies) > 1 else Prompt(tuple(map(interview.attribute, replies)))
            self.asides = [Text("Another program has just changed this answer. Type yours again to replace it.", "red")]
        except ValueError as error:
            self.reject(replies, f"{error}.", str(next(iter(replies.values()))))
        except InputError as error:
            self.reject(replies, f"Not saved. {error}")
        else:
            self.revisiting = None
            self.lines.say(hanging(map(self._saved_line, [*replies, *included])))
            return True
        return False

    def _saved_line(self, name: str) -> tuple[Text, str]:
        case = self.interview.case
        value = case.project.stated[name] if name == PHASE else case.project.answers[name]
        mark = Text("?", "yellow") if isinstance(value, float) and math.isnan(value) else Text("✓", "green")
        return mark, f"{case.pack.label(name)}: {case.display.value(name, value)}"


def _is_command(typed: str) -> bool:
    return Typed.of(typed).word in (*WORDS, *LEAVING, "?")
