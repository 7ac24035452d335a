"""What can be typed at any prompt besides an answer, with its help and what Tab offers after it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from glob import escape
from pathlib import Path

from ...data.projects.decisions import Status
from ...engine.explaining.reason import subjects_of
from ...engine.interview.consultation import Prompt
from ...engine.naming import label_of
from ...engine.tracking.seeing import can_be_seen
from ...knowledge.pack import Pack
from . import deciding, looking, running
from .consultation import Consultation
from .deciding import ENTRIES, WHO_AND_WHEN
from .typed import Typed

MOST_OFFERED = 200
LEAVING = ("quit", "q", "exit", "save", "leave")
SHORT_FORMS = {"w": "why", "s": "show", "assess": "show", "what-if": "whatif", "status": "track", "u": "undo"}
HELP = {
    "why [NAME]": "explain a risk, rule, action or the verdict; alone, the question",
    "whatif ..., keep": "try KEY=VALUE or actions; save the last try",
    "plan [BUDGET]": "the best actions, numbered",
    "accept, decline, done": "decide on actions; each takes --by, --date, --due, --note",
    "saw NAME, track": "record an event or a sign; see where things stand",
    "show, audit, changes": "the assessment; what fired; what moved since a revision",
    "import, monitor FILE": "read boreholes; read the driller's log",
    "design, methods": "choose the path and pipe; compare the methods",
    "report KIND FILE": "write a document, such as: report summary summary.docx",
    "back, edit, KEY=VALUE": "change an answer",
    "record [NOTE], undo": "save a revision; take back the last step",
    "quit": "leave; everything is saved already",
}


@dataclass(frozen=True)
class Command:
    run: Callable[[Consultation, Typed], None]
    options: tuple[str, ...] = ()
    # The ids that may follow it.
    names: Callable[[Pack], Iterable[str]] | None = None
    takes_files: bool = False
    # It may carry bad news, so a piped run must not go on to a verdict if it fails.
    brings_news: bool = False


def _decision(status: Status) -> Command:
    return Command(partial(deciding.decide, status), (*WHO_AND_WHEN, "due"), lambda pack: pack.actions)


def _kinds_of_report(_: Pack) -> Iterable[str]:
    from ...engine.handover.dossier import KINDS

    return KINDS


COMMANDS = {
    "why": Command(looking.why, ("detail",), subjects_of),
    "show": Command(looking.show, ("detail",)),
    "audit": Command(looking.audit, ("detail",), lambda pack: [*pack.events, *pack.rules]),
    "changes": Command(looking.changes),
    "whatif": Command(deciding.whatif, ("set", "apply", "detail"), lambda pack: [*pack.actions, *pack.attributes]),
    "keep": Command(deciding.keep, (*WHO_AND_WHEN, "due"), brings_news=True),
    "plan": Command(deciding.plan, ("budget", "target", "require", "forbid", "spend-all", "detail")),
    "accept": _decision("accepted"),
    "decline": _decision("declined"),
    "done": _decision("done"),
    "saw": Command(deciding.saw, WHO_AND_WHEN, can_be_seen, brings_news=True),
    "reviewed": Command(deciding.reviewed, WHO_AND_WHEN),
    "track": Command(deciding.track, (*ENTRIES, *WHO_AND_WHEN, "due"), brings_news=True),
    "import": Command(running.import_boreholes, ("hole", "at", "replace", "detail"), None, True, brings_news=True),
    "monitor": Command(
        running.monitor,
        ("pass", "sheet", "map", "bare-numbers", "record", "note", "detail"),
        None,
        True,
        brings_news=True,
    ),
    "design": Command(running.design, ("free", "detail")),
    "methods": Command(running.methods, ("detail",)),
    "report": Command(running.report, ("kind", "budget", "force"), _kinds_of_report, takes_files=True),
    "record": Command(running.record),
    "undo": Command(running.undo),
}
WORDS = (*COMMANDS, "back", "edit", "help", "quit")


def completions(pack: Pack, prompt: Prompt | None, line: str) -> Iterator[tuple[str, int, str]]:
    """For the last word of the line. A name is offered for any part of its id or label."""
    word, has_more, _ = line.lstrip().lstrip(":/").lower().partition(" ")
    last = re.split(r"[\s,;]", line)[-1]
    command = COMMANDS.get(SHORT_FORMS.get(word, word)) if has_more else None
    key, is_value, value = last.partition("=")
    if is_value and (attribute := pack.attributes.get(pack.id_of(key))):
        choices = attribute.choices or (("yes", "no") if attribute.type == "boolean" else ())
        yield from ((choice, len(value), "") for choice in choices if choice.startswith(value))
    elif command and last.startswith("-"):
        yield from ((f"--{name}", len(last), "") for name in command.options if f"--{name}".startswith(last))
    elif command:
        yield from _names(pack, command.names(pack) if command.names else (), last)
        yield from _files(last) if command.takes_files else ()
    elif has_more:
        yield from _names(pack, pack.attributes if word in ("edit", "change") else (), last)
    else:
        asked = prompt.attributes[0] if prompt and not prompt.title else None
        starting = [name for name in (*(asked.choices if asked else ()), *WORDS) if name.startswith(last.lower())]
        yield from ((name, len(last), "") for name in dict.fromkeys(starting))
        yield from _files(last) if asked and asked.type == "table" else ()
        yield from () if starting else _names(pack, pack.attributes, last, "=")


def _names(pack: Pack, names: Iterable[str], begun: str, ending: str = "") -> Iterator[tuple[str, int, str]]:
    labels, part = {name: label_of(pack, name) for name in names}, begun.lower()
    starting = [name for name in labels if name.startswith(part)]
    found = starting or [name for name, label in labels.items() if part in name or part in label.lower()]
    return ((name + ending, len(begun), labels[name]) for name in found[:MOST_OFFERED])


def _files(begun: str) -> Iterator[tuple[str, int, str]]:
    folder, slash, start = begun.strip('"').rpartition("/")
    for path in sorted(Path(folder + slash).expanduser().glob(f"{escape(start)}*"))[:MOST_OFFERED]:
        text = f"{folder}{slash}{path.name}{'/' if path.is_dir() else ''}"
        if start or not path.name.startswith("."):
            yield f'"{text}"' if " " in text else text, len(begun), ""
