"""YAML read as text with line numbers. Types come from the pack, so `no`, `1e-3` and `010` keep their meaning."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from ..problems import InputError, Problem, did_you_mean, quoted, refusal

MAX_NESTING = 30
MAX_VALUES = 300_000

Trail = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


@dataclass
class Document:
    name: str
    content: Any = None
    lines: dict[Trail, int] = field(default_factory=dict)
    # The comment one space after an unquoted value, from its #. It may have been meant as part of the value.
    comments: dict[Trail, str] = field(default_factory=dict)

    def line(self, *trail: str | int) -> int | None:
        """Of the value at this trail, or else of the nearest that holds it."""
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return self.lines[trail] if trail else None

    def place(self, *trail: str | int) -> str:
        line = self.line(*trail)
        return self.name if line is None else f"{self.name}:{line}"

    def below(self, first: str, second: str) -> "Document":
        """A section of a section, as a document of its own."""
        lines = {trail[2:]: line for trail, line in self.lines.items() if trail[:2] == (first, second)}
        return Document(self.name, self.content and self.content[first][second], lines)

    def validate(self, model: type[Model], content: object, *trail: str | int, context: object = None) -> Model:
        try:
            return model.model_validate(content, context=context)
        except ValidationError as error:
            raise InputError(*(self._problem(model, detail, trail) for detail in error.errors())) from None

    def _problem(self, model: type[BaseModel], detail: Any, trail: Trail) -> Problem:
        place, key = self.place(*trail, *detail["loc"]), ".".join(map(str, detail["loc"]))
        match detail["type"]:
            case "extra_forbidden":
                keys = [spec.alias or name for name, spec in model.model_fields.items()]
                remedy = did_you_mean(key, keys, f"Use one of: {', '.join(keys)}.") if "." not in key else ""
                return Problem(place, f"{quoted(key)} is not a key here.", remedy)
            case "missing":
                return Problem(place, f"'{key}' is missing.", "Add it.")
            case "model_type" | "dict_type":
                return Problem(place, f"{key or 'This'} must be a set of 'key: value' lines.", _LAYOUT)
        return Problem(place, f"{key}: {detail['msg'].removeprefix('Value error, ')}.".removeprefix(": "))


_LAYOUT = "Put a space after each colon, and indent with spaces."


def parse_yaml(text: str, name: str) -> Document:
    try:
        return _Reader(Document(name), text).read()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        line = mark.line + 1 if mark else 1
        tabbed = "\t" in "".join(text.split("\n")[line - 1 : line])
        remedy = "Replace the tab with spaces." if tabbed else f"{_LAYOUT} Quote text that holds ': ' or '#'."
        raise refusal(f"{name}:{line}", f"This is not valid YAML ({error.problem}).", remedy) from None
    except yaml.reader.ReaderError as error:
        raise refusal(name, f"This is not plain text ({error.reason}).", "Save it again as UTF-8.") from None


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    def __init__(self, document: Document, text: str) -> None:
        self.document, self.text_lines = document, text.splitlines()
        self.events: Iterator[Any] = yaml.parse(text, yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.duplicates: list[Problem] = []

    def read(self) -> Document:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                content = self.value(next(self.events), ())
                if content and self.document.content:
                    raise self.refuse(event, "A second YAML document starts here.", "Remove the '---' line.")
                self.document.content = self.document.content or content or None
        if self.duplicates:
            raise InputError(*self.duplicates)
        return self.document

    def value(self, event: Any, trail: Trail) -> Any:
        before = self.values
        self.values += 1
        content: Any
        if isinstance(event, yaml.ScalarEvent):
            content, end = event.value, event.end_mark
            if (
                end
                and not event.style
                and end.line < len(self.text_lines)
                and self.text_lines[end.line].startswith(" #", end.column)
            ):
                self.document.comments[trail] = self.text_lines[end.line][end.column :].strip()
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(event, f"The alias *{event.anchor} has no anchor.", "Quote text that starts with *.")
            content, size = self.anchors[event.anchor]
            self.values += size
        elif len(trail) >= MAX_NESTING:
            raise self.refuse(event, f"The nesting is deeper than the limit of {MAX_NESTING}.", "Flatten it.")
        else:
            content = self.mapping(trail) if isinstance(event, yaml.MappingStartEvent) else self.sequence(trail)
        if self.values > MAX_VALUES:
            raise self.refuse(event, f"The file passes the limit of {MAX_VALUES:,} values, counting aliases.")
        if event.anchor:
            self.anchors[event.anchor] = content, self.values - before
        return content

    def sequence(self, trail: Trail) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            at = (*trail, len(items))
            self.document.lines[at] = _line(event)
            items.append(self.value(event, at))
        return items

    def mapping(self, trail: Trail) -> dict[str, Any]:
        items: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, "A key must be plain text.")
            key, at = event.value, (*trail, event.value)
            if key in items:
                cause = f"{quoted(key)} is given twice; the first is on line {self.document.lines[at]}."
                self.duplicates += self.refuse(event, cause, "Keep one of them.").problems
            self.document.lines[at] = _line(event)
            items[key] = self.value(next(self.events), at)
        return items

    def refuse(self, event: Any, cause: str, remedy: str = "") -> InputError:
        return refusal(f"{self.document.name}:{_line(event)}", cause, remedy)
