"""The week between two shows: what needs the GM, and the scenes that are played on no card.

A week is known by the show that it follows, or by `NO_SHOW` if it comes before any. It is not stored: a scene
belongs to the week in which it was first finalised, and until then to this one.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from sqlalchemy import bindparam, func, select

from gm_companion.campaign.bouts import bouts, consequences, finalising, milestones
from gm_companion.campaign.people import own_dice
from gm_companion.campaign.shows import calendar, titles
from gm_companion.campaign.shows.shows import SHOWS, after
from gm_companion.campaign.storage import games, schema
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import bout_bodies, shows, title_events
from gm_companion.campaign.story import beats
from gm_companion.campaign.story.storylines import STORYLINES
from gm_companion.registry import rules_of, storage_for
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import NO_SHOW, BoutId, ShowId
from gm_companion.rules.log import Rolled, Tone, standing
from gm_companion.rules.play import advance
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.scenes.engine import PLAY, AnyScenes
from gm_companion.rules.scenes.scene import ScenePlan
from gm_companion.rules.steps import Choice, Faces
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted

SHOWS_UNDEFENDED = 4
"""How many shows a title can go without a defence before the GM is reminded."""

_FIRST_KEY = -10
_SCENE = schema.bouts.c
_WEEK = func.coalesce(func.json_extract(bout_bodies.c.pending_result, "$.counted_from"), bindparam("current"))
_BETWEEN_SHOWS = (
    select(_SCENE.id, _WEEK.label("week"))
    .join_from(schema.bouts, bout_bodies)
    .where(_SCENE.kind == BoutKind.SCENE, _SCENE.show_id.is_(None))
    .subquery()
).c
_COUNTS = Prepared(select(_BETWEEN_SHOWS.week, func.count()).group_by(_BETWEEN_SHOWS.week))
_OF_WEEK = Prepared(
    select(_BETWEEN_SHOWS.id)
    .where(_BETWEEN_SHOWS.week == bindparam("wanted"))
    .order_by(_BETWEEN_SHOWS.id.desc())
)


class WeekScene(Value):
    """A scene, as the week lists it."""

    id: BoutId
    game: str
    status: Status
    name: str
    text: str
    rolls: tuple[Rolled, ...]
    result: str
    changes: tuple[str, ...]
    """What it posted, in words."""
    milestones: tuple[str, ...]


def current(db: Db) -> ShowId:
    return calendar.current_show(db) or NO_SHOW


def place_of(week: ShowId) -> Place:
    """Return a week's place in the list of shows, where its key is below 0."""
    return Place(SHOWS, _FIRST_KEY - week)


def at_key(key: int) -> ShowId | None:
    """Return the week that has this key in the list of shows, if the key is a week's."""
    return ShowId(_FIRST_KEY - key) if key <= _FIRST_KEY else None


def scene_counts(db: Db) -> dict[ShowId, int]:
    """Count the scenes of each week that has any."""
    return {ShowId(week): count for week, count in db.rows(_COUNTS, current=current(db))}


def scenes(db: Db, week: ShowId) -> list[WeekScene]:
    """List a week's scenes, latest first."""
    return [scene(db, each) for each in db.column(_OF_WEEK, current=current(db), wanted=week)]


def scene(db: Db, scene_id: BoutId) -> WeekScene:
    bout = bouts.load_any(db, scene_id)
    row = db.row(schema.bouts, scene_id)
    changes: tuple[str, ...] = ()
    if bout.posted:
        found = consequences.review(db, scene_id)
        changes = tuple(found.handler(each).wording(each, found).sentence for each in bout.posted)
    return WeekScene(
        scene_id,
        bout.game,
        bout.status,
        row.name,
        " ".join(rules_of(bout).booking(bout.state).plan.text.split()),
        tuple(each for each in standing(bout.entries) if isinstance(each, Rolled)),
        row.result,
        changes,
        tuple(each.text for each in milestones.of_bout(db, scene_id)),
    )


