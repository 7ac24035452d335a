"""Near misses as conditions: for one crossing, which input fails what, and at what value."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...knowledge.evaluation.columns import Columns
from ...knowledge.evaluation.scatter import scale_of, span, values_at
from ...knowledge.findings import Finding, Named
from ...knowledge.pack import Pack
from ...knowledge.schema import Fact
from ...knowledge.writing.display import Display
from ...knowledge.writing.phrases import in_sentence
from ..rules.headline import Headline
from ..rules.near_misses import NearMiss, failures
from ..rules.trace import Firing

WITHIN_SCATTER = "not cleared within the scatter"


@dataclass(frozen=True)
class Setting:
    """A parameter at the value that fails, in its own unit. `row` counts from 1, in a table."""

    target: str
    value: float
    given: float
    low: float
    high: float
    position: float
    row: int | None = None


@dataclass(frozen=True)
class Margin:
    """A hold point, check, condition or risk that passes as given, and fails with these settings."""

    subject: str
    settings: tuple[Setting, ...]

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(setting.target for setting in self.settings)

    @property
    def distance(self) -> float:
        return sum(abs(setting.position) for setting in self.settings)


def margins_of(headline: Headline) -> list[Margin]:
    """For one project, the nearest first."""
    return sorted((_margin(headline, miss) for miss in headline.near_misses), key=lambda margin: margin.distance)


def _margin(headline: Headline, miss: NearMiss) -> Margin:
    known, settings = headline.known, []
    for target, at in miss.positions.items():
        position = np.atleast_1d(at)
        numbers = (values_at(known.pack, known.given, target, position), *span(known.pack, known.given, target))
        row = _first_failing_row(headline, miss, target) if "." in target else None
        value, low, given, high = (float(np.ravel(number)[row or 0]) for number in numbers)
        settings.append(Setting(target, value, given, low, high, position.item(), None if row is None else row + 1))
    return Margin(miss.subject, tuple(settings))


def _first_failing_row(headline: Headline, miss: NearMiss, target: str) -> int:
    """The row with which it fails, when the rows of a table are moved one after another."""
    rows = np.arange(len(span(headline.known.pack, headline.known.given, target)[1]))[:, None]

    def fails(last: int) -> bool:
        positions = {name: np.atleast_1d(at) for name, at in miss.positions.items()}
        positions[target] = positions[target] * (rows <= last)
        ends = {name: positions.pop(name) for name in miss.narrowed}
        job = headline.at_ends(ends) if ends else headline
        if ends and job.objections[miss.subject]:
            return True
        if positions:
            return miss.subject in failures(job.known, job.live, positions)
        return any(other.subject == miss.subject for other in job.rule_misses)

    return bisect_left(range(len(rows) - 1), True, key=fails)


def margins_by_row(known: Columns, misses: Sequence[NearMiss], count: int) -> list[list[Margin]]:
    """For each crossing of a table, the nearest first."""
    found: list[list[Margin]] = [[] for _ in range(count)]
    for miss in misses:
        columns = {}
        for target, at in miss.positions.items():
            numbers = (
                values_at(known.pack, known.given, target, at[..., None]),
                *span(known.pack, known.given, target),
            )
            columns[target] = np.broadcast_to(np.hstack(np.broadcast_arrays(*numbers, at[..., None])), (count, 5))
        for row in np.flatnonzero(np.broadcast_to(miss.where, count)).tolist():
            settings = (
                Setting(target, value, given, low, high, position)
                for target, numbers in columns.items()
                for value, low, given, high, position in [numbers[row].tolist()]
                if not math.isnan(position)
            )
            found[row].append(Margin(miss.subject, tuple(settings)))
    return [sorted(margins, key=lambda margin: margin.distance) for margins in found]


def as_conditions(display: Display, margins: Sequence[Margin]) -> Iterator[Fact]:
    """One for each parameter, under the id of its scatter, with what fails first."""
    told = set()
    for margin in margins:
        scatter = display.pack.scatters[margin.targets[0]]
        if margin.targets not in told:
            told.add(margin.targets)
            says, remedy = sentence(display, margin), remedy_for(display.pack, margin)
            yield Fact(id=scatter.id, kind="condition", says=says, remedy=remedy)


def remedy_for(pack: Pack, margin: Margin) -> str:
    """What fails knows best what lifts it. The scatter's own remedy serves for a check or a risk."""
    subject = pack.facts.get(margin.subject) or pack.basics.get(margin.subject)
    if subject and subject.remedy:
        return f"{subject.remedy} Or rule that value out by testing, and give the narrower range."
    return pack.scatters[margin.targets[0]].remedy


def as_firings(display: Display, margins: Sequence[Margin]) -> Iterator[Firing]:
    pack = display.pack
    for margin in margins:
        scatter = pack.scatters[margin.targets[0]]
        facts: dict[str, float | str] = {}
        for setting in margin.settings:
            table, _, column = setting.target.partition(".")
            if column:
                scale = scale_of(pack, setting.target)
                cell = display.measure(setting.value, scale.unit, 4, display.unit_for(scale))
                earlier = [str(facts[table])] if table in facts else []
                facts[table] = " and ".join([*earlier, f"{display.named(column)} of {cell} in row {setting.row}"])
            else:
                facts[setting.target] = setting.value
        yield Firing(scatter.id, facts, margin.subject, scatter.because, scatter.source, scatter.grade, WITHIN_SCATTER)


def sentence(display: Display, margin: Margin) -> str:
    pack, subject = display.pack, margin.subject
    settings = tuple(_setting(display, setting) for setting in margin.settings)
    what = in_sentence(pack.basics[subject].says if subject in pack.basics else pack.label(subject))
    if subject in pack.events:
        finding = Finding("margins.risk", settings=settings, what=what)
    elif subject in pack.basics:
        finding = Finding("margins.basic", settings=settings, what=what)
    elif subject in pack.quantities:
        finding = Finding("margins.check", settings=settings, what=what)
    elif subject in pack.hold_points:
        finding = Finding("margins.hold_point", settings=settings, what=what)
    else:
        finding = Finding("margins.condition", settings=settings, what=what)
    return display.say(finding)


def _setting(display: Display, setting: Setting) -> Finding:
    scale = scale_of(display.pack, setting.target)
    numbers = {"value": setting.value, "low": setting.low, "high": setting.high}
    # In the answer's own US unit, such as psf for a cohesion.
    shown = {name: display.measure(number, scale.unit, 3, display.unit_for(scale)) for name, number in numbers.items()}
    table, _, column = setting.target.partition(".")
    if column:
        return Finding("margins.cell", column=Named(column), row=setting.row or 1, table=Named(table), **shown)
    return Finding("margins.answer", name=display.phrase(setting.target), **shown)
