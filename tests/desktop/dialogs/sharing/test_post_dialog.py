from PySide6.QtGui import QGuiApplication

from gm_companion.campaign.bouts import log

POST = "Ctrl+Shift+C"
ENTRANCES = "7 7", "7 7"


def copied(dialog):
    dialog.ui.copy_button.click()
    return QGuiApplication.clipboard().text()


def test_each_post_takes_up_where_the_last_left_off(roll, press):
    brief = copied(press(POST))
    assert "[b]Match:[/b] 30 minutes" in brief
    roll(*ENTRANCES, "8 8 2", "7 3 2")
    recap = copied(press(POST))
    assert "Slam" in recap
    assert recap.count("[spoiler") == 1
    roll("9 9 9", "2 2 7")
    dialog = press(POST)
    preview, update = dialog.ui.preview.toPlainText(), copied(dialog)
    assert update == preview
    assert "Spot 2: Dive" in update
    assert "Slam" not in update
    assert "zzSecret" not in brief + recap + update


def test_only_news_copied_for_the_players_counts_as_posted(bench, match, roll, press, choose):
    roll(*ENTRANCES)
    press(POST).close()
    dialog = press(POST)
    dialog.ui.for_gm.click()
    assert "GM’s copy" in copied(dialog)
    dialog = press(POST)
    choose(dialog, "Rules card")
    assert "Ten Pounds of Gold" in copied(dialog)
    assert bench.read(log.shared, match) == 0


def test_discord_pieces_are_copied_in_turn_and_posted_only_when_all_are(bench, match, roll, press, choose):
    roll(*ENTRANCES, *["7 7 7"] * 40)
    dialog = press(POST)
    choose(dialog, "Full log")
    dialog.ui.format.setCurrentText("Markdown, for Discord")
    pieces = []
    for _ in range(dialog.ui.piece.maximum()):
        assert bench.read(log.shared, match) == 0
        pieces.append(copied(dialog))
    assert len(pieces) > 1
    assert all(len(piece) < 2000 for piece in pieces)
    assert "".join(pieces).count("### Spot") == 20
    assert bench.read(log.shared, match) == len(bench.current_bout().entries)
    assert press(POST).ui.format.currentText() == "Markdown, for Discord"


def test_with_no_bout_other_documents_can_be_posted(press):
    assert "Nobody is on the roster yet." in copied(press(POST))
