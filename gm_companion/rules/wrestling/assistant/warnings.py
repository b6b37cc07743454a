"""What a booker would point out in a plan. None of it stops the match from being played."""

from collections.abc import Iterator

from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted, listed
from gm_companion.rules.wrestling.assistant.lines import tells_another_ending
from gm_companion.rules.wrestling.assistant.offers import offers, open_notes
from gm_companion.rules.wrestling.finishes import ending_of, shows_move
from gm_companion.rules.wrestling.match import Match, overusers
from gm_companion.rules.wrestling.plan import Spot, type_of, winning_side
from gm_companion.rules.wrestling.skills import NO_SKILL
from gm_companion.rules.wrestling.spots import move_multiplier
from gm_companion.rules.wrestling.wrestler import MoveKind

_MOST_NAMES = 3


class Caution(Value):
    text: str
    minute: int | None = None
    """The minute that the caution is about, from 1; None for the match as a whole."""


def warnings(match: Match) -> tuple[Caution, ...]:
    if match.is_over or not match.plan.entrants:
        return ()
    checks = _length, _overuse, _notes, _eliminations, _outsiders, _moves, _finish
    return tuple(caution for check in checks for caution in check(match))


def spots_once_filled(match: Match) -> list[Spot | None]:
    """The timeline with a plain spot in each empty minute that is still to come."""
    plain = Spot(match.plan.cast[0], NO_SKILL)
    return [
        plain if spot is None and index >= len(match.played) else spot
        for index, spot in enumerate(match.plan.timeline)
    ]


def _length(match: Match) -> Iterator[Caution]:
    plan = match.plan
    if 0 < plan.minutes < len(plan.spots):
        booked, over = counted(plan.minutes, "minute"), len(plan.spots) - plan.minutes
        yield Caution(f"Booked for {booked}, but the timeline runs {over} over.", plan.minutes + 1)
    if empty := plan.timeline[len(match.played) :].count(None):
        length = counted(len(plan.timeline), "minute")
        yield Caution(f"{empty} of {length} {'has' if empty == 1 else 'have'} no spot yet.")


def _overuse(match: Match) -> Iterator[Caution]:
    spots = spots_once_filled(match)
    length = len(spots) - spots.count(None)
    for person in overusers(match.booking, spots):
        big = [
            minute
            for minute, spot in enumerate(spots, 1)
            if spot and spot.performer == person and move_multiplier(spot, match.booking) > 1
        ]
        yield Caution(
            f"Overuse ahead: {match.booking.person(person).name} has a signature or finisher in "
            f"{len(big)} of {counted(length, 'spot')}, which doubles their next match’s Star Factor.",
            big[length // 2],
        )


def _notes(match: Match) -> Iterator[Caution]:
    for note in open_notes(match):
        yield Caution(f"No spot delivers the booker’s note “{note.text}”.")
    for at, notes in offers(match).items():
        for note in notes:
            yield Caution(f"This seems to deliver “{note.text}”. Press Y if it does.", at + 1)


def _eliminations(match: Match) -> Iterator[Caution]:
    plan, winners = match.plan, winning_side(match.booking)
    out: dict[PersonId, int] = {}
    for minute, spot in enumerate(plan.spots, 1):
        if spot is None:
            continue
        for person in dict.fromkeys((*spot.people, spot.eliminates)):
            if person in out and minute >= match.minute:
                name = match.booking.person(person).name
                yield Caution(f"{name} was eliminated in minute {out[person]}, but is back here.", minute)
        if spot.eliminates:
            out.setdefault(spot.eliminates, minute)
    if winners and set(winners.members) <= set(out):
        yield Caution(
            f"The booked winner, {winners.name}, is eliminated here.",
            max(map(out.__getitem__, winners.members)),
        )
    elif winners and type_of(match.booking).eliminations and _is_written(match):
        left = [person for person in plan.in_the_ring if person not in (*out, *winners.members)]
        if left:
            names = [match.booking.person(person).name for person in left]
            who = listed(names) if len(left) <= _MOST_NAMES else counted(len(left), "wrestler")
            yield Caution(f"No spot eliminates {who}. Each elimination takes a minute of its own.")


def _outsiders(match: Match) -> Iterator[Caution]:
    """Warn of someone who is booked to run in and never does. A manager at ringside may only watch."""
    seen = {person for spot in match.plan.spots if spot for person in spot.people}
    for entrant in match.plan.entrants:
        if (
            entrant.is_outsider
            and not (entrant.announced or entrant.replaced or entrant.person in seen)
            and _is_written(match)
        ):
            yield Caution(
                f"{match.booking.person(entrant.person).name} is booked as an outsider, but has no spot."
            )


def _is_written(match: Match) -> bool:
    timeline = match.plan.timeline
    return bool(timeline) and all(timeline[len(match.played) :])


def _moves(match: Match) -> Iterator[Caution]:
    for minute, spot in enumerate(match.plan.spots, 1):
        if spot is None or not spot.move or minute < match.minute:
            continue
        performer = match.booking.person(spot.performer)
        move = performer.move(spot.move)
        if move is None:
            name = performer.move_name(spot.move)
            yield Caution(f"{performer.name} has no move called “{name}”, so it counts once.", minute)
        elif move.kind is not MoveKind.REGULAR and not move.established:
            yield Caution(f"{move.name} is not established yet, so it counts once.", minute)


def _finish(match: Match) -> Iterator[Caution]:
    finish, timeline, winners = match.plan.finish, match.plan.timeline, winning_side(match.booking)
    if not any(timeline):
        return
    last, minute = timeline[-1], len(timeline)
    if last and tells_another_ending(match.booking, last):
        yield Caution("This spot was written for another finish. Delete it and fill it again.", minute)
    elif not (winners or finish.move):
        return
    elif last is None:
        yield Caution("The last minute is empty, so nothing delivers the finish.", minute)
    elif winners and last.performer not in winners.members and ending_of(finish).is_the_winners_doing:
        performer = match.booking.person(last.performer).name
        yield Caution(f"The booked winner is {winners.name}, but the last spot is {performer}’s.", minute)
    elif finish.move and not shows_move(match.booking, last, finish.move):
        yield Caution(f"The booked finish is the {finish.move}, but the last spot does not use it.", minute)
