"""Editing a plan. The first `fixed` minutes are played, and a pinned spot keeps its minute as others move.

Positions count from 0.
"""

from collections.abc import Callable

from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import NOBODY, PersonId, short_names, ways_to_name
from gm_companion.rules.values import replace
from gm_companion.rules.words import reworded
from gm_companion.rules.wrestling.library import Library, LibraryMove
from gm_companion.rules.wrestling.match_types import MatchTypeId
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import (
    MatchBooking,
    MatchPlan,
    Spot,
    Timeline,
    recast_notes,
    recast_spots,
    side_of,
    type_of,
)
from gm_companion.rules.wrestling.skills import NO_SKILL
from gm_companion.rules.wrestling.wrestler import NO_MOVE, Move, Wrestler

_Loose = list[Spot | None]


def put(plan: MatchPlan, fixed: int, at: int, spot: Spot | None) -> MatchPlan:
    """Replace whatever is in one minute."""
    _check(at, fixed)
    line = plan.timeline + (None,) * (at + 1 - len(plan.timeline))
    return replace(plan, spots=(*line[:at], spot, *line[at + 1 :]))


def insert(plan: MatchPlan, fixed: int, at: int, spot: Spot) -> MatchPlan:
    """Insert a spot. Later ones move down as far as the next empty minute."""

    def edit(loose: _Loose, place: int) -> None:
        if None in loose[place:]:
            del loose[loose.index(None, place)]
        loose.insert(place, spot)

    return _around_pins(plan, fixed, at, edit)


def insert_minute(plan: MatchPlan, fixed: int, at: int) -> MatchPlan:
    """Make the match a minute longer."""
    longer = _around_pins(plan, fixed, at, lambda loose, place: loose.insert(place, None))
    return replace(longer, minutes=plan.minutes + 1) if plan.minutes else longer


def remove(plan: MatchPlan, fixed: int, at: int) -> MatchPlan:
    """Remove a card.

    A spot within the booked length leaves its minute empty; an empty minute goes altogether.
    """
    is_spot, has_room = plan.timeline[at] is not None, len(plan.timeline) <= plan.minutes
    emptied = put(plan, fixed, at, None)
    if is_spot and has_room:
        return emptied
    shorter = _around_pins(emptied, fixed, at, lambda loose, place: loose.pop(place))
    if len(shorter.spots) == len(emptied.spots):
        # The last minute is pinned. That spot moves up too, since its minute is no more.
        shorter = replace(emptied, spots=emptied.spots[:at] + emptied.spots[at + 1 :])
    return replace(shorter, minutes=plan.minutes - 1) if has_room else shorter


def move(plan: MatchPlan, fixed: int, source: int, target: int) -> tuple[MatchPlan, int]:
    """Move a card to a minute, or past it if another spot is pinned there. Also says where it landed."""
    _check(min(source, target), fixed)
    line = list(plan.timeline)
    free = [at for at in range(fixed, len(line)) if at == source or not _is_pinned(line[at])]
    beyond = (
        [at for at in free if at >= target] if target > source else [at for at in free[::-1] if at <= target]
    )
    landing = beyond[0] if beyond else (free[-1] if target > source else free[0])
    cards = [line[at] for at in free]
    cards.insert(free.index(landing), cards.pop(free.index(source)))
    for at, card in zip(free, cards, strict=True):
        line[at] = card
    return replace(plan, spots=tuple(line)), landing


def paste(plan: MatchPlan, fixed: int, spots: Timeline) -> MatchPlan:
    """Put a player's plan in. A spot takes its own minute if that is empty, or else the next empty one."""
    for at, spot in enumerate(spots):
        if spot:
            plan = put(plan, fixed, first_empty(plan, max(at, fixed)), spot)
    return plan


def first_empty(plan: MatchPlan, start: int) -> int:
    """The first empty minute from `start`, which may be a new one at the end."""
    line = plan.timeline
    return next((at for at in range(start, len(line)) if line[at] is None), max(start, len(line)))


def set_length(plan: MatchPlan, fixed: int, minutes: int) -> MatchPlan:
    """Set the booked length. No spot is lost: only empty minutes fall off the end."""
    spots = plan.timeline
    while len(spots) > max(minutes, fixed) and spots[-1] is None:
        spots = spots[:-1]
    return replace(plan, minutes=minutes, spots=spots)


