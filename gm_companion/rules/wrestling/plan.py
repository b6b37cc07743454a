"""The brief and the spots of a match."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from gm_companion.rules.booking import Booking, Plan, Side, SideId
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_SPOTS, MAX_WRESTLERS
from gm_companion.rules.people import NOBODY, PersonId, short_names
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.match_types import MULTI_WAY, NO_TYPE, SINGLES, TAG, MatchType, MatchTypeId
from gm_companion.rules.wrestling.notes import Note, NoteId
from gm_companion.rules.wrestling.skills import NO_SKILL, Contact, SkillId
from gm_companion.rules.wrestling.wrestler import NO_MOVE, MoveId, Wrestler

MAX_STUNT = 2

_ValueT = TypeVar("_ValueT", bound=Value)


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
    beats: tuple[NoteId, ...] = ()
    """The booker's notes that the spot delivers."""
    author: Author = Author.GM
    doubt: str = ""
    """What the GM should check, in a spot that was read from pasted text."""
    partner: PersonId = NOBODY
    """The performer's partner in a double team."""
    partner_skill: SkillId = NO_SKILL
    """The skill that the partner rolls, or empty for the spot's own."""
    stunt: int = 0
    """The dice that the performer gains, and that each roll after a botch loses."""
    eliminates: PersonId = NOBODY

    @property
    def people(self) -> tuple[PersonId, ...]:
        """Those who roll in the spot, in order: the performer, any partner and any receiver."""
        return tuple(filter(None, (self.performer, self.partner, self.receiver)))

    def headline(self, booking: "MatchBooking") -> str:
        return self.text or self.move_name(booking) or f"{booking.rules.skill_name(self.skill)} spot"

    def move_name(self, booking: "MatchBooking") -> str:
        """Return the name of the performer's own move, or nothing if the spot has none."""
        return self.move and booking.person(self.performer).move_name(self.move)

    def contact_under(self, rules: HouseRules) -> Contact:
        contact = self.contact or rules.skill(self.skill).contact
        return Contact.PHYSICAL if self.stunt and contact is Contact.NONE else contact


Timeline = tuple[Spot | None, ...]
"""One spot a minute, or None for an empty minute."""


class Role(StrEnum):
    COMPETITOR = "competitor"
    OUTSIDER = "outsider"
    """A manager, a referee or someone who runs in takes part without competing."""


class Entrant(Value):
    person: PersonId
    side: str = ""
    """The name of the wrestler's team, or empty when it has none."""
    replaced: bool = False
    """Whether a substitute has taken this wrestler's place."""
    corner: int = 0
    """Entrants who share a corner, numbered from 1, are one side even without a team name."""
    role: Role = Role.COMPETITOR
    announced: bool = False
    """Whether players are told of an outsider before he has a spot, as of a manager at ringside."""

    @property
    def is_outsider(self) -> bool:
        return self.role is Role.OUTSIDER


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
    notes: tuple[Note, ...] = ()
    finish: Finish = Finish()
    spots: Timeline = ()
    match_type: MatchTypeId = NO_TYPE
    """The type of match, or empty for the singles, tag or multi-way match that its sides make it."""

    @property
    def timeline(self) -> Timeline:
        """The spots, with empty minutes up to the booked length."""
        return self.spots + (None,) * (self.minutes - len(self.spots))

    @property
    def cast(self) -> tuple[PersonId, ...]:
        return tuple(entrant.person for entrant in self.entrants)

    @property
    def in_the_ring(self) -> tuple[PersonId, ...]:
        """The competitors, without any who has been replaced."""
        return tuple(each.person for each in self.entrants if not (each.replaced or each.is_outsider))

    @property
    def competitors(self) -> tuple[PersonId, ...]:
        """Everyone who competes or, until he was replaced, did."""
        return tuple(each.person for each in self.entrants if not each.is_outsider)

    @property
    def outsiders(self) -> tuple[PersonId, ...]:
        return tuple(each.person for each in self.entrants if each.is_outsider)

    @property
    def taking_part(self) -> tuple[PersonId, ...]:
        """Everyone who can be given a spot: the competitors, then the outsiders."""
        outsiders = (each.person for each in self.entrants if each.is_outsider and not each.replaced)
        return (*self.in_the_ring, *outsiders)

    def eliminated(self, before: int | None = None) -> tuple[PersonId, ...]:
        """List whom the spots eliminate, in order: all of the spots, or those before a position from 0."""
        return tuple(
            dict.fromkeys(each.eliminates for each in self.spots[:before] if each and each.eliminates)
        )


