"""The borings that are still wanted, as a table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....drawings import Listing, Series, Words
from ....findings import Finding


class WantedBoring(NamedTuple):
    chainage: float
    # Below the ground there.
    depth: float
    why: Finding


def borings_table(wanted: Sequence[WantedBoring], notes: tuple[Finding, ...]) -> Listing:
    columns = (
        Series("Chainage", "m", 0, np.array([boring.chainage for boring in wanted])),
        Series("Depth", "m", 0, np.ceil([boring.depth for boring in wanted])),
        Words("Why", tuple(boring.why for boring in wanted)),
    )
    return Listing("Where to drill the next borings", columns, notes)
