"""A pool rolled outside any spot: `3d10 7+`, `4 at 6`, or a level such as `Elite`."""

import re

from gm_companion.rules.dice import Bonus, Chance, Dice
from gm_companion.rules.errors import Illegal
from gm_companion.rules.free_roll import FREE_ROLL
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.log import Rolled, Tone
from gm_companion.rules.wrestling.commentary import arithmetic
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import level_named
from gm_companion.rules.wrestling.rolls import SIDES, marks, read

_POOL = re.compile(r"(\d{1,9}) ?(?:d10|dice|die)?,? ?(?:(?:at|@|s|t|>=?) ?(\d{1,9})\+?|(?<= )(\d{1,9})\+)")


def free_pool(text: str, rules: HouseRules, chance: Chance, turn: int = 0) -> Rolled | None:
    """None when the text is not a pool."""
    if level := level_named(text):
        count, target = level.dice, level.target
    elif found := _POOL.fullmatch(" ".join(text.lower().split())):
        count, target = int(found[1]), int(found[2] or found[3])
    else:
        return None
    if not (1 <= count <= MAX_DICE and 2 <= target <= SIDES):
        raise Illegal(f"A pool takes from 1 to {MAX_DICE} dice, and a target from 2 to {SIDES}.")
    dice = Dice(count, SIDES, Bonus.ALWAYS)
    faces = dice.roll(chance)
    reading = read(faces, target, rules.botch)
    return Rolled(
        turn,
        FREE_ROLL,
        str(dice),
        faces,
        count,
        SIDES,
        marks(faces, target),
        target=target,
        goal=f"{target}+",
        working=arithmetic(reading),
        tone=Tone.BAD if reading.failed or reading.botched else Tone.GOOD,
        hidden=True,
    )
