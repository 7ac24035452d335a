"""An adviser is a pack with its model and a company's settings. A case is one project put before it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from ..data.projects.project import Answer, Project
from ..data.settings import Company
from ..knowledge.arrays import FALSE
from ..knowledge.evaluation.columns import Columns, Given
from ..knowledge.evaluation.implications import with_implications
from ..knowledge.evaluation.sample import ROWS, Sample
from ..knowledge.pack import Pack
from ..knowledge.problems import Argument, refusal
from ..knowledge.writing.display import Display, Measures, Medium
from ..knowledge.writing.pack_wording import worded_for
from ..models.classifiers import Model
from ..models.joint import Joint
from ..models.prior import calibrated
from ..models.storage import default_model, load_model
from ..models.teaching import with_amounts, with_columns, with_reads


# Cached, since drawing a sample takes as long as an assessment and does not depend on prices.
@lru_cache(maxsize=16)
def _sample(pack: Pack, rows: int, lapses: tuple[tuple[str, tuple[float, float]], ...]) -> Sample:
    return Sample(pack, rows, lapses=dict(lapses))


class Adviser:
    def __init__(self, pack: Pack, model: Model | Path | None = None, company: Company | None = None) -> None:
        self.company = (company or Company()).for_pack(pack)
        self.settings = self.company.settings
        self.own_model = model is not None
        # Its screens then name the commands of the prompt, and show no money until the job's size is known.
        self.in_consultation = False
        self.model = load_model(model, pack) if isinstance(model, Path) else model or default_model(pack)
        self.source_pack = with_columns(pack, self.model.columns)
        self.pack = self._with_own_amounts(with_reads(self.company.priced(pack), self.model))
        self.classifiers = dict(self.model.classifiers)
        if changed := {event: own.drivers for event, own in self.settings.events.items() if own.drivers}:
            self._reweigh(changed)

    def _with_own_amounts(self, pack: Pack) -> Pack:
        """The pack with the model's learnt costs and delays, except where the settings give their own."""
        model, own = self.model, self.settings.events
        if model.costs and model.currency != self.settings.currency:
            cause = f"Its costs were learnt in {model.currency}, and this job is priced in {self.settings.currency}."
            raise refusal(Argument("model"), cause, "Give the settings with which it was trained.")
        costs = {event: amounts for event, amounts in model.costs.items() if not (event in own and own[event].cost)}
        delays = {event: amounts for event, amounts in model.delays.items() if not (event in own and own[event].delay)}
        return with_amounts(pack, costs, delays)

    def _reweigh(self, changed: Mapping[str, Mapping[str, float]]) -> None:
        """Applies a company's own driver strengths, keeping each event's rate on a typical job as it was."""
        usual = Joint(Columns(self.pack, {}, Sample(self.pack)), self.model.classifiers)
        for event, ratios in changed.items():
            drivers, classifier = self.pack.events[event].drivers, self.classifiers[event]
            weights = {name: self.pack.weight(drivers[name])[1] * math.log(ratio) for name, ratio in ratios.items()}
            self.classifiers[event] = classifier.model_copy(update={"weights": classifier.weights | weights})
        rates = {event: float(usual.chance(event).mean()) for event in changed}
        self.classifiers = calibrated(usual.columns.known, self.classifiers, rates)

    def sample(self, rows: int = ROWS) -> Sample:
        return _sample(self.source_pack, rows, tuple(self.company.lapses(self.pack).items()))

    def joint(self, known: Columns, rows: int = ROWS) -> Joint:
        rates = {name: value for name, value in self.settings.rates.items() if name in self.pack.quantities}
        return Joint(known.changed(rates).filled(self.sample(rows)), self.classifiers)

    @cached_property
    def typical(self) -> Joint:
        """A crossing of which nothing is known."""
        return self.joint(Columns(self.pack, {}))


@dataclass(frozen=True, eq=False)
class Case:
    adviser: Adviser
    project: Project
    medium: Medium = "screen"

    @cached_property
    def pack(self) -> Pack:
        """The pack, with its sentences worded for this reader."""
        return worded_for(self.adviser.pack, Measures(self.project.units, self.adviser.settings.currency, self.medium))

    @cached_property
    def display(self) -> Display:
        return Display(
            self.project.units,
            self.adviser.settings.currency,
            self.medium,
            pack=self.pack,
            answers=self.project.answers,
        )

    def for_document(self) -> "Case":
        return replace(self, medium="document")

    @cached_property
    def _implied(self) -> tuple[Columns, dict[str, str]]:
        return with_implications(self.adviser.pack, self.project.stated)

    @property
    def given(self) -> Given:
        return self._implied[0].given

    @property
    def implied_by(self) -> dict[str, str]:
        return self._implied[1]

    @cached_property
    def joint(self) -> Joint:
        return self.adviser.joint(self._implied[0])

    @property
    def filled(self) -> Columns:
        return self.joint.columns

    @property
    def known(self) -> Columns:
        return self.joint.columns.known

    @cached_property
    def lacks_for_size(self) -> list[str]:
        """The answers without which any sum of money would be that of an average job, and not of this one."""
        pack, known = self.pack, self.known
        value = pack.quantities.get(pack.header.job_value)
        is_classed = pack.header.size_class in self.project.answers and known.scalar(pack.header.size_class) >= 0
        if value is None or is_classed or math.isfinite(known.scalar(value.given or value.id)):
            return []
        sizes = {name for name in pack.framing if pack.attributes[name].type == "number"} & pack.graph.upstream(
            value.id
        )
        return [
            basic.needs[0]
            for basic in pack.basics.values()
            if basic.needs[0] in sizes
            and known.truth(basic.when).item() != FALSE
            and not any(math.isfinite(known.scalar(name)) for name in basic.needs)
        ]

    @property
    def shows_money(self) -> bool:
        return not (self.adviser.in_consultation and self.lacks_for_size)

    def is_calculated(self, attribute: str) -> bool:
        """Whether a calculation has settled this answer."""
        return attribute in self.pack.settlements and math.isfinite(self.known.settled(attribute).item())

    def with_project(self, project: Project) -> "Case":
        return replace(self, project=project)

    def with_answers(self, changes: Mapping[str, Answer]) -> "Case":
        return self.with_project(self.project.with_answers(changes))
