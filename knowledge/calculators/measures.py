"""Numbers in SI units, for formulas that hold at any value."""

from typing import Annotated

from ..formulas import Measure, Number

Plain = Annotated[Number, Measure()]
Length = Annotated[Number, Measure("m")]
Area = Annotated[Number, Measure("m^2")]
Time = Annotated[Number, Measure("s")]
Mass = Annotated[Number, Measure("kg")]
Force = Annotated[Number, Measure("N")]
Money = Annotated[Number, Measure("money")]
MoneyPerMetre = Annotated[Number, Measure("money/m")]
MoneyPerArea = Annotated[Number, Measure("money/m^2")]
