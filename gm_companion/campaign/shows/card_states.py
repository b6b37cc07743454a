"""Reading all the bouts of a card together, which takes a few statements however long the card is."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, bound_list, from_json
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.registry import game_named, rules_of
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import Person, PersonId

_WITH_BODIES = Prepared(
    select(schema.bouts, *schema.bout_bodies.c["plan", "state"])
    .join(schema.bout_bodies)
    .where(schema.bouts.c.id.in_(bound_list("bouts")))
)


class Loaded(NamedTuple):
    """A bout's header, its row in `bouts`, and the state that `bouts.state_of` would give."""

    head: bouts.Header
    row: Any
    state: Any


def load(db: Db, show_id: ShowId | None, ids: Sequence[BoutId]) -> dict[BoutId, Loaded]:
    """Load these bouts in the order asked. All must be on that show or, for None, outside any."""
    rows = {row.id: row for row in db.rows(_WITH_BODIES, bouts=ids)}
    if len(rows) < len(ids):
        raise Gone("bout")
    heads = [bouts.header_of(rows[each]) for each in ids]
    plans = {
        head: from_json(rows[head.id].plan, rules_of(head).plan_type)
        for head in heads
        if not rows[head.id].state
    }
    everyone = _people_of(db, show_id, plans)

    def state_of(head: bouts.Header) -> Any:
        game = rules_of(head)
        if head not in plans:
            return bouts.stored_state(db, game, rows[head.id].state)
        cast = tuple(everyone[each] for each in dict.fromkeys(game.cast(plans[head])))
        return bouts.starting_state(db, game, head, plans[head], cast)

    return {head.id: Loaded(head, rows[head.id], state_of(head)) for head in heads}


def load_one(db: Db, bout_id: BoutId) -> Loaded:
    if (row := db.row(schema.bouts, bout_id)) is None:
        raise Gone("bout")
    head = bouts.header_of(row)
    return Loaded(head, row, bouts.state_of(db, rules_of(head), bout_id))


def _people_of(db: Db, show_id: ShowId | None, plans: Mapping[bouts.Header, Any]) -> dict[PersonId, Person]:
    wanted: dict[str, set[PersonId]] = defaultdict(set)
    for head, plan in plans.items():
        wanted[head.game].update(rules_of(head).cast(plan))
    casts = (people.cast(db, game_named(game), tuple(sorted(ids)), show_id) for game, ids in wanted.items())
    return {person.id: person for cast in casts for person in cast}
