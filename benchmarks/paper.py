"""How long the print preview takes to set a sheet, and how that grows with its text.

Method: each run sets a document that differs from all before it, since typst remembers what it has laid out.
A time is processor time, which other work on the machine hardly changes.
It covers building the document and making every page's picture at the preview's resolution, and is the
median of three once the fonts have been found. The growth is that of a GM's note of 500 KB over one of 50 KB.
"""

import random
import time
from collections.abc import Callable
from statistics import median

from gm_companion.documents.formats import paper
from gm_companion.documents.game_documents import bout_sheet
from gm_companion.documents.model import Audience
from gm_companion.rules.game import Bout
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from tests.builders import DIVE, SLAM, match_of

DOTS_PER_INCH = 110
WORDS = "the champion waits by the ropes while a tired challenger climbs slowly back into the ring".split()  # noqa: SIM905
chance = random.Random(16)


def prose(letters: int, words_a_paragraph: int = 80) -> str:
    words = chance.choices(WORDS, k=letters // 6)
    return "\n".join(
        " ".join(words[at : at + words_a_paragraph]) for at in range(0, len(words), words_a_paragraph)
    )


def played_match(spots: int, note: str = "") -> Bout:
    timeline = [replace((SLAM, DIVE)[at % 2], text=prose(40)) for at in range(spots)]
    step = advance(GAME, match_of(*timeline, star_factor=10, gm_notes=note), chance, unattended=True)
    return Bout(GAME.name, step.state, entries=step.entries)


def seconds(make: Callable[[], Bout], runs: int = 3) -> float:
    times = []
    for bout in [make() for _ in range(runs)]:
        start = time.process_time()
        paper.pictures(bout_sheet(bout, Audience.GM, played=True), paper.Setup(), DOTS_PER_INCH)
        times.append(time.process_time() - start)
    return median(times)


def main() -> None:
    print(f"The first sheet: {seconds(lambda: played_match(20), 1) * 1000:.0f} ms")
    print(f"A played 20-spot sheet, warm: {seconds(lambda: played_match(20)) * 1000:.0f} ms")
    for shape, words in (("in paragraphs", 80), ("as one paragraph", 10**6)):
        short, long = (
            seconds(lambda size=size, words=words: played_match(1, prose(size, words)))
            for size in (50_000, 500_000)
        )
        print(f"A 500 KB note {shape}: {long:.1f} s, {long / short:.1f} times a 50 KB one")


if __name__ == "__main__":
    main()
