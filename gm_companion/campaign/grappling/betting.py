"""Taking side bets on a bout at the booth, and giving them back."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.grappling.casting import found_or_added
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.plan import Bet
from gm_companion.rules.ids import BoutId
from gm_companion.rules.values import replace


def take_bet(db: Db, bout_id: BoutId, bettor: str, side: int, stake_sp: int, odds: tuple[int, int]) -> None:
    """Take a bet from anyone. A name that is not on the roster is added, as someone who does not wrestle."""
    if not bettor.strip():
        raise Illegal("Say who bets. Any name will do, such as “The crowd”.")
    bet = Bet(found_or_added(db, Grappler(bettor.strip(), wrestles=False)), side, stake_sp, odds)
    plan = bouts.state_of(db, GAME, bout_id).plan
    bouts.replan(db, GAME, bout_id, replace(plan, bets=(*plan.bets, bet)), "Take a side bet")


def cancel_bet(db: Db, bout_id: BoutId, place: int) -> None:
    plan = bouts.state_of(db, GAME, bout_id).plan
    kept = tuple(bet for at, bet in enumerate(plan.bets) if at != place)
    bouts.replan(db, GAME, bout_id, replace(plan, bets=kept), "Cancel a side bet")
