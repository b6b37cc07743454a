"""The words of a written spot: the move, then what it means for the match.

The move comes first and as it was typed, so a line reads well whether it is “Lariat” or “Work the leg”.
`{a}` is the performer and `{b}` the opponent.
"""

from gm_companion.rules.people import short_names
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.plan import MatchBooking, Spot, winning_side

ATTACKS = {
    Phase.OPENING: (
        "{a} gets the better of {b}",
        "{a} tests {b}",
        "an early edge for {a}",
        "{a} catches {b} off guard",
        "{a} sets the pace",
    ),
    Phase.CONTROL: (
        "{a} is in control",
        "{a} wears {b} down",
        "{a} gives {b} no room",
        "{b} is in trouble",
        "{a} keeps the pressure on",
        "{a} punishes {b}",
    ),
    Phase.COMEBACK: (
        "{a} fights back",
        "{a} has {b} reeling",
        "{a} finds a second wind",
        "{a} is on a roll",
        "{b} cannot stop {a}",
    ),
    Phase.NEAR_FALL: (
        "{a} so nearly has it",
        "{b} barely survives",
        "{a} is a heartbeat from winning",
        "somehow {b} stays in it",
        "{a} cannot put {b} away",
    ),
}
OPENERS = {Phase.CONTROL: "{a} takes over", Phase.COMEBACK: "{a} turns the tide"}
"""The words that open the first minute of each phase."""
ANSWERS = {
    Phase.CONTROL: ("a glimmer of hope for {a}", "{a} is not done yet"),
    Phase.COMEBACK: ("{a} cuts {b} off", "{a} stops the rally for a moment"),
}
"""The words for a spot against the run of play, by phase."""
EXCHANGES = ("{a} and {b} are evenly matched", "neither {a} nor {b} gives an inch", "{a} just edges {b}")
SOLOS = {
    Phase.OPENING: ("{a} is in no hurry", "{a} makes an impression"),
    Phase.CONTROL: ("{a} takes a moment", "all eyes are on {a}"),
    Phase.COMEBACK: ("{a} comes alive", "{a} draws on the crowd"),
    Phase.NEAR_FALL: ("{a} wonders what it will take", "{a} is running out of ideas"),
    Phase.FINISH: ("{a} brings it to a close",),
}
ENDINGS = {
    Ending.PINFALL: "{a} pins {b}",
    Ending.SUBMISSION: "{a} makes {b} submit",
    Ending.COUNT_OUT: "{a} leaves {b} to be counted out",
    Ending.DISQUALIFICATION: "{a} goes too far and is disqualified",
    Ending.NO_WINNER: "{a} and {b} cannot settle it",
    Ending.OTHER: "{a} puts {b} away",
}
UNBOOKED_ENDING = "{a} goes for the win"
TAG = "{a} tags in"
HOT_TAG = "{a} takes the hot tag"


def ending(booking: MatchBooking, spot: Spot) -> str:
    """The line for a match's last spot. It never names a result that was not booked."""
    finish, winners = booking.plan.finish, winning_side(booking)
    kind = ending_of(finish)
    if kind is Ending.NO_WINNER:
        return ENDINGS[kind]
    # A disqualification is the loser's doing.
    if not winners or (spot.performer in winners.members) == (kind is Ending.DISQUALIFICATION):
        return UNBOOKED_ENDING
    return ENDINGS[kind if finish.method else Ending.OTHER]


def tells_another_ending(booking: MatchBooking, spot: Spot) -> bool:
    """Whether a last spot still has words that were written for a finish that has since been changed."""
    names = short_names(booking.person(person) for person in booking.plan.cast)
    booked = ending(booking, spot)
    fitting = {booked}
    if booked != UNBOOKED_ENDING and ending_of(booking.plan.finish).is_the_winners_doing:
        fitting.add(ENDINGS[Ending.OTHER])
    return any(
        spot.text.endswith(line.format(a=names[spot.performer], b=names.get(spot.receiver, "")))
        for line in ENDINGS.values()
        if line not in fitting
    )
