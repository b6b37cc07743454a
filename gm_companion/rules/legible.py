"""Text as it is shown in the window, on paper, in posts and on the website. It is stored as typed."""

import re

RIGHT_TO_LEFT = "[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
"""A pattern for one character of Hebrew, Arabic or a script like them."""

_COMMANDS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""Controls other than tabs and line breaks, the overrides of direction, and halves of characters."""
_RIGHT_TO_LEFT_MARKS = re.compile("[\u200f\u061c]")


def legible(text: str) -> str:
    """Return the text without the unseen characters that could reverse or garble the rest of its line.

    Arabic and Hebrew need no override, since their letters carry their direction. They keep their marks,
    and every script keeps its joiners.
    """
    if text.isprintable():
        return text
    text = _COMMANDS.sub("", text)
    return text if re.search(RIGHT_TO_LEFT, text) else _RIGHT_TO_LEFT_MARKS.sub("", text)
