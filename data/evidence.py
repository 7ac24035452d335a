"""What an answer rests on: a user's own words, a log, a remark, an import or a finished action."""

import datetime
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator

from ..knowledge.findings import Finding, Named
from ..knowledge.problems import listed, quoted, refusal
from ..knowledge.reading.document import Document
from ..knowledge.schema import Strict, Text
from ..knowledge.writing.display import Measures
from ..knowledge.writing.sentences import has_wording, sentence
from .stored_findings import read_finding, written_value

# The column that holds an imported boring's file, and a digest by which a later edit is told.
STAMP = "imported"
# The first and the last.
Span: TypeAlias = tuple[int, int]
# A Finding, or the sentence that 0.2.0 stored for one. pydantic cannot follow a Finding's recursive type.
_Found = Annotated[Any, PlainValidator(read_finding), PlainSerializer(written_value)]


class LogRows(Strict):
    """Joints of one pass, the rows of each file that hold them, and what they showed."""

    model_config = ConfigDict(populate_by_name=True)
    source: ClassVar[str] = "log"
    run: Text = Field(validation_alias="pass", serialization_alias="pass")
    joints: Span
    rows: dict[str, Span]
    found: tuple[_Found, ...] = ()


class Remark(Strict):
    """What the crew wrote in a log."""

    source: ClassVar[str] = "remark"
    place: Text
    text: str = ""


class Imported(Strict):
    source: ClassVar[str] = "import"
    files: tuple[str, ...] = ()
    # Only where the answer comes from a single hole.
    hole: str = ""
    # The answer as it was imported, by which a later edit is told.
    answer: str = ""

    @classmethod
    def of(cls, files: Iterable[str], holes: Iterable[str] = (), answer: str = "") -> "Imported":
        names = set(holes)
        return cls(files=tuple(sorted(set(files))), hole=names.pop() if len(names) == 1 else "", answer=answer)


class ActionDone(Strict):
    """The action that wrote this answer when it was carried out."""

    source: ClassVar[str] = "action"
    action: Text
    by: str = ""
    date: datetime.date | None = None
    note: str = ""


class Seen(Strict):
    """A warning sign that someone saw on site."""

    source: ClassVar[str] = "sighting"
    by: str = ""
    date: datetime.date | None = None
    note: str = ""


# Text is a user's own words.
Evidence: TypeAlias = str | LogRows | Remark | Imported | ActionDone | Seen
_BY_SOURCE: dict[str, type[LogRows | Remark | Imported | ActionDone | Seen]] = {
    kind.source: kind for kind in (LogRows, Remark, Imported, ActionDone, Seen)
}


def imported_files(evidence: Evidence | None) -> set[str]:
    return set(evidence.files) if isinstance(evidence, Imported) else set()


def written_evidence(evidence: Evidence) -> Any:
    """As a project file holds it: text, or a mapping whose `from` gives its kind."""
    if isinstance(evidence, str):
        return evidence
    fields = evidence.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return {"from": evidence.source, **_as_text(fields)}


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(part) for key, part in value.items()}
    return [_as_text(part) for part in value] if isinstance(value, list) else str(value)


def read_evidence(written: object, document: Document, *trail: str) -> Evidence:
    """From the mapping that `written_evidence` gives."""
    if not isinstance(written, dict) or (source := str(written.get("from"))) not in _BY_SOURCE:
        cause = f"The evidence for {quoted(trail[-1])} is not plain text."
        remedy = f"Put your own words in quotes. What borewise wrote has 'from: {listed(_BY_SOURCE, 'or')}'."
        raise refusal(document.place(*trail), cause, remedy)
    fields = {key: value for key, value in written.items() if key != "from"}
    return document.validate(_BY_SOURCE[source], fields, *trail)


def evidence_text(evidence: Evidence, reader: Measures) -> str:
    """In words that can follow "From"."""
    match evidence:
        case LogRows():
            # A later version may have stored a finding that this one has no words for.
            found = (part for part in evidence.found if isinstance(part, str) or has_wording(part.kind))
            return ". ".join([_rows_text(evidence, reader), *(sentence(reader.say(part), "") for part in found)])
        case Remark(text=""):
            return reader.say(Finding("evidence.log", place=evidence.place))
        case Remark():
            return reader.say(Finding("evidence.remark", place=evidence.place, text=evidence.text))
        case Imported():
            return _import_text(evidence, reader)
        case ActionDone() | Seen():
            return _action_text(evidence, reader)
    return evidence


def _span(noun: str, span: Span) -> Finding:
    first, last = span
    return Finding("evidence.one" if first == last else "evidence.several", noun=noun, first=first, last=last)


def _rows_text(evidence: LogRows, reader: Measures) -> str:
    rows = "; ".join(f"{file} {reader.say(_span('row', span))}" for file, span in evidence.rows.items())
    return reader.say(Finding("evidence.rows", run=evidence.run, joints=_span("joint", evidence.joints), rows=rows))


def _import_text(evidence: Imported, reader: Measures) -> str:
    source = ", ".join(filter(None, (listed(evidence.files), evidence.hole)))
    if evidence.answer:
        return reader.say(Finding("evidence.imported_as", source=source, answer=evidence.answer))
    if any(file.lower().endswith(".ags") for file in evidence.files):
        return source
    return reader.say(Finding("evidence.imported", source=source))


def _action_text(evidence: ActionDone | Seen, reader: Measures) -> str:
    parts = [
        Finding("evidence.seen")
        if isinstance(evidence, Seen)
        else Finding("evidence.done", action=Named(evidence.action))
    ]
    if evidence.by:
        parts.append(Finding("evidence.done_by", by=evidence.by))
    if evidence.date:
        parts.append(Finding("evidence.done_on", date=evidence.date.isoformat()))
    if evidence.note:
        parts.append(Finding("evidence.done_note", note=evidence.note))
    return " ".join(map(reader.say, parts))
