"""Making a planned beat into a bout, a scene or a note in a bout that is booked already.

The beat's words were written as a plan, so they go where only the GM reads them, and stay secret.
"""

from collections.abc import Sequence
from itertools import combinations, islice

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.story import beats, happenings, storylines
from gm_companion.campaign.story.beats import Beat
from gm_companion.campaign.story.storylines import STORYLINES
from gm_companion.registry import game_named, scenes_of, storage_for
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import BeatId, Happening, Member, Storyline, named_in
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

_MOST_OFFERED = 6


def line_ups(db: Db, beat_id: BeatId) -> list[tuple[str, tuple[PersonId, ...]]]:
    """Suggest who could meet in a beat's bout, with their names. Those whom the beat names come first."""
    beat, storyline = _plan(db, beat_id)
    named = named_in(beat.text, storyline.people)
    everyone = (*named, *(each for each in storyline.people if each not in named))
    groups: list[tuple[Member, ...]] = list(islice(combinations(everyone, 2), _MOST_OFFERED)) or [everyone]
    if storage_for(storyline.game).has_teams:
        groups = [*groups[:1], *(group for group in (named, everyone) if len(group) > 2), *groups[1:]]
    return [
        (
            listed((each.name for each in group), "v" if len(group) == 2 else "and"),
            tuple(each.id for each in group),
        )
        for group in dict.fromkeys(groups)
    ]


def bouts_to_note(db: Db, beat_id: BeatId) -> list[Happening]:
    """List the booked bouts that any of the storyline's people are in, those on the beat's show first."""
    beat, storyline = _plan(db, beat_id)
    c, members = schema.bouts.c, {each.id for each in storyline.people}
    booked = select(c.id).where(c.game == storyline.game, c.status == Status.BOOKED, c.kind == BoutKind.BOUT)
    theirs = [
        each for each in happenings.of_bouts(db, db.scalars(booked).all()) if members & set(each.people)
    ]
    on_its_show = set(shows.card(db, beat.show)) if beat.show else set()
    return sorted(happenings.in_order(theirs), key=lambda each: each.id not in on_its_show)[
        : 2 * _MOST_OFFERED
    ]


def as_bout(db: Db, beat_id: BeatId, cast: Sequence[PersonId]) -> BoutId:
    """Book a bout between these people at the foot of the beat's show."""
    beat, storyline = _plan(db, beat_id)
    plan = replace(storage_for(storyline.game).plan_between(db, cast), gm_notes=beat.text)
    return _tie(db, beat, bouts.book(db, game_named(storyline.game), plan, _show_for(db, beat)))


def line_as_read(db: Db, beat_id: BeatId) -> str:
    """Say what a beat would book if it is written as a line of a card, such as `Finch v Dunnage 12`."""
    beat, storyline = _plan(db, beat_id)
    return storage_for(storyline.game).line_as_read(db, beat.text)


def as_typed(db: Db, beat_id: BeatId) -> BoutId:
    """Book a beat that is written as a line of a card."""
    beat, storyline = _plan(db, beat_id)
    if not line_as_read(db, beat_id):
        raise Illegal(f"“{beat.text}” does not read as a line of a card.")
    return _tie(db, beat, storage_for(storyline.game).book_line(db, beat.text, _show_for(db, beat)))


def as_scene(db: Db, beat_id: BeatId, scene_type: str) -> BoutId:
    """Book a scene with those whom the beat names, or else with all of the storyline's people."""
    beat, storyline = _plan(db, beat_id)
    if (scenes := scenes_of(storyline.game)) is None:
        raise Illegal(f"There are no scenes in {storyline.game}.")
    cast = tuple(each.id for each in named_in(beat.text, storyline.people) or storyline.people)
    plan = scenes.plan_type(type=scene_type, cast=cast, gm_notes=beat.text)
    return _tie(db, beat, bouts.book(db, scenes, plan, _show_for(db, beat)))


def as_note(db: Db, beat_id: BeatId, bout_id: BoutId) -> BoutId:
    """Add the beat to what a booked bout is asked to do."""
    (beat, storyline), head = _plan(db, beat_id), bouts.get_header(db, bout_id)
    if (head.game, head.kind, head.status) != (storyline.game, BoutKind.BOUT, Status.BOOKED):
        raise Illegal(f"{head.name} cannot take a beat. Choose a {storyline.game} bout that has not begun.")
    game = game_named(head.game)
    plan = game.booking(bouts.state_of(db, game, bout_id)).plan
    bouts.replan(db, game, bout_id, storage_for(game.name).plan_with_note(plan, beat.text), "")
    return _tie(db, beat, bout_id)


def _plan(db: Db, beat_id: BeatId) -> tuple[Beat, Storyline]:
    beat = beats.get(db, beat_id)
    if not beat.is_open:
        raise Illegal(f"“{beat.text}” {'is booked already' if beat.bout else 'has already happened'}.")
    return beat, storylines.get(db, beat.storyline)


def _show_for(db: Db, beat: Beat) -> ShowId | None:
    """Return the beat's show, or the show that is due if the beat has none or has missed its own."""
    coming = [show.id for show in beats.shows_to_plan_for(db)]
    return beat.show if beat.show in coming else next(iter(coming), None)


def _tie(db: Db, beat: Beat, bout_id: BoutId) -> BoutId:
    beats.save(db, replace(beat, bout=bout_id, secret=True))
    db.describe(
        f"Book a beat of {storylines.get(db, beat.storyline).name}", Place(STORYLINES, beat.storyline)
    )
    return bout_id
