"""Checks that a history is whole, and that each revision still follows from what was recorded."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ...data.history import Revision, read_history
from ...data.projects.project_file import read_project
from ...knowledge.loader import HOME, load_pack, shipped_packs
from ...knowledge.pack import Pack
from ...knowledge.problems import InputError, listed, refusal, some
from ...knowledge.writing.display import percent
from ...version import VERSION
from ..assessing.assessment import assess
from .revisions import item_hashes, pack_of, program_hash, replay
from .snapshot import Json, assessment_json

# The one version whose revisions do not hold the program's hash.
_FIRST_VERSION = "0.1.0"
_NAMED = 8


@dataclass(frozen=True)
class RevisionCheck:
    revision: Revision
    status: Literal["reproduced", "knowledge changed", "altered", "does not reproduce"]
    differences: tuple[str, ...] = ()
    # The knowledge or program that gave the result is gone, so only the chain of hashes could be checked.
    chain_only: bool = False

    @property
    def failed(self) -> bool:
        return self.status in ("altered", "does not reproduce")


@dataclass(frozen=True)
class Verification:
    findings: tuple[RevisionCheck, ...]
    # Whether the project file, as it stands, is the last revision.
    current: bool
    notes: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not any(finding.failed for finding in self.findings)

    @property
    def chain_only(self) -> list[int]:
        return [finding.revision.number for finding in self.findings if finding.chain_only]


def verify(path: Path, pack_name: str | None = None, encoding: str | None = None) -> Verification:
    pack, history = pack_of(path, pack_name, encoding), read_history(path)
    if not history.revisions:
        cause = "Its only line was half written." if history.torn else "There is no history to verify."
        raise refusal(history.path, cause, "Record a revision first.")
    findings = []
    items: Mapping[str, str] = {}
    for revision in history.revisions:
        knowledge = revision.content.get("knowledge", {})
        items = knowledge["items"] if isinstance(knowledge.get("items"), dict) else items
        if revision.fault:
            findings.append(RevisionCheck(revision, "altered", (f"{revision.fault.capitalize()}.",)))
            continue
        other = knowledge.get("pack") != pack.header.id and knowledge.get("pack") in shipped_packs()
        findings.append(_verified(revision, load_pack(knowledge["pack"]) if other else pack, path, items))
    current = _is_current(history.revisions[-1], pack, path, pack_name, encoding)
    return Verification(tuple(findings), current, history.notes)


def _is_current(last: Revision, pack: Pack, path: Path, pack_name: str | None, encoding: str | None) -> bool:
    """Whether the file matches the last revision. Both are parsed, since versions may word an answer differently."""
    try:
        then = replay(last, pack, path) if last.content else None
        now = then and read_project(path, pack_name, encoding, then.adviser.company.dialect)
    except InputError:
        return False
    return bool(then and now and now.content() == then.project.content())


def _verified(revision: Revision, pack: Pack, path: Path, items: Mapping[str, str]) -> RevisionCheck:
    content = revision.content
    try:
        if fault := _contradiction(content["result"]):
            return RevisionCheck(revision, "does not reproduce", (fault,))
        differences = list(_differences(content["result"], assessment_json(assess(replay(revision, pack, path)))))
    except InputError as error:
        differences = [f"It cannot be replayed: {problem.cause}" for problem in error.problems]
    except (KeyError, TypeError):
        return RevisionCheck(revision, "altered", ("Parts of its result are missing.",))
    knowledge, program = _changes(content, pack, items)
    changes = tuple(filter(None, [knowledge, program]))
    if not differences:
        return (
            RevisionCheck(revision, "knowledge changed", (*changes, "The results are the same."))
            if knowledge
            else RevisionCheck(revision, "reproduced")
        )
    if changes:
        return RevisionCheck(revision, "knowledge changed", (*changes, *differences), chain_only=True)
    return RevisionCheck(
        revision, "does not reproduce", (*differences, "No change of knowledge or program explains this.")
    )


def _contradiction(result: Json) -> str:
    """How a result contradicts itself, if it does. These rules hold in every version, so any upgrade can check them."""
    verdict, states = result["verdict"], {hold["state"] for hold in result["hold_points"]}
    if (verdict == "stop") != ("broken" in states):
        return f"Its verdict is {verdict}, but {'none' if verdict == 'stop' else 'one'} of its hold points is broken."
    if verdict in ("go", "conditions") and "open" in states:
        return f"Its verdict is {verdict}, but one of its hold points is open."
    if verdict in ("go", "conditions") and _holding(result):
        return f"Its verdict is {verdict}, but some of its input is unread."
    if verdict == "go" and any(event["above_tolerance"] for event in result["events"]):
        return "Its verdict is go, but one of its risks is above tolerance."
    return ""


def _changes(content: Json, pack: Pack, items: Mapping[str, str]) -> tuple[str, str]:
    """A sentence on how the knowledge has changed, and one on the program; each is empty if it has not.

    A different version or hash does not count as a change on its own.
    """
    now = item_hashes(pack)
    changed = {name for name in now.keys() | items.keys() if now.get(name) != items.get(name)} if items else set()
    if "program" in content:
        is_earlier = _release(_FIRST_VERSION) < _release(content.get("version")) < _release(VERSION)
        upgraded = content["program"] != program_hash() and (bool(changed) or is_earlier)
    else:
        upgraded = content.get("version") == _FIRST_VERSION and bool(changed)
    if content["knowledge"].get("hash") == pack.digest:
        changed = set()
    elif not upgraded:
        # The program's hash covers the shipped packs, so only the user's own items can have changed.
        changed -= {name for name, place in pack.places.items() if place.startswith(str(HOME))}
    groups = {
        "changed": changed & now.keys() & items.keys(),
        "added": changed - items.keys(),
        "removed": changed - now.keys(),
    }
    described = "; ".join(f"{verb} {some(sorted(names), _NAMED)}" for verb, names in groups.items() if names)
    program = f"It was recorded by borewise {content.get('version')}; this is {VERSION}."
    if content.get("version") == VERSION:
        program = f"It was recorded by another build of borewise {VERSION}."
    return described and f"The knowledge has changed since: {described}.", program if upgraded else ""


def _release(version: object) -> list[int]:
    return [int(part) for part in re.findall(r"\d{1,9}", str(version))]


def _differences(then: Json, now: Json) -> Iterator[str]:
    if then["verdict"] != now["verdict"]:
        yield f"Verdict: {then['verdict']} then, {now['verdict']} now."
    events = {event["id"]: event for event in then["events"]}
    for event in now["events"]:
        if (old := events.get(event["id"])) and abs(old["probability"] - event["probability"]) >= 0.0005:
            yield f"{event['label']}: {old['probability']:.1%} then, {event['probability']:.1%} now."
    old_rules, new_rules = ({firing["rule"] for firing in result["fired"]} for result in (then, now))
    for verb, rules in (("no longer fire", old_rules - new_rules), ("now fire", new_rules - old_rules)):
        if rules:
            yield f"Rules that {verb}: {some(sorted(rules), _NAMED)}."
    old_trouble, new_trouble = (percent(result["trouble"]["probability"]) for result in (then, now))
    if old_trouble != new_trouble:
        yield f"Trouble: {old_trouble} then, {new_trouble} now."
    # A revision keeps its tables' rows and what held in their files, and not the files themselves.
    then, now = ({**result, "unread": _holding(result)} for result in (then, now))
    if other := [key for key in now if key != "next_questions" and not _same(then.get(key), now[key])]:
        yield f"The recorded result differs in: {listed(other)}."


def _holding(result: Json) -> list[str]:
    return sorted(item["key"] for item in result.get("unread", ()) if item["holds"])


def _same(then: Any, now: Any) -> bool:
    """Equal but for the last digit, which another machine's arithmetic may round the other way."""
    if isinstance(now, dict):
        return isinstance(then, dict) and then.keys() == now.keys() and all(_same(then[key], now[key]) for key in now)
    if isinstance(now, list):
        return isinstance(then, list) and len(then) == len(now) and all(map(_same, then, now))
    if isinstance(now, float) and isinstance(then, float):
        return math.isclose(then, now, rel_tol=1e-6, abs_tol=0.011 if now > 1 else 2e-6)
    return bool(then == now)
