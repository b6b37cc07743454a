"""Editing the campaign's counters and XP rates, and posting the counters' step at each new show."""

from sqlalchemy import select

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.errors import Gone
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ids import ShowId
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.counters import Counter, CounterId, WeeklyStep, unused_id
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.growth import weekly_steps
from gm_companion.rules.wrestling.house_rules import HouseRules, XpRates

MAX_RATE = 10_000


def set_xp_rates(db: Db, rates: XpRates) -> None:
    if not all(
        0 <= each <= MAX_RATE
        for each in (rates.a_roll, rates.training, rates.a_success, rates.least_training)
    ):
        raise Illegal(f"An XP rate is a whole number from 0 to {MAX_RATE:,}.")
    settings.set_house_rules(db, GAME, replace(settings.house_rules(db, GAME), xp=rates))
    db.describe("Edit the XP rates")


def add(db: Db, counter: Counter) -> CounterId:
    rules = settings.house_rules(db, GAME)
    counter = _checked(rules, replace(counter, id=unused_id(rules.counters, counter.name.strip())))
    settings.set_house_rules(db, GAME, replace(rules, counters=(*rules.counters, counter)))
    db.describe(f"Add the counter {counter.name}")
    return counter.id


def save(db: Db, counter: Counter) -> None:
    """Change a counter, or remove or restore it. What the ledger holds of it stays as it is."""
    rules = settings.house_rules(db, GAME)
    if all(each.id != counter.id for each in rules.counters):
        raise Gone("counter")
    counter = _checked(rules, counter)
    edited = tuple(counter if each.id == counter.id else each for each in rules.counters)
    settings.set_house_rules(db, GAME, replace(rules, counters=edited))
    db.describe(f"{'Remove' if counter.removed else 'Edit'} the counter {counter.name}")


def take_steps(db: Db, show_id: ShowId) -> None:
    """Post each counter's step to everyone who has not retired."""
    rules, c = settings.house_rules(db, GAME), schema.people.c
    if any(counter.step is not WeeklyStep.NONE for counter in rules.kept_counters):
        reason = (
            f"At the start of {db.scalar(select(schema.shows.c.name).where(schema.shows.c.id == show_id))}"
        )
        active = people.several(
            db, GAME, db.scalars(select(c.id).where(c.game == GAME.name, ~c.retired)).all()
        )
        ledger.post(
            db, (step for each in active for step in weekly_steps(each, rules, reason)), show_id=show_id
        )


def _checked(rules: HouseRules, counter: Counter) -> Counter:
    counter = replace(counter, name=" ".join(counter.name.split()))
    if not counter.name:
        raise Illegal("A counter needs a name.")
    for other in rules.counters:
        if other.id != counter.id and name_key(other.name) == name_key(counter.name):
            advice = " It is removed: restore it, or rename it first." * other.removed
            raise Illegal(f"There is already a counter called “{other.name}”.{advice}")
    if abs(counter.step_amount) > MAX_NUMBER or not 0 <= counter.training_cost <= MAX_NUMBER:
        raise Illegal(f"A step is at most {MAX_NUMBER:,} either way, and a cost runs from 0 to as much.")
    return counter
