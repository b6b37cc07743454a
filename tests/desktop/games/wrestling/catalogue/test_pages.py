import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import people
from gm_companion.campaign.wrestling import catalogue
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.desktop.games.wrestling.catalogue.injuries import InjuryTablePage
from gm_companion.desktop.games.wrestling.catalogue.library import LibraryPage
from gm_companion.desktop.games.wrestling.catalogue.match_types import MatchTypesPage
from gm_companion.desktop.games.wrestling.catalogue.skills import SkillsPage
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import INJURY_TABLE, InjuryGrade, Severity
from gm_companion.rules.wrestling.library import LibraryMove, Phase
from gm_companion.rules.wrestling.skills import Contact, Skill
from tests.builders import contents
from tests.careers import hire
from tests.desktop.driving import click, press, type_in
from tests.desktop.screens.records.tables import choose, rows


@pytest.fixture
def settings_page(qtbot, window):
    def open_at(kind):
        press("Ctrl+,")
        dialog = QApplication.activeModalWidget()
        qtbot.waitUntil(dialog.isActiveWindow)
        dialog.show_page(page := dialog.findChild(kind))
        QApplication.processEvents()
        return page

    return open_at


def test_a_skill_is_added_named_and_described(settings_page):
    page = settings_page(SkillsPage)
    click(page, "Add a skill")
    type_in(QApplication.focusWidget(), "Rock & <Roll>")
    choose(page.form.contact, "Physical")
    type_in(page.form.body_part, "neck", then="")
    press("Tab")
    assert page.rules.skills[-1] == Skill("Rock & <Roll>", "New skill", Contact.PHYSICAL, "neck")
    assert rows(page.table)[-1] == "Rock & <Roll> · Physical · neck"


def test_a_skill_in_use_is_renamed_removed_and_restored(settings_page, campaign):
    hire(campaign)
    page = settings_page(SkillsPage)
    page.table.setFocus()
    press("Down", "Return")
    type_in(page.form.name, "Muscle", then="")
    click(page, "Remove skill")
    assert rows(page.table)[1] == "Muscle · Removed · Physical · back"
    assert campaign.read(people.get, GAME, 1).skills["Power"] == 250
    click(page, "Restore skill")
    assert page.rules.skill_name("Power") == "Muscle"


def test_a_name_that_is_taken_is_explained_in_place(settings_page, campaign):
    page, before = settings_page(SkillsPage), contents(campaign)
    type_in(page.form.name, "power")
    assert (page.problem.text(), page.form.name.text()) == (
        "There is already a skill called “Power”.",
        "Aerial",
    )
    assert contents(campaign) == before
    page.table.setFocus()
    press("Down")
    assert not page.problem.isVisible()


def test_a_move_is_added_edited_and_deleted(settings_page, campaign):
    shipped = campaign.read(move_library)
    page = settings_page(LibraryPage)
    click(page, "Add a move")
    type_in(QApplication.focusWidget(), shipped[0].name.upper())
    assert "already has a move" in page.problem.text()
    type_in(page.form.name, "Moonwalk")
    choose(page.form.skill, "Showmanship")
    choose(page.form.receiver, "Nothing")
    choose(page.form.phase, "Comeback")
    assert campaign.read(move_library) == (
        *shipped,
        LibraryMove("Moonwalk", "Showmanship", Phase.COMEBACK, solo=True),
    )
    click(page, "Delete move")
    assert campaign.read(move_library) == shipped


def test_a_move_stays_in_hand_when_renamed_out_of_the_search_and_keeps_a_removed_skill(
    settings_page, campaign
):
    campaign.run(catalogue.remove_skill, "Technical")
    page = settings_page(LibraryPage)
    type_in(page.search, "chain wrest")
    type_in(page.form.name, "Mat work")
    assert rows(page.table) == ["Mat work · Technical → Technical · Opening"]


def test_the_injury_table_is_edited_refused_and_restored(settings_page):
    page = settings_page(InjuryTablePage)
    type_in(page.form.minor_dice, "2")
    type_in(page.form.minor_margin, "5")
    assert page.rules.grade(Severity.MINOR) == InjuryGrade(Severity.MINOR, 5, 2, 1)
    assert page.form.minor_effect.text() == "Failed by 5: −2 dice, for that night and 1 more show"
    type_in(page.form.minor_margin, "7")
    assert ("wider margin" in page.problem.text(), page.form.minor_margin.value()) == (True, 5)
    click(page, "Restore the usual")
    assert page.rules.injury_table == INJURY_TABLE


def test_a_match_type_is_added_described_and_deleted(settings_page):
    page = settings_page(MatchTypesPage)
    shipped = page.rules.match_types
    assert len(shipped) == 11
    click(page, "Add a type")
    type_in(QApplication.focusWidget(), "ladder")
    assert "already a match type called “Ladder”" in page.problem.text()
    type_in(page.form.name, "Inferno")
    type_in(page.form.endings, "fire, smoke,")
    click(page, "Add a move")
    type_in(QApplication.focusWidget(), "Shove to the flames")
    page.form.moves.rows[0].stunt.setFocus()
    press("End")
    added = page.rules.match_types[-1]
    assert (added.name, added.endings) == ("Inferno", ("fire", "smoke"))
    assert [(move.name, move.stunt) for move in added.moves] == [("Shove to the flames", 2)]
    click(page, "Delete type")
    assert page.rules.match_types == shipped
