"""Splits the gap between a crossing's probability and a typical crossing's among the event's drivers."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...models.classifiers import feature, sigmoid
from ...models.joint import Joint

ORDERS = 64


@dataclass(frozen=True)
class Share:
    kind: Literal["driver", "floor", "cause", "applicability"]
    id: str
    change: float


def shares(joint: Joint, reference: Joint, event: str) -> list[Share]:
    """Shapley values, by switching drivers from the reference in seeded orders. They sum exactly to the gap.

    The classifier is used as a black box, so this holds for boosted trees as it does for a logistic model.
    """
    classifier = joint.classifiers[event]
    drivers = classifier.inputs
    random = np.random.RandomState(0)
    ranks = np.array([random.permutation(len(drivers)) for _ in range(ORDERS // 2)], int)
    ranks = np.vstack([ranks, len(drivers) - 1 - ranks])
    switched = np.arange(len(drivers) + 1)[:, None]
    features = [
        np.where(
            ranks[:, position, None, None] < switched, feature(joint.columns, name), feature(reference.columns, name)
        )
        for position, name in enumerate(drivers)
    ]
    chances = (sigmoid(classifier.log_odds(features)) * joint.span(event) * joint.exposed(event)).mean(axis=-1)
    steps = np.diff(chances, axis=-1) if drivers else np.zeros((ORDERS, 0))
    changes = np.take_along_axis(steps, ranks, axis=1).mean(axis=0)
    found = [Share("driver", name, float(change)) for name, change in zip(drivers, changes, strict=True)]
    if joint.floor(event).any():
        raised = (joint.arising(event) - classifier.chance(joint.columns)) * joint.span(event) * joint.exposed(event)
        floors = joint.pack.events[event].floors
        holding = (name for name in floors if joint.columns.known.scalar(name) == 1)
        found.append(Share("floor", max(holding, key=floors.__getitem__), float(raised.mean())))
    for cause, share in joint.pack.caused_by[event].items():
        change = share * joint.exposed(event) * (joint.chance(cause) - reference.chance(cause))
        found.append(Share("cause", cause, float(change.mean())))
    as_usual = reference.span(event) * classifier.chance(reference.columns)
    as_usual = as_usual + sum(share * reference.chance(cause) for cause, share in joint.pack.caused_by[event].items())
    change = as_usual * (joint.exposed(event) - reference.exposed(event))
    found.append(Share("applicability", event, float(change.mean())))
    return sorted(found, key=lambda share: -abs(share.change))
