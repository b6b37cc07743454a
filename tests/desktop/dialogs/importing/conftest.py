import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication


@pytest.fixture
def drop(window):
    """Drops files on the window, offering a move as a file manager does."""

    def files(*paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        rest = (Qt.MoveAction | Qt.CopyAction, data, Qt.LeftButton, Qt.ShiftModifier)
        QApplication.sendEvent(window, QDragEnterEvent(QPointF(5, 5), *rest))
        QApplication.sendEvent(window, dropped := QDropEvent(QPointF(5, 5), *rest))
        assert (dropped.isAccepted(), dropped.dropAction()) == (True, Qt.CopyAction)
        QApplication.processEvents()

    return files
