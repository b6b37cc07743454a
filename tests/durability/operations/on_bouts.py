"""Random operations that book, play and rule on bouts."""

from functools import partial

from msgspec import structs

from gm_companion.campaign.bouts import bouts, log
from gm_companion.campaign.shows import shows, titles
from gm_companion.rules.boxing import engine as boxing_engine
from gm_companion.rules.boxing import rulings as boxing_rulings
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.grappling import engine as grappling_engine
from gm_companion.rules.grappling import rulings as grappling_rulings
from gm_companion.rules.log import Note
from gm_companion.rules.play import advance, advance_turn, app_answer
from gm_companion.rules.steps import Answer
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling import rulings as wrestling_rulings
from tests.durability.operations.invention import invented, values_in
from tests.durability.operations.picks import (
    BOXING,
    GAMES,
    GRAPPLING,
    UNFINISHED,
    WRESTLING,
    bout,
    either,
    name,
    some_people,
)
from tests.durability.operations.plans import plan, spot
from tests.durability.operations.register import operation

_RULINGS = {
    WRESTLING: [wrestling_rulings],
    GRAPPLING: [grappling_rulings, grappling_engine],
    BOXING: [boxing_rulings, boxing_engine],
}


@operation(3)
def book(db, rng):
    game = rng.choice(GAMES)
    bouts.book(db, game, plan(db, rng, game), rng.choice([None, *(each.id for each in shows.listing(db))]))


@operation(3)
def replan(db, rng):
    game, bout_id = bout(db, rng, *UNFINISHED, Status.OVER, kind=BoutKind.BOUT)
    state = bouts.state_of(db, game, bout_id)
    old = game.booking(state).plan
    swap = {rng.choice(game.cast(old) or (0,)): some_people(db, rng, game, 1)[0]}
    plans = [replace(old, title=name(rng)), game.recast(old, swap), plan(db, rng, game)]
    if game is WRESTLING and old.cast:
        played, at = len(state.played), rng.randrange(len(old.timeline) + 1)
        plans += [editing.insert(old, played, max(at, played), spot(db, rng, old.cast))] * 2
    bouts.replan(db, game, bout_id, rng.choice(plans), "Change the plan")


@operation(8)
def roll(db, rng):
    game, bout_id = bout(db, rng, *UNFINISHED)
    state = bouts.state_of(db, game, bout_id)
    either(
        rng,
        lambda: bouts.answer(db, game, bout_id, app_answer(game, state, game.need(state), rng), "Roll"),
        lambda: bouts.play(db, game, bout_id, lambda _: advance_turn(game, state, rng), "Roll a turn"),
        lambda: bouts.play(db, game, bout_id, lambda _: advance(game, state, rng, unattended=True), "Run"),
    )


@operation(6)
def rule(db, rng):
    game, bout_id = bout(db, rng, Status.LIVE, Status.OVER, kind=BoutKind.BOUT)
    state, modules = bouts.state_of(db, game, bout_id), [each.__name__ for each in _RULINGS[game]]
    ruling = rng.choice([each for each in Answer.__subclasses__() if each.__module__ in modules])
    part = partial(invented, rng=rng, cast=game.cast(game.booking(state).plan), seen=list(values_in(state)))
    given = ruling(**{each.name: part(each.type, field=each.name) for each in structs.fields(ruling)})
    bouts.answer(db, game, bout_id, given, "Rule")


@operation(2)
def tend_a_bout(db, rng):
    game, bout_id = bout(db, rng)
    either(
        rng,
        lambda: bouts.log_aside(db, game, rng.choice((bout_id, None)), [Note(0, name(rng))], "Note"),
        lambda: log.mark_shared(db, bout_id, len(log.of_bout(db, bout_id))),
        lambda: titles.put_at_stake(
            db, bout_id, rng.choice([None, *(t.id for t in titles.listing(db, game))])
        ),
        lambda: shows.move_bout(db, bout_id, rng.choice([None, *(each.id for each in shows.listing(db))])),
        lambda: shows.reorder(db, bouts.header(db, bout_id).show_id or 0, bout_id, rng.randrange(4)),
        lambda: shows.delete_bout(db, bout_id),
    )
