"""The booker's notes that no spot is marked with, and the spots that seem to deliver them."""

from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Spot


def open_notes(match: Match) -> list[Note]:
    """Return the notes that no spot carries and the GM has not ticked."""
    settled = {verdict.beat for verdict in match.verdicts}
    carried = {note for spot in match.plan.spots if spot for note in spot.beats}
    return [note for note in match.plan.notes if note.beat not in settled and note.id not in carried]


def offers(match: Match) -> dict[int, list[Note]]:
    """Return, by position, the open notes that each spot still to come seems to deliver."""
    found: dict[int, list[Note]] = {}
    if (notes := open_notes(match)) and any(to_come := match.plan.spots[match.fixed_minutes :]):
        # Its patterns take a moment to compile.
        from gm_companion.rules.wrestling.reading.notes import NoteReader

        reader = NoteReader(match.booking, ())
        for note in notes:
            for at in reader.deliverers(note, to_come):
                found.setdefault(match.fixed_minutes + at, []).append(note)
    return found


def accepted(spot: Spot, notes: list[Note]) -> Spot:
    return replace(spot, beats=(*spot.beats, *(note.id for note in notes)))
