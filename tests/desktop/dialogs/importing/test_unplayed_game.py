from PySide6.QtWidgets import QApplication

from gm_companion.campaign.storage import games
from tests.desktop.driving import command


def test_an_import_offers_a_game_that_is_off_only_for_a_file_of_that_game(qtbot, window, campaign):
    campaign.run(games.choose, ["wrestling"])
    QApplication.clipboard().setText("Name\tHope\tPain\tCover\nAl\t1\t2\t3")
    command(window, "Paste Roster")
    dialog = QApplication.activeModalWidget()
    assert dialog.ui.game.count() == 1
    qtbot.waitUntil(dialog.import_button.isEnabled, timeout=20_000)
    assert (dialog.ui.game.count(), dialog.ui.game.currentText()) == (2, "Boxing (turns it on)")
    dialog.import_button.click()
    assert (window.bench.games, window.bench.screen.game.name) == (("wrestling", "boxing"), "boxing")
