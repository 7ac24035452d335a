"""A job with changes that are not yet saved: answers as they will be written, their evidence, and decisions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...data.evidence import Evidence, read_evidence, written_evidence
from ...data.projects.decisions import Change, Decision
from ...data.projects.editing import AnsweredElsewhereError, save_answers
from ...data.projects.project import Project, write
from ...data.projects.project_file import project_from, read_document
from ...data.unread import Review, Unread
from ...knowledge.problems import Argument, InputError, Problem, refusal
from ...knowledge.reading.document import Document
from ..case import Case


class Draft:
    def __init__(self, case: Case, texts: Mapping[str, Any], evidence: Mapping[str, Evidence]) -> None:
        self._adviser, self._dialect, self.project = case.adviser, case.adviser.company.dialect, case.project
        self._texts, self._evidence = dict(texts), dict[str, Evidence | None](evidence)
        self._written: dict[str, Any] = {}

    @property
    def case(self) -> Case:
        return Case(self._adviser, self.project)

    def text_of(self, name: str) -> str | None:
        """An answer as it was typed, or None if there is none."""
        text = self._texts.get(name)
        return " to ".join(text) if isinstance(text, list) else text

    def evidence_of(self, name: str) -> Evidence | None:
        return self._evidence.get(name)

    def change(self, name: str, to: str) -> Change:
        """The record of an answer that is about to be replaced."""
        evidence = self.evidence_of(name)
        return Change.model_validate(
            {"from": self.text_of(name), "to": to, "evidence": evidence and written_evidence(evidence)}
        )

    def restore(self, name: str, change: Change) -> None:
        evidence = change.evidence
        if not isinstance(evidence, str | None):
            evidence = read_evidence(evidence, Document(str(self.project.path)), name)
        self.answer(name, change.before, evidence)

    def as_text(self, name: str, value: float) -> str:
        return str(write(self.project.pack, name, value, self.project.units))

    def answer(self, name: str, text: str | None, evidence: Evidence | None = None) -> None:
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

    def write(self, name: str, written: Any, evidence: Evidence | None = None) -> None:
        """Changes the file, and not `project`."""
        self._written[name] = self._texts[name] = written
        self._evidence[name] = evidence

    def write_ticks(self, action: str) -> None:
        """Writes out the ticks that set any of this action's answers, so that one record covers each change."""
        before = self.project
        self.project = before.with_ticks_written(before.pack.actions[action].sets)
        for tick in (name for name in before.ticked if name not in self.project.ticked):
            decision = self.project.decisions[tick]
            changed = {name: self.change(name, change.to) for name, change in (decision.changed or {}).items()}
            for name, change in changed.items():
                self.write(name, change.to)
            self.decide(tick, replace(decision, changed=changed))

    def decide(self, action: str, decision: Decision | None) -> None:
        decisions = {**self.project.decisions, action: decision}
        self.project = replace(self.project, decisions={name: kept for name, kept in decisions.items() if kept})


class FileDraft(Draft):
    """It starts from the file as it now stands, so that nothing written meanwhile is lost."""

    def __init__(self, case: Case, encoding: str | None = None) -> None:
        project = case.project
        if project.path is None:
            raise refusal(project.name, "It has no file to record in.", "Load it from a project file.")
        if project.section != ("answers",):
            raise refusal(Argument("pack"), "A job is tracked in its own pack.", "Leave this out.")
        document, pack = read_document(project.path, encoding), project.pack
        self._encoding = encoding
        self._saved = project_from(document, pack, project.path, case.adviser.company.dialect)
        answers = document.content["answers"] if self._saved.answers else {}
        texts = {pack.find(key, pack.attributes, ""): text for key, text in answers.items()}
        super().__init__(Case(case.adviser, self._saved), texts, self._saved.evidence)

    def save(
        self, unread: Sequence[Unread] = (), origins: Sequence[str] = (), reviews: Mapping[str, Review] | None = None
    ) -> Case:
        before, after = self._saved.decisions, self.project.decisions
        try:
            saved = save_answers(
                self._saved,
                self._written,
                {name: evidence for name in self._written if (evidence := self._evidence[name])},
                self._encoding,
                self._dialect,
                unread=unread,
                origins=origins,
                reviews=reviews,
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
