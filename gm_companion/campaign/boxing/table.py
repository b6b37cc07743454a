"""Reading the game of Contenders.

Only the moments at which its acts and its endgame began are stored. The scenes and fights of each are the
ones that started after that moment, so deleting a scene hands its turn back.
"""

from bisect import bisect
from collections import defaultdict
from itertools import groupby

from sqlalchemy import ColumnElement, func, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, from_json
from gm_companion.campaign.storage.schema import appearances, postings
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.table import ENDGAME, Chapter, Happening, Seat, Table, act_name, open_cash
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Change
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value

_KEY = "games of Contenders"
_BOUTS = schema.bouts.c


class Timeline(Value):
    """The moments that divide one game of Contenders. A moment of 0 has not come yet."""

    acts: tuple[int, ...] = ()
    endgame: int = 0
    last_fights: tuple[BoutId, ...] = ()
    closed: int = 0
    """The moment at which another game took its place."""

    @property
    def starts(self) -> tuple[int, ...]:
        return (*self.acts, self.endgame) if self.endgame else self.acts

    def chapter_at(self, moment: int) -> str:
        number = bisect(self.starts, moment)
        return ENDGAME if number > len(self.acts) else act_name(number)


def timelines(db: Db) -> tuple[Timeline, ...]:
    """List the campaign's games, of which the last is the one in play."""
    return settings.get(db, _KEY, tuple[Timeline, ...]) or (Timeline(),)


def store(db: Db, *latest: Timeline) -> None:
    """Put these in the place of the game in play."""
    settings.put(db, _KEY, (*timelines(db)[:-1], *latest))


def is_in_play(db: Db) -> bool:
    return bool(timelines(db)[-1].starts)


def load(db: Db) -> Table:
    line = timelines(db)[-1]
    ids = sorted(each.id for each in people.listing(db, GAME) if each.player and not each.retired)
    act, played = max(1, len(line.acts)), _in_scenes_since(db, line.starts[-1]) if line.starts else set()
    if ids and not line.endgame and played.issuperset(ids):
        act, played = act + 1, set()
    books = ledger.ledgers(db, ids)
    seats = tuple(
        Seat(GAME.carry(sheet, books[sheet.id]), open_cash(sheet, books[sheet.id]), sheet.id in played)
        for sheet in people.sheets(db, GAME, ids)
    )
    left = _happenings(db, line, _BOUTS.id.in_(line.last_fights) & (_BOUTS.status != Status.FINAL))
    return Table(seats, settings.house_rules(db, GAME), act, _story(db, line), bool(line.endgame), left)


def chapters(db: Db, line: Timeline) -> tuple[Chapter, ...]:
    return tuple(
        Chapter(title, tuple(bouts.load_any(db, each.id) for each in played))
        for title, played in groupby(_story(db, line), lambda each: each.chapter)
    )


def _in_scenes_since(db: Db, moment: int) -> set[PersonId]:
    own = _BOUTS.game == GAME.name, _BOUTS.kind == BoutKind.SCENE, _BOUTS.started_moment > moment
    return set(db.scalars(select(appearances.c.person_id).join(schema.bouts).where(*own)))


def _story(db: Db, line: Timeline) -> tuple[Happening, ...]:
    if not line.starts:
        return ()
    during = _BOUTS.started_moment > line.starts[0]
    return _happenings(db, line, during & (_BOUTS.started_moment < line.closed) if line.closed else during)


def _happenings(db: Db, line: Timeline, wanted: ColumnElement[bool]) -> tuple[Happening, ...]:
    wanted &= (_BOUTS.game == GAME.name) & _BOUTS.kind.in_((BoutKind.BOUT, BoutKind.SCENE))
    posted: dict[BoutId | None, list[Change]] = defaultdict(list)
    lines = select(postings.c.bout_id, postings.c.data).join(schema.bouts).order_by(postings.c.id)
    # With `likely`, SQLite starts from this game's scenes, and not from every award in the campaign.
    of_scenes = lines.where(
        wanted, _BOUTS.kind == BoutKind.SCENE, func.likely(postings.c.kind == Change.kind())
    )
    for scene, data in db.execute(of_scenes):
        posted[scene].append(from_json(data, Change))
    query = select(_BOUTS.id, _BOUTS.kind, _BOUTS.status, _BOUTS.started_moment, _BOUTS.name, _BOUTS.result)
    rows = db.execute(query.where(wanted).order_by(_BOUTS.started_moment.nulls_last(), _BOUTS.id))
    return tuple(
        Happening(
            bout,
            BoutKind(kind),
            Status(status),
            line.chapter_at(moment) if moment else ENDGAME,
            name,
            result,
            tuple(posted[bout]),
        )
        for bout, kind, status, moment, name, result in rows
    )
