"""A booked match to and from the shape that it has in a file."""

from gm_companion.exchange.places import Cast, at, quoted, spelling, unknown, with_ids
from gm_companion.exchange.wrestling.shapes import FinishShape, MatchShape, SpotShape
from gm_companion.exchange.wrestling.wrestlers import (
    SkillNames,
    read_wrestler,
    skills_of,
    with_skills,
    wrestler_shape,
)
from gm_companion.rules.booking import Booking
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_SPOTS, MAX_WRESTLERS
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling import engine
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.notes import Note, NoteId
from gm_companion.rules.wrestling.plan import (
    Author,
    Calling,
    Entrant,
    Finish,
    MatchBooking,
    MatchPlan,
    Spot,
    Timeline,
)
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import NO_MOVE, Wrestler

_STANDARD = HouseRules()


def read_match(shape: MatchShape, rules: HouseRules) -> MatchBooking:
    if not 1 <= len(shape.wrestlers) <= MAX_WRESTLERS:
        raise Illegal(f"wrestlers: A match takes from 1 to {MAX_WRESTLERS}, not {len(shape.wrestlers)}.")
    if len(shape.spots) > MAX_SPOTS:
        raise Illegal(f"spots: A match takes at most {MAX_SPOTS}, not {len(shape.spots)}.")
    cast = Cast("wrestler", (wrestler.name for wrestler in shape.wrestlers))
    rules = with_skills(rules, (skill for wrestler in shape.wrestlers for skill in wrestler.skills))
    names, people, entrants = SkillNames(rules), list[Wrestler](), list[Entrant]()
    sides: dict[str, str] = {}
    for person, wrestler in with_ids(shape.wrestlers):
        with at(f"wrestler {person} ({wrestler.name})"):
            people.append(read_wrestler(wrestler, person, rules, names))
        side = (wrestler.side or "").strip()
        entrants.append(Entrant(person, sides.setdefault(name_key(side), side)))
    with at("finish"):
        finish = _read_finish(shape.finish, cast, entrants)
    plan = MatchPlan(
        entrants=tuple(entrants),
        calling=shape.calling,
        minutes=shape.minutes,
        star_factor=shape.star_factor,
        agent=shape.agent,
        notes=tuple(map(Note, dict.fromkeys(shape.notes))),
        finish=finish,
        spots=_read_spots(shape, cast, people, names),
    )
    return Booking(plan, tuple(people), rules)


def _read_finish(finish: str | FinishShape | None, cast: Cast, entrants: list[Entrant]) -> Finish:
    if not isinstance(finish, FinishShape):
        return Finish(text=finish or "")
    winner = _winner(finish.winner, cast, entrants) if finish.winner else NOBODY
    return Finish(winner, finish.method, finish.move, finish.text)


def _winner(name: str, cast: Cast, entrants: list[Entrant]) -> PersonId:
    if name in cast:
        return cast.id(name)
    teams = [entrant for entrant in entrants if entrant.side]
    for entrant in teams:
        if name_key(entrant.side) == name_key(name):
            return entrant.person
    raise unknown("wrestler or side", name, (*cast.names, *(entrant.side for entrant in teams)))


def _read_spots(shape: MatchShape, cast: Cast, people: list[Wrestler], names: SkillNames) -> Timeline:
    by_minute: dict[int, Spot] = {}
    minute = 0
    for number, spot in enumerate(shape.spots, 1):
        minute = spot.minute or minute + 1
        with at(f"spot {number}"):
            if minute in by_minute:
                raise Illegal(f"Minute {minute} already has a spot.")
            by_minute[minute] = _read_spot(spot, people[cast.id(spot.performer) - 1], cast, names, shape)
    return tuple(by_minute.get(minute) for minute in range(1, max(by_minute, default=0) + 1))


