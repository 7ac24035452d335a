"""What stands above every question: the verdict, the chance of a serious loss, and what the last step moved."""

from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ...data.settings import RATINGS
from ...engine.interview.consultation import Interview
from ...engine.interview.status import State
from ...knowledge.writing.display import percent
from ..terminal.screen import CONTROLS, RATING_STYLES, badge, basis_line, faint, printable

MOST_RISKS = 3


def status_lines(interview: Interview, live: bool = True) -> list[RenderableType]:
    state = interview.state
    verdict = state.headline.verdict
    figures = [_chance(state), *([f"expected loss {_loss(state)}"] if state.case.shows_money else [])]
    line = Text.assemble(badge(verdict) if live else f"[{verdict}]", " ", " · ".join(figures))
    if not live:
        line.append(f" · {interview.telling} worth asking")
    if interview.previous is state:
        return [line]
    moved = Text(f"Last step: {', '.join(_moves(interview.previous, state)[:2]) or 'little moved'}", "dim")
    moved.no_wrap, moved.overflow = live, "ellipsis"
    return [line, moved]


def status_panel(interview: Interview) -> Panel:
    """The status with the top risks, where there is room."""
    case, headline = interview.case, interview.state.headline
    line, *moved = status_lines(interview)
    broken = [Text(f"✗ {case.pack.label(hold)}", "red") for hold in headline.broken[:2]]
    top = Table.grid(padding=(0, 2))
    for event in headline.top(MOST_RISKS):
        rating = RATINGS[headline.events[event].rating]
        marked = f"{rating}*" if event in case.project.overrides else rating
        chance = Text(percent(float(headline.chances[event])), justify="right")
        top.add_row(case.pack.label(event), chance, Text(marked, RATING_STYLES[rating]))
    return Panel(
        printable(line, *broken, top, *moved, basis_line(case.adviser.model.basis)),
        title=Text(case.project.name.translate(CONTROLS)),
        title_align="left",
        subtitle=faint(_progress(interview)),
        subtitle_align="right",
        border_style="dim",
    )


def _progress(interview: Interview) -> str:
    return f"{len(interview.case.project.answers)} answered, {interview.telling} more worth asking"


def _chance(state: State) -> str:
    if state.serious_loss is None:
        return f"trouble {percent(state.trouble)}"
    return f"serious loss {percent(state.serious_loss)}"


def _loss(state: State) -> str:
    return state.case.display.money(float(state.headline.expected_loss), 2)


def _moves(before: State, after: State) -> list[str]:
    """The gravest first."""
    moves = []
    if before.headline.verdict != after.headline.verdict:
        moves.append(f"{before.headline.verdict} → {after.headline.verdict}")
    elif cleared := len(before.headline.broken) - len(after.headline.broken):
        moves.append("a hold point is cleared" if cleared > 0 else "a hold point is broken")
    if before.serious_loss is not None and after.serious_loss is not None and _chance(before) != _chance(after):
        moves.append(f"{_chance(before)} → {percent(after.serious_loss)}")
    label = after.case.pack.label
    moves += [
        f"{label(event).lower()} {percent(old)} → {percent(new)}" for event, old, new in after.moves_since(before)
    ]
    if before.case.shows_money and after.case.shows_money and _loss(before) != _loss(after):
        moves.append(f"expected loss {_loss(before)} → {_loss(after)}")
    return moves
