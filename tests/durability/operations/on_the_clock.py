"""Random operations on the story date."""

from gm_companion.campaign.story import clock
from tests.durability.operations.picks import DATES, name
from tests.durability.operations.register import operation


@operation(1)
def set_the_story_date(db, rng):
    clock.set_today(db, rng.choice((*DATES, "2031-02-30")), rng.choice((None, "", name(rng))))
