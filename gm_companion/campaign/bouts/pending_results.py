"""What is stored of a bout's list at the bell, and of its place in time."""

from functools import cache
from typing import Any, Generic

from sqlalchemy import bindparam, func, select

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.storage.db import Db, from_json, to_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import bout_bodies, bouts
from gm_companion.rules.booking import Undecided
from gm_companion.rules.game import AnyGame, Overruling
from gm_companion.rules.ids import BoutId, PostingId, ShowId
from gm_companion.rules.ledger import (
    Consequence,
    ConsequenceT,
    Result,
    only,
)
from gm_companion.rules.values import Value, replace

_STORED = select(bouts.c.id, bouts.c.game, bout_bodies.c.pending_result).join(bout_bodies)
_OF_BOUT = Prepared(_STORED.where(bouts.c.id == bindparam("bout")))


class LineOf(Value, Generic[ConsequenceT]):
    """One line of the list at the bell. It is generic so that each game's kinds can be read back."""

    consequence: ConsequenceT
    proposed: ConsequenceT | None = None
    """The line as the rules had it, whose `key` ties an edit to its proposal. None if the GM added it."""
    dropped: bool = False
    posting: PostingId | None = None
    """The id that it had in the ledger before the bout was reopened."""

    @property
    def edited(self) -> bool:
        return self.proposed not in (None, self.consequence)


Line = LineOf[Consequence]


class PendingResultOf(Value, Generic[ConsequenceT]):
    lines: tuple[LineOf[ConsequenceT], ...] = ()
    counted_from: ShowId | None = None
    """The show from which its injuries are counted, or 0 for before any. None until that is settled."""
    dated: str = ""
    """The bout's date in a lineage, if the show that gave it one has been deleted."""

    def overruling(self, game: AnyGame, state: Any) -> Overruling | None:
        """Return the GM's result, unless he changed only its words or the bout has since ended otherwise."""
        if (outcome := game.outcome(state)) is None:
            return None
        played = Result(outcome.decision).key
        edits = (line.consequence for line in self.lines if line.proposed and line.proposed.key == played)
        entered = next(only(Result, edits), None)
        if entered is None or entered.key == played:
            return None
        places = {side.id: place for place, side in enumerate(game.sides(game.booking(state)))}
        if isinstance(decision := entered.decision, Undecided):
            return Overruling(
                entered.text, drawn=decision is Undecided.DRAW, all_lost=decision is Undecided.ALL_LOST
            )
        return Overruling(entered.text, places.get(decision))


PendingResult = PendingResultOf[Consequence]


@cache
def stored_shape(game: str) -> type[PendingResult]:
    generic: Any = PendingResultOf
    shape: type[PendingResult] = generic[ledger.stored_shape(game)]
    return shape


def decode(game: str, stored: str | None) -> PendingResult:
    return from_json(stored, stored_shape(game)) if stored else PendingResult()


def of_bout(db: Db, bout_id: BoutId) -> PendingResult:
    found = db.first(_OF_BOUT, bout=bout_id)
    return decode(found.game, found.pending_result) if found else PendingResult()


def store(db: Db, bout_id: BoutId, pending: PendingResult) -> None:
    db.update(bout_bodies, bout_id, pending_result=to_json(pending))


def forget(db: Db, bout_id: BoutId, kind: type[Consequence]) -> None:
    """Drop the GM's edits to the lines of one kind."""
    pending = of_bout(db, bout_id)
    if (
        lines := tuple(line for line in pending.lines if not isinstance(line.consequence, kind))
    ) != pending.lines:
        store(db, bout_id, replace(pending, lines=lines))


def counted_from(db: Db, show_id: ShowId) -> dict[BoutId, PendingResult]:
    """The pending results of bouts finalised on this show's card, or on none while it was current."""
    query = _STORED.where(func.json_extract(bout_bodies.c.pending_result, "$.counted_from") == show_id)
    return {bout_id: decode(game, stored) for bout_id, game, stored in db.execute(query)}
