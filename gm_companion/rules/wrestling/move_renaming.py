"""Noticing that a wrestler's move has a new name, and carrying it into what mentions the old one."""

from gm_companion.rules.ledger import Consequence
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key, reworded
from gm_companion.rules.wrestling.consequences import FinishedWith, MoveUsed
from gm_companion.rules.wrestling.plan import MatchBooking, MatchPlan, Spot, winning_side
from gm_companion.rules.wrestling.renaming import Names
from gm_companion.rules.wrestling.wrestler import Wrestler


def between(before: Wrestler, after: Wrestler) -> Names:
    """A move is renamed if it is respelt, or if a name that is new has taken its place in the list."""
    old, new = ({name_key(move.name): move.name for move in each.moves} for each in (before, after))
    names = {name: new[key] for key, name in old.items() if new.get(key, name) != name}
    if len(old) == len(new):
        places = zip(old, new, strict=True)
        names |= {old[was]: new[now] for was, now in places if was not in new and now not in old}
    return names


def in_plan(booking: MatchBooking, person: PersonId, names: Names) -> MatchPlan:
    """Only where the move is his own: an opponent may have one of the same name."""

    def renamed(spot: Spot) -> Spot:
        if spot.performer != person or spot.move not in names:
            return spot
        move = names[spot.move]
        return replace(spot, move=move, text=reworded(spot.text, {spot.move: move}))

    plan, finish, winners = booking.plan, booking.plan.finish, winning_side(booking)
    others = (move.name for each in booking.people if each.id != person for move in each.moves)
    is_his = person in winners.members if winners else name_key(finish.move) not in map(name_key, others)
    if is_his and (move := new_name(finish.move, names)) != finish.move:
        finish = replace(finish, move=move, text=reworded(finish.text, {finish.move: move}))
    return replace(plan, spots=tuple(spot and renamed(spot) for spot in plan.spots), finish=finish)


def in_consequence(consequence: Consequence, person: PersonId, names: Names) -> Consequence:
    if not isinstance(consequence, MoveUsed | FinishedWith) or consequence.person != person:
        return consequence
    return replace(consequence, move=new_name(consequence.move, names))


def new_name(move: str, names: Names) -> str:
    """The GM types a move's name into a finish or at the bell, so its letter case is ignored."""
    return next((new for old, new in names.items() if name_key(old) == name_key(move)), move)
