"""Random operations on who rolls his own dice."""

from gm_companion.campaign.people import own_dice
from tests.durability.operations.picks import BOXING, GRAPPLING, WRESTLING, some_people
from tests.durability.operations.register import operation


@operation(1)
def mark_own_dice(db, rng):
    game = rng.choice((WRESTLING, GRAPPLING, BOXING))
    own_dice.mark(db, game, *some_people(db, rng, game, 1), rolls_his_own=rng.random() < 0.7)
