"""Saves in a project what was only tried: other answers, or a design."""

from collections.abc import Mapping
from typing import Any

from ...data.projects.editing import AnsweredElsewhereError, save_answers, table_row
from ...data.projects.project import write
from ...knowledge.catalogue import observed
from ...knowledge.problems import refusal
from ..assessing.whatif import supposing
from ..case import Case


def keep_answers(case: Case, typed: Mapping[str, str]) -> Case:
    """`typed` is by id: an answer, the phase, or whether an event was observed."""
    supposing(case, sets=list(typed.items()))
    return _saved(case, {observed(name) if name in case.pack.events else name: text for name, text in typed.items()})


def keep_design(case: Case, designed: Case) -> Case:
    before, after = case.project, designed.project
    written: dict[str, Any] = dict.fromkeys(before.answers.keys() - after.answers.keys())
    for name, answer in after.answers.items():
        if repr(answer) != repr(before.answers.get(name)):
            text = write(case.pack, name, answer, before.units)
            written[name] = text if isinstance(text, str) else list(map(table_row, text))
    return _saved(case, written)


def _saved(case: Case, written: Mapping[str, Any]) -> Case:
    try:
        return Case(case.adviser, save_answers(case.project, written, dialect=case.adviser.company.dialect))
    except AnsweredElsewhereError:
        cause = "Another program has changed one of these answers, and nothing was saved."
        raise refusal(case.project.path, cause, "Try it again.") from None
