"""Where a log's rows can be read in two ways, a sign that only the other way shows is not let go."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...data.logs.files import LogFile
from ...data.logs.runs import JoinedRun, Joining, Rival
from ...data.unread import Unread
from ...knowledge.findings import Finding
from ...knowledge.logs import Run, RunReading
from ...knowledge.pack import Pack
from ...knowledge.problems import InputError, listed
from ...knowledge.schema import Monitor

_DOUBTS = {
    "earlier rows": (
        "These joints are logged twice, and the earlier rows show: {signs}",
        "The later rows are used. If the earlier were true, answer that sign yourself.",
    ),
    "redrill": (
        "These joints are logged twice, and as the newest they would show: {signs}",
        "They are taken as corrections. If they were drilled again, write “tripped back” beside them.",
    ),
    "reversed": (
        "Worked from its other end, this pass would show: {signs}",
        "Its rows do not tell which end is the newest. Add a column for the time.",
    ),
}


def read_passes(
    files: Sequence[LogFile], joining: Joining, read: Callable[[Run], RunReading], pack: Pack
) -> tuple[list[RunReading], list[Finding | str], list[Unread]]:
    """The reading of each pass, and the notes and unread items of the whole log."""
    readings, marks = [], {file.path.name: file.marks for file in files}
    notes: list[Finding | str] = [note for file in files for note in file.notes]
    unread = [item for file in files for item in file.unread]
    for joined in joining.runs_of(files):
        reading, said, doubts = _weighed(joined, read, joining.monitor, pack)
        file, row, _ = joined.run.rows[-1]
        readings.append(reading)
        notes += said
        unread += (replace(doubt, origin=marks[file].of_readings(marks[file].beside(row))) for doubt in doubts)
    return readings, [*notes, *joining.notes], [*unread, *joining.unread]


def _weighed(
    joined: JoinedRun, read: Callable[[Run], RunReading], monitor: Monitor, pack: Pack
) -> tuple[RunReading, list[Finding | str], list[Unread]]:
    """The reading of a pass, its notes, and the doubts that a person has to settle."""
    notes: list[Finding | str] = [*joined.notes]
    reading, unread = read(joined.run), []
    for rival in sorted(joined.rivals, key=lambda rival: rival.kind != "corrections"):
        try:
            other = read(rival.run)
        except InputError:
            # It cannot have been drilled that way.
            continue
        if not (signs := _shown(other, rival, monitor) - _shown(reading, rival, monitor)):
            continue
        if rival.kind == "corrections":
            reading = other
            notes = [Finding("log_notes.corrections", place=rival.place)]
            continue
        text, why = _DOUBTS[rival.kind]
        labels = listed(sorted(pack.label(monitor.signs[sign].answer).lower() for sign in signs))
        starts = sorted(other.run.joints[episode.first] for episode in other.episodes if episode.sign in signs)
        about = f"{joined.run.name} {starts}"
        unread.append(Unread(rival.place, text.format(signs=labels), why, about=about, subject="work"))
    return reading, notes, unread


def _shown(reading: RunReading, rival: Rival, monitor: Monitor) -> set[str]:
    """The signs that would stand. A later row corrects an earlier one, but cannot undo what has lasted."""
    standing = {sign for sign, stands in reading.standing.items() if stands}
    standing |= {episode.sign for episode in reading.episodes if monitor.signs[episode.sign].lingers}
    return {sign for sign in standing if monitor.signs[sign].lasting or rival.kind != "earlier rows"}
