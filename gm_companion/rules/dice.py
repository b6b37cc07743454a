"""Dice: what to roll, rolling it, and checking faces that were rolled elsewhere."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted

T = TypeVar("T")


class Chance(Protocol):
    """A source of uniform whole numbers, such as `random.Random`."""

    def randrange(self, stop: int, /) -> int: ...


def picked(options: Sequence[T], chance: Chance) -> T:
    return options[chance.randrange(len(options))]


def shuffled(items: Iterable[T], chance: Chance) -> list[T]:
    left = list(items)
    return [left.pop(chance.randrange(size)) for size in range(len(left), 0, -1)]


class Bonus(StrEnum):
    """Whether a die's highest face earns another die."""

    NEVER = "never"
    ALWAYS = "always"
    OPTIONAL = "optional"


class Dice(Value):
    count: int
    sides: int
    bonus: Bonus = Bonus.NEVER

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    def roll(self, chance: Chance) -> tuple[int, ...]:
        """Roll the dice and return the faces, bonus dice last. Optional bonus dice are left to the roller."""
        faces = [chance.randrange(self.sides) + 1 for _ in range(self.count)]
        while self.bonus is Bonus.ALWAYS and self.owed(tuple(faces)):
            faces.append(chance.randrange(self.sides) + 1)
        return tuple(faces)

    def owed(self, faces: tuple[int, ...]) -> int:
        """How many more dice these faces call for. Their order does not matter."""
        earned = 0 if self.bonus is Bonus.NEVER else faces.count(self.sides)
        return self.count + earned - len(faces)

    def check(self, faces: tuple[int, ...], *, whole: bool = False) -> None:
        """Refuse faces that these dice cannot show. Bonus dice may be missing unless `whole`."""
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Illegal(f"A d{self.sides} has no {face}: its faces run from 1 to {self.sides}.")
        owed = self.owed(faces)
        if len(faces) < self.count or owed < 0 or (whole and owed):
            wanted = counted(self.count, "die", "dice")
            if earned := owed + len(faces) - self.count:
                wanted += f" and {counted(earned, 'bonus die', 'bonus dice')} (one for each {self.sides})"
            raise Illegal(f"This roll takes {wanted}, not {counted(len(faces), 'face')}.")


class Unfinished(Value):
    """A roll that still has bonus dice to come."""

    faces: tuple[int, ...]
    typed: bool = False
    going_on: bool = False
    """Whether a roller who may stand has chosen to take the next bonus die."""
