"""Matching the moves of a bout file, which has only their names, with those on a campaign's roster."""

from collections.abc import Sequence

from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.plan import MatchBooking, Spot
from gm_companion.rules.wrestling.wrestler import Move, Wrestler


def with_roster_move_ids(booking: MatchBooking, namesakes: Sequence[Wrestler]) -> MatchBooking:
    """Return a file's booking in which each move has the id that it has, or would get, on the roster."""
    roster = {name_key(each.name): each for each in namesakes}
    people = tuple(_with_ids_of(roster.get(name_key(each.name), each), each) for each in booking.people)
    fitted = replace(booking, people=people)

    def relinked(spot: Spot) -> Spot:
        move = fitted.person(spot.performer).move_called(spot.move_name(booking))
        return replace(spot, move=move.id) if move else spot

    plan = replace(booking.plan, spots=tuple(spot and relinked(spot) for spot in booking.plan.spots))
    return replace(fitted, plan=with_finish(replace(fitted, plan=plan), plan.finish))


def _with_ids_of(namesake: Wrestler, filed: Wrestler) -> Wrestler:
    moves: list[Move] = []
    for move in filed.moves:
        so_far = replace(namesake, moves=(*namesake.moves, *moves))
        moves.append(replace(move, id=so_far.move_id_for(move.name)))
    return replace(filed, moves=tuple(moves))
