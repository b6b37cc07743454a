"""The stored log of every bout, and of dice rolled outside any."""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec
from sqlalchemy import bindparam, delete, select

from gm_companion.campaign.storage import undo
from gm_companion.campaign.storage.db import Db, bound_list, to_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import bouts, entries, face_counts
from gm_companion.rules.game import AFRESH
from gm_companion.rules.ids import BoutId
from gm_companion.rules.log import Drawn, Entry, Rolled, Ruling
from gm_companion.rules.people import NOBODY, PersonId

decode = msgspec.json.Decoder[Entry](Entry).decode
_OF_BOUT = Prepared(
    select(entries.c.data)
    .where(entries.c.bout_id.is_not_distinct_from(bindparam("bout")))
    .order_by(entries.c.id)
)
_TALLIES = Prepared(
    select(*face_counts.c["sides", "face", "typed", "id", "times"]).where(
        face_counts.c.sides.in_(bound_list("dice"))
    )
)


def of_bout(db: Db, bout_id: BoutId | None) -> tuple[Entry, ...]:
    return tuple(map(decode, db.column(_OF_BOUT, bout=bout_id)))


def append_play(db: Db, bout_id: BoutId, new: Sequence[Entry], whose_scene: PersonId = NOBODY) -> None:
    """Add a step of play to a log, with a notice before any dice or cards that replace undone ones.

    Players are told only if they could see both the undone rolls and the new ones. A scene between shows is
    booked by the step that rolls it, and goes when that is undone. Its rolls are therefore filed under
    `whose_scene` it is, negated to keep them apart from any bout's.
    """
    random = [entry for entry in new if _is_part_of_play(entry)]
    seen = [entry for entry in random if not (isinstance(entry, Rolled) and entry.hidden)]
    if random and (were_hidden := undo.claim_undone_rolls(db, -whose_scene or bout_id, hidden=not seen)):
        first, told = (random[0], "") if all(were_hidden) else (seen[0], AFRESH)
        at = new.index(first)
        new = [*new[:at], Ruling(first.turn, AFRESH, told), *new[at:]]
    append(db, bout_id, new)


def append(db: Db, bout_id: BoutId | None, new: Sequence[Entry]) -> None:
    if new:
        rows = [
            {"bout_id": bout_id, "kind": type(each).__name__.lower(), "data": to_json(each)} for each in new
        ]
        db.insert_each(entries, rows)
        _tally(db, new, 1)


def erase(db: Db, bout_id: BoutId) -> None:
    _tally(db, of_bout(db, bout_id), -1)
    db.execute(delete(entries).where(entries.c.bout_id == bout_id))


def shared(db: Db, bout_id: BoutId) -> int:
    """How many of the bout's entries the last forum post covered."""
    return db.scalar(select(bouts.c.shared_entries).where(bouts.c.id == bout_id)) or 0


def mark_shared(db: Db, bout_id: BoutId, count: int) -> None:
    """Note how much of the log is posted. It is an undo step, so it never points past undone rolls."""
    db.update(bouts, bout_id, shared_entries=count)
    db.describe("Mark the log as posted")


def faces_in(log: Iterable[Entry]) -> Counter[tuple[int, int, bool]]:
    """How often each (sides, face, typed) came up. Dice that were later rerolled were still rolled."""
    rolls = (entry for entry in log if isinstance(entry, Rolled) and _is_fresh_roll(entry))
    return Counter((roll.sides, face, roll.typed) for roll in rolls for face in roll.faces)


def _is_part_of_play(entry: Entry) -> bool:
    """Whether the entry is a draw or a roll that a rule called for. A free roll is the GM's own affair."""
    return isinstance(entry, Drawn) or (
        isinstance(entry, Rolled) and bool(entry.check or entry.key) and not entry.overridden
    )


def _is_fresh_roll(entry: Entry) -> bool:
    return isinstance(entry, Rolled) and not entry.overridden


def _tally(db: Db, log: Iterable[Entry], sign: int) -> None:
    counts = faces_in(log)
    if not counts:
        return
    tallies = db.rows(_TALLIES, dice=list({sides for sides, _, _ in counts}))
    stored = {(sides, face, typed): (row, times) for sides, face, typed, row, times in tallies}
    changes = {}
    for (sides, face, typed), times in counts.items():
        if found := stored.get((sides, face, typed)):
            changes[found[0]] = {"times": found[1] + sign * times}
        else:
            db.insert(face_counts, sides=sides, face=face, typed=typed, times=times)
    db.update_each(face_counts, changes.items())
