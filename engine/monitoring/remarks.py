"""The signs that a log's remarks plainly tell of."""

from collections.abc import Iterable, Iterator, Sequence

from ...data.evidence import Remark
from ...data.logs.files import LogFile
from ...data.unread import Unread
from ...knowledge.arrays import UNKNOWN
from ...knowledge.catalogue import observed
from ...knowledge.findings import Finding
from ...knowledge.logs import RunReading
from ...knowledge.schema import Monitor
from ..case import Case
from .answers import Given, outdated_by
from .sightings import SignSeen

LONGEST_QUOTED = 200


def told_answers(case: Case, monitor: Monitor, files: Sequence[LogFile]) -> Iterator[Given]:
    """A review does not take back what a remark tells of. A new remark undoes the answer that it was dealt with."""
    remarks = [told for file in files for told in file.told]
    # These go first, since another remark may give the answer.
    for told in remarks:
        if _is_news(case, told.remark):
            yield from ((name, UNKNOWN, None) for name in outdated_by(monitor.signs[told.sign], case.project))
    for told in remarks:
        sign, evidence = monitor.signs[told.sign], _evidence(told.remark)
        yield sign.answer, 1.0, evidence
        if sign.dealt_with and _is_news(case, told.remark):
            yield sign.dealt_with, 0.0, evidence


def untold_answers(case: Case, monitor: Monitor, withdrawn: Iterable[Unread]) -> Iterator[Given]:
    """Takes back each answer that rested on a remark which is now gone from its row. What was dealt with did happen."""
    gone, evidence = [_evidence(remark) for remark in withdrawn], case.project.evidence
    for sign in monitor.signs.values():
        is_event = sign.answer not in case.pack.attributes
        is_dealt_with = case.project.answers.get(sign.dealt_with) == 1
        if evidence.get(sign.dealt_with if is_event else sign.answer) in gone and not is_dealt_with:
            yield sign.answer, 0.0 if is_event else UNKNOWN, None
            if sign.dealt_with:
                yield sign.dealt_with, UNKNOWN, None


def _evidence(remark: Unread) -> Remark:
    return Remark(place=remark.place, text=remark.text[:LONGEST_QUOTED])


def _is_news(case: Case, remark: Unread) -> bool:
    project = case.project
    return remark.key not in project.reviews and all(item.key != remark.key for item in project.stored_unread)


def signs_told(
    case: Case, monitor: Monitor, files: Sequence[LogFile], readings: Sequence[RunReading], sets: dict[str, float]
) -> Iterator[SignSeen]:
    runs = [reading.run for reading in readings]
    for source, told in ((file.path.name, told) for file in files for told in file.told):
        sign = monitor.signs[told.sign]
        beside = (
            (run, joint)
            for run in runs
            for joint, (name, first, last) in zip(run.joints, run.rows, strict=True)
            if name == source and first <= told.row <= last
        )
        run, joint = next(beside, (runs[-1], runs[-1].joints[-1]))
        yield SignSeen(
            id=sign.answer.removesuffix(observed("")),
            is_warning=sign.warning,
            run=run.name,
            joint=joint,
            last_joint=joint,
            known_at=joint,
            says=Finding("log.remark", text=told.remark.text[:LONGEST_QUOTED]),
            evidence=Remark(place=told.remark.place),
            stands=sets.get(sign.answer) == 1,
            is_new=_is_news(case, told.remark),
        )
