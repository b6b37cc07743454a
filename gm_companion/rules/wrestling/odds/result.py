"""The odds of a match, as plain values."""

from itertools import pairwise

from gm_companion.rules.stars import BANDS, MAX_STARS
from gm_companion.rules.values import Value


class Forecast(Value):
    """What to expect of one spot, over every way in which the match can reach it."""

    score: float
    risk: float
    """The chance that the spot injures someone, knocks included."""


class Totals(Value):
    """The chance of each final total, from `lowest` upwards."""

    lowest: int
    chances: tuple[float, ...]

    def stars(self, star_factor: int) -> dict[int, float]:
        least_totals = (stars * star_factor for stars in range(MAX_STARS + 1))
        edges = 0, *(max(0, total - self.lowest) for total in least_totals), None
        bands = zip(BANDS, pairwise(edges), strict=True)
        return {stars: sum(self.chances[start:end], 0.0) for stars, (start, end) in bands}


class Odds(Value):
    totals: Totals
    stars: dict[int, float]
    """The chance of each number of stars."""
    mean_total: float
    script_holds: float | None
    """The chance that the match ends on script; None unless it is scripted."""
    injury: float
    """The chance of at least one more injury, knocks included."""
    minutes: tuple[Forecast | None, ...]
    """A forecast for each minute of the timeline; None for one that is empty or has been played."""
    margin: float | None = None
    """The 95% half-width of the chances when they are sampled; None when they are exact."""
    runs: int = 0
    """How many matches were sampled."""

    @property
    def exact(self) -> bool:
        return self.margin is None


def decimal(amount: float) -> str:
    """An expected score, to one place."""
    return f"{round(amount, 1) + 0.0:.1f}".replace("-", "−")
