"""What an import takes the place of. Two files may share a name, so it goes by their holes as well."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from ..evidence import Evidence, Imported
from ..unread import Unread
from .holes import Hole

_BETWEEN = " | "


def origin_of(file: str, *holes: str) -> str:
    """An unread item's file, and the holes that must be read again before it is withdrawn."""
    return _BETWEEN.join([file, *holes])


def parts_of(origin: str) -> tuple[str, list[str]]:
    file, *holes = origin.split(_BETWEEN)
    return file, holes


@dataclass(frozen=True)
class Renewal:
    files: Collection[str]
    # The holes that were just read, and the borings of the project that were not.
    read: Sequence[Hole]
    others: Sequence[Hole]

    def covers(self, file: str, holes: Iterable[str]) -> bool:
        """Whether what a file showed of these holes has been read again. With none named, of all its holes."""
        if file not in self.files:
            return False
        if names := {name.upper() for name in holes}:
            return names <= {hole.name.upper() for hole in self.read}
        return not any(hole.file == file for hole in self.others)

    def covers_answer(self, evidence: Evidence | None) -> bool:
        if not isinstance(evidence, Imported) or not evidence.files:
            return False
        holes = [evidence.hole] if evidence.hole else []
        return all(self.covers(file, holes) for file in evidence.files)

    def withdrawn(self, stored: Iterable[Unread]) -> list[str]:
        """The origins of the items that are not to be kept."""
        return [origin for origin in dict.fromkeys(item.origin for item in stored) if self.covers(*parts_of(origin))]

    def tied(self, items: Iterable[Unread], borings: Collection[str]) -> list[Unread]:
        """An item of no boring in the layers is tied to its file's first, so that deleting its row clears it."""
        first: dict[str, str] = {}
        for hole in sorted(self.read, key=lambda hole: hole.name not in borings):
            first.setdefault(hole.file, hole.name)
        tied = []
        for item in items:
            file, holes = parts_of(item.origin)
            names = [name for name in holes if name in borings] or [first.get(file) or next(iter(first.values()))]
            tied.append(replace(item, origin=origin_of(file, *names)))
        return tied
