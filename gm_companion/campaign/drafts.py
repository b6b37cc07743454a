"""What is stored of a bout's list at the bell, and of its place in time."""

from sqlalchemy import func, select

from gm_companion.campaign.db import Db, from_json, to_json
from gm_companion.campaign.schema import bout_bodies
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.values import Value


class Line(Value):
    consequence: Consequence
    proposed: Consequence | None = None
    """As the rules had it; None for a line that the GM added."""
    dropped: bool = False
    posting: int = 0
    """The id that it had in the ledger before the bout was reopened."""

    @property
    def edited(self) -> bool:
        return self.proposed not in (None, self.consequence)


class Draft(Value):
    lines: tuple[Line, ...] = ()
    counted_from: int | None = None
    """The show from which its injuries are counted, or 0 for before any. None until that is settled."""
    dated: str = ""
    """Its date in a lineage, if the show that gave it one has been deleted."""


def of_bout(db: Db, bout_id: int) -> Draft:
    stored = db.scalar(select(bout_bodies.c.draft).where(bout_bodies.c.id == bout_id))
    return from_json(stored, Draft) if stored else Draft()


def store(db: Db, bout_id: int, draft: Draft) -> None:
    db.update(bout_bodies, bout_id, draft=to_json(draft))


def counted_from(db: Db, show_id: int) -> dict[int, Draft]:
    """By bout: those that were finalised on this show's card, or on none while it was the current one."""
    c = bout_bodies.c
    query = select(c.id, c.draft).where(func.json_extract(c.draft, "$.counted_from") == show_id)
    return {bout_id: from_json(stored, Draft) for bout_id, stored in db.execute(query) if stored}
