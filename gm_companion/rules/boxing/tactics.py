"""The four tactics, and the table of their values. The values are ours, and each campaign may edit them."""

from enum import StrEnum

from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import Value
from gm_companion.rules.words import number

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


class HouseRules(Value):
    flurry: TacticValues = TacticValues(2, 4, 0)
    jab: TacticValues = TacticValues(3, 0, 1)
    defensive: TacticValues = TacticValues(2, 0, 5)
    street_style: TacticValues = TacticValues(3, 3, 0)

    def values(self, tactic: Tactic) -> TacticValues:
        values: TacticValues = getattr(self, tactic)
        return values


def check_rules(rules: HouseRules) -> None:
    for tactic in Tactic:
        for field in TacticValues.__struct_fields__:
            if abs(value := getattr(rules.values(tactic), field)) > MAX_HAND:
                allowed = f"from −{MAX_HAND} to {MAX_HAND}"
                raise Illegal(f"{tactic.label}’s {field} value runs {allowed}, not {number(value)}.")
