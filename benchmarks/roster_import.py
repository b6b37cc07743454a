"""How long it takes to import 5,000 people into a campaign.

Method: `gm-companion import` runs as a new process, so start-up and the commit to disk count. The roster is
seeded: each wrestler has an alignment, eight skills (half as level names, half as XP with thousands
separators), two moves, a trait and two unknown columns. It is imported into a new campaign as CSV; then a
second file that changes everyone's XP is merged into it; then the campaign's JSON export goes into another.
Times are the wall clock's, the best of three. The ratio is to importing one person in the same way.
"""

import csv
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gm_companion.rules.wrestling.levels import LEVELS

PEOPLE = 5000
TARGET_SECONDS = 3
RUNS = 3
SKILLS = ("Aerial", "Power", "Striking", "Technical", "Selling", "Psychology", "Safety", "Toughness")


def write_roster(path: Path, people: int, seed: int) -> Path:
    chance = random.Random(seed)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(("Name", "Alignment", *SKILLS, "Moves", "Traits", "Home town", "Weight"))
        for number in range(people):
            levels = (chance.choice(LEVELS).name for _ in SKILLS[:4])
            xp = (f"{chance.randrange(1, 5000):,}" for _ in SKILLS[4:])
            moves = f"Slam {number} (signature, Power) | Splash {number} (finisher, Aerial)"
            alignment = chance.choice(("Face", "Heel"))
            table.writerow(
                (f"Peña {number}", alignment, *levels, *xp, moves, "Daredevil (+1 Aerial)", "León", "205 lbs")
            )
    return path


def run(*words: str | Path) -> bytes:
    return subprocess.run(
        [sys.executable, "-m", "gm_companion", *words], stdout=subprocess.PIPE, check=True
    ).stdout


def seconds_to_import(campaign: Path, roster: Path, expected: str) -> float:
    began = time.perf_counter()
    report = run("import", campaign, roster).decode()
    seconds = time.perf_counter() - began
    if not report.rstrip().endswith(expected):
        raise SystemExit(f"The import went wrong: {report[-300:]}")
    return seconds


def one_run(folder: Path) -> dict[str, float]:
    campaign, added = folder / "first.gmc", f"{PEOPLE} wrestlers added."
    times = {
        "one person": seconds_to_import(
            folder / "small.gmc", write_roster(folder / "one.csv", 1, 1), "added."
        ),
        "new, from CSV": seconds_to_import(campaign, write_roster(folder / "new.csv", PEOPLE, 1), added),
        "all changed, from CSV": seconds_to_import(
            campaign, write_roster(folder / "later.csv", PEOPLE, 2), f"{PEOPLE} updated."
        ),
    }
    (folder / "all.json").write_bytes(run("export", campaign))
    return times | {"new, from JSON": seconds_to_import(folder / "second.gmc", folder / "all.json", added)}


def main() -> None:
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            runs.append(one_run(Path(folder)))
    best = {case: min(times[case] for times in runs) for case in runs[0]}
    floor = best.pop("one person")
    print(f"{'One person':<38}{floor:5.2f} s")
    for case, seconds in best.items():
        label, target = f"{PEOPLE:,} people, {case}", f"target: under {TARGET_SECONDS} s"
        print(f"{label:<38}{seconds:5.2f} s  {seconds / floor:4.1f} × one  ({target})")


if __name__ == "__main__":
    main()
