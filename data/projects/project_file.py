"""Reads project files. Every mistake is reported together, with its line, and nothing is dropped."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field, field_validator

from ...knowledge.arrays import UNKNOWN
from ...knowledge.catalogue import PHASE, observed
from ...knowledge.formulas import Rows
from ...knowledge.loader import DEFAULT_PACK, load_pack
from ...knowledge.pack import Pack
from ...knowledge.problems import InputError, Problem, UnknownNameError, did_you_mean, listed, quoted, refusal
from ...knowledge.reading.dialect import EXACT, PLAIN, Dialect
from ...knowledge.reading.document import Document, parse_yaml
from ...knowledge.reading.files import is_table, read_text
from ...knowledge.reading.measures import BareNumberError
from ...knowledge.reading.typed import Typed
from ...knowledge.reading.values import BOOLEAN, Scale
from ...knowledge.schema import Attribute, Strict
from ..evidence import Evidence, read_evidence
from ..migrations import cites_ags, evidence_in
from ..unread import Review, Subject, Unread
from .conventions import doubtful_kinds, has_us_lengths, metres_beside_inches, tally, typed_values, usual_units
from .decisions import DONE, TICK, Day, Decision, MayHoldBlanks, Sighting
from .described import unread_in_descriptions
from .project import FORMAT, MAX_TABLE_ROWS, Answer, Override, Project, Units, found_in, read_answer
from .rows import Row, column_names, filled_cells, lacking, stored_row
from .sharing import shared_answers
from .stored_decisions import DecisionReader

if TYPE_CHECKING:
    from .table_files import TableFile


class BareNumbersError(InputError):
    """Among the problems are numbers that could be in either system of units."""


class Stored(MayHoldBlanks):
    """A file that users keep."""

    format: int = FORMAT


class _StoredUnread(Strict):
    place: str
    text: str = ""
    why: str = ""
    origin: str = ""
    subject: Subject = "design"


class _Layout(Stored):
    pack: str = ""
    name: str = ""
    phase: str = ""
    start: Day | None = None
    units: Units | None = None
    bare_numbers: Units | None = None
    notes: str = ""
    answers: dict[str, Any] = {}
    observed: dict[str, Any] = {}
    done: list[str] = []
    actions: dict[str, Any] = {}
    overrides: dict[str, Override] = {}
    evidence: dict[str, Any] = {}
    unread: dict[str, _StoredUnread] = {}
    reviewed: dict[str, Review] = {}
    other_packs: dict[str, dict[str, Any]] = Field(default_factory=dict)

    @field_validator("units", "bare_numbers", mode="before")
    @classmethod
    def _any_case(cls, units: Any) -> Any:
        return units.lower() if isinstance(units, str) else units


def check_format(content: object, place: str, newest: int = FORMAT) -> None:
    version = str(content.get("format") or newest) if isinstance(content, dict) else str(newest)
    if not re.fullmatch("[1-9][0-9]{0,5}", version):
        raise refusal(place, f"{quoted(version)} is not a format number.", f"Write 'format: {newest}'.")
    if int(version) > newest:
        cause = f"This is format {version}, from a newer borewise; this one reads up to format {newest}."
        raise refusal(place, cause, "Upgrade borewise. The file has not been changed.")


def refuse_table(path: Path) -> None:
    if is_table(path):
        raise refusal(path, "This is a table, not a YAML file.", "Open one row: borewise row TABLE NAME -o FILE")


def read_document(path: Path, encoding: str | None = None) -> Document:
    refuse_table(path)
    document = parse_yaml(read_text(path, encoding), str(path))
    check_format(document.content, document.place("format"))
    return document


def read_project(
    path: Path, pack: str | Pack | None = None, encoding: str | None = None, dialect: Dialect = PLAIN
) -> Project:
    return project_from(read_document(path, encoding), pack, path, dialect)


def project_of(answers: Mapping[str, object], pack: str | Pack | None = None, dialect: Dialect = PLAIN) -> Project:
    """A project from Python values. None is unknown, and a number is in its attribute's own unit."""

    def as_typed(value: object) -> str:
        # With an exponent, 1.234 cannot be taken for thousands.
        return f"{value:.15e}" if isinstance(value, float) and not value.is_integer() else str(value)

    def text(value: object) -> object:
        if isinstance(value, Mapping):
            return {str(key): text(part) for key, part in value.items()}
        if isinstance(value, list | tuple):
            return [text(part) for part in value]
        return "unknown" if value is None or value != value else as_typed(value)

    return project_from(Document("answers", {"answers": text(answers)}), pack, dialect=replace(dialect, bare="si"))


