"""The points on which tables differ. Every switch is ours, and its first option is a bout file's default."""

from enum import StrEnum

from gm_companion.rules.dice import Dice
from gm_companion.rules.steps import Option
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import Value


class SavingRoll(StrEnum):
    D20 = "d20"
    THREE_D6 = "3d6"
    TWO_D12 = "2d12"

    @property
    def dice(self) -> Dice:
        return _SAVING_DICE[self]


_SAVING_DICE = {SavingRoll.D20: Dice(1, 20), SavingRoll.THREE_D6: Dice(3, 6), SavingRoll.TWO_D12: Dice(2, 12)}


class PinStrength(StrEnum):
    EFFECTIVE = "effective"
    RESTED = "rested"


class Recovery(StrEnum):
    BOUT = "bout"
    FALL = "fall"
    DAY = "day"


class Proceeds(StrEnum):
    BOUT = "bout"
    DAY = "day"


class HouseRules(Value):
    saving_roll: SavingRoll = SavingRoll.D20
    pin_strength: PinStrength = PinStrength.EFFECTIVE
    recovery: Recovery = Recovery.BOUT
    proceeds: Proceeds = Proceeds.BOUT
    sp_per_gp: int = 10
    ring_rounds: int = 360


RING_ROUNDS = Switch(
    "ring_rounds", "Rounds that the ring lasts (an hour, at ten seconds a round)", most=100_000
)
"""The one switch that players must not see: its very name gives the secret away."""

SWITCHES = (
    Switch(
        "saving_roll",
        "A saving roll is made on",
        (
            Option(SavingRoll.D20, "One twenty-sided die"),
            Option(SavingRoll.THREE_D6, "Three six-sided dice"),
            Option(SavingRoll.TWO_D12, "Two twelve-sided dice"),
        ),
        usual=SavingRoll.TWO_D12,
        about=(
            "The game names no dice. Other scenarios of its setting, The Free City of Haven, save on 2d12 "
            "in a fan’s conversion, so a new campaign starts on those."
        ),
    ),
    Switch(
        "pin_strength",
        "A pin takes pressure equal to CON plus",
        (
            Option(PinStrength.EFFECTIVE, "STR after fatigue"),
            Option(PinStrength.RESTED, "STR as if rested"),
        ),
    ),
    Switch(
        "recovery",
        "Strength lost to fatigue returns",
        (
            Option(Recovery.BOUT, "After the bout"),
            Option(Recovery.FALL, "After each fall"),
            Option(Recovery.DAY, "The next day"),
        ),
    ),
    Switch(
        "proceeds",
        "A challenger who wins keeps",
        (
            Option(Proceeds.BOUT, "That bout’s gate"),
            Option(Proceeds.DAY, "All that the booth holds of the day’s takings"),
        ),
    ),
    Switch("sp_per_gp", "Silver pieces to the gold piece", most=1000),
    RING_ROUNDS,
)
