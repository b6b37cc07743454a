import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.desktop.dialogs.sharing.player_window import PlayerWindow
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Finish


@pytest.fixture
def tv(match, press):
    press("F7")
    (shown,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, PlayerWindow) and w.isVisible())
    return shown


def picture(widget):
    """What the window shows once everything has stopped moving."""
    QApplication.processEvents()
    widget.view.animation.setCurrentTime(widget.view.animation.duration())
    return widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def test_it_follows_the_dice_and_an_undo(bench, tv, roll, press):
    assert "30 minutes" in tv.view.accessibleDescription()
    roll("7 7", "7 7", "8 8 2")
    before = picture(tv)
    roll("7 3 2")
    assert picture(tv) != before
    said = tv.view.accessibleDescription()
    assert "Brick Mulligan, Power: net 2" in said
    assert "<Big> Daddy & Son, Selling 7+: 7 3 2" in said
    assert "1 star" in said
    press("Ctrl+Z")
    assert picture(tv) == before


def test_changing_only_secrets_changes_no_pixel(bench, match, tv):
    before = picture(tv)
    plan = bench.current_bout().state.plan
    secret = replace(plan, gm_notes="Other", finish=Finish(2, "pinfall"), spots=plan.spots[::-1])
    assert bench.done_or_reported(bouts.replan, GAME, match, secret, "Rewrite")
    assert bench.done_or_reported(
        roster.save, GAME, replace(bench.read(people.get, GAME, 2), skills={"Power": 5000})
    )
    assert picture(tv) == before


def test_one_key_blanks_it_and_brings_it_back_up_to_date(tv, roll, press):
    press("F8")
    roll("7 7")
    blank = picture(tv)
    black = QImage(blank)
    black.fill(QColor("black"))
    assert blank == black
    press("F8")
    assert picture(tv) != black
    assert "Before the bell" in tv.view.accessibleDescription()


def test_its_key_opens_it_again_after_it_was_closed(tv, press):
    tv.close()
    press("F7")
    assert tv.isVisible()
    press("F7")
    assert not tv.isVisible()


def test_it_forgets_a_campaign_that_is_closed(bench, tv):
    bench.adopt(None)
    picture(tv)
    assert tv.view.accessibleDescription() == "Waiting for the next bout"
