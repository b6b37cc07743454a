"""Announcing in a bout's log what finalising it has made of its people, such as a new level."""

from collections.abc import Iterator
from contextlib import contextmanager

from gm_companion.campaign.bouts import log
from gm_companion.campaign.bouts.consequences import Review
from gm_companion.campaign.people import people
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.ids import BoutId
from gm_companion.rules.log import Event, Ruling, standing
from gm_companion.rules.values import replace

_KEY = "milestone:"


@contextmanager
def announced(db: Db, found: Review) -> Iterator[None]:
    """Log the milestones that the bout's people reach through whatever is posted inside this block."""
    changed = {each.whose for each in found.kept if not each.is_only_for_the_record}
    cast = [person for person in found.names if person in changed]
    before = people.several(db, found.game, cast)
    yield
    pairs = zip(before, people.several(db, found.game, cast), strict=True)
    if events := [each for pair in pairs for each in found.presenter.milestones(*pair, found.rules)]:
        # Under a turn that players have not heard of, an announcement would give away its heading.
        entries = standing(log.of_bout(db, found.head.id))
        turn = max((each.turn for each in entries if isinstance(each, Event) and each.told), default=0)
        log.append(
            db, found.head.id, [replace(each, turn=turn, key=f"{_KEY}{at}") for at, each in enumerate(events)]
        )


def of_bout(db: Db, bout_id: BoutId) -> list[Event]:
    entries = standing(log.of_bout(db, bout_id))
    return [each for each in entries if isinstance(each, Event) and each.key.startswith(_KEY)]


def strike(db: Db, bout_id: BoutId) -> None:
    """Strike out a reopened bout's announcements."""
    if events := of_bout(db, bout_id):
        text = "Reopened, so what was announced at the end is taken back."
        log.append(db, bout_id, [Ruling(events[-1].turn, text, strikes=tuple(each.key for each in events))])
