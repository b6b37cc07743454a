"""Verifying a whole campaign: that the file is sound, every record can be read, and the books add up."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from sqlalchemy import select

from gm_companion.campaign.backup import audit, integrity
from gm_companion.campaign.backup.inventory import Inventory, inventory
from gm_companion.campaign.bouts import bouts, log, pending_results
from gm_companion.campaign.game_storage import StoredRecords
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import readers, schema, settings
from gm_companion.campaign.storage.db import Db, Place, from_json
from gm_companion.campaign.storage.errors import FileProblem
from gm_companion.campaign.storage.file import Campaign
from gm_companion.registry import GAME_NAMES, game_named, storage_for
from gm_companion.rules.errors import Refusal
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted

_MOST_SHOWN = 20
_UNREADABLE = (Refusal, ValueError, LookupError, TypeError, msgspec.MsgspecError, zlib.error)


class Report(Value):
    path: Path
    problems: tuple[str, ...]
    holds: Inventory | None
    """None when the file is too damaged to count."""

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def text(self) -> str:
        if self.ok:
            lines = [f"{self.path} is sound: every record can be read, and the books add up."]
        else:
            lines = [f"{self.path} is damaged. It was left untouched: restore a backup to go on."]
            lines += (f"  {problem}" for problem in self.problems[:_MOST_SHOWN])
            if more := self.problems[_MOST_SHOWN:]:
                lines.append(f"  And {counted(len(more), 'more problem')}.")
        return "\n".join(lines + (self.holds.lines if self.holds else []))


def check(path: Path) -> Report:
    """It reads a copy, so a GM who has the campaign open is not held up."""
    Campaign(path, lock=False).close()
    try:
        with TemporaryDirectory(prefix="gm-companion-") as scratch:
            copy = Path(scratch) / "copy"
            readers.copy(path.resolve(), copy)
            if faults := integrity.of_file(copy):
                return Report(path, tuple(f"{fault[0].upper()}{fault[1:]}." for fault in faults), None)
            with readers.reading(copy) as db:
                return Report(path, tuple(problems(db)), inventory(db))
    except OSError as error:
        raise FileProblem(f"{path} cannot be checked without room for a temporary copy: {error}.") from error


def problems(db: Db) -> list[str]:
    """What is wrong inside a file that is sound as a database."""
    records = chain(_settings(db), _people(db), _bouts(db), _undo_steps(db))
    unreadable = [f"{what} cannot be read." for what, read in records if not _succeeds(read)]
    return unreadable or [*_dice(db), *audit.discrepancies(db)]


def _succeeds(read: Callable[[], object]) -> bool:
    try:
        read()
    except _UNREADABLE:
        return False
    return True


def _settings(db: Db) -> StoredRecords:
    for game in map(game_named, GAME_NAMES):
        yield f"The {game.name} house rules", partial(settings.house_rules, db, game)
        yield from storage_for(game.name).own_records(db)
    yield "The clock of the books", partial(settings.get, db, "moment", int)


def _people(db: Db) -> StoredRecords:
    def read(person_id: PersonId, game: str) -> None:
        people.get(db, game_named(game), person_id)
        people.portrait(db, person_id)

    c = schema.people.c
    for person_id, game, name in db.execute(select(c.id, c.game, c.name)).all():
        yield f"The sheet or the ledger of {name}", partial(read, person_id, game)


def _bouts(db: Db) -> StoredRecords:
    def read(bout_id: BoutId) -> None:
        bouts.load_any(db, bout_id)
        pending_results.of_bout(db, bout_id)

    c = schema.bouts.c
    for bout_id, name, date in db.execute(select(c.id, c.name, c.date)).all():
        yield audit.called(name, date), partial(read, bout_id)
    outside = select(schema.entries.c.data).where(schema.entries.c.bout_id.is_(None))
    yield "A roll outside any bout", lambda: [log.decode(entry) for entry in db.scalars(outside).all()]


def _undo_steps(db: Db) -> StoredRecords:
    def read(place: str, changes: bytes) -> None:
        from_json(place, Place)
        msgspec.json.decode(zlib.decompress(changes), type=list[msgspec.Raw])

    c = schema.history.c
    for label, place, changes in db.execute(select(c.label, c.place, c.changes)):
        yield f"The undo step “{label}”", partial(read, place, changes)


def _dice(db: Db) -> Iterator[str]:
    c = schema.face_counts.c
    stored = db.execute(select(c.sides, c.face, c.typed, c.times))
    tallied = Counter({(sides, face, typed): times for sides, face, typed, times in stored})
    rolls = db.scalars(select(schema.entries.c.data).where(schema.entries.c.kind == "rolled"))
    if tallied != log.faces_in(map(log.decode, rolls)):
        yield "The tally of dice does not match the rolls in the logs."
