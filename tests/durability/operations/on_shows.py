"""Random operations on shows."""

from gm_companion.campaign.shows import shows
from gm_companion.rules.values import replace
from tests.durability.operations.picks import DATES, either, name, one_of
from tests.durability.operations.register import operation


@operation(2)
def change_the_shows(db, rng):
    def show():
        return one_of(rng, shows.listing(db))

    either(
        rng,
        lambda: shows.add(db, shows.Show(name(rng), rng.choice(DATES), "Saltby", attendance=300)),
        lambda: shows.add_next(db),
        lambda: shows.start_next(db),
        lambda: shows.save(db, replace(show(), name=name(rng), date=rng.choice(DATES))),
        lambda: shows.delete(db, show().id),
    )
