"""Published models that are retrained on a pack's formulas."""

from typing import Annotated, Literal

from pydantic import (
    Field,
)

from .base import Item, Text


class Study(Item):
    """A published model, retrained on the pack's own formulas by `borewise study`. No assessment uses it."""

    label: Text
    note: Text
    kind: Literal["network", "bayes"]
    # Each input's range in its attribute's unit, sampled evenly; and the answers that stay fixed.
    inputs: dict[str, tuple[float, float]]
    fixed: dict[str, str] = {}
    outputs: Annotated[tuple[str, ...], Field(min_length=1)]
    runs: Annotated[int, Field(ge=50, le=100_000)]
    hidden: tuple[int, ...] = ()
    # For `bayes`: the values that part the first output's classes, and the classes' names.
    cuts: tuple[float, ...] = ()
    classes: tuple[str, ...] = ()
    # The source's own connection-weight products, for each input and then each output.
    published: dict[str, tuple[float, ...]] = {}
