"""Random operations that cast a match, or change a wrestler between matches."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.wrestling import careers, casting
from tests.durability.operations.picks import UNFINISHED, WRESTLING, bout, either, name, one_of, some_people
from tests.durability.operations.register import operation


@operation(1)
def cast_a_match(db, rng):
    _, bout_id = bout(db, rng, *UNFINISHED, game=WRESTLING)
    in_the_ring = bouts.state_of(db, WRESTLING, bout_id).plan.in_the_ring
    who = rng.choice((name(rng), *some_people(db, rng, WRESTLING, 2)))
    either(
        rng,
        lambda: casting.enter(db, bout_id, (who,), rng.choice(("", "Us"))),
        lambda: casting.substitute(db, bout_id, one_of(rng, in_the_ring), who),
    )


@operation(1)
def tend_a_career(db, rng):
    everyone = people.everyone(db, WRESTLING)
    moves = [(each.id, move.id) for each in everyone for move in each.moves]
    injuries = [(each.id, injury) for each in everyone for injury in each.injuries]
    either(
        rng,
        lambda: careers.establish_move(db, *one_of(rng, moves)),
        lambda: careers.heal(db, *one_of(rng, injuries)),
        lambda: careers.set_scouted(db, one_of(rng, everyone).id, rng.random() < 0.5),
        lambda: careers.make_everyone_average(db),
    )
