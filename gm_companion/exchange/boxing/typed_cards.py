"""Cards typed from a real deck: each card, only their colours, or only how many were red."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_companion.exchange.places import quoted
from gm_companion.rules.cards import ANY_BLACK, ANY_RED, BLACK_JOKER, RED_JOKER, Card, Hands, check_deal
from gm_companion.rules.errors import Illegal, Malformed
from gm_companion.rules.steps import CardsNeed, Hand
from gm_companion.rules.words import counted, listed

_RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "t": "10"}
_SUITS = {mark: marks[0] for marks in ("♥♡h", "♦♢d", "♣♧c", "♠♤s") for mark in marks}
_BETWEEN_HANDS = re.compile(r"[/|;]|\b(?:vs?|against)\b\.?")
_BETWEEN_CARDS = re.compile(r"[\s,\ufe0e\ufe0f]*")
_CARD = re.compile(
    r"(?P<rank>10|[2-9]|ace|jack|queen|king|[atjqk]) ?(?:of )?"
    r"(?P<suit>hearts?|diamonds?|clubs?|spades?|[hdcs♥♦♣♠♡♢♧♤])"
    r"|(?P<colour>red|black|[rb])(?P<joker> ?joker|j(?![hdcs♥♦♣♠♡♢♧♤]))?"
)
_COUNTS = re.compile(r"\s*[0-9]{1,3}(?:[\s,\-–]+[0-9]{1,3})*\s*")
_HELP = "Type the cards (KH 10S / 4D RJ), their colours (rb / rr), or how many were red (1 / 2)."


def read_cards(text: str, need: CardsNeed) -> Hands:
    """The hands in the order asked for. The slash between them, and an empty hand, may be left out."""
    parts = _BETWEEN_HANDS.split(text.casefold())
    if len(parts) == 1 and _COUNTS.fullmatch(parts[0]):
        parts = re.findall(r"\d+", parts[0])
    elif len(parts) == 1:
        return _checked(need, _dealt_out(list(_cards(parts[0])), need))
    drawing = [hand for hand in need.hands if hand.size]
    if len(parts) == len(drawing) != len(need.hands):
        given = iter(parts)
        parts = [next(given) if hand.size else "" for hand in need.hands]
    if len(parts) != len(need.hands):
        raise Illegal(f"{_wanted(need)} {_HELP}")
    return _checked(need, tuple(_hand(part, hand) for part, hand in zip(parts, need.hands, strict=True)))


def _checked(need: CardsNeed, hands: Hands) -> Hands:
    check_deal(need.sizes, hands)
    return hands


def _wanted(need: CardsNeed) -> str:
    return (
        f"This draw takes {listed(counted(each.size, 'card') + f' for {each.who}' for each in need.hands)}."
    )


def _dealt_out(cards: list[Card], need: CardsNeed) -> Hands:
    if len(cards) != sum(need.sizes):
        raise Illegal(f"{_wanted(need)} That is {counted(len(cards), 'card')}.")
    pack = iter(cards)
    return tuple(tuple(islice(pack, size)) for size in need.sizes)


def _hand(text: str, hand: Hand) -> tuple[Card, ...]:
    if not re.fullmatch(r"\s*[0-9]{1,3}\s*", text):
        return tuple(_cards(text))
    if (red := int(text.strip())) > hand.size:
        raise Illegal(f"{hand.who} draws {counted(hand.size, 'card')}, so {red} cannot be red.")
    return (ANY_RED,) * red + (ANY_BLACK,) * (hand.size - red)


def _cards(text: str) -> Iterator[Card]:
    rest = _BETWEEN_CARDS.sub("", text, count=1)
    while rest:
        found = _CARD.match(rest)
        if found is None:
            raise Malformed(f"{quoted(rest.split()[0])} is not a card. {_HELP}")
        if found["rank"]:
            yield _RANKS.get(found["rank"], found["rank"].upper()) + _SUITS[found["suit"][0]]
        elif found["colour"].startswith("r"):
            yield RED_JOKER if found["joker"] else ANY_RED
        else:
            yield BLACK_JOKER if found["joker"] else ANY_BLACK
        rest = _BETWEEN_CARDS.sub("", rest[found.end() :], count=1)
