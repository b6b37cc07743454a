"""What a booked finish, whose method is the GM's own words, asks of the last spot."""

import re
from enum import Enum

from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.plan import Finish, Spot


class Ending(Enum):
    """Each value finds its kind of method; the first that matches counts."""

    NO_WINNER = r"\bdraw\b|no.?contest|\bdouble (count|dq|disq|pin|k)|time.?limit"
    DISQUALIFICATION = r"(?<!no[ -])(disqualif|\bdq\b)"
    COUNT_OUT = r"(?<!no[ -])count(ed)?.?out"
    SUBMISSION = r"submi|\btap"
    PINFALL = r"\bpin|clean|roll.?up|^$"
    OTHER = r""

    @property
    def is_the_winners_doing(self) -> bool:
        """A disqualification or a count-out can as well follow from the loser's spot."""
        return self in (Ending.SUBMISSION, Ending.PINFALL, Ending.OTHER)


def ending_of(finish: Finish) -> Ending:
    method = name_key(finish.method)
    return next(ending for ending in Ending if re.search(ending.value, method))


def shows_move(spot: Spot, move: str) -> bool:
    """A library move is no wrestler's own, so it appears only in the spot's text."""
    return name_key(move) == name_key(spot.move) or name_key(move) in name_key(spot.text)
