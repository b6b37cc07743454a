"""What the GM ticks at a match's bell: the beats that were hit, and the moves that are now established."""

from collections.abc import Callable, Iterator
from functools import partial

from gm_companion.campaign.bouts import bouts, consequences
from gm_companion.campaign.bouts.consequences import Review
from gm_companion.campaign.bouts.ticks import Tick
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling import careers
from gm_companion.rules.game import Status
from gm_companion.rules.people import PersonId
from gm_companion.rules.wrestling import establishing
from gm_companion.rules.wrestling.beats import checklist
from gm_companion.rules.wrestling.consequences import Established, MoveUsed
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.rulings import MarkBeat
from gm_companion.rules.wrestling.wrestler import MoveKind, Wrestler


def ticks(db: Db, review: Review) -> Iterator[Tick]:
    """Yield the boxes of a match's bell. A segment's has none."""
    if not isinstance(match := review.state, Match):
        return
    for person in dict.fromkeys(each.person for each in review.kept if isinstance(each, MoveUsed)):
        if person in match.plan.in_the_ring:
            yield from _moves_to_establish(db, review, person)
    for beat in checklist(match):
        mark = partial(
            bouts.answer,
            game=GAME,
            bout_id=review.head.id,
            given=MarkBeat(beat.id, not beat.hit),
            label="Mark a story beat",
        )
        toggle = None if review.head.status is Status.FINAL else mark
        yield Tick(
            f"{'Hit' if beat.hit else 'Missed'}: {beat.text}", "Tick what was hit.", bool(beat.hit), toggle
        )


def _moves_to_establish(db: Db, review: Review, person: PersonId) -> Iterator[Tick]:
    """Offer each move that is used enough, counting this match, and was not established when it began."""
    sheet, at_the_start = review.sheets[person], review.state.booking.person(person)
    assert isinstance(sheet, Wrestler)
    waiting = {move.id for move in at_the_start.moves if not move.established}
    if not waiting:
        return
    books, matches = ledger.ledgers(db, [person])[person], careers.last_matches(db, person)
    if review.head.status is not Status.FINAL:
        books, matches = (
            establishing.with_match(books, review.head.id, person, review.kept),
            [*matches, review.head.id],
        )
    for use in establishing.move_uses(sheet, books, matches):
        move, line = use.move, Established(person, use.move.id)
        is_listed = line in review.kept
        if move.id in waiting and use.is_used_enough and (is_listed or not move.established):
            did = "ended" if move.kind is MoveKind.FINISHER else "in"
            often = f"{did} {sum(use.lately)} of {len(use.lately)}"
            yield Tick(
                f"Establish {review.who(person)}’s {move.name} ({often})",
                "We suggest it from the last matches.",
                is_listed,
                _toggle(review, line),
            )


def _toggle(review: Review, line: Established) -> Callable[[Db], None] | None:
    """Return the operation that puts a line in the bell's list, or leaves it out."""
    if review.head.status is Status.FINAL:
        return None
    for at, each in enumerate(review.lines):
        if each.consequence == line:
            return partial(consequences.drop, bout_id=review.head.id, index=at, dropped=not each.dropped)
    return lambda db: consequences.add(db, review.head.id, line)
