"""Which cards, bouts and scenes have been put before the public, as opposed to only planned."""

from collections import defaultdict

from sqlalchemy import func, select

from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import games, schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, bouts, day_labels
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value


class PublicCard(Value):
    """A show, a day at the booth or, with no id, all that was played on one day outside any card."""

    id: ShowId | None
    setting: Setting
    bouts: tuple[BoutId, ...]


def cards(db: Db) -> list[PublicCard]:
    """List the public cards, oldest first, without the bouts of any game that is hidden.

    Whatever has begun is public. What is only booked is public on the shows up to the one that is due,
    since a later card would give away how the earlier ones are meant to end.
    """
    labels = {row.date: row.label for row in db.execute(select(day_labels))}
    announced, due = [show.id for show in reversed(shows.listing(db))], shows.due(db)
    announced = announced[: announced.index(due) + 1] if due else []
    on_cards: dict[ShowId, list[BoutId]] = {show_id: [] for show_id in announced}
    on_days: dict[str, list[BoutId]] = defaultdict(list)
    c = bouts.c
    is_public = c.game.in_(games.played(db)) & ((c.status != Status.BOOKED) | c.show_id.in_(announced))
    order = func.iif(c.show_id.is_(None), c.started_moment, c.position), c.id
    for row in db.execute(select(c.id, c.show_id, c.date).where(is_public).order_by(*order)):
        (on_cards.setdefault(row.show_id, []) if row.show_id else on_days[row.date]).append(row.id)
    found = [
        PublicCard(
            row.id,
            Setting(
                row.name, row.date, row.town, row.venue, row.attendance, date_label=labels.get(row.date, "")
            ),
            tuple(on_cards[row.id]),
        )
        for row in db.execute(select(schema.shows).order_by(schema.shows.c.id))
        if row.id in on_cards
    ]
    found += (
        PublicCard(None, Setting(date=day, date_label=labels.get(day, "")), tuple(played))
        for day, played in on_days.items()
    )
    return sorted(found, key=lambda card: card.setting.date)


def verdicts(db: Db) -> dict[tuple[BoutId, PersonId], str]:
    """Return how each finalised bout went for each person in it."""
    c = appearances.c
    query = select(c.bout_id, c.person_id, c.verdict).where(c.verdict.is_not(None))
    return {(row.bout_id, row.person_id): row.verdict for row in db.execute(query)}
