"""Reads packs from their folders."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from .borrowing import borrowed
from .calls import add_direct_results, bind_inputs, dotted_names, result_entries
from .catalogue import PHASE
from .checking.references import check_references
from .defaults import DEFAULTS, Defaults
from .hazards import HAZARDS, RESPONSES, derived_items, hazard_table
from .pack import Pack
from .presumptions import presumptions
from .problems import Argument, InputError, Problem, did_you_mean, listed, quoted, refusal
from .reading.document import Document, parse_yaml
from .reading.files import read_text
from .reading.prose import teach_descriptions
from .reading.synonyms import SECTION, Synonyms, teach
from .scattering import allow_ranges
from .schema import SECTIONS, Addition, Borrowing, Event, Hazard, HazardResponse, Header, Item, Quantity, SignEntry
from .signs import SIGNS, add_signs, sign_items
from .writing.display import Measures
from .writing.pack_wording import with_blanks_filled

HOME = Path(__file__).parent
HEADER = "pack.yaml"
SHARED, SHARED_HEADER = HOME / "shared", "header.yaml"
HAZARD_LISTS = SHARED / "hazards"
DEFAULT_PACK = "hdd"
_AS_ARGUMENT = Argument("pack")


@dataclass
class _Entries:
    """What a pack's files hold besides items, each with its place."""

    synonyms: list[tuple[str, Synonyms]] = field(default_factory=list)
    hazards: list[tuple[str, Hazard]] = field(default_factory=list)
    signs: list[tuple[str, SignEntry]] = field(default_factory=list)
    responses: list[tuple[str, HazardResponse]] = field(default_factory=list)


def shipped_packs() -> list[str]:
    return sorted(header.parent.name for header in HOME.glob(f"*/{HEADER}"))


def pack_folders(name: str, base: Path = Path(), place: str = _AS_ARGUMENT) -> tuple[Path, ...]:
    """The folders behind a shipped pack's name or a user's folder, with the pack that it extends first."""
    if name.lower() in shipped_packs():
        return (HOME / name.lower(),)
    folder = base / name
    if not (folder / HEADER).is_file():
        hint = f"Use {listed(shipped_packs(), 'or')}, or a folder that holds a {HEADER}."
        raise refusal(place, f"There is no pack {quoted(name)}.", did_you_mean(name, shipped_packs(), hint))
    header = _read(folder / HEADER)
    if not isinstance(header.content, dict) or "extends" not in header.content:
        return (folder,)
    if header.content.keys() != {"extends"} or header.content["extends"] not in shipped_packs():
        remedy = f"Write only 'extends: NAME' here, with {listed(shipped_packs(), 'or')}."
        raise refusal(header.place("extends"), "This does not name just a shipped pack to extend.", remedy)
    return HOME / header.content["extends"], folder


def load_pack(name: str | None = None, base: Path = Path(), place: str = _AS_ARGUMENT) -> Pack:
    folders = pack_folders(name or DEFAULT_PACK, base, place)
    if folders[-1].parent == HOME:
        return _load_shipped(folders[-1])
    pack, problems = read_pack(folders)
    if problems := problems or check_references(pack):
        raise InputError(*problems)
    return pack


@cache
def _load_shipped(folder: Path) -> Pack:
    """The tests check the shipped packs, so a run need not."""
    pack, problems = read_pack([folder])
    if problems:
        raise InputError(*problems)
    return pack


def read_pack(folders: Sequence[Path]) -> tuple[Pack, list[Problem]]:
    """Every item that could be read, and what is wrong with the others."""
    document = _read(folders[0] / HEADER)
    included = _included(document)
    content = document.content
    for path in (path for folder in included if (path := folder / SHARED_HEADER).is_file()):
        content = _read(path).content | content
    header = document.validate(Header, content)
    digest = hashlib.sha256(repr(content).encode())
    items: dict[str, Item] = {}
    places = {HEADER: document.name}
    problems: list[Problem] = []
    entries = _Entries()
    dotted: list[tuple[str, str]] = []
    paths = [_hazard_list(header.hazards, document)] if header.hazards else []
    for folder in (*included, *folders):
        its_header = folder / (SHARED_HEADER if folder in included else HEADER)
        paths += sorted((path for path in folder.rglob("*.yaml") if path != its_header), key=lambda path: path.parts)
    for path in paths:
        try:
            document = _read(path)
        except InputError as error:
            problems += error.problems
        else:
            written = repr(document.content)
            digest.update(written.encode())
            dotted += dotted_names(written)
            problems += _collect(document, items, places, entries)
    if header.borrows:
        lender = load_pack(header.borrows.pack, folders[0], places[HEADER])
        digest.update(lender.digest.encode())
        problems += _borrow(lender, header.borrows, items, places)
    add_direct_results(items, places, dict.fromkeys(dotted))
    problems = problems or [
        *teach(items, entries.synonyms),
        *bind_inputs(items, places),
        *_add_lookups(items, places),
        *add_signs(items, entries.signs),
        *_add_drivers(items, places),
        *allow_ranges(items, places),
    ]
    hazards, faults = hazard_table(header.id, entries.hazards, entries.responses, items)
    problems = problems or faults
    for place, item in list(derived_items(hazards, items)):
        if item.id in items:
            problems.append(Problem(places[item.id], f"'{item.id}' is also derived from a hazard.", "Rename it."))
        items[item.id], places[item.id] = item, place
    teach_descriptions(items)
    for rule, implication in list(presumptions(items)):
        items[implication.id], places[implication.id] = implication, places[rule.id]
    named = header.id if folders[-1].parent == HOME else str(folders[-1])
    pack = Pack(header, items, places, digest.hexdigest(), named, hazards=hazards)
    return pack if problems else with_blanks_filled(pack, Measures()), problems


