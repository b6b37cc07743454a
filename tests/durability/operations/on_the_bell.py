"""Random operations on the consequences of a bout that is over."""

from gm_companion.campaign.bouts import consequences, finalising
from gm_companion.rules.game import Status
from gm_companion.rules.ledger import BurnedTown, Change
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.house_rules import Severity
from tests.durability.operations.picks import bout, either, one_of
from tests.durability.operations.register import operation


@operation(3)
def edit_the_consequences(db, rng):
    _, bout_id = bout(db, rng, Status.OVER)
    found = consequences.review(db, bout_id)
    who = one_of(rng, found.names)
    added = (
        Change(who, rng.choice(found.game.accounts(found.rules)).key, rng.randint(-5, 9), text="Earned"),
        Injured(who, 2, Severity.MINOR, "knee"),
        BurnedTown("Saltby"),
    )
    if not found.lines:
        consequences.add(db, bout_id, rng.choice(added))
        return
    at = rng.randrange(len(found.lines))
    line = found.lines[at]
    fields = found.handler(line.consequence).fields(line.consequence, found)
    edits = [each for _, each in fields.choice.options] if fields.choice else []
    edits += [fields.number.edited(rng.randrange(4))] if fields.number else []
    edits += [field.edited(rng.choice(("Saltby", ""))) for field in (fields.name, fields.text) if field]
    edited = rng.choice(edits)
    either(
        rng,
        lambda: consequences.add(db, bout_id, rng.choice(added)),
        lambda: consequences.edit(db, bout_id, at, edited),
        lambda: consequences.drop(db, bout_id, at, not line.dropped),
    )


@operation(3)
def finalise(db, rng):
    finalising.finalise(db, bout(db, rng, Status.OVER)[1])


@operation(2)
def reopen(db, rng):
    finalising.reopen(db, bout(db, rng, Status.FINAL)[1])
