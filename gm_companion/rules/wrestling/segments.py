"""Wrestling's scenes: the promos and attacks on a card, and the training and scouting between shows."""

from collections.abc import Iterator

from gm_companion.rules.dice import Unfinished
from gm_companion.rules.ledger import Change, Consequence
from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes.engine import Scenes, roll_key
from gm_companion.rules.scenes.scene import Asked, Attempt, OneLine, Progress, Scene, SceneType, Verdict
from gm_companion.rules.steps import Answer, Need, Option, Step
from gm_companion.rules.values import Part, replace
from gm_companion.rules.words import number
from gm_companion.rules.wrestling import checks
from gm_companion.rules.wrestling.checks import Roller
from gm_companion.rules.wrestling.consequences import Counted, Scouted
from gm_companion.rules.wrestling.free_pool import free_pool
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.growth import counted_on
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.rolls import Pool, pool_for
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Wrestler

Segment = Scene[Wrestler, HouseRules]

TRAINING, SCOUTING, SCENE, CHECK = "training", "scouting", "scene", "check"

TYPES = (
    SceneType("promo", "Promo"),
    SceneType("interview", "Interview"),
    SceneType("attack", "Attack", surprise=True),
    SceneType(TRAINING, "Training", line=OneLine("Train", "T", skill=Asked.ALWAYS)),
    SceneType(
        SCOUTING, "Scouting", line=OneLine("Scout", "S", Asked.ALWAYS, "Which opponent", Asked.OPTIONAL)
    ),
    SceneType(
        SCENE, "Scene", line=OneLine("Note it", "N", Asked.OPTIONAL, "With", Asked.OPTIONAL, Asked.ALWAYS)
    ),
    SceneType(
        CHECK,
        "Check",
        line=OneLine("Roll", "", Asked.OPTIONAL, "Against whom", Asked.ALWAYS, is_a_contest=True),
    ),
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


class Segments(Scenes[Wrestler, HouseRules]):
    def consequences(self, state: Segment) -> tuple[Consequence, ...]:
        if state.plan.type == TRAINING:
            return (*_xp_trained(state), *_training_costs(state))
        if state.plan.type == SCOUTING and all(each.verdict is Verdict.SUCCESS for each in state.progress):
            scout, *opponents = map(state.booking.person, state.plan.cast)
            return tuple(Scouted(each.id, text=f"Scouted by {scout.name}") for each in opponents)
        return ()

    def objection(self, state: Segment) -> str:
        for cost in _training_costs(state) if state.plan.type == TRAINING else ():
            wrestler, name = state.booking.person(cost.person), state.rules.counter(cost.counter).name
            if cost.stops_at_zero and (held := wrestler.counters.get(cost.counter, 0)) < -cost.amount:
                return f"Training costs {-cost.amount:,} {name}, and {wrestler.name} has {number(held)}."
        return ""


def _xp_trained(segment: Segment) -> Iterator[Change]:
    for check, progress in zip(segment.plan.checks, segment.progress, strict=False):
        for attempt, net in zip(check.attempts, progress.scores, strict=False):
            if xp := segment.rules.xp.for_training(net):
                yield Change(attempt.person, attempt.skill, xp, text=f"Training, net {number(net)}")


def _training_costs(segment: Segment) -> Iterator[Counted]:
    for check in segment.plan.checks:
        for attempt in check.attempts:
            for counter in filter(segment.booking.person(attempt.person).keeps, segment.rules.kept_counters):
                if counter.training_cost:
                    yield counted_on(counter, attempt.person, -counter.training_cost, "Training")


SEGMENTS = Segments(GAME, Segment, "segment", TYPES, SkillChecks())
