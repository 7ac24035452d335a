"""What a log showed, and at which joints."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...data.evidence import LogRows, Remark
from ...knowledge.findings import Finding
from .answers import Answering, rows_behind


@dataclass(frozen=True)
class SignSeen:
    # The answer that it bears on.
    id: str
    is_warning: bool
    run: str
    joint: int
    last_joint: int
    # The joint at which there was enough to be sure.
    known_at: int
    says: Finding
    evidence: LogRows | Remark
    stands: bool
    is_new: bool


def signs_seen(answering: Answering, sets: dict[str, float]) -> Iterator[SignSeen]:
    for reading in answering.readings:
        run, latest = (
            reading.run,
            {shown.sign: shown for shown in sorted(reading.episodes, key=lambda shown: shown.last)},
        )
        for episode in sorted(reading.episodes, key=lambda item: item.first):
            sign = answering.monitor.signs[episode.sign]
            stands = sets.get(sign.answer) == 1 and (
                episode is latest[episode.sign] or (bool(sign.dealt_with) and not sign.lingers)
            )
            yield SignSeen(
                id=sign.answer,
                is_warning=sign.warning,
                run=run.name,
                joint=run.joints[episode.first],
                last_joint=run.joints[episode.last],
                known_at=run.joints[episode.known_at],
                says=episode.says,
                evidence=rows_behind(run, episode.first, episode.last),
                stands=stands,
                is_new=answering.is_new(reading, episode),
            )
