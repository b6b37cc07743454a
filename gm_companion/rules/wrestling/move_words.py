"""Keeping the words of a booked match in step with the names of its wrestlers' moves.

A spot's text and a finish are the GM's own words. They are stored as written, beside the id of the move that
they speak of, and are read with the name that the move has today.
"""

from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key, reworded
from gm_companion.rules.wrestling.plan import Finish, MatchBooking, MatchPlan, Spot, winning_side
from gm_companion.rules.wrestling.wrestler import NO_MOVE


def in_todays_words(booking: MatchBooking) -> MatchBooking:
    """Return the booking with each renamed move's present name in the text of its spots and finish."""
    if not any(person.former_moves for person in booking.people):
        return booking
    spots = tuple(spot and _reworded_spot(booking, spot) for spot in booking.plan.spots)
    return replace(booking, plan=replace(booking.plan, spots=spots, finish=_reworded_finish(booking)))


def with_finish(booking: MatchBooking, finish: Finish) -> MatchPlan:
    """Book a finish, linked to the move that it names if just one of those who could win has that move."""
    plan = replace(booking.plan, finish=finish)
    winners = winning_side(replace(booking, plan=plan))
    owners = [
        (person, move.id)
        for person in (winners.members if winners else plan.cast)
        if (move := booking.person(person).move_called(finish.move))
    ]
    owner, move_id = owners[0] if len(owners) == 1 else (NOBODY, NO_MOVE)
    return replace(plan, finish=replace(finish, move_owner=owner, move_id=move_id))


def _reworded_spot(booking: MatchBooking, spot: Spot) -> Spot:
    former = [move.name for move in booking.person(spot.performer).former_moves if move.id == spot.move]
    if not former:
        return spot
    name = spot.move_name(booking)
    return replace(spot, text=reworded(spot.text, dict.fromkeys((*former, name), name)))


def _reworded_finish(booking: MatchBooking) -> Finish:
    finish = booking.plan.finish
    if finish.move_owner not in booking.plan.cast:
        return finish
    name = booking.person(finish.move_owner).move_name(finish.move_id)
    if name_key(name) == name_key(finish.move):
        return finish
    return replace(finish, move=name, text=reworded(finish.text, {finish.move: name}))
