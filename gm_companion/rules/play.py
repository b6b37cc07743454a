"""Driving any game with the app's own dice and cards."""

from collections.abc import Callable
from typing import Any

from gm_companion.rules.cards import deal
from gm_companion.rules.dice import Chance
from gm_companion.rules.game import Game, StateT
from gm_companion.rules.log import Entry
from gm_companion.rules.own_dice import Rollers, own_part
from gm_companion.rules.steps import Answer, Cards, CardsNeed, ChoiceNeed, DiceNeed, Faces, Need, Step


def app_answer(game: Game[Any, Any, Any, StateT], state: StateT, need: Need, chance: Chance) -> Answer:
    """What the app answers with nobody to ask."""
    if isinstance(need, DiceNeed):
        return Faces(need.dice.roll(chance))
    if isinstance(need, CardsNeed):
        return Cards(deal(need.sizes, chance))
    return game.decide(state, chance)


def needs_the_gm(need: Need) -> bool:
    if isinstance(need, ChoiceNeed):
        return not need.automatic
    return not isinstance(need, DiceNeed | CardsNeed)


def advance(
    game: Game[Any, Any, Any, StateT],
    state: StateT,
    chance: Chance,
    *,
    until: Callable[[StateT], bool] | None = None,
    unattended: bool = False,
    rollers: Rollers = (),
) -> Step[StateT]:
    """Play until the end or until `until` holds; unless `unattended`, also until a decision or a pause.

    Play also stops before any dice or cards that are for one of the `rollers` to supply.
    """
    entries: list[Entry] = []
    while (need := game.need(state)) is not None and (unattended or not needs_the_gm(need)):
        if rollers and own_part(need, rollers):
            break
        step = game.answer(state, app_answer(game, state, need, chance))
        state = step.state
        entries += step.entries
        if (step.pause and not unattended) or (until and until(state)):
            break
    return Step(state, tuple(entries))


def advance_turn(
    game: Game[Any, Any, Any, StateT], state: StateT, chance: Chance, rollers: Rollers = ()
) -> Step[StateT]:
    """Play the rest of one spot or round, stopping early only for a decision or a player's own dice."""
    turn = game.turn(state)
    return advance(game, state, chance, until=lambda later: game.turn(later) != turn, rollers=rollers)


def answer_and_play_on(
    game: Game[Any, Any, Any, StateT], state: StateT, answer: Answer, chance: Chance, rollers: Rollers
) -> Step[StateT]:
    """Take an answer, and then play whatever is left of its spot or round."""
    first = game.answer(state, answer)
    if first.pause or game.turn(first.state) != game.turn(state):
        return first
    rest = advance_turn(game, first.state, chance, rollers)
    return Step(rest.state, first.entries + rest.entries)
