import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox, QToolButton, QWidget

from gm_companion import locations
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.desktop import theme
from gm_companion.desktop.dialogs.help.window import HelpWindow
from gm_companion.desktop.dialogs.settings.dialog import SettingsDialog
from gm_companion.desktop.shell.faults import FaultReporter
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Botch
from tests.builders import SLAM, book
from tests.desktop.driving import click, command, notice, pick, press, show, submenu, type_in


@pytest.fixture
def choose_file(monkeypatch):
    """Answers the system's file dialogs."""

    def choose(path):
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_, **__: (str(path), ""))

    return choose


def test_the_first_launch_copies_the_sample_and_the_next_reopens_the_last_campaign(launch):
    window = launch()
    window.files.open_first(None)
    assert window.bench.campaign.path.parent == locations.campaigns_folder()
    assert window.bench.screen.bar.next_button.text().startswith("Roll the entrances")
    press("Ctrl+N")
    type_in(QApplication.activeModalWidget().ui.name, "Mine")
    window.close()
    window = launch()
    window.files.open_first(None)
    assert window.windowTitle() == "Mine – GM Companion"
    pick(window.files.recent_menu, "Sample")
    assert window.bench.read(people.listing, GAME)


def test_a_file_that_cannot_be_opened_leaves_the_open_campaign_open(window, campaign, choose_file):
    choose_file(__file__)
    press("Ctrl+O")
    assert "is not a GM Companion campaign" in notice(window)
    assert window.bench.campaign is campaign


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_a_deleted_campaign_that_cannot_be_rescued_unasked_asks_where(
    window, campaign, choose_file, tmp_path
):
    book(campaign)
    campaign.path.unlink()
    locations.campaigns_folder().write_text("in the way")
    choose_file(tmp_path / "Saved.gmc")
    window.close()
    with Campaign(tmp_path / "Saved.gmc") as saved:
        assert len(saved.read(people.listing, GAME)) == 2


def test_house_rules_are_set_in_plain_words(window, campaign):
    command(window, "House Rules")
    botch = window.findChild(SettingsDialog).ui.pages.currentWidget().fields["botch"]
    botch.setCurrentIndex(1)
    botch.activated.emit(1)
    assert botch.currentText() == "It is a botch, and every 1 costs a success"
    assert campaign.read(settings.house_rules, GAME).botch is Botch.EACH_ONE


def test_the_theme_and_text_size_are_chosen_and_remembered(window, launch):
    usual = QApplication.font().pointSizeF()
    pick(submenu(window.bench.commands.menu_bar.actions()[2]), "Theme", "Dark")
    command(window, "Larger Text")
    launch()
    assert (theme.colours(), QApplication.font().pointSizeF()) == (theme.DARK, usual + 1)


def test_a_change_of_text_size_restyles_a_deep_widget_no_more_often_than_a_shallow_one(window, campaign):
    class Counter(QWidget):
        restyled = 0

        def changeEvent(self, event):
            self.restyled += event.type() == QEvent.Type.StyleChange

    screen = show(window, "wrestling", book(campaign, SLAM))
    shallow, deep = Counter(window), Counter(screen.log)
    for each in (shallow, deep):
        each.show()
        each.restyled = 0
    command(window, "Larger Text")
    assert deep.restyled == shallow.restyled > 0


def test_chips_take_the_size_of_the_new_text(window, campaign):
    chip = show(window, "wrestling", book(campaign, SLAM)).chips.buttons[0]
    widths = [chip.width()]
    for name in ("Larger Text", "Larger Text", "Smaller Text"):
        command(window, name)
        widths.append(chip.width())
    assert widths[0] < widths[1] == widths[3] < widths[2]


def test_a_window_left_on_an_unplugged_screen_comes_back(window, launch):
    window.move(9000, 9000)
    window.close()
    assert QApplication.primaryScreen().geometry().intersects(launch().geometry())


def test_hiding_the_secrets_covers_the_screen_and_space_plays_on(window, campaign):
    screen = show(window, "wrestling", book(campaign, SLAM, SLAM))
    press("F9", "Space", "Space")
    assert not screen.isVisible()
    press("Ctrl+,", "F1")
    assert window.findChildren(QDialog) == []
    assert "&Undo" in [each.text() for each in window.actions()]
    press("F9")
    assert (screen.isVisible(), len(screen.match.played)) == (True, 1)


def test_an_unexpected_error_is_logged_and_can_be_copied(window, monkeypatch):
    monkeypatch.setattr("sys.excepthook", None)
    reporter = FaultReporter(window.bench)
    reporter.install()
    reporter.report(KeyError, KeyError("<lost>"), None)
    box = window.findChild(QMessageBox)
    assert "KeyError" not in box.text()
    click(box, "Copy the details")
    assert "KeyError: '<lost>'" in QApplication.clipboard().text()
    assert QApplication.clipboard().text() in reporter.log.read_text("utf-8")


def test_f1_opens_the_rule_in_play(window, campaign):
    show(window, "wrestling", book(campaign, SLAM, SLAM))
    press("Space", "F1")
    manual = window.findChild(HelpWindow)
    assert (manual.page, manual.ui.text.textCursor().block().text()) == ("wrestling", "Spots")


def test_the_list_of_shortcuts_has_every_screens_keys(window):
    command(window, "Keyboard Shortcuts")
    text = window.findChild(HelpWindow).ui.text.toPlainText()
    assert all(
        words in text for words in ("Ctrl+Z", "Swap roles", "Play the next round", "Search the roster")
    )


def test_no_two_items_of_a_menu_share_a_letter(window):
    for menu in window.bench.commands.menu_bar.actions():
        keys = [QKeySequence.mnemonic(item.text()).toString() for item in submenu(menu).actions()]
        letters = sorted(filter(None, keys))
        assert letters
        assert letters == sorted(set(letters))


def test_no_message_outlasts_the_hiding_of_secrets_or_the_next_step(window, campaign):
    show(window, "wrestling", book(campaign, SLAM))
    window.bench.complain("Rock has 5 Cash, so may not bet 9.")
    press("F9")
    assert notice(window) == ""
    window.bench.notify("Who won the round?")
    assert window.childAt(window.notice.geometry().center()) not in (window.notice, window.notice.text)
    press("Space")
    assert notice(window) == ""


def test_the_top_bars_buttons_give_way_rather_than_widen_the_window(window):
    def buttons():
        QApplication.processEvents()
        return [each for each in window.top_bar.findChildren(QToolButton) if each.isVisible()]

    assert len(buttons()) == 5
    window.top_bar.setFixedWidth(window.top_bar.minimumSizeHint().width())
    assert buttons() == [window.top_bar.story_date]
