import pytest
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.shows.shows import Show
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.screens.shows import card_painter
from gm_companion.desktop.screens.shows.shows_page import AT_FIRST, EARLIER
from gm_companion.documents.formats import BY_EXTENSION
from gm_companion.documents.model import Audience
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.ledger import BurnedTown
from gm_companion.rules.wrestling.game import GAME
from tests.builders import SLAM
from tests.campaign.books import MINOR_INJURY, booked, finalised, promotion, ring
from tests.desktop.driving import click, notice, pick, press, show, type_in

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def page(window, campaign):
    """On a show with bouts 1, 2 and 3."""
    show_id = promotion(campaign)
    for name in ("Opener", "<b>Middle</b> & more", "Main event"):
        booked(campaign, show_id, title=name)
    page = show(window, "shows").shows
    QAbstractItemModelTester(page.card.list.model(), page)
    return page


def order(page):
    return [slot.id for slot in page.card.list.rows]


def test_an_empty_campaign_is_led_to_its_first_show_and_match(window, campaign):
    page = show(window, "shows").shows
    assert page.card.play_button.accessibleName() == "Add the first show"
    press("Space")
    assert QApplication.focusWidget() is page.details.ui.name
    press("Esc", "Space")
    assert window.bench.screen.bout.id in campaign.read(shows.card, page.chosen.id)


def test_the_details_are_kept_as_they_are_typed(page, window, campaign):
    ui = page.details.ui
    for field, text in (
        (ui.name, "Rock & <Roll>"),
        (ui.town, "Deal"),
        (ui.venue, "Pier"),
        (ui.attendance, "950"),
    ):
        type_in(field, text)
    ui.date.setDate(QDate(1987, 3, 29))
    type_in(ui.star_factor, "6")
    assert campaign.read(shows.get, 1) == Show("Rock & <Roll>", "1987-03-29", "Deal", "Pier", 950, 6, 1)
    assert (page.list.rows[1].title, page.list.rows[1].detail) == ("Rock & <Roll>", "29 Mar 1987 · Deal")
    type_in(ui.name, "")
    assert (notice(window), ui.name.text()) == ("A show needs a name.", "Rock & <Roll>")


def test_text_being_typed_goes_to_the_show_that_it_was_typed_for(page, campaign):
    second = campaign.run(shows.add_next)
    type_in(page.details.ui.town, "Deal", then="")
    page.list.select_key(second)
    assert page.chosen.id == page.list.key() == second
    assert [each.town for each in campaign.read(shows.listing)] == ["Dover", "Deal"]


def test_keys_reorder_the_card(page):
    press("Alt+Up", "Alt+Down", "Alt+Down", "Alt+Down")
    assert (order(page), page.card.list.key()) == ([2, 3, 1], 1)
    press("Ctrl+Z")
    assert order(page) == [2, 1, 3]


@pytest.mark.parametrize(
    ("row", "onto", "nudge", "expected"),
    [(2, 0, -10, [3, 1, 2]), (0, 1, 10, [2, 1, 3]), (0, 2, 200, [2, 3, 1]), (0, 0, 20, [1, 2, 3])],
)
def test_a_drag_reorders_the_card(page, row, onto, nudge, expected):
    view = page.card.list
    start, end = (view.visualRect(view.model().index(each, 0)).center() for each in (row, onto))
    QTest.mousePress(view.viewport(), LEFT, pos=start)
    QTest.mouseMove(view.viewport(), end + QPoint(0, nudge))
    QTest.mouseRelease(view.viewport(), LEFT, pos=end + QPoint(0, nudge))
    assert order(page) == expected


def test_the_main_button_follows_the_night(page, campaign):
    def next_step():
        return page.card.play_button.accessibleName()

    assert next_step() == "Play match 1"
    ring(campaign, 1)
    assert next_step() == "Finalise match 1"
    press("Space")
    QApplication.activeModalWidget().ui.finalise.click()
    assert (next_step(), page.card.list.key()) == ("Play match 2", 2)


def test_the_night_has_its_best_match_and_its_news(window, campaign):
    show_id = promotion(campaign)
    finalised(campaign, show_id, title="The good one")
    finalised(campaign, show_id, SLAM, rolls=MINOR_INJURY)
    page = show(window, "shows", show_id).shows
    news = [(row.title, row.detail) for row in page.night.list.rows]
    assert ("Match of the night", "The good one") in news
    assert ("Tommy Vale", "Minor · back · 1 more show") in news
    press("Space")
    assert (page.chosen.name, page.chosen.started) == ("Night 2", True)
    assert page.chosen.town == ""
    type_in(page.details.ui.town, "Dover")
    booked(campaign, page.chosen.id)
    assert "Tommy Vale: Minor injury (back) −1" in page.card.list.row_words(0)
    assert "Brick Mulligan: Burned Dover" in page.card.list.row_words(0)


