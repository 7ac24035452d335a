"""A job with changes that are not yet saved: answers as they will be written, their evidence, and decisions."""

from dataclasses import replace
from typing import Any

from ...data.evidence import Evidence, read_evidence
from ...data.projects.decisions import Decision
from ...data.projects.editing import AnsweredElsewhereError, save_answers
from ...data.projects.project import Project, write
from ...data.projects.project_file import project_from, read_document
from ...knowledge.problems import Argument, InputError, Problem, refusal
from ...knowledge.reading.document import Document
from ..case import Case


class Draft:
    """It starts from the file as it now stands, so that nothing written meanwhile is lost."""

    def __init__(self, case: Case) -> None:
        project = case.project
        if project.path is None:
            raise refusal(project.name, "It has no file to record in.", "Load it from a project file.")
        if project.section != ("answers",):
            raise refusal(Argument("pack"), "A job is tracked in its own pack.", "Leave this out.")
        self._adviser, self._dialect = case.adviser, case.adviser.company.dialect
        document, pack = read_document(project.path), project.pack
        self._saved = self.project = project_from(document, pack, project.path, self._dialect)
        self._texts, self._evidence = (
            {pack.id_of(key): value for key, value in section.items()} if isinstance(section, dict) else {}
            for section in (document.content["answers"], document.content.get("evidence"))
        )
        self._written: dict[str, Any] = {}

    @property
    def case(self) -> Case:
        return Case(self._adviser, self.project)

    def text_of(self, name: str) -> str | None:
        """An answer as it was typed, or None if there is none."""
        text = self._texts.get(name)
        return " to ".join(text) if isinstance(text, list) else text

    def evidence_of(self, name: str) -> Any:
        return self._evidence.get(name)

    def _typed_evidence(self, name: str) -> Evidence:
        written = self._evidence[name]
        return written if isinstance(written, str) else read_evidence(written, Document(str(self.project.path)), name)

    def as_text(self, name: str, value: float) -> str:
        return str(write(self.project.pack, name, value, self.project.units))

    def answer(self, name: str, text: str | None, evidence: Any = None) -> None:
        """Gives an answer, or with None takes it out."""
        if text is None:
            answers = {other: value for other, value in self.project.answers.items() if other != name}
            self.project = replace(self.project, answers=answers)
        else:
            self.project = self.with_text(name, text)
        self.write(name, text, evidence)

    def with_text(self, name: str, text: str) -> Project:
        try:
            return self.project.with_typed(name, text, self._dialect)
        except ValueError as error:
            raise refusal(str(self.project.path), f"{name}: {error}.", "Correct it under 'actions:'.") from None

    def write(self, name: str, written: Any, evidence: Any = None) -> None:
        """Only for the file: the phase, or what was observed."""
        self._written[name] = self._texts[name] = written
        self._evidence[name] = evidence

    def write_ticks(self, action: str) -> None:
        """Writes out the ticks that set any of this action's answers, so that one record covers each change."""
        before = self.project
        self.project = before.with_ticks_written(before.pack.actions[action].sets)
        for tick in (name for name in before.ticked if name not in self.project.ticked):
            decision = self.project.decisions[tick]
            changed = {
                name: change.model_copy(update={"before": self.text_of(name), "evidence": self.evidence_of(name)})
                for name, change in (decision.changed or {}).items()
            }
            for name, change in changed.items():
                self.write(name, change.to)
            self.decide(tick, replace(decision, changed=changed))

    def decide(self, action: str, decision: Decision | None) -> None:
        decisions = {**self.project.decisions, action: decision}
        self.project = replace(self.project, decisions={name: kept for name, kept in decisions.items() if kept})

    def save(self) -> Case:
        before, after = self._saved.decisions, self.project.decisions
        try:
            saved = save_answers(
                self._saved,
                self._written,
                {name: self._typed_evidence(name) for name in self._written if self._evidence[name]},
                dialect=self._dialect,
                decisions={
                    name: after.get(name) for name in {**before, **after} if before.get(name) != after.get(name)
                },
            )
        except AnsweredElsewhereError:
            cause = "Another program changed it meanwhile. Nothing was recorded."
            raise refusal(str(self.project.path), cause, "Run this again.") from None
        except InputError as error:
            raise InputError(*error.problems, Problem(str(self.project.path), "Nothing was recorded.")) from None
        return Case(self._adviser, saved)
