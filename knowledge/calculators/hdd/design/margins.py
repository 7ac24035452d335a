"""Turns the result of a design check into something that rules and events can read."""

from typing import Annotated

import numpy as np

from ....formulas import Measure, Number, formula


@formula("check-made", equation="1 if the check gave a result, otherwise 0", on_columns=False)
def check_made(result: Annotated[float | None, Measure()] = None) -> Annotated[float, Measure()]:
    """Whether a design check gave a result. It is never unknown, so rules of thumb can stand in when it did not."""
    return float(result is not None)


@formula("margin-grade", equation="log2(margin), held between −1 and log2(sound)", grade="judgement")
def margin_grade(
    margin: Annotated[Number, Measure("", 0)], sound: Annotated[Number, Measure("", 1, 10)]
) -> Annotated[Number, Measure()]:
    """A margin in doublings: 0 at a bare pass, negative on a fail, and no better past a sound margin."""
    return np.asarray(np.log2(np.clip(margin, 0.5, sound)))
