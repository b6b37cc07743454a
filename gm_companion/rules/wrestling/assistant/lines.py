"""The words of a written spot: the move, then what it means for the match.

The move comes first and as it was typed, so a line reads well whether it is “Lariat” or “Work the leg”.
"""

import re
from collections.abc import Iterable
from itertools import chain

from gm_companion.rules.dice import Chance, shuffled
from gm_companion.rules.people import short_names
from gm_companion.rules.wrestling.assistant.phrases import ENDINGS, UNBOOKED_ENDINGS, Phrases
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.plan import MatchBooking, Spot, winning_side


class Wording:
    """A writer of spots' texts that uses no stock phrase twice, nor any that is in `heard`."""

    def __init__(self, booking: MatchBooking, heard: Iterable[str], chance: Chance) -> None:
        self._names, self._chance = short_names(map(booking.person, booking.plan.cast)), chance
        self._heard = {text.rpartition(": ")[2] for text in heard}

    def text(self, move: str, spot: Spot, choices: Iterable[Phrases], *, in_order: bool = False) -> str:
        """Return the move with a fresh phrase from the first choice that has one, or else the move alone."""
        ordered = (phrases if in_order else shuffled(phrases, self._chance) for phrases in choices)
        for phrase in chain.from_iterable(ordered):
            pattern = re.compile(re.sub(r"\{\w\}", ".+", phrase))
            if not any(map(pattern.fullmatch, self._heard)):
                a, b, c = (
                    self._names.get(each, "") for each in (spot.performer, spot.receiver, spot.partner)
                )
                self._heard.add(line := phrase.format(a=a, b=b, c=c))
                return f"{move}: {line}"
        return move


def endings(booking: MatchBooking, spot: Spot) -> tuple[Phrases, ...]:
    """Return the phrases that suit a match's last spot. None names a result that was not booked."""
    finish, winners = booking.plan.finish, winning_side(booking)
    kind = ending_of(finish)
    if kind is Ending.NO_WINNER:
        return (ENDINGS[kind],)
    # A disqualification is the loser's doing.
    if not winners or (spot.performer in winners.members) == (kind is Ending.DISQUALIFICATION):
        return (UNBOOKED_ENDINGS,)
    if not kind.is_the_winners_doing:
        return (ENDINGS[kind],)
    return ENDINGS[kind if finish.method else Ending.OTHER], ENDINGS[Ending.OTHER]


def tells_another_ending(booking: MatchBooking, spot: Spot) -> bool:
    """Say whether a last spot still has words that were written for a finish that has since been changed."""
    names, fitting = short_names(map(booking.person, booking.plan.cast)), endings(booking, spot)
    return any(
        spot.text.endswith(": " + phrase.format(a=names[spot.performer], b=names.get(spot.receiver, "")))
        for phrases in ENDINGS.values()
        if phrases not in fitting
        for phrase in phrases
    )
