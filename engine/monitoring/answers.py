"""The answers that a log gives, each with the joints that are its evidence."""

import math
from collections.abc import Iterator, Sequence

from ...data.evidence import LogRows, Remark
from ...data.migrations import with_findings
from ...data.projects.project import Project
from ...data.stored_findings import written_value
from ...knowledge.arrays import UNKNOWN
from ...knowledge.findings import Figure, Finding
from ...knowledge.logs import Episode, Run, RunReading
from ...knowledge.reading.units import si_factor
from ...knowledge.schema import Monitor, Sign

# An answer, its value, and its evidence. An answer that is taken back has none.
Given = tuple[str, float, LogRows | Remark | None]


def is_from_log(project: Project, name: str) -> bool:
    return isinstance(project.evidence.get(name), LogRows | Remark)


def outdated_by(sign: Sign, project: Project) -> list[str]:
    """The all-clears that were given before this sign showed anew. Bad news is never taken back."""
    attributes = project.pack.attributes
    return [name for name in sign.asks_again if project.stated.get(name) == (attributes[name].better == "yes")]


def rows_behind(run: Run, first: int, last: int, *found: Finding) -> LogRows:
    """`first` and `last` are positions in the run."""
    files: dict[str, list[int]] = {}
    for file, *rows in run.rows[first : last + 1]:
        files.setdefault(file, []).extend(rows)
    spans = {file: (min(rows), max(rows)) for file, rows in files.items()}
    return LogRows(run=run.name, joints=(run.joints[first], run.joints[last]), rows=spans, found=found)


def _newest_rows(run: Run, *found: Finding) -> LogRows:
    last = len(run.joints) - 1
    return rows_behind(run, max(last - 2, 0), last, *found)