def set_type(booking: MatchBooking, type_id: MatchTypeId) -> MatchPlan:
    """Book a type of match. An ending of the old type that the new one lacks becomes the new one's first."""
    plan = replace(booking.plan, match_type=type_id)
    old, new = type_of(booking).endings, type_of(replace(booking, plan=plan)).endings
    if plan.finish.winner and plan.finish.method in set(old) - set(new):
        return replace(plan, finish=replace(plan.finish, method=new[0]))
    return plan


def set_notes(plan: MatchPlan, fixed: int, notes: tuple[Note, ...]) -> MatchPlan:
    """Replace the booker's notes. One that is removed comes off the spots that are still to come."""
    kept = {note.id for note in notes}
    to_come = tuple(
        spot and replace(spot, beats=tuple(beat for beat in spot.beats if beat in kept))
        for spot in plan.spots[fixed:]
    )
    return replace(plan, notes=notes, spots=plan.spots[:fixed] + to_come)


def swap_roles(booking: MatchBooking, spot: Spot, library: Library = ()) -> Spot:
    """The spot with its receiver as the performer. A solo spot goes to an opponent."""
    performer = spot.receiver or opponent(booking, spot.performer) or spot.performer
    short, names = short_names(booking.people), _move_names(booking, library)
    for old, new in ((spot.performer, performer), (performer, spot.performer)):
        names |= {short[old]: short[new], booking.person(old).name: booking.person(new).name}
    receiver = spot.performer if spot.receiver else NOBODY
    swapped = replace(spot, performer=performer, receiver=receiver, text=reworded(spot.text, names))
    # The partner was on the other wrestler's side, and an elimination falls on whoever now takes the move.
    eliminates = receiver if spot.eliminates == performer else spot.eliminates
    swapped = replace(with_partner(swapped, NOBODY), eliminates=_if_competing(booking.plan, eliminates))
    return with_move_of(booking.person(performer), swapped, booking.person(spot.performer))


def with_move_of(performer: Wrestler, spot: Spot, before: Wrestler) -> Spot:
    """Hand a spot's move to a new performer. Unless he has one of that name, it is only a description."""
    name = before.move_name(spot.move)
    own = performer.move_called(name)
    return replace(spot, move=own.id) if own else replace(spot, text=spot.text or name, move=NO_MOVE)


def substitute(
    booking: MatchBooking, fixed: int | None, leaving: PersonId, joining: Wrestler, library: Library = ()
) -> MatchPlan:
    """Hand over the spots to come. With `fixed`, the match is under way and both stay in its cast."""
    plan, start = booking.plan, fixed or 0
    if joining.id in plan.cast:
        raise Illegal(f"{joining.name} is already in this match.")
    (old,) = (entrant for entrant in plan.entrants if entrant.person == leaving)
    new = replace(old, person=joining.id)
    if fixed is None:
        entrants = tuple(new if entrant is old else entrant for entrant in plan.entrants)
    else:
        entrants = (*(replace(old, replaced=True) if each is old else each for each in plan.entrants), new)
    short = short_names((*(each for each in booking.people if each.id != leaving), joining))[joining.id]
    names = dict.fromkeys(ways_to_name(booking.person(leaving), booking.people), short)
    names |= {booking.person(leaving).name: joining.name}
    names |= {name.upper(): new_name.upper() for name, new_name in names.items() if not name.isupper()}
    # A longer name that holds one of his, as a move's or a team's may, stays as it is.
    kept = (*(each.name for each in booking.people), *(each.side for each in plan.entrants if each.side))
    names = _move_names(booking, library) | {name: name for name in kept} | names

    def handed_over(spot: Spot) -> Spot:
        spot = replace(spot, text=reworded(spot.text, names))
        return with_move_of(joining, spot, booking.person(leaving)) if spot.performer == joining.id else spot

    to_come = tuple(
        spot and handed_over(spot) for spot in recast_spots(plan.spots[start:], {leaving: joining.id})
    )
    finish = replace(plan.finish, winner=joining.id) if plan.finish.winner == leaving else plan.finish
    if finish.move_owner == leaving and (own := joining.move_called(finish.move)):
        finish = replace(finish, move_owner=joining.id, move_id=own.id)
    finish = replace(
        finish, text=reworded(finish.text, {finish.move: finish.move} | names if finish.move else names)
    )
    delivered = {note for spot in plan.spots[:start] if spot for note in spot.beats}
    notes = tuple(
        old if old.id in delivered else replace(new, text=reworded(new.text, names))
        for old, new in zip(plan.notes, recast_notes(plan.notes, {leaving: joining.id}), strict=True)
    )
    return replace(plan, entrants=entrants, spots=plan.spots[:start] + to_come, finish=finish, notes=notes)


