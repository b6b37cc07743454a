"""The live dice log."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gm_companion.desktop import theme
from gm_companion.desktop.bout.log_painter import LogPainter, in_words
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.log import Entry, struck
from gm_companion.rules.people import PersonId

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_WORDS = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_TIP = Qt.ItemDataRole.ToolTipRole


class LogModel(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()
        self.struck: set[int] = set()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or (role not in _WORDS and role != _TIP):
            return None
        words = in_words(self.entries[index.row()]) + " (struck out)" * (index.row() in self.struck)
        return tip(words) if role == _TIP else words

    def replace(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries, self.struck = entries, struck(entries)
        self.endResetModel()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "DiceLog") -> None:
        super().__init__(view)
        self._view = view
        self._sizes: dict[Entry, QSize] = {}
        self._painter = LogPainter(0, {})
        self._made_for: object = None

    def prepare(self, width: int, names: Mapping[PersonId, str]) -> bool:
        """Say whether the rows must be measured again."""
        wanted = width, dict(names), QApplication.font()
        if wanted == self._made_for and len(self._sizes) < 20_000:
            return False
        self._made_for, self._painter, self._sizes = wanted, LogPainter(width, names), {}
        return True

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry = self._view.log.entries[index.row()]
        if (size := self._sizes.get(entry)) is None:
            size = self._sizes[entry] = QSize(self._painter.width, self._painter.height(entry))
        return size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row, area = self._view, index.row(), QRectF(option.rect)
        if view.hasFocus() and row == view.currentIndex().row():
            painting.rounded(painter, area, theme.colours().hover, radius=4)
        self._painter.paint(painter, area, view.log.entries[row], struck=row in view.log.struck)


class DiceLog(QListView):
    """Shows any game's entries, and follows the newest."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.log = LogModel(self)
        self.placeholder = "Every roll appears here, with its reasons."
        self.entry_menu: Callable[[QMenu, Entry], object] = lambda menu, entry: None
        """Adds what the GM can do to an entry that still stands."""
        self._names: Mapping[PersonId, str] = {}
        self._delegate = _Delegate(self)
        self.setAccessibleName("Dice log")
        self.setModel(self.log)
        self.setItemDelegate(self._delegate)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._menu_at)
        self.activated.connect(self._open_menu)

    def show_entries(self, entries: Sequence[Entry], names: Mapping[PersonId, str] | None = None) -> None:
        """`names` are short ones, to use in place of the logged ones."""
        self._names = names or {}
        if self._prepare() or entries != self.log.entries:
            self.log.replace(entries)
            self.scrollToBottom()

    def lines(self) -> list[str]:
        return [in_words(entry) for entry in self.log.entries]

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        was_at_the_end = bar.value() == bar.maximum()
        super().resizeEvent(event)
        if self._prepare():
            self.doItemsLayout()
        if was_at_the_end:
            self.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._prepare():
            self.doItemsLayout()
        super().paintEvent(event)
        if not self.log.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colours().muted)
                painter.drawText(
                    self.viewport().rect(), painting.CENTRE | Qt.TextFlag.TextWordWrap, self.placeholder
                )

    def _prepare(self) -> bool:
        # Room is always left for the scroll bar, or its coming and going would wrap the text again.
        return self._delegate.prepare(max(200, self.width() - 14), self._names)

    def _menu_at(self, point: QPoint) -> None:
        index = self.indexAt(point)
        self._open_menu(index if index.isValid() else self.currentIndex())

    def _open_menu(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        entry, menu = self.log.entries[index.row()], QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if index.row() not in self.log.struck:
            self.entry_menu(menu, entry)
        add_item(menu, "Copy this line", lambda: QApplication.clipboard().setText(in_words(entry)))
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).center()))
