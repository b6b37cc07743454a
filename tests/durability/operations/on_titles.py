"""Random operations on titles and their lineages."""

from gm_companion.campaign.people import people
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import schema
from tests.durability.operations.picks import DATES, GAMES, bout, either, name, one_of, row
from tests.durability.operations.register import operation


@operation(3)
def change_the_titles(db, rng):
    game = rng.choice(GAMES)
    names = ["", "A stranger", *(each.name for each in people.listing(db, game))]
    holder, date = titles.side_named(db, game, rng.choice(names)), rng.choice(DATES)

    def title():
        return one_of(rng, titles.listing(db, game)).id

    def event():
        return row(db, rng, schema.title_events, schema.title_events.c.title_id == title())

    either(
        rng,
        *[lambda: titles.add(db, game, name(rng))] * 2,
        lambda: titles.put_at_stake(db, bout(db, rng, game=game)[1], title()),
        lambda: titles.rename(db, title(), name(rng)),
        lambda: titles.set_retired(db, title(), rng.random() < 0.5),
        *[lambda: titles.enter_holder(db, title(), holder, date)] * 2,
        lambda: titles.correct_holder(db, event(), holder, date, "Corrected"),
        lambda: titles.remove_holder(db, event()),
        lambda: titles.delete(db, title()),
    )
