"""What the search for a design asks of a pack. The engine tries candidates, clears hold points and adds the risk."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from .drawings import Drawing
from .evaluation.columns import Columns
from .findings import Finding
from .formulas import Array, Rows
from .schema import DesignChoice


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

    given: dict[str, float | Rows]
    # The value, in this space, of each choice that is searched separately.
    mode: dict[str, float]
    axes: tuple[Axis, ...]
    # The answers that follow from the others, each with any values to which it is rounded down.
    derived: dict[str, Array | None]


class Limit(Protocol):
    """Something that a design keeps to. It must be hashable."""

    @property
    def says(self) -> str:
        """Its name in a sentence, with {where} for the place at which it is least."""

    @property
    def remedy(self) -> str: ...

    @property
    def preferred(self) -> bool:
        """It is given up if no design can keep it, and stands as a condition."""


AnyLimit = TypeVar("AnyLimit", bound=Limit)


class DesignProblem(Protocol[AnyLimit]):
    """One site's design. Each `Columns` holds the site's answers and a batch of candidates, a row for each."""

    @property
    def stages(self) -> Sequence[int]:
        """In order. A stage is tried only on the candidates that pass those before it."""

    def spaces(self, loosened: Collection[str] = ()) -> list[Space]:
        """A space for each mode. A `loosened` choice may leave its bounds, or the value that the project gives it."""

    def derived(self, name: str, candidates: Columns) -> Array:
        """One of the answers that a space lists as `derived`."""

    def reads(self, stage: int) -> Collection[str]:
        """What the stage rests on. Only the implications that give these are followed for it."""

    def shortfalls(self, stage: int, candidates: Columns) -> Iterator[tuple[AnyLimit, Array]]:
        """By how much each candidate misses each limit. It is 0 only where the limit is kept or does not apply."""

    def cost(self, candidates: Columns) -> Array: ...

    def where(self, limit: AnyLimit, candidate: Columns) -> Finding | str:
        """The place at which the limit is least, if it has one."""

    def miss(self, limit: AnyLimit, candidate: Columns) -> Finding:
        """How far one candidate is from keeping the limit."""

    def as_sold(self, name: str, value: float) -> float:
        """A chosen value that remembers its catalogue's words, such as 330,000 lb or SDR 11."""

    def drawing(self, candidate: Columns) -> Drawing: ...
