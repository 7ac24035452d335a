"""ruamel ties a comment to the line above it, and so drops it when that line is taken out."""

import re
from collections import Counter
from difflib import SequenceMatcher

_QUOTED_OR_COMMENT = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|(?<!\S)(#.*)""")


def _comment_in(line: str) -> str:
    return next(filter(None, _QUOTED_OR_COMMENT.findall(line)), "").rstrip() if "#" in line else ""


def with_comments_of(before: str, after: str) -> str:
    """The edited text, with each comment that it has lost on a line of its own where that stood."""
    old, new = before.splitlines(), after.split("\n")
    lost = Counter(filter(None, map(_comment_in, old))) - Counter(map(_comment_in, new))
    if not lost:
        return after
    lines = []
    for change, old_start, old_end, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for line in old[old_start:old_end] if change != "equal" else ():
            if lost[comment := _comment_in(line)] > 0:
                lost[comment] -= 1
                lines.append(line[: len(line) - len(line.lstrip())] + comment)
        lines += new[start:end]
    return "\n".join(lines)
