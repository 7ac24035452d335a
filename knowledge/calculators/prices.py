"""Prices in proportion, for any pack."""

from ..formulas import formula
from .measures import Money, Plain


@formula("scaled-price", equation="price × factor")
def scaled_price(price: Money, factor: Plain) -> Money:
    """A price, in step with whatever makes the work dearer or cheaper."""
    return price * factor
