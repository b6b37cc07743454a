"""Random operations on the week between shows: its scenes, the counters and the XP rates."""

from gm_companion.campaign.bouts import consequences
from gm_companion.campaign.storage import settings
from gm_companion.campaign.story import week
from gm_companion.campaign.wrestling import counters
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.scenes.scene import ScenePlan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.counters import Counter
from gm_companion.rules.wrestling.house_rules import XpRates
from tests.durability.operations.invention import invented, varied
from tests.durability.operations.on_scenes import SEGMENTS, any_check
from tests.durability.operations.picks import WRESTLING, bout, either, name, one_of, some_people
from tests.durability.operations.register import operation


@operation(2)
def spend_the_week(db, rng):
    cast = tuple(filter(None, some_people(db, rng, WRESTLING, 2)))
    kind = rng.choice([each.key for each in SEGMENTS.types if each.line])
    plan = ScenePlan(type=kind, cast=cast, text=name(rng), checks=(any_check(db, rng, cast),))
    either(
        rng,
        *[lambda: week.play_scene(db, SEGMENTS, plan, rng, rng.choice(((), ((10, 3),))))] * 3,
        lambda: week.delete_scene(db, bout(db, rng, kind=BoutKind.SCENE)[1], week.current(db)),
    )


@operation(1)
def edit_the_counters(db, rng):
    either(
        rng,
        lambda: counters.add(db, replace(invented(Counter, rng), removed=False)),
        lambda: counters.save(db, varied(one_of(rng, settings.house_rules(db, WRESTLING).counters), rng)),
        lambda: counters.set_xp_rates(db, invented(XpRates, rng)),
    )


@operation(1)
def add_what_the_bell_offers(db, rng):
    _, bout_id = bout(db, rng, Status.OVER, game=WRESTLING)
    found = consequences.review(db, bout_id)
    offered = found.presenter.additions(found.state, one_of(rng, found.names))
    consequences.add(db, bout_id, one_of(rng, offered.values()))