class Answering:
    def __init__(self, project: Project, monitor: Monitor, readings: Sequence[RunReading]) -> None:
        self.project, self.monitor, self.readings, self.now = project, monitor, readings, readings[-1]
        self.phases = {
            reading: project.pack.header.phases.index(monitor.passes[reading.run.kind].phase) for reading in readings
        }
        # A log of an earlier pass says nothing of how the job stands today.
        self.is_current = self.phases[self.now] >= project.phase
        seen = project.answers.get(monitor.progress, UNKNOWN)
        is_same_pass = (
            self.phases[self.now] == project.phase and isinstance(seen, float) and seen <= self.now.progress[-1] + 0.1
        )
        self.seen_to = seen if is_same_pass and isinstance(seen, float) else -math.inf
        # An older file of the pass that is under way says nothing of the joints beyond it.
        self.is_behind = (
            isinstance(seen, float)
            and seen > self.now.progress[-1] + 0.1
            and isinstance(recorded := project.evidence.get(monitor.progress), LogRows)
            and recorded.run == self.now.run.name
            and not self.now.run.went_back
            and any(project.answers.get(sign.answer) == 1 and not sign.dealt_with for sign in monitor.signs.values())
        )

    def is_new(self, reading: RunReading, episode: Episode) -> bool:
        """Whether it reaches past the log that was last recorded."""
        if reading is not self.now:
            # Of the earlier passes, only the one that was then under way can have gone further.
            seen = self.project.answers.get(self.monitor.progress, UNKNOWN)
            is_seen = isinstance(seen, float) and reading.progress[episode.last] <= seen + 0.1
            return self.phases[reading] > self.project.phase or (
                self.phases[reading] == self.project.phase
                and not is_seen
                and self.phases[self.now] > self.project.phase
            )
        return self.is_current and bool(reading.progress[episode.last] > self.seen_to + 0.1)

    def answers(self) -> Iterator[Given]:
        for name, sign in self.monitor.signs.items():
            stood = self.is_behind and self.project.answers.get(sign.answer) == 1
            yield from (
                given for given in self._sign(name, sign) if given[1] == 1 or not stood or given[0] != sign.answer
            )
        if self.is_behind:
            return
        everywhere = rows_behind(self.now.run, 0, len(self.now.run.joints) - 1)
        for name, answer in self.monitor.numbers.items():
            unit = si_factor(self.project.pack.attributes[answer].unit)
            found = next((reading for reading in reversed(self.readings) if name in reading.numbers), None)
            if found and self.is_current:
                yield (
                    answer,
                    float(f"{found.numbers[name] / unit:.6g}"),
                    rows_behind(found.run, 0, len(found.run.joints) - 1),
                )
        if self.is_current:
            yield self.monitor.progress, round(float(self.now.progress[-1]), 2), everywhere

    def doubt(self) -> tuple[float, LogRows]:
        """Whether the newest rows leave a sign open, and the evidence. An open sign is not a quiet one."""
        run, signs = self.now.run, self.monitor.signs
        labels = (
            self.project.pack.label(signs[name].answer) for name, stands in self.now.standing.items() if stands is None
        )
        doubts = [Finding("log.sign_open", label=label) for label in labels]
        return float(bool(doubts)), _newest_rows(run, *doubts)

    def _covers(self, run: Run, answer: str) -> bool:
        """Whether this log holds the joint at which an earlier one found the sign. If not, it says nothing of it."""
        evidence = self.project.evidence.get(answer)
        return isinstance(evidence, LogRows) and evidence.joints[0] in run.joints

    def _is_recorded(self, answer: str, evidence: LogRows) -> bool:
        """Whether the project holds these rows and this finding already, to the figures that are shown."""
        stored = self.project.evidence.get(answer)
        if not isinstance(stored, LogRows) or stored.model_copy(update={"found": evidence.found}) != evidence:
            return False
        found = with_findings(stored.found, evidence.found, self.project.units)
        return bool(written_value(found, Figure.digits) == written_value(evidence.found, Figure.digits))

    def _sign(self, name: str, sign: Sign) -> Iterator[Given]:
        answers, latest = (
            self.project.answers,
            next((reading for reading in reversed(self.readings) if name in reading.standing), None),
        )
        episodes = [
            (reading, episode) for reading in self.readings for episode in reading.episodes if episode.sign == name
        ]
        # What a gauge showed in a pass that is over has gone. What it left in the hole has not.
        applies = sign.dealt_with or (latest is self.now and self.is_current)
        was_yes = answers.get(sign.answer) == 1
        if latest is None or not applies:
            if (
                self.is_current
                and is_from_log(self.project, sign.answer)
                and not sign.dealt_with
                and (not was_yes or self.seen_to < 0)
            ):
                yield sign.answer, UNKNOWN, None
            return
        is_new = any(self.is_new(*shown) for shown in episodes)
        is_dealt_with = answers.get(sign.dealt_with) == 1
        is_first_sight = self.monitor.progress not in answers
        stands = latest.standing[name]
        if stands or (sign.lingers and episodes and (is_new or was_yes)):
            reading, episode = episodes[-1]
            evidence = rows_behind(reading.run, episode.first, episode.last, episode.says)
            yield sign.answer, 1.0, evidence
            # With no log on record, what was dealt with is taken to be whatever has since passed off.
            is_redrilled = sign.lingers and stands and not self._is_recorded(sign.answer, evidence)
            is_again = is_redrilled or (is_new and (stands or not is_first_sight))
            if is_dealt_with and is_again:
                yield sign.dealt_with, 0.0, evidence
            if is_again or not (was_yes or is_dealt_with):
                yield from ((answer, UNKNOWN, None) for answer in outdated_by(sign, self.project))
        elif (
            was_yes
            and (stands is None or not is_from_log(self.project, sign.answer) or (sign.lingers and not is_dealt_with))
        ) or (was_yes and sign.dealt_with and not self._covers(latest.run, sign.answer)):
            return
        elif stands is None:
            if answers.get(sign.answer) == 0:
                yield sign.answer, UNKNOWN, None
        elif name in latest.unproven:
            if is_from_log(self.project, sign.answer):
                yield sign.answer, UNKNOWN, None
        else:
            yield sign.answer, 0.0, _newest_rows(latest.run)
