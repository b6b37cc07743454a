"""How soon the grappling odds are of use.

Method: each pair is sampled to ±1 point on one thread, in processor time, with numpy already loaded. Two
grapplers with 15 in every stat need the most bouts, since an even chance has the widest margin, and the
stalemated pair wrestle the longest ones. In the same run the engine's own rounds play the pair one bout at a
time and without a log, as the release a6ed8ec sampled; that time is scaled to the bouts that ±1 point takes.
"""

import random
import time

from gm_companion.rules.booking import Booking
from gm_companion.rules.grappling import rounds
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.odds import odds
from gm_companion.rules.grappling.plan import ContestPlan, Corner
from gm_companion.rules.sampling import FINE_MARGIN, Estimate, finest

ENGINE_SECONDS = 1.5


def pair(*stats: tuple[int, int]) -> Contest:
    people = tuple(
        Grappler(f"Grappler {number}", number, strength=strength, dexterity=dexterity, constitution=15)
        for number, (strength, dexterity) in enumerate(stats, 1)
    )
    return GAME.start(Booking(ContestPlan(corners=(Corner(1), Corner(2))), people, HouseRules()))


def engine_seconds_a_bout(start: Contest) -> float:
    chance, bouts, started = random.Random(1), 0, time.process_time()
    while (seconds := time.process_time() - started) < ENGINE_SECONDS:
        contest, bouts = start, bouts + 1
        while not contest.ending:
            contest = rounds.begun(contest)
            while call := rounds.next_call(contest):
                faces = rounds.dice_for(contest, call).roll(chance)
                contest = rounds.with_roll(contest, rounds.judge(contest, call, faces))
            contest = rounds.close(contest)
    return seconds / bouts


def fewest_runs(estimate: Estimate) -> int:
    """Return the number of bouts at which a sampler that checks after each would have reached ±1 point."""

    def is_enough(runs: int) -> bool:
        counts = {name: round(runs * estimate.chance(name)) for name in estimate.counts}
        return Estimate(runs, counts).margin <= FINE_MARGIN

    return next(filter(is_enough, range(1, estimate.runs)), estimate.runs)


def main() -> None:
    finest(odds(pair((15, 15), (15, 15)), random.Random(0), margin=0.1))
    for name, contest in {
        "Even best of three": pair((15, 15), (15, 15)),
        "Uneven best of three": pair((18, 13), (15, 15)),
        "One-sided best of three": pair((18, 18), (10, 10)),
        "Stalemated pair": pair((18, 3), (3, 18)),
    }.items():
        started = time.process_time()
        estimate = finest(odds(contest, random.Random(1)))
        seconds = time.process_time() - started
        engine = engine_seconds_a_bout(contest) * fewest_runs(estimate)
        print(
            f"{name}: {estimate.accuracy('bouts')} in {seconds * 1000:.0f} ms; the engine takes "
            f"{engine:.2f} s, {engine / seconds:.0f} times as long (target: 10)"
        )


if __name__ == "__main__":
    main()
