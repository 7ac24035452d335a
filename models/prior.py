"""The knowledge as classifiers: the pack's strengths, with each event calibrated to its rate."""

from collections.abc import Mapping

import numpy as np

from ..knowledge.evaluation.columns import Columns
from ..knowledge.evaluation.implications import with_implications
from ..knowledge.evaluation.sample import Sample
from ..knowledge.formulas import Array
from ..knowledge.pack import Pack
from ..knowledge.problems import refusal
from .classifiers import Classifier, Model, logit, sigmoid
from .joint import Joint


def knowledge_model(pack: Pack) -> Model:
    classifiers = {
        name: Classifier(
            intercept=float(logit(event.baseline.value)) if event.baseline else 0,
            weights={driver: pack.weight(strength)[0] for driver, strength in event.drivers.items()},
            fingerprint=pack.graph.fingerprint(name),
        )
        for name, event in pack.events.items()
    }
    rates = {name: event.rate.value for name, event in pack.events.items() if event.rate}
    answers = {name: pack.attributes[name].read(text) for name, text in pack.header.rates_for.items()}
    fitted = calibrated(with_implications(pack, answers)[0], classifiers, rates)
    return Model(pack=pack.header.id, basis=pack.header.basis, classifiers=fitted)


def calibrated(
    known: Columns, classifiers: Mapping[str, Classifier], rates: Mapping[str, float]
) -> dict[str, Classifier]:
    """The classifiers with their intercepts moved, so that a crossing of which this is known has these rates."""
    pack, fitted = known.pack, dict(classifiers)
    blank = Joint(known.filled(Sample(pack)), fitted)
    for event in sorted(rates, key=pack.graph.layers.__getitem__):
        classifier = fitted[event]
        wanted = rates[event] - sum(float(added.mean()) for added in blank.knock_on(event).values())
        ceiling = blank.span(event) * blank.exposed(event)
        if not 0 < wanted < ceiling.mean():
            cause = "its causes alone exceed it" if wanted <= 0 else "it applies too seldom"
            raise refusal(pack.places.get(event, event), f"{event}: its rate cannot be reached, as {cause}.")
        log_odds = classifier.log_odds(classifier.features(blank.columns))
        fitted[event] = classifier.model_copy(
            update={"intercept": classifier.intercept + intercept_shift(log_odds, ceiling, wanted)}
        )
    return fitted


def intercept_shift(log_odds: Array, ceiling: Array, wanted: float) -> float:
    """What to add to the log-odds, so that the mean of `ceiling` times their chance is `wanted`."""
    # Bisection by hand: scipy's root finders take half a second to import.
    low, high = -60.0, 60.0
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if np.mean(ceiling * sigmoid(log_odds + middle)) < wanted else (low, middle)
    return round(low, 9)
