"""What a document is made of. A page and a Word file are two renderings of the same blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...knowledge.charts import Chart

# The colour of each verdict, rating and state.
TONES = {
    **dict.fromkeys(("stop", "critical", "broken", "not feasible", "fails"), "F4B6B0"),
    **dict.fromkeys(("conditions", "high", "with conditions"), "FAD2A5"),
    **dict.fromkeys(("incomplete", "medium", "open", "not known"), "FCEFB4"),
    **dict.fromkeys(("go", "low", "cleared", "feasible", "passes"), "CBE7C8"),
}


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False
    new_page: bool = False


@dataclass(frozen=True)
class Text:
    text: str
    # Set in bold before it.
    lead: str = ""
    style: Literal["", "soft", "caution"] = ""


@dataclass(frozen=True)
class Banner:
    word: str
    text: str
    tone: str


@dataclass(frozen=True)
class Cell:
    text: str = ""
    # Set smaller, beneath.
    note: str = ""
    tone: str = ""
    bold: bool = False


Rows: TypeAlias = Sequence[Sequence[str | Cell]]


@dataclass(frozen=True)
class Tiles:
    """Headline figures, each with its label and a note."""

    tiles: Sequence[tuple[str, str, str]]


@dataclass(frozen=True)
class Bullets:
    texts: Sequence[str]
    to_tick: bool = False


@dataclass(frozen=True)
class Table:
    """A heading that starts with > is set to the right, and one with ^ in the middle. Widths are in proportion."""

    headings: Sequence[str]
    rows: Rows
    widths: Sequence[float]

    @property
    def cells(self) -> list[list[Cell]]:
        return [[cell if isinstance(cell, Cell) else Cell(cell) for cell in row] for row in self.rows]

    @property
    def shares(self) -> list[float]:
        return [width / sum(self.widths) for width in self.widths]


@dataclass(frozen=True)
class Figure:
    # In the reader's units.
    chart: Chart
    # In inches, at the width of the page.
    height: float = 2.8


@dataclass(frozen=True)
class Blanks:
    """Lines for the reader to fill in."""

    labels: Sequence[str]


@dataclass(frozen=True)
class Signatures:
    roles: Sequence[str]


@dataclass(frozen=True)
class BowTie:
    title: str
    knot: Cell
    causes: Sequence[str]
    prevention: Sequence[str]
    recovery: Sequence[str]
    consequences: Sequence[str]


Block: TypeAlias = Heading | Text | Banner | Tiles | Bullets | Table | Figure | Blanks | Signatures | BowTie


@dataclass(frozen=True)
class Document:
    name: str
    kind: str
    subtitle: str
    blocks: Sequence[Block]
    units: str = "si"
