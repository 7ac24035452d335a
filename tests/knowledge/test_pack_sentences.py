import re

import pytest
from borewise.knowledge.conditions import parameters_in
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.knowledge.reading.units import CUSTOMARY
from borewise.knowledge.schema import Parameter, ReferenceTable, Source
from borewise.knowledge.writing.display import Measures
from borewise.knowledge.writing.pack_wording import worded_for
from pydantic import BaseModel

SENTENCES = {"label", "question", "help", "says", "remedy", "because", "description", "trigger", "fallback", "text"}
SI = re.compile(rf"\d (?:{'|'.join(map(re.escape, CUSTOMARY))}|metres?)(?![\w/^*])")
# Each tells a reader about SI units, or gives both systems.
ABOUT_UNITS = {"steel_yield", "yield_strength", "mud_yield_point", "intact_modulus", "gravel_content", "cable_density"}


def sentences(part, key=""):
    if isinstance(part, BaseModel | dict):
        for name, member in (part if isinstance(part, dict) else vars(part)).items():
            yield from sentences(member, name)
    elif isinstance(part, tuple):
        for member in part:
            yield from sentences(member, key)
    elif isinstance(part, str) and key in SENTENCES:
        yield part


@pytest.mark.parametrize("name", shipped_packs())
def test_a_us_document_gets_no_si_figure_id_or_command_from_a_pack(name):
    pack = worded_for(load_pack(name), Measures("us", medium="document"))
    faults = [
        (item.id, text)
        for item in pack.items.values()
        if not isinstance(item, Parameter | ReferenceTable | Source) and item.id not in ABOUT_UNITS
        for text in sentences(item)
        if SI.search(text) or re.search(r"[a-z]_[a-z]|`|:name}", re.sub(r"\{\w+\}", "", text))
    ]
    assert not faults


@pytest.mark.parametrize("name", shipped_packs())
def test_a_rule_quotes_its_thresholds_from_their_parameters(name):
    pack = load_pack(name)
    for rule in pack.rules.values():
        for parameter in (pack.parameters[used] for used in parameters_in(rule.when)):
            typed = rf"(?<![\d.{{]){parameter.value:g} {re.escape(parameter.unit)}\b"
            assert not (parameter.unit and re.search(typed, getattr(rule.because, "template", rule.because))), rule.id


def test_a_crews_limit_on_returns_is_a_percentage():
    assert any("Returns are under 75% " in text for text in sentences(load_pack("hdd").handover))


def own_pack(folder, because):
    (folder / "pack.yaml").write_text("extends: hdd\n")
    (folder / "rules.yaml").write_text(f"""
defaults: {{source: judgement, grade: judgement}}
parameters:
  - {{id: our_depth, value: 3.048, unit: m, label: Our depth}}
rules:
  - id: our_rule
    when: {{max_depth: {{below: our_depth}}}}
    then: shallow_path_hazard
    because: "{because}"
    examples: {{fires: {{max_depth: 2 m}}, silent: {{max_depth: 9 m}}}}
facts:
  - {{id: shallow_path_hazard, kind: advice, says: Go deeper.}}
""")
    return load_pack(str(folder))


def test_a_sentence_is_worded_for_each_reader(tmp_path):
    pack = own_pack(tmp_path, "Under {our_depth}, {max_depth:name} meets pipes of {150 to 300 mm}.")
    label = pack.label("max_depth").lower()
    assert pack.rules["our_rule"].because == "Under 3.048 m, max_depth meets pipes of 150 to 300 mm."
    document = worded_for(pack, Measures("us", medium="document"))
    assert document.rules["our_rule"].because == f"Under 10 ft, ‘{label}’ meets pipes of 5.91 to 11.8 in."


def test_a_plain_sentence_stays_as_it_was_written(tmp_path):
    plain = "Keep 3 m clear {see our note}, as set {a, b} says. }{"
    assert worded_for(own_pack(tmp_path, plain), Measures("us")).rules["our_rule"].because == plain
