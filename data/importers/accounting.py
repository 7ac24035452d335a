"""What an import leaves unread, and which of it could bear on the verdict."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ...knowledge.problems import quoted
from ...knowledge.reading.descriptions import Vocabulary
from ...knowledge.reading.phrases import finder
from ...knowledge.reading.second_ground import SecondGround
from ..unread import MOST_UNREAD, Unread, distinct
from .holes import UNITS, Hole, Stratum
from .line import Line
from .notes import Notes
from .passages import Passage
from .remarks import Doubt, RemarkReader
from .renewal import origin_of, parts_of
from .stated import StatedFigures
from .troubles import TroubleReader

# More items than this with one cause in one hole are reviewed together.
_MOST_APART = 8


def unread_of(near: Sequence[Hole], line: Line, vocabulary: Vocabulary, notes: Notes) -> list[Unread]:
    """Of the files as a whole, and of each hole that is not known to be far away."""
    accounts = _Accounts(vocabulary, line, notes)
    items = [*notes.unread, *accounts.of_files(notes.passages), *accounts.of_pits(near)]
    items += [item for hole in near for item in accounts.of_hole(hole)]
    items = _folded(distinct(items), lambda item: (item.text, item.why), 1)
    items = _folded(items, lambda item: (item.about.partition(" at ")[0], item.why), _MOST_APART)
    if sum(item.holds for item in items) > MOST_UNREAD // 2:
        items = _folded(items, lambda item: (), _MOST_APART)
    return list(distinct(items))


class _Accounts:
    def __init__(self, vocabulary: Vocabulary, line: Line, notes: Notes) -> None:
        self.vocabulary, self.line, self.reader = vocabulary, line, RemarkReader(vocabulary)
        self.notes, self.telling = notes, finder(vocabulary.importer.words.telling)
        self.second, self.troubles = SecondGround(vocabulary), TroubleReader(vocabulary)
        self.figures = StatedFigures(vocabulary.importer)
        self.unknown_soil = soils.if_unknown if (soils := vocabulary.columns.get("soil")) else ""

    def of_files(self, passages: Iterable[Passage]) -> Iterator[Unread]:
        for passage in passages:
            doubt = self.doubt(passage)
            if not (doubt and doubt.holds) and self.tells_of_ground(passage):
                doubt = Doubt("It tells of the ground, and no hole takes it.", True)
            if not (doubt and doubt.holds) and passage.kind == "remark" and (why := self.trouble(passage)):
                doubt = Doubt(why, True)
            if doubt:
                yield Unread(passage.place, passage.text, doubt.why, doubt.holds, origin=passage.file)

    def tells_of_ground(self, passage: Passage) -> bool:
        text, vocabulary = passage.text, self.vocabulary
        if not passage.of_ground or passage.kind in ("label", "aside"):
            return False
        names_soil = passage.kind != "code" and vocabulary.names_soil(text)
        has_figures = passage.kind != "code" and any(
            figure.test in UNITS for figure in self.figures.within(text) if not math.isnan(figure.value)
        )
        return names_soil or has_figures or bool(vocabulary.stones(text)) or vocabulary.has_voids(text)

    def of_hole(self, hole: Hole) -> Iterator[Unread]:
        deepest = self.line.depth_at(hole) + self.vocabulary.importer.harmless.below
        described = [
            (Passage(hole.file, stratum.place, stratum.description, stratum.top, "description"), [stratum])
            for stratum in hole.strata
            if not stratum.is_coded
        ]
        remarks = [(passage, _strata_round(passage, hole)) for passage in hole.remarks]
        if hole.water_strike < 0:
            text, why = (
                f"Water {self.notes.as_read(-hole.water_strike)} above the ground",
                self.vocabulary.importer.water_above_ground,
            )
            remarks.append((Passage(hole.file, hole.file, text, why=why), []))
        for passage, strata in (*remarks, *described):
            if any({stratum.soil, stratum.consistency} & {*passage.expected_in} for stratum in strata):
                continue
            doubt = self.doubt(passage)
            if not (doubt and doubt.holds) and (word := self.unlogged(passage, hole)):
                doubt = Doubt(f"It tells of {quoted(word)}, which the hole's strata do not.", True)
            if (
                not (doubt and doubt.holds)
                and hole.bored
                and (why := self.worse(passage, strata, hole) or self.trouble(passage))
            ):
                doubt = Doubt(why, True)
            if not doubt:
                continue
            # Water under pressure can rise into a bore from below it.
            if doubt.holds and passage.depth > deepest and not self.vocabulary.has_inflow(passage.text):
                doubt = Doubt(f"{doubt.why} It lies well below the bore.", False)
            about = hole.logged_as + ("" if math.isnan(passage.depth) else f" at {passage.depth:.2f}")
            place = passage.place if passage.place.endswith(f", {hole.name}") else f"{passage.place}, {hole.name}"
            yield Unread(place, passage.text, doubt.why, doubt.holds, about, origin_of(passage.file, hole.name))

    def of_pits(self, holes: Sequence[Hole]) -> Iterator[Unread]:
        """A pit gives no layers, so peat that no boring met would be lost."""
        bored = {stratum.soil for hole in holes if hole.bored for stratum in hole.strata}
        for hole in (hole for hole in holes if not hole.bored):
            for stratum in hole.strata:
                if stratum.soil not in bored and self.telling.fullmatch(stratum.soil):
                    why = f"A pit gives no layers, and no boring shows {stratum.soil}."
                    yield Unread(f"{stratum.place}, {hole.name}", stratum.description, why, True, hole.name, hole.file)

    def worse(self, passage: Passage, strata: Sequence[Stratum], hole: Hole) -> str:
        """Why the layers in which these words stand are better ground than they tell of, if they are."""
        if not passage.is_in_place or passage.kind == "label":
            return ""
        for stratum in (stratum for stratum in strata if stratum.description == passage.text):
            if symbol := self.vocabulary.contrary_symbol(passage.text, stratum.soil):
                return f"The symbol {symbol} is not that of {stratum.soil}, which the layer is taken as. Correct one."
        if passage.of_ground and (why := self.figures.weaker(passage, strata, hole)):
            return why
        # A sample or a note at a boundary may be of the stratum on its other side.
        if passage.text not in (stratum.description for stratum in strata) and math.isnan(passage.thickness):
            reach = self.second.rules.thinnest
            beside = [hole.stratum_at(passage.depth - reach), hole.stratum_at(passage.depth + reach)]
            named = self.vocabulary.read(passage.text)[0]
            if any(
                stratum and named and stratum.soil == named and not self.worse_than(stratum, passage)
                for stratum in beside
            ):
                return ""
        for stratum in strata:
            if found := self.worse_than(stratum, passage):
                layer = f"{stratum.consistency} {stratum.soil or self.unknown_soil}".replace("_", " ").strip()
                return f"It tells of {quoted(found)} in a layer that is taken as {layer}. Log that as a stratum."
        return ""

    def worse_than(self, stratum: Stratum, passage: Passage) -> str:
        return self.second.worse(
            passage.text, stratum.soil or self.unknown_soil, stratum.consistency, passage.thickness
        )

    def trouble(self, passage: Passage) -> str:
        return "" if passage.kind in ("label", "aside") else self.troubles.why(passage.text, passage.kind == "remark")

    def doubt(self, passage: Passage) -> Doubt | None:
        of_words = self.reader.doubt(passage.text, passage.kind)
        if passage.why and (passage.holds or not (of_words and of_words.holds)):
            return Doubt(passage.why, passage.holds)
        return of_words

    def unlogged(self, passage: Passage, hole: Hole) -> str:
        """A word for weak ground that stands in a remark alone, or in a code but not in that code's own stratum."""
        strata = hole.strata
        if passage.kind in ("code", "aside"):
            strata = _strata_round(passage, hole)
            found = self.telling.fullmatch(self.vocabulary.read(passage.text)[0]) if strata else None
        else:
            found = self.telling.search(self.vocabulary.affirmed(passage.text)) if passage.kind == "remark" else None
        if not found:
            return ""
        logged = " ".join(f"{stratum.description} {stratum.soil}" for stratum in strata).lower()
        return "" if found[0].lower() in logged else found[0].lower()


