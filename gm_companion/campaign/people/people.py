"""Reading people as they stand today."""

from base64 import b64decode
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from sqlalchemy import bindparam, select

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.storage.db import Db, bound_list, from_json, remembered
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import people, portraits
from gm_companion.registry import game_named
from gm_companion.rules.booking import PersonT
from gm_companion.rules.game import AnyGame, Game
from gm_companion.rules.ids import ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key, search_key

_LEDGERS_AT_ONCE = 25
_ANYONE = Prepared(select(people.c.id).where(people.c.game == bindparam("game"), ~people.c.retired).limit(1))
_SHEETS = Prepared(
    select(people.c.id, people.c.game, people.c.sheet).where(people.c.id.in_(bound_list("ids")))
)
_PORTRAIT = Prepared(select(portraits.c.image).where(portraits.c.person_id == bindparam("person")))


class Listed(Value, gc=False):
    """A person, as far as a list shows."""

    id: PersonId
    name: str
    search: str
    summary: str
    player: bool
    retired: bool


def listing(db: Db, game: AnyGame) -> list[Listed]:
    """List a game's people by name."""
    # Straight from the driver: building a result row for each of thousands takes longer than the query.
    query = "SELECT id, name, search, summary, player, retired FROM people WHERE game = ? ORDER BY name_key"
    rows = db.connection.exec_driver_sql(query, (game.name,)).cursor.fetchall()
    return [
        Listed(person_id, name, search, summary, player == 1, retired == 1)
        for person_id, name, search, summary, player, retired in rows
    ]


def search(db: Db, game: AnyGame, text: str, most: int) -> list[Listed]:
    """List the people who can be booked and who match the text, by name."""
    c = people.c
    query = select(c.id, c.name, c.search, c.summary, c.player, c.retired).where(
        c.game == game.name, ~c.retired
    )
    matching = query.where(c.search.contains(search_key(text), autoescape=True))
    return [Listed(*row) for row in db.execute(matching.order_by(c.name_key).limit(most))]


def has_anyone_to_book(db: Db, game: str) -> bool:
    return db.value(_ANYONE, game=game) is not None


def game_of(db: Db, person_id: PersonId) -> AnyGame | None:
    """The game that a person belongs to, or None once the person is gone."""
    row = db.row(people, person_id)
    return game_named(row.game) if row else None


def named(db: Db, game: AnyGame, name: str) -> PersonId | None:
    return db.scalar(
        select(people.c.id).where(people.c.game == game.name, people.c.name_key == name_key(name))
    )


def get(db: Db, game: Game[Any, PersonT, Any, Any], person_id: PersonId) -> PersonT:
    return several(db, game, [person_id])[0]


def several(
    db: Db, game: Game[Any, PersonT, Any, Any], ids: Iterable[PersonId], show_id: ShowId | None = None
) -> tuple[PersonT, ...]:
    """Load people in the order asked, with the injuries that they carry into that show or the current one."""
    return tuple(one_by_one(db, game, ids, show_id))


def one_by_one(
    db: Db, game: Game[Any, PersonT, Any, Any], ids: Iterable[PersonId], show_id: ShowId | None = None
) -> Iterator[PersonT]:
    """Yield what `several` returns, holding only a few people's ledgers at a time."""
    remaining = iter(ids)
    unread = [kind for kind in game.consequence_kinds if kind.is_only_for_the_record]
    while batch := list(islice(remaining, _LEDGERS_AT_ONCE)):
        books = ledger.ledgers(db, batch, show_id, without=unread)
        yield from (game.carry(sheet, books[sheet.id]) for sheet in sheets(db, game, batch))


@remembered
def cast(
    db: Db, game: Game[Any, PersonT, Any, Any], ids: tuple[PersonId, ...], show_id: ShowId | None
) -> tuple[PersonT, ...]:
    """Load the few people of one bout, who are read again after every change to its plan."""
    return several(db, game, ids, show_id)


def everyone(db: Db, game: Game[Any, PersonT, Any, Any]) -> tuple[PersonT, ...]:
    return several(db, game, (person.id for person in listing(db, game)))


def sheets(db: Db, game: Game[Any, PersonT, Any, Any], ids: list[PersonId]) -> list[PersonT]:
    """The opening sheets, before anything in the ledger."""
    rows = db.rows(_SHEETS, ids=ids)
    stored = {person_id: sheet for person_id, name, sheet in rows if name == game.name}
    if stored.keys() != set(ids):
        raise Gone(game.person_noun)
    return [replace(from_json(stored[person_id], game.person_type), id=person_id) for person_id in ids]


def portrait(db: Db, person_id: PersonId) -> bytes | None:
    image = db.value(_PORTRAIT, person=person_id)
    return b64decode(image) if image else None
