"""All of a game's results and title lineages, for export and for an import to be worked out against."""

from collections import defaultdict
from typing import Any

from sqlalchemy import ColumnElement, Row, exists, func, select

from gm_companion.campaign.bouts.bouts import load_any
from gm_companion.campaign.bouts.finalising import NO_RESULT, Verdict
from gm_companion.campaign.people import teams
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, bout_bodies, bouts, people, shows
from gm_companion.campaign.story import clock
from gm_companion.registry import rules_of, storage_for
from gm_companion.rules.game import AnyGame, BoutKind, Status
from gm_companion.rules.history import History, Lineage, PastReign, Result
from gm_companion.rules.ids import BoutId
from gm_companion.rules.words import name_key

_Row = Row[*tuple[Any, ...]]
_Sides = list[tuple[tuple[str, ...], str | None]]
"""Each side of a bout is its members' names and its verdict."""


def has_results(db: Db, game: AnyGame) -> bool:
    return bool(db.scalar(select(exists().where(_is_a_result(game)))))


def results(db: Db, game: AnyGame) -> list[Result]:
    """List a game's finalised bouts, oldest first, with people under the names that they have today."""
    casts: dict[BoutId, list[_Row]] = defaultdict(list)
    everyone = select(appearances, people.c.name).join(people).join(bouts).where(_is_a_result(game))
    for appearance in db.execute(everyone.order_by(appearances.c.id)):
        casts[appearance.bout_id].append(appearance)

    def as_played(field: str) -> Any:
        return func.json_extract(bout_bodies.c.state, f"$.booking.setting.{field}")

    # A show, a title or a person that has been deleted lives on in the bout's snapshot.
    query = (
        select(
            *bouts.c["id", "date", "result", "stars", "rating"],
            func.coalesce(shows.c.name, as_played("show")).label("show"),
            func.coalesce(schema.titles.c.name, as_played("championship")).label("championship"),
            func.coalesce(func.json_array_length(bout_bodies.c.state, "$.booking.people"), 0).label("cast"),
        )
        .select_from(bouts.outerjoin(bout_bodies).outerjoin(shows).outerjoin(schema.titles))
        .where(_is_a_result(game))
        .order_by(bouts.c.date, bouts.c.started_moment, bouts.c.id)
    )
    found = []
    for row in db.execute(query).all():
        cast = casts[row.id]
        sides = _sides_of(cast) if len(cast) >= row.cast else _sides_in_snapshot(db, row, cast)
        found.append(
            Result(
                date=row.date,
                show=row.show or None,
                sides=tuple(names for names, _ in sides),
                winners=next((names for names, verdict in sides if verdict == Verdict.WON), ()),
                result=row.result,
                stars=row.stars,
                championship=row.championship or None,
                drawn=any(verdict == Verdict.DRAWN for _, verdict in sides),
                rating=row.rating,
            )
        )
    return found


def lineages(db: Db, game: AnyGame) -> list[Lineage]:
    """List a game's titles by name, with the retired ones last."""

    def told(reign: titles.Reign) -> PastReign:
        return PastReign(reign.won.holder.name or None, reign.won.date, len(reign.defences), reign.won.note)

    return [
        Lineage(title.name, tuple(map(told, titles.lineage(db, title.id))), title.retired)
        for title in titles.listing(db, game)
    ]


def everything(db: Db, game: AnyGame) -> History:
    names = db.scalars(select(people.c.name).where(people.c.game == game.name))
    own_teams = teams.listing(db) if storage_for(game.name).has_teams else []
    return History(
        tuple(names),
        {team.name: team.member_names for team in own_teams},
        tuple(results(db, game)),
        tuple(lineages(db, game)),
        {
            name_key(name): day
            for name, day in db.execute(select(shows.c.name, shows.c.date).order_by(shows.c.date))
        },
        clock.today(db),
    )


def _is_a_result(game: AnyGame) -> ColumnElement[bool]:
    return (bouts.c.game == game.name) & (bouts.c.kind != BoutKind.SCENE) & (bouts.c.status == Status.FINAL)


def _sides_of(cast: list[_Row]) -> _Sides:
    members = defaultdict(list)
    for appearance in cast:
        if appearance.side is not None:
            members[appearance.side].append(appearance)
    return [(tuple(each.name for each in side), side[0].verdict) for side in members.values()]


def _sides_in_snapshot(db: Db, row: _Row, cast: list[_Row]) -> _Sides:
    bout = load_any(db, row.id)
    game = rules_of(bout)
    booking, outcome = game.booking(bout.state), game.outcome(bout.state)
    names = {each.id: each.name for each in booking.people} | {each.person_id: each.name for each in cast}
    sides = game.sides(booking)
    if row.result == NO_RESULT or outcome is None:
        winner, drawn = None, False
    elif ruled := bout.overruling:
        winner, drawn = None if ruled.winner is None else sides[ruled.winner], ruled.drawn
    else:
        winner, drawn = outcome.winner, outcome.drawn
    otherwise = Verdict.DRAWN if drawn else None
    return [
        (tuple(names[person] for person in side.members), Verdict.WON if side == winner else otherwise)
        for side in sides
    ]
