"""Checks that no two things which a pack says can give the crew opposite orders."""

import re
from collections.abc import Iterator

from ..evaluation.orders import is_urgent
from ..pack import Pack
from ..schema import Fact


def levers_named(pack: Pack, text: str) -> list[str]:
    return [
        name
        for name, lever in pack.header.levers.items()
        if any(re.search(rf"\b{re.escape(words)}\b", text, re.IGNORECASE) for words in lever.words)
    ]


def _instruction(fact: Fact) -> str:
    return fact.remedy if fact.kind == "hold_point" else fact.says


def unsound_orders(pack: Pack) -> Iterator[tuple[str, str]]:
    levers = pack.header.levers
    for name, fact in pack.facts.items():
        if unknown := [
            lever for lever, order in fact.orders.items() if lever not in levers or order not in levers[lever].orders
        ]:
            yield name, f"'{unknown[0]}: {fact.orders[unknown[0]]}' is not among the 'levers' of pack.yaml."
            continue
        strictest = {lever for lever, order in fact.orders.items() if order == levers[lever].orders[0]}
        if is_urgent(fact) and fact.orders.keys() - strictest and not fact.if_overruled:
            yield name, "a stricter order can overrule it, so it needs 'if_overruled'."
        for lever in sorted({*levers_named(pack, fact.if_overruled)} - strictest):
            yield name, f"'if_overruled' still speaks of the {lever}, on which it may have been overruled."


def undeclared_orders(pack: Pack) -> Iterator[tuple[str, str]]:
    for name, fact in pack.facts.items():
        if is_urgent(fact) or fact.kind == "advice":
            for lever in levers_named(pack, _instruction(fact)):
                if lever not in fact.orders:
                    yield name, f"it speaks of the {lever}, so say under 'orders' what it orders."
