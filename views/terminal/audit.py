"""The audit trail and the history on screen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten

from rich.console import Console, ConsoleOptions, RenderableType
from rich.text import Text

from ...data.history import history_path
from ...engine.assessing.assessment import Assessment
from ...engine.explaining.firings import because_text, conclusion_text, read_texts
from ...engine.explaining.grounds import Ground
from ...engine.explaining.words import Words
from ...engine.history.verification import Verification
from ...engine.workflows.histories import AuditTrail
from ...knowledge.problems import some
from ...knowledge.writing.display import counted
from ..json.history import finding_json
from ..wording.trail import Account, Accounts, verdict_summary
from .assessment import title
from .screen import badge, basis_line, bullets, faint, hanging, heading, printable

MOST_LINES = 40
MOST_OVERRIDES = 2
_RISKS = "Behind the largest risks"
_STATUS_STYLES = {"reproduced": "green", "knowledge changed": "yellow"}


def audit_screen(trail: AuditTrail, detail: bool = False) -> Iterator[RenderableType]:
    assessment, recorded = trail.assessment, trail.recorded
    case = assessment.case
    if recorded and case.project.path:
        where, mark = history_path(case.project.path), recorded.content["hash"][:16]
        yield f"Recorded revision {recorded.number} in {where}."
        yield f"Verdict {assessment.verdict}, {counted(len(assessment.firings), 'firing')}, hash {mark}."
        return
    if not (detail or trail.is_filtered):
        yield _BriefAudit(trail)
        return
    yield title(case)
    if not trail.is_filtered:
        accounts = Accounts(assessment)
        yield from _verdict_lines(trail)
        yield from (_entry(accounts.of(ground)) for ground in trail.grounds)
        if trail.risks:
            yield heading(_RISKS)
            yield from (_entry(accounts.of(ground)) for ground in trail.risks)
    yield from _firings(trail, detail)
    yield ""
    yield basis_line(case.adviser.model.basis)


def _verdict_lines(trail: AuditTrail) -> Iterator[RenderableType]:
    yield Text.assemble(badge(trail.assessment.verdict), " ", verdict_summary(trail.assessment, trail.grounds))
    if trail.history_is_damaged:
        yield Text("The history is damaged, so it names no authors here. See `audit --verify`.", "yellow")
    yield from _overrides(trail.assessment)
    if trail.grounds:
        yield heading("What decided the verdict")


def _overrides(assessment: Assessment) -> Iterator[RenderableType]:
    """An auditor has to see these, whether or not they decided anything."""
    overridden = [(risk.label, risk.override) for risk in assessment.ranked if risk.override]
    texts = [f"{label} is rated {made.rating} by {made.by}: {made.reason}" for label, made in overridden]
    shown = [shorten(text, 150, placeholder="…") for text in texts[:MOST_OVERRIDES]]
    more = len(texts) - len(shown)
    yield bullets([*shown, *([f"{counted(more, 'more override')}: see `assess`."] if more else [])], "*")


def _entry(account: Account) -> RenderableType:
    return bullets(
        [_paragraph(Text(account.finding, "bold"), *map(faint, account.reasons), *map(Text, account.answers))]
    )


def _one_line(finding: str) -> RenderableType:
    return bullets([_paragraph(Text(finding))])


def _paragraph(*lines: Text) -> Text:
    return Text("\n", justify="default").join(lines)


@dataclass(frozen=True)
class _BriefAudit:
    """As much as fits in MOST_LINES at the console's width. What is left out is counted."""

    trail: AuditTrail

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        def height(*parts: RenderableType) -> int:
            return len(console.render_lines(printable(*parts), options)) if parts else 0

        trail, case = self.trail, self.trail.assessment.case
        accounts, name = Accounts(trail.assessment, briefly=True), title(case)
        name.truncate(options.max_width, overflow="ellipsis")
        top = [name, *_verdict_lines(trail)]
        every = f"`audit --detail` gives all {counted(len(trail.assessment.firings), 'firing')}, and every answer."
        foot: list[RenderableType] = ["", faint(every), basis_line(case.adviser.model.basis)]
        room = MOST_LINES - height(*top, *foot)
        risks = _Fitting(trail.risks, accounts, height, "of the largest risks")
        # On a go the risks are what is left to watch, so they get more of the room.
        kept = risks.within(room // 2 if trail.assessment.verdict == "go" else room // 3, _RISKS)
        purpose = "that it rests on" if trail.assessment.verdict == "go" else "that decided it"
        deciding = _Fitting(trail.grounds, accounts, height, purpose).within(room - height(*kept))
        yield from (*top, *deciding, *risks.within(room - height(*deciding), _RISKS), *foot)


class _Fitting:
    """Grounds in order: the first in full, the next by their findings alone, and a count of the rest."""

    def __init__(self, grounds: Sequence[Ground], accounts: Accounts, height: Callable[..., int], what: str) -> None:
        self.count, self.height, self.what = len(grounds), height, what
        told = [accounts.of(ground) for ground in grounds[:MOST_LINES]]
        self.full, self.short = [_entry(account) for account in told], [_one_line(account.finding) for account in told]
        self.full_heights, self.short_heights = (list(map(height, parts)) for parts in (self.full, self.short))

    def within(self, room: int, headed: str = "") -> list[RenderableType]:
        if not self.count:
            return []
        head = [heading(headed)] if headed else []
        room -= self.height(*head)
        most = len(self.full)
        # Naming them all comes before telling a third in full.
        choices = [(full, most) for full in range(most, 1, -1)]
        choices += [(full, named) for full in (2, 1, 0) for named in range(most, full - 1, -1) if full <= most]
        for full, named in choices:
            rest = [faint(f"  And {self.count - named:,} more {self.what}.")] if named < self.count else []
            if sum(self.full_heights[:full]) + sum(self.short_heights[full:named]) + len(rest) <= room:
                break
        return [*head, *self.full[:full], *self.short[full:named], *rest]


def _firings(trail: AuditTrail, detail: bool) -> Iterator[RenderableType]:
    assessment, words = trail.assessment, Words(trail.assessment.case)
    total = counted(len(assessment.firings), "firing")
    yield heading(f"{len(trail.firings)} of {total}, in order" if trail.is_filtered else f"{total}, in order")
    rows = []
    for number, firing in trail.firings:
        text = Text(conclusion_text(words, assessment, firing), "bold")
        lines = [Text.assemble(("Decides the verdict. ", "bold red"), text) if trail.decides(firing) else text]
        if read := read_texts(words, firing):
            lines.append(Text(f"From: {'; '.join(read)}."))
        tag = f" [{firing.rule}]" if detail else ""
        lines.append(faint(f"{because_text(words, firing)} ({words.standing(firing.source, firing.grade, True)}){tag}"))
        rows.append((faint(f"{number:>3}"), _paragraph(*lines)))
    yield hanging(rows) if rows else "None. `borewise why` says why a rule did not fire."


def verification_screen(checked: Verification) -> Iterator[RenderableType]:
    rows = []
    for finding in checked.findings:
        fields = finding_json(finding)
        text = Text(finding.status, _STATUS_STYLES.get(finding.status, "bold red"))
        if finding.chain_only:
            text.append(", chain only")
        about = ", ".join(str(fields[key]) for key in ("time", "author", "verdict", "note") if fields[key])
        text.append(f"  {about}", "dim")
        for difference in finding.differences:
            text.append(f"\n{difference}")
        rows.append((f"Revision {finding.revision.number}", text))
    yield hanging(rows)
    if not checked.ok:
        return
    yield f"\nThe chain is intact. Its last hash is {checked.findings[-1].revision.content['hash'][:16]}."
    if numbers := [str(number) for number in checked.chain_only]:
        subject, their = ("Revisions", "their") if len(numbers) > 1 else ("Revision", "its")
        yield Text(
            f"{subject} {some(numbers, 20)} could only be checked for {their} chain. The knowledge or program that "
            f"gave {their} results has changed, so those results are not confirmed.",
            "yellow",
        )
    if not checked.current:
        yield Text("The project file has changed since the last revision. Record it with --record.", "yellow")
    yield faint("Keep that hash elsewhere too: only it can show that the last revisions were cut off or rewritten.")


def failures(checked: Verification) -> list[str]:
    failed = (finding for finding in checked.findings if finding.failed)
    return [
        *(f"Verification failed at revision {finding.revision.number}: {finding.status}." for finding in failed),
        *checked.notes,
    ]
