"""The exact chances of a fight whose remaining rounds are drawn from both game plans."""

from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import Value


class FightOdds(Value):
    wins: tuple[float, float]
    """Each corner's chance of winning in any way."""
    stops: tuple[float, float]
    """Each corner's chance of winning by a stoppage."""
    draw: float
    both_out: float
    """The chance that both boxers are disqualified."""

    @property
    def margin(self) -> float:
        """These odds are exact, unlike the sampled ones that are shown in the same way."""
        return 0


def odds_of(fight: Fight) -> FightOdds:
    """Work out the odds from any point, with the app making each choice as it does with nobody to ask."""
    from gm_companion.rules.boxing.exact_odds import Walk  # It brings in numpy, which would slow the launch.

    if not fight.plan.is_matched:
        raise Illegal("The odds need a boxer in each corner.")
    return Walk(fight).odds()
