"""Rebuilds the shipped classifiers: `python -m borewise.models.rebuild [PACK RECORDS...]`.

A pack whose events have rates is trained on its reference cohort. Public records are not shipped, so a pack
that was fitted to them is refitted only when they are given.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from ..data.tables.table import read_table
from ..knowledge.loader import load_pack, shipped_packs
from ..knowledge.pack import Pack
from ..knowledge.reading.files import write_atomically
from .classifiers import Model
from .cohort import cohort_model
from .learning.records import Records
from .learning.training import train
from .prior import knowledge_model
from .storage import SHIPPED, model_text


def fitted_model(pack: Pack, files: Sequence[Path]) -> Model:
    model = knowledge_model(pack)
    for file in files:
        model = train(Records(read_table(file, pack)), model).model
    return model.model_copy(update={"basis": "published criteria, fitted to public case records"})


def rebuild(arguments: Sequence[str]) -> None:
    if arguments:
        models = [fitted_model(load_pack(arguments[0]), [Path(name) for name in arguments[1:]])]
    else:
        packs = map(load_pack, shipped_packs())
        models = [cohort_model(pack) for pack in packs if any(event.rate for event in pack.events.values())]
    for model in models:
        write_atomically(SHIPPED / f"{model.pack}.json", model_text(model))
        print(f"Rebuilt the {model.pack} classifiers.")


if __name__ == "__main__":
    rebuild(sys.argv[1:])
