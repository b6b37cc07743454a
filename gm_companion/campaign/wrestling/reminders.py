"""The wrestlers who need the GM between shows: the hurt, the overused, the improving and the forgotten."""

from collections.abc import Iterator, Sequence

from sqlalchemy import bindparam, select, tuple_

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, from_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import bouts, postings, shows
from gm_companion.campaign.wrestling import careers, injuries, roll_call
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.words import capitalised, counted
from gm_companion.rules.wrestling import establishing
from gm_companion.rules.wrestling.consequences import Overuse
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler

SHOWS_UNBOOKED = 3
"""How many shows a wrestler can miss, with nothing booked, before the GM is reminded."""
MOST_UNBOOKED = 12

_PERSON = schema.people.c
_MARKED_ON_THEIR_SHEETS = Prepared(select(_PERSON.id).where(schema.IS_TO_BE_WATCHED))
_OVERUSES = Prepared(
    select(postings.c.data).where(ledger.is_of_kind(Overuse)).order_by(postings.c.moment, postings.c.id)
)
_SHOWS_SINCE = select(shows.c.id).where(
    shows.c.kind == calendar.SHOW,
    tuple_(shows.c.date, shows.c.id) >= tuple_(bindparam("day"), bindparam("first")),
)
_FORGOTTEN = roll_call.Absentees(bouts.c.show_id.in_(_SHOWS_SINCE))


def due(db: Db) -> list[Reminder]:
    candidates = [*injuries.carried(db), *_last_overused(db), *db.column(_MARKED_ON_THEIR_SHEETS)]
    wrestlers = people.several(db, GAME, (each.id for each in roll_call.active_among(db, candidates)))
    return [
        *(_healing(each, injury) for each in wrestlers for injury in each.injuries),
        *(
            Reminder(
                "Overused", each.name, "The next match has a doubled Star Factor", ROSTER, each.id, Tone.BAD
            )
            for each in wrestlers
            if each.overused
        ),
        *_moves_to_establish(db, wrestlers),
        *_unbooked(db),
    ]


def _last_overused(db: Db) -> list[PersonId]:
    latest = {each.person: each for each in (from_json(data, Overuse) for data in db.column(_OVERUSES))}
    return [person for person, overuse in latest.items() if overuse.earned]


def _healing(wrestler: Wrestler, injury: Injury) -> Reminder:
    hurt = capitalised(str(injury))
    if injury.shows_left:
        detail = f"{hurt}, for {counted(injury.shows_left, 'more show')}"
        return Reminder("Injured", wrestler.name, detail, ROSTER, wrestler.id, Tone.BAD)
    return Reminder("Heals", wrestler.name, f"{hurt}: fit for the next show", ROSTER, wrestler.id, Tone.GOOD)


def _moves_to_establish(db: Db, wrestlers: Sequence[Wrestler]) -> Iterator[Reminder]:
    ids = [each.id for each in wrestlers if not all(move.established for move in each.moves)]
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
    day, first = recent[-1]
    detail = f"On none of the last {SHOWS_UNBOOKED} cards, nor a coming one"
    count, forgotten = _FORGOTTEN.find(db, MOST_UNBOOKED + 1, day=day, first=first)
    for each in forgotten[:MOST_UNBOOKED]:
        yield Reminder("Not booked", each.name, detail, ROSTER, each.id)
    if count > MOST_UNBOOKED:
        yield Reminder("Not booked", f"And {count - MOST_UNBOOKED:,} more", detail, ROSTER, forgotten[-1].id)
