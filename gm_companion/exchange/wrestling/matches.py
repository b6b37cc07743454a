"""A booked match to and from the shape that it has in a file."""

from gm_companion.exchange.places import Cast, at, quoted, spelling, unknown, with_ids
from gm_companion.exchange.wrestling.shapes import (
    FinishShape,
    MatchShape,
    NoteShape,
    SpotShape,
    WrestlerShape,
)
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
from gm_companion.rules.wrestling.match_types import MatchTypeId
from gm_companion.rules.wrestling.notes import Note, NoteId
from gm_companion.rules.wrestling.plan import (
    Author,
    Calling,
    Entrant,
    Finish,
    MatchBooking,
    MatchPlan,
    Role,
    Spot,
    Timeline,
    type_of,
)
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import NO_MOVE, Wrestler
from gm_companion.shipped.wrestling import shipped_library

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
            entrants.append(_read_entrant(wrestler, person, sides))
    if all(each.is_outsider for each in entrants):
        raise Illegal("wrestlers: Everyone is an outsider. A match needs a competitor.")
    with at("notes"):
        notes = tuple({note.id: note for note in (_read_note(each, cast) for each in shape.notes)}.values())
    with at("finish"):
        finish = _read_finish(shape.finish, cast, entrants)
    plan = MatchPlan(
        entrants=tuple(entrants),
        calling=shape.calling,
        minutes=shape.minutes,
        star_factor=shape.star_factor,
        agent=shape.agent,
        match_type=_read_type(shape.match_type, rules),
        notes=notes,
        finish=finish,
        spots=_read_spots(shape, cast, people, names, notes),
    )
    booking = Booking(plan, tuple(people), rules)
    if not shape.plan:
        return booking
    with at("plan"):
        return replace(booking, plan=replace(plan, spots=_read_posted_plan(shape, booking)))


def _read_posted_plan(shape: MatchShape, booking: MatchBooking) -> Timeline:
    from gm_companion.exchange.wrestling.pasted_plan import read_plan  # It is slow to load.

    if shape.spots:
        raise Illegal("It takes the place of `spots`, so give only one of the two.")
    if not (spots := read_plan(shape.plan, booking, shipped_library())):
        raise Illegal("No line of it is a spot.")
    return spots


def _read_entrant(shape: WrestlerShape, person: PersonId, sides: dict[str, str]) -> Entrant:
    """Read a wrestler's place in the match. `sides` gathers the first spelling of each team's name."""
    side, role = (shape.side or "").strip(), shape.role or Role.COMPETITOR
    if role is Role.OUTSIDER:
        return Entrant(person, role=role, announced=bool(shape.announced))
    return Entrant(person, sides.setdefault(name_key(side), side), corner=shape.corner or 0)


def _read_type(name: str, rules: HouseRules) -> MatchTypeId:
    """Return a match type's id. It changes no dice, so one from another GM's table is taken by its name."""
    listed = (each.id for each in rules.match_types if name_key(each.name) == name_key(name))
    return next(listed, MatchTypeId(name.strip()))


def _read_note(note: str | NoteShape, cast: Cast) -> Note:
    if isinstance(note, str):
        return Note(note)
    return Note(note.text, note.secret, _anyone(note.who, cast), _anyone(note.whom, cast), note.when)


def _anyone(name: str, cast: Cast) -> PersonId:
    return cast.id(name) if name else NOBODY


def _read_finish(finish: str | FinishShape | None, cast: Cast, entrants: list[Entrant]) -> Finish:
    if not isinstance(finish, FinishShape):
        return Finish(text=finish or "")
    winner = _winner(finish.winner, cast, entrants) if finish.winner else NOBODY
    if winner and entrants[winner - 1].is_outsider:
        raise Illegal(f"{quoted(finish.winner)} is an outsider, and cannot win the match.")
    return Finish(winner, finish.method, finish.move, finish.text)


def _winner(name: str, cast: Cast, entrants: list[Entrant]) -> PersonId:
    if name in cast:
        return cast.id(name)
    teams = [entrant for entrant in entrants if entrant.side]
    for entrant in teams:
        if name_key(entrant.side) == name_key(name):
            return entrant.person
    raise unknown("wrestler or side", name, (*cast.names, *(entrant.side for entrant in teams)))


def _read_spots(
    shape: MatchShape, cast: Cast, people: list[Wrestler], names: SkillNames, notes: tuple[Note, ...]
) -> Timeline:
    by_minute: dict[int, Spot] = {}
    minute = 0
    for number, spot in enumerate(shape.spots, 1):
        minute = spot.minute or minute + 1
        with at(f"spot {number}"):
            if minute in by_minute:
                raise Illegal(f"Minute {minute} already has a spot.")
            by_minute[minute] = _read_spot(
                spot, people[cast.id(spot.performer) - 1], cast, names, shape, notes
            )
    return tuple(by_minute.get(minute) for minute in range(1, max(by_minute, default=0) + 1))


