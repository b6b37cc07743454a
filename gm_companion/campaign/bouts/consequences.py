"""The list at the bell: what the rules propose, with the GM's edits laid over it.

Only the edits are stored. So when a ruling changes the bout after the bell, the list follows it, and the
GM's own awards are still there.
"""

from collections.abc import Iterable

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts, pending_results
from gm_companion.campaign.bouts.pending_results import Line
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.shows import calendar, titles
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.registry import presenter_for, rules_of
from gm_companion.rules.bell import Bell
from gm_companion.rules.booking import Undecided
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import (
    Consequence,
    Result,
    TitleDecided,
    Unclaimed,
)
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace

_LAST = 2**62
"""A moment after all that has happened."""


class Review(Bell, kw_only=True):
    """All that the bell shows of a bout."""

    head: bouts.Header
    lines: tuple[Line, ...] = ()
    set_aside: tuple[Line, ...] = ()
    """The GM's edits to lines that are not proposed just now. They come back with their lines."""

    @property
    def kept(self) -> tuple[Consequence, ...]:
        return tuple(line.consequence for line in self.lines if not line.dropped)


def review(db: Db, bout_id: BoutId) -> Review:
    """A bout's list of consequences as it stands; for a finalised bout, what was posted."""
    head = bouts.get_header(db, bout_id)
    game = rules_of(head)
    if head.status not in (Status.OVER, Status.FINAL):
        raise Illegal(f"The bell has not rung for this {game.bout_noun}, so it has no consequences yet.")
    state, c = bouts.state_of(db, game, bout_id), schema.people.c
    booking = game.booking(state)
    present = set(db.scalars(select(c.id).where(c.id.in_([person.id for person in booking.people]))))
    names = {person.id: person.name for person in booking.people if person.id in present}
    found = Review(
        head=head,
        game=game,
        presenter=presenter_for(game),
        state=state,
        sides=game.sides(booking),
        names=names,
        sheets={sheet.id: sheet for sheet in people.sheets(db, game, list(names))},
        rules=settings.house_rules(db, game),
    )
    if head.title_id:
        champion = titles.champion(db, head.title_id, place_in_time(db, head))
        found = replace(found, title=titles.get(db, head.title_id).name, champion=champion)
    if head.status is Status.FINAL:
        return replace(found, lines=tuple(Line(each, each) for each in ledger.posted_by(db, bout_id)))
    pending = pending_results.of_bout(db, bout_id)
    due = game.consequences(state)
    if overruling := pending.overruling(game, state):
        due = found.presenter.overruled(state, overruling, due)
    lines, set_aside = _merged(found, due, pending.lines, overruled=overruling is not None)
    return replace(found, lines=lines, set_aside=set_aside)


def edit(db: Db, bout_id: BoutId, index: int, consequence: Consequence) -> None:
    found = _open_review(db, bout_id)
    _check(found, consequence)
    lines = list(found.lines)
    lines[index] = replace(lines[index], consequence=consequence)
    _keep(db, found, lines, "Edit a consequence")
    if isinstance(consequence, Result):
        bouts.summarise(db, bout_id)


def drop(db: Db, bout_id: BoutId, index: int, dropped: bool = True) -> None:
    """Leave a line out, or put it back."""
    found = _open_review(db, bout_id)
    lines = list(found.lines)
    proposed = lines[index].proposed
    if dropped and proposed and (ruling := found.handler(proposed).ruling_to_drop(proposed)):
        bouts.answer(db, found.game, bout_id, ruling, "Drop a consequence")
        return
    lines[index] = replace(lines[index], dropped=dropped)
    _keep(db, found, lines, "Drop a consequence" if dropped else "Keep a consequence")


def add(db: Db, bout_id: BoutId, *added: Consequence) -> None:
    found = _open_review(db, bout_id)
    for consequence in added:
        _check(found, consequence)
    _keep(db, found, (*found.lines, *map(Line, added)), "Add a consequence")


def place_in_time(db: Db, head: bouts.Header) -> tuple[str, int]:
    """A bout's date and moment in a lineage. One outside any show counts as fought at the current one."""
    pending = pending_results.of_bout(db, head.id)
    show_id = calendar.anchor(db, head.show_id) if pending.counted_from is None else pending.counted_from
    bout, show = db.row(schema.bouts, head.id), db.row(schema.shows, show_id)
    assert bout is not None
    return pending.dated or (show or bout).date, bout.posted_moment or _LAST


def _merged(
    found: Review, proposals: Iterable[Consequence], stored: Iterable[Line], *, overruled: bool
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """Return the list with the GM's edits laid over it, and the edits that have no line in it."""
    edits = [_in_todays_names(line, found) for line in stored]

    def as_edited(proposed: Consequence) -> Line:
        for line in edits:
            if line.proposed and line.proposed.key == proposed.key:
                edits.remove(line)
                return replace(
                    line, consequence=line.consequence if line.edited else proposed, proposed=proposed
                )
        return Line(proposed, proposed)

    lines = []
    if found.game.kind is not BoutKind.SCENE:
        outcome = found.game.outcome(found.state)
        assert outcome is not None
        result = as_edited(Result(outcome.decision, text=outcome.text))
        lines = [result, *map(as_edited, _title(found, result, overruled=overruled))]
    lines += [*map(as_edited, proposals), *(line for line in edits if line.proposed is None)]
    return (
        tuple(line for line in lines if line.consequence.whose in (NOBODY, *found.names)),
        tuple(line for line in edits if line.proposed and (line.edited or line.dropped)),
    )


def _in_todays_names(line: Line, found: Review) -> Line:
    """Reword a title's line, since the title or its holder may have been renamed since it was edited."""
    if not (isinstance(line.consequence, TitleDecided) and isinstance(line.proposed, TitleDecided)):
        return line
    return replace(
        line,
        consequence=found.title_to(line.consequence.holder),
        proposed=found.title_to(line.proposed.holder),
    )


def _title(found: Review, result: Line, *, overruled: bool) -> tuple[Consequence, ...]:
    """Propose that the title follow the result as the GM has it. Without a winner it stays where it is."""
    if not found.title:
        return ()
    assert isinstance(result.consequence, Result)
    decision, defender = result.consequence.decision, found.defender
    winner = None if result.dropped or isinstance(decision, Undecided) else found.side(decision)
    can_take = overruled or found.presenter.can_take_title(found.state)
    if winner and (defender is None or (winner != defender and can_take)):
        return (found.title_to(winner.id),)
    if defender and defender.is_same_as(found.champion):
        return (found.title_to(defender.id),)
    return (found.title_to(Unclaimed.KEPT if found.champion.name else Unclaimed.VACANT),)


def _open_review(db: Db, bout_id: BoutId) -> Review:
    found = review(db, bout_id)
    if found.head.status is Status.FINAL:
        raise Illegal(f"This {found.game.bout_noun} is finalised. Reopen it to change it.")
    return found


def _keep(db: Db, found: Review, lines: Iterable[Line], label: str) -> None:
    pending = pending_results.of_bout(db, found.head.id)
    pending_results.store(db, found.head.id, replace(pending, lines=(*lines, *found.set_aside)))
    db.describe(label, Place(found.head.game, found.head.id))


def _check(found: Review, consequence: Consequence) -> None:
    if consequence.whose not in (NOBODY, *found.names):
        raise Gone(found.game.person_noun)
    if type(consequence) not in found.presenter.handlers:
        raise Illegal(f"A {found.game.bout_noun} cannot leave that behind.")
    found.handler(consequence).check(consequence, found)
