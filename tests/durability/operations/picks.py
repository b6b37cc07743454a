"""Arguments picked at random from what is in a campaign."""

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import schema
from gm_companion.registry import GAME_NAMES, game_named, rules_of
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Status

GAMES = WRESTLING, GRAPPLING, BOXING = tuple(map(game_named, GAME_NAMES))
WORDS = ("Ana", "Bo", "La Peña", "力道山", "<Big> & 100%", "O'Hara", "Power", "Aerial", "Dropkick", "")
DATES = ("1987-03-29", "2031-04-25", "2031-05-02", "2999-12-31")
UNFINISHED = Status.BOOKED, Status.LIVE


def either(rng, *choices):
    rng.choice(choices)()


def one_of(rng, options):
    if not (options := list(options)):
        raise Refusal("There is nothing to choose from.")
    return rng.choice(options)


def row(db, rng, table, *where):
    return one_of(rng, db.scalars(select(table.c.id).where(*where).order_by(table.c.id)))


def bout(db, rng, *statuses, game=None, kind=None):
    """Pick a bout or a scene, and return its rules and its id. With only a `game`, it is one of its bouts."""
    c, kind = schema.bouts.c, kind or (game and game.kind)
    wanted = c.game == game.name if game else True, c.kind == kind if kind else True
    bout_id = row(db, rng, schema.bouts, c.status.in_(statuses or Status), *wanted)
    return rules_of(bouts.header(db, bout_id)), bout_id


def some_people(db, rng, game, count):
    ids = [each.id for each in people.listing(db, game)]
    return [*rng.sample(ids, min(count, len(ids))), *[0] * count][:count]


def name(rng):
    return f"{rng.choice(WORDS)} {rng.choice(('', rng.randrange(99)))}"
