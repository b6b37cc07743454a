"""Random operations on storylines and their beats."""

from gm_companion.campaign.storage import schema
from gm_companion.campaign.story import beat_booking, beats, storylines, telling
from gm_companion.campaign.story.beats import Beat
from gm_companion.registry import game_named
from gm_companion.rules.values import replace
from tests.durability.operations.picks import DATES, GAMES, bout, either, name, one_of, row, some_people
from tests.durability.operations.register import operation


@operation(3)
def tell_a_story(db, rng):
    game = rng.choice(GAMES)
    if not storylines.listing(db) or rng.random() < 0.2:
        begun = storylines.add(db, game, name(rng), list(filter(None, some_people(db, rng, game, 2))))
        beats.save(db, Beat(begun, "They meet"))
    line = storylines.get(db, row(db, rng, schema.storylines))
    game, new = game_named(line.game), Beat(line.id, name(rng), secret=rng.random() < 0.3)

    def beat():
        return beats.get(db, row(db, rng, schema.beats))

    either(
        rng,
        lambda: storylines.save(db, line.id, name(rng), name(rng), name(rng)),
        lambda: storylines.set_people(db, line.id, some_people(db, rng, game, 3)),
        lambda: storylines.set_ended(db, line.id, not line.ended),
        lambda: storylines.set_bout(
            db, line.id, bout(db, rng, game=rng.choice((game, None)))[1], rng.random() < 0.7
        ),
        lambda: storylines.delete(db, line.id),
        lambda: beats.save(db, replace(new, date=rng.choice(DATES))),
        lambda: beats.save(db, replace(new, show=row(db, rng, schema.shows))),
        lambda: beats.save_for_a_new_show(db, new),
        lambda: beats.save(db, replace(beat(), text=name(rng), bout=bout(db, rng, game=game)[1])),
        lambda: beat_booking.as_bout(db, (plan := beat().id), rng.choice(beat_booking.line_ups(db, plan))[1]),
        lambda: beat_booking.as_typed(db, beats.save(db, replace(new, text="Jory v Mack 6"))),
        lambda: beat_booking.as_scene(db, beat().id, "promo"),
        lambda: beat_booking.as_note(
            db, (plan := beat().id), one_of(rng, beat_booking.bouts_to_note(db, plan)).id
        ),
        lambda: beats.mark_as_happened(db, beat().id),
        lambda: beats.delete(db, beat().id),
    )
    for each in storylines.listing(db):
        telling.offered(db, telling.told(db, each.id))
