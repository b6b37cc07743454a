"""The list at the bell: what the rules propose, with the GM's edits laid over it.

Only the edits are stored. So when a ruling changes the bout after the bell, the list follows it, and the
GM's own awards are still there.
"""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts, pending_results
from gm_companion.campaign.bouts.pending_results import Line
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.shows import calendar, titles
from gm_companion.campaign.shows.titles import VACANT
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.wrestling import move_names, skill_names
from gm_companion.registry import game_named, presenter_for
from gm_companion.rules.booking import Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace

DRAW, NO_CONTEST, ALL_LOST = 1, 0, -1
"""The amount of a result that has no winner."""

_LAST = 2**62
"""A moment after all that has happened."""


class Review(Value):
    """All that the bell shows of a bout."""

    head: bouts.Header
    state: Any
    lines: tuple[Line, ...]
    sides: tuple[Side, ...]
    names: dict[PersonId, str]
    """Those who are still in the campaign."""
    accounts: tuple[str, ...]
    title: str = ""
    champion: Side = VACANT
    """Going in."""
    set_aside: tuple[Line, ...] = ()
    """The GM's edits to lines that are not proposed just now. They come back with their lines."""

    @property
    def game(self) -> AnyGame:
        return game_named(self.head.game)

    @property
    def kept(self) -> tuple[Consequence, ...]:
        return tuple(line.consequence for line in self.lines if not line.dropped)

    @property
    def defender(self) -> Side | None:
        """The side that the champion is on, perhaps with a partner or a substitute."""
        champions = set(self.champion.members)
        for side in self.sides:
            if titles.is_same_side(side, self.champion) or (champions and champions <= set(side.members)):
                return side
        return None

    def side(self, name: str) -> Side:
        """A champion may keep the title without being in the bout."""
        return next((side for side in (*self.sides, self.champion) if side.name == name), Side(name, ()))


def review(db: Db, bout_id: BoutId) -> Review:
    """The list as it stands; for a finalised bout, what was posted."""
    head = bouts.header(db, bout_id)
    if head is None:
        raise Gone("bout")
    game = game_named(head.game)
    if head.status not in (Status.OVER, Status.FINAL):
        raise Illegal(f"The bell has not rung for this {game.bout_noun}, so it has no consequences yet.")
    state, c = bouts.state_of(db, game, bout_id), schema.people.c
    booking = game.booking(state)
    present = set(db.scalars(select(c.id).where(c.id.in_([person.id for person in booking.people]))))
    names = {person.id: person.name for person in booking.people if person.id in present}
    found = Review(head, state, (), game.sides(booking), names, game.accounts(settings.house_rules(db, game)))
    if head.title_id:
        champion = titles.champion(db, head.title_id, place_in_time(db, head))
        found = replace(found, title=titles.get(db, head.title_id).name, champion=champion)
    if head.status is Status.FINAL:
        return replace(found, lines=tuple(Line(each, each) for each in ledger.posted_by(db, bout_id)))
    pending = pending_results.of_bout(db, bout_id)
    due = game.consequences(state)
    if overruling := pending.overruling(game, state):
        due = presenter_for(game).overruled(state, overruling, due)
    proposals = move_names.in_todays_names(db, bout_id, due)
    lines, set_aside = _merged(found, proposals, pending.lines, overruled=overruling is not None)
    renamed = skill_names.in_todays_names(db, bout_id, (line.consequence for line in lines))
    today = (replace(line, consequence=each) for line, each in zip(lines, renamed, strict=True))
    return replace(found, lines=tuple(today), set_aside=set_aside)


def edit(db: Db, bout_id: BoutId, index: int, consequence: Consequence) -> None:
    found = _open_review(db, bout_id)
    _check(found, consequence)
    lines = list(found.lines)
    lines[index] = replace(lines[index], consequence=consequence)
    _keep(db, found, lines, "Edit a consequence")
    if consequence.kind is Kind.RESULT:
        bouts.summarise(db, bout_id)


