"""Drawing several steps of a fight at once. Each run may open with the tactics chosen for its first round."""

from collections.abc import Callable

from gm_companion.rules.boxing.engine import Tactics, awaits_round
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.dice import Chance
from gm_companion.rules.own_dice import Rollers
from gm_companion.rules.play import advance
from gm_companion.rules.steps import Step

Run = Callable[[Fight, Tactics | None, Chance, Rollers], Step[Fight]]


def one_round(fight: Fight, tactics: Tactics | None, chance: Chance, rollers: Rollers = ()) -> Step[Fight]:
    """Play to the end of the round, or to a decision in it."""
    opening = _opening(fight, tactics)
    return _joined(opening, advance(GAME, opening.state, chance, rollers=rollers))


def to_next_decision(
    fight: Fight, tactics: Tactics | None, chance: Chance, rollers: Rollers = ()
) -> Step[Fight]:
    """Play round after round until the GM must decide, with the later tactics taken from the game plans."""
    step = one_round(fight, tactics, chance, rollers)
    while awaits_round(step.state):
        planned = GAME.answer(step.state, GAME.decide(step.state, chance))
        step = _joined(step, _joined(planned, advance(GAME, planned.state, chance, rollers=rollers)))
    return step


def to_the_end(fight: Fight, tactics: Tactics | None, chance: Chance, rollers: Rollers = ()) -> Step[Fight]:
    """Play all that is left. The app makes every decision, and draws for the `rollers` too."""
    opening = _opening(fight, tactics)
    return _joined(opening, advance(GAME, opening.state, chance, unattended=True))


def _opening(fight: Fight, tactics: Tactics | None) -> Step[Fight]:
    return GAME.answer(fight, tactics) if tactics else Step(fight)


def _joined(first: Step[Fight], then: Step[Fight]) -> Step[Fight]:
    return Step(then.state, first.entries + then.entries)
