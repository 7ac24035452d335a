"""Reads the evidence that borewise stored as sentences, up to 0.2.0. No other code takes a sentence apart."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from ..knowledge.findings import Finding
from ..knowledge.problems import listed
from ..knowledge.writing.display import Measures
from ..knowledge.writing.sentences import sentence
from .evidence import Evidence, Imported, LogRows, Remark, Span, written_evidence

_SPAN = r"(-?\d{1,15})(?: to (-?\d{1,15}))?"
_LOG = re.compile(rf"the log of the (\S.*?), joints? {_SPAN} \((.+? rows? {_SPAN})\)(?:\. (.+))?", re.DOTALL)
_ROWS = re.compile(rf"(.+?) rows? {_SPAN}(?:; |$)")
_REMARK = re.compile(r"the log (\S.*?): “(.*)”", re.DOTALL)
_IMPORTED = re.compile(r" \(imported(?: as ([^()]+))?\)$")
_FILE = re.compile(r"(.+?\.[A-Za-z]{3,4})(?:, | and |$)")
# These patterns are slow on a very long text, and borewise wrote none.
_LONGEST = 20_000


def evidence_in(text: str) -> Evidence:
    """Text that borewise did not write is the user's own, and stays as it is."""
    if len(text) > _LONGEST:
        return text
    if log := _LOG.fullmatch(text):
        rows = {file: _span(first, last) for file, first, last in _ROWS.findall(log[4])}
        return LogRows(run=log[1], joints=_span(log[2], log[3]), rows=rows, found=(log[7],) if log[7] else ())
    if remark := _REMARK.fullmatch(text):
        return Remark(place=remark[1], text=remark[2])
    return _imported(text) or text


def _span(first: str, last: str | None) -> Span:
    return int(first), int(last or first)


def _imported(text: str) -> Imported | None:
    mark = _IMPORTED.search(text)
    if not mark and ".ags" not in text.lower():
        return None
    source = text[: mark.start()] if mark else text
    files, hole = _FILE.findall(source), _FILE.sub("", source)
    # A list of files was left unmarked if one of them was AGS.
    is_list = source == ", ".join(filter(None, (listed(files), hole)))
    if mark or (is_list and any(file.lower().endswith(".ags") for file in files)):
        return Imported(files=tuple(files), hole=hole, answer=(mark and mark[1]) or "")
    return None


def with_findings(
    stored: Sequence[Finding | str], known: Sequence[Finding], units: Literal["si", "us"]
) -> tuple[Finding | str, ...]:
    """What a log showed, with each stored sentence replaced by any known finding that reads the same."""
    by_sentence: dict[Finding | str, Finding] = {
        sentence(Measures(units).say(finding), ""): finding for finding in known
    }
    return tuple(by_sentence.get(part, part) for part in stored)


def cites_ags(evidence: Evidence) -> bool:
    """Up to 0.2.0 a percentage was read as it stood if its evidence named an AGS file, in whosever words."""
    names = evidence.files if isinstance(evidence, Imported) else [evidence] if isinstance(evidence, str) else []
    return any(".ags" in name.lower() for name in names)


def migrated(project: Mapping[str, Any]) -> dict[str, Any]:
    """The project in a revision, as it would be recorded today."""
    if not isinstance(stored := project.get("evidence"), dict):
        return dict(project)
    evidence = {
        name: written_evidence(evidence_in(written)) if isinstance(written, str) else written
        for name, written in stored.items()
    }
    return {**project, "evidence": evidence}
