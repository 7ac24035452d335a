"""Reads a budget, a target and the required and forbidden actions as a user types them."""

import math
from datetime import date
from typing import Unpack

from ...knowledge.pack import Pack
from ...knowledge.problems import Argument, quoted, refusal
from ...knowledge.reading.pairs import split_target
from ...knowledge.reading.values import Scale
from ..case import Adviser
from ..naming import require as require_named
from ..planning.request import Request, Target
from .options import PlanOptions, as_list, refuse_unknown


def read_request(adviser: Adviser, **options: Unpack[PlanOptions]) -> Request:
    refuse_unknown(options, PlanOptions)
    budget, target = options.get("budget"), options.get("target")
    require, forbid = as_list(options.get("require")), as_list(options.get("forbid"))
    if not isinstance(options.get("today"), date | None):
        raise refusal(Argument("today"), f"{quoted(options['today'])} is not a date.", "Give a datetime.date.")
    pack = adviser.pack
    required, forbidden = (
        tuple(require_named(pack, name, pack.actions, "an action", option) for name in names)
        for option, names in ((Argument("require"), require), (Argument("forbid"), forbid))
    )
    if both := sorted(set(required) & set(forbidden)):
        raise refusal(Argument("forbid"), f"{both[0]} is both required and forbidden.", "Keep one.")
    amount = None if budget is None else _budget(adviser, budget if isinstance(budget, str) else f"{budget:.2f}")
    return Request(
        amount,
        None if target is None else _target(pack, target),
        required,
        forbidden,
        options.get("today") or date.today(),
        bool(options.get("spend_all")),
    )


def _budget(adviser: Adviser, text: str) -> float:
    money = Scale(unit="money", range=(0, 1e15))
    try:
        amount = money.read(text, adviser.company.dialect)
    except ValueError as error:
        raise refusal(Argument("budget"), f"{error}.") from None
    if math.isnan(amount):
        raise refusal(Argument("budget"), f"{quoted(text)} is not an amount.", "Write it like 250000.")
    return amount


def _target(pack: Pack, target: float | str) -> Target:
    name, probability = split_target(target)
    if name in ("", "trouble"):
        return Target(probability)
    return Target(probability, require_named(pack, name, pack.events, "an event", Argument("target")))
