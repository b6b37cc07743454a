"""Building a pool of d10s, and reading its faces."""

from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.log import Mark
from gm_companion.rules.values import Part, Value, total_of
from gm_companion.rules.words import counted, itemised
from gm_companion.rules.wrestling.house_rules import Botch, HouseRules
from gm_companion.rules.wrestling.skills import Contact, SkillId
from gm_companion.rules.wrestling.wrestler import Wrestler

SIDES = 10


class Pool(Value):
    skill: str
    """The skill's name, as it is shown beside the dice."""
    target: int
    parts: tuple[Part, ...]

    @property
    def dice(self) -> int:
        return total_of(self.parts)

    @property
    def reasons(self) -> str:
        return itemised(self.parts)

    def __str__(self) -> str:
        return f"{counted(self.dice, 'die', 'dice')}, {self.target}+"


def pool_for(
    wrestler: Wrestler,
    skill: SkillId,
    rules: HouseRules,
    *,
    rejected: bool = False,
    extra: tuple[Part, ...] = (),
) -> Pool:
    """Build a pool from the level's dice, then traits, injury, and the calling's and GM's `extra`."""
    own = wrestler.level(skill)
    level = own.lower if rejected else own
    modifiers = [Part(trait.name, trait.dice) for trait in wrestler.traits if skill in trait.skills]
    if (injury := wrestler.worst_injury(rules)) and rules.skill(skill).contact is not Contact.NONE:
        modifiers.append(Part(injury.severity.noun, -rules.grade(injury.severity).dice))
    parts = (
        Part(level.name if level is own else f"{level.name} (rejected)", level.dice),
        *(part for part in (*modifiers, *extra) if part.amount),
    )
    dice = total_of(parts)
    if dice < 1:
        parts += (Part("raised to one die", 1 - dice),)
    elif dice > MAX_DICE:
        parts += (Part(f"at most {MAX_DICE} dice", MAX_DICE - dice),)
    return Pool(rules.skill_name(skill), level.target, parts)


class Reading(Value):
    """What a roll came to."""

    successes: int
    cost: int = 0
    """The successes lost to a botch."""

    @property
    def net(self) -> int:
        return self.successes - self.cost

    @property
    def failed(self) -> bool:
        return self.successes == 0

    @property
    def botched(self) -> bool:
        return self.cost > 0


def judge(successes: int, ones: int, botch: Botch) -> Reading:
    if botch is Botch.EACH_ONE:
        return Reading(successes, ones)
    if botch is Botch.NO_SUCCESSES and successes:
        return Reading(successes)
    return Reading(successes, min(ones, 1))


def read(faces: tuple[int, ...], target: int, botch: Botch) -> Reading:
    return judge(sum(face >= target for face in faces), faces.count(1), botch)


def marks(faces: tuple[int, ...], target: int) -> str:
    special = {1: Mark.BOTCH, SIDES: Mark.BONUS}
    return "".join(special.get(face, Mark.SUCCESS if face >= target else Mark.PLAIN) for face in faces)
