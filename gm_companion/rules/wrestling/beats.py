"""The hit/missed list: the booker's notes, the moves that players wanted, and the manner of the finish."""

from collections.abc import Iterable

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import BeatId
from gm_companion.rules.wrestling.plan import Author, Calling, MatchBooking, Spot

FINISH = BeatId("finish")
WANTED = "Wanted move: "


class Beat(Value):
    id: BeatId
    text: str
    hit: bool | None
    """Whether the beat was hit, or None while it is still to come."""


def beats_of(booking: MatchBooking) -> dict[BeatId, str]:
    """Return the words of each of a match's beats, in the order of the list."""
    plan = booking.plan
    texts = {note.beat: note.text for note in plan.notes}
    for spot in filter(None, plan.spots):
        texts |= dict.fromkeys(_wanted_move(spot), WANTED + spot.move_name(booking))
    return texts | ({FINISH: "The finish as booked"} if plan.finish.has_manner else {})


def in_words(booking: MatchBooking, beats: Iterable[BeatId]) -> list[str]:
    """Return the words of those of these beats that the match still has."""
    texts = beats_of(booking)
    return [texts[beat] for beat in beats if beat in texts]


def beats_at(booking: MatchBooking, minute: int) -> tuple[BeatId, ...]:
    """Return the beats that the spot in this minute delivers."""
    plan = booking.plan
    spot = plan.spots[minute - 1]
    if spot is None:
        return ()
    is_last = minute == max(plan.minutes, len(plan.spots))
    notes = tuple(note.beat for each in spot.beats for note in plan.notes if note.id == each)
    return notes + _wanted_move(spot) + ((FINISH,) if is_last and plan.finish.has_manner else ())


def can_forget(match: Match, spot: Spot) -> bool:
    if match.plan.calling is Calling.SCRIPT:
        return not match.mood.on_script
    return match.plan.calling is Calling.CALLED or not spot.pinned


def checklist(match: Match) -> tuple[Beat, ...]:
    texts = beats_of(match.booking)
    known = {beat: False for minute in match.played for beat in minute.forgotten}
    known |= {beat: True for minute in match.played for beat in minute.delivered}
    known |= {verdict.beat: verdict.hit for verdict in match.verdicts}
    if not match.is_over:
        return tuple(Beat(beat, text, known.get(beat)) for beat, text in texts.items())
    # The finish is played even if the last minutes were left empty.
    known.setdefault(FINISH, not match.stopped)
    # A script that holds to the end misses nothing, whether or not a spot was marked with the note.
    script_held = match.mood.on_script and not match.stopped
    return tuple(Beat(beat, text, known.get(beat, script_held)) for beat, text in texts.items())


def _wanted_move(spot: Spot) -> tuple[BeatId, ...]:
    is_wanted = spot.move and spot.author is Author.PLAYER
    return (BeatId(f"move:{spot.performer}:{spot.move}"),) if is_wanted else ()
