"""Random operations that book, write, play and rule on scenes. The bell's operations reach them too."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import settings
from gm_companion.registry import scenes_of
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.scenes.engine import Reroll, SetVerdict
from gm_companion.rules.scenes.scene import Attempt, ScenePlan, SkillCheck, with_check
from gm_companion.rules.values import replace
from tests.durability.operations.picks import UNFINISHED, WRESTLING, bout, either, name, one_of, some_people
from tests.durability.operations.register import operation

SEGMENTS = scenes_of(WRESTLING.name)


def any_check(db, rng, cast):
    skills = SEGMENTS.checks.skills(settings.house_rules(db, SEGMENTS))

    def attempt():
        return Attempt(one_of(rng, cast), one_of(rng, skills).key, rng.randint(-2, 2))

    return SkillCheck(attempt(), rng.choice((None, rng.randrange(4), attempt())), rng.random() < 0.3)


@operation(1)
def book_a_scene(db, rng):
    cast = tuple(filter(None, some_people(db, rng, WRESTLING, rng.randint(1, 3))))
    checks = tuple(any_check(db, rng, cast) for _ in range(rng.randrange(3)))
    plan = ScenePlan(type=rng.choice(SEGMENTS.types).key, cast=cast, text=name(rng), checks=checks)
    bouts.book(db, SEGMENTS, plan, rng.choice([None, *(each.id for each in shows.listing(db))]))


@operation(3)
def play_a_scene(db, rng):
    scenes, scene_id = bout(db, rng, *UNFINISHED, Status.OVER, kind=BoutKind.SCENE)
    scene, place = bouts.state_of(db, scenes, scene_id), rng.randrange(3)
    plan, swap = scene.plan, {rng.choice(scene.plan.cast or (0,)): some_people(db, rng, WRESTLING, 1)[0]}
    either(
        rng,
        lambda: bouts.play(db, scenes, scene_id, lambda _: advance_turn(scenes, scene, rng), "Roll a check"),
        lambda: bouts.play(
            db, scenes, scene_id, lambda _: advance(scenes, scene, rng, unattended=True), "Run"
        ),
        lambda: bouts.answer(
            db, scenes, scene_id, rng.choice((Reroll(place), SetVerdict(place, True))), "Rule"
        ),
        lambda: bouts.replan(
            db, scenes, scene_id, with_check(plan, any_check(db, rng, plan.cast)), "Add a check"
        ),
        lambda: bouts.replan(
            db, scenes, scene_id, replace(scenes.recast(plan, swap), text=name(rng)), "Write"
        ),
    )
