"""Random operations on the days of a grappling booth."""

from gm_companion.campaign.grappling import betting, booth, casting
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.plan import SIDES
from tests.durability.operations.picks import (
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


@operation(4)
def run_the_booth(db, rng):
    first, second = some_people(db, rng, GRAPPLING, 2)
    terms = Booth(
        number=rng.randint(1, 2), date=rng.choice(DATES), champion=first, manager=second, spectators=90
    )

    def day():
        return one_of(rng, booth.days(db))[0]

    def waiting(day_id):
        return day_id, one_of(rng, booth.load(db, day_id).queue).id

    either(
        rng,
        lambda: booth.open_day(db, terms),
        lambda: booth.edit_day(db, day(), terms),
        lambda: booth.next_day(db, day()),
        lambda: booth.bout_to_show(db, day()),
        *[lambda: booth.add_challenger(db, day(), first)] * 3,
        lambda: booth.reorder(db, *waiting(day()), rng.randrange(3)),
        lambda: booth.use_ring(db, bout(db, rng, *UNFINISHED, game=GRAPPLING)[1], "Use the ring"),
        lambda: booth.delete_day(db, day()),
    )


@operation(2)
def bet_or_invent_a_local(db, rng):
    def unfinished():
        return bout(db, rng, *UNFINISHED, game=GRAPPLING)[1]

    bet = name(rng), rng.choice(SIDES), rng.choice((0, 7, 50)), rng.choice(((1, 1), (5, 2), (0, 1)))
    either(
        rng,
        *[lambda: betting.take_bet(db, unfinished(), *bet)] * 3,
        lambda: betting.cancel_bet(db, unfinished(), rng.randrange(2)),
        lambda: casting.invent_challenger(db, one_of(rng, booth.days(db))[0], rng),
    )
