"""Notes on how a table was read."""

from datetime import date

from ...data.tables.table import Table
from ...knowledge.problems import quoted, some


def row_notes(table: Table) -> list[str]:
    """Warnings of rows with no answers, overdue actions, and outcome columns, which an assessment does not use."""
    notes = []
    if blank := [str(row) for row in table.names.index[table.unanswered]]:
        counts = "each counts as a typical crossing, and gets no part of a plan"
        notes.append(f"{table.source}: no answers in row {some(blank, 10)}; {counts}.")
    today = date.today()
    late = [
        (row, name) for row, decided in table.decisions.items() for name in decided if decided[name].is_overdue(today)
    ]
    if late:
        named = some([f"{name} on {quoted(table.names[row])}" for row, name in late], 5)
        notes.append(f"{table.source}: overdue: {named}.")
    if outcomes := [str(name) for name in table.outcomes if name in table.pack.events]:
        notes.append(
            f"{table.source}: outcome columns are for training, and are not used here. "
            f"If an event has already happened, head its column like {outcomes[0]}.observed."
        )
    return notes


def column_notes(table: Table, of_records: bool = False) -> list[str]:
    """How the table was read, and which of its columns were not."""
    hinted = {name: hint for name, hint in table.unrecognised.items() if hint}
    notes = [*table.notes]
    fate = "is taken as your own" if of_records else "not used"
    notes += [f"column {quoted(name)} is not recognised, and {fate}. {hint}" for name, hint in hinted.items()]
    if hinted:
        notes.append("to have such columns read, rename them, or see `borewise map --help`.")
    if plain := [quoted(name) for name in table.unrecognised if name not in hinted]:
        notes.append(f"columns not recognised, taken as your own: {', '.join(plain)}.")
    return [f"{table.source}: {note}" for note in notes]
