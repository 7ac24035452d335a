"""What a line of an explanation or an audit may not hold."""

import re

from borewise.knowledge.writing.negatives import is_negative

ID = re.compile(r"\b[a-z][a-z0-9]*(_[a-z0-9]+)+\b|\(x\d+\)")
LOGARITHM = re.compile(r"log.odds|\bLog of\b|\(log\)|as above")
DENIED = re.compile(r"(?:Not so|Ruled out|Hold point cleared|not known whether)[:.]? (.*)")
NEGATIVE_LABEL = re.compile(r"(Not known|Does not apply): No\b|\b[Nn]o [\w ]+(:| =) no\b")


def faults_in(text):
    if ID.search(text):
        yield f"id {ID.search(text)[0]}: {text}"
    if LOGARITHM.search(text) or "log-odds" in text.lower():
        yield f"cryptic: {text}"
    denied = DENIED.search(text)
    if (denied and is_negative(denied[1])) or NEGATIVE_LABEL.search(text):
        yield f"double negative: {text}"
