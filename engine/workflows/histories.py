"""The audit trail, and a project's history."""

import getpass
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Unpack

from ...data.history import Revision, read_history
from ...knowledge.problems import InputError
from ..assessing.assessment import Assessment, assess
from ..case import Case
from ..explaining.grounds import Ground, Grounds
from ..history import verification
from ..history.revisions import NumberedFirings, firings_behind, pack_of, record, replay, revision_of
from ..history.verification import Verification
from ..rules.trace import Firing
from .crossings import load
from .options import ProjectOptions


@dataclass(frozen=True)
class AuditTrail:
    assessment: Assessment
    firings: NumberedFirings
    recorded: Revision | None = None
    # Whether only the firings of one event or rule were asked for.
    is_filtered: bool = False

    @cached_property
    def _history(self) -> list[Revision] | None:
        """None if it cannot be read or was altered, since it then shows nobody's word."""
        path = self.assessment.case.project.path
        try:
            revisions = read_history(path).revisions if path else []
        except InputError:
            return None
        return None if any(revision.fault for revision in revisions) else revisions

    @property
    def history_is_damaged(self) -> bool:
        return self._history is None

    @cached_property
    def _grounds(self) -> Grounds:
        return Grounds(self.assessment, self._history or ())

    @cached_property
    def grounds(self) -> list[Ground]:
        """What decided the verdict."""
        return self._grounds.of_verdict()

    @cached_property
    def risks(self) -> list[Ground]:
        """What lies behind the largest risks, apart from those that decided the verdict."""
        return self._grounds.of_risks(self.grounds)

    @cached_property
    def _deciding(self) -> dict[tuple[str, str], None]:
        return dict.fromkeys(firing for ground in self.grounds for firing in ground.firings)

    @property
    def decided_by(self) -> list[str]:
        """The rules whose firing decided the verdict."""
        return list(dict.fromkeys(rule for rule, _ in self._deciding))

    def decides(self, firing: Firing) -> bool:
        return (firing.rule, firing.conclusion) in self._deciding


def audit_trail(case: Case, event: str | None = None, rule: str | None = None) -> AuditTrail:
    assessment = assess(case)
    return AuditTrail(assessment, firings_behind(assessment, event, rule), is_filtered=bool(event or rule))


def record_revision(assessment: Assessment, author: str | None = None, note: str = "") -> Revision:
    return record(assessment, author or getpass.getuser(), note)


def verify_history(path: Path, **options: Unpack[ProjectOptions]) -> Verification:
    return verification.verify(path, options.get("pack"), options.get("encoding"))


def recorded_revision(path: Path, number: int) -> Revision:
    return revision_of(path, number)


def at_revision(name: str, **options: Unpack[ProjectOptions]) -> Case:
    """A project file as it stands, or for FILE@N, as it stood at that revision."""
    file, _, number = name.rpartition("@")
    if not (file and number.isdecimal() and len(number) < 10):
        return load(name, **options)
    path = Path(file)
    return replay(revision_of(path, int(number)), pack_of(path, options.get("pack"), options.get("encoding")), path)
