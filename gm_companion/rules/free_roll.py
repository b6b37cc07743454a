"""Dice that belong to no rule: `2d6+1`."""

import re

from gm_companion.rules.dice import Chance, Dice
from gm_companion.rules.errors import Illegal, Malformed
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.log import Rolled
from gm_companion.rules.words import number, signed

FREE_ROLL = "Free roll"
MAX_SIDES = 1000

_CODE = re.compile(r"(\d{0,9})d(\d{1,9})([+-]\d{1,9})?")


def free_roll(code: str, chance: Chance, turn: int = 0) -> Rolled:
    found = _CODE.fullmatch("".join(code.split()).lower().replace("−", "-"))
    if not found:
        raise Malformed(f"“{code}” is not a roll. Write it like 2d6+1 or d20.")
    dice, extra = Dice(int(found[1] or 1), int(found[2])), int(found[3] or 0)
    if not (1 <= dice.count <= MAX_DICE and 2 <= dice.sides <= MAX_SIDES):
        raise Illegal(f"A roll takes from 1 to {MAX_DICE} dice, with from 2 to {MAX_SIDES} sides.")
    faces = dice.roll(chance)
    total = sum(faces)
    working = f"{total} {signed(extra)} = {number(total + extra)}" if extra else f"= {total}"
    label = f"{dice}{signed(extra) if extra else ''}"
    return Rolled(turn, FREE_ROLL, label, faces, dice.count, dice.sides, working=working, hidden=True)
