"""Wrestling's scenes: the promos, interviews and attacks that stand on a card among the matches."""

from gm_companion.rules.dice import Unfinished
from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes.engine import Scenes, roll_key
from gm_companion.rules.scenes.scene import Attempt, Progress, Scene, SceneType
from gm_companion.rules.steps import Answer, Need, Option, Step
from gm_companion.rules.values import Part, replace
from gm_companion.rules.wrestling import checks
from gm_companion.rules.wrestling.checks import Roller
from gm_companion.rules.wrestling.free_pool import free_pool
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.rolls import Pool, pool_for
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Wrestler

Segment = Scene[Wrestler, HouseRules]

TYPES = (
    SceneType("promo", "Promo"),
    SceneType("interview", "Interview"),
    SceneType("attack", "Attack", surprise=True),
)


def _pool(segment: Segment, attempt: Attempt) -> Pool:
    """A check outside a match has no calling, and no crowd to reject the roller."""
    wrestler = segment.booking.person(attempt.person)
    return pool_for(wrestler, SkillId(attempt.skill), segment.rules, extra=(Part("GM", attempt.extra),))


class SkillChecks:
    """Wrestling's `CheckRules`."""

    free_roll = staticmethod(free_pool)

    def skills(self, rules: HouseRules) -> tuple[Option, ...]:
        return GAME.accounts(rules)

    def skill_name(self, rules: HouseRules, skill: str) -> str:
        return rules.skill_name(SkillId(skill))

    def usual_skill(self, scene: Segment, person: PersonId) -> str:
        return scene.booking.person(person).alignment.skill

    def pool_words(self, scene: Segment, attempt: Attempt) -> str:
        return str(_pool(scene, attempt))

    def need(self, scene: Segment, place: int) -> Need:
        return self._roller(scene, place).need(scene.progress_of(place).unfinished)

    def answer(self, scene: Segment, place: int, answer: Answer) -> Step[Progress]:
        check, before, roller = scene.plan.checks[place], scene.progress_of(place), self._roller(scene, place)
        thrown = roller.answer(before.unfinished, answer)
        if isinstance(thrown, Unfinished):
            return Step(replace(before, unfinished=thrown))
        scores = (*before.scores, thrown.reading.net)
        if isinstance(check.against, Attempt):
            verdict = checks.opposed(*scores) if before.scores else None
        else:
            verdict = checks.verdict(thrown.reading, check.against)
        key = roll_key(place, len(before.scores))
        entry = replace(roller.logged(place + 1, thrown), hidden=check.secret, key=key)
        return Step(Progress(scores, verdict=verdict), (entry,))

    def _roller(self, scene: Segment, place: int) -> Roller:
        attempt = scene.plan.checks[place].attempts[len(scene.progress_of(place).scores)]
        wrestler, rules = scene.booking.person(attempt.person), scene.rules
        pool = _pool(scene, attempt)
        return Roller(wrestler.name, self.skill_name(rules, attempt.skill), pool, rules, wrestler.id)


SEGMENTS = Scenes(GAME, Segment, "segment", TYPES, SkillChecks())
