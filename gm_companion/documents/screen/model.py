"""The pictures of the player screen. It paints these and reads nothing else, so it has no secret to show."""

from enum import StrEnum

from gm_companion.documents.account import Panel, Remark, Throw
from gm_companion.documents.bills import Billing
from gm_companion.documents.model import Fact, Portrait
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value

UNKNOWN = "?"
"""What the tale of the tape has in place of something that players do not know."""


class Corner(Value):
    """One side of a bout, or one person in a scene. Its place among the corners gives it its colour."""

    name: str
    people: tuple[PersonId, ...]
    portraits: tuple[Portrait, ...]
    about: str = ""
    """A lone person's description, or the members of a team."""
    record: str = ""
    note: str = ""
    """How the side stands now: `booed`, `1 warning`."""
    is_out: bool = False


class Measure(Value):
    """A row of the tale of the tape, with a value for each corner."""

    label: str
    values: tuple[str, ...]


class Cell(Value):
    """A spot or a round in the strip."""

    text: str
    is_played: bool = False
    is_current: bool = False
    corner: int | None = None
    """The corner that had the better of it."""
    tone: Tone = Tone.PLAIN


class Stance(StrEnum):
    """How a grappler is drawn."""

    READY = "stands off"
    LOCKED = "holds and is held"
    HOLDING = "has the hold"
    HELD = "is held"
    PINNING = "has the pin"
    PINNED = "is pinned"


class Score(Value):
    """What a finished spot or round came to."""

    figure: str
    label: str = ""
    tone: Tone = Tone.PLAIN
    corner: int | None = None


class Action(Value):
    """The latest spot, round or check."""

    kicker: str
    """The small line above the headline: `Minute 5`."""
    headline: str = ""
    throws: tuple[Throw, ...] = ()
    remarks: tuple[Remark, ...] = ()
    score: Score | None = None
    stances: tuple[Stance, ...] = ()


class Moment(Value):
    """Something to cheer in the middle of a bout, which crosses the screen as it happens."""

    shout: str
    words: str = ""
    stars: int = 0


class Finale(Value):
    shout: str
    """The largest words: `Knockout`, `New champion`."""
    result: str
    winner: int | None = None
    is_grand: bool = False


class Board(Value):
    """A bout, a scene or the table between fights. With no action or finale it is the tale of the tape."""

    title: str
    subtitle: str = ""
    corners: tuple[Corner, ...] = ()
    is_contest: bool = True
    """Whether the corners are against each other, as the people of a scene are not."""
    stake: str = ""
    tape: tuple[Measure, ...] = ()
    terms: tuple[Fact, ...] = ()
    narration: str = ""
    """The GM's words before the bout or, once it is over, after it."""
    seats: tuple[Panel, ...] = ()
    action: Action | None = None
    strip: tuple[Cell, ...] = ()
    stars: int | None = None
    standing: str = ""
    """A few words beside the strip: `4 more for the next star`."""
    moment: Moment | None = None
    finale: Finale | None = None
    told: int = 0
    """The number of lines that players have been told, which grows with play and falls with an undo."""

    def corner_of(self, person: PersonId) -> int | None:
        return next((place for place, corner in enumerate(self.corners) if person in corner.people), None)


class Billed(Value):
    billing: Billing
    result: str = ""
    is_next: bool = False


class Bill(Value):
    """A show's poster, with the results so far."""

    title: str
    subtitle: str
    lead: str
    bouts: tuple[Billed, ...]
    """The card from the top down, so the main event is first."""
    also: tuple[str, ...] = ()


Picture = Board | Bill
