"""A machine's weight, and the thrust that it needs and has to spare."""

from typing import Annotated

from ...formulas import Measure, Number, formula
from ..measures import Force, Length, Mass, Plain


@formula("machine-mass", equation="girth × shield length × mass for each square metre of skin", grade="judgement")
def machine_mass(half_girth: Length, shield_length: Length, skin_mass: Annotated[Number, Measure("kg/m^2")]) -> Mass:
    """The usual mass of a shielded machine, from the area of its skin."""
    return 2 * half_girth * shield_length * skin_mass


@formula("least-mass", equation="usual mass × lightest share", grade="judgement")
def least_mass(usual_mass: Mass, lightest_share: Plain) -> Mass:
    """The least that a machine of this size can credibly weigh."""
    return usual_mass * lightest_share


@formula("weight-drag", equation="mass × g × dry friction")
def weight_drag(mass: Mass, gravity: Annotated[Number, Measure("m/s^2")], dry_friction: Plain) -> Force:
    """The force that slides the machine along the invert."""
    return mass * gravity * dry_friction


@formula("thrust-to-bore", equation="force on the cutters + drag of the weight")
def thrust_to_bore(cutters: Force, weight_drag: Force) -> Force:
    """The thrust that bores with no ground on the shield."""
    return cutters + weight_drag


@formula("spare-thrust", equation="limit − needed")
def spare_thrust(limit: Force, needed: Force) -> Force:
    """What the jacks or the lining have in hand. Below zero they fall short."""
    return limit - needed


@formula("boring-force-shortfall", equation="least force that cuts − boring force")
def boring_force_shortfall(least_cutter_force: Force, boring_force: Force) -> Force:
    """How far a boring force is below the least that cuts the rock."""
    return least_cutter_force - boring_force
