"""How soon the grappling odds are of use.

Method: two grapplers with 15 in every stat meet over the best of three, which is the slowest kind of
estimate, since an even chance has the widest margin. The ring panel's forecast (with the ring and without)
is refined on one thread, and the processor time is read as its margin passes each mark. The stalemated pair
play the longest bouts. The ratio sets the sampler against the same bouts played with their log, in one run.
"""

import random
import time

from gm_companion.rules.booking import Booking
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.odds import FIRST_MARGIN, Unnarrated, forecasts
from gm_companion.rules.grappling.plan import ContestPlan, Corner
from gm_companion.rules.play import advance
from gm_companion.rules.sampling import FINE_MARGIN

BOUTS = 300


def pair(*stats: tuple[int, int]) -> Contest:
    people = tuple(
        Grappler(f"Grappler {number}", number, strength=strength, dexterity=dexterity, constitution=15)
        for number, (strength, dexterity) in enumerate(stats, 1)
    )
    return GAME.start(Booking(ContestPlan(corners=(Corner(1), Corner(2))), people, HouseRules()))


def refine(name: str, contest: Contest, target: str = "") -> None:
    marks, started = [FIRST_MARGIN, 0.03, FINE_MARGIN], time.process_time()
    for forecast in forecasts(contest, random.Random(1), ring=True):
        if forecast.margin <= marks[0]:
            seconds, runs = time.process_time() - started, forecast.as_it_stands.runs
            print(
                f"{name}: ±{marks.pop(0):.0%} after {seconds:.2f} s and {runs:,} fair bouts {target}".rstrip()
            )
            target = ""


def main() -> None:
    even = pair((15, 15), (15, 15))
    refine("Even best of three", even, "(target: a first estimate within 1 s)")
    refine("Stalemated pair", pair((18, 3), (3, 18)))
    seconds = []
    for game in (GAME, Unnarrated()):
        chance, started = random.Random(1), time.process_time()
        for _ in range(BOUTS):
            advance(game, even, chance, unattended=True)
        seconds.append(time.process_time() - started)
    print(
        f"A sampled bout takes {seconds[1] / BOUTS * 1000:.2f} ms: {seconds[0] / seconds[1]:.1f} times "
        "faster than with its log"
    )


if __name__ == "__main__":
    main()
