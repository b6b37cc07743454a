import pytest
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import undo
from gm_companion.campaign.wrestling import counters
from gm_companion.desktop.screens.roster.grid import view
from gm_companion.registry import game_named
from gm_companion.rules.booking import Side
from gm_companion.rules.wrestling.counters import Counter
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler
from tests.careers import hire, wrestle
from tests.desktop.driving import notice, pick, press, show, type_in


class Table:
    """The table on show, read and driven by its headings."""

    def __init__(self, qtbot, window):
        self.qtbot, self.screen = qtbot, show(window, "roster")
        press("Ctrl+G")
        self.settle()

    @property
    def model(self):
        return self.screen.grid.model

    def settle(self):
        self.qtbot.waitUntil(lambda: not self.screen.bench.runner.is_busy())

    def headings(self):
        return [each.heading for each in self.model.columns]

    def __getitem__(self, heading):
        at = self.headings().index(heading)
        return [self.model.index(row, at).data() for row in range(self.model.rowCount())]

    def select(self, heading, first, last=None, to=None):
        corners = (first, heading), (first if last is None else last, to or heading)
        start, end = (self.model.index(row, self.headings().index(name)) for row, name in corners)
        self.screen.grid.table.setCurrentIndex(start)
        selection = self.screen.grid.table.selectionModel()
        selection.select(QItemSelection(start, end), QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def type(self, text, then=("Return",)):
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)
        press(*then)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        press("Ctrl+V")


@pytest.fixture
def table(qtbot, campaign, window, monkeypatch):
    monkeypatch.setattr(view, "_LINES_A_READ", 2)
    hurt = Wrestler("Zed", injuries=(Injury(Severity.MINOR, "knee"),), skills={"Aerial": 90})
    campaign.run(roster.add_all, GAME, [hurt, Wrestler("=Bo", skills={"Aerial": 1000}), Wrestler("Ana")])
    campaign.run(counters.add, Counter("Money"))
    campaign.run(titles.enter_holder, campaign.run(titles.add, GAME, "Belt"), Side("Ana", (3,)), "2001-01-01")
    return Table(qtbot, window)


def test_the_list_marks_champions_and_the_injured(table, campaign):
    model = table.screen.model
    press("Ctrl+G")
    assert [model.index(row, 2).data() for row in range(3)] == [None, "★", "✚"]
    assert model.index(2, 2).data(Qt.ItemDataRole.AccessibleTextRole) == "Minor injury (knee)"
    campaign.undo()
    assert model.index(1, 2).data() is None


def test_columns_are_chosen_remembered_and_sorted_by_their_values(table, window):
    QAbstractItemModelTester(table.model, table.screen)
    assert (table["Name"], table["Titles"]) == (["=Bo", "Ana", "Zed"], ["", "Belt", ""])
    table.select("Aerial", 2)
    press("Alt+Down")
    assert table["Aerial"] == ["Untrained", "Disappointing", "Impressive"]
    press("Alt+Down", "Alt+Down")
    assert (table["Name"], table.screen.person_id) == (["Ana", "Zed", "=Bo"], 1)
    pick(table.screen.ui.columns, "Skills", "None")
    pick(table.screen.ui.columns, "Notes")
    table.screen.grid.refresh()
    assert table.headings() == [
        *("Name", "Alignment", "Record", "Mean ★", "Last match", "Titles", "Injury", "Money", "Notes")
    ]
    type_in(table.screen.ui.search, "ze")
    assert table["Name"] == ["Zed"]


def test_records_come_from_finalised_matches_and_cannot_be_typed_over(qtbot, campaign, window):
    hire(campaign)
    for total in (3, 9):
        wrestle(campaign, 1, 2, total=total)
    table = Table(qtbot, window)
    row = table["Name"].index("Tommy Vale")
    assert [table[each][row] for each in ("Record", "Mean ★")] == ["2–0–0", "3.00"]
    assert table["Last match"][row]
    table.select("Record", row)
    table.paste("9")
    assert notice(window).startswith("Record cannot be edited here")


def test_typing_changes_every_selected_cell_as_one_step(table, campaign):
    table.select("Aerial", 0, 2, to="Power")
    table.type("imp")
    assert table["Aerial"] == table["Power"] == ["Impressive"] * 3
    assert campaign.read(people.get, GAME, 2).skills == {"Aerial": 1000, "Power": 500}
    press("Ctrl+Z")
    table.settle()
    assert table["Power"] == ["Untrained"] * 3
    table.select("Injury", 1, 2)
    press("Del")
    table.select("Money", 1)
    table.type("4", then=())
    table.settle()
    table.type("0")
    assert (table["Injury"], table["Money"]) == (["", "", ""], ["0", "40", "0"])


def test_cells_are_copied_safely_and_pasted_as_one_step(table, campaign):
    table.select("Name", 0, 1, to="Alignment")
    press("Ctrl+C")
    assert QApplication.clipboard().text() == "'=Bo\tface\nAna\tface"
    press("Ctrl+A", "Ctrl+C", "Ctrl+V")
    assert campaign.read(undo.labels)[0] == "Enter a holder of Belt"
    table.select("Money", 1)
    table.paste("5\tElite\r\n6\t\r\n")
    assert (table["Money"], table["Aerial"]) == (["0", "5", "6"], ["Impressive", "Elite", "Untrained"])
    assert campaign.read(undo.labels)[0] == "Edit 2 wrestlers"


@pytest.mark.parametrize(
    ("heading", "pasted", "said"),
    [
        ("Money", "5\nlots", "Ana, Money: “lots” is not a whole number."),
        ("Money", "1\n2\n3\n4", "There is no room here for 4 rows of 1 cell."),
        ("Name", "Cy\ncy", "There is already a wrestler called “cy”."),
        ("Name", "zed", "There is already a wrestler called “zed”."),
    ],
)
def test_a_bad_paste_names_its_cause_and_changes_nothing(table, window, campaign, heading, pasted, said):
    table.select(heading, 0)
    table.paste(pasted)
    assert notice(window).startswith(said)
    assert campaign.read(undo.labels)[0] == "Enter a holder of Belt"


@pytest.mark.parametrize(("name", "heading"), [("grappling", "Strength"), ("boxing", "Cash")])
def test_the_other_games_have_tables_too(table, window, campaign, name, heading):
    game = game_named(name)
    show(window, "roster", who := campaign.run(roster.add, game, game.person_type("Gus")))
    table.settle()
    table.screen.enter()
    table.select(heading, 0)
    table.type("14")
    assert getattr(campaign.read(people.get, game, who), heading.lower()) == 14
