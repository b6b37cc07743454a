"""Who is likely to win from here, with the ring and without it."""

import math
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from gm_companion.rules.dice import Chance
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.plan import CHAMPION
from gm_companion.rules.grappling.rulings import with_ring
from gm_companion.rules.sampling import FINE_MARGIN, Estimate
from gm_companion.rules.values import Value

WINS = ("champion", "challenger")
"""The names under which an estimate counts a win for each side."""
DRAW = "draw"
RISKY_BELOW = 0.75
ADVISED_BELOW = 0.5
WORTH_HAVING = 0.02
"""The least that the ring must add to the champion's chance to be worth the rest of the day."""
FIRST_MARGIN = 0.1
"""The widest margin of an estimate that is shown. A rougher one would mislead more than it helped."""

_SMALLEST_BATCH = 300
_LARGEST_BATCH = 2500


class Advice(StrEnum):
    """Our advice on the ring, as the GM reads it."""

    SAVE = "Our advice: save the ring. The champion should win without it."
    RISKY = "Risky: the champion is ahead, but could well lose. Keep the ring at hand."
    USE = "Our advice: use the ring. It will close the day."
    FUTILE = "The champion is likely to lose, but the ring would hardly help, and closes the day."


class Forecast(Value):
    as_it_stands: Estimate
    with_ring: Estimate | None = None
    """The estimate if the ring is used now, or None when it cannot be used or has been."""

    @property
    def margin(self) -> float:
        return max(estimate.margin for estimate in (self.as_it_stands, self.with_ring) if estimate)

    @property
    def advice(self) -> Advice | None:
        if self.with_ring is None:
            return None
        fair, rigged = (each.chance(WINS[CHAMPION]) for each in (self.as_it_stands, self.with_ring))
        if fair >= ADVISED_BELOW:
            return Advice.RISKY if fair < RISKY_BELOW else Advice.SAVE
        return Advice.FUTILE if rigged - fair < WORTH_HAVING else Advice.USE


def odds(contest: Contest, chance: Chance, margin: float = FINE_MARGIN) -> Iterator[Estimate]:
    """Yield ever better estimates. A side that the GM chooses for is taken to choose as the app would.

    Only whole batches count, since the bouts that end first are no fair sample. The latest estimate, at first
    one of no runs, is repeated after every round, so that a caller can stop however long the bouts are.
    """
    from gm_companion.rules.grappling.batch import Batch  # It brings in numpy, which would slow the launch.

    winners: Counter[int | None] = Counter()
    estimate = Estimate(0, {})
    while not estimate.runs or estimate.margin > margin:
        lacking = math.ceil(estimate.runs * ((estimate.margin / margin) ** 2 - 1))
        batch = Batch(contest, min(_SMALLEST_BATCH + lacking, _LARGEST_BATCH), chance)
        while batch.unfinished:
            yield estimate
            batch.wrestle_round(batch.draw_lots())
        winners += batch.winners
        counts = {DRAW if side is None else WINS[side]: count for side, count in winners.items()}
        estimate = Estimate(winners.total(), counts)
    yield estimate


def forecasts(
    contest: Contest, chance: Chance, *, ring: bool, margin: float = FINE_MARGIN
) -> Iterator[Forecast]:
    """Yield ever better forecasts of the bout; with `ring`, also of the bout if the ring is used now."""
    streams = [odds(each, chance, margin) for each in ((contest, with_ring(contest)) if ring else (contest,))]
    latest = [next(stream) for stream in streams]
    while True:
        yield Forecast(*latest)
        widest = max(range(len(latest)), key=lambda index: latest[index].margin)
        if latest[widest].margin <= margin:
            return
        latest[widest] = next(streams[widest])
