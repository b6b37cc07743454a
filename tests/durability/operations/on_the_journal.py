"""Random operations on the journal."""

from gm_companion.campaign.storage import schema
from gm_companion.campaign.story import journal
from gm_companion.rules.story import Subject
from gm_companion.rules.values import replace
from tests.durability.operations.picks import DATES, either, name, row
from tests.durability.operations.register import operation


@operation(1)
def keep_the_journal(db, rng):
    def edited():
        note = journal.get(db, row(db, rng, schema.journal))
        text = rng.choice(("", note.text)) + name(rng)
        return replace(note, date=rng.choice(DATES), text=text, public=rng.random() < 0.5)

    either(
        rng,
        lambda: journal.add(db, name(rng)),
        lambda: journal.save(db, edited()),
        lambda: journal.add_about(db, rng.choice(list(Subject)), rng.randrange(4)),
        lambda: journal.delete(db, row(db, rng, schema.journal)),
    )
