"""What a user means by a name: an id, a symbol or a label, with suggestions for a near miss."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ..knowledge.pack import Pack
from ..knowledge.problems import UnknownNameError, quoted, refusal

MOST_SUGGESTED = 4
# How alike two words must be, from 0 to 1, for one to pass as a slip for the other.
ALIKE = 0.75


def find(pack: Pack, typed: str, among: Collection[str]) -> list[str]:
    """Those with this id, symbol or label. Only a label can belong to more than one."""
    for name in (typed, typed.lower(), pack.id_of(typed)):
        if name in among:
            return [name]
    return [name for name in _labels(pack).get(_words(typed), ()) if name in among]


def named(pack: Pack, typed: str, among: Collection[str], what: str = "known") -> str:
    """The id that was meant. A part of a name is only ever suggested, since the caller may act on it."""
    found = find(pack, typed, among)
    if len(found) > 1:
        raise UnknownNameError(f"{quoted(typed)} names more than one thing.", found[:MOST_SUGGESTED])
    if not found:
        raise UnknownNameError(f"{quoted(typed)} is not {what}.", _near(pack, _words(typed)[:12], among))
    return found[0]


def require(pack: Pack, typed: str, among: Collection[str], what: str, place: str) -> str:
    try:
        return named(pack, typed, among, what)
    except UnknownNameError as error:
        raise refusal(place, str(error)) from None


@lru_cache(maxsize=8)
def _labels(pack: Pack) -> dict[tuple[str, ...], list[str]]:
    labels = defaultdict(list)
    for name in pack.items:
        labels[_words(pack.label(name))].append(name)
    return labels


def label_of(pack: Pack, name: str) -> str:
    return pack.label(name) if name in pack.items or name in pack.scales else name


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text.casefold()))


def _near(pack: Pack, words: Sequence[str], among: Collection[str]) -> list[str]:
    """Those whose names hold most of the words, or else whose descriptions hold them all."""
    by_name = {name: f"{name} {label_of(pack, name)}" for name in among}
    described = {name: getattr(pack.items.get(name), "description", "") for name in among}
    return _holding(words, by_name, len(words) // 2 + 1) or _holding(words, described, max(len(words), 1))


def _holding(words: Sequence[str], texts: Mapping[str, str], least: int) -> list[str]:
    spelt = {name: set(_words(text)) for name, text in texts.items()}
    vocabulary = set[str]().union(*spelt.values())
    akin = [{other for other in vocabulary if _is_like(word, other)} for word in words]
    held = {name: sum(not like.isdisjoint(own) for like in akin) for name, own in spelt.items()}
    most = max(held.values(), default=0)
    if most < least:
        return []
    whole = "_".join(words)
    best = [name for name in texts if held[name] == most]
    return sorted(best, key=lambda name: SequenceMatcher(None, whole, name).ratio() < ALIKE)[:MOST_SUGGESTED]


def _is_like(word: str, other: str) -> bool:
    if word == other or (len(word) > 2 and other.startswith(word)):
        return True
    matcher = SequenceMatcher(None, word[:40], other)
    return len(word) > 3 and matcher.real_quick_ratio() >= ALIKE and matcher.ratio() >= ALIKE
