"""Changes one answer in a project file, keeping its comments and whatever another program wrote meanwhile."""

import io
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, SingleQuotedScalarString

from ...knowledge.catalogue import PHASE, observed
from ...knowledge.loader import DEFAULT_PACK, load_pack, shipped_packs
from ...knowledge.problems import quoted, refusal
from ...knowledge.reading.dialect import PLAIN, Dialect
from ...knowledge.reading.document import parse_yaml
from ...knowledge.reading.files import decoded, encoding_of, read_bytes, read_text, write_atomically
from ...knowledge.schema import Action
from ..evidence import Evidence, written_evidence
from ..unread import Review, Unread, renewed
from .comments import with_comments_of
from .decisions import Decision, written_decision
from .project import FORMAT, Project, Units, found_in, write, written_review, written_unread
from .project_file import BareNumbersError, check_format, project_from, refuse_table

LOCK_WAIT_SECONDS = 10
_BARE = re.compile(r"[\w .%^/()+-]+", re.ASCII)


class AnsweredElsewhereError(Exception):
    """Another program changed this answer after it was last read."""

    def __init__(self, project: Project) -> None:
        self.project = project


class _AsText(VersionedResolver):
    """Leaves every value as it was typed, so that 1_000 or 010 is written back unchanged."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


@contextmanager
def locked(path: Path) -> Iterator[None]:
    target = path.resolve()
    if not target.parent.is_dir():
        raise refusal(path, "Its folder does not exist.", "Check the path.")
    lock = FileLock(target.with_name(f".{target.name}.lock"), timeout=LOCK_WAIT_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise refusal(path, "Another program is writing it.", "Try again when that has finished.") from None
    except OSError as error:
        raise refusal(path, f"Cannot write beside it: {error.strerror}.", "Check the folder.") from None
    try:
        yield
    finally:
        lock.release()


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AsText
    yaml.preserve_quotes, yaml.width, yaml.allow_duplicate_keys = True, 1000, False
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def to_yaml(content: Any) -> str:
    text = io.StringIO()
    _yaml().dump(content, text)
    return text.getvalue()


def table_row(cells: Mapping[str, str]) -> dict[str, str]:
    """A row that is written on one line."""
    row: dict[str, str] = _on_one_line(cells)
    return row


def _on_one_line(written: Any) -> Any:
    if isinstance(written, str):
        # Between braces, ruamel leaves some text bare that other readers refuse, such as a question mark.
        if _BARE.fullmatch(written):
            return written
        return SingleQuotedScalarString(written) if written.isprintable() else DoubleQuotedScalarString(written)
    line: Any
    if isinstance(written, Mapping):
        line = CommentedMap({_on_one_line(key): _on_one_line(value) for key, value in written.items()})
    else:
        line = CommentedSeq(map(_on_one_line, written))
    line.fa.set_flow_style()
    return line


def as_written(project: Project, name: str) -> Any:
    """An answer as its file holds it, with its comments, to be given back to `save_answers`."""
    assert project.path is not None
    try:
        content = _yaml().load(read_text(project.path).replace("\r\n", "\n"))
    except YAMLError as error:
        raise refusal(project.path, f"Cannot edit it without losing its layout: {error}") from None
    written = _section(content, *project.section).get(project.places.get(f"key {name}", name))
    # The comment after a row belongs to the list, and has to go wherever the row does.
    for at, comments in written.ca.items.items() if isinstance(written, CommentedSeq) else ():
        written[at].ca.comment = written[at].ca.comment or comments[:2]
    return written


def _pack_entry(pack: str | None, path: Path | None) -> str:
    """A user's own pack is found from the project file's folder."""
    name = pack or DEFAULT_PACK
    return name.lower() if name.lower() in shipped_packs() else os.path.relpath(name, path.parent if path else ".")


def project_text(project: Project, pack: str | None, path: Path | None) -> str:
    return to_yaml(project.content(project.units) | {"pack": _pack_entry(pack, path)})


def start_project(path: Path, pack: str | None = None, units: Units | None = None) -> None:
    """Writes a project file with no answers, unless the file is there already."""
    refuse_table(path)
    load_pack(pack)
    content: dict[str, Any] = {
        "format": str(FORMAT),
        "pack": _pack_entry(pack, path),
        "name": path.stem,
        "units": units,
        "answers": {},
    }
    with locked(path):
        if not path.exists() or not path.stat().st_size:
            write_atomically(path, to_yaml({key: value for key, value in content.items() if value is not None}))


def save_answers(
    project: Project,
    written: Mapping[str, Any],
    evidence: Mapping[str, Evidence] | None = None,
    encoding: str | None = None,
    dialect: Dialect = PLAIN,
    *,
    unread: Sequence[Unread] = (),
    origins: Collection[str] = (),
    reviews: Mapping[str, Review] | None = None,
    decisions: Mapping[str, Decision | None] | None = None,
) -> Project:
    """Writes these answers into the file as it now stands, and returns that. An invalid result is not written.

    `unread` is what was found in reading `origins`. It takes the place of what they held before.
    An answer or a decision of None is taken out.
    """
    path, pack = project.path, project.pack
    assert path is not None

    def parsed(text: str) -> Project:
        document = parse_yaml(text, str(path))
        check_format(document.content, document.place("format"))
        return project_from(document, pack, path, dialect)

    with locked(path):
        # Written back as it was encoded, so that a wrong guess at the encoding changes no comment.
        stored = read_bytes(path)
        # Plain ASCII is in every encoding, and only UTF-8 can hold whatever is added to it.
        encoding = encoding or ("utf-8" if stored.isascii() and b"\0" not in stored else encoding_of(stored))
        text = decoded(stored, encoding, path)
        current = project if text == project.saved_text else parsed(text)
        if any(repr(current.answers.get(name)) != repr(project.answers.get(name)) for name in written):
            raise AnsweredElsewhereError(current)
        if decisions and current.decisions != project.decisions:
            raise AnsweredElsewhereError(current)
        try:
            content = _yaml().load(text.replace("\r\n", "\n"))
        except YAMLError as error:
            raise refusal(path, f"Cannot edit it without losing its layout: {error}") from None
        answers = _section(content, *project.section)
        # With its diameter unknown, a wall of SDR 11 is unknown too.
        orphans = (name for name in current.ratios if written.get(pack.attributes[name].notation.ratio_of) == "unknown")
        included = () if decisions else current.included_in(written)
        nothing = {name: write(pack, name, 0.0, current.units) for name in included}
        written = {**dict.fromkeys(orphans, "unknown"), **nothing, **written}
        if PHASE in written:
            _set_above_answers(content, PHASE, written.pop(PHASE))
        for event in (event for event in pack.events if observed(event) in written):
            seen = current.places.get(f"key {observed(event)}", event)
            _section(content, "observed")[seen] = written.pop(observed(event))
        _revise_unread(content, renewed(current.stored_unread, unread, origins), reviews or {})
        if any(isinstance(value, list) for value in written.values()):
            answers.fa.set_block_style()
        for name, value in written.items():
            if value is None:
                answers.pop(current.places.get(f"key {name}", name), None)
            else:
                answers[current.places.get(f"key {name}", name)] = value
        _outweigh_grades(answers, current, written, current.dialect(dialect))
        _revise_support(content, current, written, evidence or {})
        moves_decisions = _revise_decisions(content, current, written, decisions or {})

        def as_text() -> str:
            return with_comments_of(text, to_yaml(content)) if moves_decisions else to_yaml(content)

        try:
            result = parsed(edited := as_text())
        except BareNumbersError:
            # The first answer in US units would cast doubt on numbers that have been read as SI so far.
            _set_above_answers(content, "bare_numbers", "si")
            result = parsed(edited := as_text())
        if decisions and result.units != current.units:
            # A size in metres must not turn a job that is written in feet into a metric one.
            _set_above_answers(content, "units", current.units)
            result = parsed(edited := as_text())
        edited = edited.replace("\n", "\r\n") if "\r\n" in text else edited
        try:
            write_atomically(path, edited.encode(encoding))
        except UnicodeEncodeError as error:
            cause = f"It is saved as {encoding}, which cannot hold {quoted(edited[error.start])}. Nothing was saved."
            raise refusal(path, cause, "Save the file as UTF-8, and try again.") from None
    return replace(result, saved_text=edited)


def _outweigh_grades(answers: Any, current: Project, written: Mapping[str, Any], dialect: Dialect) -> None:
    """A new grade outweighs the one in the material's words, and a new material's words outweigh the old grade."""
    attributes = current.pack.attributes
    for name, attribute in attributes.items():
        source = attribute.notation.found_in
        if not source or (name in written) == (source in written):
            continue
        own_key, source_key = (current.places.get(f"key {other}", other) for other in (name, source))
        if own_key not in answers or source_key not in answers:
            continue
        words = str(answers[source_key])
        try:
            value = attribute.read(str(answers[own_key]), dialect)
        except ValueError:
            continue  # Reading the edited file refuses it, and names its line.
        if attribute.notation.contradicts(words, value):
            if name in written:
                answers[source_key] = attributes[source].write(attributes[source].read(words))
            else:
                answers[own_key] = write(current.pack, name, found_in(current.pack, source, words)[name], current.units)


def _set_above_answers(content: Any, key: str, value: str) -> None:
    if key in content:
        content[key] = value
    else:
        content.insert(list(content).index("answers"), key, value)


def _section(content: Any, *keys: str) -> Any:
    for key in keys:
        if not isinstance(content.get(key), dict):
            content[key] = CommentedMap()
        content = content[key]
        if not content:
            content.fa.set_block_style()
    return content


def _revise_unread(content: Any, items: Sequence[Unread], reviews: Mapping[str, Review]) -> None:
    if items:
        content["unread"] = {item.key: as_texts(written_unread(item)) for item in items}
    elif content.get("unread"):
        del content["unread"]
    for key, review in reviews.items():
        _section(content, "reviewed")[key] = as_texts(written_review(review))


def as_texts(texts: Mapping[str, str]) -> dict[str, str]:
    """Users' words may hold anything, and a reader must take them for text."""
    return {key: DoubleQuotedScalarString(text) for key, text in texts.items()}


