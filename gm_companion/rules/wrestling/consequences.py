"""The kinds of consequence that only a wrestling match leaves behind."""

from typing import ClassVar

from gm_companion.rules.ledger import Consequence, Lasting, Personal
from gm_companion.rules.wrestling.counters import CounterId
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.notes import BeatId
from gm_companion.rules.wrestling.wrestler import Alignment, MoveId


class Injured(Lasting, tag="injury"):
    severity: Severity
    part: str = ""


class Overuse(Personal, tag="overuse"):
    earned: bool = True
    """Whether the wrestler's next match has a doubled Star Factor.

    False when this one has spent the doubling.
    """


class MoveUsed(Personal, tag="move_use"):
    move: MoveId
    times: int = 1

    is_only_for_the_record: ClassVar[bool] = True


class FinishedWith(Personal, tag="finished_with"):
    """One of a wrestler's moves ended the match."""

    move: MoveId

    is_only_for_the_record: ClassVar[bool] = True


class Established(Personal, tag="established"):
    move: MoveId
    established: bool = True
    """Whether the move now has its multiplier. It is false when the GM takes that back."""


class WorkedTogether(Personal, tag="worked_together"):
    """Matches worked with players' characters, whom the text names."""

    matches: int = 1


class NoteMissed(Consequence, tag="note_missed"):
    """Something that the booker wanted and did not get, which the text describes."""

    beat: BeatId = BeatId("")
    """The entry of the hit/missed list; empty for a line that the GM added."""


class Turned(Personal, tag="turn"):
    """A change of alignment, which holds from the wrestler's next match on."""

    alignment: Alignment

    changes_the_summary: ClassVar[bool] = True


class Scouted(Personal, tag="scouted"):
    known: bool = True
    """Whether the players now know the wrestler's exact skills. It is false when the GM takes that back."""


class Counted(Personal, tag="counter"):
    """An amount added to one of a wrestler's counters."""

    counter: CounterId
    amount: int
    stops_at_zero: bool = False
    """Whether the counter was barred from going below 0 when this was entered."""


KINDS: tuple[type[Consequence], ...] = (
    Injured,
    Overuse,
    MoveUsed,
    FinishedWith,
    Established,
    WorkedTogether,
    NoteMissed,
    Turned,
    Scouted,
    Counted,
)
