"""A prompt of the interview: its question, and how to answer it."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from ...data.evidence import STAMP
from ...engine.case import Case
from ...engine.interview.consultation import Prompt
from ...engine.interview.replies import is_numbered
from ...knowledge.catalogue import PHASE
from ...knowledge.problems import listed
from ...knowledge.schema import Attribute
from ..terminal.screen import faint, hanging
from ..wording.assessment import key_of

CHECKLIST_HINT = (
    "Type the numbers that are yes, as in 1 3, and the rest are no. Or all, none, all but 2. 4? is don't know."
)


def prompt_lines(case: Case, prompt: Prompt, brief: bool = False) -> Iterator[RenderableType]:
    """`brief` gives a checklist by its labels, for a screen that its questions would not fit."""
    if prompt.title:
        yield Text(prompt.title, "bold")
        texts = (attribute.label if brief else attribute.question for attribute in prompt.attributes)
        yield hanging((Text(f"{number:>2}", "cyan"), text) for number, text in enumerate(texts, 1))
        yield Text(CHECKLIST_HINT, "cyan")
        if prompt.names[0] in case.project.answers:
            said = (case.display.value(name, case.project.answers[name]) for name in prompt.names)
            yield Text(f"Now: {', '.join(said)}. Enter keeps them.", "yellow")
        return
    [attribute] = prompt.attributes
    if attribute.id != PHASE:
        topic = case.pack.header.topics.get(attribute.topic, "")
        yield faint(" · ".join(filter(None, [topic, key_of(case, attribute.id)])))
    yield Text(attribute.question, "bold")
    yield Text(_hint(case, attribute), "cyan")
    if attribute.id in case.project.answers:
        now = case.display.value(attribute.id, case.project.answers[attribute.id])
        yield Text(f"Now: {now}. Enter keeps it; d is don't know.", "yellow")


def _hint(case: Case, attribute: Attribute) -> str:
    if attribute.choices:
        options = [choice.replace("_", "\u00a0") for choice in attribute.choices]
        numbered = (f"{number}\u00a0{option}" for number, option in enumerate(options, 1))
        return "   ".join(numbered) if is_numbered(attribute) else ", ".join(options)
    if attribute.type == "boolean":
        return "y or n"
    if attribute.type == "table":
        return f"The name of a CSV or XLSX file beside the project, or the first row:\n{row_hint(case, attribute)}"
    if attribute.unit == "money":
        return f"A number in {case.display.currency}"
    or_range = ". If it varies, give a range: low-high" if attribute.ranges else ""
    if attribute.unit:
        return f"A number in {case.display.unit_for(attribute)}, or with its unit{or_range}"
    return "A number from {:g} to {:g}".format(*attribute.range or (0, 0)) + or_range


def row_hint(case: Case, table: Attribute) -> str:
    required: list[str] = []
    optional: list[str] = []
    for name, column in table.columns.items():
        if name == STAMP:
            continue
        hint = name.replace("_", " ")
        if form := "/".join(column.choices) or case.display.unit_for(column):
            hint += f" ({form})"
        (required if column.required else optional).append(hint)
    text = ", ".join(required)
    if optional:
        text += f"; and if known, {', '.join(optional)}"
    if ranged := [name.replace("_", " ") for name, column in table.columns.items() if column.ranges]:
        text += f". A range, low-high, is taken for {listed(ranged)}"
    return text