def _revise_support(
    content: Any, current: Project, written: Mapping[str, Any], evidence: Mapping[str, Evidence]
) -> None:
    """A new answer is no longer backed by the old one's evidence."""
    if current.section != ("answers",):
        return
    for key in list(content.get("evidence") or ()) if current.evidence else ():
        if current.pack.find(key, current.pack.attributes, "") in written:
            del content["evidence"][key]
    if evidence:
        _section(content, "evidence").update(
            {name: _on_one_line(written_evidence(evidence[name])) for name in evidence}
        )
        content["evidence"].fa.set_block_style()
    elif current.evidence and not content["evidence"]:
        del content["evidence"]


def _revise_decisions(
    content: Any, current: Project, written: Mapping[str, Any], decisions: Mapping[str, Decision | None]
) -> bool:
    """Whether any changed. A tick on which a new answer bears writes out its other answers, and is then outranked."""
    pack, revised = current.pack, current.with_ticks_written(written)
    ticks = {name: revised.decisions[name] for name in current.ticked if name not in (*revised.ticked, *decisions)}
    for name in (name for decision in ticks.values() for name in decision.changed or () if name not in written):
        key = current.places.get(f"key {name}", name)
        content["answers"][key] = write(pack, name, revised.answers[name], current.units)
    for action, decision in {**ticks, **decisions}.items():
        short_form = content["done"] if isinstance(content.get("done"), list) else []
        for position in reversed([at for at, key in enumerate(short_form) if pack.id_of(key) == action]):
            del short_form[position]
        entries = _section(content, "actions")
        key = next((key for key in entries if pack.id_of(key) == action), action)
        if decision is None:
            entries.pop(key, None)
        else:
            _update_entry(entries, key, decision_entry(pack.actions[action], decision, current.units))
        for section in ("done", "actions"):
            if section in content and not content[section]:
                del content[section]
    return bool(ticks or decisions)


def _update_entry(entries: Any, key: str, written: Mapping[str, Any]) -> None:
    """In place, so that the comments on it survive."""
    entry = _section(entries, key)
    entries.fa.set_block_style()
    for part in [part for part in entry if part not in written]:
        del entry[part]
    if "changed" in written:
        entry.fa.set_block_style()
    entry.update({part: value for part, value in written.items() if entry.get(part) != value})


def decision_entry(action: Action, decision: Decision, units: Units) -> dict[str, Any]:
    entry = written_decision(action, decision, units)
    if changed := entry.get("changed"):
        entry["changed"] = {name: table_row(row) if "evidence" not in row else row for name, row in changed.items()}
    return entry | as_texts({part: entry[part] for part in ("by", "note") if part in entry})
