"""Fitting a pack's labels and sayings into sentences."""


def in_sentence(label: str) -> str:
    """Without its capital or full stop. A name such as Q, SPT or Hoek-Brown keeps its capitals."""
    label, first = label.removesuffix("."), label.partition(" ")[0]
    return label[0].lower() + label[1:] if first[1:].islower() or first == "A" else label


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def sentences(*sayings: str) -> str:
    """One after another, without the blank ones. A pack may leave out a full stop."""
    return " ".join(saying if saying.endswith((".", "?", "!")) else f"{saying}." for saying in sayings if saying)
