"""The answers that the holes settle, beside the layers. Each rests on the ground down to the bore's depth."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...knowledge.reading.descriptions import Vocabulary
from ...knowledge.schema import ImportedItem
from ..evidence import Imported
from ..unread import Unread
from .borings import Summary
from .holes import Hole, Result, Stratum
from .line import Line
from .notes import Notes


@dataclass
class Import:
    """`answers` are as a project file holds them, and `evidence` names the files behind each."""

    answers: dict[str, Any] = field(default_factory=dict)
    evidence: dict[str, Imported] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # All that the project's layers now hold.
    borings: list[Summary] = field(default_factory=list)
    # What the files hold that was not used, and first what could bear on the verdict.
    unread: list[Unread] = field(default_factory=list)
    # What the project held that is gone, each as a sentence.
    replaced: list[str] = field(default_factory=list)
    # The origins of the stored items that these take the place of.
    withdrawn: list[str] = field(default_factory=list)


class Found(NamedTuple):
    finding: ImportedItem
    answer: str
    files: Sequence[str]
    holes: Sequence[str]


def _found(finding: ImportedItem, answer: str, holes: Iterable[Hole]) -> Found:
    holes = list(holes)
    return Found(finding, answer, [hole.file for hole in holes], [hole.name for hole in holes])


def _measured(finding: ImportedItem, answer: str, hole: Hole, result: Result) -> Found:
    return Found(finding, answer, [result.file or hole.file], [hole.name])


class Ground:
    """With the bore's depth unknown, any of the logged ground may be crossed."""

    def __init__(self, holes: Sequence[Hole], line: Line, vocabulary: Vocabulary, notes: Notes) -> None:
        self.holes, self.vocabulary, self.notes, self.importer = holes, vocabulary, notes, vocabulary.importer
        self.depths = {hole: line.depth_at(hole) for hole in holes}

    def findings(self) -> Iterator[Found]:
        yield from self.plasticity()
        yield from self.stones()
        yield from self.voids()
        yield from self.inflow()
        yield from self.gravel()
        yield from self.rock()

    def results(self, test: str) -> list[tuple[Hole, Result]]:
        tested = [(hole, result) for hole in self.holes for result in hole.results if result.test == test]
        return [(hole, result) for hole, result in tested if not result.depth > self.depths[hole]]

    def strata(self, soil: str | None) -> list[tuple[Hole, Stratum]]:
        named = [(hole, stratum) for hole in self.holes for stratum in hole.strata if stratum.soil == soil]
        return [(hole, stratum) for hole, stratum in named if not stratum.top > self.depths[hole]]

    def words(self, unless_in: str | None = None) -> Iterator[tuple[Hole, float, str]]:
        """All that is said of the ground outside one soil, with its depth if that is known."""
        for hole in self.holes:
            said = [(stratum.top, stratum.description, stratum.soil) for stratum in hole.strata]
            said += [
                (remark.depth, remark.text, hole.soil_at(remark.depth)) for remark in hole.remarks if remark.of_ground
            ]
            yield from ((hole, depth, text) for depth, text, soil in said if soil != unless_in)

    def plasticity(self) -> Iterator[Found]:
        """The highest index, and the fines of the grading nearest to that sample in the same hole."""
        if not (tests := self.results("plasticity_index")):
            return
        hole, worst = max(tests, key=lambda test: test[1].value)
        yield _measured("plasticity_index", f"{worst.value:.4g}", hole, worst)
        within = self.importer.grading_within
        near = [
            result for result in hole.results if result.test == "fines" and abs(result.depth - worst.depth) <= within
        ]
        if near:
            nearest = min(near, key=lambda grading: abs(grading.depth - worst.depth))
            yield _measured("fines", f"{round(nearest.value, 1):g}%", hole, nearest)
        else:
            self.notes.add(
                f"The fines content is not settled: no grading test lies within {self.notes.length(within)} of the "
                "most plastic sample."
            )

    def stones(self) -> Iterator[Found]:
        """Only ever yes: a boring is too narrow to show that there are none."""
        # A broken core of rock is often logged as cobbles.
        said = self.words(unless_in=self.importer.kinds.get("rock"))
        # A remark such as "boulder at 4 m" names no stratum of them.
        beds = {stratum.description for hole in self.holes for stratum in hole.strata}
        stony = [
            (hole, top, "some" if amount == "mostly" and text not in beds else amount)
            for hole, top, text in said
            if (amount := self.vocabulary.stones(text))
        ]
        stony += [
            (hole, result.depth, "some")
            for hole in self.holes
            for result in hole.results
            if result.test == "cobble_content"
        ]
        if met := [(hole, amount) for hole, top, amount in stony if not top > self.depths[hole]]:
            yield _found("stones", "yes", (hole for hole, _ in met))
            for most in ("mostly", "many"):
                if most in self.importer.stone_amounts and (holes := [hole for hole, amount in met if amount == most]):
                    yield _found("stone_amount", self.importer.stone_amounts[most], holes)
                    break
        elif stony:
            first = self.notes.length(min(top for _, top, _ in stony))
            self.notes.add(
                f"Cobbles or boulders are logged below the bore, from {first}. Import again if it goes deeper."
            )

    def voids(self) -> Iterator[Found]:
        """Only ever yes, and at any depth: a cavity below the bore is a sign of others. Rubble has voids of its own."""
        said = self.words(unless_in=self.importer.kinds.get("made"))
        if holes := [hole for hole, _, text in said if self.vocabulary.has_voids(text)]:
            yield _found("voids", "yes", holes)

    def inflow(self) -> Iterator[Found]:
        """Only ever yes, and at any depth: water under pressure can rise into a bore from below it."""
        above = [hole for hole in self.holes if hole.water_strike < 0]
        if holes := [hole for hole, _, text in self.words() if self.vocabulary.has_inflow(text)] + above:
            yield _found("inflow", "yes", holes)

    def gravel(self) -> Iterator[Found]:
        """Made ground is passed over: a road's sub-base says nothing of the ground that is drilled."""
        beds = self.strata(self.importer.kinds.get("gravel"))
        if clean := [hole for hole, bed in beds if not self.vocabulary.is_bound(bed.description)]:
            yield _found("gravel", "yes", clean)
        made, least = self.importer.kinds.get("made"), self.importer.least_gravel
        graded = [
            (hole, grading) for hole, grading in self.results("gravel_content") if hole.soil_at(grading.depth) != made
        ]
        ungraded = [
            hole
            for hole, bed in beds
            if not any(other is hole and bed.top <= grading.depth < bed.bottom for other, grading in graded)
        ]
        coarsest = max(graded, key=lambda test: test[1].value, default=None)
        if ungraded and least and not (coarsest and coarsest[1].value >= least):
            self.notes.add(f"Gravel that was logged but not graded is taken to be {least:g}% gravel, and may be more.")
            yield _found("gravel_content", f"{least:g}%", ungraded)
        elif coarsest:
            yield _measured("gravel_content", f"{coarsest[1].value:.0f}%", *coarsest)

    def rock(self) -> Iterator[Found]:
        """The strongest test, since it is strong rock that wears the tools."""
        rock = self.importer.kinds.get("rock")
        tests = self.results("rock_strength") + [
            (hole, Result("rock_strength", bed.top, bed.values["rock_strength"]))
            for hole, bed in self.strata(rock)
            if "rock_strength" in bed.values
        ]
        if tests:
            hole, strongest = max(tests, key=lambda test: test[1].value)
            yield _measured("rock_strength", f"{round(strongest.value, 1):g} MPa", hole, strongest)


def reach(holes: Sequence[Hole], line: Line, notes: Notes) -> Iterator[Found]:
    spare = {hole: beyond for hole in holes if not math.isnan(beyond := hole.depth - line.depth_at(hole))}
    if spare:
        deepest = max(spare, key=spare.__getitem__)
        yield _found("reach_depth", "yes" if spare[deepest] > -0.005 else "no", [deepest])
    elif math.isnan(line.depth):
        notes.add(
            "Whether the borings reach the bore's depth is not settled, and ground at every depth is counted: "
            f"answer {line.importer.depth}, and import again."
        )
