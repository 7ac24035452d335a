"""A day on site as a file: the daily sheet, or the table of the hole as it was built."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from ...data.history import Revision
from ...engine.assessing.assessment import assess
from ...engine.monitoring.monitoring import LogReview, monitor_of
from ...version import VERSION
from ..wording.monitoring import action_texts, changes, condition_texts, finding_texts, note_texts, sentences
from ..wording.unread import LONGEST_QUOTED, unread_text
from ..wording.verdict import verdict_reason
from .design import frame_of
from .figures import chart_svg
from .pages import render
from .sheets import table_bytes


def log_review_bytes(review: LogReview, last: Revision | None, out: Path) -> bytes:
    if out.suffix.lower() in (".html", ".htm"):
        return _daily_sheet(review, last).encode()
    return table_bytes(out, "As built", _as_built(review), frozen=2)


def _as_built(review: LogReview) -> pd.DataFrame:
    display, frames = review.after.case.display, []
    for reading in review.readings:
        run = reading.run
        places = pd.DataFrame({"Pass": run.name, "Joint": run.joints})
        warnings = pd.DataFrame({"Warnings": _warnings_by_joint(review, run.name, run.joints)})
        frames.append(pd.concat([places, frame_of(list(reading.series.values()), display), warnings], axis=1))
    table = pd.concat(frames, ignore_index=True)
    return table[[*(name for name in table if name != "Warnings"), "Warnings"]]


def _warnings_by_joint(review: LogReview, run_name: str, joints: Sequence[int]) -> list[str]:
    labels: dict[int, list[str]] = {joint: [] for joint in joints}
    for finding in review.findings:
        if finding.run == run_name:
            first, last = sorted((finding.joint, finding.last_joint))
            for joint in joints:
                if first <= joint <= last:
                    labels[joint].append(review.after.case.pack.label(finding.id))
    return ["; ".join(labels[joint]) for joint in joints]


def _daily_sheet(review: LogReview, last: Revision | None) -> str:
    review = replace(review, after=assess(review.after.case.for_document()))
    after, now = review.after, review.now
    since, changed = changes(review, last)
    return render(
        "daily.html",
        review=review,
        after=after,
        version=VERSION,
        reason=verdict_reason(after),
        position=" ".join(sentences(review, now.position)),
        standing=[*finding_texts(review, standing=True), *condition_texts(review)],
        todo=[
            *(fact.says for fact in after.said("alarm")),
            *(f"{hold.says}. {hold.remedy}" for hold in after.holds("broken")),
        ],
        unread=[unread_text(item, LONGEST_QUOTED) for item in after.unread],
        notes=note_texts(review),
        actions=action_texts(review),
        sections={
            "Ahead": sentences(review, now.ahead),
            since: changed,
            "As it stands": sentences(review, now.state),
            "Earlier, and passed off": finding_texts(review, standing=False),
        },
        charts=[(chart.title, chart_svg(after.case.display.chart(chart), (4.9, 1.9))) for chart in now.charts],
        basis=monitor_of(after.case).basis,
    )
