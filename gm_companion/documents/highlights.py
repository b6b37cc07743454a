"""The moments from which a recap is written. A game finds them among the facts that players may know."""

from enum import IntEnum

import msgspec

from gm_companion.rules.values import Value

AFTERWARDS = 1_000_000
"""The `turn` of what came after the last bell."""

Phrases = tuple[str, ...]
"""Ways to say one kind of thing, each a single sentence with `{fields}`."""


class Weight(IntEnum):
    """How much a moment deserves its place in a short story."""

    ORDINARY = 1
    NOTABLE = 2
    STRIKING = 3
    NEWS = 4
    """Something that a full recap never leaves out, such as an injury."""
    ENDING = 5


class Highlight(Value):
    turn: int
    weight: Weight
    phrases: Phrases
    words: dict[str, str] = msgspec.field(default_factory=dict)
    """What goes in the phrases' fields."""
    is_the_action: bool = False
    """Whether it tells what was done in its turn, and so gives way to the GM's rewording."""
    is_a_sequel: bool = False
    """Whether it makes sense only after its turn's action has been told."""
    size: int = 0
    """What settles a tie in weight, such as the spot's score."""


def as_written(turn: int, weight: Weight, text: str) -> Highlight:
    """Make a highlight of a sentence that has only one wording, and may have been typed with no full stop."""
    return Highlight(turn, weight, ("{text}",), {"text": text + "." * text[-1:].isalnum()})
