"""How soon a 15-round fight has its exact odds.

Method: two evenly matched boxers (every Trait 3, tiring on) with three pairs of game plans, of which all four
tactics at random is the slowest. Times are the process's CPU time, as the best of five, after numpy's import.
The ratio is to playing the engine often enough for ±1 point, which is timed over 300 fights and scaled up.
"""

import random
import time
from itertools import islice

from gm_companion.rules import sampling
from gm_companion.rules.booking import Booking
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules, Tiring
from gm_companion.rules.boxing.odds import odds_of
from gm_companion.rules.boxing.plan import FightPlan, GamePlan
from gm_companion.rules.boxing.tactics import Tactic

PLAYED, NEEDED = 300, 9600
PLANS = {
    "Jab": GamePlan(),
    "Jab and Street Style in turn": GamePlan((Tactic.JAB, Tactic.STREET_STYLE)),
    "All four at random": GamePlan(tuple(Tactic), shuffled=True),
}


def seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def main() -> None:
    boxers = tuple(Boxer(f"Boxer {n}", n, technique=3, power=3, cover=3, conditioning=3) for n in (1, 2))
    for name, plan in PLANS.items():
        terms = FightPlan(boxers=(1, 2), rounds=15, game_plans=(plan, plan))
        fight = GAME.start(Booking(terms, boxers, HouseRules(tiring=Tiring.ON)))
        exact = min(seconds(odds_of, fight) for _ in range(5))
        fights = islice(sampling.estimates(GAME, fight, random.Random(1), lambda _: (), 0), PLAYED)
        sampled = seconds(list, fights) * NEEDED / PLAYED
        print(f"{name}: {1000 * exact:.0f} ms (target 100), {sampled / exact:.0f} times as fast as sampling")


if __name__ == "__main__":
    main()
