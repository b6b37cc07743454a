import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.grappling import booth
from gm_companion.campaign.reports.finder import mentionable
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.db import Place
from tests.careers import hire, wrestle
from tests.desktop.driving import press, type_in
from tests.desktop.screens.records.tables import places_wanted, rows
from tests.stories import cut_a_promo


def find(qtbot, words):
    press("Ctrl+K")
    finder = QApplication.activeModalWidget()
    qtbot.waitUntil(finder.isActiveWindow)
    type_in(finder.form.words, words, then="")
    return finder


@pytest.mark.parametrize(
    ("words", "keys", "place"),
    [
        ("pena", [], Place("roster", 3)),
        ("dunmore", [], Place("shows", 1)),
        ("pena", ["Down"], Place("wrestling", 1)),
        ("tommy pena", [], Place("wrestling", 1)),
    ],
)
def test_ctrl_k_goes_to_a_person_show_or_bout(qtbot, window, campaign, words, keys, place):
    hire(campaign)
    wrestle(campaign, 1, 3, show=campaign.run(shows.add, shows.Show("Armory Night", "2001-04-25", "Dunmore")))
    wanted = places_wanted(window)
    find(qtbot, words)
    press(*keys, "Return")
    assert wanted == [place]
    assert QApplication.activeModalWidget() is None


def test_a_day_at_the_booth_opens_on_its_games_screen(qtbot, sample_window):
    ((day, title),) = sample_window.bench.read(booth.days)
    wanted = places_wanted(sample_window)
    find(qtbot, title)
    press("Return")
    assert wanted[0] == Place("grappling", sample_window.bench.read(shows.card, day)[0])


def test_enter_on_nothing_found_stays_put(qtbot, window):
    finder = find(qtbot, "nobody")
    press("Return")
    assert (rows(finder.table), finder.isVisible()) == ([], True)
    press("Esc")
    assert QApplication.activeModalWidget() is None


def test_a_scene_of_the_week_is_not_called_a_segment(qtbot, sample_window):
    assert {row.split()[-1] for row in rows(find(qtbot, "training jory").table)} == {"Scene"}


def test_a_scene_shows_the_part_of_its_text_that_was_found(qtbot, window, campaign):
    hire(campaign)
    cut_a_promo(campaign, text="He talks and talks.\n" * 9 + "Then his long white Limousine comes.")
    (row,) = rows(find(qtbot, "limo").table)
    assert "…his long white Limousine comes." in row


def test_a_show_that_can_be_mentioned_has_its_date_in_words(campaign):
    campaign.run(shows.add, shows.Show("Armory Night", "2001-04-05"))
    assert [words for _, words in campaign.read(mentionable, "armory")] == ["show of 5 Apr 2001"]
