"""Running on with an eye on the champion's chance, so that the GM can be offered the ring in time."""

from collections.abc import Callable

from gm_companion.rules.dice import Chance
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.odds import ADVISED_BELOW, WINS, odds
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION
from gm_companion.rules.own_dice import Rollers
from gm_companion.rules.play import advance
from gm_companion.rules.steps import Step

_CLOSE_ENOUGH = 0.02
_CLEAR_MARGINS = 1.5
"""How many margins from the line make an estimate clear. One is too few when it is tested repeatedly."""


def is_losing(contest: Contest, sampler: Chance, check: Callable[[], None]) -> bool:
    """Say whether the champion's chance is below the ring's line, sampling only until that is clear."""
    lead = 0.0
    for estimate in odds(contest, sampler, _CLOSE_ENOUGH):
        check()
        lead = estimate.chance(WINS[CHAMPION]) - ADVISED_BELOW
        if estimate.runs and abs(lead) > _CLEAR_MARGINS * estimate.margin:
            break
    return lead < 0


def run_until_losing(
    contest: Contest,
    chance: Chance,
    losing: Callable[[Contest], bool],
    until: Callable[[Contest], bool],
    rollers: Rollers = (),
) -> Step[Contest]:
    """Play on as `advance` does, but pause at once, or after any round, if the champion is `losing`."""
    is_paused = losing(contest)

    def stops(later: Contest) -> bool:
        nonlocal is_paused
        is_paused = _follows_a_setback(later) and losing(later)
        return is_paused or until(later)

    step = Step(contest) if is_paused else advance(GAME, contest, chance, until=stops, rollers=rollers)
    return Step(step.state, step.entries, is_paused)


def _follows_a_setback(contest: Contest) -> bool:
    """Whether a round has just ended in which the champion was held or lost a hold. No other harms him."""
    now, last = contest.now, contest.last
    if contest.ending or now.has_begun or last is None:
        return False
    return (
        now.holds(CHALLENGER) or last.holds(CHALLENGER) or (last.holds(CHAMPION) and not now.holds(CHAMPION))
    )
