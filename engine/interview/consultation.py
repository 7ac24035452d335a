"""The logic of a consultation. It has no terminal I/O: a view puts its questions and shows its picture."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TypeAlias

from ...data.projects.project import Project
from ...data.projects.project_file import project_from
from ...knowledge.arrays import UNKNOWN
from ...knowledge.catalogue import PHASE
from ...knowledge.reading.document import Document
from ...knowledge.schema import Attribute
from ..assessing.assessment import Assessment, assess
from ..case import Case
from ..explaining.explanation import explain
from ..explaining.reason import Reason
from .questions import SETTLED, Question
from .replies import chosen, dont_know, spelt
from .status import State

# The interview stays on a topic while its best question is worth this share of the best of all.
STAY_ON_TOPIC = 0.6
# A table is its rows, or the name of a file.
Reply: TypeAlias = str | list[dict[str, str]]
Save = Callable[[Project, Mapping[str, Reply]], Project]


@dataclass(frozen=True)
class Prompt:
    """One question, or the open questions of a checklist."""

    attributes: tuple[Attribute, ...]
    title: str = ""

    @property
    def names(self) -> list[str]:
        return [attribute.id for attribute in self.attributes]


class ContradictionError(Exception):
    """An answer that cannot be true together with these earlier ones."""

    def __init__(self, cause: str, earlier: list[str]) -> None:
        super().__init__(cause)
        self.earlier = earlier


class Interview:
    def __init__(self, case: Case, save: Save | None = None) -> None:
        self.state = self.previous = State(case)
        self.save = save

    @property
    def case(self) -> Case:
        return self.state.case

    @property
    def trail(self) -> list[str]:
        """The questions answered so far, in the file's order."""
        return list(self.case.project.answers)

    def before(self, prompt: Prompt | None) -> Prompt | None:
        """The prompt that was answered before this one, or last of all."""
        trail, first = self.trail, prompt.names[0] if prompt else None
        earlier = trail[: min(map(trail.index, prompt.names))] if prompt and first in trail else trail
        if first == PHASE or not earlier:
            return (
                Prompt((self.attribute(PHASE),)) if PHASE in self.case.pack.header.framing and first != PHASE else None
            )
        for checklist in self.case.pack.header.checklists.values():
            if len(names := list(takewhile(checklist.asks.__contains__, reversed(earlier)))) > 1:
                return Prompt(tuple(map(self.attribute, reversed(names))), checklist.title)
        return Prompt((self.attribute(earlier[-1]),))

    @property
    def telling(self) -> int:
        """How many more prompts are worth the time."""
        worthwhile = (
            question for question in self.state.questions if question.purpose != "risk" or question.worth >= SETTLED
        )
        return self._phase_is_due + len({self._prompt_for(question).names[0] for question in worthwhile})

    @property
    def _phase_is_due(self) -> bool:
        project = self.case.project
        return PHASE in self.case.pack.header.framing and not project.phase_given and project.section == ("answers",)

    def decides_verdict(self, name: str) -> bool:
        """Whether a hold point reads it or a basic waits for it, other than as one of the opening questions."""
        pack = self.case.pack
        due = any(question.id == name and question.purpose != "risk" for question in self.state.questions)
        is_opening = name in pack.header.framing and self.attribute(name).asked
        return (due or name in pack.graph.deciding(*pack.hold_points)) and not is_opening

    def attribute(self, name: str) -> Attribute:
        """The phase is put as any other question is."""
        if name != PHASE:
            return self.case.pack.attributes[name]
        return Attribute(
            id=PHASE,
            label="Phase",
            question="Which phase is the job in?",
            help="It decides what can be known yet, what can still go wrong, and what can still be done.",
            type="choice",
            choices=self.case.pack.header.phases,
            role="site",
        )

    def next_question(self) -> Question | None:
        if self._phase_is_due:
            return Question(PHASE, "framing", 0)
        questions, attributes = self.state.questions, self.case.pack.attributes
        if not questions or questions[0].purpose != "risk" or not self.trail:
            return questions[0] if questions else None
        best, topic = questions[0], attributes[self.trail[-1]].topic
        related = next((question for question in questions if attributes[question.id].topic == topic), best)
        floor = max(STAY_ON_TOPIC * best.worth, min(SETTLED, best.worth))
        return related if related.worth >= floor else best

    def next_prompt(self) -> Prompt | None:
        question = self.next_question()
        return self._prompt_for(question) if question else None

    def _prompt_for(self, question: Question) -> Prompt:
        for checklist in self.case.pack.header.checklists.values():
            if question.id in checklist.asks:
                # A list that the verdict waits for holds nothing that it does not.
                ready = {
                    other.id for other in self.state.questions if question.purpose == "risk" or other.purpose != "risk"
                }
                if len(names := [name for name in checklist.asks if name in ready]) > 1:
                    return Prompt(tuple(map(self.attribute, names)), checklist.title)
        return Prompt((self.attribute(question.id),))

    def answer(self, name: str, text: str, withdraw: tuple[str, ...] = ()) -> None:
        self.answer_all({name: text}, withdraw)

    def answer_all(self, typed: Mapping[str, Reply], withdraw: tuple[str, ...] = ()) -> None:
        """Takes all these answers or none, and sets those in `withdraw` back to unknown. No other is touched."""
        case, written = self.case, {}
        project = case.project.with_answers(dict.fromkeys(withdraw, UNKNOWN))
        for name, reply in typed.items():
            written[name], project = self._taken(project, self.attribute(name), reply)
        if problems := project.contradictions():
            earlier = [other for other in problems[0].blames if other not in typed and other in project.answers]
            raise ContradictionError(problems[0].cause, earlier)
        if self.save:
            project = self.save(case.project, written | dict.fromkeys(withdraw, "unknown"))
        self.take_up(project)

    def _taken(self, project: Project, attribute: Attribute, reply: Reply) -> tuple[Reply, Project]:
        """The reply as the file will hold it, and the project with it."""
        name, dialect = attribute.id, self.case.adviser.company.dialect
        if name == PHASE:
            phase = project.phase if dont_know(text := chosen(attribute, str(reply))) else int(attribute.read(text))
            return attribute.choices[phase], replace(project, phase=phase, phase_given=True)
        if attribute.type == "table" and not (isinstance(reply, str) and dont_know(reply)):
            alone = project_from(
                Document(name, {"answers": {name: reply}}), project.pack, project.path, project.dialect(dialect)
            )
            return reply, project.with_answers(alone.answers)
        text = spelt(self.case, attribute, str(reply))
        return text, project.with_typed(name, text, dialect)

    def with_unit(self, name: str, text: str) -> str:
        """A bare number is in the unit that its question would show."""
        attribute = self.case.pack.attributes.get(name)
        try:
            return spelt(self.case, attribute, text) if attribute and attribute.type == "number" else text
        except ValueError:
            return text

    def take_up(self, project: Project) -> None:
        self.previous, self.state = self.state, State(Case(self.case.adviser, project))

    def assessment(self) -> Assessment:
        return assess(self.case)

    def why(self, name: str) -> Reason:
        """Why a question is asked."""
        return Reason(self.attribute(name).help) if name == PHASE else explain(self.assessment(), name)
