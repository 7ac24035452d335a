"""A training, as sections."""

from collections.abc import Iterator, Mapping

from ...knowledge.problems import listed, quoted, some
from ...knowledge.writing.display import Measures, counted, figures, percent
from ...knowledge.writing.phrases import in_sentence
from ...models.classifiers import Amounts
from ...models.learning.card import confounding, contradicted_rules
from ...models.learning.training import Training
from .records import about_records, event_label
from .sections import Section

_FAR = 8
_LEGEND = (
    "Prior and Now are the numbers of cases that are expected on these records, before and after. Weights is the "
    "belief that the drivers' strengths differ from the prior's, and Trees the share of boosted trees that held-out "
    "records support. `borewise evaluate` scores it all fairly."
)


def training_sections(training: Training) -> Iterator[Section]:
    records = training.records
    yield Section(texts=[about_records(records), *_levels(training)])
    rows = [
        [
            event_label(records, event.event),
            f"{event.occurred}/{event.records}",
            *(f"{count:.1f}" for count in (event.expected, event.fitted)),
            percent(event.moved),
            percent(event.boosted) if event.log_loss else "",
        ]
        for event in training.events
        if event.records
    ]
    yield Section("Each event", [_LEGEND], ["Event", ">Occurred", ">Prior", ">Now", ">Weights", ">Trees"], rows)
    if training.model.costs or training.model.delays:
        yield _consequences_section(training)
    if notes := [*_notes(training), *confounding(training), *contradicted_rules(training), *training.warnings]:
        yield Section("Notes", notes)


def _consequences_section(training: Training) -> Section:
    pack, costs, delays = training.records.pack, training.model.costs, training.model.delays
    display = Measures(currency=training.records.currency)

    def row(label: str, event: str) -> list[str]:
        return [label, _amount(costs, event, display, "money"), _amount(delays, event, display, "day")]

    recorded = [
        name for name in pack.events if costs.get(name, Amounts()).records or delays.get(name, Amounts()).records
    ]
    rows = [row(pack.label(name), name) for name in recorded]
    if others := [name for name in pack.events if name not in recorded and (name in costs or name in delays)]:
        rows.append(row("Most others", others[0]))
    return Section("If it happens, against the pack's figure", headers=["Event", "Cost", "Delay"], rows=rows)


def _levels(training: Training) -> Iterator[str]:
    if training.level is not None:
        text = f"Your odds of an event are {figures(training.level, 2)} times the prior's."
        if families := [f"{name} {figures(level, 2)}" for name, level in training.families.items()]:
            text += f" By family: {listed(families)}."
        yield text


def _amount(amounts: Mapping[str, Amounts], event: str, display: Measures, unit: str) -> str:
    if not (own := amounts.get(event)):
        return "as it was"
    text = f"× {figures(own.times, 2)}"
    if own.plus:
        text += f" + {display.measure(own.plus, unit, 2)}"
    if own.records:
        text += f" ({own.records})"
    return text


def _notes(training: Training) -> Iterator[str]:
    pack = training.records.pack
    if training.level is not None and not 1 / _FAR < training.level < _FAR:
        yield "That level is far from any usual firm's. Check that every outcome was filled in, and with what happened."
    for method, words in (("level", "the level of the others is taken"), ("prior", "the prior is kept")):
        if names := [
            in_sentence(pack.label(event.event))
            for event in training.events
            if not event.records and event.method == method
        ]:
            yield f"For {counted(len(names), 'event')} with no outcomes, {words}: {some(names, 4)}."
    for name, column in training.model.columns.items():
        yield (
            f"The trees read your column {quoted(column.label)}. Answer it in a project as {name}. If it is not known "
            "before a job starts, train again with --ignore."
        )
    yield from (f"Your column {quoted(name)} is not used: {why}." for name, why in training.passed_over.items())
