"""What a crossing has in hand against scour, bank retreat and a free span, and what it takes to protect it."""

from ...formulas import formula
from ..measures import Area, Length, Plain


@formula("cover-left", equation="cover − lowering of the bed")
def cover_left(cover: Length, lowering: Length) -> Length:
    """The cover that remains once the bed has scoured or degraded. Below zero the pipe is bare."""
    return cover - lowering


@formula("setback-left", equation="setback − retreat")
def setback_left(setback: Length, retreat: Length) -> Length:
    """The setback that remains once the bank has retreated."""
    return setback - retreat


@formula("spare-span", equation="limit − present span")
def spare_span(limit: Length, present_span: Length) -> Length:
    """How much longer a free span can grow before it reaches a limit."""
    return limit - present_span


@formula("shut-in-lead", equation="vulnerable flood − shut-in flow, each over the design flood")
def shut_in_lead(vulnerable_multiple: Plain, shut_in_level: Plain) -> Plain:
    """How far short of the flood that threatens it a line is shut in."""
    return vulnerable_multiple - shut_in_level


@formula("armour-section", equation="stone size × channel width")
def armour_section(armour_size: Length, channel_width: Length) -> Area:
    """The section of one layer of stone across the channel, by which armour is priced."""
    return armour_size * channel_width
