"""What a booked finish, whose method is the GM's own words, asks of the last spot."""

import re
from enum import Enum

from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.plan import Finish, MatchBooking, Spot

_RULED_OUT = re.compile(r"\bnon?[ -]((dq|disqualification|count.?out)s?( or | and |/)?)+")


class Ending(Enum):
    """Each value finds its kind of method."""

    NO_WINNER = r"\bdraw\b|no.?contest|\bdouble (count|dq|disq|pin|k)|time.?limit"
    DISQUALIFICATION = r"disqualif|\bdq\b"
    COUNT_OUT = r"count(ed)?.?out"
    SUBMISSION = r"submi|\btap"
    PINFALL = r"\bpin|clean($| win| fin)|roll.?up|^$"
    OTHER = r""

    @property
    def is_the_winners_doing(self) -> bool:
        """A disqualification or a count-out can as well follow from the loser's spot."""
        return self in (Ending.SUBMISSION, Ending.PINFALL, Ending.OTHER)


def ending_of(finish: Finish) -> Ending:
    """The one that is mentioned first, as in “pinfall after the referee misses a DQ”."""
    method = _RULED_OUT.sub("", name_key(finish.method))
    mentions = ((ending, re.search(ending.value, method)) for ending in Ending if ending is not Ending.OTHER)
    starts = {ending: found.start() for ending, found in mentions if found}
    return min(starts, key=starts.__getitem__, default=Ending.OTHER)


def shows_move(booking: MatchBooking, spot: Spot, move: str) -> bool:
    """A library move is no wrestler's own, so it appears only in the spot's text."""
    return name_key(move) == name_key(spot.move_name(booking)) or name_key(move) in name_key(spot.text)
