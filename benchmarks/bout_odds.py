"""How soon a fight and a grappling bout have their odds, beside the release.

Run `python -m benchmarks.bout_odds`. Each version answers `gm-companion odds --json` for the same bout file,
in processor time, after a `play` of it has loaded the code. The release samples both games to ±1 point, once.
This version's time is the median of five new processes. Evenly matched people need the most samples, a
stalemated pair wrestle the longest bouts, and all four tactics at random give boxing the most ways to go.
"""

import statistics
from pathlib import Path

import tomli_w

from benchmarks.versions import release_and_today

TIMES = 5

_TIME_THE_ODDS = """
import io, pkgutil, sys, time
from contextlib import redirect_stdout
from importlib import import_module
from gm_companion import cli, exchange, rules
with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
    assert cli.main(["play", sys.argv[1]]) == 0
import numpy.random
for package in (exchange, rules):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
began = time.process_time()
with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
    assert cli.main(["odds", "--json", sys.argv[1]]) == 0
print(time.process_time() - began)
"""


def fight(*tactics, **choosing):
    traits = dict.fromkeys(("technique", "power", "cover", "conditioning"), 3)
    boxers = [{"name": name, **traits, "tactics": tactics, **choosing} for name in ("Red", "Blue")]
    return {"game": "boxing", "rounds": 15, "boxers": boxers}


def grappling(*stats):
    wrestlers = [
        {"name": name, "strength": strength, "dexterity": dexterity, "constitution": 15}
        for name, (strength, dexterity) in zip(("Champion", "Challenger"), stats, strict=True)
    ]
    return {"game": "grappling", "best_of": 3, "wrestlers": wrestlers}


BOUTS = {
    "Boxing, exact for 15 rounds (within 100 ms)": {
        "Jabbing": fight("jab"),
        "Jab and Street Style in turn": fight("jab", "street_style"),
        "All four at random": fight("flurry", "jab", "defensive", "street_style", random_tactics=True),
    },
    "Grappling, a best of three to ±1 point (ten times sooner)": {
        "Even": grappling((15, 15), (15, 15)),
        "Uneven": grappling((18, 13), (15, 15)),
        "One-sided": grappling((18, 18), (10, 10)),
        "Stalemated": grappling((18, 3), (3, 18)),
    },
}


def milliseconds(version, bout, times):
    path = Path(version.scratch, "bout.toml")
    path.write_text(tomli_w.dumps(bout), "utf-8")
    return 1000 * statistics.median(float(version.run("-c", _TIME_THE_ODDS, path)) for _ in range(times))


def main():
    with release_and_today() as (release, today):
        for heading, bouts in BOUTS.items():
            print(heading)
            for name, bout in bouts.items():
                was, now = milliseconds(release, bout, 1), milliseconds(today, bout, TIMES)
                print(f"  {name:30}release {was:6.0f} ms, today {now:4.0f} ms: {was / now:.0f} times sooner")


if __name__ == "__main__":
    main()