def _read_spot(
    spot: SpotShape,
    performer: Wrestler,
    cast: Cast,
    names: SkillNames,
    match: MatchShape,
    notes: tuple[Note, ...],
) -> Spot:
    receiver, partner, eliminates = (
        _anyone(each, cast) for each in (spot.receiver, spot.partner, spot.eliminates)
    )
    if receiver == performer.id:
        raise Illegal(f"{quoted(performer.name)} is both the performer and the receiver.")
    if partner and partner in (performer.id, receiver):
        role = "receiver" if partner == receiver else "performer"
        raise Illegal(f"{quoted(spot.partner)} is both the partner and the {role}.")
    if eliminates and match.wrestlers[eliminates - 1].role is Role.OUTSIDER:
        raise Illegal(f"{quoted(spot.eliminates)} is an outsider, and cannot be eliminated.")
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
        tuple(NoteId(spelling("booker’s note", beat, (note.text for note in notes))) for beat in spot.beats),
        spot.author or _usual_author(match.calling, spot.pinned),
        partner=partner,
        partner_skill=names.own(spot.partner_skill),
        stunt=spot.stunt,
        eliminates=eliminates,
    )


def _usual_author(calling: Calling, pinned: bool) -> Author:
    """A spot's author unless a file says: players write a script and pinned spots, and the GM the rest."""
    is_open = calling is Calling.SCRIPT or (calling is Calling.PLANNED and pinned)
    return Author.PLAYER if is_open else Author.GM


def match_shape(booking: MatchBooking) -> MatchShape:
    plan, names = booking.plan, SkillNames(booking.rules)
    wrestlers = [
        replace(
            wrestler_shape(booking.person(each.person), booking.rules, names),
            side=each.side or None,
            corner=each.corner or None,
            role=each.role if each.is_outsider else None,
            announced=each.announced or None,
        )
        for each in plan.entrants
    ]
    spots = [_spot_shape(booking, names, minute, spot) for minute, spot in enumerate(plan.spots, 1) if spot]
    # A file may use an added skill only if some wrestler lists it, even with no XP.
    used = [names.filed(skill) for person in booking.people for skill in skills_of(person)]
    used += [
        skill for spot in spots for skill in (spot.skill, spot.partner_skill, spot.receiver_skill) if skill
    ]
    listed = {*_STANDARD.offered_skills, *(skill for wrestler in wrestlers for skill in wrestler.skills)}
    if wrestlers and (unlisted := [skill for skill in used if skill not in listed]):
        wrestlers[0] = replace(wrestlers[0], skills=wrestlers[0].skills | dict.fromkeys(unlisted, 0))
    ends_empty = bool(plan.spots) and plan.spots[-1] is None
    return MatchShape(
        calling=plan.calling,
        star_factor=engine.start(booking).base_star_factor,
        minutes=len(plan.timeline) if ends_empty else plan.minutes,
        agent=plan.agent,
        match_type=plan.match_type and type_of(booking).name,
        notes=tuple(_note_shape(booking, note) for note in plan.notes),
        finish=_finish_shape(booking),
        wrestlers=tuple(wrestlers),
        spots=tuple(spots),
    )


def _name(booking: MatchBooking, person: PersonId) -> str:
    return booking.person(person).name if person in booking.plan.cast else ""


def _note_shape(booking: MatchBooking, note: Note) -> str | NoteShape:
    if note == Note(note.text, id=note.id):
        return note.text
    who, whom = _name(booking, note.who), _name(booking, note.whom)
    return NoteShape(text=note.text, secret=note.secret, who=who, whom=whom, when=note.when)


def _finish_shape(booking: MatchBooking) -> str | FinishShape | None:
    finish = booking.plan.finish
    if finish == Finish(text=finish.text):
        return finish.text or None
    winner = _name(booking, finish.winner)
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
        receiver=_name(booking, spot.receiver),
        receiver_skill=names.filed(spot.receiver_skill),
        contact=spot.contact if contact is _STANDARD.skill(SkillId(skill)).contact else contact,
        catch=spot.catch,
        pinned=spot.pinned,
        beats=tuple(note.text for beat in spot.beats for note in booking.plan.notes if note.id == beat),
        author=None if spot.author is _usual_author(booking.plan.calling, spot.pinned) else spot.author,
        partner=_name(booking, spot.partner),
        partner_skill=names.filed(spot.partner_skill),
        stunt=spot.stunt,
        eliminates=_name(booking, spot.eliminates),
    )
