"""What an import has to say. A fault that recurs makes one note, however large the file."""

import hashlib
import math
from collections.abc import Sequence

from ...knowledge.problems import some
from ...knowledge.writing.display import Measures
from ..unread import Unread
from .holes import HEADER, UNITS, Hole, Stratum
from .passages import Passage

_MOST_NAMED = 5
_MOST_TESTS = 12


class Notes:
    def __init__(self, measures: Measures) -> None:
        self.measures = measures
        self._cases: dict[str, dict[str, None]] = {}
        # Words that belong to no hole, and what is already known to be unread.
        self.passages: list[Passage] = []
        self.unread: list[Unread] = []

    def add(self, says: str, case: str = "") -> None:
        """A whole sentence; or the start of one, and one of the places or holes that end it."""
        self._cases.setdefault(says, {}).update({case: None} if case else {})

    def length(self, metres: float) -> str:
        return self.measures.measure(metres, "m")

    def as_read(self, value: float, unit: str = "m") -> str:
        """Fine enough to be found in its file."""
        return f"{value:g} {unit}" if unit in ("", "percent") else self.measures.measure(value, unit, 6)

    def figure(self, name: str, value: float) -> str:
        unit = UNITS.get(name, "")
        return f"{value:g}" if unit in ("", "percent") else self.measures.measure(value, unit, 4)

    def stratum(self, stratum: Stratum) -> str:
        """Its words, and whatever else its row gave."""
        words = stratum.description or stratum.soil or "unknown"
        kinds = (word.replace("_", " ") for word in (stratum.consistency, stratum.soil))
        more = [word for word in kinds if word not in words.lower()]
        more += [f"{name} {self.figure(name, value)}" for name, value in sorted(stratum.values.items())]
        return f"{words} ({', '.join(more)})" if more else words

    def log(self, hole: Hole) -> str:
        """A hole's strata in a line."""
        strata, above = [], 0.0
        for stratum in hole.strata:
            top = "" if stratum.top == above else f" from {self.length(stratum.top)}"
            strata.append(f"{self.stratum(stratum)}{top} to {self.length(stratum.bottom)}")
            above = stratum.bottom
        return f"{hole.logged_as}: {'; '.join(strata) or 'no log'}"

    def whole_log(self, hole: Hole) -> str:
        """All that a boring would give the layers, since a review covers only the text that was shown."""
        parts = [self.log(hole)]
        parts += [f"{name} {self.length(value)}" for name in HEADER if not math.isnan(value := getattr(hole, name))]
        for test in sorted({result.test for result in hole.results}):
            tests = sorted((result.depth, result.value) for result in hole.results if result.test == test)
            parts.append(f"{test} {self._tests(test, tests)}")
        return "; ".join(parts)

    def _tests(self, test: str, tests: Sequence[tuple[float, float]]) -> str:
        if len(tests) <= _MOST_TESTS:
            return ", ".join(
                self.figure(test, value) + ("" if math.isnan(depth) else f" at {self.length(depth)}")
                for depth, value in tests
            )
        values, digest = [value for _, value in tests], hashlib.sha256(repr(tests).encode()).hexdigest()[:6]
        span = f"{self.figure(test, min(values))} to {self.figure(test, max(values))}"
        return f"{span} in {len(tests):,} readings (checksum {digest})"

    def sentences(self) -> list[str]:
        return [f"{says}: {some([*cases], _MOST_NAMED)}." if cases else says for says, cases in self._cases.items()]
