"""Harbour Lights Wrestling: a roster, its title and teams, last week's show and tonight's."""

from typing import Any

import msgspec

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import roster, teams
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.story import journal
from gm_companion.exchange.wrestling.matches import read_match
from gm_companion.exchange.wrestling.shapes import MatchShape, WrestlerShape
from gm_companion.exchange.wrestling.wrestlers import SkillNames, read_wrestler
from gm_companion.locations import resource
from gm_companion.rules.booking import Side
from gm_companion.rules.ids import TitleId
from gm_companion.rules.ledger import Change
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.sample.playing import days_ago, replay
from gm_companion.sample.wrestling import week
from gm_companion.sample.wrestling.feud import add_feud

_RULES = HouseRules()
_TEAMS_FORMED = 140
"""How many days ago the teams were formed."""


class _Reign(Value):
    holder: str
    days_ago: int
    note: str = ""


class _Note(Value):
    days_ago: int
    text: str


class _Promotion(Value):
    wrestlers: tuple[WrestlerShape, ...]
    teams: dict[str, tuple[str, ...]]
    title: str
    lineage: tuple[_Reign, ...]
    journal: tuple[_Note, ...]


class _Match(Value):
    sides: tuple[str, ...]
    """The wrestlers and teams in the match, by name."""
    plan: dict[str, Any]
    """The match's plan, with the keys of a bout file."""
    for_the_title: bool = False
    rolls: tuple[tuple[int, ...], ...] = ()
    awards: tuple[tuple[str, str, int, str], ...] = ()
    """The awards at the bell, each as who, in what skill, how much XP and why."""


class _Show(Value):
    name: str
    days_ago: int
    town: str
    venue: str
    attendance: int
    star_factor: int
    matches: tuple[_Match, ...]


def populate(db: Db) -> None:
    promotion, skills = msgspec.toml.decode(_text("promotion"), type=_Promotion), SkillNames(_RULES)
    wrestlers = [read_wrestler(shape, NOBODY, _RULES, skills) for shape in promotion.wrestlers]
    ids = dict(zip((each.name for each in wrestlers), roster.add_all(db, GAME, wrestlers), strict=True))
    for name, members in promotion.teams.items():
        teams.add(db, name, [ids[member] for member in members], days_ago(db, _TEAMS_FORMED))
    title_id = titles.add(db, GAME, promotion.title)
    for reign in promotion.lineage:
        holder = Side(reign.holder, (ids[reign.holder],) if reign.holder in ids else ())
        titles.enter_holder(db, title_id, holder, days_ago(db, reign.days_ago), reign.note)
    week.add_counters(db)
    _put_on(db, msgspec.toml.decode(_text("last-week"), type=_Show), promotion, ids, title_id)
    week.play_the_week(db, ids, is_today=False)
    _put_on(db, msgspec.toml.decode(_text("tonight"), type=_Show), promotion, ids, title_id)
    week.play_the_week(db, ids, is_today=True)
    add_feud(db, _text("feud"), ids)
    for note in promotion.journal:
        journal.add(db, note.text, days_ago(db, note.days_ago))


def _put_on(db: Db, show: _Show, promotion: _Promotion, ids: dict[str, PersonId], title_id: TitleId) -> None:
    date = days_ago(db, show.days_ago)
    show_id = shows.add(
        db, shows.Show(show.name, date, show.town, show.venue, show.attendance, show.star_factor)
    )
    shows.start_next(db)
    for match in show.matches:
        booking = read_match(_shape(match, promotion), _RULES)
        plan = GAME.recast(
            with_finish(booking, booking.plan.finish),
            {person.id: ids[person.name] for person in booking.people},
        )
        plan = replace(plan, star_factor=None, gm_notes=match.plan.get("gm_notes", ""))
        bout_id = bouts.book(db, GAME, plan, show_id)
        if match.for_the_title:
            titles.put_at_stake(db, bout_id, title_id)
        if match.rolls:
            replay(db, GAME, bout_id, map(Faces, match.rolls))
            awards = (Change(ids[who], skill, xp, text=why) for who, skill, xp, why in match.awards)
            consequences.add(db, bout_id, *awards)
            finalising.finalise(db, bout_id)


def _shape(match: _Match, promotion: _Promotion) -> MatchShape:
    """The match as a bout file would have it, with the sheets of those in it."""
    sheets = {wrestler.name: wrestler for wrestler in promotion.wrestlers}
    wrestlers = tuple(
        replace(sheets[name], side=side if side in promotion.teams else None)
        for side in match.sides
        for name in promotion.teams.get(side, (side,))
    )
    brief = {"game": GAME.name, "star_factor": 1, "wrestlers": ()} | match.plan
    return replace(msgspec.convert(brief, MatchShape), wrestlers=wrestlers)


def _text(name: str) -> bytes:
    return resource("sample", "wrestling", f"{name}.toml").read_bytes()
