import pytest

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.rules.booking import Undecided
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.rulings import Concede
from gm_companion.rules.ledger import Result
from tests.grapplers import HROLF


@pytest.mark.parametrize(
    ("decision", "state", "purse"),
    [
        (HROLF.id, "Won · booth 0 SP", "+12 GP"),
        (Undecided.DRAW, "Drew · booth +12 GP", "0 SP"),
        (Undecided.NO_CONTEST, "No contest · booth +12 GP", "0 SP"),
    ],
)
def test_the_screen_follows_a_result_that_was_changed_at_the_bell(screen, decision, state, purse):
    bout, run = screen.bout.id, screen.bench.run_or_report
    run(bouts.answer, GAME, bout, Concede(1), "Concede")
    run(consequences.edit, bout, 0, Result(decision, text="A foul is found"))
    run(finalising.finalise, bout)
    screen.refresh()
    assert screen.booth.queue.rows[0].state == state
    assert f"Purse: {purse}" in screen.corners[1].ui.summary.text()
    assert screen.narration.text() == "The result is overruled: A foul is found."
