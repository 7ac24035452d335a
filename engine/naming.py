"""What a user means by a name: an id, a symbol or a label, with suggestions for a near miss."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher

from ..knowledge.pack import Pack
from ..knowledge.problems import listed, quoted

MOST_SUGGESTED = 4
# How alike two words must be, from 0 to 1, for one to pass as a slip for the other.
ALIKE = 0.75


class UnknownNameError(ValueError):
    """`near` has the ids that may have been meant, the likeliest first."""

    def __init__(self, cause: str, near: list[str]) -> None:
        super().__init__(f"{cause} Did you mean {listed(near, 'or')}?" if near else cause)
        self.cause, self.near = cause, near


def named(pack: Pack, typed: str, among: Collection[str], what: str = "known") -> str:
    """The id that was meant. A part of a name is only ever suggested, since the caller may act on it."""
    if (found := typed if typed in among else pack.id_of(typed)) in among:
        return found
    words = _words(typed)
    labelled = [name for name in among if words and _words(label_of(pack, name)) == words]
    if len(labelled) == 1:
        return labelled[0]
    if labelled:
        raise UnknownNameError(f"{quoted(typed)} names more than one thing.", labelled[:MOST_SUGGESTED])
    raise UnknownNameError(f"{quoted(typed)} is not {what}.", _near(pack, words[:12], among))


def label_of(pack: Pack, name: str) -> str:
    return pack.label(name) if name in pack.items or name in pack.scales else name


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _near(pack: Pack, words: list[str], among: Collection[str]) -> list[str]:
    """Those that hold most of the words. Among equals, the order of `among` stands."""
    spelt = {name: {*_words(name), *_words(label_of(pack, name))} for name in among}
    vocabulary = set[str]().union(*spelt.values())
    akin = [{other for other in vocabulary if _is_like(word, other)} for word in words]
    held = {name: sum(not like.isdisjoint(own) for like in akin) for name, own in spelt.items()}
    most = max(held.values(), default=0)
    if most <= len(words) / 2:
        return []
    whole = "_".join(words)
    best = [name for name in among if held[name] == most]
    return sorted(best, key=lambda name: SequenceMatcher(None, whole, name).ratio() < ALIKE)[:MOST_SUGGESTED]


def _is_like(word: str, other: str) -> bool:
    if word == other or (len(word) > 2 and other.startswith(word)):
        return True
    matcher = SequenceMatcher(None, word[:40], other)
    return len(word) > 3 and matcher.real_quick_ratio() >= ALIKE and matcher.ratio() >= ALIKE
