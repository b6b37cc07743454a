"""Putting the GM's narration into an account, each part only once play has reached it."""

from typing import Any

from gm_companion.documents.account import Account, Remark, Turn
from gm_companion.registry import rules_of
from gm_companion.rules.game import Bout
from gm_companion.rules.narration import NO_NARRATION, WHOLE, Narration
from gm_companion.rules.values import replace


def narrated(bout: Bout[Any], account: Account) -> Account:
    """Return the account with its bout's narration. Every game's account ends by passing through here."""
    if not bout.narration:
        return account
    game, by_turn = rules_of(bout), {each.turn: each for each in bout.narration}
    whole, is_over = by_turn.pop(WHOLE, NO_NARRATION), game.outcome(bout.state) is not None

    def with_words(turn: Turn, words: Narration) -> Turn:
        if not is_over and turn.number >= game.turn(bout.state):
            words = Narration(before=words.before)
        before, after = (
            [Remark(text, is_narration=True)] if text else [] for text in (words.before, words.after)
        )
        heading = words.wording and f"{game.turn_noun.capitalize()} {turn.number}: {words.wording}"
        return replace(
            turn, heading=heading or turn.heading, lines=(*before, *turn.lines, *after), narration=words
        )

    return replace(
        account,
        turns=tuple(
            with_words(turn, by_turn[turn.number]) if turn.number in by_turn else turn
            for turn in account.turns
        ),
        opening=whole.before,
        closing=whole.after if is_over else "",
    )
