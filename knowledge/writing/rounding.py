"""How many figures to show: no more than are known, and enough that rounding never changes what a number says."""

import math
from collections.abc import Iterable

_MOST_DIGITS = 9
# A number with more figures than this, in either unit, was calculated.
_MOST_TYPED = 6


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def _figures_of(value: float) -> int:
    """The significant figures that it has."""
    return next((digits for digits in range(1, 12) if significant(value, digits) == significant(value, 12)), 12)


def converted_digits(value: float, per_unit: float, most: int) -> int:
    """For `value / per_unit`, the fewest from three that convert back to the value. So 2.438 m is 8 ft."""
    own = max(_figures_of(value), 3)
    if min(own, _figures_of(value / per_unit)) > _MOST_TYPED:
        return min(most, 3)

    def converts_back(digits: int) -> bool:
        return significant(significant(value / per_unit, digits) * per_unit, own) == significant(value, own)

    return next(filter(converts_back, range(3, most)), most)


def digits_clear_of(value: float, limits: Iterable[float], least: int) -> int:
    """The fewest figures, from `least`, with which a value is seen to lie on its own side of each limit."""
    # Rounded, since 3.048 m converts to a hair over 10 ft.
    apart = {significant(limit, _MOST_DIGITS) for limit in limits} - {significant(value, _MOST_DIGITS)}

    def is_clear(digits: int) -> bool:
        shown = significant(value, digits)
        return all(shown < limit if value < limit else shown > limit for limit in apart)

    return next(filter(is_clear, range(least, _MOST_DIGITS)), max(least, _MOST_DIGITS))


def rounded_towards(value: float, digits: int, upwards: bool) -> float:
    step = 10.0 ** (math.floor(math.log10(abs(value) or 1)) + 1 - digits)
    return significant((math.ceil if upwards else math.floor)(significant(value / step, 9)) * step, digits)


def _to_three_figures(value: float) -> str:
    places = 2 - math.floor(math.log10(abs(value)))
    return f"{round(value, places):,.{max(places, 0)}f}"


def beside(value: float, limit: float) -> tuple[str, str]:
    """A result and its limit, to three figures, or else to the first decimal place that tells them apart."""
    if abs(value) > 2 * abs(limit) > 0 or abs(limit) > 2 * abs(value) > 0:
        return _to_three_figures(value), _to_three_figures(limit)
    size = min((abs(number) for number in (value, limit) if number), default=1)
    first = 2 - math.floor(math.log10(max(size, abs(limit) / 10)))
    for places in range(first, first + _MOST_DIGITS - 2):
        shown = round(value, places), round(limit, places)
        if shown[0] != shown[1]:
            break
    else:
        # Only the last bits differ. That is still a failure if the result is the less.
        places = places if value < limit else first
        shown = round(limit, places) - (10**-places if value < limit else 0), round(limit, places)
    result, required = (f"{number + 0.0:,.{max(places, 0)}f}" for number in shown)
    return result, required
