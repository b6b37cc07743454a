"""The chances of a fight whose remaining rounds are drawn, by playing the engine many times."""

from collections.abc import Iterator

from gm_companion.rules import sampling
from gm_companion.rules.boxing import engine
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.game import Boxing
from gm_companion.rules.boxing.plan import Corner
from gm_companion.rules.boxing.scoring import STOPPAGES
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.sampling import FINE_MARGIN, Estimate
from gm_companion.rules.steps import Answer, Step
from gm_companion.rules.values import replace

DRAW = "draw"
STOPPAGE = "stoppage"
BOTH_OUT = "both disqualified"


def wins(corner: Corner) -> str:
    return corner.name


def stops(corner: Corner) -> str:
    return f"{corner.name} {STOPPAGE}"


class _Unwatched(Boxing):
    """The same engine, without a log that nobody would read or checks on the app's own moves."""

    def answer(self, state: Fight, answer: Answer) -> Step[Fight]:
        assert isinstance(answer, engine.Move)
        return Step(engine.apply(state, answer))


def estimates(fight: Fight, chance: Chance, margin: float = FINE_MARGIN) -> Iterator[Estimate]:
    """Yield ever better estimates of the result, with both boxers following their game plans from here on."""
    if not fight.plan.is_matched:
        raise Illegal("The odds need a boxer in each corner.")
    # Bets change nothing in the ring, and one that cannot stand would hold up the bell.
    fight = replace(fight, booking=replace(fight.booking, plan=replace(fight.plan, bets=())))
    return sampling.estimates(_Unwatched(), fight, chance, _happenings, margin)


def _happenings(fight: Fight) -> tuple[str, ...]:
    assert fight.result is not None
    method, winner = fight.result.method, fight.result.winner
    if winner is None:
        return (DRAW if method.is_draw else BOTH_OUT,)
    return (wins(winner), stops(winner), STOPPAGE) if method in STOPPAGES else (wins(winner),)
