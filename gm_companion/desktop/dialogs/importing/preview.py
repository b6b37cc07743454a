"""The first rows of a sheet, under a menu for each column that says how it is read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.exchange.rosters.cells import tidy
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.rules.legible import legible

_PEOPLE_SHOWN = 40
_LONGEST_CELL = 200
_WIDEST = 240


class Preview(QTableWidget):
    meaning_chosen = Signal(int, str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.menus: list[QComboBox] = []
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )

    def empty(self) -> None:
        self.menus = []
        self.setRowCount(0)
        self.setColumnCount(0)

    def show_layout(self, layout: Layout, choices: list[tuple[str, str]]) -> None:
        """Show a sheet. Each column's menu offers the `choices`, which are meanings with their labels."""
        rows = layout.sheet.rows[: layout.first + _PEOPLE_SHOWN]
        self.empty()
        self.setColumnCount(len(layout.headings))
        self.setRowCount(1 + len(rows))
        self.setHorizontalHeaderLabels([layout.label(column)[:40] for column in range(len(layout.headings))])
        self.setVerticalHeaderLabels(["Read as", *(str(row.number or "Keys") for row in rows)])
        for position, row in enumerate(rows):
            for column, cell in enumerate(row.cells):
                if text := " ".join(tidy(cell[:_LONGEST_CELL]).split()):
                    self.setItem(1 + position, column, _item(text, is_person=position >= layout.first))
        self.resizeColumnsToContents()
        for column, meaning in enumerate(layout.meanings):
            self._add_menu(column, layout.label(column), choices, meaning)

    def show_meanings(self, meanings: tuple[str, ...]) -> None:
        for menu, meaning in zip(self.menus, meanings, strict=True):
            menu.setCurrentIndex(menu.findData(meaning))

    def _add_menu(self, column: int, label: str, choices: list[tuple[str, str]], meaning: str) -> None:
        menu = QComboBox()
        menu.setAccessibleName(f"Read {label} as")
        menu.setMaxVisibleItems(20)
        fill_combo(menu, choices, meaning)
        menu.activated.connect(lambda: self.meaning_chosen.emit(column, menu.currentData()))
        self.setCellWidget(0, column, menu)
        QWidget.setTabOrder(self.menus[-1] if self.menus else self, menu)
        self.menus.append(menu)
        least = self.fontMetrics().horizontalAdvance("Keep in the notes") + 2 * menu.sizeHint().height()
        self.setColumnWidth(column, max(least, min(self.columnWidth(column), _WIDEST)))
        self.setRowHeight(0, menu.sizeHint().height() + 2)


def _item(text: str, *, is_person: bool) -> QTableWidgetItem:
    item = QTableWidgetItem(legible(text))
    if not is_person:
        font = item.font()
        font.setItalic(True)
        item.setFont(font)
        item.setForeground(theme.colours().muted)
    return item
