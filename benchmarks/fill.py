"""How good the matches from Fill empty minutes are. Run `python -m benchmarks.fill` from the project's root.

There are 100 generated pairs, a face and a heel, with every skill drawn from Disappointing to Elite, one
trait, two signatures and a finisher. Each pair has an empty 10-minute match, called in the ring, with a
booked winner. It is filled once in each style, and five times at random: each minute takes either
wrestler, and any one of his own moves or the library's. Totals and risks are the exact odds. Seeds are
fixed, so the figures repeat.

Big moves multiply their score, so the last comparison takes everyone's own moves away from both fills.
What is left is the gain from playing to strengths.
"""

import math
import statistics
from random import Random

from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.fill import fill
from gm_companion.rules.wrestling.assistant.repertoire import Repertoire
from gm_companion.rules.wrestling.assistant.request import Style
from gm_companion.rules.wrestling.odds.exact import exact_odds
from tests.rules.wrestling.odds import generated

PAIRS, MINUTES, RANDOM_FILLS = 100, 10, 5


def at_random(match, random):
    repertoire = Repertoire(match, generated.LIBRARY)
    pairs = (random.sample(match.plan.cast, 2) for _ in range(MINUTES))
    return tuple(random.choice(repertoire.of(one)).spot(one, other) for one, other in pairs)


def judged(match, timelines):
    """The mean expected total, and the mean chance of an injury."""
    odds = [exact_odds(generated.replanned(match, spots=spots)) for spots in timelines]
    return statistics.fmean(each.mean_total for each in odds), statistics.fmean(each.injury for each in odds)


def without_own_moves(match):
    people = tuple(replace(person, moves=()) for person in match.booking.people)
    return replace(match, booking=replace(match.booking, people=people))


def compare(matches, styles):
    random = Random(0)
    chance = [judged(match, [at_random(match, random) for _ in range(RANDOM_FILLS)]) for match in matches]
    print(summary("Random", chance))
    for style in styles:
        filled = [judged(match, [fill(match, generated.LIBRARY, style, random).spots]) for match in matches]
        gains = [ours - theirs for (ours, _), (theirs, _) in zip(filled, chance, strict=True)]
        margin = 1.96 * statistics.stdev(gains) / math.sqrt(len(gains))
        print(
            f"{summary(style.label, filled)}  gain {statistics.fmean(gains):+.1f} ± {margin:.1f}, "
            f"ahead for {sum(gain > 0 for gain in gains)} of {len(gains)} pairs"
        )


def summary(label, results):
    total, injury = map(statistics.fmean, zip(*results, strict=True))
    return f"{label:<9} expected total {total:4.1f}  injury {injury:5.1%}"


def main():
    matches = [generated.unwritten(Random(seed), MINUTES) for seed in range(PAIRS)]
    compare(matches, Style)
    print("\nWith library moves only")
    compare([without_own_moves(match) for match in matches], [Style.BALANCED])


if __name__ == "__main__":
    main()
