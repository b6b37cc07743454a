"""The process that `test_kills` kills. It works without end, and says what it is doing a line at a time.

begin KIND        it is about to roll, finalise, import or back up
commit DIGEST     the campaign will hold this, if the step is committed
done [BACKUP]     the step is acknowledged
"""

import hashlib
import random
import sys
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from gm_companion.campaign.backup import backups
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.file import Campaign
from gm_companion.rules.errors import Illegal
from gm_companion.rules.play import advance, advance_turn
from tests.durability.operations import GAMES
from tests.durability.operations.on_imports import import_a_roster
from tests.durability.operations.plans import plan

KINDS = "roll", "finalise", "import", "backup"


def digest(db):
    driver = db.connection.connection.driver_connection
    rows = [
        driver.execute(f"SELECT * FROM {table.name} ORDER BY id").fetchall() for table in schema.DATA_TABLES
    ]
    return hashlib.sha256(repr(rows).encode()).hexdigest()


def say(*words):
    sys.stdout.buffer.write(f"{' '.join(words)}\n".encode())
    sys.stdout.buffer.flush()


def step(campaign, kind, operation, *args):
    def and_say(db):
        result = operation(db, *args)
        say("commit", digest(db))
        return result

    say("begin", kind)
    result = campaign.run(and_say)
    say("done")
    return result


def fight(campaign, game, rng):
    def to_the_bell(state):
        return advance(game, state, rng, unattended=True)

    bout = step(campaign, "book", lambda db: bouts.book(db, game, plan(db, rng, game)))
    for move in (lambda state: advance_turn(game, state, rng), to_the_bell):
        step(campaign, "roll", bouts.play, game, bout, move, "Roll")
    step(campaign, "finalise", finalising.finalise, bout)


def main(path, seed):
    rng = random.Random(seed)
    with Campaign(path) as campaign:
        for game in cycle(rng.sample(GAMES, 3)):
            # A random plan may be one that the rules refuse.
            with suppress(Illegal):
                fight(campaign, game, rng)
            step(campaign, "import", import_a_roster, rng, 40)
            say("begin", "backup")
            say("done", backups.back_up(path).path.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
