import pytest
from PySide6.QtCore import QTimeLine
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import shows
from gm_companion.desktop.player_screen.window import PlayerWindow
from gm_companion.documents.screen.model import Bill
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Finish
from tests.builders import SLAM, plan_of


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


def is_moving(tv):
    QApplication.processEvents()
    return tv.view.animation.state() is QTimeLine.State.Running


def test_dice_land_only_when_they_are_new_and_in_view(tv, roll, press):
    roll("7 7", "7 7")
    assert is_moving(tv)
    assert tv.grab().toImage().convertToFormat(QImage.Format.Format_RGB32) != picture(tv)
    press("Ctrl+Z")
    assert not is_moving(tv)
    roll("7 7")
    assert is_moving(tv)
    press("F8")
    assert not is_moving(tv)
    roll("8 8 2")
    assert not is_moving(tv)
    press("F8")
    assert not is_moving(tv)


def test_a_star_has_its_moment_and_every_frame_repaints_all_that_changed(tv, roll):
    roll("7 7", "7 7", "8 8 2")
    picture(tv)
    roll("7 3 2")
    QApplication.processEvents()
    stage, size = tv.view.stage, tv.view.size()
    assert (stage.picture.moment.stars, stage.picture.strip[0].is_played) == (1, True)

    def frame(now, over=None, clip=None):
        image = over.copy() if over else QImage(size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            if clip is not None:
                painter.setClipRect(clip)
            stage.paint(painter, size, now)
        return image

    times = [*range(0, stage.length, 325), stage.length]
    frames = [frame(now) for now in times]
    for at in range(1, len(times)):
        assert frame(times[at], frames[at - 1], stage.moving(size, times[at - 1], times[at])) == frames[at]
    foot = 10, size.height() - 10
    assert [frames[at].pixelColor(*foot).name() == "#f4b72b" for at in (0, 6, -1)] == [False, True, False]


def test_a_finalised_bout_gives_way_to_the_poster_of_its_show(bench, tv, qtbot):
    show = bench.run_or_raise(shows.add_next)
    opener, _ = (bench.run_or_raise(bouts.book, GAME, plan_of(SLAM), show) for _ in range(2))
    bench.go("wrestling", opener)
    for faces in (7, 7), (7, 7), (8, 8, 2), (7, 3, 2):
        bench.run_or_raise(bouts.answer, GAME, opener, Faces(faces), "Roll")
    bench.run_or_raise(finalising.finalise, opener)
    picture(tv)
    result = tv.view.stage.picture.finale.result
    tv.view.until_poster.start(0)
    qtbot.waitUntil(lambda: isinstance(tv.view.stage.picture, Bill))
    assert [(each.result, each.is_next) for each in tv.view.stage.picture.bouts] == [
        ("", True),
        (result, False),
    ]
    assert result in tv.view.accessibleDescription()
