"""One skill check: rolling a pool with its bonus dice, logging it, and saying how it went.

A match's rolls, a segment's checks and a free pool are all made with these.
"""

from gm_companion.rules.dice import Bonus, Dice, Unfinished
from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Rolled, Tone
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.scene import Verdict
from gm_companion.rules.steps import Answer, Choice, ChoiceNeed, DiceNeed, Faces, Option
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted, number
from gm_companion.rules.wrestling.house_rules import BonusDice, HouseRules
from gm_companion.rules.wrestling.rolls import SIDES, Pool, Reading, marks, read

TAKE_BONUS = "roll"
STAND = "stand"


class Thrown(Value):
    """A roll that has had all its dice."""

    faces: tuple[int, ...]
    reading: Reading
    typed: bool = False


class Roller(Value):
    """Someone with a pool to roll."""

    who: str
    label: str
    """The name of the skill."""
    pool: Pool
    rules: HouseRules
    person: PersonId = NOBODY

    @property
    def dice(self) -> Dice:
        may_stand = self.rules.bonus_dice is BonusDice.ASK
        return Dice(self.pool.dice, SIDES, Bonus.OPTIONAL if may_stand else Bonus.ALWAYS)

    def need(self, so_far: Unfinished | None = None) -> DiceNeed | ChoiceNeed:
        """Say what the roll needs next: its pool, its bonus dice, or the choice of whether to take one."""
        dice, label, target = self.dice, self.label, self.pool.target
        if so_far:
            if dice.bonus is Bonus.OPTIONAL and not so_far.going_on:
                prompt = f"{self.who} has {' '.join(map(str, so_far.faces))} at {target}+. Roll a bonus die?"
                options = Option(TAKE_BONUS, "Roll it"), Option(STAND, "Stand")
                return ChoiceNeed("bonus", prompt, options, self.person)
            dice = replace(dice, count=1 if dice.bonus is Bonus.OPTIONAL else dice.owed(so_far.faces))
            label = f"{label}, bonus {'die' if dice.count == 1 else 'dice'}"
        return DiceNeed(self.who, label, dice, target, f"{target}+", self.pool.reasons, self.person)

    def answer(self, so_far: Unfinished | None, answer: Answer) -> Thrown | Unfinished:
        """Take what `need` asked for, or raise `Illegal`."""
        need, before = self.need(so_far), so_far or Unfinished(())
        if isinstance(need, ChoiceNeed):
            if answer == Choice(TAKE_BONUS):
                return replace(before, going_on=True)
            if answer == Choice(STAND):
                return self.thrown(before.faces, typed=before.typed)
            raise Illegal("Roll the bonus die, or stand.")
        if not isinstance(answer, Faces):
            raise Illegal(f"{self.who} has dice to roll.")
        need.dice.check(answer.faces)
        faces, typed = before.faces + answer.faces, before.typed or answer.typed
        return Unfinished(faces, typed) if self.dice.owed(faces) else self.thrown(faces, typed=typed)

    def thrown(self, faces: tuple[int, ...], *, typed: bool = False) -> Thrown:
        return Thrown(faces, read(faces, self.pool.target, self.rules.botch), typed)

    def logged(self, turn: int, thrown: Thrown) -> Rolled:
        """Make the log's entry for a roll that counts its net successes."""
        pool, reading = self.pool, thrown.reading
        return Rolled(
            turn,
            self.who,
            self.label,
            thrown.faces,
            pool.dice,
            SIDES,
            marks(thrown.faces, pool.target),
            self.person,
            target=pool.target,
            goal=f"{pool.target}+",
            reasons=pool.reasons,
            working=arithmetic(reading),
            net=reading.net,
            botched=reading.botched,
            tone=Tone.BAD if reading.failed or reading.botched else Tone.GOOD,
            typed=thrown.typed,
        )


def verdict(reading: Reading, needed: int | None = None) -> Verdict:
    """Judge a roll against a number of net successes. With no number, it fails only if no die succeeds."""
    has_passed = not reading.failed if needed is None else reading.net >= needed
    return Verdict.SUCCESS if has_passed else Verdict.FAILURE


def opposed(net: int, opposing_net: int) -> Verdict:
    """Judge a roll against someone else's: the higher net wins, and a tie is left to the GM."""
    if net == opposing_net:
        return Verdict.TIE
    return Verdict.SUCCESS if net > opposing_net else Verdict.FAILURE


def arithmetic(reading: Reading, times: int = 1) -> str:
    """Show the way from successes to score: `(2 − botch) × 3 = 3`."""
    text = str(reading.successes)
    if reading.botched:
        text += " − botch" if reading.cost == 1 else f" − {reading.cost} botches"
    if times > 1:
        text = f"({text}) × {times}" if reading.botched else f"{text} × {times}"
    if times > 1 or reading.botched:
        return f"{text} = {number(reading.net * times)}"
    return "failed" if reading.failed else counted(reading.successes, "success", "successes")
