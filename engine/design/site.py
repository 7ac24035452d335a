"""A site to design for: its answers without those that are set free, and the pack's design problem on it."""

from collections.abc import Collection
from typing import Any

from ...data.projects.project import Answer
from ...knowledge.arrays import TRUE
from ...knowledge.designs import DesignProblem
from ...knowledge.evaluation.calculation import ON_REQUEST
from ...knowledge.evaluation.declared_design import DeclaredDesign, is_given
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.schema import Design, DesignChoice
from ..case import Case


class Site:
    """A case to design for, without the answers that are set free."""

    def __init__(self, case: Case, design: Design, freed: Collection[str] = ()) -> None:
        self.case, self.design, self.freed, stated = case, design, freed, case.project.stated
        kept = {name: value for name, value in stated.items() if name not in freed and name not in design.drops}
        carried = {
            to: stated[name] for name, to in design.drops.items() if to and name not in freed and is_given(stated, name)
        }
        self.given: dict[str, Answer] = kept | carried | {ON_REQUEST: 1.0}
        self.known = with_implications(case.adviser.pack, self.given)[0]
        self.choices: dict[str, DesignChoice] = {}
        for choice in design.choices:
            if self.known.truth(choice.when).item() == TRUE:
                self.choices.setdefault(choice.of, choice)
        self.problem: DesignProblem[Any] = DeclaredDesign(
            design, self.given, self.known, self.choices, case.project.units
        )

    @property
    def fixed(self) -> list[str]:
        """The answers that a design could have chosen, had the project not given them."""
        names = (name for choice in self.design.choices for name in (choice.of, *choice.held_by))
        return [name for name in dict.fromkeys(names) if is_given(self.given, name)]