def _read_spot(
    spot: SpotShape, performer: Wrestler, cast: Cast, names: SkillNames, match: MatchShape
) -> Spot:
    receiver = cast.id(spot.receiver) if spot.receiver else NOBODY
    if receiver == performer.id:
        raise Illegal(f"{quoted(performer.name)} is both the performer and the receiver.")
    if not spot.skill.strip():
        raise Illegal("The skill is empty.")
    moves = (move.name for move in performer.moves)
    move = spot.move and spelling(f"move of {performer.name}’s", spot.move, moves)
    return Spot(
        performer.id,
        names.own(spot.skill),
        spot.text,
        receiver,
        names.own(spot.receiver_skill),
        performer.move_id_for(move) if move else NO_MOVE,
        spot.contact,
        spot.catch,
        spot.pinned,
        tuple(NoteId(spelling("booker’s note", beat, match.notes)) for beat in spot.beats),
        spot.author or _usual_author(match.calling, spot.pinned),
    )


def _usual_author(calling: Calling, pinned: bool) -> Author:
    """A spot's author unless a file says: players write a script and pinned spots, and the GM the rest."""
    is_open = calling is Calling.SCRIPT or (calling is Calling.PLANNED and pinned)
    return Author.PLAYER if is_open else Author.GM


def match_shape(booking: MatchBooking) -> MatchShape:
    plan, names = booking.plan, SkillNames(booking.rules)
    wrestlers = [
        replace(wrestler_shape(booking.person(each.person), booking.rules, names), side=each.side or None)
        for each in plan.entrants
    ]
    spots = [_spot_shape(booking, names, minute, spot) for minute, spot in enumerate(plan.spots, 1) if spot]
    # A file may use an added skill only if some wrestler lists it, even with no XP.
    used = [names.filed(skill) for person in booking.people for skill in skills_of(person)]
    used += [skill for spot in spots for skill in (spot.skill, spot.receiver_skill) if skill]
    listed = {*_STANDARD.offered_skills, *(skill for wrestler in wrestlers for skill in wrestler.skills)}
    if wrestlers and (unlisted := [skill for skill in used if skill not in listed]):
        wrestlers[0] = replace(wrestlers[0], skills=wrestlers[0].skills | dict.fromkeys(unlisted, 0))
    ends_empty = bool(plan.spots) and plan.spots[-1] is None
    return MatchShape(
        calling=plan.calling,
        star_factor=engine.start(booking).base_star_factor,
        minutes=len(plan.timeline) if ends_empty else plan.minutes,
        agent=plan.agent,
        notes=tuple(note.text for note in plan.notes),
        finish=_finish_shape(booking),
        wrestlers=tuple(wrestlers),
        spots=tuple(spots),
    )


def _finish_shape(booking: MatchBooking) -> str | FinishShape | None:
    finish = booking.plan.finish
    if finish == Finish(text=finish.text):
        return finish.text or None
    winner = booking.person(finish.winner).name if finish.winner in booking.plan.cast else ""
    return FinishShape(winner=winner, method=finish.method, move=finish.move, text=finish.text)


def _spot_shape(booking: MatchBooking, names: SkillNames, minute: int, spot: Spot) -> SpotShape:
    performer, skill = booking.person(spot.performer), names.filed(spot.skill)
    has_move, move = performer.move(spot.move) is not None, performer.move_name(spot.move)
    contact = spot.contact_under(booking.rules)
    return SpotShape(
        minute=minute if minute > 1 and booking.plan.spots[minute - 2] is None else None,
        text=spot.text if has_move else spot.text or move,
        performer=performer.name,
        skill=skill,
        move=move if has_move else "",
        receiver=booking.person(spot.receiver).name if spot.receiver else "",
        receiver_skill=names.filed(spot.receiver_skill),
        contact=spot.contact if contact is _STANDARD.skill(SkillId(skill)).contact else contact,
        catch=spot.catch,
        pinned=spot.pinned,
        beats=tuple(note.text for beat in spot.beats for note in booking.plan.notes if note.id == beat),
        author=None if spot.author is _usual_author(booking.plan.calling, spot.pinned) else spot.author,
    )
