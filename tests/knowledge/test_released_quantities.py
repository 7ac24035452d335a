"""However a pack comes to work a number out, the id by which scripts and users' rules know it stays."""

from pathlib import Path

import borewise
import pytest
import yaml
from borewise.knowledge.loader import load_pack

HERE = Path(__file__).parent
RELEASED = yaml.load((HERE / "released_quantities.yaml").read_text(), yaml.CBaseLoader)


@pytest.mark.parametrize("name", RELEASED["ids"])
def test_each_released_id_still_resolves(name):
    pack = load_pack(name)
    assert set(RELEASED["ids"][name]) - pack.quantities.keys() - pack.parameters.keys() == set()


@pytest.mark.parametrize("project", RELEASED["values"])
def test_each_released_quantity_keeps_its_value(project):
    known = borewise.load(HERE.parent / "released" / "120009b" / f"{project}.yaml").known
    released = {name: float(value) for name, value in RELEASED["values"][project].items()}
    assert {name: known.scalar(name) for name in released} == pytest.approx(released, rel=1e-6)