def _included(header: Document) -> list[Path]:
    names = header.content.get("includes", []) if isinstance(header.content, dict) else []
    there = sorted(folder.name for folder in SHARED.iterdir() if folder.is_dir() and folder != HAZARD_LISTS)
    if not isinstance(names, list) or any(name not in there for name in names):
        raise refusal(header.place("includes"), "This is not a list of shared folders.", f"There are {listed(there)}.")
    return [SHARED / name for name in names]


def _hazard_list(name: str, header: Document) -> Path:
    lists = {path.stem: path for path in sorted(HAZARD_LISTS.glob("*.yaml"))}
    if name not in lists:
        raise refusal(
            header.place("hazards"), f"There is no list of hazards {quoted(name)}.", f"Use {listed(lists, 'or')}."
        )
    return lists[name]


def _borrow(lender: Pack, wanted: Borrowing, items: dict[str, Item], places: dict[str, str]) -> Iterator[Problem]:
    for name in (name for name in (*wanted.items, *wanted.instead.values()) if name not in lender.items):
        yield Problem(
            places[HEADER], f"The {wanted.pack} pack has no {quoted(name)}.", did_you_mean(name, lender.items)
        )
    for item in list(borrowed(lender, wanted, items)):
        if item.id in items:
            yield Problem(places[item.id], f"'{item.id}' is also borrowed from the {wanted.pack} pack.", "Rename it.")
        items[item.id], places[item.id] = item, lender.places[item.id]


def _add_lookups(items: dict[str, Item], places: dict[str, str]) -> Iterator[Problem]:
    for name, item in items.items():
        if isinstance(item, Quantity) and item.lookup_in:
            table, _, column = item.lookup_in.partition(".")
            rows = getattr(items.get(table), "rows", {})
            if not rows or any(column not in cells for cells in rows.values()):
                yield Problem(places[name], f"{quoted(item.lookup_in)} is not a column of a reference table.")
            else:
                items[name] = item.model_copy(update={"lookup": {row: cells[column] for row, cells in rows.items()}})


def _add_drivers(items: dict[str, Item], places: dict[str, str]) -> Iterator[Problem]:
    events = [name for name, item in items.items() if isinstance(item, Event)]
    for name, item in items.items():
        if not isinstance(item, Addition):
            continue
        if not isinstance(event := items.get(item.event), Event):
            yield Problem(places[name], f"{quoted(item.event)} is not an event.", did_you_mean(item.event, events))
        elif twice := [driver for driver in item.drivers if driver in event.drivers]:
            yield Problem(
                places[name], f"{listed(twice)} already drives {event.id}.", "Change its strength in your settings."
            )
        else:
            items[event.id] = event.model_copy(update={"drivers": event.drivers | item.drivers})


def _read(path: Path) -> Document:
    return parse_yaml(read_text(path, "utf-8-sig"), str(path))


def _collect(document: Document, items: dict[str, Item], places: dict[str, str], others: _Entries) -> list[Problem]:
    not_items: dict[str, tuple[Any, list[Any]]] = {
        SECTION: (Synonyms, others.synonyms),
        HAZARDS: (Hazard, others.hazards),
        RESPONSES: (HazardResponse, others.responses),
    }
    known = [*SECTIONS, *not_items, SIGNS]
    sections = f"A pack's file holds lists headed {listed(known, 'or')}."
    if not isinstance(document.content, dict | None):
        return [Problem(document.name, "This file has no sections.", sections)]
    content, problems = dict(document.content or {}), []
    try:
        defaults = document.validate(Defaults, content.pop(DEFAULTS, {}), DEFAULTS)
    except InputError as error:
        return list(error.problems)
    for section, entries in content.items():
        if section not in known or not isinstance(entries, list):
            hint = did_you_mean(section, {*known, DEFAULTS} - {section}, sections)
            problems.append(Problem(document.place(section), f"{quoted(section)} is not a list of items.", hint))
            continue
        for position, entry in enumerate(entries):
            try:
                if section in not_items:
                    model, found = not_items[section]
                    found.append(
                        (document.place(section, position), document.validate(model, entry, section, position))
                    )
                    continue
                if section == SIGNS:
                    sign = document.validate(SignEntry, entry, section, position)
                    others.signs.append((document.place(section, position), sign))
                    read = list(_sign_items(document, position, sign, defaults))
                else:
                    read = list(_items(document, section, position, defaults.fill(SECTIONS[section], entry)))
            except InputError as error:
                problems += error.problems
                continue
            for place, item in read:
                if item.id in items or item.id == PHASE:
                    first = places.get(item.id, "the engine")
                    problems.append(Problem(place, f"Duplicate id '{item.id}', also in {first}.", "Rename one."))
                else:
                    items[item.id], places[item.id] = item, place
    return problems


def _sign_items(document: Document, position: int, sign: SignEntry, defaults: Defaults) -> Iterator[tuple[str, Item]]:
    for key, section, entry in sign_items(sign):
        kind, trail = SECTIONS[section], (SIGNS, position, key)
        yield document.place(*trail), document.validate(kind, defaults.fill(kind, entry), *trail)


def _items(document: Document, section: str, position: int, entry: object) -> Iterator[tuple[str, Item]]:
    """An entry's item with its place, and then any results that it declares."""
    item = document.validate(SECTIONS[section], entry, section, position)
    yield document.place(section, position), item
    if isinstance(item, Quantity):
        for number, result in enumerate(result_entries(item)):
            trail = (section, position, "results", number)
            yield document.place(*trail), document.validate(Quantity, result, *trail)
