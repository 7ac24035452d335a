"""On the command line, a number names what `assess` or `plan` lists under it."""

from collections.abc import Sequence
from typing import TypeVar

from ...knowledge.problems import refusal

Item = TypeVar("Item")


def numbered(typed: str, items: Sequence[Item], screen: str, place: str) -> Item:
    if typed.strip() not in map(str, range(1, len(items) + 1)):
        raise refusal(place, f"`borewise {screen}` lists {len(items)}, so {typed[:20]} names nothing.", "Give a name.")
    return items[int(typed) - 1]
