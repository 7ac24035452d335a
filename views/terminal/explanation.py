"""An explanation on screen, as a tree."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from ...engine.case import Case
from ...engine.explaining.reason import Reason
from .screen import basis_line, faint, hanging

# A smaller change would be shown as zero.
_LEAST_SHOWN = 0.0005
_STYLES = {"true": "", "false": "", "unknown": "yellow", "note": ""}


def points(change: float) -> str:
    return f"{change * 100:+.{0 if abs(change) >= 0.0095 else 1}f}".replace("-", "−")


def _line(reason: Reason, root: bool = False) -> Text:
    line = Text()
    if reason.change is not None and abs(reason.change) >= _LEAST_SHOWN:
        line.append(f"{points(reason.change)} ", "bold red" if reason.change > 0 else "bold green")
    line.append(reason.text, "bold" if root else _STYLES[reason.state])
    if not reason.detail:
        return line
    if root:
        return line.append(f"  {reason.detail}")
    gap = "\n" if len(line) + len(reason.detail) > 68 else "  "
    return line.append(gap + reason.detail, "dim")


def reason_tree(reason: Reason) -> Tree:
    def grow(branch: Tree, parent: Reason) -> Tree:
        for child in parent.reasons:
            grow(branch.add(_line(child)), child)
        return branch

    return grow(Tree(_line(reason, root=True), guide_style="dim"), reason)


def explanation_screen(case: Case, reason: Reason) -> Iterator[RenderableType]:
    yield reason_tree(reason)
    yield ""
    yield from _footnotes(case, reason)


def branch_lines(
    case: Case, reason: Reason, opening: Sequence[Reason], above: Reason | None
) -> Iterator[RenderableType]:
    """One level of an explanation. The branches that open are numbered, and so is the way back."""
    numbers = {id(branch): str(number) for number, branch in enumerate(opening, 1)}
    rows = [(Text(f"{numbers.get(id(child), '·'):>2}", "cyan"), _line(child)) for child in reason.reasons]
    if above:
        rows.append((Text(f"{len(opening) + 1:>2}", "cyan"), faint(f"Back to: {above.text}")))
    yield from (_line(reason, root=True), hanging(rows))
    if not above:
        yield from _footnotes(case, reason)


def _footnotes(case: Case, reason: Reason) -> Iterator[RenderableType]:
    if any(part.change is not None for part in reason.reasons):
        yield faint("Signed figures are percentage points above or below a typical job.")
    yield basis_line(case.adviser.model.basis)
