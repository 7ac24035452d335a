"""The words and notations that a pack allows for one attribute or column, beyond its choices and units."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Words = tuple[str, ...]
# One grade under its two names, such as B and L245, differs by less than this.
SAME_GRADE = 0.02


def words_of(text: str) -> Words:
    """Without case, accents or punctuation, so that PE-100 and pe 100 are the same. A question mark counts."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return tuple(re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+|[?<>+~]", "".join(letters).casefold()))


def size_words(text: str) -> Words:
    """The words of a named size or grade, in one order: 12" NPS is NPS 12."""
    words = [word for word in words_of(text.replace("½", " ½").replace("¼", " ¼")) if word not in ("in", "inch")]
    return tuple(sorted(words, key=lambda word: word[0].isdigit()))


@dataclass(frozen=True)
class Notation:
    # What other people's tables may call it. These are only ever offered as guesses.
    headings: tuple[str, ...] = ()
    # The value that each phrase stands for; and why each of the vague ones settles nothing.
    meanings: Mapping[Words, float] = field(default_factory=dict)
    vague: Mapping[Words, str] = field(default_factory=dict)
    # For a number, the first name under which each value is sold, such as X60.
    names: Mapping[float, str] = field(default_factory=dict)
    # Phrases that leave a value as it is, such as the "stiff" of "stiff clay".
    qualifiers: frozenset[Words] = frozenset()
    # A dimension ratio, such as SDR 11: its names, and the attribute that it divides.
    ratio_names: Words = ()
    ratio_of: str = ""
    # A name such as DN, whose number is the size itself where another answer is one of these choices.
    literal_name: str = ""
    literal_if: str = ""
    literal_choices: tuple[float, ...] = ()
    # The answer whose words may give this one too, as a material of PE100 gives the grade.
    found_in: str = ""
    percent: Literal["slope", "same"] | None = None
    us_unit: str = ""
    # For the layers' columns: the choice that a log's description gives, and whether one may be typed for the choice.
    found_in_prose: Callable[[str], float | None] | None = field(default=None, compare=False)
    takes_prose: bool = False

    def __hash__(self) -> int:
        return hash((len(self.meanings), self.ratio_of, self.percent, self.us_unit))

    def meaning(self, text: str) -> float | None:
        """The value of a run of known phrases that all mean the same, such as "X65 steel" or "Lean Clay (CL)"."""
        if not self.meanings or len(text) >= 100:
            return None
        if (size := self.meanings.get(size_words(text))) is not None:
            return size
        words, values = words_of(text), set()
        while words:
            starts = (words[:end] for end in range(len(words), 0, -1))
            known = next((start for start in starts if start in self.meanings or start in self.qualifiers), None)
            if known is None:
                return None
            values |= {self.meanings[known]} if known in self.meanings else set()
            words = words[len(known) :]
        return values.pop() if len(values) == 1 else None

    def mentioned(self, text: str) -> float | None:
        """The least value of any known phrase in running text, such as the firm of "firm to stiff clay"."""
        return min(self._all_mentioned(text), default=None)

    def contradicts(self, text: str, value: float) -> bool:
        """Whether the text names values, and this is none of them. Pipe may be certified to two grades."""
        named = self._all_mentioned(text) if math.isfinite(value) else []
        tolerance = SAME_GRADE if self.names else 0
        return bool(named) and not any(math.isclose(value, other, rel_tol=tolerance) for other in named)

    def _all_mentioned(self, text: str) -> list[float]:
        words, values, at = words_of(text), [], 0
        longest = max(map(len, self.meanings), default=0)
        while at < len(words):
            starts = (words[at : at + size] for size in range(longest, 0, -1))
            known = next((start for start in starts if start in self.meanings), ())
            values += [self.meanings[known]] if known else []
            at += len(known) or 1
        return values

    def ratio(self, text: str) -> float | None:
        """The 11 of SDR 11."""
        found = re.fullmatch(r"([a-z]+) ?[-=]? ?(\d{1,2}(?:[.,]\d{1,2})?)", text.strip().lower())
        return float(found[2].replace(",", ".")) if found and found[1] in self.ratio_names else None

    def literal(self, text: str) -> str | None:
        """The 250 of DN 250."""
        words = size_words(text) if self.literal_name else ()
        return words[1] if len(words) == 2 and words[0] == self.literal_name and words[1].isdecimal() else None

    def prefix_in(self, heading: str) -> str:
        """The SDR or NPS that a heading may put before each bare number in its column."""
        names = {*self.ratio_names, *(words[0] for words in self.meanings if words[-1][0].isdigit())}
        return next((word.upper() for word in words_of(heading) if word in names and len(word) > 1), "")

    @property
    def turn(self) -> int:
        """Answers are read in this order, since a ratio needs its whole, and that may need a choice."""
        return 2 if self.ratio_of else int(bool(self.literal_if))

    def doubt(self, text: str) -> str:
        """Why the text settles nothing, if it holds one of the vague phrases."""
        spaced = f" {' '.join(words_of(text))} "
        return next((cause for words, cause in self.vague.items() if f" {' '.join(words)} " in spaced), "")
