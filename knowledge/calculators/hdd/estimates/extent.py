"""The bore's depth and bulk where no path is drawn, and the day and the price that go with them."""

import numpy as np

from ....formulas import formula
from ...measures import Area, Length, Money, Plain, Time


@formula("lowered-depth", equation="depth + extra depth")
def lowered_depth(depth: Length, extra_depth: Length = 0.0) -> Length:
    """A depth or a cover, once the bore is lowered."""
    return depth + extra_depth


@formula("bore-bulk", equation="length × pulled width")
def bore_bulk(length: Length, pulled_width: Length) -> Area:
    """Length times diameter, by which bores of different sizes are compared."""
    return length * pulled_width


@formula("daily-hours", equation="shifts × working hours")
def daily_hours(shifts: Plain, working_hours: Time) -> Time:
    """The time that is worked in a day."""
    return shifts * working_hours


@formula("price-gap", equation="max(keenest value − stated value, 0)")
def price_gap(keenest_value: Money, stated_value: Money) -> Money:
    """How far a price falls short of the keenest that would cover the work."""
    return np.maximum(keenest_value - stated_value, 0)
