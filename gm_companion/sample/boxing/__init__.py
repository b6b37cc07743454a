"""Four boxers: last week's eliminator, and the title fight that it earned, ready to start."""

import msgspec

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage.db import Db
from gm_companion.locations import resource
from gm_companion.rules.booking import Side
from gm_companion.rules.boxing.boxer import Boxer, Trait
from gm_companion.rules.boxing.engine import READ, Fought
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import CORNERS, Bet, FightPlan, GamePlan
from gm_companion.rules.boxing.scoring import Round
from gm_companion.rules.boxing.tactics import CLEAN_TACTICS
from gm_companion.rules.steps import Choice
from gm_companion.rules.values import Value
from gm_companion.sample.playing import days_ago, replay

_RED, _BLUE = CORNERS
_ELIMINATOR = (
    Fought(Round(_BLUE, views=(_BLUE, _RED, _BLUE))),
    Fought(Round(_RED, 2)),
    Choice(Trait.CONDITIONING),
    Fought(Round(_BLUE, dirty=(_BLUE,))),
    Fought(Round(_RED, views=(_RED, _RED, _BLUE))),
    Choice(READ),
)


class _Gym(Value):
    title: str
    boxers: tuple[Boxer, ...]


def populate(db: Db) -> None:
    gym = msgspec.toml.decode(resource("sample", "boxing", "gym.toml").read_bytes(), type=_Gym)
    challenger, champion, gambler, journeyman = roster.add_all(db, GAME, gym.boxers)
    tonight, last_week, *_ = (show.id for show in shows.listing(db))
    title = titles.add(db, GAME, gym.title)
    titles.enter_holder(db, title, Side(gym.boxers[1].name, (champion,)), days_ago(db, 210))

    eliminator = bouts.book(db, GAME, FightPlan(boxers=(challenger, journeyman), rounds=4), last_week)
    replay(db, GAME, eliminator, _ELIMINATOR)
    finalising.finalise(db, eliminator)

    plan = FightPlan(
        boxers=(challenger, champion),
        rounds=8,
        bets=(Bet(gambler, _RED, 2),),
        game_plans=(GamePlan(), GamePlan(CLEAN_TACTICS, shuffled=True)),
    )
    titles.put_at_stake(db, bouts.book(db, GAME, plan, tonight), title)
