import pytest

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