def _strata_round(passage: Passage, hole: Hole) -> list[Stratum]:
    """All that it spans. Words at the very end of a log are of its last stratum."""
    top, base = passage.depth, passage.depth + passage.thickness
    if spanned := [stratum for stratum in hole.strata if min(stratum.bottom, base) - max(stratum.top, top) > 0 < base]:
        return spanned
    return [stratum] if (stratum := hole.stratum_at(top)) else hole.strata[-1:] if top >= hole.depth else []


def _folded(items: Iterable[Unread], kind: Callable[[Unread], object], most: int) -> list[Unread]:
    """A large group becomes one item, whose key covers all its holes and all its text."""
    groups = defaultdict(list)
    for item in items:
        groups[parts_of(item.origin)[0], item.holds, kind(item)].append(item)
    folded = []
    for group in groups.values():
        if len(group) <= most:
            folded += group
            continue
        place, text = (
            f"{group[0].place}, and {len(group) - 1:,} more",
            " / ".join(dict.fromkeys(item.text for item in group)),
        )
        about = ", ".join(sorted({item.about for item in group}))
        holes = dict.fromkeys(hole for item in group for hole in parts_of(item.origin)[1])
        origin = origin_of(parts_of(group[0].origin)[0], *holes)
        folded.append(replace(group[0], place=place, text=text, about=about, origin=origin, key=""))
    return folded
