"""What is wrong with a table's cells, with each repeated fault on one line."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...knowledge.problems import InputError, Problem, UnknownWordsError, some

# Up to so many different cells with one kind of fault are each shown.
_SHOWN_APART = 3


@dataclass(frozen=True)
class Fault:
    rows: Sequence[int]
    # The column's position and its name; -1 and blank for a whole row.
    position: int
    column: str
    cause: str
    remedy: str = ""
    unknown_word: bool = False
    # That of a BadValueError, where a cell could not be read.
    kind: str = ""

    @property
    def mending(self) -> tuple[int, str]:
        """Each unknown word needs its own. Numbers that fail alike need the same."""
        return self.position, self.cause if self.unknown_word else self.kind or self.remedy or self.cause


def rows_named(rows: Sequence[int], most: int = 5) -> str:
    return f"{'rows' if len(rows) > 1 else 'row'} {some([str(row) for row in rows], most)}"


def refusal_of(source: str, faults: Sequence[Fault]) -> InputError:
    kinds: dict[tuple[int, str], dict[str, list[Fault]]] = {}
    for fault in sorted(faults, key=lambda fault: (fault.rows[0], fault.position)):
        kinds.setdefault(fault.mending, {}).setdefault(fault.cause, []).append(fault)
    groups = []
    for causes in kinds.values():
        alike = list(causes.values())
        groups += alike if len(alike) <= _SHOWN_APART else [[fault for same in alike for fault in same]]
    groups.sort(key=lambda group: (group[0].rows[0], group[0].position))
    error = UnknownWordsError if any(fault.unknown_word for fault in faults) else InputError
    return error(*(_problem(source, group) for group in groups))


def _problem(source: str, group: list[Fault]) -> Problem:
    fault, (first, *others) = group[0], sorted({row for fault in group for row in fault.rows})
    in_all = f" ({len(others) + 1:,} rows in all)" if len(others) > 5 else ""
    also = f"Likewise in {rows_named(others)}{in_all}." if others else ""
    place = f"{source}, row {first}" + (f", column {fault.column}" if fault.column else "")
    return Problem(place, fault.cause, f"{fault.remedy} {also}".strip())
