"""The table in which a wrestler's skills are read and set."""

from functools import partial
from itertools import product

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gm_companion.desktop import theme
from gm_companion.desktop.games.wrestling.form.skill_model import Part, SkillLine, SkillModel
from gm_companion.desktop.games.wrestling.form.skill_painting import Arrangement
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import ENTER, add_item, pop_up
from gm_companion.desktop.widgets.fields import SpinBox
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.wrestling.levels import LEVELS

_FIELDS = Part.LEVEL, Part.XP
_OPENING_KEYS = (*ENTER, Qt.Key.Key_Space, Qt.Key.Key_F2, Qt.Key.Key_F4)
_Move, _Hint = QTableView.CursorAction, QStyledItemDelegate.EndEditHint


class SkillTable(QTableView):
    """A table that paints its cells as fields, since a widget for each would take longer than a frame.

    Its rows lie as the `Arrangement` says, and it is as tall as they need: the sheet around it scrolls.
    """

    def __init__(self, skills: SkillModel) -> None:
        super().__init__()
        self._skills, self._pictures = skills, Pictures(self)
        self._arrangement = Arrangement(self.fontMetrics(), self.width())
        self.setAccessibleName("Skills")
        self.setProperty("ringsItself", True)
        self.setModel(skills)
        self.setItemDelegate(_XpEditor(self))
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        skills.modelReset.connect(self._arrange)
        skills.dataChanged.connect(self._repaint)

    def visualRect(self, index: Index) -> QRect:
        return self._arrangement.cell(index.row(), index.column()) if index.isValid() else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        cells = product(range(len(self._skills.lines)), Part)
        found = next((cell for cell in cells if self._arrangement.cell(*cell).contains(point)), (-1, -1))
        return self._skills.index(*found)

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        cell, outer = self.visualRect(index), self.parentWidget()
        while outer and not isinstance(outer, QScrollArea):
            outer = outer.parentWidget()
        if isinstance(outer, QScrollArea) and (sheet := outer.widget()):
            middle = self.mapTo(sheet, cell.center())
            outer.ensureVisible(middle.x(), middle.y(), cell.width(), cell.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        arrangement = self._arrangement
        with QPainter(self.viewport()) as painter:
            for row, line in enumerate(self._skills.lines):
                self._pictures.paint(
                    painter, arrangement.area(row), row, line, partial(arrangement.paint, line)
                )
            if self.hasFocus():
                painter.setRenderHint(painting.SMOOTH)
                painter.setPen(QPen(theme.colours().text, 2))
                painter.drawRoundedRect(self.visualRect(self.currentIndex()).adjusted(1, 1, -1, -1), 6, 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.column() in _FIELDS and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentIndex(index)
            self._open()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Ignore a drag, which Qt would take for a selection."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.BacktabFocusReason:
            self.setCurrentIndex(self._field(self._field_count - 1))
        elif event.reason() == Qt.FocusReason.TabFocusReason or not self.currentIndex().isValid():
            self.setCurrentIndex(self._field(0))
        super().focusInEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Take Tab through the fields, and then on to the rest of the sheet."""
        return self._move(1 if forwards else -1) or super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() is QTableView.State.EditingState:
            # A field passes Enter on after it has used it.
            return
        if event.key() in _OPENING_KEYS or (
            event.key() == Qt.Key.Key_Down and event.modifiers() & Qt.KeyboardModifier.AltModifier
        ):
            self._open()
        else:
            if event.text().isdigit() and self.currentIndex().column() == Part.LEVEL:
                self._move(1)
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        at, across = self._place, len(_FIELDS) * self._arrangement.abreast
        places = {
            _Move.MoveLeft: at - 1,
            _Move.MoveRight: at + 1,
            _Move.MoveUp: at - across,
            _Move.MoveDown: at + across,
            _Move.MoveHome: 0,
            _Move.MoveEnd: self._field_count - 1,
        }
        return self._field(places.get(action, -1))

    def keyboardSearch(self, search: str) -> None:
        """Choose the next level that starts with the typed letter, as a drop-down list does."""
        if self.currentIndex().column() == Part.LEVEL:
            line = self._skills.lines[self.currentIndex().row()]
            following = LEVELS[line.level.rank + 1 :] + LEVELS[: line.level.rank]
            matching = (level for level in following if level.name.casefold().startswith(search.casefold()))
            self._skills.choose_level(line, next(matching, line.level))

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, _Hint.NoHint)
        # `commit_edits` takes the focus from a field, and cannot give it back to one that has closed.
        if QApplication.focusWidget() is None:
            self.setFocus()
        if hint in (_Hint.EditNextItem, _Hint.EditPreviousItem):
            self.focusNextPrevChild(hint is _Hint.EditNextItem)

    @property
    def _field_count(self) -> int:
        return len(_FIELDS) * len(self._skills.lines)

    @property
    def _place(self) -> int:
        """The number of the current field, counting each skill's level and then its XP."""
        current = self.currentIndex()
        return len(_FIELDS) * current.row() + (current.column() == Part.XP)

    def _field(self, place: int) -> QModelIndex:
        row, which = divmod(place, len(_FIELDS))
        return self._skills.index(row, _FIELDS[which])

    def _move(self, by: int) -> bool:
        if (index := self._field(self._place + by)).isValid():
            self.setCurrentIndex(index)
            self.scrollTo(index)
        return index.isValid()

    def _open(self) -> None:
        index = self.currentIndex()
        if index.column() == Part.XP:
            self.edit(index)
        elif index.isValid():
            line = self._skills.lines[index.row()]
            pop_up(self, self.visualRect(index).bottomLeft(), partial(self._fill_levels, line))

    def _fill_levels(self, line: SkillLine, menu: QMenu) -> None:
        menu.setAccessibleName(f"{line.pool.skill} level")
        for level in LEVELS:
            choose = partial(self._skills.choose_level, line, level)
            add_item(menu, f"{level.name}\t{level.xp} XP", choose, checked=level == line.level)
        menu.setActiveAction(menu.actions()[line.level.rank])

    def _arrange(self) -> None:
        self._arrangement = Arrangement(self.fontMetrics(), self.width())
        self.setFixedHeight(self._arrangement.height_of(len(self._skills.lines)))
        self._repaint()

    def _repaint(self) -> None:
        self.viewport().update()


class _XpEditor(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = SpinBox(parent)
        field.setRange(0, MAX_NUMBER)
        field.setSuffix(" XP")
        field.setButtonSymbols(SpinBox.ButtonSymbols.NoButtons)
        field.setAccessibleName(f"{index.sibling(index.row(), Part.NAME).data()} XP")
        return field

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, SpinBox)
        editor.interpretText()
        model.setData(index, editor.value())
