"""What a typed line can name, and what it says once it has been read."""

from gm_companion.rules.ids import TitleId
from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes.scene import SceneType
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted, listed
from gm_companion.rules.wrestling.match_types import MatchType
from gm_companion.rules.wrestling.plan import Calling


class Name(Value):
    """A wrestler or a team. One with no members is a wrestler who is not on the roster yet."""

    name: str
    members: tuple[PersonId, ...] = ()
    short: str = ""
    team: tuple["Name", ...] = ()
    """A team's wrestlers, each by his own name."""

    @property
    def possible_winners(self) -> tuple["Name", ...]:
        """A team can be named as the winner, or whichever of its wrestlers takes the fall."""
        return self, *self.team

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, self.short

    def __str__(self) -> str:
        return self.name if self.members else f"{self.name} (new)"


class OwnMove(Value):
    """A move on a wrestler's sheet, which can be named as the finish."""

    name: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,)


class Stake(Value):
    """A title that can be put at stake."""

    id: TitleId
    name: str
    holders: tuple[PersonId, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,)


class Choice(Value):
    label: str
    typed: str
    """What is put in the line when this is chosen."""


class Offer(Value):
    """What could stand in place of some words of a line."""

    start: int
    end: int
    choices: tuple[Choice, ...] = ()
    question: str = ""
    """Why the line cannot be booked as it stands. It is empty if these words are understood."""


class MatchLine(Value):
    sides: tuple[tuple[Name, ...], ...]
    minutes: int
    calling: Calling
    match_type: MatchType | None = None
    winner: Name | None = None
    method: str = ""
    move: str = ""
    stake: Stake | None = None
    run_ins: tuple[Name, ...] = ()
    managers: tuple[Name, ...] = ()
    note: str = ""

    @property
    def everyone(self) -> tuple[Name, ...]:
        return *(name for side in self.sides for name in side), *self.run_ins, *self.managers

    def __str__(self) -> str:
        side = next(
            (each for each in self.sides if any(self.winner in one.possible_winners for one in each)), ()
        )
        finish = " & ".join(each.name for each in side) + " to win" if side else "Ends"
        parts = (
            " v ".join(" & ".join(map(str, each)) for each in self.sides),
            self.match_type and self.match_type.name,
            counted(self.minutes, "minute"),
            self.calling.label,
            self.method and f"{finish} by {self.method}" + f" with the {self.move}" * bool(self.move),
            self.stake and f"for the {self.stake.name}",
            self.run_ins and f"Run-in: {listed(map(str, self.run_ins))}",
            self.managers and f"At ringside: {listed(map(str, self.managers))}",
            self.note and f"Secret note: {self.note}",
        )
        return " · ".join(str(part) for part in parts if part)


class SegmentLine(Value):
    type: SceneType
    everyone: tuple[Name, ...]
    text: str = ""

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.type.label, listed(map(str, self.everyone)), self.text)))


class Reading(Value):
    """One line as it was understood."""

    number: int
    """The line's place in the text, from 1, counting blank lines."""
    line: MatchLine | SegmentLine
    offers: tuple[Offer, ...] = ()

    @property
    def doubt(self) -> Offer | None:
        """The first thing that must be settled before the line can be booked."""
        return next((offer for offer in self.offers if offer.question), None)
