"""Random operations on a wrestling card."""

from gm_companion.campaign.people import newcomers, people
from gm_companion.campaign.shows import shows
from gm_companion.campaign.wrestling import booking, unattended
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.durability.operations.picks import WRESTLING, bout, either, name, one_of
from tests.durability.operations.register import operation

LINES = (
    "{} v {} 2",
    "{0} v {1} 3 called {0} dq title",
    "{} & {} v {} 2 draw",
    "battle royal {0}, {1}, {2} 3 {1}",
    "{0} v {1} 2 run-in {2} {0}: a note\npromo {2}",
)


@operation(2)
def work_on_a_card(db, rng):
    def show():
        return one_of(rng, shows.listing(db)).id

    def lines():
        names = [each.name for each in people.listing(db, WRESTLING)] + [name(rng) for _ in range(3)]
        return rng.choice(LINES).format(*(f'+"{each}"' for each in rng.sample(names, 3)))

    def enter_result():
        _, bout_id = bout(db, rng, Status.BOOKED, game=WRESTLING, kind=BoutKind.BOUT)
        unattended.enter_result(db, bout_id, one_of(rng, unattended.possible_results(db, bout_id).values()))

    def add_to_a_segment():
        _, bout_id = bout(db, rng, game=WRESTLING, kind=BoutKind.SCENE)
        newcomers.add_to_scene(db, SEGMENTS, bout_id, name(rng))

    either(
        rng,
        lambda: booking.book_lines(db, lines(), show() if rng.random() < 0.8 else None),
        lambda: booking.rematch(db, bout(db, rng)[1], show()),
        lambda: booking.copy_card(db, show(), show()),
        lambda: unattended.play(db, bout(db, rng)[1], rng),
        lambda: unattended.play_to_the_players(db, show(), rng),
        enter_result,
        add_to_a_segment,
    )
