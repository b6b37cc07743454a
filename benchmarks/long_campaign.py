"""Campaigns of many years, for the benchmarks.

The usual one is played and finalised through the app's own operations. Each weekly show has five ten-spot
matches, with an XP award at each bell, and a promo. A storyline takes in the promo, a match and a beat every
week, and lasts eight. The large one is that history ten times over, each time later and with other people,
and passes `check` too. Both are kept in the system's temporary folder until the schema or this file changes.
"""

import hashlib
import inspect
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.connection import written_whole
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import beats, journal, storylines
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.rules.ledger import Change
from gm_companion.rules.play import advance
from gm_companion.rules.scenes.scene import Attempt, ScenePlan, SkillCheck
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.plan import Entrant, Finish, MatchPlan, Spot
from gm_companion.rules.wrestling.segments import SEGMENTS
from gm_companion.rules.wrestling.wrestler import Move, MoveKind, all_at
from gm_companion.sample import boxing, grappling

USUAL, LARGE = (200, 2_000), (2_000, 20_000)
"""People, and played matches."""

_SYLLABLES = "ba cor del fen gra hol ja kir lo mar nes pe ros tan vi".split()  # noqa: SIM905
_MOVES = (
    Move("Lariat", MoveKind.SIGNATURE, skill="Striking"),
    Move("Piledriver", MoveKind.FINISHER, skill="Power"),
)
_ON_A_CARD, _SPOTS, _WEEKS_OF_A_STORYLINE = 5, 10, 8
_PERSON_ID = re.compile(r'("(?:id|person|performer|receiver|winner|cast)":\[?)([1-9]\d*)')


def long_campaign(people, matches):
    """The path of the `USUAL` or the `LARGE` campaign. Work on a copy if you will write to it."""
    version = hashlib.sha256(inspect.getsource(schema).encode() + Path(__file__).read_bytes()).hexdigest()[:8]
    path = Path(tempfile.gettempdir()) / "gm-companion-benchmarks" / f"{people}-{matches}-{version}.gmc"
    if path.exists():
        return path
    if (people, matches) == USUAL:
        Campaign.create(path, partial(_fill, people=people, matches=matches)).close()
    else:
        with written_whole(path) as draft:
            shutil.copy(long_campaign(*USUAL), draft)
            with closing(sqlite3.connect(draft)) as file, file:
                _repeat(file, matches // USUAL[1])
    return path


def _repeat(file, times):
    def one(query):
        return file.execute(query).fetchone()[0]

    tables = [table for table in schema.DATA_TABLES if table not in (schema.settings, schema.face_counts)]
    last = {table: one(f"SELECT coalesce(max(id), 0) FROM {table.name}") for table in tables}
    moments, days = int(one("SELECT value FROM settings WHERE key = 'moment'")), 7 * last[schema.shows]
    file.create_function("recast", 2, _recast)

    def later(column, time):
        table, name = column.table, column.name
        if column.foreign_keys or name == "id":
            parent = next((key.column.table for key in column.foreign_keys), table)
            return f"{name} + {time * last[parent]}"
        if table is schema.people and name in ("name", "name_key", "search"):
            return f"{name} || ' {time + 1}'"
        if name == "sheet":
            return f"json_set(sheet, '$.name', name || ' {time + 1}')"
        if name in ("state", "pending_result", "data"):
            return f"recast({name}, {time * last[schema.people]})"
        if name.endswith("moment"):
            return f"{name} + {time * moments}"
        return f"date(date, '+{time * days} days')" if name in ("date", "until") else name

    for time, table in product(range(1, times), tables):
        values = ", ".join(later(column, time) for column in table.c)
        into = f"{table.name} ({', '.join(table.c.keys())})"
        file.execute(f"INSERT INTO {into} SELECT {values} FROM {table.name} WHERE id <= {last[table]}")
    file.execute("UPDATE face_counts SET times = times * ?", [times])
    file.execute("UPDATE settings SET value = ? WHERE key = 'moment'", [str(moments * times)])


def _recast(stored, by):
    return stored and _PERSON_ID.sub(lambda found: f"{found[1]}{int(found[2]) + by}", stored)


def _fill(db, people, matches):
    random, names = Random(people), {}
    while len(names) < people:
        names[" ".join("".join(random.choices(_SYLLABLES, k=size)).title() for size in (2, 3))] = None
    ids = roster.add_all(db, GAME, [replace(all_at(name, HouseRules()), moves=_MOVES) for name in names])
    for week in range(matches // _ON_A_CARD):
        day = (date(1950, 1, 6) + timedelta(weeks=week)).isoformat()
        show = shows.add(
            db, shows.Show(f"Fight Night {week + 1}", day, f"{random.choice(_SYLLABLES).title()}ton")
        )
        if week % _WEEKS_OF_A_STORYLINE == 0:
            rivals = random.sample(ids, 2)
            storyline = storylines.add(db, GAME, f"The feud of week {week + 1}", rivals)
        storylines.set_bout(db, storyline, _cut_a_promo(db, show, rivals[0], random), True)
        for _ in range(_ON_A_CARD - 1):
            _play(db, show, random.sample(ids, 2), random)
        storylines.set_bout(db, storyline, _play(db, show, rivals, random), True)
        beats.save(db, beats.Beat(storyline, "Words are had in the car park", date=day))
        if (week + 1) % _WEEKS_OF_A_STORYLINE == 0:
            storylines.set_ended(db, storyline, True)
        journal.add(
            db, f"Notes on week {week + 1}\n{' and '.join(random.sample(list(names), 6))} want more.", day
        )


def _plan(db, pair, random):
    moves = random.sample(move_library(db), _SPOTS - 1)
    spots = [Spot(pair[at % 2], move.skill, move.name, pair[1 - at % 2]) for at, move in enumerate(moves)]
    spots.append(Spot(pair[0], "Power", receiver=pair[1], move="Piledriver"))
    return MatchPlan(
        entrants=tuple(map(Entrant, pair)), finish=Finish(pair[0], "pinfall"), spots=tuple(spots)
    )


def _play(db, show, pair, random):
    plan = _plan(db, pair, random)
    bout = bouts.book(db, GAME, plan, show)
    bouts.play(db, GAME, bout, lambda match: advance(GAME, match, random, unattended=True), "Run")
    consequences.add(db, bout, Change(pair[0], plan.spots[0].skill, 10, text="A good night’s work"))
    finalising.finalise(db, bout)
    return bout


def promo_by(speaker):
    check = SkillCheck(Attempt(speaker, "Striking"))
    return ScenePlan("A promo", type="promo", cast=(speaker,), text="The belt comes home.", checks=(check,))


def _cut_a_promo(db, show, speaker, random):
    scene = bouts.book(db, SEGMENTS, promo_by(speaker), show)
    bouts.play(db, SEGMENTS, scene, lambda state: advance(SEGMENTS, state, random, unattended=True), "Run")
    finalising.finalise(db, scene)
    return scene


def with_a_show_to_play(path):
    """Book one more show in a copy of either campaign, between the same people in both, and a booth."""

    def book(db):
        show, random = shows.start_next(db), Random(0)
        storyline = storylines.add(db, GAME, "Tonight’s feud", [1, 2])
        beats.save(db, beats.Beat(storyline, "The rematch is signed", show))
        for first in range(1, 2 * _ON_A_CARD, 2):
            bouts.book(db, GAME, _plan(db, [first, first + 1], random), show)

    with Campaign(path) as campaign:
        campaign.run(book)
        campaign.run(grappling.populate)
        campaign.run(boxing.populate)
    return path
