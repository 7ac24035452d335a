"""What the calculators find reaches each reader in their own units, whatever is left out of a job or wrong in it."""

import random
import re
from dataclasses import replace
from pathlib import Path

import borewise
import pytest
from borewise.data import examples
from borewise.engine.assessing.notes import notes_on
from borewise.knowledge.findings import Finding, Length, Named, first_few
from borewise.knowledge.loader import load_pack
from borewise.knowledge.reading.units import CUSTOMARY
from borewise.knowledge.writing.display import Measures
from borewise.knowledge.writing.sentences import BLANK, WORDING, ids_in, wordings_on

EXAMPLES = Path(examples.__file__).parent
# How many variants of each. The drilled crossings have the most to find.
VARIANTS = {"river-and-levee": 25, "illustrative-creek": 25, "river-oil-line": 4, "tbm-rail-tunnel": 6}
SI = re.compile(rf"\d (?:{'|'.join(map(re.escape, CUSTOMARY))}|metres?|kg/m³|kN/m³)(?![\w/^*])")


def spoilt(attribute, answer, chance):
    """Out by a factor of ten, though within its range; in a table, in one cell."""
    if not isinstance(answer, tuple):
        low, high = attribute.range
        return min(max(answer * chance.choice((0.1, 10)), low), high)
    rows = [dict(row) for row in answer]
    row = chance.choice(rows)
    column = chance.choice([column for column, cell in row.items() if isinstance(cell, float)])
    row[column] *= chance.choice((-1, 10))
    return tuple(tuple(row.items()) for row in rows)


def us_variants(example):
    """The example, and then with some answers left out and others spoilt."""
    case, chance = borewise.load(EXAMPLES / f"{example}.yaml"), random.Random(example)
    answers = case.project.answers
    measures = [name for name in answers if case.pack.attributes[name].unit == "m" or isinstance(answers[name], tuple)]
    yield replace(case, project=replace(case.project, units="us"))
    for _ in range(VARIANTS[example]):
        kept = {name: answer for name, answer in answers.items() if name not in measures or chance.random() < 0.85}
        kept |= {
            name: spoilt(case.pack.attributes[name], answers[name], chance) for name in chance.choices(measures, k=2)
        }
        yield replace(case, project=replace(case.project, units="us", answers=kept))


def test_a_us_job_has_no_si_unit_in_any_note_or_error():
    errors, notes = set(), set()
    for case in (case for example in VARIANTS for case in us_variants(example)):
        errors |= {problem.cause for problem in case.project.contradictions()}
        notes |= {note.text for note in notes_on(case, {})}
    assert not [text for text in errors | notes if SI.search(text) or "{" in text]
    # The variants do reach sentences with figures in them.
    assert sum(" ft" in text for text in errors) > 5
    assert sum(" ft" in text for text in notes) > 20


def test_no_sentence_holds_an_si_figure_that_would_not_be_converted():
    wordings = [wording for path in WORDING.glob("*.yaml") for wording in wordings_on(path.stem).values()]
    assert not [wording for wording in wordings if SI.search(BLANK.sub("0", wording.says + wording.hint))]


def test_every_id_that_a_calculator_names_is_an_answer():
    for name, subjects in {"hdd": ("path", "ground", "pipe", "mud"), "river": ("river",), "tbm": ("tbm",)}.items():
        findings = tuple(Finding(f"{subject}.{key}") for subject in subjects for key in wordings_on(subject))
        assert ids_in(findings) <= load_pack(name).attributes.keys()


def test_an_impossible_path_is_blamed_on_the_answers_that_its_finding_names(tmp_path):
    job = tmp_path / "job.yaml"
    job.write_text(
        "units: us\nanswers:\n  bore_length: 300 ft\n  max_depth: 60 ft\n  bend_radius: 500 ft\n"
        "  entry_angle: 10 deg\n  exit_angle: 10 deg\n"
    )
    with pytest.raises(borewise.InputError) as raised:
        borewise.load(job)
    [problem] = raised.value.problems
    # Two curves of 87.3 ft, and two tangents of (60 − 7.6) / sin 10° = 301.8 ft; then up to a whole metre.
    assert "take 781 ft, and the bore is 300 ft long" in problem.cause
    assert problem.remedy == "See bore_length (line 3), max_depth (line 4) and bend_radius (line 5)."


def test_a_finding_names_the_ids_in_its_wording_and_in_its_values():
    finding = Finding("path.geometry_needs", missing=Finding("path.lacks", missing=(Named("max_depth"), "exit_angle")))
    assert ids_in(finding) == {"max_depth", "path_stations"}


def test_a_long_list_is_cut_short_and_a_figure_takes_a_format():
    say = Measures("us").say
    assert say(first_few(["A", "B", "C", "D"], 2)) == "A, B and 2 more"
    assert say(first_few(["A", "B"], 2), "semicolons") == "A; B"
    assert (say(Length(1000), ".1f"), say(Length(-0.001), ".1f")) == ("3,280.8 ft", "0.0 ft")
