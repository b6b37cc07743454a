"""Booking matches and segments in one step: from typed lines, as a rematch, or as a copy of a card."""

from sqlalchemy import func, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, teams
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.wrestling import casting
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.scene import ScenePlan
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match_types import NO_TYPE
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Entrant, Finish, MatchPlan, Role
from gm_companion.rules.wrestling.segments import SEGMENTS, TYPES
from gm_companion.rules.wrestling.typed_lines.line import MatchLine, Name, SegmentLine, Stake
from gm_companion.rules.wrestling.typed_lines.reading import read_lines
from gm_companion.rules.wrestling.typed_lines.vocabulary import Vocabulary

USUAL_MINUTES = 8


def usual_plan(db: Db) -> MatchPlan:
    """The plan that a new match starts with. It has the calling of the match that was booked last."""
    c, plan = schema.bouts.c, MatchPlan(minutes=USUAL_MINUTES)
    latest = db.scalar(select(func.max(c.id)).where(c.game == GAME.name, c.kind == GAME.kind))
    return replace(plan, calling=bouts.state_of(db, GAME, latest).plan.calling) if latest else plan


def vocabulary(db: Db) -> Vocabulary:
    """Gather what a typed line can name in this campaign. Nothing that is retired is among it."""
    c, usual = schema.people.c, usual_plan(db)
    active = select(c.id, c.name, func.json_extract(c.sheet, "$.short_name")).where(
        c.game == GAME.name, ~c.retired
    )
    names = [
        Name(name, (person,), short or "") for person, name, short in db.execute(active.order_by(c.name_key))
    ]
    names += (_team_name(team) for team in teams.listing(db) if team.members)
    stakes = [
        Stake(each.id, each.name, each.champion.members)
        for each in titles.listing(db, GAME)
        if not each.retired
    ]
    match_types = settings.house_rules(db, GAME).match_types
    segments = [each for each in TYPES if not each.line]
    move = func.json_each(c.sheet, "$.moves").table_valued("value", joins_implicitly=True)
    moves = active.with_only_columns(c.id, func.json_extract(move.c.value, "$.name"))
    line = MatchLine((), usual.minutes, usual.calling)
    return Vocabulary(names, stakes, match_types, segments, line, db.execute(moves))


def book_lines(db: Db, text: str, show_id: ShowId | None) -> list[BoutId]:
    """Book a match or a segment for each line of the text, at the foot of a show's card or outside any.

    A name that is like nobody's makes a new wrestler. If any line leaves a question, `Illegal` asks it.
    """
    readings = read_lines(text, vocabulary(db))
    if not readings:
        raise Illegal("Type a match, such as “Finch v Dunnage 12”, or a segment, such as “promo Finch”.")
    for reading in readings:
        if reading.doubt:
            raise Illegal(f"Line {reading.number}: " * (len(readings) > 1) + reading.doubt.question)
    _check_show(db, show_id)
    booked = [
        _book_match(db, each.line, show_id)
        if isinstance(each.line, MatchLine)
        else _book_segment(db, each.line, show_id)
        for each in readings
    ]
    what = bouts.get_header(db, booked[0]).name if len(booked) == 1 else counted(len(booked), "line")
    db.describe(f"Book {what}", _place(booked[0], show_id))
    return booked


def rematch(db: Db, bout_id: BoutId, show_id: ShowId | None) -> BoutId:
    """Book the same sides again, with the same type, length, calling and title, and no finish or spots."""
    head = bouts.get_header(db, bout_id)
    if head.game != GAME.name or head.kind is not BoutKind.BOUT:
        raise Illegal(f"{head.name} is not a wrestling match, so it can have no rematch.")
    _check_show(db, show_id)
    again = _copy_match(db, head, show_id)
    db.describe(f"Book a rematch of {head.name}", _place(again, show_id))
    return again


