"""Random imports of rosters and bout files."""

from gm_companion import locations
from gm_companion.campaign.people import imports, people
from gm_companion.campaign.storage import settings
from gm_companion.exchange.arrival import Arrival
from gm_companion.exchange.bout_reading import read_bout
from gm_companion.registry import game_named
from gm_companion.rules.values import replace
from tests.durability.operations.picks import GAMES, name
from tests.durability.operations.register import operation


@operation(1)
def import_a_roster(db, rng, size=3):
    game = rng.choice(GAMES)
    added = [game.person_type(f"Recruit {rng.getrandbits(40)}") for _ in range(size)]
    changed = [replace(each, notes=name(rng)) for each in people.everyone(db, game)[:2]]
    imports.merge_roster(db, game, added, changed, settings.house_rules(db, game), "roster.csv")


@operation(1)
def import_a_bout(db, rng):
    file = read_bout(rng.choice(sorted(locations.resource("bouts").iterdir())))
    game = game_named(file.game)
    arrival = Arrival(file, settings.house_rules(db, game))
    imports.add_bout(db, game, arrival.booking, arrival.replay if arrival.is_played else None)
