"""Verifying a whole campaign: that the file is sound, every record can be read, and the books add up."""

import sqlite3
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from gm_companion.campaign.backup import audit, integrity
from gm_companion.campaign.backup.inventory import Inventory, inventory
from gm_companion.campaign.bouts import bouts, log, pending_results
from gm_companion.campaign.game_storage import StoredRecords
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import old_files, readers, schema, settings, undo
from gm_companion.campaign.storage.db import Db, Place, from_json
from gm_companion.campaign.storage.errors import Damaged, FileProblem
from gm_companion.campaign.storage.file import CHECKED_ON_OPENING, Campaign
from gm_companion.campaign.storage.readers import CancelCheck, never
from gm_companion.campaign.story import clock
from gm_companion.registry import GAME_NAMES, game_named, storage_for
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId
from gm_companion.rules.values import Value
from gm_companion.rules.words import capitalised, counted

_MOST_SHOWN = 20


class Report(Value):
    path: Path
    problems: tuple[str, ...]
    holds: Inventory | None
    """A count of what the campaign holds, or None when the file is too damaged to count."""

    @property
    def ok(self) -> bool:
        return not self.problems

    def require_ok(self) -> Inventory:
        """Return what a sound campaign holds, and raise `Damaged` for any other."""
        if self.ok and self.holds:
            return self.holds
        first = self.problems[0].removesuffix(".")
        raise Damaged(self.path, first[0].lower() + first[1:])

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
    """Verify a campaign. This reads a copy, so a GM who has it open is not held up."""
    with Campaign(path, lock=False) as campaign:
        return _of_open(campaign, path)


def require_sound(path: Path, check_cancelled: CancelCheck = never) -> None:
    """Raise `Damaged` unless `check` would pass the campaign. This is safe while the window has it open."""
    with scratch_file(path) as copy:
        readers.copy(path.resolve(), copy, check_cancelled)
        examine(copy, path, check_cancelled).require_ok()


def examine(copy: Path, original: Path, check_cancelled: CancelCheck = never) -> Report:
    """Verify a scratch copy of `original`, in any released format, without changing it.

    Checks, backups and restores all pass or fail by this one test.
    """

    def report_progress(_: float) -> None:
        check_cancelled()

    try:
        integrity.require_sound_header(copy)
        with (
            old_files.in_todays_format(copy, report_progress) as current,
            readers.reading(current, check_cancelled) as db,
        ):
            if not (faults := list(integrity.faults(db))):
                return Report(original, tuple(problems(db, check_cancelled)), inventory(db))
    except Damaged as damage:
        faults = [damage.detail]
    except (DBAPIError, sqlite3.Error):
        # Only a damaged schema makes SQLite reject these statements.
        faults = ["its tables are altered"]
    return Report(original, tuple(f"{capitalised(fault)}." for fault in faults), None)


@contextmanager
def opened_if_sound(path: Path) -> Iterator[Campaign]:
    """Open a campaign only to read it, and raise `Damaged` if it is.

    A large one would take long to verify, so it is checked only if reading it fails.
    """
    with Campaign(path, lock=False) as campaign:
        if path.stat().st_size <= CHECKED_ON_OPENING:
            _of_open(campaign, path).require_ok()
        try:
            yield campaign
        except Exception:
            _of_open(campaign, path).require_ok()
            raise


def _of_open(campaign: Campaign, path: Path) -> Report:
    with scratch_file(path) as copy:
        readers.copy(campaign.path_to_read, copy)
        return examine(copy, path)


@contextmanager
def scratch_file(path: Path) -> Iterator[Path]:
    """Yield a temporary name for a copy of `path` that is to be verified."""
    try:
        with TemporaryDirectory(prefix="gm-companion-", ignore_cleanup_errors=True) as scratch:
            yield Path(scratch) / "copy"
    except OSError as error:
        raise FileProblem(f"{path} cannot be checked without room for a temporary copy: {error}.") from error


def problems(db: Db, check_cancelled: CancelCheck = never) -> list[str]:
    """Return what is wrong inside a file that is sound as a database."""
    found: list[str] = []

    def try_reading(records: StoredRecords) -> None:
        for what, read in records:
            try:
                read()
            except Exception:
                # A damaged value can make the rules raise anything. A cancelled check raises again here.
                check_cancelled()
                found.append(f"{what} cannot be read.")

    for records in (_settings, _people, _bouts, _undo_steps):
        try_reading(records(db))
    if not found:
        try_reading(iter([("The books", lambda: found.extend(chain(_dice(db), audit.discrepancies(db))))]))
    return found


def _settings(db: Db) -> StoredRecords:
    for game in map(game_named, GAME_NAMES):
        yield f"The {game.name} house rules", partial(settings.house_rules, db, game)
        yield from storage_for(game.name).own_records(db)
    yield "The clock of the books", partial(settings.get, db, "moment", int)
    yield "The first day", partial(settings.first_day, db)
    yield "The story date", partial(clock.today, db)


def _people(db: Db) -> StoredRecords:
    c = schema.people.c
    for game in map(game_named, GAME_NAMES):
        try:
            _read_everyone(db, game)
        except Exception:
            # Reading them one by one is far slower, but names whoever is at fault.
            for person_id, name in db.execute(select(c.id, c.name).where(c.game == game.name)).all():
                yield f"The sheet or the ledger of {name}", partial(people.get, db, game, person_id)
            yield f"The {game.name} roster", partial(_read_everyone, db, game)
    for person_id, name in db.execute(select(c.id, c.name).join(schema.portraits)).all():
        yield f"The portrait of {name}", partial(people.portrait, db, person_id)


def _read_everyone(db: Db, game: AnyGame) -> None:
    deque(people.one_by_one(db, game, (person.id for person in people.listing(db, game))), maxlen=0)


def _bouts(db: Db) -> StoredRecords:
    def read(bout_id: BoutId) -> None:
        bouts.load_any(db, bout_id)
        pending_results.of_bout(db, bout_id)

    c = schema.bouts.c
    for bout_id, name, date in db.execute(select(c.id, c.name, c.date)):
        yield audit.called(name, date), partial(read, bout_id)
    outside = select(schema.entries.c.data).where(schema.entries.c.bout_id.is_(None))
    yield "A roll outside any bout", lambda: [log.decode(entry) for entry in db.scalars(outside).all()]


def _undo_steps(db: Db) -> StoredRecords:
    def read(place: str, changes: bytes) -> None:
        from_json(place, Place)
        undo.unpacked(changes)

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
