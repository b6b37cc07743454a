"""The wrestlers who need the GM between shows: the hurt, the overused, the improving and the forgotten."""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, func, select, tuple_

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, bouts, postings, shows
from gm_companion.campaign.wrestling import careers
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.words import capitalised, counted
from gm_companion.rules.wrestling import establishing
from gm_companion.rules.wrestling.consequences import Injured, MoveUsed, Overuse
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler

SHOWS_UNBOOKED = 3
"""How many shows a wrestler can miss, with nothing booked, before the GM is reminded."""
MOST_UNBOOKED = 12

_PERSON = schema.people.c


def due(db: Db) -> list[Reminder]:
    carrying = select(postings.c.person_id).where(postings.c.kind.in_((Injured.kind(), Overuse.kind())))
    began_overused = func.json_extract(_PERSON.sheet, "$.overused").is_not(None)
    wrestlers = people.several(db, GAME, _active(db, _PERSON.id.in_(carrying) | began_overused))
    return [
        *(_healing(each, injury) for each in wrestlers for injury in each.injuries),
        *(
            Reminder(
                "Overused", each.name, "The next match has a doubled Star Factor", ROSTER, each.id, Tone.BAD
            )
            for each in wrestlers
            if each.overused
        ),
        *_moves_to_establish(db),
        *_unbooked(db),
    ]


def _active(db: Db, condition: ColumnElement[bool]) -> Sequence[PersonId]:
    query = select(_PERSON.id).where(_PERSON.game == GAME.name, ~_PERSON.retired, condition)
    return db.scalars(query.order_by(_PERSON.player.desc(), _PERSON.name_key)).all()


def _healing(wrestler: Wrestler, injury: Injury) -> Reminder:
    hurt = capitalised(str(injury))
    if injury.shows_left:
        detail = f"{hurt}, for {counted(injury.shows_left, 'more show')}"
        return Reminder("Injured", wrestler.name, detail, ROSTER, wrestler.id, Tone.BAD)
    return Reminder("Heals", wrestler.name, f"{hurt}: fit for the next show", ROSTER, wrestler.id, Tone.GOOD)


def _moves_to_establish(db: Db) -> Iterator[Reminder]:
    users = select(postings.c.person_id).where(postings.c.kind == MoveUsed.kind())
    ids = list(_active(db, _PERSON.sheet.contains('"established":false') & _PERSON.id.in_(users)))
    books = ledger.ledgers(db, ids)
    for sheet in people.sheets(db, GAME, ids):
        for use in establishing.move_uses(sheet, books[sheet.id], careers.last_matches(db, sheet.id)):
            if use.suggested:
                detail = f"{use.move.name}, in {sum(use.lately)} of the last {len(use.lately)} matches"
                yield Reminder("Establish?", sheet.name, detail, ROSTER, sheet.id, Tone.GOOD)


def _unbooked(db: Db) -> Iterator[Reminder]:
    recent = calendar.shows_up_to(db, calendar.current_show(db), SHOWS_UNBOOKED)
    if len(recent) < SHOWS_UNBOOKED:
        return
    since = select(shows.c.id).where(
        shows.c.kind == calendar.SHOW, tuple_(shows.c.date, shows.c.id) >= recent[-1]
    )
    seen = select(appearances.c.person_id).join(bouts).where(bouts.c.show_id.in_(since))
    ids, detail = (
        _active(db, _PERSON.id.not_in(seen)),
        f"On none of the last {SHOWS_UNBOOKED} cards, nor a coming one",
    )
    for sheet in people.sheets(db, GAME, list(ids[:MOST_UNBOOKED])):
        yield Reminder("Not booked", sheet.name, detail, ROSTER, sheet.id)
    if more := len(ids[MOST_UNBOOKED:]):
        yield Reminder("Not booked", f"And {more:,} more", detail, ROSTER, ids[MOST_UNBOOKED])
