"""The sample's counters, and the scenes before and since the start of tonight's show."""

from collections.abc import Mapping

import msgspec

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.story import clock
from gm_companion.campaign.wrestling import counters
from gm_companion.locations import resource
from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes.engine import PLAY
from gm_companion.rules.scenes.scene import Attempt, ScenePlan, SkillCheck
from gm_companion.rules.steps import Choice, Faces
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.counters import Counter, CounterId
from gm_companion.rules.wrestling.growth import counted_on
from gm_companion.rules.wrestling.segments import SEGMENTS
from gm_companion.sample.playing import days_ago, replay


class _Scene(Value):
    type: str
    days_ago: int
    cast: tuple[str, ...]
    text: str = ""
    skill: str = ""
    faces: tuple[int, ...] = ()
    counts: dict[CounterId, int] = {}  # noqa: RUF012 (msgspec copies an empty default for each value)
    """What the scene adds to the counters of the first of its cast."""


class _Week(Value):
    counters: tuple[Counter, ...]
    scenes: tuple[_Scene, ...]


def add_counters(db: Db) -> None:
    for counter in _week().counters:
        counters.add(db, counter)


def play_the_week(db: Db, ids: Mapping[str, PersonId], *, is_today: bool) -> None:
    """Play either today's scenes or those of the days before."""
    today, rules = clock.today(db), settings.house_rules(db, SEGMENTS)
    for scene in (each for each in _week().scenes if is_today == (not each.days_ago)):
        cast = tuple(ids[name] for name in scene.cast)
        checks = (SkillCheck(Attempt(cast[0], scene.skill)),) if scene.skill else ()
        clock.set_today(db, days_ago(db, scene.days_ago))
        scene_id = bouts.book(
            db, SEGMENTS, ScenePlan(type=scene.type, cast=cast, text=scene.text, checks=checks)
        )
        replay(db, SEGMENTS, scene_id, (Choice(PLAY), *[Faces(scene.faces)] * len(checks)))
        changes = (
            counted_on(rules.counter(key), cast[0], amount, scene.text)
            for key, amount in scene.counts.items()
        )
        finalising.finalise(db, scene_id, *changes)
        clock.set_today(db, today)


def _week() -> _Week:
    return msgspec.toml.decode(resource("sample", "wrestling", "week.toml").read_bytes(), type=_Week)
