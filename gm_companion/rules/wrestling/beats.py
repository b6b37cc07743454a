"""The hit/missed list: the booker's notes, the moves that players wanted, and the manner of the finish."""

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Author, Calling, MatchBooking, Spot

FINISH = "The finish as booked"
WANTED = "Wanted move: "


class Beat(Value):
    text: str
    hit: bool | None
    """Whether the beat was hit, or None while it is still to come."""


def beats_at(booking: MatchBooking, minute: int) -> tuple[str, ...]:
    """What the spot in this minute delivers."""
    plan = booking.plan
    spot = plan.spots[minute - 1]
    if spot is None:
        return ()
    is_last = minute == max(plan.minutes, len(plan.spots))
    notes = tuple(beat for beat in spot.beats if beat in plan.notes)
    return notes + _wanted_move(booking, spot) + ((FINISH,) if is_last and plan.finish.has_manner else ())


def can_forget(match: Match, spot: Spot) -> bool:
    if match.plan.calling is Calling.SCRIPT:
        return not match.mood.on_script
    return match.plan.calling is Calling.CALLED or not spot.pinned


def checklist(match: Match) -> tuple[Beat, ...]:
    plan = match.plan
    wanted = (beat for spot in plan.spots if spot for beat in _wanted_move(match.booking, spot))
    texts = dict.fromkeys((*plan.notes, *wanted, *((FINISH,) if plan.finish.has_manner else ())))
    known = {beat: False for minute in match.played for beat in minute.forgotten}
    known |= {beat: True for minute in match.played for beat in minute.delivered}
    known |= {verdict.beat: verdict.hit for verdict in match.verdicts}
    if not match.is_over:
        return tuple(Beat(text, known.get(text)) for text in texts)
    # The finish is played even if the last minutes were left empty.
    known.setdefault(FINISH, not match.stopped)
    # A script that holds to the end misses nothing, whether or not a spot was marked with the note.
    script_held = match.mood.on_script and not match.stopped
    return tuple(Beat(text, known.get(text, script_held)) for text in texts)


def _wanted_move(booking: MatchBooking, spot: Spot) -> tuple[str, ...]:
    return (WANTED + spot.move_name(booking),) if spot.move and spot.author is Author.PLAYER else ()
