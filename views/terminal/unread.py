"""What is unread, and the reviews of it, on screen."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ...data.unread import Review, Unread, awaiting_review
from ...knowledge.writing.display import counted
from ..wording.unread import LONGEST_QUOTED, quotation, review_command, review_text
from .screen import bullets, faint, hanging, heading

MOST_SHOWN = 4


def _item_text(item: Unread, most: int | None) -> Text:
    return Text.assemble((quotation(item, most), "bold"), f" ({item.place}). {item.why}")


def unread_lines(items: Sequence[Unread], project: Path | None, detail: bool = False) -> Iterator[RenderableType]:
    """The unread items that hold up the verdict, and the command that marks those shown as reviewed."""
    if not items:
        return
    shown, most = (items, None) if detail else (items[:MOST_SHOWN], LONGEST_QUOTED)
    yield bullets((Text.assemble("Unread: ", _item_text(item, most)) for item in shown), "?", "bold yellow")
    if more := len(items) - len(shown):
        yield bullets([f"{more:,} more unread: see --detail."], "?", "bold yellow")
    if project:
        yield faint("Act on what matters and correct the file, or mark these as reviewed:")
        yield faint(review_command(project, shown))


def review_lines(
    unread: Sequence[Unread], reviews: Mapping[str, Review], just_reviewed: Sequence[str] = ()
) -> Iterator[RenderableType]:
    """The reviews, and what still awaits one. If reviews were just made, earlier ones are left out."""
    items, waiting = {item.key: item for item in unread}, awaiting_review(unread, reviews)
    if keys := just_reviewed or list(reviews):
        yield heading("Reviewed now" if just_reviewed else "Reviewed")
        rows = []
        for key in keys:
            said = _item_text(items[key], LONGEST_QUOTED) if key in items else Text("Its text is in another file.")
            rows.append((faint(key), Text.assemble(said, " ", review_text(reviews[key]))))
        yield hanging(rows)
    if not waiting:
        yield faint("\nNothing in it is unread. A log counts once `monitor --record` has saved it.")
        return
    yield heading(f"{counted(len(waiting), 'unread item')}, holding the verdict")
    yield hanging((faint(item.key), _item_text(item, None)) for item in waiting)
    yield faint("\nAct on what matters and correct the file, or give --reviewed KEY, or --reviewed all.")
