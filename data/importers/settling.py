"""Which findings go into a project: the engineer's own answers stand, and so does what earlier files showed."""

import math
from collections.abc import Sequence
from typing import cast

from ...knowledge.problems import some
from ...knowledge.schema import ImportedItem, Importer
from ..evidence import Imported, imported_files
from ..projects.project import Project
from ..unread import Unread
from .findings import Found, Import
from .notes import Notes
from .renewal import Renewal, origin_of

# A finding that is only true together with another.
_RESTS_ON: dict[ImportedItem, ImportedItem] = {"stone_amount": "stones", "fines": "plasticity_index"}
# The count of borings is never against an answer: the engineer may know of others.
_NEVER_AGAINST = ("holes",)


def is_own(project: Project, name: str) -> bool:
    """Whether the engineer gave this answer by hand, or has changed it since it was imported."""
    answer, evidence = project.answers.get(name, math.nan), project.evidence.get(name)
    if answer != answer:
        return False
    if not isinstance(evidence, Imported):
        return True
    if not evidence.answer:
        # 0.2.0 did not keep it.
        return False
    try:
        return not math.isclose(
            project.pack.attributes[name].read(evidence.answer), cast("float", answer), rel_tol=1e-6
        )
    except ValueError:
        return True


def _unread(project: Project, name: str, found: Found, why: str) -> Unread:
    file, text = found.files[0], f"{project.pack.label(name)}: {found.answer}"
    return Unread(
        f"{file}, {some([*dict.fromkeys(found.holes)], 3)}",
        text,
        why,
        about=name,
        origin=origin_of(file, *found.holes[:1]),
    )


def settle(
    project: Project, importer: Importer, findings: Sequence[Found], renewal: Renewal, replace: bool, notes: Notes
) -> Import:
    """What the holes showed before is withdrawn if they are read again and no longer show it."""
    result, by_finding = Import(), {found.finding: found for found in findings}
    values: dict[str, float] = {}
    refused: set[ImportedItem] = set()
    outweighed: set[ImportedItem] = set()
    for finding in sorted(
        importer.sets.keys() - {"layers"}, key=lambda kind: (kind in _RESTS_ON, [*importer.sets].index(kind))
    ):
        name, found, basis = importer.sets[finding], by_finding.get(finding), _RESTS_ON.get(finding)
        held, earlier = project.answers.get(name, math.nan), imported_files(project.evidence.get(name))
        assert not isinstance(held, tuple)
        attribute, is_kept = project.pack.attributes[name], is_own(project, name) and not replace
        is_stale = renewal.covers_answer(project.evidence.get(name))
        if finding == "fines" and basis in outweighed:
            continue
        if not found or basis in refused:
            # The fines were those of another sample.
            is_orphan = finding == "fines" and earlier and importer.sets.get("plasticity_index") in values
            if (is_stale or is_orphan) and held == held and not is_kept:
                result.replaced.append(f"{name} was {attribute.write(held)}, which the files no longer show.")
                result.answers[name], values[name] = "unknown", math.nan
            continue
        if finding == "holes" and attribute.range:
            found = found._replace(answer=f"{min(int(found.answer), attribute.range[1]):g}")
        try:
            value = attribute.read(found.answer)
        except ValueError as error:
            notes.unread.append(_unread(project, name, found, f"{name} cannot take it: {error}."))
            refused.add(finding)
            continue
        if is_kept:
            if held != value:
                notes.add(
                    f"Your own {name} is kept, though the boreholes give {found.answer}. Use --replace to take theirs."
                )
                refused |= {finding} & {"stones"}
                is_worse = value < held if attribute.better in ("yes", "high", "last") else value > held
                if is_worse and finding not in _NEVER_AGAINST:
                    why = f"Your own {name} is kept. Correct it and import again, or use --replace."
                    notes.unread.append(_unread(project, name, found, why))
            continue
        if (
            earlier
            and not (is_stale or is_own(project, name))
            and held > value
            and finding not in ("reach_depth", "fines")
        ):
            outweighed.add(finding)
            continue
        # The count is of every file's holes. Any other answer that two files share outlasts a change to one.
        others = earlier if finding == "holes" or (held == value and not is_stale) else set()
        values[name], result.answers[name] = value, found.answer
        if held == held and held != value:
            whose = "--replace deletes your own" if is_own(project, name) else "This import changes"
            result.replaced.append(f"{whose} {name}: it was {attribute.write(held)}, and is now {found.answer}.")
        holes = () if others - {*found.files} or (others and not is_stale) else found.holes
        result.evidence[name] = Imported.of([*found.files, *others], holes, found.answer)
    for problem in project.with_answers(values).contradictions():
        for name in filter(result.answers.__contains__, problem.blames):
            notes.add(f"The boreholes give {name} as {result.answers.pop(name)}, which is not saved. {problem.cause}")
            for found in (found for found in findings if importer.sets.get(found.finding) == name):
                notes.unread.append(_unread(project, name, found, f"It is not saved. {problem.cause}"))
            result.evidence.pop(name, None)
    return result
