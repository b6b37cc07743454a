"""The sample's feud in progress, with its segment and a note that mentions it."""

from collections.abc import Mapping

import msgspec

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.story import beats, journal, storylines
from gm_companion.campaign.story.beats import Beat
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes.engine import PLAY
from gm_companion.rules.scenes.scene import Attempt, ScenePlan, SkillCheck
from gm_companion.rules.steps import Choice, Faces
from gm_companion.rules.story import Mention, Subject
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.segments import SEGMENTS
from gm_companion.sample.playing import days_ago, replay


class _Beat(Value):
    text: str
    days_ago: int = 0
    """How long ago it happened, or 0 for a plan."""
    tonight: bool = False
    secret: bool = False


class _Segment(Value):
    title: str
    speaker: str
    text: str
    skill: str
    roll: tuple[int, ...]


class _Feud(Value):
    name: str
    people: tuple[str, ...]
    summary: str
    plan: str
    note: str
    beats: tuple[_Beat, ...]
    segment: _Segment


def add_feud(db: Db, text: bytes, ids: Mapping[str, PersonId]) -> None:
    feud, (tonight, last_week) = msgspec.toml.decode(text, type=_Feud), shows.listing(db, 2)
    line = storylines.add(db, GAME, feud.name, [ids[name] for name in feud.people])
    storylines.save(db, line, feud.name, feud.summary, feud.plan)
    for bout_id in (shows.card(db, last_week.id)[0], _play(db, feud.segment, ids, last_week.id)):
        storylines.set_bout(db, line, bout_id, True)
    for beat in feud.beats:
        date = days_ago(db, beat.days_ago) if beat.days_ago else ""
        beats.save(db, Beat(line, beat.text, tonight.id if beat.tonight else None, date, beat.secret))
    mentions = [
        Mention(Subject.STORYLINE, line, feud.name),
        Mention(Subject.SHOW, tonight.id, tonight.name),
        *(Mention(Subject.PERSON, person, name) for name, person in ids.items()),
    ]
    journal.add(db, feud.note, days_ago(db, 5), mentions, public=True)


def _play(db: Db, segment: _Segment, ids: Mapping[str, PersonId], show_id: ShowId) -> BoutId:
    speaker = ids[segment.speaker]
    check = SkillCheck(Attempt(speaker, segment.skill))
    plan = ScenePlan(segment.title, type="promo", cast=(speaker,), text=segment.text, checks=(check,))
    scene_id = bouts.book(db, SEGMENTS, plan, show_id)
    replay(db, SEGMENTS, scene_id, (Choice(PLAY), Faces(segment.roll)))
    finalising.finalise(db, scene_id)
    return scene_id
