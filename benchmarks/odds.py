"""How fast the wrestling odds are. Run `python -m benchmarks.odds` from the project's root.

Matches are generated and scripted, with every skill drawn from Disappointing to Elite. Each figure is the
median and the worst of 20 matches, in wall-clock time. What has been imported is frozen out of garbage
collection, as the app does after its launch; otherwise a rare full collection adds some 20 ms.

- A first answer starts with everything imported and every cache of the odds emptied.
- An edit follows one answer for the unedited match. It rewrites one spot, moves one, or adds one, in turn.
- icepool gets the same 10-spot match through the model that the tests use as their oracle. Both start with
  empty caches, and their answers are compared.
"""

import gc
import statistics
import time
from random import Random

from gm_companion.rules.wrestling.odds import kernels, paths, throws
from gm_companion.rules.wrestling.odds.exact import exact_odds
from tests.rules.wrestling.odds import generated, oracle

MATCHES = 20


def milliseconds(function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    return 1000 * (time.perf_counter() - start), result


def first_answer(match):
    for module in (kernels, paths, throws):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    return milliseconds(exact_odds, match)


def after_an_edit(match, seed):
    random, spots = Random(-seed), list(match.plan.spots)
    first_answer(match)
    new = generated.spot(random, match.booking.people)
    if seed % 3 < 2:
        old = spots.pop(random.randrange(len(spots)))
        new = old if seed % 3 else new
    spots.insert(random.randrange(len(spots)), new)
    return milliseconds(exact_odds, generated.replanned(match, spots=tuple(spots)))


def report(label, spots, wrestlers, measure, target=None):
    times = [measure(generated.scripted(Random(seed), spots, wrestlers), seed)[0] for seed in range(MATCHES)]
    goal = f"target {target} ms" if target else "no target"
    print(f"{label:<38} median {statistics.median(times):5.1f} ms, worst {max(times):5.1f} ms  ({goal})")


def main():
    gc.freeze()
    report("First answer, 20-spot singles", 20, 2, lambda match, _: first_answer(match), 50)
    report("After an edit, 60-spot singles", 60, 2, after_an_edit, 16)
    report("After an edit, 20-spot four-way", 20, 4, after_an_edit, 16)
    report("After an edit, 20-spot six-way", 20, 6, after_an_edit)

    match = generated.scripted(Random(0), 10)
    ours, odds = first_answer(match)
    theirs, figures = milliseconds(oracle.figures, match)
    gap = max(abs(a - b) for a, b in zip(oracle.figures_of(odds), figures, strict=True))
    print(
        f"10-spot singles: {ours:.1f} ms against icepool's {theirs:,.0f} ms, "
        f"{theirs / ours:,.0f} times as fast; the answers differ by at most {gap:.0e}"
    )


if __name__ == "__main__":
    main()
