"""The field in which a cell of the table is typed."""

from PySide6.QtCore import QAbstractItemModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gm_companion.desktop.screens.roster.grid.model import GridModel
from gm_companion.desktop.widgets.painted_list import Index


class CellEditor(QStyledItemDelegate):
    entered = Signal(int, int, str)
    """The GM has finished typing this text in this row and column."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model, field = index.model(), QLineEdit(parent)
        assert isinstance(model, GridModel)
        column = model.columns[index.column()]
        field.setAccessibleName(f"{column.heading} of {model.line(index.row()).person.name}")
        field.setMaxLength(2**31 - 1)
        field.setText(index.data(Qt.ItemDataRole.EditRole))
        completer = QCompleter(list(column.choices), field)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        field.setCompleter(completer)
        return field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The field is filled only when it is made, so that a refresh never types over the GM."""
        assert isinstance(editor, QLineEdit)
        if not editor.isModified():
            editor.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        if editor.isUndoAvailable() or editor.text() != index.data(Qt.ItemDataRole.EditRole):
            self.entered.emit(index.row(), index.column(), editor.text())
