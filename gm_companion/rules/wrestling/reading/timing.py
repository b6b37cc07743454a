"""Reading when in a match something should happen."""

import re

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.reading.vocabulary import words_of

_THE_END = r"(?:the )?(?:very )?(?:end|finish)"


class Moment(Value):
    share: float
    """How far through the match it is, from 0 for the first minute to 1 for the last."""
    phase: Phase


_MOMENTS = (
    (rf"\b(?:just|right) before {_THE_END}|\b(?:second to last|penultimate)\b", Moment(0.9, Phase.NEAR_FALL)),
    (
        rf"\b(?:near|towards?|before|close to) {_THE_END}|(?<!too )\blate\b|\b(?:closing|final|home) stretch|"
        r"\bfalse finish",
        Moment(0.8, Phase.NEAR_FALL),
    ),
    (
        r"\bmiddle\b(?! (?:rope|turnbuckle|finger|of the ring))|\bmid (?:match|way|point)|\bmid(?:way|point)|"
        r"\bhalf ?way\b(?! across| up)",
        Moment(0.5, Phase.CONTROL),
    ),
    (
        r"^(?:open|start)(?:s|ing|er)?\b|\b(?:to|at the|as the|from the) (?:open|start|opening|opener|"
        r"beginning)\b|\b(?:at|before) the bell|\bfirst (?:spot|minute|thing)|\boff the bat|"
        r"\bout of the gate",
        Moment(0.0, Phase.OPENING),
    ),
    (r"\bearly\b|\beliminat\w+ (?:\w+ )?first\b|\bnear the (?:start|beginning)", Moment(0.15, Phase.OPENING)),
    (
        rf"^(?:finish|end|ending)\b|\b(?:at|for|as|to|in) {_THE_END}\b|\bfor the win\b|\bto win\b|"
        r"\bwins\b(?! (?:the|a|over))|"
        r"\b(?:last|final) (?:spot|minute)|\bafter the (?:match|bell)|\bpost match|"
        r"\beliminat\w+ (?:\w+ )?last\b|\bthe finish\b",
        Moment(1.0, Phase.FINISH),
    ),
)
_MINUTE = re.compile(
    r"\b(?:minute|min|spot) ([0-9]{1,3})\b|\b([0-9]{1,3})(?:st|nd|rd|th) minute|"
    r"\b([0-9]{1,3}) min\w* (?:mark|in)\b"
)


def moment_in(text: str) -> Moment | None:
    """Return the rough time that some words give, such as “around the middle”."""
    words = words_of(text)
    return next((moment for pattern, moment in _MOMENTS if re.search(pattern, words)), None)


def minute_in(text: str) -> int:
    """Return the minute that some words give, such as “at minute 7”, or 0."""
    found = _MINUTE.search(words_of(text))
    return int(found[found.lastindex or 0]) if found else 0
