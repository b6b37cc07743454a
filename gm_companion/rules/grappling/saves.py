"""The arithmetic of a round: each save's target with its formula, and the pressure table.

`batch` shares these constants, but restates the formulas over arrays.
"""

from enum import StrEnum
from functools import cache

from gm_companion.rules.dice import Dice
from gm_companion.rules.values import Value
from gm_companion.rules.words import number

EVEN_TARGET = 13
PRESSURE_TABLE = (
    (0, Dice(1, 4)),
    (1, Dice(1, 6)),
    (2, Dice(2, 4)),
    (4, Dice(2, 6)),
    (7, Dice(2, 8)),
    (11, Dice(2, 10)),
)
"""The pressure dice, each with the least lead in STR that earns it. A weaker holder gets the first."""


class Check(StrEnum):
    GRIP = "grip"
    SHAKE = "shake"
    HOLD = "hold"
    MAINTAIN = "maintain"
    PRESSURE = "pressure"
    BREAK = "break"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Check.GRIP: "Get a grip",
    Check.SHAKE: "Shake off",
    Check.HOLD: "Take a hold",
    Check.MAINTAIN: "Keep the hold",
    Check.PRESSURE: "Pressure",
    Check.BREAK: "Break free",
}


class Stats(Value):
    """STR and DEX as the formulas use them."""

    strength: int
    dexterity: int


def target(check: Check, own: Stats, other: Stats) -> int | None:
    """The number that a save's dice must not exceed. Pressure is no save, and has none."""
    strength, dexterity = own.strength - other.strength, own.dexterity - other.dexterity
    if check is Check.HOLD:
        return EVEN_TARGET + 2 * dexterity + strength
    if check is Check.MAINTAIN:
        return EVEN_TARGET + 2 * strength + dexterity
    if check is Check.BREAK:
        return EVEN_TARGET + strength
    return None if check is Check.PRESSURE else own.dexterity


def formula(check: Check, own: Stats, other: Stats) -> str:
    """Where a target, or the pressure dice, come from."""
    if check is Check.HOLD:
        first, second = (f"(2×DEX {each.dexterity} + STR {each.strength})" for each in (own, other))
    elif check is Check.MAINTAIN:
        first, second = (f"(2×STR {each.strength} + DEX {each.dexterity})" for each in (own, other))
    elif check is Check.BREAK:
        first, second = f"STR {own.strength}", f"STR {other.strength}"
    elif check is Check.PRESSURE:
        return f"STR {own.strength} − STR {other.strength} = {number(own.strength - other.strength)}"
    else:
        return f"Own DEX {own.dexterity}"
    return f"{EVEN_TARGET} + {first} − {second}"


def goal(save_target: int) -> str:
    return f"≤ {number(save_target)}"


def pressure_dice(holder: Stats, victim: Stats) -> Dice:
    lead = holder.strength - victim.strength
    for least, dice in reversed(PRESSURE_TABLE):
        if lead >= least:
            return dice
    return PRESSURE_TABLE[0][1]


def tiring_pressure(dice: Dice) -> int:
    """The average of the dice, rounded up: this much in one round costs the victim 1 STR."""
    return (dice.count * (dice.sides + 1) + 1) // 2


@cache
def chance_of(dice: Dice, save_target: int) -> float:
    """The chance that these dice make the save."""
    totals = [0]
    for _ in range(dice.count):
        totals = [total + face for total in totals for face in range(1, dice.sides + 1)]
    return sum(total <= save_target for total in totals) / len(totals)


def foregone(dice: Dice, save_target: int | None) -> str:
    """Say how a save will go if no face could change it, and otherwise return nothing."""
    if save_target is None or dice.count <= save_target < dice.count * dice.sides:
        return ""
    fate = "fails" if save_target < dice.count else "is made"
    return f"The save {fate} whatever the dice show, at {goal(save_target)}."
