"""The holes of an AGS4 or AGS3 file. A bad value is left unread, and never costs the file."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...knowledge.reading.descriptions import Vocabulary
from ...knowledge.reading.numerals import parse_numeral
from ...knowledge.reading.units import factor
from ...knowledge.reading.values import is_unknown
from .ags_figures import add_figures
from .ags_groups import Row, read_groups
from .ags_remarks import add_remarks
from .holes import NAN, SIGNED_WATER, UNITS, Hole, Result, Stratum
from .notes import Notes
from .passages import Passage
from .soundings import add_sounding

# Each test's groups and headings, in both editions.
_TESTS = {
    "cohesion": ("TRIT_CU", "TRIG_CU", "TRIX_CU", "IVAN_IVAN", "LVAN_VNPK", "CLSS_VNPK", "CLSS_HVP"),
    "friction_angle": ("TREG_PHI", "SHBG_PHI"),
    "unit_weight": ("LDEN_BDEN", "TRIT_BDEN", "TRIX_BDEN", "CLSS_BDEN"),
    "rock_strength": ("RUCS_UCS", "ROCK_UCS"),
}
# The group that tells the condition of the specimens in each of these.
_GENERAL = {"TRIT": "TRIG", "TRIX": "TRIG"}
# Depth, cone resistance and sleeve friction: in AGS 4.2, in earlier AGS4, and in AGS3.
_CONES = {"CPTT": ("QC", "FS"), "SCPT": ("RES", "FRES"), "STCN": ("RES", "FRES")}
# The units of the standard's dictionary, where a file gives none and they are not ours.
_USUAL_UNITS = {"STCN_FRES": "kPa"} | dict.fromkeys(_TESTS["unit_weight"], "t/m3")
_NO_VALUE = {"NP", "N/P", "NR", "DRY", "NONE", "NIL", "NAN", "N/R", "NOT RECORDED"}
_FINES, _GRAVEL = 0.075, 4.75  # mm
# The blows of an SPT are counted from 0.15 to 0.45 m below its top.
_SPT_MIDDLE = 0.3
# In mm. A sampler that sinks this far under its own weight has passed the length over which blows are counted.
_SPT_DRIVE = 300
# The percentage of a hammer's energy that correlations assume, and the least that can be believed.
_USUAL_ENERGY, _LEAST_ENERGY = 60, 20


def read_ags(path: Path, text: str, vocabulary: Vocabulary, notes: Notes) -> list[Hole]:
    return _Reader(path, text, vocabulary, notes).read()


class _Reader:
    def __init__(self, path: Path, text: str, vocabulary: Vocabulary, notes: Notes) -> None:
        self.file, self.vocabulary, self.notes = path.name, vocabulary, notes
        self.groups, self.misfits = read_groups(text, path.name, notes, vocabulary.joined)
        self.codes = {
            (row.text("ABBR_HDNG").replace("HOLE_", "LOCA_"), row.text("ABBR_CODE").upper()): row.text("ABBR_DESC")
            for row in self.groups["ABBR"]
        }
        self.holes: dict[str, Hole] = {}
        # The cells that are accounted for, by their place and heading.
        self.used: set[tuple[str, str]] = set()

    def read(self) -> list[Hole]:
        self.read_locations()
        self.read_strata()
        self.read_water()
        self.read_heads()
        self.read_blow_counts()
        self.read_strengths()
        self.read_plasticity()
        self.read_gradings()
        self.read_soundings()
        add_figures(self.file, self.groups, self.holes, self.vocabulary.importer.harmless.ranges, self.notes)
        add_remarks(self.file, self.groups, self.misfits, self.used, self.holes, self.vocabulary.importer, self.notes)
        self.make_vertical()
        return list(self.holes.values())

    def rows(self, *groups: str) -> Iterator[tuple[Hole, Row]]:
        """A hole that the list of locations lacks is a hole all the same."""
        for row in (row for group in groups for row in self.groups[group]):
            if not (name := row.hole):
                if row.cells:
                    self.leave_out(row, " | ".join(row.cells.values()), "This row names no hole.")
                    self.used.update((row.place, heading) for heading in row.cells)
                continue
            if name.upper() not in self.holes:
                self.holes[name.upper()] = Hole(name, self.file, self.vocabulary.is_bored(name))
            yield self.holes[name.upper()], row

    def leave_out(self, row: Row, text: str, why: str) -> None:
        hole = self.holes.get(row.hole.upper())
        (hole.remarks if hole else self.notes.passages).append(Passage(self.file, row.place, text, row.depth, why=why))

    def number(self, row: Row, unit: str, *headings: str) -> float:
        """The first of these that is filled, in this unit."""
        heading = next((heading for heading in headings if row.text(heading)), "")
        text, given = row.text(heading), row.units.get(heading, "").strip("-") or _USUAL_UNITS.get(heading, "")
        if is_unknown(text) or text.upper() in _NO_VALUE:
            return NAN
        try:
            # A strength beyond the instrument's range is at least that much.
            value, own = _figure(text.lstrip(">= ") if unit in ("kPa", "") else text)
            if own and not unit:
                raise ValueError(own)
            given = (own or given).replace("Mg/", "t/")
            return value * (factor(given, unit) if given and unit else 1)
        except ValueError:
            shown = f"{heading} {text} {row.units.get(heading, '')}"
            self.leave_out(row, shown, "This value cannot be read, and is left out.")
            self.used.add((row.place, heading))
            return NAN

    def read_locations(self) -> None:
        methods = defaultdict(list)
        for hole, row in self.rows("HDPH"):
            methods[hole].append(row.text("HDPH_TYPE"))
        located = list(self.rows("LOCA", "HOLE"))
        for hole, row in located:
            kind = row.text("LOCA_TYPE", "HOLE_TYPE") or "+".join(methods[hole])
            codes = [code.strip() for code in re.split(r"[+/&,]", kind.upper()) if not is_unknown(code)]
            hole.bored = self.vocabulary.is_bored(hole.name, {c: self.codes.get(("LOCA_TYPE", c), "") for c in codes})
            # Many programs write 0 for a level or a depth that nobody gave.
            hole.ground_level = self.number(row, "m", "LOCA_GL", "HOLE_GL") or NAN
            hole.final_depth = self.number(row, "m", "LOCA_FDEP", "HOLE_FDEP") or NAN
            hole.chainage = self.number(row, "m", "LOCA_CNGE", "HOLE_CNGE")
            hole.offset = self.number(row, "m", "LOCA_OFFS", "HOLE_OFFS")
        if located[1:] and not any(hole.chainage for hole, _ in located if hole.is_placed):
            for hole, _ in located:
                hole.chainage = NAN
        for east, north in (("NATE", "NATN"), ("LOCX", "LOCY")):
            for hole, row in located:
                position = [self.number(row, "m", f"LOCA_{axis}", f"HOLE_{axis}") for axis in (east, north)]
                hole.easting, hole.northing = position if any(position) else (NAN, NAN)
            if any(hole.is_surveyed for hole, _ in located):
                break

    def read_strata(self) -> None:
        rows = [(hole, row, self.number(row, "m", "GEOL_TOP")) for hole, row in self.rows("GEOL")]
        tops = defaultdict(list)
        for hole, _, top in rows:
            tops[hole].append(top)
        for hole, row, top in rows:
            base = self.number(row, "m", "GEOL_BASE")
            if not row.text("GEOL_BASE"):
                base = min((other for other in tops[hole] if other > top), default=hole.final_depth)
            legend = self.codes.get(("GEOL_LEG", row.text("GEOL_LEG").upper()), "")
            description = row.text("GEOL_DESC", "DESCRIPTION") or legend or row.text("GEOL_GEO2")
            hole.strata.append(Stratum(top, base, description, row.place))
            self.used.add((row.place, "GEOL_DESC" if row.text("GEOL_DESC") else "DESCRIPTION"))
            for heading in ("GEOL_LEG", "GEOL_GEOL", "GEOL_GEO2"):
                meaning = self.codes.get((heading, row.text(heading).upper()), "")
                if self.vocabulary.read(meaning)[0] in self.vocabulary.importer.words.telling:
                    hole.remarks.append(Passage(self.file, f"{row.place} ({heading})", meaning, top, "code"))

    def water_depth(self, row: Row, *headings: str) -> float:
        if (text := row.text(*headings)).startswith("+"):
            self.leave_out(row._replace(cells={"LOCA_ID": row.hole}), f"Water at {text}", SIGNED_WATER)
            return NAN
        return self.number(row, "m", *headings)

    def read_heads(self) -> None:
        """AGS3 may give a piezometer's reading as the height of the water above its tip."""
        for hole, row in self.rows("POBS"):
            head, tip = self.number(row, "m", "POBS_HEAD"), self.number(row, "m", "PREF_TDEP")
            if not head > tip:
                continue
            if self.number(row, "m", "POBS_DEP") > 0:
                why = "This head stands above the ground, and the same reading's depth to water is below it."
                hole.leave_out(
                    row.place, f"POBS_HEAD {self.notes.as_read(head)} on a tip at {self.notes.as_read(tip)}", why
                )
            else:
                hole.water_strike = float(np.fmin(hole.water_strike, round(tip - head, 6)))

    def read_water(self) -> None:
        """The highest that water was struck at, or rose to."""
        for hole, row in self.rows("WSTG", "WSTD", "WSTK"):
            struck = self.water_depth(row, "WSTG_DPTH", "WSTK_DEP")
            if not struck and self.vocabulary.dry.search(row.text("WSTG_REM", "WSTD_REM", "WSTK_FLOW", "WSTK_REM")):
                continue
            risen = self.water_depth(row, "WSTD_POST", "WSTK_POST") or NAN
            hole.water_strike = float(np.fmin.reduce([hole.water_strike, struck, risen]))
        for hole, row in self.rows("CPTG", "SCPG"):
            # Offshore, the sea's surface is given here as a negative depth.
            if (depth := self.number(row, "m", "CPTG_WAT", "SCPG_WAT")) > 0:
                hole.water_strike = float(np.fmin(hole.water_strike, depth))

    def add(self, hole: Hole, row: Row, test: str, value: float) -> None:
        if math.isnan(value):
            return
        depth = self.number(row, "m", "ISPT_TOP", "IVAN_DPTH", "SAMP_TOP", "SPEC_DPTH")
        if math.isnan(depth):
            self.leave_out(row, f"{test} {value:g} {UNITS[test]}", "This test has no depth, and is left out.")
        else:
            hole.results.append(Result(test, depth + _SPT_MIDDLE if test == "spt_n" else depth, value, row.place))

    def read_blow_counts(self) -> None:
        """A test that met refusal often has no N, and then its blows are the least that N can be."""
        for hole, row in self.rows("ISPT"):
            reported = re.search(r"\bN ?= ?(\d+)|^(\d+)$", row.text("ISPT_REP"))
            blows = self.number(row, "", "ISPT_NVAL")
            if not blows > 0 and (main := self.number(row, "", "ISPT_MAIN")) > 0:
                blows = main
            elif math.isnan(blows) and reported:
                blows = float(reported[1] or reported[2])
            elif math.isnan(blows):
                blows = self.unreported_blows(row)
            if _LEAST_ENERGY <= (energy := self.number(row, "", "ISPT_ERAT")) <= 100:
                blows = np.round(blows * energy / _USUAL_ENERGY)
            corrected = self.number(row, "", "ISPT_N60")
            self.add(hole, row, "spt_n", float(corrected if corrected > 0 else blows))

    def unreported_blows(self, row: Row) -> float:
        """No blows in the main drive are a count of 0 only if the sampler sank: it may have refused while seating."""
        if counted := np.nansum([self.number(row, "", f"ISPT_INC{number}") for number in range(3, 7)]):
            return float(counted)
        sank = self.number(row, "mm", "ISPT_SWP")
        took_none = self.number(row, "", "ISPT_MAIN") == 0 and not self.number(row, "", "ISPT_SEAT") > 0
        return 0 if sank >= _SPT_DRIVE or (sank > 0 and took_none) else NAN

    def undisturbed(self, group: str) -> Iterator[tuple[Hole, Row]]:
        """A remoulded specimen's strength and density are the laboratory's making, and not the ground's."""
        general = _GENERAL.get(group, group)
        heading, remoulded = f"{general}_COND", defaultdict(list)
        for hole, row in self.rows(general):
            words = f"{row.text(heading)} {self.codes.get((heading, row.text(heading).upper()), '')}"
            if self.vocabulary.remoulded.search(words):
                remoulded[hole].append(row)
        for hole, row in self.rows(group):
            if any(map(row.is_of_specimen, remoulded[hole])):
                self.notes.add("Tests on remoulded specimens are not the ground's, and are left out", row.place)
            else:
                yield hole, row

    def read_strengths(self) -> None:
        for test, headings in _TESTS.items():
            for heading in headings:
                for hole, row in self.undisturbed(heading[:4]):
                    self.add(hole, row, test, self.number(row, UNITS[test], heading) or NAN)
        # AGS3 keeps total and effective triaxial tests together: U is unconsolidated, and C consolidated.
        undrained = set()
        for hole, row in self.undisturbed("TRIG"):
            kind = row.text("TRIG_TYPE").upper()
            if kind.startswith("C"):
                self.add(hole, row, "friction_angle", self.number(row, "deg", "TRIG_PHI") or NAN)
            elif kind.startswith("U") and not row.text("TRIG_CU"):
                undrained.add((hole, row.text("SAMP_TOP")))
        for hole, row in self.undisturbed("TRIX"):
            if (hole, row.text("SAMP_TOP")) in undrained and not row.text("TRIX_CU"):
                self.add(hole, row, "cohesion", self.number(row, "kPa", "TRIX_DEVF") / 2 or NAN)

    def read_plasticity(self) -> None:
        for group in ("LLPL", "CLSS"):
            for hole, row in self.rows(group):
                index, liquid, plastic = (self.number(row, "", f"{group}_{limit}") for limit in ("PI", "LL", "PL"))
                self.add(hole, row, "plasticity_index", liquid - (plastic or NAN) if math.isnan(index) else index)

    def read_gradings(self) -> None:
        curves: dict[tuple[Hole, str, str], tuple[Row, dict[float, float]]] = {}
        for hole, row in self.rows("GRAT", "GRAD"):
            size = self.number(row, "mm", "GRAT_SIZE", "GRAD_SIZE")
            passing = self.number(row, "", "GRAT_PERP", "GRAD_PERP")
            if size > 0 and 0 <= passing <= 100:
                curves.setdefault((hole, row.text("SAMP_TOP"), row.text("SAMP_REF")), (row, {}))[1][size] = passing
        for (hole, *_), (row, curve) in curves.items():
            sizes = sorted(curve)
            if sieves := [size for size in sizes if 0.8 * _FINES <= size <= _FINES]:
                self.add(hole, row, "fines", curve[sieves[-1]])
            beyond = 100 if curve[sizes[-1]] == 100 else NAN
            finer = np.interp(math.log(_GRAVEL), np.log(sizes), [curve[size] for size in sizes], NAN, beyond)
            self.add(hole, row, "gravel_content", 100 - float(finer))
            if coarse := [curve[size] for size in sizes if size / 1000 >= self.vocabulary.importer.least_stone]:
                self.add(hole, row, "cobble_content", 100 - coarse[0] or NAN)
        for hole, row in self.rows("GRAG"):
            self.add(hole, row, "fines", self.number(row, "", "GRAG_FINE"))
            stones = float(np.nan_to_num(self.number(row, "", "GRAG_VCRE")))
            self.add(hole, row, "cobble_content", stones or NAN)
            # The summary counts gravel from 2 mm, and so errs high. It serves only where there is no curve.
            if (hole, row.text("SAMP_TOP"), row.text("SAMP_REF")) not in curves:
                self.add(hole, row, "gravel_content", self.number(row, "", "GRAG_GRAV") + stones)

    def read_soundings(self) -> None:
        readings = defaultdict(list)
        for group, ends in _CONES.items():
            for hole, row in self.rows(group):
                depth = self.number(row, "m", f"{group}_DPTH", f"{group}_PLEN")
                readings[hole].append([depth, *(self.number(row, "MPa", f"{group}_{end}") for end in ends)])
        for hole, rows in readings.items():
            depths, resistance, friction = np.array(rows).T
            add_sounding(hole, depths, resistance, friction, self.vocabulary.importer, self.notes)

    def make_vertical(self) -> None:
        """AGS measures depths along the hole, and its inclination down from the horizontal."""
        sections: dict[Hole, dict[float, float]] = defaultdict(dict)
        for hole, row in self.rows("HOLE", "HORN"):
            angle = self.number(row, "deg", "HORN_INCL", "HOLE_INCL")
            if angle == 0 and not self.number(row, "deg", "HORN_ORNT", "HOLE_ORNT") > 0:
                if hole.bored:
                    self.notes.add("An inclination of 0 with no bearing is taken to mean vertical", hole.name)
            elif 0 < angle < 180 or angle == -90:
                sections[hole][float(np.nan_to_num(self.number(row, "m", "HORN_TOP")))] = abs(angle)
            elif not math.isnan(angle):
                why = "The hole is level or points upwards, since AGS takes 90° as straight down. It is left out."
                hole.leave_out(
                    row.place, f"{self.notes.whole_log(hole)} (inclined at {angle:g}°)", why, holds=hole.bored
                )
                hole.strata, hole.results, hole.bored = [], [], False
        for hole, angles in sections.items():
            if hole.bored and set(angles.values()) != {90}:
                length = hole.depth
                _project_depths(hole, dict(sorted(angles.items())))
                reach = f"its {self.notes.length(length)} reach {self.notes.length(hole.depth)} below the ground"
                self.notes.add(f"{hole.name} is inclined: {reach}.")


def _figure(text: str) -> tuple[float, str]:
    """The number, and any unit after it. The standard's decimal mark is the point, so 1,200 is in doubt."""
    try:
        value, unit = float(text), ""
    except ValueError:
        numeral = parse_numeral(text)
        if not numeral or numeral.thousands or "/" in text:
            raise
        value, unit = numeral.number, numeral.unit
    if not math.isfinite(value):
        raise ValueError(text)
    return value, unit


def _project_depths(hole: Hole, angles: dict[float, float]) -> None:
    """Each inclination holds until the next. The first holds from the top, and the last to the end."""
    along = np.array([0, *list(angles)[1:], 1e6])
    down = np.cumsum([0, *np.diff(along) * np.sin(np.radians(list(angles.values())))])

    def vertical(length: float) -> float:
        return float(np.interp(length, along, down)) if length > 0 else length

    hole.strata = [replace(bed, top=vertical(bed.top), bottom=vertical(bed.bottom)) for bed in hole.strata]
    hole.remarks = [replace(remark, depth=vertical(remark.depth)) for remark in hole.remarks]
    hole.results = [result._replace(depth=vertical(result.depth)) for result in hole.results]
    hole.final_depth, hole.water_strike = vertical(hole.final_depth), vertical(hole.water_strike)
