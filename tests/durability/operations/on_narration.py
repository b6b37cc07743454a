"""Random operations on the GM's narration."""

from gm_companion.campaign.bouts import log
from gm_companion.campaign.storage import schema
from gm_companion.campaign.story import narration
from gm_companion.rules.narration import Narration
from tests.durability.operations.picks import bout, either, name, row
from tests.durability.operations.register import operation


@operation(1)
def narrate(db, rng):
    def words():
        return Narration(rng.randrange(-1, 4), *(rng.choice(("", name(rng))) for _ in range(3)))

    def post():
        bout_id = bout(db, rng)[1]
        narration.mark_posted(db, bout_id, len(log.of_bout(db, bout_id)))

    either(
        rng,
        lambda: narration.write_for_bout(db, bout(db, rng)[1], words()),
        lambda: narration.write_for_show(db, row(db, rng, schema.shows), words()),
        post,
    )
