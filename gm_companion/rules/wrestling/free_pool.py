"""A pool rolled outside any spot: `3d10 7+`, `4 at 6`, or a level such as `Elite`."""

import re

from gm_companion.rules.dice import Bonus, Chance, Dice
from gm_companion.rules.errors import Illegal
from gm_companion.rules.free_roll import FREE_ROLL
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.log import Rolled
from gm_companion.rules.values import Part, replace
from gm_companion.rules.wrestling.checks import Roller
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import level_named
from gm_companion.rules.wrestling.rolls import SIDES, Pool

_POOL = re.compile(r"(\d{1,9}) ?(?:d10|dice|die)?,? ?(?:(?:at|@|s|t|>=?) ?(\d{1,9})\+?|(?<= )(\d{1,9})\+)")


def free_pool(text: str, rules: HouseRules, chance: Chance, turn: int = 0) -> Rolled | None:
    """Roll a pool that is typed as a level or as dice and a target.

    Return None when the text is not a pool.
    """
    if level := level_named(text):
        count, target = level.dice, level.target
    elif found := _POOL.fullmatch(" ".join(text.lower().split())):
        count, target = int(found[1]), int(found[2] or found[3])
    else:
        return None
    if not (1 <= count <= MAX_DICE and 2 <= target <= SIDES):
        raise Illegal(f"A pool takes from 1 to {MAX_DICE} dice, and a target from 2 to {SIDES}.")
    dice = Dice(count, SIDES, Bonus.ALWAYS)
    roller = Roller(FREE_ROLL, str(dice), Pool("", target, (Part(FREE_ROLL, count),)), rules)
    return replace(
        roller.logged(turn, roller.thrown(dice.roll(chance))),
        reasons="",
        net=None,
        botched=False,
        hidden=True,
    )
