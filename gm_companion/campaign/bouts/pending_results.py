"""What is stored of a bout's list at the bell, and of its place in time."""

from typing import Any

from sqlalchemy import func, select

from gm_companion.campaign.storage.db import Db, from_json, to_json
from gm_companion.campaign.storage.schema import bout_bodies
from gm_companion.rules.game import AnyGame, Overruling
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.values import Value, replace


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


class PendingResult(Value):
    lines: tuple[Line, ...] = ()
    counted_from: ShowId | None = None
    """The show from which its injuries are counted, or 0 for before any. None until that is settled."""
    dated: str = ""
    """Its date in a lineage, if the show that gave it one has been deleted."""

    def overruling(self, game: AnyGame, state: Any) -> Overruling | None:
        """None also if only the words were changed, or the bout has ended otherwise since the edit."""
        if (outcome := game.outcome(state)) is None:
            return None
        winner = outcome.winner.name if outcome.winner else ""
        for line in self.lines:
            played, entered = line.proposed, line.consequence
            if played and (played.kind, played.subject, played.text) == (Kind.RESULT, winner, outcome.text):
                if (entered.subject, entered.amount) == (played.subject, played.amount):
                    return None
                sides = [side.name for side in game.sides(game.booking(state))]
                if entered.subject in sides:
                    return Overruling(entered.text, sides.index(entered.subject))
                return Overruling(entered.text, drawn=entered.amount > 0, all_lost=entered.amount < 0)
        return None


def decode(stored: str | None) -> PendingResult:
    return from_json(stored, PendingResult) if stored else PendingResult()


def of_bout(db: Db, bout_id: BoutId) -> PendingResult:
    return decode(db.scalar(select(bout_bodies.c.draft).where(bout_bodies.c.id == bout_id)))


def store(db: Db, bout_id: BoutId, pending: PendingResult) -> None:
    db.update(bout_bodies, bout_id, draft=to_json(pending))


def forget(db: Db, bout_id: BoutId, kind: Kind) -> None:
    """Drop the GM's edits to the lines of one kind."""
    pending = of_bout(db, bout_id)
    if (lines := tuple(line for line in pending.lines if line.consequence.kind is not kind)) != pending.lines:
        store(db, bout_id, replace(pending, lines=lines))


def counted_from(db: Db, show_id: ShowId) -> dict[BoutId, PendingResult]:
    """By bout: those that were finalised on this show's card, or on none while it was the current one."""
    c = bout_bodies.c
    query = select(c.id, c.draft).where(func.json_extract(c.draft, "$.counted_from") == show_id)
    return {bout_id: decode(stored) for bout_id, stored in db.execute(query)}
