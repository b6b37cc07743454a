"""Adding, editing and removing people."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete as delete_rows
from sqlalchemy import insert, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, summaries
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, Place, to_json
from gm_companion.registry import storage_for
from gm_companion.rules.booking import PersonT
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame, Game
from gm_companion.rules.ledger import BY_HAND, Consequence, Personal, only
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, name_key, numbered

ROSTER = "roster"


def add(db: Db, game: Game[Any, PersonT, Any, Any], person: PersonT) -> PersonId:
    (person_id,) = add_all(db, game, [person])
    db.describe(f"Add {person.name}", Place(ROSTER, person_id))
    return person_id


def add_all(db: Db, game: Game[Any, PersonT, Any, Any], newcomers: Sequence[PersonT]) -> list[PersonId]:
    table = schema.people
    ids_by_name = select(table.c.name_key, table.c.id).where(table.c.game == game.name)
    taken = set(db.scalars(ids_by_name))
    rows, carried = [], []
    for person in newcomers:
        if name_key(person.name) in taken:
            raise name_taken(game, person.name)
        taken.add(name_key(person.name))
        storage_for(game.name).check_sheet_size(None, person)
        sheet, postings = game.reconcile(person, (), person, BY_HAND)
        rows.append(_columns(game, sheet, person))
        carried.append(postings)
    if rows:
        db.execute(insert(table), rows)
    known = {key: person_id for key, person_id in db.execute(ids_by_name)}  # noqa: C416 (rows are not pairs to mypy)
    ids = [known[name_key(person.name)] for person in newcomers]
    ledger.post(
        db,
        (
            replace(each, person=who)
            for who, own in zip(ids, carried, strict=True)
            for each in only(Personal, own)
        ),
    )
    db.describe(f"Add {counted(len(ids), game.person_noun)}", Place(ROSTER, ids[0] if ids else NOBODY))
    return ids


def save(db: Db, game: Game[Any, PersonT, Any, Any], edited: PersonT, reason: str = BY_HAND) -> None:
    """Make a person as given. A change to anything that the ledger keeps is posted, with the reason."""
    if people.named(db, game, edited.name) not in (None, edited.id):
        raise name_taken(game, edited.name)
    save_all(db, game, [edited], reason)
    db.describe(f"Edit {edited.name}", Place(ROSTER, edited.id))


def save_all(db: Db, game: Game[Any, PersonT, Any, Any], edits: Sequence[PersonT], reason: str) -> None:
    ids = [person.id for person in edits]
    books = ledger.ledgers(db, ids)
    postings: list[Consequence] = []
    changed, renamed = {}, []
    for old, edited in zip(people.sheets(db, game, ids), edits, strict=True):
        storage_for(game.name).check_sheet_size(old, edited)
        corrected = storage_for(game.name).correct_postings(db, books[old.id], edited)
        sheet, own = game.reconcile(old, corrected, edited, reason)
        postings += own
        columns = _columns(game, sheet, edited)
        if sheet != old or own:
            changed[old.id] = columns
        if sheet.name != old.name:
            renamed.append(old.id)
    db.update_each(schema.people, changed.items())
    ledger.post(db, postings)
    for bout_id in {bout_id for person in renamed for bout_id in bouts.booked_with(db, person)}:
        bouts.summarise(db, bout_id)
    db.describe(f"Edit {counted(len(ids), game.person_noun)}", Place(ROSTER))


def duplicate(db: Db, game: AnyGame, person_id: PersonId) -> PersonId:
    original = people.get(db, game, person_id)
    copy_id = add(db, game, replace(original, name=free_name(db, game, f"{original.name} (copy)")))
    set_portrait(db, copy_id, people.portrait(db, person_id))
    db.describe(f"Duplicate {original.name}", Place(ROSTER, copy_id))
    return copy_id


def delete(db: Db, game: AnyGame, person_id: PersonId) -> None:
    """Take a person off the roster and out of booked bouts. Played ones keep their snapshot of him."""
    name = people.get(db, game, person_id).name
    for bout_id in bouts.booked_with(db, person_id):
        bouts.take_out(db, bout_id, person_id)
    db.execute(delete_rows(schema.people).where(schema.people.c.id == person_id))
    db.describe(f"Delete {name}", Place(ROSTER, person_id))


def set_portrait(db: Db, person_id: PersonId, image: bytes | None) -> None:
    db.execute(delete_rows(schema.portraits).where(schema.portraits.c.person_id == person_id))
    if image:
        db.insert(schema.portraits, person_id=person_id, image=b64encode(image).decode())
    db.describe("Change the portrait", Place(ROSTER, person_id))


def free_name(db: Db, game: AnyGame, wanted: str) -> str:
    """The name, numbered if someone has it already."""
    return next(name for name in numbered(wanted) if people.named(db, game, name) is None)


def _columns(game: Game[Any, PersonT, Any, Any], sheet: PersonT, today: PersonT) -> dict[str, object]:
    if not name_key(sheet.name):
        raise Illegal(f"A {game.person_noun} needs a name.")
    game.check_person(today)
    sheet = replace(sheet, name=sheet.name.strip())
    return {
        "game": game.name,
        "name": sheet.name,
        "name_key": name_key(sheet.name),
        **summaries.columns(game, today),
        "player": sheet.player,
        "retired": sheet.retired,
        "sheet": to_json(replace(sheet, id=NOBODY)),
    }


def name_taken(game: AnyGame, name: str) -> Illegal:
    return Illegal(f"There is already a {game.person_noun} called “{name}”.")