def test_a_bout_is_put_up_for_a_title_moved_off_the_card_and_brought_back(page, campaign):
    belt = campaign.run(titles.add, GAME, "Belt & Braces")
    pick(page.card.bout_button, "Title at stake", "Belt & Braces")
    assert campaign.read(bouts.header, 1).title_id == belt
    pick(page.card.bout_button, "Move to", "Outside any show")
    assert order(page) == [2, 3]
    pick(page.card.book_button, "Bring in Opener")
    assert order(page) == [2, 3, 1]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_game_is_booked_on_the_card(page, campaign, game):
    pick(page.card.book_button, f"A {game}")
    booked_bout = page.bench.screen.bout
    assert (booked_bout.game, booked_bout.id) == (game, campaign.read(shows.card, 1)[-1])
    page.bench.go("shows")
    assert order(page)[-1] == booked_bout.id


def test_deleting_a_bout_or_the_show_can_be_undone(page, window):
    press("Del")
    assert order(page) == [2, 3]
    click(page, "Delete show")
    assert page.chosen is None
    page.enter()
    press("Ctrl+Z", "Ctrl+Z")
    assert order(page) == [1, 2, 3]
    assert page.isVisible()


def test_long_names_wrap_rather_than_run_under_the_stars(page):
    slot = page.card.list.card.slots[0]
    assert card_painter.height(slot, 260) > card_painter.height(slot, 700)


def test_the_show_on_screen_is_offered_for_printing(page, window):
    choice = window.bench.screen.document_choices()[0]
    text = BY_EXTENSION[".txt"](choice.build(Audience("gm")))
    assert text.index("Opener") < text.index("Main event")


def test_a_long_history_is_listed_in_parts_and_any_show_can_be_reached(window, campaign):
    campaign.run(lambda db: [shows.add_next(db) for _ in range(AT_FIRST + 5)])
    page = show(window, "shows", 2).shows
    assert [row.title for row in page.list.rows[-3:]] == ["Show 6", "Earlier shows…", "Show 2"]
    page.list.select_key(EARLIER)
    assert (page.chosen.name, page.list.key()) == ("Show 5", 5)
    assert [row.title for row in page.list.rows[-2:]] == ["Show 1", "This week"]


def test_escape_closes_the_calendar(page):
    date = page.details.ui.date
    date.setFocus()
    QTest.mouseClick(date, LEFT, pos=QPoint(date.width() - 8, date.height() // 2))
    assert date.calendarWidget().isVisible()
    QTest.keyClick(date.calendarWidget().focusProxy(), Qt.Key.Key_Escape)
    assert not date.calendarWidget().isVisible()


def test_the_results_tell_a_new_champion_from_a_defence(window, campaign):
    show_id, belt = promotion(campaign), campaign.run(titles.add, GAME, "The Belt")
    for _ in range(2):
        bout_id = booked(campaign, show_id)
        campaign.run(titles.put_at_stake, bout_id, belt)
        ring(campaign, bout_id)
        campaign.run(finalising.finalise, bout_id)
    choices = show(window, "shows", show_id).document_choices()
    results = next(each for each in choices if each.label == "Show results").build(Audience.PLAYER)
    first, second = (line for line in BY_EXTENSION[".txt"](results).splitlines() if "The Belt" in line)
    assert "Tommy Vale def. Brick Mulligan (1:00) to win The Belt" in first
    assert "Tommy Vale def. Brick Mulligan (1:00) to retain The Belt" in second


def test_a_match_booked_on_the_card_starts_with_minutes_to_fill(page):
    pick(page.card.book_button, "A wrestling")
    assert page.bench.screen.match.plan.timeline == (None,) * 8


def test_the_card_gives_the_booked_length_even_if_the_plan_runs_over(page, campaign):
    booked(campaign, page.chosen.id, SLAM, SLAM, SLAM, minutes=2)
    assert "2 minutes" in page.card.list.row_words(3)


def test_the_rows_meet_at_any_width(page, campaign, qtbot):
    booked(campaign, page.chosen.id)
    view = page.card.list
    heights = set()
    for width in (700, 300, 700):
        view.setFixedWidth(width)
        qtbot.waitUntil(lambda: view.area_of(2).bottom() == view.area_of(3).top())
        heights.add(view.area_of(2).height())
    assert len(heights) == 2


def test_a_hidden_screen_offers_nothing_to_print(page, window):
    assert choices.of_screen(window.bench)
    press("F9")
    assert not choices.of_screen(window.bench)


def test_the_night_names_only_the_latest_matches_that_burned_the_town(window, campaign):
    first = promotion(campaign)
    for name in "ABCDE":
        bout = ring(campaign, booked(campaign, first, title=name))
        campaign.run(consequences.add, bout, BurnedTown("Dover", text=name))
        campaign.run(finalising.finalise, bout)
    page = show(window, "shows").shows
    burnings = [row.detail for row in page.night.list.rows if row.tag == "Burned"]
    assert burnings == ["2 times before these", *(f"{name} (7 Mar 2031)" for name in "CDE")]