MatchBooking = Booking[MatchPlan, Wrestler, HouseRules]


def sides(booking: MatchBooking) -> tuple[Side, ...]:
    """Group the competitors. One who was replaced is on no side, so his substitute takes the result."""
    groups: dict[int | str, list[Entrant]] = {}
    for each in booking.plan.entrants:
        if not each.is_outsider:
            key = each.corner or name_key(each.side or booking.person(each.person).name)
            groups.setdefault(key, []).append(each)
    return tuple(side for group in groups.values() if (side := _side(booking, group)).members)


def _side(booking: MatchBooking, group: list[Entrant]) -> Side:
    staying = [each for each in group if not each.replaced]
    members = tuple(each.person for each in staying)
    name = next((each.side for each in staying if each.side), "")
    if not name and len(members) > 1:
        short = short_names(map(booking.person, booking.plan.in_the_ring))
        name = f"{', '.join(short[each] for each in members[:-1])} & {short[members[-1]]}"
    elif not name and members:
        name = booking.person(members[0]).name
    return Side(name, members, SideId(group[0].person))


def side_of(booking: MatchBooking, person: PersonId) -> tuple[PersonId, ...]:
    """Return a competitor with his partners. Someone who is on no side has nobody."""
    return next((side.members for side in sides(booking) if person in side.members), ())


def type_of(booking: MatchBooking) -> MatchType:
    """Return the match's type: the one that is booked, or else the one that its sides make it."""
    if booking.plan.match_type:
        return booking.rules.match_type(booking.plan.match_type)
    teams = sides(booking)
    is_tag = any(len(side.members) > 1 for side in teams)
    return booking.rules.match_type(TAG if is_tag else MULTI_WAY if len(teams) > 2 else SINGLES)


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
    if len({note.id for note in plan.notes}) < len(plan.notes):
        raise Illegal("One of the booker’s notes is listed twice.")
    if plan.finish.winner in plan.outsiders:
        raise Illegal("An outsider cannot win the match.")
    for minute, spot in enumerate(plan.spots, 1):
        if spot:
            _check_spot(spot, minute, cast, plan)


def _check_spot(spot: Spot, minute: int, cast: tuple[PersonId, ...], plan: MatchPlan) -> None:
    if spot.performer not in cast or not {spot.partner, spot.receiver, spot.eliminates} <= {NOBODY, *cast}:
        raise Illegal(f"Spot {minute} names someone who is not in the match.")
    if spot.performer == spot.receiver:
        raise Illegal(f"Spot {minute} has one wrestler as both performer and receiver.")
    if spot.partner and spot.partner in (spot.performer, spot.receiver):
        raise Illegal(f"Spot {minute} has its partner as the performer or the receiver too.")
    if not 0 <= spot.stunt <= MAX_STUNT:
        raise Illegal(f"Spot {minute} has a stunt of {spot.stunt}. A stunt runs from 0 to {MAX_STUNT}.")
    if spot.eliminates and spot.eliminates in plan.outsiders:
        raise Illegal(f"Spot {minute} eliminates an outsider, who is not competing.")


def recast(plan: MatchPlan, changes: Mapping[PersonId, PersonId]) -> MatchPlan:
    """Replace people throughout. The spots of a performer who is taken out become empty minutes."""
    entrants = (_recast(each, changes, "person") for each in plan.entrants)
    return replace(
        plan,
        entrants=tuple(entrant for entrant in entrants if entrant.person),
        spots=recast_spots(plan.spots, changes),
        notes=recast_notes(plan.notes, changes),
        finish=_recast(plan.finish, changes, "winner", "move_owner"),
    )


def recast_spots(spots: Timeline, changes: Mapping[PersonId, PersonId]) -> Timeline:
    roles = "performer", "partner", "receiver", "eliminates"
    changed = (spot and _recast(spot, changes, *roles) for spot in spots)
    return tuple(spot if spot and spot.performer else None for spot in changed)


def recast_notes(notes: tuple[Note, ...], changes: Mapping[PersonId, PersonId]) -> tuple[Note, ...]:
    return tuple(_recast(note, changes, "who", "whom") for note in notes)


def _recast(value: _ValueT, changes: Mapping[PersonId, PersonId], *roles: str) -> _ValueT:
    people = {role: getattr(value, role) for role in roles}
    return replace(value, **{role: changes.get(person, person) for role, person in people.items()})
