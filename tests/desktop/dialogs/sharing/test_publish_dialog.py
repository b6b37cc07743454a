"""File ▸ Publish Website, in the window."""

import pytest

from gm_companion.desktop.dialogs.sharing.publish_dialog import PublishDialog
from tests.careers import hire
from tests.desktop.driving import click, command


def opened(window):
    command(window, "Publish Website")
    (dialog,) = (each for each in window.findChildren(PublishDialog) if each.isVisible())
    return dialog


@pytest.fixture
def dialog(window, campaign, tmp_path):
    hire(campaign)
    dialog = opened(window)
    dialog.form.folder.setText(str(tmp_path / "site"))
    return dialog


def test_it_publishes_with_progress_and_remembers_the_folder(window, dialog, tmp_path, qtbot):
    shares = []
    dialog.form.progress.valueChanged.connect(shares.append)
    assert not dialog.form.view.isEnabled()
    click(dialog, "Publish")
    assert dialog.form.progress.isVisible()
    qtbot.waitUntil(lambda: dialog.form.status.text() == "Published 6 pages.", timeout=20_000)
    assert max(shares) > 90
    assert (tmp_path / "site" / "people" / "la-pena.html").exists()
    assert dialog.form.view.isEnabled()
    click(dialog, "Close")
    assert opened(window).form.folder.text() == str(tmp_path / "site")


def test_cancel_stops_it_and_keeps_the_dialog(bench, dialog, tmp_path):
    bench.runner.hold()
    click(dialog, "Publish")
    click(dialog, "Cancel")
    bench.runner.release()
    bench.runner.close()
    assert dialog.isVisible()
    assert dialog.form.status.text().startswith("Cancelled")
    assert not (tmp_path / "site").exists()


def test_a_refusal_is_shown_in_place(dialog, tmp_path, qtbot):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("Mine")
    click(dialog, "Publish")
    qtbot.waitUntil(lambda: "index.html is in the way" in dialog.form.status.text(), timeout=20_000)
    dialog.form.folder.clear()
    click(dialog, "Publish")
    assert dialog.form.status.text().startswith("Choose a folder")


def test_it_closes_with_its_campaign(bench, dialog):
    click(dialog, "Publish")
    bench.adopt(None)
    assert not dialog.isVisible()
