"""What a design may choose on one site: a list of values for each answer that the project leaves open."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np

from ...data.projects.project import Answer
from ...knowledge.arrays import TRUE
from ...knowledge.evaluation.calculation import ON_REQUEST, unit_of
from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.implications import with_implications
from ...knowledge.formulas import Array
from ...knowledge.reading.dialect import EXACT
from ...knowledge.reading.typed import Typed
from ...knowledge.reading.values import Scale
from ...knowledge.schema import Design, DesignChoice
from ..case import Case


@dataclass(frozen=True, eq=False)
class Axis:
    """One answer that the search varies, with the values to try."""

    choice: DesignChoice
    values: Array
    # The range that the project allows. Only the search for a least change has values outside it.
    allowed: tuple[float, float]

    @property
    def name(self) -> str:
        return self.choice.of

    def excess(self, value: float) -> float:
        """How far a value lies outside the allowed range: negative below it, and positive above."""
        return value - min(max(value, self.allowed[0]), self.allowed[1])


@dataclass(frozen=True, eq=False)
class Space:
    """The designs of one mode, which is one combination of the choices that are searched separately."""

    given: dict[str, Answer]
    # The value, in this space, of each choice that is searched separately.
    mode: dict[str, float]
    axes: tuple[Axis, ...]
    # The answers that follow from the others, each with any values to which it is rounded down.
    derived: dict[str, Array | None]


def is_given(answers: Mapping[str, Answer], name: str) -> bool:
    return isinstance(value := answers.get(name, math.nan), tuple) or math.isfinite(value)


class Site:
    """A case to design for, without the answers that are set free."""

    def __init__(self, case: Case, design: Design, freed: Collection[str] = ()) -> None:
        self.case, self.design, self.freed, stated = case, design, freed, case.project.stated
        kept = {name: value for name, value in stated.items() if name not in freed and name not in design.drops}
        carried = {
            to: stated[name] for name, to in design.drops.items() if to and name not in freed and is_given(stated, name)
        }
        self.given: dict[str, Answer] = kept | carried | {ON_REQUEST: 1.0}
        self.known = self._known({})
        self.choices: dict[str, DesignChoice] = {}
        for choice in design.choices:
            if self.known.truth(choice.when).item() == TRUE:
                self.choices.setdefault(choice.of, choice)

    def _known(self, mode: Mapping[str, float]) -> Columns:
        return with_implications(self.case.adviser.pack, self.given | dict(mode))[0]

    @property
    def fixed(self) -> list[str]:
        """The answers that a design could have chosen, had the project not given them."""
        names = (name for choice in self.design.choices for name in (choice.of, *choice.held_by))
        return [name for name in dict.fromkeys(names) if is_given(self.given, name)]

    def spaces(self, loosened: Collection[str] = ()) -> list[Space]:
        """A space for each mode. A `loosened` choice may leave its bounds, or the value that the project gives it."""
        unheld = [
            choice for choice in self.choices.values() if not any(is_given(self.given, name) for name in choice.held_by)
        ]
        unfixed = [choice for choice in unheld if not is_given(self.given, choice.of)]
        apart = {choice.of: self._among(choice, self.known).tolist() for choice in unfixed if choice.apart}
        derived = [choice for choice in unfixed if choice.derived]
        searched = [
            choice
            for choice in unheld
            if choice.of not in apart and choice not in derived and (choice in unfixed or choice.of in loosened)
        ]
        given = self.given | {
            bound: self.known.scalar(furthest)
            for choice in searched
            for bound, furthest in zip(choice.bounded_by, choice.furthest, strict=False)
            if choice.of in loosened and furthest and is_given(self.given, bound)
        }
        spaces = []
        for values in product(*apart.values()):
            known = self._known(mode := dict(zip(apart, values, strict=True)))
            steps = {
                choice.of: self._stepped(choice, known.scalar(choice.low), known.scalar(choice.high))
                if choice.rounded
                else None
                for choice in derived
            }
            spaces.append(Space(given, mode, tuple(self._axes(searched, known, loosened)), steps))
        return spaces

    def _axes(self, choices: list[DesignChoice], known: Columns, loosened: Collection[str]) -> Iterator[Axis]:
        for choice in choices:
            bounds = [
                known.scalar(name) if name else end for name, end in ((choice.low, -math.inf), (choice.high, math.inf))
            ]
            stated = self.given.get(choice.of)
            allowed = (
                (stated, stated) if isinstance(stated, float) and math.isfinite(stated) else (bounds[0], bounds[1])
            )
            if choice.of in loosened:
                bounds = [
                    known.scalar(name) if name else end for name, end in zip(choice.furthest, bounds, strict=True)
                ]
            values = self._stepped(choice, *bounds) if choice.steps else self._among(choice, known)
            # If no value lies within the bounds, the nearest is used.
            off = np.abs(values - np.clip(values, bounds[0], bounds[1]))
            values = values[off <= off.min() + 1e-9]
            yield Axis(
                choice,
                np.union1d(values, allowed) if allowed[0] == allowed[1] or choice.bounded_by else values,
                allowed,
            )

    def step(self, name: str, steps: tuple[str, str]) -> float:
        return Scale(unit=unit_of(self.case.pack, name)).read(steps[self.case.project.units == "us"])

    def _stepped(self, choice: DesignChoice, low: float, high: float) -> Array:
        """Round numbers in the project's units."""
        assert choice.steps is not None
        step = self.step(choice.of, choice.steps)
        steps = np.arange(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
        return np.round(step * steps, 9) if steps.size else np.array([low])

    def _among(self, choice: DesignChoice, known: Columns) -> Array:
        if choice.over:
            return np.sort(np.ceil(100 * known.scalar(choice.over) / np.array(choice.among, float)) / 100)
        return np.array(self._sizes(choice))

    def _sizes(self, choice: DesignChoice) -> list[float]:
        texts = choice.among_us if choice.among_us and self.case.project.units == "us" else choice.among
        return [self.case.pack.attributes[choice.of].read_typed(text, EXACT) for text in texts]

    def as_sold(self, name: str, value: float) -> float:
        """A chosen value that remembers its catalogue's words, such as 330,000 lb or SDR 11."""
        if not ((choice := self.choices.get(name)) and choice.among):
            return value
        if not choice.over:
            return next((size for size in self._sizes(choice) if size == value), value)
        names = self.case.pack.attributes[name].notation.ratio_names
        ratios = sorted(choice.among, key=float, reverse=True)
        sizes = zip(self._among(choice, self.known), ratios if names else (), strict=False)
        return next((Typed(value, f"{names[-1].upper()} {ratio}") for size, ratio in sizes if size == value), value)
