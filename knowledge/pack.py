"""A loaded pack: its catalogue of items, the graph between them, and what follows from that graph."""

from dataclasses import dataclass
from functools import cached_property

from . import schema
from .catalogue import PHASE, Catalogue
from .conditions import ALWAYS, Condition, Test, names_in, tests_in
from .graph import Graph


@dataclass(frozen=True, eq=False)
class Pack(Catalogue):
    @cached_property
    def graph(self) -> Graph:
        return Graph(self)

    @cached_property
    def hold_checks(self) -> dict[str, schema.HoldCheck]:
        """The check behind each hold point. Unless it is declared, any optional input that it reads begins it."""
        checks = {}
        for name in self.hold_points:
            results = tuple(sorted(self.graph.quantities_read(name)))
            inputs = (self.attributes[read] for read in self.graph.deciding(*results) & self.attributes.keys())
            begun_by = tuple(sorted(item.id for item in inputs if not item.asked))
            checks[name] = self.facts[name].check or schema.HoldCheck(results=results, begun_by=begun_by)
        return checks

    @cached_property
    def limits(self) -> dict[str, set[str]]:
        """For each number, the parameters with which a rule or a check compares it."""
        limits = {name: {item.check.least} for name, item in self.quantities.items() if item.check}
        for test in (test for rule in self.rules.values() for test in tests_in(rule.when) if test.operator != "is"):
            limits.setdefault(test.name, set()).add(test.operands[0])
        return limits

    @cached_property
    def scattering(self) -> frozenset[str]:
        """All that is worked out from a parameter that scatters."""
        return self.graph.downstream(*(target.partition(".")[0] for target in self.scatters))

    @cached_property
    def guarded(self) -> set[str]:
        """The answers on which a hold point rests."""
        return self.graph.deciding(*self.hold_points) & self.attributes.keys()

    @cached_property
    def mobilised(self) -> dict[str, float]:
        """The controls that only the checks at mobilisation ask for, each as it is once they are passed."""
        due, earlier = (
            self.graph.deciding(*(name for name in self.hold_points if self.facts[name].stage in stages))
            for stages in (("mobilisation",), ("design", "investigation"))
        )
        return {
            name: float(item.higher_is_better)
            for name, item in self.attributes.items()
            if name in due and name not in earlier and item.role == "control" and item.better in ("yes", "no")
        }

    @cached_property
    def outlasting(self) -> dict[str, Condition]:
        """Where an answer that a hold point reads is in force: in any phase, whichever one it is asked in."""
        phased = (name for name in self.guarded if PHASE in names_in(self.attributes[name].applies))
        return {name: _in_any_phase(self.attributes[name].applies) for name in phased}


def _in_any_phase(condition: Condition) -> Condition:
    if isinstance(condition, Test):
        return ALWAYS if condition.name == PHASE else condition
    return type(condition)(tuple(map(_in_any_phase, condition.parts)))
