"""The part of a roll or a draw that a player makes with his own dice or deck."""

from collections.abc import Collection

from gm_companion.rules.cards import deal
from gm_companion.rules.dice import Chance
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer, Cards, CardsNeed, DiceNeed, Need

Rollers = Collection[PersonId]
"""The people who roll their own dice, or draw their own cards."""


def own_part(need: Need | None, rollers: Rollers) -> DiceNeed | CardsNeed | None:
    """Return as much of a need as the rollers must answer themselves, or None if the app can do it all."""
    if isinstance(need, DiceNeed):
        return need if need.person in rollers and not need.secret else None
    if isinstance(need, CardsNeed):
        hands = tuple(hand for hand in need.hands if hand.size and hand.person in rollers)
        return CardsNeed(hands) if hands else None
    return None


def completed(need: Need, own: Need, typed: Answer, chance: Chance) -> Answer:
    """Return the answer to all of a need: the one `typed` for its `own` part, with any other hands dealt."""
    if not (isinstance(need, CardsNeed) and isinstance(own, CardsNeed) and isinstance(typed, Cards)):
        return typed
    return with_other_hands(need, own, typed, chance)


def with_other_hands(need: CardsNeed, own: CardsNeed, typed: Cards, chance: Chance) -> Cards:
    """Return the `typed` hands together with the need's others, which are dealt from the cards left."""
    others = tuple(place for place, hand in enumerate(need.hands) if hand not in own.hands)
    drawn = (card for hand in typed.hands for card in hand)
    given, dealt = iter(typed.hands), iter(deal(tuple(need.sizes[place] for place in others), chance, drawn))
    hands = tuple(next(dealt if place in others else given) for place in range(len(need.hands)))
    return Cards(hands, typed=True, dealt_by_the_app=others)