def opponent(booking: MatchBooking, person: PersonId, at: int = 0) -> PersonId:
    """A wrestler on another side: whoever was last in a spot before `at`, or else the first listed."""
    own = side_of(booking, person)
    others = [other for other in booking.plan.in_the_ring if other not in own]
    gone = booking.plan.eliminated(before=at)
    others = [other for other in others if other not in gone] or others
    lately = (
        who for spot in reversed(booking.plan.spots[:at]) if spot for who in (spot.performer, spot.receiver)
    )
    return next((who for who in lately if who in others), others[0] if others else NOBODY)


def next_performer(booking: MatchBooking, at: int) -> PersonId:
    """The likeliest performer of the spot at this position, given that sides take turns."""
    if not booking.plan.in_the_ring:
        raise Illegal("Choose who is wrestling first.")
    last = next((spot for spot in reversed(booking.plan.spots[:at]) if spot), None)
    return (last and opponent(booking, last.performer, at)) or booking.plan.in_the_ring[0]


def new_spot(
    booking: MatchBooking, at: int, move: Move | LibraryMove | None, performer: PersonId = NOBODY
) -> Spot:
    """A spot for that minute, with the likeliest people. With no move, the performer's best skill is used."""
    wrestler = booking.person(performer or next_performer(booking, at))
    skill = (move and move.skill) or wrestler.best_skill(booking.rules)
    spot = Spot(wrestler.id, skill, receiver=opponent(booking, wrestler.id, at))
    if move is None:
        return spot
    own = wrestler.move_called(move.name)
    spot = replace(spot, move=own.id) if own else replace(spot, text=move.name)
    if isinstance(move, LibraryMove):
        spot = replace(spot, stunt=move.stunt)
        return (
            replace(spot, receiver=NOBODY) if move.solo else replace(spot, receiver_skill=move.receiver_skill)
        )
    return spot


def with_partner(spot: Spot, partner: PersonId) -> Spot:
    return replace(spot, partner=partner, partner_skill=spot.partner_skill if partner else NO_SKILL)


def toggle_double_team(booking: MatchBooking, at: int, spot: Spot) -> Spot:
    """Take away a spot's partner, or give it the likeliest: a team-mate, an outsider, or anyone free."""
    if spot.partner:
        return with_partner(spot, NOBODY)
    plan = booking.plan
    own = side_of(booking, spot.performer)
    busy = (*spot.people, *plan.eliminated(before=at))
    free = [each for each in (*own, *plan.outsiders, *plan.in_the_ring) if each in plan.taking_part]
    if partner := next((each for each in free if each not in busy), NOBODY):
        return with_partner(spot, partner)
    raise Illegal("A double team needs a third person. Add a partner or an outsider to the match first.")


def toggle_elimination(plan: MatchPlan, spot: Spot) -> Spot:
    """Have a spot eliminate its receiver, or its performer if it is solo; or else eliminate nobody."""
    if spot.eliminates:
        return replace(spot, eliminates=NOBODY)
    if eliminates := _if_competing(plan, spot.receiver or spot.performer):
        return replace(spot, eliminates=eliminates)
    raise Illegal("An outsider is not competing, so cannot be eliminated.")


def _if_competing(plan: MatchPlan, person: PersonId) -> PersonId:
    return person if person in plan.competitors else NOBODY


def _move_names(booking: MatchBooking, library: Library) -> dict[str, str]:
    """Map each move's name to itself. The Dragon screw then keeps its name when Dragon Lee hands it over."""
    own = (move.name for person in booking.people for move in person.moves)
    return {name: name for name in (*own, *(move.name for move in library))}


def _is_pinned(spot: Spot | None) -> bool:
    return spot is not None and spot.pinned


def _check(at: int, fixed: int) -> None:
    if at < fixed:
        raise Illegal("Spots that have been played are fixed. Undo takes them back.")


def _around_pins(plan: MatchPlan, fixed: int, at: int, edit: Callable[[_Loose, int], object]) -> MatchPlan:
    """Edit the unpinned cards as a list of their own, then lay them out again around the pins."""
    _check(at, fixed)
    line = plan.timeline
    pins = {index: spot for index, spot in enumerate(line) if index >= fixed and _is_pinned(spot)}
    loose = [spot for index, spot in enumerate(line) if index >= fixed and index not in pins]
    edit(loose, at - fixed - sum(index < at for index in pins))
    spots = list(line[:fixed])
    while loose or pins:
        spots.append(pins.pop(len(spots)) if len(spots) in pins else loose.pop(0) if loose else None)
    return replace(plan, spots=tuple(spots))
