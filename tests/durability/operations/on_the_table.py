"""Random operations on a game of Contenders."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.boxing import casting, table, turns
from gm_companion.rules.boxing import scenes
from gm_companion.rules.boxing.boxer import Boxer, Connection
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.game import BoutKind, Status
from tests.durability.operations.picks import BOXING, bout, either, name, one_of
from tests.durability.operations.register import operation


@operation(2)
def play_a_turn(db, rng):
    now = table.load(db)
    boxer = one_of(rng, now.seats).boxer
    kind = SceneKind.EPILOGUE if now.in_endgame else rng.choice(list(SceneKind))
    amount, names = rng.choice(scenes.sums(kind, boxer, now.rules)), scenes.names(kind, boxer, now.rules)
    terms = scenes.Terms(kind, boxer.id, amount, rng.choice(names or ("",)), rng.randint(-1, 2))
    turns.play_scene(db, terms, name(rng), turns.app_deck(rng))


@operation(1)
def end_the_game(db, rng):
    """Chance alone would seldom get as far as the last epilogue."""
    if not table.load(db).in_endgame:
        turns.begin_endgame(db, rng)
    for fight in table.load(db).fights_left:
        bouts.delete(db, fight.id)
    while boxer := table.load(db).up:
        turns.play_scene(db, scenes.Terms(SceneKind.EPILOGUE, boxer.id), name(rng), turns.app_deck(rng))
    turns.begin_another_game(db)


@operation(2)
def run_the_table(db, rng):
    def scene():
        return bout(db, rng, game=BOXING, kind=BoutKind.SCENE)[1]

    def fight():
        return bout(db, rng, Status.BOOKED, game=BOXING, kind=BoutKind.BOUT)[1]

    either(
        rng,
        lambda: turns.seat(
            db, Boxer(name(rng), cash=3, connections=(Connection(name(rng), hope=name(rng)),))
        ),
        lambda: turns.retell(db, scene(), name(rng)),
        lambda: turns.overrule(db, scene(), won=rng.random() < 0.5),
        lambda: casting.invent_for_corner(db, fight(), rng.choice(CORNERS), rng.randrange(-1, 12), rng),
        lambda: turns.begin_endgame(db, rng),
    )
