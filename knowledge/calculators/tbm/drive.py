"""The stress on a bored tunnel, and the sizes by which it and its treatment are priced."""

from typing import Annotated

from ...formulas import Measure, Number, formula
from ..measures import Area, Length, Money, MoneyPerArea, MoneyPerMetre, Plain


@formula("overburden-stress", equation="depth × unit weight")
def overburden_stress(
    depth: Length, rock_weight: Annotated[Number, Measure("N/m^3")]
) -> Annotated[Number, Measure("Pa")]:
    """The stress from the weight of the rock above."""
    return depth * rock_weight


@formula("tunnel-metre-price", equation="diameter × bore price", grade="judgement")
def tunnel_metre_price(tunnel_diameter: Length, bore_price: MoneyPerArea) -> MoneyPerMetre:
    """The price of a metre of bored tunnel."""
    return tunnel_diameter * bore_price


@formula("tunnel-price", equation="length × price of a metre", grade="judgement")
def tunnel_price(tunnel_length: Length, metre_price: MoneyPerMetre) -> Money:
    """The price of a whole bored tunnel."""
    return tunnel_length * metre_price


@formula("standing-day-price", equation="diameter × standing price", grade="judgement")
def standing_day_price(tunnel_diameter: Length, standing_price: MoneyPerMetre) -> Money:
    """What a day costs while the machine stands."""
    return tunnel_diameter * standing_price


@formula("area-to-treat", equation="length × diameter")
def area_to_treat(length_to_treat: Length, tunnel_diameter: Length) -> Area:
    """The plan area of the ground that is to be treated."""
    return length_to_treat * tunnel_diameter


@formula("treatment-effort", equation="area × GSI points gained")
def treatment_effort(area_to_treat: Area, gsi_gain: Plain) -> Area:
    """The index by which ground treatment is priced."""
    return area_to_treat * gsi_gain
