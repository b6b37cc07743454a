"""Random operations on the journal."""

from gm_companion.campaign.storage import schema
from gm_companion.campaign.story import journal
from tests.durability.operations.picks import DATES, either, name, row
from tests.durability.operations.register import operation


@operation(1)
def keep_the_journal(db, rng):
    either(
        rng,
        lambda: journal.add(db, name(rng)),
        lambda: journal.save(db, journal.Note(row(db, rng, schema.journal), rng.choice(DATES), name(rng))),
        lambda: journal.delete(db, row(db, rng, schema.journal)),
    )
