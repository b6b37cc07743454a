"""How soon a 15-round fight has odds.

Method: two evenly matched boxers (every Trait 3) jab for 15 rounds, the slowest case because it almost
always goes the distance. The first estimate is the first within 10 points; the last is within 1. Times
are the process's CPU time. The ratio is to the same fights, from the same seed, played with the log written.
"""

import random
import time
from collections.abc import Iterator
from itertools import islice

from gm_companion.rules import sampling
from gm_companion.rules.booking import Booking
from gm_companion.rules.boxing import odds
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import FightPlan
from gm_companion.rules.sampling import Estimate

FIRST_MARGIN = 0.10
COMPARED = 300


def seconds_for(estimates: Iterator[Estimate]) -> float:
    began = time.process_time()
    for _ in islice(estimates, COMPARED):
        pass
    return time.process_time() - began


def main() -> None:
    boxers = tuple(Boxer(f"Boxer {n}", n, technique=3, power=3, cover=3, conditioning=3) for n in (1, 2))
    fight = GAME.start(Booking(FightPlan(boxers=(1, 2), rounds=15), boxers, HouseRules()))
    began, estimates = time.process_time(), odds.estimates(fight, random.Random(1))
    first = next(each for each in estimates if each.margin <= FIRST_MARGIN)
    print(f"First estimate: {time.process_time() - began:.2f} s (target 1 s), {first.runs} fights")
    *_, last = estimates
    print(f"Within {last.margin:.1%}: {time.process_time() - began:.1f} s, {last.runs:,} fights")
    logged = seconds_for(sampling.estimates(GAME, fight, random.Random(1), lambda _: (), 0))
    ratio = logged / seconds_for(odds.estimates(fight, random.Random(1), 0))
    print(f"{ratio:.1f} times as fast as playing with the log")


if __name__ == "__main__":
    main()
