"""Storing the GM's narration. It is kept apart from the log, so it can be changed after finalising."""

from sqlalchemy import bindparam, delete, select, update

from gm_companion.campaign.bouts import log
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import bouts, narrations, shows
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.narration import NO_NARRATION, WHOLE, Narration

_COLUMNS = narrations.c
_STORED = select(_COLUMNS.turn, _COLUMNS.text_before, _COLUMNS.text_after, _COLUMNS.wording, _COLUMNS.posted)
_OF_BOUT = Prepared(_STORED.where(_COLUMNS.bout_id == bindparam("bout")).order_by(_COLUMNS.turn))


def of_bout(db: Db, bout_id: BoutId) -> tuple[Narration, ...]:
    return tuple(Narration(*row) for row in db.rows(_OF_BOUT, bout=bout_id))


def of_show(db: Db, show_id: ShowId) -> Narration:
    row = db.execute(_STORED.where(_COLUMNS.show_id == show_id)).first()
    return Narration(*row) if row else NO_NARRATION


def write_for_bout(db: Db, bout_id: BoutId, narration: Narration) -> None:
    """Replace the narration of a bout or a scene, or of one of its turns. An empty one removes it."""
    if (bout := db.row(bouts, bout_id)) is None:
        raise Gone("bout")
    if narration.turn < WHOLE:
        raise Illegal("Spots and rounds are counted from 1.")
    _replace(db, "bout_id", bout_id, narration)
    db.describe(f"Narrate {bout.name}", Place(bout.game, bout_id))


def write_for_show(db: Db, show_id: ShowId, narration: Narration) -> None:
    if (show := db.row(shows, show_id)) is None:
        raise Gone("show")
    _replace(db, "show_id", show_id, Narration(WHOLE, narration.before, narration.after))
    db.describe(f"Narrate {show.name}", Place("shows", show_id))


def mark_posted(db: Db, bout_id: BoutId, entries: int) -> None:
    """Note that the players have a bout's narration as it stands, and that many entries of its log."""
    db.execute(update(narrations).where(narrations.c.bout_id == bout_id).values(posted=True))
    log.mark_shared(db, bout_id, entries)


def _replace(db: Db, owner: str, owner_id: int, new: Narration) -> None:
    db.execute(delete(narrations).where(narrations.c[owner] == owner_id, narrations.c.turn == new.turn))
    words = {
        "text_before": new.before.strip(),
        "text_after": new.after.strip(),
        "wording": " ".join(new.wording.split()),
    }
    if any(words.values()):
        db.insert(narrations, **{owner: owner_id}, turn=new.turn, **words)
