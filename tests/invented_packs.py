"""Packs that are small enough to work by hand.

An event here has a `baseline` and no drivers, so its probability is that baseline. Rules only multiply its cost.
"""

import json

import yaml

# The words that a pack must have, and on which no figure depends.
WORDS = {
    "attributes": ("label", "question", "help"),
    "parameters": ("label",),
    "quantities": ("label",),
    "facts": ("says", "remedy"),
    "rules": ("because",),
    "conflicts": ("because",),
    "events": ("label", "description"),
    "actions": ("label", "description", "owner", "trigger", "fallback"),
    "tenders": ("label", "basis"),
    "choices": ("label", "basis"),
    "designs": ("label", "basis"),
}
JUDGEMENT = {"source": "judgement", "grade": "judgement"}


def write_pack(folder, text):
    """Writes the pack that `text` outlines. Its `header` is pack.yaml, and an event is a `chance` and a `cost`."""
    sections = yaml.load(text, yaml.CBaseLoader)
    header = {"id": folder.name, "title": folder.name, "basis": "invented figures", **sections.pop("header")}
    for section, items in sections.items():
        for item in items:
            for key in WORDS[section]:
                item.setdefault(key, item["id"])
    for rule in sections.get("rules", ()):
        rule["examples"] = {"fires": {}, "silent": {}}
    for event in sections["events"]:
        event["drivers"] = {}
        event["baseline"] = {"value": event.pop("chance"), **JUDGEMENT}
        event["consequence"] = {"cost": event.pop("cost"), **JUDGEMENT}
    folder.mkdir()
    (folder / "pack.yaml").write_text(json.dumps(header))
    (folder / "items.yaml").write_text(json.dumps({"defaults": JUDGEMENT, **sections}))
    return str(folder)
