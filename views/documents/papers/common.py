"""The parts that several documents share."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from ....engine.assessing.assessment import Assessment
from ....engine.case import Case
from ....engine.handover.dossier import Dossier
from ....knowledge.arrays import FALSE, NOT_APPLICABLE
from ....knowledge.drawings import Listing, Series
from ....knowledge.problems import listed, some
from ....knowledge.reading.units import si_factor
from ....knowledge.schema import PLACEHOLDER, OutlinePart, Point
from ....knowledge.writing.display import counted, percent
from ....knowledge.writing.phrases import in_sentence, sentences
from ....version import VERSION
from ...wording import verdict as verdict_words
from ...wording.checks import stretch_rows
from ...wording.screening import screening_text
from ...wording.unread import LONGEST_QUOTED, unread_text
from ..blocks import Banner, Blanks, Block, Bullets, Cell, Document, Figure, Heading, Rows, Table, Text

LONGEST_NAME = 110


def document(dossier: Dossier, kind: str, blocks: Iterable[Block]) -> Document:
    case = dossier.case
    phase = case.pack.header.phases[case.project.phase].replace("_", " ")
    subtitle = f"{case.pack.header.title} · {phase} phase · {dossier.plan.request.today} · {revision(dossier)}"
    name = clipped(case.project.name, LONGEST_NAME)
    return Document(name, kind, subtitle, list(blocks), case.project.units)


def clipped(text: str, most: int) -> str:
    """On one line and no longer than this, for a page that must stay one page."""
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1].rstrip()}…"


def revision(dossier: Dossier) -> str:
    last, answers = dossier.last_revision, f"(answers {dossier.fingerprint})"
    if last is None:
        return f"Draft: no revision is recorded {answers}"
    if last.fault:
        return f"Draft: revision {last.number} was altered, and cannot be trusted {answers}"
    if not dossier.is_recorded:
        return f"Draft: changed since revision {last.number} {answers}"
    return f"Revision {last.number} of {str(last.content.get('time'))[:10]} {answers}"


def basis(case: Case) -> Text:
    known = sum(not (isinstance(value, float) and math.isnan(value)) for value in case.project.answers.values())
    return Text(
        f"{counted(known, 'answer')} about this job. The rest count as they would on a typical one, "
        "and never clear a hold point. "
        f"Probabilities rest on {case.adviser.model.basis}. Effects and costs are judgement. "
        f"Written by borewise {VERSION}, to support an engineer's decision.",
        "Basis:",
        "soft",
    )


def description(now: Assessment, most: int = 2000) -> Text:
    """One line on the job: what it passes under, its main numbers and choices, and its main answers of yes."""
    case = now.case
    pack, display, handover = case.pack, case.display, case.pack.handover
    # With several features, an answer on the one obstacle would mislead.
    names = [
        name
        for name in dict.fromkeys([*pack.framing, *handover.describes])
        if len(now.features) < 2 or name not in handover.of_one_feature
    ]
    values = {name: value for name in names if math.isfinite(value := case.known.scalar(name))}
    kinds = {name: pack.scales[name].type for name in values}
    facts = []
    if len(now.features) > 1:
        facts.append(f"Under: {some([feature.name for feature in now.features], 4)}")
    facts += [
        f"{pack.label(name)}: {display.value(name, value)}"
        for name, value in values.items()
        if kinds[name] not in ("boolean", "table")
    ]
    facts += [
        pack.label(name)
        for name, value in values.items()
        if kinds[name] == "boolean" and value and name not in case.implied_by
    ]
    kept = [
        fact for fact, total in zip(facts, accumulate(len(fact) + 3 for fact in facts), strict=True) if total <= most
    ]
    if kept != facts:
        kept.append("…")
    return Text(" · ".join(kept) or "Nothing is known of it yet.")


def section(dossier: Dossier, height: float = 2.8) -> Iterator[Block]:
    if dossier.section:
        yield Figure(dossier.case.display.chart(dossier.section), height)
    elif dossier.case.pack.handover.sketch:
        yield Text("No section can be drawn until the length and the depth are known.", style="soft")


def banners(now: Assessment) -> list[Banner]:
    """Feasibility comes first while the job is being planned. After that it is shown only if it fails."""
    feasibility = Banner(now.feasibility, verdict_words.feasibility_reason(now), now.feasibility)
    question = "May work start?" if now.is_planning else "May work start or go on?"
    verdict = Banner(now.verdict, f"{question} {verdict_words.verdict_reason(now)}", now.verdict)
    if now.is_planning:
        return [feasibility, verdict]
    return [verdict, feasibility] if now.feasibility == "not feasible" else [verdict]


def screening(now: Assessment) -> Iterator[Block]:
    if text := screening_text(now):
        yield Text(text, "Screening:")


def findings(now: Assessment, with_remedies: bool = True) -> list[str]:
    """What stands against the job, the gravest first."""
    holds = sorted(now.holds("broken"), key=lambda hold: now.is_planning and hold.stage == "mobilisation")
    texts = []
    if happened := [in_sentence(risk.label) for risk in now.risks.values() if risk.status == "observed"]:
        texts.append(f"It has happened: {listed(happened)}.")
    texts += [f"Now: {fact.says}" for fact in now.said("alarm")]
    for hold in holds:
        texts.append(f"Hold point broken: {sentences(hold.says, hold.remedy if with_remedies else '')}")
    texts += [unread_text(item, LONGEST_QUOTED) for item in now.unread]
    texts += [f"{opening}: {text}" for opening, text in verdict_words.reservations(now)]
    texts += [sentences(basic.says) for basic in now.missing_basics]
    return texts


def first_of(texts: Sequence[str], most: int, letters: int, rest_in: str = "the full report") -> list[str]:
    """The first texts that fit. None is cut short, since half an instruction is worse than none."""
    fitting = max(sum(total <= letters for total in accumulate(map(len, texts[:most]))), 1)
    kept = list(texts[:fitting])
    if len(texts) > fitting:
        kept.append(f"And {len(texts) - fitting} more: see {rest_in}.")
    return kept


def features(now: Assessment) -> Iterator[Block]:
    if rows := stretch_rows(now):
        cells: Rows = [(name, *figures, Cell(outcome, tone=outcome)) for name, *figures, outcome in rows]
        yield Table(("Under", "Cover", "Safety factor", ">Chance of a release", "^Result"), cells, (3, 3, 3, 2.4, 1.5))


def listing(case: Case, table: Listing) -> Iterator[Block]:
    headings, columns = [], []
    for column in table.columns:
        if isinstance(column, Series):
            unit = case.display.unit(column.shown_in)
            values = column.values / si_factor(unit)
            headings.append(f">{column.heading}, {case.display.spelt(unit)}" if unit else f">{column.heading}")
            columns.append(
                [
                    "–" if math.isnan(value) else f"{round(value, column.decimals) + 0.0:,.{column.decimals}f}"
                    for value in values
                ]
            )
        else:
            headings.append(column.heading)
            columns.append(list(map(case.display.say, column.values)))
    if table.title:
        yield Heading(table.title, minor=True)
    if has_rows := bool(columns and columns[0]):
        widths = [
            1 if heading[0] == ">" else 0.7 + min(max(map(len, cells)), 60) / 18
            for heading, cells in zip(headings, columns, strict=True)
        ]
        yield Table(headings, list(zip(*columns, strict=True)), widths)
    if table.notes:
        yield Text(case.display.say(table.notes, "sentences"), style="soft" if has_rows else "")


def outline_part(dossier: Dossier, part: OutlinePart) -> Iterator[Block]:
    case = dossier.case

    def value(match: re.Match[str]) -> str:
        number, parameter = case.known.scalar(match[1]), case.pack.parameters.get(match[1])
        return percent(number) if parameter and not parameter.unit else case.display.value(match[1], number)

    def kept(points: Sequence[Point]) -> list[tuple[str, str]]:
        live = (point for point in points if case.known.truth(point.when).item() != FALSE)
        return [(re.sub(PLACEHOLDER, value, point.text), re.sub(PLACEHOLDER, value, point.response)) for point in live]

    if part.text:
        yield Text(part.text)
    known = {name: number for name in part.answers if (number := case.known.scalar(name)) != NOT_APPLICABLE}
    if known:
        texts = (
            "to be confirmed" if math.isnan(number) else case.display.value(name, number)
            for name, number in known.items()
        )
        yield Text(" · ".join(f"{case.pack.label(name)}: {text}" for name, text in zip(known, texts, strict=True)))
    tables = dossier.listings(part.tables_of)
    for table in tables:
        yield from listing(case, table)
    if part.without_tables and not tables:
        yield Text(part.without_tables, style="caution")
    for points, to_tick in ((part.points, False), (part.ticks, True)):
        if texts_kept := [text for text, _ in kept(points)]:
            yield Bullets(texts_kept, to_tick)
    if triggers := kept(part.triggers):
        yield Table(("If", "Then"), [(Cell(sign, bold=True), response) for sign, response in triggers], (2, 3.3))
    if blanks := kept(part.blanks):
        yield Blanks([text for text, _ in blanks])
