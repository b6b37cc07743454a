"""Whether play is quicker than the release's, and stays so in a long campaign.

Run `python -m benchmarks.responsiveness`, with any words to choose the actions or parts that have them.

Three processes each hold a window: the release on its usual campaign, and this version on the usual and the
large. Each does every one of `actions` 200 times. They take turns of four, since a shared machine slows down
for a second at a time, and in longer turns one player's 95th percentile would bear it all. A first visit is a
median over five new windows, each left alone for three seconds, as by a GM who reads the screen.
Peak memory is that of a process that does the shared actions ten times on the large campaign, then a backup.
"""

import json
import os
import statistics
import sys
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path

from benchmarks.versions import release_and_today

TURNS, IN_A_TURN, NEW_WINDOWS, READING_SECONDS, TIMES_FOR_MEMORY = 50, 4, 5, 3, 10
MOST_OF_RELEASE, MOST_OF_USUAL = 0.6, 1.2
# A player starts as the command line does, since the order of the imports changes the memory by a tenth.
_START_A_PLAYER = """
import gc, runpy
from gm_companion import cli
{first_steps}
from gm_companion.desktop import preflight
preflight.check()
runpy.run_path({player!r}, run_name="__main__")
"""


@contextmanager
def player(version, campaign):
    """Yield a function that calls a method of a `player.Player`."""
    script = _START_A_PLAYER.format(
        first_steps=version.first_steps, player=str(Path(__file__).with_name("player.py"))
    )
    with version.start("-c", script, version.actions, campaign) as process:

        def ask(*request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def is_wanted(name):
    return not sys.argv[1:] or any(word.lower() in name.lower() for word in sys.argv[1:])


def compare_actions(release, today):
    with ExitStack() as stack:
        campaigns = [(release, "USUAL"), (today, "USUAL"), (today, "LARGE")]
        players = [stack.enter_context(player(each, each.campaign(size))) for each, size in campaigns]
        os.sync()
        for ask in players:
            ask("longest_stall", READING_SECONDS)
        print(f"In ms{'release':>38}   usual  (≤{MOST_OF_RELEASE})   large  (≤{MOST_OF_USUAL})")
        in_the_release = players[0]("names")
        for name in filter(is_wanted, players[1]("names")):
            able = players if name in in_the_release else players[1:]
            turns = [[ask("time", name, IN_A_TURN) for ask in able] for _ in range(TURNS)]
            percentiles = [statistics.quantiles(chain(*own), n=100) for own in zip(*turns, strict=True)]
            print(f"  {name:27}95th  {side_by_side(*(each[94] for each in percentiles))}")
            print(f"  {'':27}median{side_by_side(*(each[49] for each in percentiles))}", flush=True)


def side_by_side(*times):
    *was, usual, large = times
    beside = f"{was[0]:8.1f}{usual:8.1f}{usual / was[0]:7.2f}×" if was else f"{usual:16.1f}{'':8}"
    return f"{beside}{large:8.1f}{large / usual:7.2f}×"


def compare_first_visits(*versions):
    def visits(version, campaign):
        with player(version, campaign) as ask:
            return {"longest stall before them": ask("longest_stall", READING_SECONDS)} | ask("first_visits")

    campaigns = [each.campaign("USUAL") for each in versions]
    rounds = [list(map(visits, versions, campaigns)) for _ in range(NEW_WINDOWS)]
    print(f"First visits, ms{'release':>20}   today")
    for name in rounds[0][0]:
        was, now = (statistics.median(each[name] for each in own) for own in zip(*rounds, strict=True))
        print(f"  {name.capitalize():26}{was:8.1f}{now:8.1f}")


def compare_memory(*versions):
    names = []

    def peak(version):
        with player(version, version.campaign("LARGE")) as ask:
            ask("longest_stall", READING_SECONDS)
            names[:] = names or ask("names")
            for name in names:
                ask("time", name, TIMES_FOR_MEMORY)
            return ask("peak_megabytes")

    was, now = map(peak, versions)
    print(f"Peak memory: the release {was:.0f} MB, today {now:.0f} MB, {now / was:.2f}× (≤1)")


def main():
    with release_and_today() as versions:
        if is_wanted("first visits"):
            compare_first_visits(*versions)
        compare_actions(*versions)
        if is_wanted("peak memory"):
            compare_memory(*versions)


if __name__ == "__main__":
    main()
