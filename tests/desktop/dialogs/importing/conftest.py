import warnings

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication


@pytest.fixture
def drop(window):
    """Drops files on the window, offering a move as a file manager does."""

    def files(*paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        rest = (Qt.MoveAction | Qt.CopyAction, data, Qt.LeftButton, Qt.ShiftModifier)
        # Qt 6.9 takes only a whole point here, which later releases frown on.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            entered = QDragEnterEvent(QPoint(5, 5), *rest)
        QApplication.sendEvent(window, entered)
        QApplication.sendEvent(window, dropped := QDropEvent(QPointF(5, 5), *rest))
        assert (dropped.isAccepted(), dropped.dropAction()) == (True, Qt.CopyAction)
        QApplication.processEvents()

    return files
