"""Which of a pack's sentences need an opposite of their own."""

import re

_NEGATIVE = re.compile(
    r"\b(no|not|nothing|nobody|none|never|neither|nor|cannot|without|lacks?|\w+n't"
    r"|un(?!der|it|if|even|exploded)\w+(ed|en|wn)|unable|unfit|unsafe)\b",
    re.IGNORECASE,
)


def is_negative(sentence: str) -> bool:
    """Whether denying it would make a double negative."""
    return bool(_NEGATIVE.search(sentence))