def drop(db: Db, bout_id: BoutId, index: int, dropped: bool = True) -> None:
    """Leave a line out, or put it back."""
    found = _open_review(db, bout_id)
    lines = list(found.lines)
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
    c = schema.bouts.c
    date, moment = db.execute(select(c.date, c.posted_moment).where(c.id == head.id)).one()
    show_date = db.scalar(select(schema.shows.c.date).where(schema.shows.c.id == show_id))
    return pending.dated or show_date or date, moment or _LAST


def _merged(
    found: Review, proposals: Iterable[Consequence], drafted: Iterable[Line], *, overruled: bool
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """The list, and the edits that have no line in it."""
    edits = [_under_todays_title(line, found.title) for line in drafted]

    def as_edited(proposed: Consequence) -> Line:
        line = next((line for line in edits if line.proposed == proposed), None)
        return edits.pop(edits.index(line)) if line else Line(proposed, proposed)

    result = as_edited(_result(found))
    proposals = (*_title(found, result, overruled=overruled), *proposals)
    lines = [result, *map(as_edited, proposals), *(line for line in edits if line.proposed is None)]
    return (
        tuple(line for line in lines if line.consequence.person in (NOBODY, *found.names)),
        tuple(line for line in edits if line.proposed and (line.edited or line.dropped)),
    )


def _under_todays_title(line: Line, title: str) -> Line:
    """The title may have been renamed since the GM edited its line."""
    if line.proposed is None or line.proposed.kind is not Kind.TITLE:
        return line
    consequence, proposed = (replace(each, text=title) for each in (line.consequence, line.proposed))
    return replace(line, consequence=consequence, proposed=proposed)


def _result(found: Review) -> Consequence:
    outcome = found.game.outcome(found.state)
    assert outcome is not None
    if outcome.winner:
        return Consequence(Kind.RESULT, subject=outcome.winner.name, text=outcome.text)
    undecided = ALL_LOST if presenter_for(found.game).all_lost(found.state) else NO_CONTEST
    return Consequence(Kind.RESULT, amount=DRAW if outcome.drawn else undecided, text=outcome.text)


def _title(found: Review, result: Line, *, overruled: bool) -> tuple[Consequence, ...]:
    """The title follows the result as the GM has it. Without a winner it stays where it is."""
    if not found.title:
        return ()
    winner = "" if result.dropped else result.consequence.subject
    holder, defender = winner or found.champion.name, found.defender
    can_take = overruled or presenter_for(found.game).can_take_title(found.state)
    if defender and (winner in ("", defender.name) or not can_take):
        holder = defender.name if titles.is_same_side(defender, found.champion) else found.champion.name
    return (Consequence(Kind.TITLE, subject=holder, text=found.title),)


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
    kind, subject = consequence.kind, consequence.subject
    if consequence.person not in (NOBODY, *found.names):
        raise Gone(found.game.person_noun)
    if abs(consequence.amount) > MAX_NUMBER:
        raise Illegal(f"An amount is at most {MAX_NUMBER:,}.")
    if kind is Kind.RESULT and subject not in ("", *(side.name for side in found.sides)):
        raise Illegal(f"{subject} was not in this {found.game.bout_noun}.")
    if kind in (Kind.RESULT, Kind.NOTE_MISSED) and not consequence.text.strip():
        raise Illegal("Say how it ended." if kind is Kind.RESULT else "Say what was missed.")
    if kind is Kind.INJURY:
        severities = [option.key for option, _ in presenter_for(found.game).injuries(found.state)]
        if subject not in severities or consequence.amount < 0:
            raise Illegal("An injury needs a severity from the injury table, and lasts 0 shows or more.")
    if kind in (Kind.CHANGE, Kind.MOVE_USE, Kind.FINISHED_WITH, Kind.BURNED_TOWN) and not subject.strip():
        missing = {Kind.CHANGE: "what is awarded", Kind.BURNED_TOWN: "the town"}.get(kind, "the move")
        raise Illegal(f"Name {missing}.")
