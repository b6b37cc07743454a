"""The list of names that drops from a field while one is being typed."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRect, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QWidget

from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.text import set_role

TAKING_KEYS = (*ENTER, Qt.Key.Key_Tab)
_WIDEST = 480


class NamePopup(QCompleter):
    """A pop-up of lines that its field has already searched for. The field decides what taking one does."""

    taken = Signal(int)
    """The GM has taken the line in this row."""

    def __init__(self, field: QWidget, name: str) -> None:
        super().__init__(field)
        self._name, self._lines = name, QStringListModel(self)
        self.setModel(self._lines)
        self.setWidget(field)
        self.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setMaxVisibleItems(12)
        self.activated[QModelIndex].connect(self._take)  # type: ignore[index]

    @property
    def view(self) -> QAbstractItemView:
        view = self.popup()
        assert view is not None
        return view

    @property
    def is_open(self) -> bool:
        return self.view.isVisible()

    def offer(self, lines: Sequence[str], below: QRect | None = None) -> None:
        """Show these lines, the first one highlighted, under the field or under a part of it."""
        view = self.view
        self._lines.setStringList(list(lines))
        set_role(view, "popup")
        view.setAccessibleName(self._name)
        view.setMinimumWidth(min(_WIDEST, view.sizeHintForColumn(0) + 32))
        self.complete(QRect(below.x(), below.y(), view.minimumWidth(), below.height()) if below else QRect())
        view.setCurrentIndex(self.completionModel().index(0, 0))

    def close(self) -> None:
        self.view.hide()

    def take_highlighted(self) -> None:
        self._take(self.view.currentIndex())

    def _take(self, index: QModelIndex) -> None:
        self.close()
        if index.isValid():
            self.taken.emit(index.row())
