"""What a booked finish, whose method is the GM's own words, asks of the last spot."""

import re
from enum import Enum

from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.plan import Finish, MatchBooking, Spot

_RULED_OUT = re.compile(r"\bnon?[ -]((dq|disqualification|count.?out)s?( or | and |/)?)+")


class Ending(Enum):
    """A kind of finish. Each value is the pattern that finds it in the finish's method."""

    NO_WINNER = r"\bdraw\b|no.?contest|\bdouble (count|dq|disq|pin|k)|time.?limit"
    DISQUALIFICATION = r"disqualif|\bdq\b"
    COUNT_OUT = r"count(ed)?.?out"
    SUBMISSION = r"submi|\btap"
    PINFALL = r"\bpin|clean($| win| fin)|roll.?up|^$"
    OTHER = r""

    @property
    def is_the_winners_doing(self) -> bool:
        """Whether the winner's spot brings this ending.

        A disqualification or count-out can follow the loser's.
        """
        return self in (Ending.SUBMISSION, Ending.PINFALL, Ending.OTHER)


def ending_of(finish: Finish) -> Ending:
    """The ending that a finish mentions first, as in “pinfall after the referee misses a DQ”."""
    method = _RULED_OUT.sub("", name_key(finish.method))
    mentions = ((ending, re.search(ending.value, method)) for ending in Ending if ending is not Ending.OTHER)
    starts = {ending: found.start() for ending, found in mentions if found}
    return min(starts, key=starts.__getitem__, default=Ending.OTHER)


def shows_move(booking: MatchBooking, spot: Spot, move: str) -> bool:
    """Whether a spot features this move. A library move is no wrestler's own, so it is only in the text."""
    return name_key(move) == name_key(spot.move_name(booking)) or name_key(move) in name_key(spot.text)