def project_from(
    document: Document, pack: str | Pack | None = None, path: Path | None = None, dialect: Dialect = PLAIN
) -> Project:
    """`pack` is the pack of a file that names none. Otherwise it views the crossing through another pack."""
    if not isinstance(document.content, dict) or "answers" not in document.content:
        if isinstance(document.content, dict):
            document.validate(_Layout, document.content)
        raise refusal(document.name, "This is not a project file: it has no 'answers:' section.", "Add one.")
    layout = document.validate(_Layout, document.content)
    wanted = load_pack(pack) if isinstance(pack, str) else pack
    own = wanted or load_pack(DEFAULT_PACK)
    if own.header.borrows and not layout.pack:
        # A file that names no pack is the lender's, unless it has an answer that only the borrower knows.
        lender = load_pack(own.header.borrows.pack)
        own = own if any(own.id_of(key) and not lender.id_of(key) for key in layout.answers) else lender
    if layout.pack and not (wanted and wanted.header.id == layout.pack):
        own = load_pack(layout.pack, path.parent if path else Path(), document.place("pack"))
    if wanted and wanted.header.id == own.header.id:
        own = wanted
    others = {name: load_pack(name, place=document.place("other_packs", name)) for name in layout.other_packs}
    sections = [(own, layout.answers), *((others[name], answers) for name, answers in layout.other_packs.items())]
    counts = tally(value for section in sections for value in typed_values(*section))
    units = layout.units or layout.bare_numbers or usual_units(counts)
    bare = layout.bare_numbers or dialect.bare
    if not (bare or dialect.exact) and (layout.units == "us" or (not layout.units and has_us_lengths(counts))):
        bare = "either"
    written_by_us = layout.model_fields_set >= {"format", "pack", "name", "phase", "units"}
    dialect = replace(
        dialect, bare=bare, doubtful=frozenset() if dialect.exact else doubtful_kinds(counts), converted=written_by_us
    )
    project = _Reader(document, own, dialect, path).project(layout, units)
    if not (bare or dialect.exact or layout.units) and metres_beside_inches(counts):
        remark = "Lengths with no unit are taken as metres. If they are feet, add 'bare_numbers: us' at the top."
        project = replace(project, remarks=(remark, *project.remarks))
    views = {name: _Reader(document, other, dialect, path).view(project, name) for name, other in others.items()}
    if wanted and wanted is not own:
        return views.get(wanted.header.id) or _Reader(document, wanted, dialect, path).view(project, wanted.header.id)
    unread = [item for read in (project, *views.values()) for item in read.unread_in_tables]
    answers = {name: view.answers for name, view in views.items()}
    return replace(project, other_answers=answers, unread_in_tables=tuple(unread))