def copy_card(db: Db, source: ShowId, show_id: ShowId) -> list[BoutId]:
    """Book a rematch of each of another show's matches, and each of its segments with the same people."""
    name = shows.get(db, source).name
    _check_show(db, show_id)
    heads = [
        head for each in shows.card(db, source) if (head := bouts.get_header(db, each)).game == GAME.name
    ]
    heads = [head for head in heads if head.kind is not BoutKind.PAST]
    if not heads:
        raise Illegal(f"{name} has no wrestling on its card that was booked here.")
    booked = [
        (_copy_match if head.kind is BoutKind.BOUT else _copy_segment)(db, head, show_id) for head in heads
    ]
    db.describe(f"Copy the card of {name}", Place(shows.SHOWS, show_id))
    return booked


def _team_name(team: teams.Team) -> Name:
    members = zip(team.members, team.member_names, strict=True)
    return Name(team.name, team.members, team=tuple(Name(name, (person,)) for person, name in members))


def _book_match(db: Db, line: MatchLine, show_id: ShowId | None) -> BoutId:
    cast = _on_roster(db, line.everyone)
    entrants = []
    for corner, side in enumerate(line.sides, 1):
        team = side[0].name if len(side) == 1 and side[0].team else ""
        entrants += [
            Entrant(each, team, corner=corner * (len(side) > 1)) for name in side for each in cast[name]
        ]
    for outsiders, announced in ((line.managers, True), (line.run_ins, False)):
        entrants += [
            Entrant(each, role=Role.OUTSIDER, announced=announced)
            for name in outsiders
            for each in cast[name]
        ]
    notes = [Note(line.note, secret=True)] if line.note else []
    plan = MatchPlan(
        entrants=tuple(entrants),
        calling=line.calling,
        minutes=line.minutes,
        notes=tuple(notes),
        match_type=line.match_type.id if line.match_type else NO_TYPE,
    )
    bout_id = bouts.book(db, GAME, plan, show_id)
    if line.method:
        winner = (line.winner.members or cast[line.winner])[0] if line.winner else NOBODY
        finish = Finish(winner, line.method, line.move)
        bouts.replan(db, GAME, bout_id, with_finish(bouts.state_of(db, GAME, bout_id).booking, finish), "")
    if line.stake:
        titles.put_at_stake(db, bout_id, line.stake.id)
    return bout_id


def _book_segment(db: Db, line: SegmentLine, show_id: ShowId | None) -> BoutId:
    cast = tuple(person for members in _on_roster(db, line.everyone).values() for person in members)
    return bouts.book(db, SEGMENTS, ScenePlan(type=line.type.key, cast=cast, text=line.text), show_id)


def _on_roster(db: Db, names: tuple[Name, ...]) -> dict[Name, tuple[PersonId, ...]]:
    """Return the people behind each name, adding any who are new. A retired namesake is booked as he is."""
    cast: dict[Name, tuple[PersonId, ...]] = {}
    for name in names:
        first = next(iter(cast.values()), ())[:1]
        cast[name] = name.members or (
            people.named(db, GAME, name.name)
            or casting.add_opponent(db, name.name, people.several(db, GAME, first)),
        )
    return cast


def _copy_match(db: Db, head: bouts.Header, show_id: ShowId | None) -> BoutId:
    old = bouts.state_of(db, GAME, head.id).plan
    staying = (
        each for each in old.entrants if not each.replaced and (each.announced or not each.is_outsider)
    )
    plan = MatchPlan(
        entrants=tuple(each for each in staying if people.game_of(db, each.person)),
        calling=old.calling,
        minutes=old.minutes or len(old.spots) or USUAL_MINUTES,
        match_type=old.match_type,
    )
    bout_id = bouts.book(db, GAME, plan, show_id)
    if head.title_id and not titles.get(db, head.title_id).retired:
        titles.put_at_stake(db, bout_id, head.title_id)
    return bout_id


def _copy_segment(db: Db, head: bouts.Header, show_id: ShowId | None) -> BoutId:
    old = bouts.state_of(db, SEGMENTS, head.id).plan
    cast = tuple(person for person in old.cast if people.game_of(db, person))
    return bouts.book(db, SEGMENTS, ScenePlan(type=old.type, cast=cast), show_id)


def _check_show(db: Db, show_id: ShowId | None) -> None:
    if show_id:
        shows.get(db, show_id)


def _place(bout_id: BoutId, show_id: ShowId | None) -> Place:
    return Place(shows.SHOWS, show_id) if show_id else Place(GAME.name, bout_id)
