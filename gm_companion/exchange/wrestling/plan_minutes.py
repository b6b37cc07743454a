"""Choosing the minute for each line of a plan."""

from collections.abc import Sequence
from itertools import count, takewhile

from gm_companion.exchange.wrestling.plan_lines import Line
from gm_companion.rules.limits import MAX_SPOTS
from gm_companion.rules.wrestling.reading.timing import minute_in, moment_in

_NEAR_ENOUGH = 2


def minutes_of(lines: Sequence[Line], length: int) -> list[int]:
    """Return a different minute for each line, in a match that is booked for `length`.

    A number is a minute unless it is repeated. Words such as “around the middle” count when the plan leaves
    minutes to spare. Any other line follows the one before it.
    """
    given = [line.minute or minute_in(line.text) for line in lines]
    numbers = [minute for minute in given if minute]
    if len(set(numbers)) < len(numbers):
        given = [0] * len(lines)
    shares = [_share(lines, at) if len(lines) < length else None for at in range(len(lines))]
    is_free = [not minute and share is None for minute, share in zip(given, shares, strict=True)]
    taken, minutes, previous = set(given), list[int](), 0
    for at, (line, share) in enumerate(zip(lines, shares, strict=True)):
        minute = given[at] or next(each for each in count(previous + 1) if each not in taken)
        if share is not None and not given[at]:
            following = len(list(takewhile(bool, is_free[at + 1 :])))
            ideal = min(max(1, round(share * length)), length - following)
            # It keeps its place in the plan's order unless the words ask for a time that is well past.
            if not ideal <= minute <= min(ideal + _NEAR_ENOUGH, length):
                _, minute = min(
                    (abs(each - ideal), each) for each in range(1, length + 1) if each not in taken
                )
        minutes.append(minute)
        taken.add(minute)
        previous = max(minute, line.last_minute)
    return minutes if max(minutes, default=0) <= MAX_SPOTS else list(range(1, len(lines) + 1))


def _share(lines: Sequence[Line], at: int) -> float | None:
    """Return how far through the match a line asks to be. A heading speaks for the first line under it."""
    line = lines[at]
    is_first_under = not at or lines[at - 1].heading != line.heading
    moments = map(moment_in, (line.task, line.text, line.heading if is_first_under else ""))
    return next((moment.share for moment in moments if moment), None)
