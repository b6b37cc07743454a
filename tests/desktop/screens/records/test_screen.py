import pytest
from PySide6.QtCore import QDate
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts, finalising, log
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.story import clock, journal
from gm_companion.desktop.screens.records.bouts import Bouts
from gm_companion.desktop.screens.records.dice import Dice, judgement
from gm_companion.desktop.screens.records.head_to_head import HeadToHead
from gm_companion.desktop.screens.records.journal import Journal
from gm_companion.desktop.screens.records.rankings import Rankings
from gm_companion.desktop.screens.records.screen import TABS
from gm_companion.desktop.widgets.cells import rating_text
from gm_companion.rules.log import Drawn, Rolled
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from tests.careers import PENA, hire, wrestle
from tests.desktop.driving import click, press, show, type_in
from tests.desktop.screens.records.tables import choose, places_wanted, rows


@pytest.fixture
def played(campaign):
    hire(campaign)
    night = campaign.run(shows.add, shows.Show("Armory Night", "2001-04-25", "Dunmore"))
    wrestle(campaign, 1, 2, total=7, show=night)
    wrestle(campaign, 2, 1, total=-1, show=night)
    campaign.run(clock.set_today, "2001-05-01")
    wrestle(campaign, 1, 3, total=12)
    wrestle(campaign, 4, 3, total=4, final=False)
    return campaign


def tab(window, kind):
    page = show(window, "records").show_tab(kind)
    QApplication.processEvents()
    return page


def ranked(qtbot, page):
    qtbot.waitUntil(lambda: not page.bench.runner.is_busy(page))
    return rows(page.table)


def test_a_screen_reader_gets_a_rankings_headers_and_cells_separately(qtbot, window, played):
    page = tab(window, Rankings)
    lines = ranked(qtbot, page)
    table = QAccessible.queryAccessibleInterface(page.table)
    name, role = QAccessible.Text.Name, QAccessible.Role
    assert (table.role(), table.text(name)) == (role.Table, "Rankings")
    children = [table.child(at) for at in range(table.childCount())]
    headers = [each.text(name) for each in children if each.role() == role.ColumnHeader]
    assert headers == ["Rank", "Name", "Bouts", "W–L–D", "Mean ★", "Best ★"]
    cells = [each for each in children if each.role() == role.Cell]
    assert len(lines) == 3
    assert [each.text(name) for each in cells] == [word for line in lines for word in line.split(" · ")]
    places = [
        (each.tableCellInterface().rowIndex(), each.tableCellInterface().columnIndex()) for each in cells
    ]
    assert places == [(row, column) for row in range(3) for column in range(6)]


def test_every_tab_paints_for_an_empty_campaign_and_says_what_to_do(qtbot, window):
    screen = show(window, "records")
    for title in TABS.values():
        assert screen.help_topic() == ("records", title)
        assert not window.grab().isNull()
        press("Ctrl+PgDown")
    rankings = tab(window, Rankings)
    assert ranked(qtbot, rankings) == []
    assert rankings.table.placeholder == "Play and finalise a match to start the rankings."


def test_a_bout_is_searched_for_read_and_opened_from_the_keyboard(window, played):
    page = tab(window, Bouts)
    assert rows(page.table)[0].startswith("<Big> 100% Daddy v La Peña")
    assert rows(page.table)[0].endswith("To finalise")
    type_in(page.search, "armory tommy", then="")
    assert [bout.id for bout in page.table.rows] == [2, 1]
    press("Down", "Down")
    assert page.log.rows == played.read(log.of_bout, 1)
    assert rows(page.table)[1].endswith("25 Apr 2001, Armory Night · 3 stars, rated 3.50")
    wanted = places_wanted(window)
    press("Return")
    assert wanted == [Place("wrestling", 1)]


def test_older_bouts_join_a_search_once_typing_pauses(qtbot, window, played, monkeypatch):
    monkeypatch.setattr("gm_companion.campaign.reports.records.RECENT", 1)
    page = tab(window, Bouts)
    page.search.setText("tommy")
    assert [bout.id for bout in page.table.rows] == [3]
    qtbot.waitUntil(lambda: [bout.id for bout in page.table.rows] == [3, 2, 1])
    wanted = places_wanted(window)
    type_in(page.search, "armory")
    assert wanted == [Place("wrestling", 2)]


def test_filters_narrow_the_list_and_it_follows_the_campaign(window, played):
    page = tab(window, Bouts)
    choose(page.stars, "3 or more")
    choose(page.status, "Finalised")
    assert [bout.id for bout in page.table.rows] == [3, 1]
    played.run(finalising.reopen, 3)
    assert [bout.id for bout in page.table.rows] == [1]
    choose(page.game, "Boxing")
    assert (rows(page.table), page.table.placeholder) == ([], "No bout fits this search and these filters.")


