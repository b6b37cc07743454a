"""Playing cards: a deck of 52 and two jokers, one of them red."""

from collections.abc import Iterable

from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.words import counted

Card = str
"""A card is its rank then its suit, such as `10♥` or `K♠`, or one of the jokers."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "♥♦♣♠"
RED_JOKER: Card = "red joker"
BLACK_JOKER: Card = "black joker"
ANY_RED: Card = "red"
ANY_BLACK: Card = "black"
"""A card from a real deck of which only the colour was typed."""

DECK: tuple[Card, ...] = (*(rank + suit for suit in SUITS for rank in RANKS), RED_JOKER, BLACK_JOKER)
_RED = frozenset(card for card in DECK if card[-1] in "♥♦") | {RED_JOKER, ANY_RED}

Hands = tuple[tuple[Card, ...], ...]


def is_red(card: Card) -> bool:
    return card in _RED


def deal(sizes: tuple[int, ...], chance: Chance, without: Iterable[Card] = ()) -> Hands:
    """Deal hands of these sizes from one freshly shuffled deck, less any cards that are already drawn."""
    deck = list(DECK)
    for card in sorted(without, key=lambda card: card not in DECK):
        # Any card of its colour stands in for one of which only the colour is known.
        deck.remove(card if card in DECK else next(each for each in deck if is_red(each) == is_red(card)))
    return tuple(tuple(deck.pop(chance.randrange(len(deck))) for _ in range(size)) for size in sizes)


def check_deal(sizes: tuple[int, ...], hands: Hands) -> None:
    """Refuse hands that one deck cannot have given."""
    if tuple(map(len, hands)) != sizes:
        wanted = " against ".join(counted(size, "card") for size in sizes)
        given = " against ".join(str(len(hand)) for hand in hands)
        raise Illegal(f"This draw takes {wanted}, not {given or 'none'}.")
    cards = [card for hand in hands for card in hand]
    for card in cards:
        if card in (ANY_RED, ANY_BLACK):
            continue
        if card not in DECK:
            raise Illegal(f"The deck has no {card}.")
        if cards.count(card) > 1:
            raise Illegal(f"The deck has only one {card}.")
    red = sum(map(is_red, cards))
    if max(red, len(cards) - red) > len(DECK) // 2:
        raise Illegal(f"The deck has only {len(DECK) // 2} cards of each colour.")
