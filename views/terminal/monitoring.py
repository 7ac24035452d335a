"""A day on site, on one screen."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ...data.history import Revision
from ...engine.monitoring.monitoring import LogReview, monitor_of
from ..wording.monitoring import action_texts, changes, condition_texts, finding_texts, note_texts, sentences
from ..wording.unread import harmless_texts
from ..wording.verdict import verdict_reason
from .assessment import title
from .plots import chart_plot
from .screen import badge, bullets, faint, hanging, heading
from .unread import unread_lines
from .verdict import alarm_lines, broken_lines

FIRST_CHARTS, MOST_PASSED = 2, 3


def log_review_screen(
    review: LogReview, last: Revision | None, recorded: Revision | None = None, detail: bool = False
) -> Iterator[RenderableType]:
    after, now = review.after, review.now
    yield title(after.case)
    yield " ".join(sentences(review, now.position))
    yield ""
    yield hanging([(badge(after.verdict), verdict_reason(after))])
    yield bullets((Text(text, "bold") for text in finding_texts(review, standing=True)), "!", "bold red")
    yield bullets(condition_texts(review), "!", "yellow")
    if after.said("alarm") or after.holds("broken"):
        yield heading("What to do now")
        yield alarm_lines(after)
        yield broken_lines(after.hold_points)
        yield bullets(action_texts(review), "→")
    yield from unread_lines(after.unread, after.case.project.path, detail)
    since, changed = changes(review, last)
    passed = finding_texts(review, standing=False)
    sections = {"Ahead": sentences(review, now.ahead), since: changed, "As it stands": sentences(review, now.state)}
    sections["Earlier, and passed off"] = passed if detail else passed[-MOST_PASSED:]
    for name, texts in sections.items():
        if texts:
            yield from (heading(name), bullets(texts))
    # Charts with a forecast matter most, so they go first.
    charts = sorted(now.charts, key=lambda chart: not any(line.label == "Forecast" for line in chart.lines))
    yield from (
        chart_plot(chart, after.case.display, 13) for chart in (now.charts if detail else charts[:FIRST_CHARTS])
    )
    if notes := [*note_texts(review), *harmless_texts(review.unread, None if detail else MOST_PASSED)]:
        yield from (heading("Notes"), bullets(notes))
    yield ""
    saved = (
        f"Recorded as revision {recorded.number}. `borewise plan` gives all that can still be done."
        if recorded
        else "Nothing is saved without --record."
    )
    yield faint(f"{saved} {monitor_of(after.case).basis}")
