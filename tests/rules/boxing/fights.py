"""Small boxers and fights that the boxing tests of every layer share."""

from gm_companion.rules.booking import Booking
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.engine import Fought
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import Corner, FightPlan
from gm_companion.rules.boxing.scoring import Round
from gm_companion.rules.cards import ANY_BLACK, ANY_RED
from gm_companion.rules.steps import Cards, Choice

RED, BLUE = Corner
SAL = Boxer(
    "Sal Romero", 1, player=True, cash=4, rep=3, hope=2, pain=2, technique=3, power=2, cover=2, conditioning=1
)
IKE = Boxer("Ike Brand", 2, cash=1, rep=2, technique=2, power=4, cover=1, conditioning=3)
MAE = Boxer("Mae Tully", 3, player=True, cash=5, rep=1, pain=1)
UNRATED = (Boxer("Sal Romero", 1, player=True, cash=4, rep=3), Boxer("Ike Brand", 2, rep=2), MAE)
"""With no Traits there are no penalties to place between rounds."""


def fight_of(people=(SAL, IKE, MAE), rules=None, **terms):
    return GAME.start(Booking(FightPlan(**{"boxers": (1, 2)} | terms), people, rules or HouseRules()))


def won(corner, damage=0, **more):
    return Fought(Round(corner, damage, **more))


def reds(need, counts):
    """Hands for this need, with so many red cards in each."""
    sizes = zip(counts, need.sizes, strict=True)
    return Cards(tuple((ANY_RED,) * red + (ANY_BLACK,) * (size - red) for red, size in sizes))


def played(fight, *answers):
    """The fight and its log after these answers. A string is a choice, and a tuple each hand's successes."""
    log = []
    for answer in answers:
        if isinstance(answer, tuple):
            answer = reds(GAME.need(fight), answer)
        step = GAME.answer(fight, Choice(answer) if isinstance(answer, str) else answer)
        fight = step.state
        log += step.entries
    return fight, log


def after(fight, *answers):
    return played(fight, *answers)[0]
