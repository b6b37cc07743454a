"""Random operations that put grapplers and boxers in a corner, a queue or a booth."""

from gm_companion.campaign.boxing import casting as boxing
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.grappling import casting as grappling
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.game import Status
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.plan import SIDES, Corner
from tests.durability.operations.picks import (
    BOXING,
    DATES,
    GRAPPLING,
    UNFINISHED,
    bout,
    either,
    name,
    one_of,
    some_people,
)
from tests.durability.operations.register import operation


@operation(2)
def fill_a_corner(db, rng):
    side, (who,) = rng.choice(SIDES), some_people(db, rng, GRAPPLING, 1)
    terms, staff = (
        Booth(date=rng.choice(DATES)),
        grappling.Staff(Grappler(name(rng).strip()), name(rng).strip()),
    )

    def unfinished(game):
        return bout(db, rng, *UNFINISHED, game=game)[1]

    def day():
        return one_of(rng, booth.days(db))[0]

    either(
        rng,
        lambda: boxing.add_to_corner(db, unfinished(BOXING), CORNERS[side], Boxer(name(rng))),
        lambda: grappling.set_corner(db, unfinished(GRAPPLING), side, Corner(who)),
        lambda: grappling.add_to_corner(db, unfinished(GRAPPLING), side, Grappler(name(rng))),
        lambda: grappling.add_to_queue(db, day(), Grappler(name(rng))),
        lambda: grappling.open_booth(db, terms, staff),
        lambda: grappling.open_booth(db, terms, staff, bout(db, rng, Status.BOOKED, game=GRAPPLING)[1]),
        lambda: grappling.edit_booth(db, day(), terms, staff),
    )
