"""Something that needs the GM before the next show."""

from gm_companion.rules.log import Tone
from gm_companion.rules.story import BeatId
from gm_companion.rules.values import Value


class Reminder(Value):
    heading: str
    """The sort of thing that it is, in a word or two."""
    title: str
    detail: str
    screen: str
    """The screen on which it is dealt with."""
    item: int
    """The id of the person, title or storyline on that screen."""
    tone: Tone = Tone.PLAIN
    beat: BeatId | None = None
    """The planned beat that it is about, which can be booked from the reminder itself."""
