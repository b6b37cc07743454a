"""The phases that a match runs through."""

from gm_companion.rules.wrestling.library import Phase

_PHASE_ENDS = ((0.22, Phase.OPENING), (0.52, Phase.CONTROL), (0.74, Phase.COMEBACK), (1.0, Phase.NEAR_FALL))
"""The point at which each phase ends, as a share of the minutes before the last."""


def phases(length: int) -> list[Phase]:
    shares = ((index + 0.5) / (length - 1) if index else 0.0 for index in range(length - 1))
    return [*(next(phase for end, phase in _PHASE_ENDS if share < end) for share in shares), Phase.FINISH]
