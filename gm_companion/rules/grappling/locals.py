"""Inventing a local to challenge the champion. The names, trades and dice are all ours."""

from gm_companion.rules.dice import Chance, Dice, picked
from gm_companion.rules.grappling.grappler import Grappler

_GIVEN = "Alda Bram Corin Dagny Edric Fenna Garrick Hilde Ivo Jorun Kell Lorna Maddoc Nessa Osric Petra"
_FAMILY = (
    "Ashdown Barrow Colley Dunmore Farrow Gantry Hale Kettle Marsh Netherby Orrin Pike Rudd Stroud Thane"
)
_TRADES = (
    "A dock porter",
    "A blacksmith’s striker",
    "A ferry rower",
    "A drover",
    "A brewer’s carter",
    "A net hauler",
    "An off-duty guard",
    "A stonemason",
)
_REASONS = (
    "who has borrowed the stake",
    "here on a dare",
    "with a debt to clear",
    "who has never been thrown",
    "whose whole street has come to watch",
    "three ales into the afternoon",
)
_D6 = Dice(1, 6)


def invent_local(chance: Chance) -> Grappler:
    """Make up someone strong enough to risk the stake: STR 12 + 1d6, and DEX and CON 10 + 1d6."""
    given, family, trade, reason = (
        picked(words, chance) for words in (_GIVEN.split(), _FAMILY.split(), _TRADES, _REASONS)
    )
    strength, dexterity, constitution = (base + sum(_D6.roll(chance)) for base in (12, 10, 10))
    return Grappler(
        f"{given} {family}",
        description=f"{trade}, {reason}.",
        strength=strength,
        dexterity=dexterity,
        constitution=constitution,
    )
