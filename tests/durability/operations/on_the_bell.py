"""Random operations on the consequences of a bout that is over."""

from gm_companion.campaign.bouts import consequences, finalising
from gm_companion.rules.game import Status
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.values import replace
from tests.durability.operations.picks import bout, either, one_of
from tests.durability.operations.register import operation


@operation(3)
def edit_the_consequences(db, rng):
    _, bout_id = bout(db, rng, Status.OVER)
    found = consequences.review(db, bout_id)
    at, who = rng.randrange(len(found.lines)), one_of(rng, found.names)
    line = found.lines[at]
    added = (
        Consequence(Kind.CHANGE, who, rng.choice(found.accounts), rng.randint(-5, 9), "Earned"),
        Consequence(Kind.INJURY, who, "minor", 2, "knee"),
        Consequence(Kind.BURNED_TOWN, subject="Saltby"),
    )
    if line.consequence.kind in (Kind.RESULT, Kind.TITLE):
        edited = replace(line.consequence, subject=rng.choice(["", *(side.name for side in found.sides)]))
    else:
        edited = replace(line.consequence, amount=rng.randrange(4))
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
