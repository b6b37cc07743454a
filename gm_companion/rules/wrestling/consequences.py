"""The kinds of consequence that only a wrestling match leaves behind."""

from typing import ClassVar

from gm_companion.rules.ledger import Consequence, Lasting, Personal
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.notes import BeatId
from gm_companion.rules.wrestling.wrestler import MoveId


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


class WorkedTogether(Personal, tag="worked_together"):
    """Matches worked with players' characters, whom the text names."""

    matches: int = 1


class NoteMissed(Consequence, tag="note_missed"):
    """Something that the booker wanted and did not get, which the text describes."""

    beat: BeatId = BeatId("")
    """The entry of the hit/missed list; empty for a line that the GM added."""


KINDS: tuple[type[Consequence], ...] = (Injured, Overuse, MoveUsed, FinishedWith, WorkedTogether, NoteMissed)
