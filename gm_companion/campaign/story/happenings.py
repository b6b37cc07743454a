"""Reading bouts, scenes, turns and changes of team as the lines of a storyline or a career."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, func, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people.people import sheets
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, day_labels, people, shows, team_events, teams
from gm_companion.registry import presenter_for, rules_of
from gm_companion.rules.game import AnyGame, BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Posting
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.scene import ScenePlan
from gm_companion.rules.story import Happening, HappeningKind
from gm_companion.rules.values import replace

ON_STAGE = appearances.c.side.is_not(None) | (schema.bouts.c.kind == BoutKind.SCENE)
"""The condition that an appearance is in the ring or in a scene, and not as a bettor or an agent."""


def of_bouts(db: Db, ids: Collection[BoutId], whose: PersonId = NOBODY) -> list[Happening]:
    """Read these bouts and scenes in no order, each with the verdict for `whose`."""
    c, entry = schema.bouts.c, appearances.c
    cast: dict[BoutId, dict[PersonId, str | None]] = defaultdict(dict)
    on_stage = select(entry.bout_id, entry.person_id, entry.verdict).join(schema.bouts).where(ON_STAGE)
    for bout_id, person_id, verdict in db.execute(on_stage.where(entry.bout_id.in_(ids)).order_by(entry.id)):
        cast[bout_id][person_id] = verdict
    day = func.coalesce(func.nullif(c.date, ""), shows.c.date, "").label("day")
    query = select(schema.bouts, day, shows.c.name.label("show")).outerjoin(shows).where(c.id.in_(ids))
    return [
        Happening(
            HappeningKind.SCENE if row.kind == BoutKind.SCENE else HappeningKind.BOUT,
            row.id,
            row.day,
            row.name,
            (_text_of(db, row.id) if row.kind == BoutKind.SCENE else "") or row.result,
            row.show or "",
            moment=row.started_moment or row.position,
            people=tuple(cast[row.id]),
            bout=row.id,
            status=Status(row.status),
            verdict=cast[row.id].get(whose) or "",
            stars=row.stars,
            rating=row.rating,
            public=True,
        )
        for row in db.execute(query).all()
    ]


def of_teams(db: Db, *conditions: ColumnElement[bool]) -> list[Happening]:
    """Read the joinings and leavings that meet these conditions on `team_events`, oldest first."""
    c = team_events.c
    query = select(c.id, c.date, c.moment, c.joined, people.c.id, people.c.name, teams.c.name)
    rows = db.execute(query.select_from(team_events.join(people).join(teams)).where(*conditions))
    return in_order(
        Happening(
            HappeningKind.TEAM,
            event_id,
            date,
            f"{who} {'joined' if joined else 'left'} {team}",
            moment=moment,
            people=(person_id,),
            status=Status.FINAL,
            public=True,
        )
        for event_id, date, moment, joined, person_id, who, team in rows
    )


def of_team(db: Db, team_id: int) -> list[Happening]:
    return of_teams(db, team_events.c.team_id == team_id)


def of_ledger(db: Db, game: AnyGame, person_id: PersonId, *kinds: HappeningKind) -> list[Happening]:
    """Read these kinds of happening off a person's ledger, as far as his game has them, oldest first."""
    presenter, c = presenter_for(game), schema.postings.c
    wanted = [posted.kind() for kind, posted in presenter.career_kinds.items() if kind in kinds]
    query = select(c.id, c.date, c.moment, c.bout_id, c.data).where(
        c.person_id == person_id, c.kind.in_(wanted)
    )
    rows = db.execute(query.order_by(c.moment, c.id)).all()
    if not rows:
        return []
    decode, moments = ledger.decoder(game.name).decode, {row.id: row.moment for row in rows}
    books = tuple(Posting(row.id, decode(row.data), row.date, row.bout_id) for row in rows)
    (sheet,), rules = sheets(db, game, [person_id]), settings.house_rules(db, game)
    return [replace(each, moment=moments[each.id]) for each in presenter.career(sheet, books, rules)]


def in_order(happenings: Iterable[Happening]) -> list[Happening]:
    """Sort happenings oldest first, with plans that have no date last. Equals keep their order."""
    return sorted(happenings, key=lambda each: (not each.date, each.date, each.moment))


def labelled(db: Db, happenings: Collection[Happening]) -> tuple[Happening, ...]:
    """Give each happening the label that its day has in the game's world."""
    c = day_labels.c
    query = select(c.date, c.label).where(c.date.in_({each.date for each in happenings}))
    labels = {row.date: row.label for row in db.execute(query)}
    return tuple(replace(each, date_label=labels.get(each.date, "")) for each in happenings)


def _text_of(db: Db, scene_id: BoutId) -> str:
    scenes = rules_of(bouts.get_header(db, scene_id))
    plan = scenes.booking(bouts.state_of(db, scenes, scene_id)).plan
    return " ".join(plan.text.split()) if isinstance(plan, ScenePlan) else ""
