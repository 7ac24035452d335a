"""Where along the bore a release of mud would fall."""

from dataclasses import replace

import numpy as np

from ....formulas import Array
from ....stretches import Stretch
from ...reference import judgement
from .confinement import Confinement


def with_shares_of_releases(soil: Confinement, features: list[Stretch], factor: Array) -> tuple[Stretch, ...]:
    """The features, the two ends and the ground between. `factor` is the safety factor, and infinite in a casing."""
    x, odds = soil.path.chainage, judgement("hdd", "release_places")
    far = 0.5 if soil.boring_distance is None else -np.expm1(-soil.boring_distance / odds["doubling_distance"])
    # A logistic curve in place of the normal one, which differs by a point at most.
    breaking = 1 / (1 + np.clip(factor, 1e-3, 1e3) ** (1.7 / (odds["doubt_at_boring"] * (1 + far))))
    leaking = np.where(np.isfinite(factor), np.exp(-soil.path.cover / odds["sealing_cover"]), 0)
    under = np.zeros((len(features), x.size), bool)
    for place, feature in zip(under, soil.features, strict=True):
        place[feature.under(x)] = True
    start, end = x[soil.between_ends][[0, -1]]
    others = {"Entry end": x < start, "Open ground": soil.between_ends & ~under.any(axis=0), "Exit end": x > end}
    stretches, places = list(features), list(under)
    for name, place in others.items():
        if place.any():
            stretches.append(Stretch(name, "", float(x[place][0]), float(x[place][-1])))
            places.append(place)
    weights = [
        breaking[place].max() * (1 if soil.between_ends[place].any() else odds["weight_of_end"])
        + odds["weight_of_open_paths"] * np.where(place, leaking, 0).mean()
        for place in places
    ]
    shares = np.array(weights) / np.sum(weights)
    return tuple(replace(stretch, share=float(share)) for stretch, share in zip(stretches, shares, strict=True))
