import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.desktop.dialogs.importing.import_dialog import ImportDialog
from gm_companion.registry import game_named
from gm_companion.rules.wrestling.game import GAME
from tests.builders import TOMMY, contents
from tests.desktop.driving import cancel_when_shown, click, command, notice, show
from tests.workbooks import xlsx


class Driver:
    def __init__(self, window, qtbot):
        self._bench, self._qtbot = window.bench, qtbot
        (self.dialog,) = (each for each in window.findChildren(ImportDialog) if each.isVisible())
        self.ui = self.dialog.ui

    @property
    def status(self):
        self._qtbot.waitUntil(lambda: not self._bench.runner.is_busy(self.dialog))
        return self.ui.status.text()

    def choose(self, combo, text):
        index = next(each for each in range(combo.count()) if combo.itemText(each).startswith(text))
        combo.setCurrentIndex(index)
        combo.activated.emit(index)
        return self.status

    def read_as(self, column, text):
        return self.choose(self.ui.preview.menus[column], text)

    def finish(self, game=GAME):
        click(self.dialog, "Import")
        return {person.name: person for person in self._bench.read(people.everyone, game)}


@pytest.fixture
def preview(window, qtbot, drop, tmp_path):
    def open_on(data, name="roster.csv"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        drop(tmp_path / name)
        driver = Driver(window, qtbot)
        assert driver.status
        return driver

    return open_on


def test_a_dropped_roster_is_previewed_merged_and_undone_in_one_step(preview, campaign, window):
    campaign.run(roster.add, GAME, TOMMY)
    before = contents(campaign)
    shown = preview("Spring\nName,Aerial,Town\nTommy Vale,Elite,Leeds\n<Big> Daddy,50,\n,10,Cork\n")
    assert shown.status == "After this import: 1 wrestler added, 1 updated, 1 row skipped."
    kept, lacking, _, skipped = shown.ui.remarks.toPlainText().splitlines()
    assert (kept, skipped) == ("Kept in the notes: “Town”.", "Row 5: Skipped. It has no name.")
    assert "Untrained in Power" in lacking
    assert shown.ui.header_row.value() == 2
    assert [menu.currentText() for menu in shown.ui.preview.menus] == ["Name", "Aerial", "Keep in the notes"]
    assert contents(campaign) == before
    everyone = shown.finish()
    assert (everyone["Tommy Vale"].skills["Aerial"], everyone["Tommy Vale"].notes) == (1500, "Town: Leeds")
    assert window.bench.screen.person_id == everyone["<Big> Daddy"].id
    campaign.undo()
    assert contents(campaign) == before


def test_pasted_cells_ask_for_the_names_and_take_a_new_mapping(window, qtbot):
    QApplication.clipboard().setText("Who\tTown\tFlying\nTommy\tLeeds\t1.000\n")
    command(window, "Paste Roster Cells")
    shown = Driver(window, qtbot)
    assert shown.status.startswith("Which column holds the names")
    assert not shown.dialog.import_button.isEnabled()
    shown.read_as(1, "Name")
    shown.read_as(0, "Name")
    assert "could be 1 or 1000" in shown.read_as(2, "Aerial")
    shown.choose(shown.ui.doubt, "1.500,0")
    shown.read_as(1, "Leave out")
    (tommy,) = shown.finish().values()
    assert (tommy.name, tommy.skills, tommy.notes) == ("Tommy", {"Aerial": 1000}, "")


def test_the_sheet_and_the_header_row_can_be_changed(preview):
    shown = preview(
        xlsx({"Intro": [["Hello"]], "Now": [["Name"], ["Ann"]], "Then": [["Old boys"], ["Bo"]]}), "r.xlsx"
    )
    assert shown.ui.sheet.currentText() == "Now"
    assert shown.choose(shown.ui.sheet, "Then") == "After this import: 2 wrestlers added."
    shown.ui.header_row.setValue(1)
    assert shown.status == "After this import: 1 wrestler added."
    assert list(shown.finish()) == ["Bo"]


def test_the_encoding_is_asked_for(preview):
    shown = preview("選手名\n稲妻\n".encode("cp932"))
    assert "Choose the encoding" in shown.status
    shown.choose(shown.ui.encoding, "Japanese")
    assert list(shown.finish()) == ["稲妻"]


def test_the_game_is_guessed_from_the_columns_and_can_be_changed(preview):
    shown = preview("Name,STR,DEX,Rep\nHrolf,18,15,2\n")
    assert shown.ui.game.currentText() == "Grappling"
    shown.choose(shown.ui.game, "Boxing")
    hrolf = shown.finish(game_named("boxing"))["Hrolf"]
    assert (hrolf.rep, hrolf.notes) == (2, "STR: 18\nDEX: 15")


def test_cancelling_stops_the_work_and_changes_nothing(window, drop, tmp_path, qtbot, campaign):
    (tmp_path / "big.csv").write_text("Name\n" + "".join(f"W{number}\n" for number in range(5000)))
    drop(tmp_path / "big.csv")
    shown = Driver(window, qtbot)
    assert shown.ui.progress.isVisible()
    click(shown.dialog, "Cancel")
    assert not window.bench.runner.is_busy(shown.dialog)
    assert campaign.read(people.listing, GAME) == []


def test_cancelling_half_way_through_the_write_changes_nothing(preview, campaign, window, monkeypatch):
    monkeypatch.setattr("gm_companion.desktop.widgets.progress.PATIENCE_MS", 0)
    monkeypatch.setattr("gm_companion.campaign.people.imports._BATCH", 1)
    before, shown = contents(campaign), preview("Name\nAna\nBo\nCy\nDee\nEd\nFlo\n")
    cancel_when_shown(window)
    assert shown.finish() == {}
    assert contents(campaign) == before
    assert len(shown.finish()) == 6


def test_a_failed_write_is_shown_and_can_be_tried_again(preview, campaign, monkeypatch):
    shown = preview("Name\nTommy\n")
    # Windows cannot really move a file that is open.
    with monkeypatch.context() as moved:
        moved.setattr(campaign, "is_in_place", lambda: False)
        assert shown.finish() == {}
    assert shown.status.startswith("Not saved")
    assert list(shown.finish()) == ["Tommy"]


def test_what_cannot_be_read_is_explained(preview, window):
    QApplication.clipboard().clear()
    command(window, "Paste Roster Cells")
    assert notice(window).startswith("There is nothing to paste")
    shown = preview(b"\0\1\2junk", "photo.png")
    assert (shown.status, shown.dialog.import_button.isEnabled()) == ("It is not a text file.", False)


def test_a_pay_column_can_become_a_counter(preview, campaign):
    driver = preview("Name,Alignment,Pay\nAna,face,$40\nBo,heel,-5\n")
    driver.read_as(2, "A new counter")
    assert "counters, secret until you say otherwise: “Pay”" in driver.ui.remarks.toPlainText()
    assert [(each.counters, each.notes) for each in driver.finish().values()] == [
        ({"Pay": 40}, ""),
        ({"Pay": -5}, ""),
    ]
    assert [each.name for each in campaign.read(settings.house_rules, GAME).counters] == ["Pay"]
    campaign.undo()
    assert campaign.read(settings.house_rules, GAME).counters == ()


def test_a_history_is_recognised_asks_about_its_dates_and_opens_in_the_window(window, preview):
    dialog = preview("Date,Show,Match\n01/02/2031,Dock Strike,<b>Nell def. Osric by pinfall\n")
    assert dialog.status.endswith("could be 1 February or 2 January. Choose how its dates are written.")
    assert dialog.ui.contents.currentText() == "Past results"
    assert dialog.choose(dialog.ui.doubt, "Day first") == "After this import: 1 result added."
    assert dialog.ui.remarks.toPlainText() == "New to the roster: <b>Nell and Osric."
    assert list(dialog.finish()) == ["<b>Nell", "Osric"]
    assert show(window, "wrestling", 1).result.text() == "<b>Nell wins by pinfall"
    assert show(window, "wrestling").bout is None
    window.bench.campaign.undo()
    assert window.bench.read(people.everyone, GAME) == ()


def test_imported_results_open_on_their_card(window, preview):
    screen = show(window, "storylines")
    preview("Date,Show,Winner,Loser\n2031-01-25,Winter Tide,Nell,Osric\n", "results.csv").finish()
    assert screen.shows.isVisible()
    assert screen.shows.chosen.name == "Winter Tide"
