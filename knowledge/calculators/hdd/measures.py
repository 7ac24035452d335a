"""The types of results, in SI units. None is not known."""

from typing import Annotated

from ...formulas import Measure

Metres = Annotated[float | None, Measure("m")]
Radians = Annotated[float | None, Measure("rad")]
Newtons = Annotated[float | None, Measure("N")]
Pascals = Annotated[float | None, Measure("Pa")]
Ratio = Annotated[float | None, Measure()]
