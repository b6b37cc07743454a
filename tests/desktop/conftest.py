"""The real window, on a real file."""

import shutil

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.storage.file import Campaign
from gm_companion.desktop.app import application
from gm_companion.desktop.shell.window import MainWindow
from gm_companion.desktop.widgets.pictures import Pictures, _kept


@pytest.fixture(scope="session")
def app(qapp):
    return application()


@pytest.fixture
def checked_pictures(monkeypatch):
    """Fails a test in which a widget paints a kept picture that is not what it would draw now."""
    paint, stale = Pictures.paint, []

    def paint_and_check(pictures, painter, area, part, contents, draw):
        before = _kept.pictures.get((pictures._token, part))
        paint(pictures, painter, area, part, contents, draw)
        is_reused = before and before is _kept.pictures.get((pictures._token, part))
        if is_reused and before.pixmap.toImage() != pictures._drawn(area, draw).toImage():
            stale.append((draw, contents))

    monkeypatch.setattr(Pictures, "paint", paint_and_check)
    yield
    assert not stale


@pytest.fixture
def launch(app, qtbot, checked_pictures):
    """Opens a main window at 1366x768, with no campaign."""
    windows = []

    def open_window():
        windows.append(MainWindow())
        with qtbot.waitActive(windows[-1]):
            windows[-1].showNormal()
            windows[-1].resize(1366, 768)
            windows[-1].activateWindow()
        return windows[-1]

    yield open_window
    for each in windows:
        each.close()
        each.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(campaign, launch):
    """On the empty `campaign`. What a test runs on that campaign shows in the window."""
    opened = launch()
    opened.bench.adopt(campaign)
    return opened


@pytest.fixture
def bench(window):
    return window.bench


@pytest.fixture
def sample_window(launch, sample_file, tmp_path):
    opened = launch()
    opened.bench.adopt(Campaign(shutil.copyfile(sample_file, tmp_path / "Sample.gmc")))
    return opened
