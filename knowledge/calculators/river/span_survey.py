"""What a survey of a river crossing outranks: the cover, armour and supports that are on record."""

from dataclasses import dataclass
from typing import Annotated

from ...findings import Finding, Length
from ...formulas import Measure, formula

Metres = Annotated[float | None, Measure("m", 0)]


@dataclass(frozen=True)
class Survey:
    cover: Metres = None
    standing_span: Metres = None
    assumptions: tuple[Finding, ...] = ()


@formula(
    "span-survey",
    equation="cover = 0 if a span is found, or an exposure has not been made good;  "
    "standing span = min(found span, span after supports)",
    grade="judgement",
    on_columns=False,
)
def span_survey(
    found_span: Metres = None,
    span_after_supports: Metres = None,
    support_spacing: Metres = None,
    exposure_seen: bool = False,
    cover_restored: bool = False,
) -> Survey:
    """The cover and the span that a survey shows."""
    if not found_span:
        if not exposure_seen or cover_restored:
            return Survey()
        return Survey(0.0, assumptions=(Finding("river.seen_exposed"),))
    notes = [Finding("river.span_found", span=Length(found_span, digits=4))]
    standing = min(found_span, span_after_supports or found_span)
    if standing < found_span:
        notes.append(Finding("river.span_supported", span=Length(standing, digits=4)))
    elif support_spacing and support_spacing < found_span:
        notes.append(Finding("river.span_outranks_supports", spacing=Length(support_spacing, digits=4)))
    return Survey(0.0, standing, tuple(notes))
