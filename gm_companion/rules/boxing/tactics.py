"""The four tactics, and what each adds to the draws of a round."""

from enum import StrEnum

from gm_companion.rules.values import Value

MAX_HAND = 27
"""The most cards in a hand. It is half of the deck, so that both sides can always draw."""


class Tactic(StrEnum):
    FLURRY = "flurry"
    JAB = "jab"
    DEFENSIVE = "defensive"
    STREET_STYLE = "street_style"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def suit(self) -> str:
        """The suit of the card that a player lays face down to choose this tactic."""
        return _SUITS[self]


CLEAN_TACTICS = (Tactic.FLURRY, Tactic.JAB, Tactic.DEFENSIVE)
_LABELS = {tactic: tactic.replace("_", " ").title() for tactic in Tactic}
_SUITS = dict(zip(Tactic, "♥♠♦♣", strict=True))


class TacticValues(Value):
    """The cards that a tactic adds to each draw."""

    domination: int
    damage: int
    cover: int
