from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import titles
from gm_companion.campaign.wrestling.booking import book_lines
from gm_companion.rules.wrestling.game import GAME
from tests.campaign.books import promotion


def test_the_start_of_a_move_on_the_winners_sheet_books_that_move(campaign):
    show = promotion(campaign)
    campaign.run(titles.add, GAME, "World")
    (bout,) = campaign.run(book_lines, "Tommy v Brick Tommy with Comet title", show)
    booking = campaign.read(bouts.state_of, GAME, bout).booking
    assert (booking.plan.finish.move_id, booking.setting.championship) == ("Comet Splash", "World")
