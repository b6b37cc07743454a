"""What a fill can be asked for: which minutes, in what style, and what it should not repeat."""

from enum import StrEnum

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.match import Match


class Style(StrEnum):
    SAFE = "safe"
    BALANCED = "balanced"
    ALL_OUT = "all-out"

    @property
    def label(self) -> str:
        return self.capitalize()


class Precedents(Value):
    """What has been written in other matches, which a fill avoids repeating."""

    texts: tuple[str, ...] = ()
    """The words of every spot in the show's other matches."""
    openings: tuple[str, ...] = ()
    """The words of the first spots of the latest matches between the same wrestlers."""


NO_PRECEDENTS = Precedents()
OPENING_MINUTES = 2


def empty_minutes(match: Match) -> list[int]:
    """The positions in the timeline, from 0, that can be filled."""
    if match.is_over or not match.plan.in_the_ring:
        return []
    timeline = match.plan.timeline
    return [index for index in range(match.fixed_minutes, len(timeline)) if timeline[index] is None]
