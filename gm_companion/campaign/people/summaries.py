"""Keeping the words that lists show beside a name in step with the ledger."""

from collections.abc import Iterable

from gm_companion.campaign.people import people
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.people import Person
from gm_companion.rules.words import search_key


def columns(game: AnyGame, today: Person) -> dict[str, object]:
    """Return a person's stored summary, and his search text, which also sorts by name."""
    summary = game.summary(today)
    return {"summary": summary, "search": f"{search_key(today.name)}\n{search_key(summary)}"}


def follow(db: Db, game: AnyGame, moved: Iterable[Consequence]) -> None:
    """Rewrite the summaries that these consequences have changed, by being posted or taken back."""
    ids = dict.fromkeys(each.whose for each in moved if each.changes_the_summary)
    db.update_each(schema.people, ((each.id, columns(game, each)) for each in people.several(db, game, ids)))
