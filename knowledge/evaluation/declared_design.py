"""The DesignProblem that a pack declares in a `designs` item, with no code of its own."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

import numpy as np

from ..arrays import NOT_APPLICABLE, TRUE
from ..designs import Axis, Space
from ..drawings import Drawing
from ..findings import Figure, Finding
from ..formulas import Array, OutOfRangeError, Rows
from ..pack import Pack
from ..reading.dialect import EXACT
from ..reading.typed import Typed
from ..reading.values import Scale
from ..schema import Design, DesignChoice, DesignLimit
from .calculation import DesignCalculation, unit_of
from .columns import Columns
from .implications import with_implications

# How far short a design is taken to fall of a limit that has no value.
UNMEASURED = 1e3


def is_given(answers: Mapping[str, float | Rows], name: str) -> bool:
    return isinstance(value := answers.get(name, math.nan), tuple) or math.isfinite(value)


def step_of(pack: Pack, name: str, steps: tuple[str, str], units: Literal["si", "us"]) -> float:
    return Scale(unit=unit_of(pack, name)).read(steps[1 if units == "us" else 0])


def _outcome(candidate: Columns, name: str) -> Any:
    call = candidate.calculation(name)
    return call.outcomes.item() if isinstance(call, DesignCalculation) else None


def _short_of(limit: DesignLimit, known: Columns) -> Array:
    value = known[limit.of]
    unmeasured = np.isnan(value) | ((value == NOT_APPLICABLE) & limit.needed)
    short = np.maximum(known[limit.least] - np.where(np.isfinite(value), value, np.inf), 0)
    return np.where(known.truth(limit.when) == TRUE, np.where(unmeasured & (not limit.preferred), UNMEASURED, short), 0)


@dataclass(frozen=True, eq=False)
class DeclaredDesign:
    design: Design
    # The site's answers, all that follows from them, and the choices that apply to it.
    given: dict[str, float | Rows]
    known: Columns
    choices: Mapping[str, DesignChoice]
    units: Literal["si", "us"]

    @property
    def pack(self) -> Pack:
        return self.known.pack

    @property
    def stages(self) -> list[int]:
        return sorted({limit.stage for limit in self.design.limits})

    def derived(self, name: str, candidates: Columns) -> Array:
        return candidates[self.choices[name].derived]

    def reads(self, stage: int) -> Collection[str]:
        limited = (limit.of for limit in self.design.limits if limit.stage == stage)
        return self.pack.graph.deciding(*limited) if stage else ()

    def shortfalls(self, stage: int, candidates: Columns) -> Iterator[tuple[DesignLimit, Array]]:
        return ((limit, _short_of(limit, candidates)) for limit in self.design.limits if limit.stage == stage)

    def cost(self, candidates: Columns) -> Array:
        return candidates[self.design.cost]

    def where(self, limit: DesignLimit, candidate: Columns) -> Finding | str:
        places: Mapping[str, Finding] = getattr(_outcome(candidate, limit.of), "places", {})
        if not places:
            return ""
        first = next(iter(candidate.calculation(limit.of).formula.results))
        return places.get(self.pack.quantities[limit.of].result or first, "")

    def miss(self, limit: DesignLimit, candidate: Columns) -> Finding:
        if _short_of(limit, candidate).item() == UNMEASURED:
            if isinstance(error := _outcome(candidate, limit.of), OutOfRangeError):
                return Finding("design_limits.outside_method", reason=error.reason)
            return Finding("design_limits.unchecked")
        value, least = candidate.scalar(limit.of), self.pack.parameters[limit.least].value
        subject = Finding("design_limits.this_design" if limit.preferred else "design_limits.nearest_design")
        if unit := unit_of(self.pack, limit.of):
            return Finding("design_limits.short_by", subject=subject, by=Figure(least - value, unit, 2))
        return Finding("design_limits.share_of_need", subject=subject, percent=np.floor(100 * value / least))

    def drawing(self, candidate: Columns) -> Drawing:
        drawing: Drawing = _outcome(candidate, self.design.drawing).drawing()
        return drawing

    def spaces(self, loosened: Collection[str] = ()) -> list[Space]:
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
            mode = dict(zip(apart, values, strict=True))
            known = with_implications(self.pack, self.given | mode)[0]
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

    def _stepped(self, choice: DesignChoice, low: float, high: float) -> Array:
        """Round numbers in the project's units."""
        assert choice.steps is not None
        step = step_of(self.pack, choice.of, choice.steps, self.units)
        steps = np.arange(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
        return np.round(step * steps, 9) if steps.size else np.array([low])

    def _among(self, choice: DesignChoice, known: Columns) -> Array:
        if choice.over:
            return np.sort(np.ceil(100 * known.scalar(choice.over) / np.array(choice.among, float)) / 100)
        return np.array(self._sizes(choice))

    def _sizes(self, choice: DesignChoice) -> list[float]:
        texts = choice.among_us if choice.among_us and self.units == "us" else choice.among
        return [self.pack.attributes[choice.of].read_typed(text, EXACT) for text in texts]

    def as_sold(self, name: str, value: float) -> float:
        if not ((choice := self.choices.get(name)) and choice.among):
            return value
        if not choice.over:
            return next((size for size in self._sizes(choice) if size == value), value)
        names = self.pack.attributes[name].notation.ratio_names
        ratios = sorted(choice.among, key=float, reverse=True)
        sizes = zip(self._among(choice, self.known), ratios if names else (), strict=False)
        return next((Typed(value, f"{names[-1].upper()} {ratio}") for size, ratio in sizes if size == value), value)
