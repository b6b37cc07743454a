import pytest
from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QTabBar

from gm_companion.desktop.dialogs.help.window import HelpWindow
from tests.desktop.driving import command, show


def test_the_manual_opens_on_the_guide_with_every_picture_inside_the_page(window):
    command(window, "Manual")
    text = window.findChild(HelpWindow).ui.text
    document = text.document()
    names = {each.toImageFormat().name() for each in document.allFormats() if each.isImageFormat()}
    assert text.toPlainText().startswith("Your first week")
    assert "images/paper.png" in names
    for name in names:
        picture = document.resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
        assert 400 < picture.deviceIndependentSize().width() < text.viewport().width(), name


@pytest.mark.parametrize("name", ["shows", "roster", "records"])
def test_every_tab_has_its_heading_in_the_manual(window, name):
    screen, manual = show(window, name), HelpWindow(window.bench)
    tabs = screen.findChild(QTabBar) if name == "roster" else screen.tabs
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        page, heading = screen.help_topic()
        manual.turn_to(page, heading)
        assert manual.ui.text.textCursor().block().text() == heading


def test_the_manual_keeps_only_the_page_on_show(window):
    manual = HelpWindow(window.bench)
    for page in ("odds", "week", "first-week"):
        manual.turn_to(page)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert manual.findChildren(QTextDocument) == [manual.ui.text.document()]
