"""Random operations of the roster's table, builds and invention."""

from gm_companion.campaign.people import people, roster, table
from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import invention
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.invention import STANDARDS, Order
from tests.durability.operations.invention import varied
from tests.durability.operations.picks import GAMES, WRESTLING, some_people
from tests.durability.operations.register import operation


@operation(1)
def edit_several_in_the_table(db, rng):
    game = rng.choice(GAMES)
    chosen = people.several(db, game, set(some_people(db, rng, game, 3)))
    table.save(db, game, [varied(each, rng) for each in chosen])


@operation(1)
def invent_or_start_from_a_build(db, rng):
    if rng.random() < 0.5:
        invention.add_invented(db, Order(rng.choice((0, 1, 2)), rng.choice(STANDARDS)), rng)
    else:
        wrestler = people.get(db, WRESTLING, *some_people(db, rng, WRESTLING, 1))
        rules = settings.house_rules(db, WRESTLING)
        roster.save(db, WRESTLING, wrestler.starting_from(rng.choice(list(Build)), rules))
