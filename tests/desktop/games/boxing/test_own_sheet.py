from gm_companion.campaign.people import roster
from gm_companion.desktop.dialogs.sharing.post_dialog import PostDialog
from gm_companion.rules.boxing.game import GAME
from tests.desktop.driving import press, show
from tests.rules.boxing.fights import SAL


def test_a_sheet_with_true_cash_is_not_posted_to_everyone_unawares(window, campaign):
    person = campaign.run(roster.add, GAME, SAL)
    show(window, "roster", person)
    press("Ctrl+Shift+C")
    ui = window.findChild(PostDialog).ui
    assert "Cash" in ui.preview.toPlainText()
    assert ui.status.text().endswith("give a sheet only to its own player.")
    ui.for_gm.click()
    assert "only to" not in ui.status.text()
