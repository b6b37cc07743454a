"""The ladder of skill levels."""

from bisect import bisect_right

from gm_companion.rules.values import Value


class Level(Value):
    rank: int
    name: str
    xp: int
    dice: int
    target: int

    @property
    def psychology_dice(self) -> int:
        """The modifier for a match called in the ring by wrestlers of this Psychology."""
        return self.rank - AVERAGE.rank

    @property
    def lower(self) -> "Level":
        return LEVELS[max(0, self.rank - 1)]

    @property
    def higher(self) -> "Level | None":
        return LEVELS[self.rank + 1] if self.rank + 1 < len(LEVELS) else None


LEVELS = (
    Level(0, "Untrained", 0, 1, 10),
    Level(1, "Horrendous", 1, 1, 9),
    Level(2, "Disappointing", 50, 1, 8),
    Level(3, "Mediocre", 100, 2, 8),
    Level(4, "Average", 250, 2, 7),
    Level(5, "Impressive", 500, 3, 7),
    Level(6, "Elite", 1500, 3, 6),
    Level(7, "Legendary", 2500, 4, 6),
    Level(8, "Mythical", 5000, 5, 6),
)
DISAPPOINTING, AVERAGE, IMPRESSIVE = LEVELS[2], LEVELS[4], LEVELS[5]
_BARS = [level.xp for level in LEVELS]


def level_at(xp: int) -> Level:
    return LEVELS[max(0, bisect_right(_BARS, xp) - 1)]


def level_named(name: str) -> Level | None:
    return next((level for level in LEVELS if level.name.casefold() == name.strip().casefold()), None)
