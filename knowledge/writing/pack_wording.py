"""A pack whose sentences are worded for one reader. Its values, conditions and ids stay as they are."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, get_args

from pydantic import BaseModel

from ..findings import Figure, Share
from ..pack import Pack
from ..schema import Point
from .display import Display, Measures, Medium
from .sentences import BLANK, Sentence, digits_in


def with_blanks_filled(pack: Pack, reader: Measures) -> Pack:
    """They are filled from the pack's parameters as they now stand, so a company's own values show."""
    display = Display(reader.units, reader.currency, reader.medium, pack=pack)
    changes = _changes({"header": pack.header, "items": dict(pack.items)}, display)
    return replace(pack, **changes) if changes else pack


@lru_cache(maxsize=32)
def worded_for(pack: Pack, reader: Measures) -> Pack:
    worded = with_blanks_filled(pack, reader)
    # The graph is slow to build, and holds no sentences.
    vars(worded)["graph"] = pack.graph
    return worded


def in_every_wording(pack: Pack) -> list[Pack]:
    return [worded_for(pack, Measures(units, medium=medium)) for units in ("si", "us") for medium in get_args(Medium)]


def _worded(part: Any, display: Display) -> Any:
    """The part itself, if nothing in it changes."""
    if isinstance(part, str):
        return _filled(part, display)
    if isinstance(part, Point):
        # On a crew's sheet, a limit with no unit is a share.
        texts = {key: _filled(vars(part)[key], display, as_shares=True) for key in ("text", "response")}
        return part if texts.items() <= vars(part).items() else part.model_copy(update=texts)
    if isinstance(part, BaseModel):
        changes = _changes({key: vars(part)[key] for key in part.model_fields_set}, display)
        return part.model_copy(update=changes) if changes else part
    if isinstance(part, dict):
        changes = _changes(part, display)
        return part | changes if changes else part
    if isinstance(part, tuple) and (changes := _changes(dict(enumerate(part)), display)):
        return tuple(changes.get(at, member) for at, member in enumerate(part))
    return part


def _changes(members: Mapping[Any, Any], display: Display) -> dict[Any, Any]:
    return {
        key: worded
        for key, member in members.items()
        if (type(member) is not str or "{" in member) and (worded := _worded(member, display)) is not member
    }


def _filled(text: str, display: Display, as_shares: bool = False) -> str:
    # A borrowed item brings the figures of the pack that lent it.
    template, figures = (text.template, dict(text.figures)) if isinstance(text, Sentence) else (text, {})
    for blank in BLANK.finditer(template):
        if blank["how"] != "name" and (parameter := display.pack.parameters.get(blank["name"])):
            figures[parameter.id] = Figure(parameter.value, parameter.unit, digits_in(f"{parameter.value:.4g}"))
    shares = {name: Share(figure.value) for name, figure in figures.items() if as_shares and not figure.unit}
    filled = display.filled(template, {**figures, **shares})
    return text if filled == text else Sentence(filled, template, figures)
