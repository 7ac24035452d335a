"""A training, as sections."""

from collections.abc import Iterator, Mapping

from ...knowledge.problems import listed, quoted, some
from ...knowledge.writing.display import Measures, counted, figures, percent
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
    records, learnt = training.records, [each for each in training.events if each.records]
    yield Section(texts=[about_records(records), *_levels(training)])
    rows = [
        [
            event_label(records, each.event),
            f"{each.occurred}/{each.records}",
            *(f"{count:.1f}" for count in (each.expected, each.fitted)),
            percent(each.moved),
            percent(each.boosted) if each.log_loss else "",
        ]
        for each in learnt
    ]
    yield Section("Each event", [_LEGEND], ["Event", ">Occurred", ">Prior", ">Now", ">Weights", ">Trees"], rows)
    model, money = training.model, Measures(currency=records.currency)
    if model.costs or model.delays:
        own = [
            name
            for name in records.pack.events
            if any(each.get(name, Amounts()).records for each in (model.costs, model.delays))
        ]
        rows = [
            [
                records.pack.label(name),
                _amount(model.costs, name, money, "money"),
                _amount(model.delays, name, money, "day"),
            ]
            for name in own
        ]
        others = [
            name for name in records.pack.events if name not in own and (name in model.costs or name in model.delays)
        ][:1]
        rows += [
            ["Most others", _amount(model.costs, name, money, "money"), _amount(model.delays, name, money, "day")]
            for name in others
        ]
        yield Section("If it happens, against the pack's figure", headers=["Event", "Cost", "Delay"], rows=rows)
    if notes := [*_notes(training), *confounding(training), *contradicted_rules(training), *training.warnings]:
        yield Section("Notes", notes)


def _levels(training: Training) -> Iterator[str]:
    if training.level is not None:
        families = [f"{name} {figures(level, 2)}" for name, level in training.families.items()]
        yield (
            f"Your odds of an event are {figures(training.level, 2)} times the "
            f"prior's.{f' By family: {listed(families)}.' * bool(families)}"
        )


def _amount(amounts: Mapping[str, Amounts], event: str, display: Measures, unit: str) -> str:
    if not (own := amounts.get(event)):
        return "as it was"
    plus = f" + {display.measure(own.plus, unit, 2)}" * bool(own.plus)
    return f"× {figures(own.times, 2)}{plus}{f' ({own.records})' * bool(own.records)}"


def _notes(training: Training) -> Iterator[str]:
    pack = training.records.pack
    if training.level is not None and not 1 / _FAR < training.level < _FAR:
        yield "That level is far from any usual firm's. Check that every outcome was filled in, and with what happened."
    for method, words in (("level", "the level of the others is taken"), ("prior", "the prior is kept")):
        if names := [
            pack.label(each.event).lower() for each in training.events if not each.records and each.method == method
        ]:
            yield f"For {counted(len(names), 'event')} with no outcomes, {words}: {some(names, 4)}."
    for name, column in training.model.columns.items():
        yield (
            f"The trees read your column {quoted(column.label)}. Answer it in a project as {name}. If it is not known "
            "before a job starts, train again with --ignore."
        )
    yield from (f"Your column {quoted(name)} is not used: {why}." for name, why in training.passed_over.items())