def play_scene(
    db: Db, rules: AnyScenes, plan: ScenePlan, chance: Chance, typed: Sequence[tuple[int, ...]] = ()
) -> BoutId:
    """Book a scene of this week, play it and finalise it, as one step.

    `typed` holds the faces of its first rolls, and the app rolls the rest. If the scene comes to a question
    for the GM, such as a tie, a player’s own dice or a missing bonus die, it is left there, unfinalised.
    """
    scene_id = bouts.book(db, rules, plan)
    booked = bouts.state_of(db, rules, scene_id)
    if objection := rules.objection(booked):
        raise Illegal(objection)
    state = bouts.answer(db, rules, scene_id, Choice(PLAY), "").state
    for faces in typed:
        if state.is_over:
            raise Illegal("There are more dice here than there is anything to roll them for.")
        state = bouts.answer(db, rules, scene_id, Faces(faces, typed=True), "").state
    if not any(each.unfinished for each in state.progress):
        rest = partial(advance, rules, chance=chance, rollers=own_dice.rollers(db, plan.cast))
        state = bouts.play(db, rules, scene_id, rest, "").state
    if state.is_over:
        finalising.finalise(db, scene_id)
    # A plain check is rolled from any screen, where undoing it leaves the GM.
    line = rules.type_of(plan).line
    db.describe(
        rules.line_up(booked.booking), Place() if line and line.is_a_contest else place_of(current(db))
    )
    return scene_id


def delete_scene(db: Db, scene_id: BoutId, week: ShowId) -> None:
    """Delete a scene with all that it posted. Undo returns to its week."""
    bouts.delete(db, scene_id)
    db.describe(db.label, place_of(week))


def reminders(db: Db) -> list[Reminder]:
    """List what needs the GM before the next show."""
    of_the_games = (each for game in games.played(db) for each in storage_for(game).reminders(db))
    return [*_beats_due(db), *of_the_games, *_undefended(db)]


def _beats_due(db: Db) -> Iterator[Reminder]:
    """Yield the unbooked beats that are planned for the next show, or were for one that has started."""
    now = calendar.current_show(db)
    coming = after(db, now)
    unplayed = select(_SCENE.id).where(_SCENE.show_id == now, _SCENE.status != Status.FINAL).limit(1)
    is_under_way = db.scalar(unplayed) is not None
    missed = {each.id for each in beats.due(db, now) if each.is_overdue or not is_under_way} if now else ()
    for beat in beats.due(db, show) if (show := coming or now) else ():
        heading, tone = ("Beat overdue", Tone.BAD) if beat.id in missed else ("Beat due", Tone.NOTABLE)
        detail = f"{beat.storyline_name} · for {beat.show}"
        yield Reminder(heading, beat.text, detail, STORYLINES, beat.storyline, tone, beat.id)


def _undefended(db: Db) -> Iterator[Reminder]:
    coming = select(_SCENE.title_id).where(
        _SCENE.title_id.in_(select(schema.titles.c.id)), _SCENE.status != Status.FINAL
    )
    at_stake = set(db.scalars(coming))
    played = games.played(db)
    for title in titles.listing(db):
        if title.retired or title.id in at_stake or title.game not in played:
            continue
        last = db.scalar(select(func.max(title_events.c.date)).where(title_events.c.title_id == title.id))
        held = shows.c.kind == calendar.SHOW, shows.c.started, shows.c.date > (last or "")
        if (missed := db.scalar(select(func.count()).where(*held)) or 0) >= SHOWS_UNDEFENDED:
            holder, since = title.champion.name, counted(missed, "show")
            detail = f"{holder} has not defended it for {since}" if holder else f"Vacant for {since}"
            yield Reminder(
                "Undefended" if holder else "Vacant",
                title.name,
                detail,
                titles.TITLES,
                title.id,
                Tone.NOTABLE,
            )
