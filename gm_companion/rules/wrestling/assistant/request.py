"""What a fill can be asked for: which minutes, and in what style."""

from enum import StrEnum

from gm_companion.rules.wrestling.match import Match


class Style(StrEnum):
    SAFE = "safe"
    BALANCED = "balanced"
    ALL_OUT = "all-out"

    @property
    def label(self) -> str:
        return self.capitalize()


def empty_minutes(match: Match) -> list[int]:
    """The positions in the timeline, from 0, that can be filled."""
    if match.is_over or not match.plan.in_the_ring:
        return []
    timeline = match.plan.timeline
    return [index for index in range(match.fixed_minutes, len(timeline)) if timeline[index] is None]
