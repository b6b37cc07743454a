"""Reading and setting the skills on a wrestler's sheet."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.desktop.driving import type_in


def cells(form, name):
    """Return the indexes of a skill's row, by their headings."""
    model = form.ui.skills.model
    row = next(row for row in range(model.rowCount()) if model.index(row, 0).data() == name)
    columns = range(model.columnCount())
    return {model.headerData(at, Qt.Orientation.Horizontal): model.index(row, at) for at in columns}


def skill(form, name):
    return {heading: index.data() for heading, index in cells(form, name).items()}


def click_on(form, name, heading):
    table = form.ui.skills.table
    middle = table.visualRect(cells(form, name)[heading]).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    QApplication.processEvents()


def set_xp(form, name, text, then="Return"):
    click_on(form, name, "XP")
    type_in(QApplication.focusWidget(), text, then)