def test_rankings_are_ordered_filtered_and_kept_up(qtbot, window, played):
    page = tab(window, Rankings)
    assert ranked(qtbot, page) == [
        "1 · La Peña · 1 · 0–1–0 · 6.00 · 6.00",
        "2 · Tommy Vale · 3 · 2–1–0 · 3.00 · 6.00",
        "3 · Brick Mulligan · 2 · 1–1–0 · 1.50 · 3.50",
    ]
    assert [bout.id for bout in page.best.rows] == [3, 1, 2]
    played.run(finalising.finalise, 4)
    ranked(qtbot, page)
    choose(page.order, "By wins")
    choose(page.order, "By bouts fought")
    assert [row[:5] for row in rows(page.table)] == ["1 · T", "2 · L", "2 · B", "4 · <"]
    played.run(roster.save, GAME, replace(PENA, retired=True))
    assert len(ranked(qtbot, page)) == 3
    page.retired.click()
    assert "La Peña (retired)" in rows(page.table)[1]
    choose(page.fewest, "At least 3")
    assert len(rows(page.table)) == 1


def test_a_game_without_ratings_is_ranked_by_its_results(qtbot, sample_window):
    page = tab(sample_window, Rankings)
    choose(page.game, "Boxing")
    first, *_, last = ranked(qtbot, page)
    assert first.endswith("1–0–0")
    assert last.endswith("0–1–0")
    assert not page.best.isVisible()
    choose(page.game, "Wrestling")
    assert page.order.currentText() == "By mean rating"


def test_head_to_head(window, played):
    page = tab(window, HeadToHead)
    type_in(page.search, "tom")
    assert rows(page.opponents) == ["Brick Mulligan · 1–1–0", "La Peña · 1–0–0"]
    assert [row.split(" · ")[0] for row in rows(page.meetings)] == ["Lost", "Won"]
    press("Down")
    assert page.score.text() == "Tommy Vale  1 – 0  La Peña"
    played.run(roster.delete, GAME, 1)
    assert (rows(page.opponents), rows(page.meetings), page.score.isVisible()) == ([], [], False)


def test_the_dice_log_has_every_kind_of_throw_and_the_histogram_counts_them(window, played):
    page = tab(window, Dice)
    aside = [
        Drawn(0, "GM", "Cut", ("A♠", "red joker")),
        Rolled(0, "GM", "Loot", (100,) * 60, 60, 100, typed=True),
    ]
    played.run(bouts.log_aside, GAME, None, aside, "Roll")
    assert rows(page.table)[1] == "GM · Cut, Outside any bout · A♠ red joker"
    assert (page.die.currentText(), len(page.histogram.counts)) == ("d10", 10)
    choose(page.source, "Typed-in")
    assert (page.die.currentText(), page.histogram.counts[-1], page.headline.text()) == (
        "d100",
        60,
        "Too few to tell",
    )
    assert not window.grab().isNull()


@pytest.mark.parametrize(
    ("counts", "headline", "reason"),
    [
        ([50, 50], "Nothing unusual", "99 campaigns in 100"),
        ([60, 40], "Uneven, but it happens", "1 campaign in 22"),
        ([90, 10], "Very uneven", "fewer than 1 campaign in 1,000"),
    ],
)
def test_the_dice_are_judged_in_plain_words(counts, headline, reason):
    assert judgement(counts)[0] == headline
    assert reason in judgement(counts)[1]


def test_a_rating_never_reads_as_the_star_that_it_missed():
    assert [rating_text(each) for each in (599 / 200, 0.29, -1 / 300, None)] == ["2.99", "0.29", "−0.01", "–"]


def notes(campaign):
    return [(note.date, note.text) for note in campaign.read(journal.notes)]


def test_a_note_is_written_dated_deleted_and_brought_back(window, campaign):
    page = tab(window, Journal)
    click(page, "Write a note")
    type_in(page.form.text, "<b>Peña</b> & co", then="Tab")
    page.form.date.setDate(QDate(1985, 3, 31))
    assert notes(campaign) == [("1985-03-31", "<b>Peña</b> & co")]
    click(page, "Delete note")
    assert notes(campaign) == []
    show(window, "roster")
    press("Ctrl+Z")
    assert page.isVisible()
    assert page.form.text.text() == "<b>Peña</b> & co"


def test_typing_is_saved_on_a_pause_on_starting_another_note_and_on_quitting(qtbot, window, campaign):
    page = tab(window, Journal)
    click(page, "New note")
    page.pause.setInterval(1)
    type_in(page.form.text, "First", then="")
    qtbot.waitUntil(lambda: notes(campaign)[0][1] == "First")
    assert page.form.text.textCursor().position() == 5
    page.pause.setInterval(60_000)
    type_in(page.form.text, "One", then="")
    click(page, "New note")
    type_in(page.form.text, "Two", then="")
    window.close()
    with type(campaign)(campaign.path) as again:
        assert [text for _, text in notes(again)] == ["Two", "One"]


def test_a_note_that_is_edited_out_of_the_search_stays_open(window, campaign):
    campaign.run(journal.add, "Ring rental", "2001-01-01")
    campaign.run(journal.add, "Ring bell", "2001-01-02")
    page = tab(window, Journal)
    type_in(page.search, "ring")
    type_in(page.form.text, "Gong", then="Tab")
    assert (page.form.text.text(), rows(page.table)) == ("Gong", ["Ring rental, 1 Jan 2001"])
    click(page, "Delete note")
    assert notes(campaign) == [("2001-01-01", "Ring rental")]