class _Reader:
    def __init__(self, document: Document, pack: Pack, dialect: Dialect, path: Path | None) -> None:
        self.document, self.pack, self.dialect, self.path = document, pack, dialect, path
        self.ratios: dict[str, str] = {}
        self.table_files: list[Path] = []
        self.remarks: list[str] = []
        self.read_files: list[TableFile] = []
        self.evidence: dict[str, Evidence] = {}
        self.has_bare_numbers = False
        self.problems: list[Problem] = []
        self.places: dict[str, str] = {}
        self.lines: dict[str, int | None] = {}

    def project(self, layout: _Layout, units: Units) -> Project:
        pack, path = self.pack, self.path
        seen = self.keyed(layout.observed, pack.events, "an event", "observed")
        long_form = {event: key for event, key in seen.items() if isinstance(layout.observed[key], dict)}
        sightings = {
            event: self.entries.entry(Sighting, layout.observed[key], "observed", key)
            for event, key in long_form.items()
        }
        happened = {
            event: 1.0 if event in long_form else self.read(BOOLEAN, layout.observed[key], "observed", key)
            for event, key in seen.items()
        }
        self.places |= {observed(event): self.document.place("observed", key) for event, key in seen.items()}
        self.lines |= {observed(event): self.document.line("observed", key) for event, key in seen.items()}
        self.places |= {f"key {observed(event)}": key for event, key in seen.items()}
        phase = self.read(pack.scales[PHASE], layout.phase, "phase")
        overridden = self.keyed(layout.overrides, pack.events, "an event", "overrides")
        evidenced = self.keyed(layout.evidence, pack.attributes, "an attribute", "evidence")
        self.evidence = {name: self.one_evidence(layout.evidence[key], key) for name, key in evidenced.items()}
        project = Project(
            pack=pack,
            name=self.text(layout.name, "name") or (path.stem if path else Project.name),
            answers=self.answers(layout.answers, "answers"),
            phase=0 if math.isnan(phase) else int(phase),
            phase_given=not math.isnan(phase),
            observed={event: bool(value) for event, value in happened.items() if not math.isnan(value)},
            sightings={event: sighting for event, sighting in sightings.items() if sighting},
            decisions=self.decisions(layout),
            overrides={event: self.override(layout.overrides[key], key) for event, key in overridden.items()},
            evidence=self.evidence,
            start=layout.start,
            units=units,
            notes=self.text(layout.notes, "notes"),
            path=path,
            places=self.places,
            lines=self.lines,
            stored_unread=tuple(Unread(key=key, **item.model_dump()) for key, item in layout.unread.items()),
            reviews=layout.reviewed,
        )
        return self.checked(project)

    def text(self, written: str, *trail: str) -> str:
        """YAML takes the #12 of Crossing #12 for a comment."""
        comment = self.document.comments.get(trail, "")
        if re.match(r"#\S*\d", comment):
            return f"{written} {re.split(r' +# ', comment)[0]}".strip()
        if re.fullmatch(r"#(?:\S+| \S*\d\S*)", comment):
            cause = f"{quoted(comment)} was taken for a comment"
            self.remarks.append(
                f"{Path(self.document.place(*trail)).name}: {cause}. If it is part of the text, put that in quotes."
            )
        return written

    def one_evidence(self, written: object, key: str) -> Evidence:
        if isinstance(written, str):
            return evidence_in(self.text(written, "evidence", key))
        try:
            return read_evidence(written, self.document, "evidence", key)
        except InputError as error:
            self.problems += error.problems
            return ""

    def override(self, written: Override, key: str) -> Override:
        texts = {part: self.text(getattr(written, part), "overrides", key, part) for part in ("by", "reason")}
        return written.model_copy(update=texts)

    def view(self, project: Project, section: str) -> Project:
        """The crossing as this pack sees it: what it shares with the file's own pack, and its own answers."""
        source = project.pack
        if not any(source.header.id in item.same_as for item in self.pack.attributes.values()):
            cause = f"This is a project of the {source.header.id} pack, which {self.pack.header.id} cannot read."
            raise refusal(self.document.place("pack"), cause, "Leave out --pack, or start another file.")
        answers: dict[str, Answer] = {**shared_answers(project, self.pack)}
        for name in answers:
            same = self.pack.attributes[name].same_as[source.header.id]
            self.places[name], self.lines[name] = project.places.get(same, self.document.name), project.lines.get(same)
        written = (self.document.content.get("other_packs") or {}).get(section, {})
        self.remarks += project.remarks
        self.table_files += project.table_files
        answers |= self.answers(written, "other_packs", section, borrowed=answers)
        view = Project(
            self.pack,
            project.name,
            answers,
            units=project.units,
            path=project.path,
            places=self.places,
            lines=self.lines,
        )
        return self.checked(replace(view.with_unread_of(project), section=("other_packs", section)))

    def checked(self, project: Project) -> Project:
        if problems := self.problems or project.contradictions():
            problems = sorted(problems, key=lambda problem: (len(problem.place), problem.place))
            if self.has_bare_numbers:
                remedy = "Or settle them all with one line at the top: 'bare_numbers: us' or 'bare_numbers: si'."
                raise BareNumbersError(*problems, Problem(self.document.name, "Some numbers name no unit.", remedy))
            raise InputError(*problems)
        return replace(
            project,
            bare=self.dialect.bare,
            doubtful=self.dialect.doubtful,
            ratios=self.ratios,
            table_files=tuple(self.table_files),
            remarks=tuple(self.remarks),
            unread_in_tables=(*self.unread_in_tables(), *unread_in_descriptions(project)),
        )

    def keyed(self, written: Mapping[str, Any], among: Mapping[str, object], what: str, *trail: str) -> dict[str, str]:
        """The key under which each id is written."""
        keys: dict[str, str] = {}
        for key in written:
            place = self.document.place(*trail, key)
            try:
                name = self.pack.find(key, among, what)
            except UnknownNameError as error:
                is_far = trail == ("answers",) and not error.near
                own = " If it is a column of your own records, give the --model that reads it." if is_far else ""
                self.problems.append(Problem(place, self.misplaced(key, trail) or f"{error}{own}"))
                continue
            if name in keys:
                first = f"{quoted(keys[name])} on line {self.document.lines.get((*trail, keys[name]), '?')}"
                self.problems.append(Problem(place, f"{quoted(key)} is a duplicate of {first}.", "Keep one of them."))
            keys[name] = key
        return keys

    def misplaced(self, key: str, trail: tuple[str, ...]) -> str:
        name = self.pack.names.get(key.lower())
        if trail == ("overrides",) and name in self.pack.hold_points:
            return f"{quoted(key)} is a hold point, and nothing overrides a hold point. {self.pack.facts[name].remedy}"
        if trail == ("answers",) and name in self.pack.events:
            return f"{quoted(key)} is an event. If it has happened, put it under 'observed:'."
        if trail == ("answers",) and key in _Layout.model_fields:
            return f"{quoted(key)} is not an answer. Move it to the start of its line."
        return ""

    def answers(
        self, written: Mapping[str, Any], *trail: str, borrowed: Mapping[str, Answer] | None = None
    ) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        keys = self.keyed(written, self.pack.attributes, "an attribute", *trail)
        for name, key in sorted(keys.items(), key=lambda item: self.pack.attributes[item[0]].notation.turn):
            attribute, at = self.pack.attributes[name], (*trail, key)
            self.places[name], self.places[f"key {name}"] = self.document.place(*at), key
            self.lines[name] = self.document.line(*at)
            if attribute.type == "table" and isinstance(written[key], list):
                answers[name] = self.rows(attribute, written[key], *at) or UNKNOWN
                continue
            try:
                answers[name] = self.answer(attribute, written[key], {**(borrowed or {}), **answers})
            except ValueError as error:
                self.refuse(self.places[name], f"{key} ({attribute.label})", error)
            except InputError as error:
                self.problems += error.problems
        answers = {name: answers[name] for name in keys if name in answers}
        return answers | self.found_in_words(answers, {name: written[key] for name, key in keys.items()})

    def found_in_words(self, answers: Mapping[str, Answer], written: Mapping[str, Any]) -> dict[str, float]:
        """An answer that is also given for itself has to agree, since either could be the slip."""
        found = {}
        for source in {item.notation.found_in for item in self.pack.attributes.values()} & written.keys():
            for name, value in found_in(self.pack, source, str(written[source])).items():
                if (own := answers.get(name, UNKNOWN)) != own:
                    found[name], self.places[name], self.lines[name] = value, self.places[source], self.lines[source]
                elif isinstance(own, float) and self.pack.attributes[name].notation.contradicts(
                    str(written[source]), own
                ):
                    line = f" on line {self.lines[source]}" if self.lines[source] else ""
                    cause = f"{name} is {quoted(written[name])}, but {source}{line} is {quoted(written[source])}."
                    self.problems.append(Problem(self.places[name], cause, "Correct one of them."))
        return found

    def answer(self, attribute: Attribute, written: object, earlier: Mapping[str, Any]) -> Answer:
        if isinstance(written, str) and attribute.notation.ratio(written) is not None:
            self.ratios[attribute.id] = written
            return attribute.read_ratio(written, earlier.get(attribute.notation.ratio_of, UNKNOWN))
        notation = attribute.notation
        if earlier.get(notation.literal_if) in notation.literal_choices and (size := notation.literal(str(written))):
            return Typed(read_answer(attribute, f"{size} {attribute.unit}", self.dialect), str(written))
        if attribute.type == "table" and isinstance(written, str):
            if is_table(Path(written)):
                return self.table_file(attribute, written)
            if found := re.fullmatch(r"(?i)(.+?\.xls[xm])#(.+)", written):
                return self.table_file(attribute, found[1], found[2])
        # A percentage that was imported from boreholes is no share, however small.
        imported = attribute.unit == "percent" and cites_ags(self.evidence.get(attribute.id, ""))
        return read_answer(attribute, written, EXACT if imported else self.dialect)

    def table_file(self, table: Attribute, name: str, sheet: str | None = None) -> Rows:
        # pandas is slow to load, and most projects do without it.
        from .table_files import read_table_file

        folder = (self.path.resolve() if self.path.is_symlink() else self.path).parent if self.path else Path()
        path = folder / name.replace("\\", "/")
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            near = did_you_mean(name, (sibling.name for sibling in folder.glob(f"*{path.suffix}")))
            cause = f"There is no file {quoted(name)} beside the project."
            raise refusal(self.places[table.id], cause, near or "Check its name, or put it there.")
        self.table_files.append(path)
        doubtful = any(column.kind in self.dialect.doubtful for column in table.columns.values())
        dialect = replace(self.dialect, bare=self.dialect.bare or ("either" if doubtful else None), converted=False)
        self.read_files.append(file := read_table_file(path, table, dialect, sheet))
        self.remarks += file.notes
        return file.rows

    def unread_in_tables(self) -> tuple[Unread, ...]:
        if not self.read_files:
            return ()
        from .table_files import unread_in

        return tuple(unread_in(self.read_files))

    def refuse(self, place: str, subject: object, error: ValueError) -> None:
        self.has_bare_numbers |= isinstance(error, BareNumberError)
        self.problems.append(Problem(place, f"{subject}: {error}."))

    def read(self, scale: Scale, text: object, *trail: str | int) -> float:
        try:
            return scale.read_typed(str(text), self.dialect)
        except ValueError as error:
            self.refuse(self.document.place(*trail), trail[-1], error)
            return UNKNOWN

    def rows(self, table: Attribute, written: list[Any], *trail: str) -> Rows:
        if len(written) > MAX_TABLE_ROWS:
            raise refusal(self.document.place(*trail), f"The table passes the limit of {MAX_TABLE_ROWS:,} rows.")
        return tuple(self.row(table, cells, *trail, position) for position, cells in enumerate(written))

    def row(self, table: Attribute, cells: object, *trail: str | int) -> Row:
        place, names = self.document.place(*trail), column_names(table)
        if not isinstance(cells, dict):
            self.problems.append(Problem(place, f"Each row is a mapping of {listed(table.columns)}."))
            return ()
        for key in sorted(cells.keys() - names.keys()):
            hint = did_you_mean(key, names, f"Use {listed(table.columns)}. Quote a number that holds a comma.")
            self.problems.append(Problem(place, f"{quoted(key)} is not a column of {table.id}.", hint))
        keys: dict[str, str] = {}
        for key in filter(names.__contains__, cells):
            if (first := keys.setdefault(names[key], key)) != key:
                self.problems.append(Problem(place, f"{quoted(key)} is a duplicate of {quoted(first)}.", "Keep one."))
        texts = {name: str(cells[key]) for name, key in keys.items()}
        for wanted in lacking(table, filled_cells(table, texts)).values():
            self.problems.append(Problem(place, f"This row of {table.id} has no {wanted}.", "Add it."))
        read = (name for name in keys if table.columns[name].type != "text")
        values = {name: self.read(table.columns[name], texts[name], *trail, keys[name]) for name in read}
        return stored_row(table, texts, values)

    @property
    def entries(self) -> DecisionReader:
        return DecisionReader(self.document, self.pack, self.dialect, self.problems, self.text)

    def decisions(self, layout: _Layout) -> dict[str, Decision]:
        short_form, long_form = self.done(layout.done), self.entries.decisions(layout.actions, "actions")
        for name in (name for name in short_form if name in long_form and long_form[name].status != DONE):
            cause = f"{name} is under 'done:', but is {long_form[name].status} under 'actions:'."
            self.problems.append(Problem(self.document.place("done"), cause, "Keep one of them."))
        return {name: TICK for name in short_form if name not in long_form} | long_form

    def done(self, written: list[str]) -> tuple[str, ...]:
        done: set[str] = set()
        for position, key in enumerate(written):
            place = self.document.place("done", position)
            try:
                action = self.pack.actions[self.pack.find(key, self.pack.actions, "an action")]
            except ValueError as error:
                self.problems.append(Problem(place, str(error)))
                continue
            if action.sizes:
                remedy = f"Give the new {listed(action.sets)} under 'answers:' instead, or use `borewise track --done`."
                self.problems.append(Problem(place, f"{action.id} has a size, so 'done' does not say enough.", remedy))
            done.add(action.id)
        return tuple(name for name in self.pack.actions if name in done)
