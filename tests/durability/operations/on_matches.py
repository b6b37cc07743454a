"""Random operations on match types, outsiders, partners, notes and what is ticked at the bell."""

from gm_companion.campaign.bouts import bouts, consequences
from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import at_the_bell, casting, match_types
from gm_companion.rules.game import Status
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing, lineup
from gm_companion.rules.wrestling.notes import new_note
from tests.durability.operations.picks import UNFINISHED, WRESTLING, bout, either, name, one_of, some_people
from tests.durability.operations.register import operation


@operation(1)
def edit_match_types(db, rng):
    table = settings.house_rules(db, WRESTLING).match_types
    either(
        rng,
        lambda: match_types.add(db, name(rng)),
        lambda: match_types.save(db, replace(one_of(rng, table), name=name(rng), eliminations=True)),
        lambda: match_types.delete(db, one_of(rng, table).id),
    )


@operation(2)
def dress_a_match(db, rng):
    _, bout_id = bout(db, rng, *UNFINISHED, game=WRESTLING)
    match = bouts.state_of(db, WRESTLING, bout_id)
    plan, fixed, person = match.plan, match.fixed_minutes, one_of(rng, match.plan.taking_part)

    def replan(edited):
        bouts.replan(db, WRESTLING, bout_id, edited, "Edit")

    def dress_a_spot():
        at, spot = one_of(rng, [(at, spot) for at, spot in enumerate(plan.spots) if spot])
        spot = editing.toggle_elimination(plan, editing.toggle_double_team(match.booking, at, spot))
        replan(editing.put(plan, fixed, at, replace(spot, stunt=rng.randrange(3))))

    note = replace(new_note(name(rng), plan.notes), secret=True, who=person)
    standing = rng.choice((*lineup.Standing, *plan.in_the_ring))
    either(
        rng,
        dress_a_spot,
        lambda: casting.run_in(db, bout_id, some_people(db, rng, WRESTLING, 1)[0] or name(rng), fixed),
        lambda: replan(lineup.stand(match.booking, person, standing)),
        lambda: replan(
            replace(plan, match_type=one_of(rng, match.rules.match_types).id, notes=(*plan.notes, note))
        ),
    )


@operation(1)
def tick_at_the_bell(db, rng):
    _, bout_id = bout(db, rng, Status.OVER, game=WRESTLING)
    one_of(rng, list(at_the_bell.ticks(db, consequences.review(db, bout_id)))).toggle(db)
