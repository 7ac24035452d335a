"""An assessment's figures and notes, in words."""

from dataclasses import astuple

from ...data.evidence import evidence_text
from ...engine.assessing.assessment import Assessment, Risk
from ...engine.case import Case
from ...knowledge.problems import some
from ...knowledge.writing.display import counted, percent, ranged, span

_MOST_ON_EVENTS = 6


def key_of(case: Case, name: str) -> str:
    """How a user would name an attribute in a file."""
    symbol = case.pack.attributes[name].symbol
    return f"{name} ({symbol})" if symbol else name


def starred(text: str, risk: Risk) -> str:
    """Adds a star if the risk's rating was overridden."""
    return f"{text}*" if risk.override else text


def basis_of(risk: Risk) -> str:
    if risk.basis != "records":
        return risk.basis
    return f"{risk.records} records" if risk.records else "records of other events"


def range_of(risk: Risk) -> str:
    if risk.status == "observed":
        return "observed"
    return "not checked" if risk.unchecked else span(risk.chance.low, risk.chance.high)


def headlines(assessment: Assessment) -> list[tuple[str, str, str]]:
    """The figures for the whole job, the gravest first: each with its name, and what it means."""
    case, rows = assessment.case, []
    header = case.pack.header
    if assessment.serious_loss:
        share = percent(case.adviser.settings.serious_loss)
        rows.append(("Serious loss", ranged(*astuple(assessment.serious_loss)), f"over {share} of the job's value"))
    if header.ruin and (ruin := assessment.risks[header.ruin]).applicable:
        rows.append((ruin.label, ranged(*astuple(ruin.chance)), ""))
    rows.append(("Chance of trouble", ranged(*astuple(assessment.trouble)), "of any size"))
    if case.shows_money:
        rows.append(("Expected loss", case.display.money(assessment.expected_loss, 2), ""))
    return rows


def note_texts(assessment: Assessment, detail: bool = True) -> list[str]:
    on_money = "" if assessment.case.shows_money else assessment.case.pack.header.job_value
    notes = [note for note in assessment.notes if note.kind != "set aside" and note.about != on_money]
    say = assessment.case.display.say
    texts = [f"{note.kind.capitalize()}: {say(note.finding)}" for note in notes if detail or note.kind != "assumed"]
    if not detail:
        assumed = [f"Assumed: {say(note.finding)}" for note in notes if note.kind == "assumed"]
        if len(assumed) > 3:
            assumed = [*assumed[:2], f"{counted(len(assumed) - 2, 'more assumption')}: see --detail."]
        texts += assumed
    if aside := [assessment.case.display.named(note.about) for note in assessment.notes if note.kind == "set aside"]:
        texts.append(f"Answered, but set aside as not applying to this job: {some(aside, None if detail else 5)}.")
    return [*texts, *assessment.case.project.remarks, *_event_notes(assessment, detail)]


def _event_notes(assessment: Assessment, detail: bool) -> list[str]:
    """Each note once, after the events that it applies to."""
    by_note: dict[str, list[str]] = {}
    for risk in assessment.ranked:
        for note in risk.notes:
            by_note.setdefault(note, []).append(risk.label)
    texts = [f"{some(labels, None if detail else 4)}: {note}" for note, labels in by_note.items()]
    if detail or len(texts) <= _MOST_ON_EVENTS + 1:
        return texts
    left = counted(len(texts) - _MOST_ON_EVENTS, "more note")
    return [*texts[:_MOST_ON_EVENTS], f"{left} on the events: see --detail."]


def answer_rows(assessment: Assessment) -> list[tuple[str, str, str, str]]:
    """Id, label, value and origin of all that is known."""
    case = assessment.case
    done = {
        name: f"done: {case.display.named(action)}"
        for action in case.project.ticked
        for name in case.pack.actions[action].sets
    }
    sources = {name: evidence_text(evidence, case.display) for name, evidence in case.project.evidence.items()}
    origins = dict.fromkeys(case.implied_by, "implied") | sources | done
    origins |= {name: "calculated" for name in case.pack.settlements if case.is_calculated(name)}
    origins |= {note.about: "set aside: does not apply" for note in assessment.notes if note.kind == "set aside"}
    values = {
        name: case.project.answers[name]
        for name in case.project.answers
        if name not in done and origins.get(name) != "calculated"
    }
    return [
        (
            name,
            item.label,
            case.display.value(name, values.get(name, case.known.scalar(name))),
            origins.get(name, "answered"),
        )
        for name, item in case.pack.attributes.items()
        if name in values or name in origins
    ]
