"""What players may know of the rolls in a segment."""

from gm_companion.documents.account import Throw, in_full
from gm_companion.documents.model import Audience
from gm_companion.documents.scenes import SceneDocuments
from gm_companion.documents.wrestling.knowledge import knows
from gm_companion.rules.log import Drawn, Rolled, Tone
from gm_companion.rules.words import number
from gm_companion.rules.wrestling.segments import SEGMENTS, Segment


def _disclose(segment: Segment, entry: Rolled | Drawn) -> Throw | None:
    """Of a wrestler whom they have not scouted, players see what he scored and not the dice."""
    if not isinstance(entry, Rolled) or entry.net is None:
        return None
    if knows(Audience.PLAYER, segment.booking.person(entry.person), segment.rules):
        return in_full(entry)
    result = f"net {number(entry.net)}" + ", botch" * entry.botched
    tone = Tone.GOOD if entry.net > 0 and not entry.botched else Tone.BAD
    return Throw(entry.who, entry.label, result, reasons="not scouted", tone=tone, person=entry.person)


DOCUMENTS = SceneDocuments(SEGMENTS, _disclose)
