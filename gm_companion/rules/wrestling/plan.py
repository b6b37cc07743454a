"""The brief and the spots of a match."""

import re
from collections.abc import Mapping
from enum import StrEnum

from gm_companion.rules.booking import Booking, Plan, Side, SideId
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_SPOTS, MAX_WRESTLERS
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.skills import NO_SKILL, Contact, SkillId
from gm_companion.rules.wrestling.wrestler import NO_MOVE, MoveId, Wrestler


class Calling(StrEnum):
    SCRIPT = "script"
    CALLED = "called"
    PLANNED = "planned"

    @property
    def label(self) -> str:
        return {"script": "Script it", "called": "Call it in the ring", "planned": "Plan some spots"}[self]


class Author(StrEnum):
    PLAYER = "player"
    GM = "gm"


class Spot(Value):
    performer: PersonId
    skill: SkillId
    text: str = ""
    receiver: PersonId = NOBODY
    receiver_skill: SkillId = NO_SKILL
    """The skill that the receiver rolls, or empty for Selling."""
    move: MoveId = NO_MOVE
    """One of the performer's own moves."""
    contact: Contact | None = None
    """The spot's contact, or None for its skill's usual one."""
    catch: bool = True
    pinned: bool = False
    beats: tuple[str, ...] = ()
    """The booker's notes that the spot delivers."""
    author: Author = Author.GM
    doubt: str = ""
    """What the GM should check, in a spot that was read from pasted text."""

    def headline(self, booking: "MatchBooking") -> str:
        return self.text or self.move_name(booking) or f"{booking.rules.skill_name(self.skill)} spot"

    def move_name(self, booking: "MatchBooking") -> str:
        """Return the name of the performer's own move, or nothing if the spot has none."""
        return self.move and booking.person(self.performer).move_name(self.move)

    def contact_under(self, rules: HouseRules) -> Contact:
        return self.contact or rules.skill(self.skill).contact


Timeline = tuple[Spot | None, ...]
"""One spot a minute, or None for an empty minute."""


class Entrant(Value):
    person: PersonId
    side: str = ""
    """The name of the wrestler's team, or empty when he is on his own."""
    replaced: bool = False
    """Whether a substitute has taken this wrestler's place."""


class Finish(Value):
    winner: PersonId = NOBODY
    """Any one wrestler on the winning side."""
    method: str = ""
    move: str = ""
    """The move in the GM's words. It need not be on anyone's sheet."""
    text: str = ""
    move_owner: PersonId = NOBODY
    move_id: MoveId = NO_MOVE
    """With `move_owner`, the move on a sheet that `move` names, if there is one."""

    @property
    def is_a_draw(self) -> bool:
        return not self.winner and re.search(r"\bdrawn?\b", self.method.casefold()) is not None

    @property
    def has_manner(self) -> bool:
        return bool(self.method or self.move or self.text)


class MatchPlan(Plan):
    entrants: tuple[Entrant, ...] = ()
    calling: Calling = Calling.SCRIPT
    minutes: int = 0
    """The booked length; 0 when the spots alone decide it."""
    star_factor: int | None = None
    """A Star Factor for this match alone, in place of the show's."""
    agent: str = ""
    notes: tuple[str, ...] = ()
    finish: Finish = Finish()
    spots: Timeline = ()

    @property
    def timeline(self) -> Timeline:
        """The spots, with empty minutes up to the booked length."""
        return self.spots + (None,) * (self.minutes - len(self.spots))

    @property
    def cast(self) -> tuple[PersonId, ...]:
        return tuple(entrant.person for entrant in self.entrants)

    @property
    def in_the_ring(self) -> tuple[PersonId, ...]:
        return tuple(entrant.person for entrant in self.entrants if not entrant.replaced)


MatchBooking = Booking[MatchPlan, Wrestler, HouseRules]


def sides(booking: MatchBooking) -> tuple[Side, ...]:
    """Group the wrestlers. One who was replaced is on no side, so his substitute takes the result."""
    founders: dict[str, SideId] = {}
    found: dict[SideId, Side] = {}
    for entrant in booking.plan.entrants:
        name = entrant.side or booking.person(entrant.person).name
        side_id = founders.setdefault(name_key(name), SideId(entrant.person))
        if not entrant.replaced:
            side = found.get(side_id, Side(name, (), side_id))
            found[side_id] = replace(side, members=(*side.members, entrant.person))
    return tuple(found.values())


def winning_side(booking: MatchBooking) -> Side | None:
    return next((side for side in sides(booking) if booking.plan.finish.winner in side.members), None)


def finish_words(booking: MatchBooking) -> str:
    """The booked finish as a sentence; empty if none is booked."""
    finish, side = booking.plan.finish, winning_side(booking)
    manner = [f"by {finish.method}"] * bool(finish.method) + [f"with the {finish.move}"] * bool(finish.move)
    if side:
        manner.insert(0, f"{side.name} {'wins' if len(side.members) == 1 else 'win'}")
    elif manner:
        manner.insert(0, "Ends")
    return ": ".join(filter(None, (" ".join(manner), finish.text)))


def check_plan(plan: MatchPlan) -> None:
    cast = plan.cast
    if len(cast) > MAX_WRESTLERS:
        raise Illegal(f"A match takes at most {MAX_WRESTLERS} wrestlers, not {len(cast)}.")
    if len(set(cast)) < len(cast):
        raise Illegal("One wrestler is in this match twice.")
    if (length := max(plan.minutes, len(plan.spots))) > MAX_SPOTS:
        raise Illegal(f"A match takes at most {MAX_SPOTS} spots, not {length}.")
    if plan.star_factor is not None and plan.star_factor < 1:
        raise Illegal(f"The Star Factor is a whole number from 1, not {plan.star_factor}.")
    for minute, spot in enumerate(plan.spots, 1):
        if spot is None:
            continue
        if spot.performer not in cast or spot.receiver not in (NOBODY, *cast):
            raise Illegal(f"Spot {minute} names someone who is not in the match.")
        if spot.performer == spot.receiver:
            raise Illegal(f"Spot {minute} has one wrestler as both performer and receiver.")


def recast(plan: MatchPlan, changes: Mapping[PersonId, PersonId]) -> MatchPlan:
    """Replace people throughout. The spots of a performer who is taken out become empty minutes."""
    winner, owner = plan.finish.winner, plan.finish.move_owner
    entrants = (replace(each, person=changes.get(each.person, each.person)) for each in plan.entrants)
    return replace(
        plan,
        entrants=tuple(entrant for entrant in entrants if entrant.person),
        spots=recast_spots(plan.spots, changes),
        finish=replace(plan.finish, winner=changes.get(winner, winner), move_owner=changes.get(owner, owner)),
    )


def recast_spots(spots: Timeline, changes: Mapping[PersonId, PersonId]) -> Timeline:
    return tuple(
        replace(spot, performer=performer, receiver=changes.get(spot.receiver, spot.receiver))
        if spot and (performer := changes.get(spot.performer, spot.performer))
        else None
        for spot in spots
    )
