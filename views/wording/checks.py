"""Calculated results beside their limits, in words."""

import math
import re
from dataclasses import dataclass

from ...engine.assessing.assessment import Assessment, Calculated
from ...engine.case import Case
from ...knowledge.evaluation.calculation import unit_of
from ...knowledge.schema import PLACEHOLDER
from ...knowledge.writing.display import percent
from ...knowledge.writing.phrases import sentences

STRETCH_HEADINGS = ("Under", "Cover", "Safety factor", "Release", "")


@dataclass(frozen=True)
class Result:
    label: str
    text: str
    fails: bool = False


def _compared(case: Case, name: str) -> dict[str, str]:
    """A known check's result and its limit, by name: the two numbers behind its ratio, if they tell the same story."""
    check, known = case.pack.quantities[name].check, case.known.scalar
    assert check is not None
    result, limit = name, check.least
    if check.compares:
        found, wanted = map(known, check.compares)
        if math.isfinite(found) and math.isfinite(wanted) and (found < wanted) == (known(result) < known(limit)):
            result, limit = check.compares
    return dict(
        zip((result, limit), case.display.beside(known(result), known(limit), unit_of(case.pack, result)), strict=True)
    )


def _known_check(case: Case, name: str, fails: bool) -> Result:
    (subject, result), (_, limit) = _compared(case, name).items()
    return Result(case.pack.label(subject), f"{result}; {limit} is required. {'Fails' if fails else 'Passes'}.", fails)


def _result(case: Case, name: str, found: Calculated) -> Result:
    if found.least is not None and math.isfinite(case.known.scalar(name)):
        return _known_check(case, name, not found.passes)
    text = " to ".join(dict.fromkeys(case.display.value(name, end) for end in (found.low, found.high)))
    if found.least is not None:
        outcome = "Likely to pass" if found.passes else "Likely to fail" if found.high < found.least else "May fail"
        text += f"; {case.display.value(name, found.least)} is required. {outcome}."
    return Result(case.pack.label(name), text, not found.passes)


def results(assessment: Assessment) -> list[Result]:
    """All that the pack shows. A number that a check shows beside its limit is not shown again."""
    case, found = assessment.case, {}
    for name, calculated in assessment.calculated.items():
        if not case.shows_money and case.pack.quantities[name].unit.startswith("money"):
            continue
        result = _result(case, name, calculated)
        if calculated.least is not None or result.label not in found:
            found[result.label] = result
    return list(found.values())


def failed_check_text(case: Case, name: str) -> str:
    check = case.pack.quantities[name].check
    if not (check and check.says):
        result = _known_check(case, name, fails=True)
        return f"{result.label} {result.text}"
    values = {read: case.display.value(read, case.known.scalar(read)) for read in re.findall(PLACEHOLDER, check.says)}
    return sentences(case.display.filled(check.says, {**values, **_compared(case, name)}))


def failed_check_texts(assessment: Assessment) -> list[str]:
    return [failed_check_text(assessment.case, name) for name in assessment.failed_checks]


def stretch_rows(assessment: Assessment) -> list[tuple[str, ...]]:
    """A row for each feature's cover and safety factor, then for the ends and open ground, which have only a chance."""
    display, rows = assessment.case.display, list[tuple[str, ...]]()

    def against(found: float | None, wanted: float | None, unit: str, words: str) -> str:
        if found is None or wanted is None:
            return "not checked"
        return words.format(*display.beside(found, wanted, unit))

    for stretch in sorted(assessment.stretches, key=lambda stretch: not stretch.kind):
        chance = "" if stretch.chance is None else percent(stretch.chance)
        checks = (
            against(stretch.cover, stretch.wanted_cover, "m", "{} ({} wanted)"),
            against(stretch.safety_factor, stretch.wanted_factor, "", "{} (needs {})"),
        )
        outcome = {True: "passes", False: "fails", None: "open"}[stretch.passes]
        rows.append((stretch.name, *checks, chance, outcome) if stretch.kind else (stretch.name, "", "", chance, ""))
    return rows if assessment.features else []
