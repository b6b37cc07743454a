from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from gm_companion.desktop import theme
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.table import Column, Table
from tests.desktop.driving import press


@pytest.fixture
def table(app, qtbot):
    made = Table("Numbers", [Column("Number", lambda number: Text(f"<{number}>"))], key=int)
    qtbot.addWidget(made)
    with qtbot.waitActive(made):
        made.resize(300, 300)
        made.show()
    made.setFocus()
    return made


def test_the_model_keeps_qts_contract(table, qtmodeltester):
    table.show_values(range(120))
    qtmodeltester.check(table.model())
    table.show_values(range(3))
    assert list(table.rows) == [0, 1, 2]


@pytest.mark.parametrize("size", [100, 130])
def test_more_is_fetched_only_on_scrolling(qtbot, table, size):
    table.show_values(range(size))
    assert len(table.rows) == 50
    for _ in range(4):
        press("End")
        qtbot.wait(1)
    assert (list(table.rows), table.value) == (list(range(size)), size - 1)


def test_a_refresh_keeps_the_place_and_is_not_taken_for_the_gms_choice(qtbot, table):
    table.show_values(range(1, 200))
    press("End", "End", "Up")
    current, scrolled = table.value, table.verticalScrollBar().value()
    with qtbot.assertNotEmitted(table.chosen):
        table.show_values(range(200))
    assert (table.value, table.verticalScrollBar().value()) == (current, scrolled)
    table.show_values(range(200), afresh=True)
    assert (table.value, table.verticalScrollBar().value(), len(table.rows)) == (None, 0, 50)


DOUBLE = Column("Double", lambda number: Text(str(number * 2)), 4)


def test_the_current_cell_is_marked_for_the_keyboard(table):
    def is_marked(column):
        corner = table.visualRect(table.model().index(1, column)).topLeft() + QPoint(8, 9)
        return table.viewport().grab().toImage().pixelColor(corner) == theme.colours().accent_wash

    table.columns = [*table.columns, DOUBLE]
    table.show_values(range(3))
    table.select(0)
    press("Down")
    assert (is_marked(0), is_marked(1)) == (True, False)
    press("Right")
    assert (is_marked(0), is_marked(1)) == (False, True)


def test_a_spare_column_gives_way_in_a_narrow_table(table):
    table.columns = [*table.columns, replace(DOUBLE, width=20, spare=True)]
    assert table.isColumnHidden(1)
    table.resize(900, 300)
    QApplication.processEvents()
    assert not table.isColumnHidden(1)


def test_moving_along_a_row_is_no_new_choice_and_the_column_outlasts_a_refresh(qtbot, table):
    table.columns = [*table.columns, DOUBLE]
    table.show_values(range(1, 5))
    table.select(1)
    with qtbot.assertNotEmitted(table.chosen):
        press("Right")
        table.show_values(range(5))
    assert (table.value, table.currentIndex().data()) == (2, "4")
    press("Ctrl+C")
    assert QApplication.clipboard().text() == "<2> · 4"
    press("Home")
    assert table.value == 0


def test_other_columns_keep_the_place(qtbot, table):
    table.show_values(range(40))
    press("End")
    scrolled = table.verticalScrollBar().value()
    with qtbot.assertNotEmitted(table.chosen):
        table.columns = [*table.columns, DOUBLE]
    assert (table.value, table.verticalScrollBar().value()) == (39, scrolled)
    assert table.model().headerData(1, Qt.Orientation.Horizontal) == "Double"


def test_rows_and_columns_follow_the_font(table):
    table.columns = [*table.columns, DOUBLE]
    table.show_values(range(3))
    height, width, font = table.rowHeight(0), table.columnWidth(1), table.font()
    font.setPointSizeF(font.pointSizeF() * 2)
    table.setFont(font)
    assert table.rowHeight(0) > height
    assert table.columnWidth(1) > width


def test_typing_does_not_search_and_a_tool_tip_is_plain_text(qtbot, table):
    table.show_values(range(3))
    table.select(0)
    qtbot.keyClicks(table, "<2")
    assert table.value == 0
    assert table.currentIndex().data(Qt.ItemDataRole.ToolTipRole) == "<qt>&lt;0&gt;</qt>"


def test_a_click_chooses_a_row_and_a_double_click_opens_it(qtbot, table):
    table.show_values(range(3))
    at = table.area_of(2).center().toPoint()
    with qtbot.waitSignal(table.chosen):
        qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)
    with qtbot.waitSignal(table.opened) as opened:
        qtbot.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert opened.args == [2]
