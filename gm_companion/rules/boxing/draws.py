"""Opposed draws: as many cards as a stat, and each red one is a success."""

from collections.abc import Iterator, Sequence

from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.tactics import MAX_HAND
from gm_companion.rules.cards import Card, check_deal, is_red
from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Drawn, Entry, Event, Tone
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.steps import Cards, CardsNeed, Hand
from gm_companion.rules.values import Part, total_of
from gm_companion.rules.words import counted, itemised

SCENE = "scene"
CUT = "Cut"
FACE_UP = "face_up"
GUARDED = "guarded"
"""The `check` that marks an NPC's hand in the log, since its size would give his stat away."""


def successes(cards: tuple[Card, ...]) -> int:
    return sum(map(is_red, cards))


def successes_words(count: int) -> str:
    return counted(count, "success", "successes")


def hand(who: str, label: str, parts: tuple[Part, ...], person: PersonId = NOBODY) -> Hand:
    total = total_of(parts)
    capped = f" · {MAX_HAND} at most" if total > MAX_HAND else ""
    return Hand(who, label, max(0, min(MAX_HAND, total)), itemised(parts) + capped, person)


def shown(need: CardsNeed, dealt: Cards, owners: Sequence[Boxer | None], turn: int) -> Iterator[Drawn]:
    """The hands as the log keeps them. An owner is the boxer whose stat gave a hand its size."""
    counts = [successes(cards) for cards in dealt.hands]
    hands = zip(need.hands, dealt.hands, counts, owners, strict=True)
    for place, (wanted, cards, count, owner) in enumerate(hands):
        yield Drawn(
            turn,
            wanted.who,
            wanted.label,
            cards,
            owner.id if owner else NOBODY,
            FACE_UP if owner is None or owner.player else GUARDED,
            wanted.reasons,
            ("red" if count else "black") if wanted.label == CUT and not owner else successes_words(count),
            Tone.GOOD if count > min(counts) else Tone.PLAIN,
            dealt.typed and place not in dealt.dealt_by_the_app,
        )


def scene_draw(need: CardsNeed, dealt: Cards, owners: Sequence[Boxer | None], turn: int) -> tuple[Entry, ...]:
    """A contest between any two hands, which changes nothing."""
    if not any(need.sizes) or not all(0 <= size <= MAX_HAND for size in need.sizes):
        raise Illegal(f"Each side draws from 0 to {MAX_HAND} cards, and somebody must draw one.")
    check_deal(need.sizes, dealt.hands)
    first, second = map(successes, dealt.hands)
    text = f"The draw is tied at {successes_words(first)} each."
    if first != second:
        winner = need.hands[second > first]
        side = f"{winner.who}’s {winner.label}" if winner.label else winner.who
        text = f"{side} wins the draw, {max(first, second)} to {min(first, second)}."
    return (*shown(need, dealt, owners, turn), Event(turn, text, text, SCENE))
