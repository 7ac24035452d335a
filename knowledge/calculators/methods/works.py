"""The depths, the water, the settlement and the whole price of a drive or a trench."""

from ...formulas import formula
from ..measures import Length, Money, Plain


@formula("trench-depth", equation="cover + size")
def trench_depth(works_cover: Length, bore_size: Length = 0.0) -> Length:
    """From the top of the cover to the underside of the pipe."""
    return works_cover + bore_size


@formula("depth-below", equation="depth − level")
def depth_below(depth: Length, level: Length) -> Length:
    """How far the works go below a level, such as the water table."""
    return depth - level


@formula("bed-level", equation="depth of the works − depth of the trench")
def bed_level(works_depth: Length, trench_depth: Length) -> Length:
    """The depth of the bed from which a trench is dug."""
    return works_depth - trench_depth


@formula("wetness", equation="openness of the ground, where it is wet")
def wetness(openness: Plain, wet_ground: Plain) -> Plain:
    """How much trouble the groundwater gives."""
    return openness * wet_ground


@formula("head-on-face", equation="head of water, where the face is closed")
def head_on_face(water_head: Length, face_closed: Plain) -> Length:
    """The head of water that the face holds back."""
    return water_head * face_closed


@formula("ground-loss-factor", equation="the soil's factor × softness")
def ground_loss_factor(soil_loss_factor: Plain, softness: Plain) -> Plain:
    """The ground that a drive loses, over what it would lose in firm clay."""
    return soil_loss_factor * softness


@formula("later-settlement", equation="size × volume loss, where the ground consolidates")
def later_settlement(bore_size: Length, volume_loss: Plain, ground_consolidates: Plain = 1.0) -> Length:
    """The settlement that follows a drive, as the disturbed ground drains."""
    return bore_size * volume_loss * ground_consolidates


@formula("drive-total", equation="price of the drive + price of the pits")
def drive_total(drive_price: Money, pits_price: Money = 0.0) -> Money:
    """The price of a drive with its pits or shafts."""
    return drive_price + pits_price


@formula("trench-total", equation="price of the trench + mobilisation")
def trench_total(trench_cost: Money, mobilisation_price: Money) -> Money:
    """The price of an open cut, with bringing the plant."""
    return trench_cost + mobilisation_price
