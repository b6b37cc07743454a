import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import browsing, people, roster
from gm_companion.campaign.storage import settings
from gm_companion.desktop.screens.roster.career.page import CareerPage
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.skills import Skill
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind, Trait, Wrestler
from tests.desktop.driving import click, notice, pick, press, show, type_in
from tests.desktop.skills import set_xp, skill


@pytest.fixture
def screen(campaign, window):
    campaign.run(
        roster.add_all, GAME, [Wrestler("Zed"), Wrestler("Émile", alignment=Alignment.HEEL), Wrestler("Ana")]
    )
    screen = show(window, "roster")
    QAbstractItemModelTester(screen.model, screen)
    return screen


@pytest.fixture
def form(screen):
    return screen.pages["wrestling"].form


def names(screen):
    return [person.name for person in screen.model.rows]


def test_an_empty_roster_says_what_to_do_and_a_name_is_enough(window):
    screen = show(window, "roster")
    assert screen.empty.title.text() == "No wrestlers yet"
    type_in(QApplication.focusWidget(), "稲妻")
    assert screen.pages["wrestling"].form.basics.name.text() == "稲妻"


def test_searching_and_sorting(screen):
    assert names(screen) == ["Ana", "Émile", "Zed"]
    screen.ui.table.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    assert names(screen)[0] == "Émile"
    type_in(screen.ui.search, "emi")
    assert names(screen) == ["Émile"]


def test_moves_traits_and_injuries(form):
    click(form, "Add a move")
    type_in(QApplication.focusWidget(), "Lariat", then="Tab")
    press("Down", "Tab", "Down", "Down", "Tab", "Space")
    assert form.person.moves == (
        Move("Lariat", MoveKind.FINISHER, established=True, skill="Aerial", id="New move"),
    )
    form.ui.traits.add_button.click()
    pick(form.ui.traits.rows[0].skills, "Power")
    assert form.person.traits == (Trait("New trait", 1, ("Power",)),)
    assert skill(form, "Power")["Pool"] == "2 dice, 10+"
    form.ui.injuries.add_button.click()
    press("Tab", "Down")
    assert [(each.severity, each.shows_left) for each in form.person.injuries] == [(Severity.MAJOR, 3)]
    form.ui.moves.rows[0].remove_button.click()
    assert form.person.moves == ()


def test_a_name_that_is_taken_is_refused_and_put_back(form, window):
    type_in(form.basics.name, "zed")
    assert (notice(window), form.basics.name.text()) == ("There is already a wrestler called “zed”.", "Ana")


def test_text_being_typed_goes_to_the_person_it_was_typed_for(screen, form, campaign):
    type_in(form.basics.notes, "secret", then=None)
    screen.ui.table.setFocus()
    press("Down")
    assert [each.notes for each in campaign.read(people.everyone, GAME) if each.name == "Ana"] == ["secret"]
    assert (form.person.name, form.basics.notes.text()) == ("Émile", "")


def test_duplicate_retire_delete_and_undo(screen, window):
    click(screen, "Duplicate")
    screen.ui.retire.click()
    assert names(screen) == ["Ana", "Émile", "Zed"]
    click(screen, "Delete")
    show(window, "records")
    press("Ctrl+Z", "Ctrl+Z")
    assert (window.bench.screen, names(screen)) == (screen, ["Ana", "Ana (copy)", "Émile", "Zed"])


def test_a_portrait_is_stored_small_and_a_bad_one_is_explained(form, window, tmp_path):
    photo = QImage(3000, 2000, QImage.Format.Format_RGB32)
    photo.fill(0)
    photo.save(str(tmp_path / "photo.png"))
    form.set_portrait(str(tmp_path / "photo.png"))
    assert form.basics.portrait.picture.width() == 384
    form.set_portrait(__file__)
    assert "cannot be read as a picture" in notice(window)


def test_a_whole_roster_is_made_average_where_untrained_in_one_step(form, campaign):
    def skills():
        return [
            (each.skills.get("Face"), each.skills.get("Aerial"))
            for each in campaign.read(people.everyone, GAME)
        ]

    form.change(skills={"Aerial": 60})
    before = skills()
    pick(form.ui.set_all, "The same, for the whole roster")
    assert sorted(skills()) == [(250, 60), (250, 250), (250, 250)]
    campaign.undo()
    assert skills() == before


def test_a_build_starts_the_skills_and_its_cap_warns(form):
    pick(form.ui.build, "Huge")
    assert [skill(form, each)["Level"] for each in ("Power", "Cardio")] == ["Impressive", "Disappointing"]
    set_xp(form, "Athleticism", "1500")
    assert form.ui.cap_warning.text() == "A huge build caps Athleticism at Impressive."
    pick(form.ui.build, "No build")
    assert (form.ui.cap_warning.isVisible(), form.person.skills["Athleticism"]) == (False, 1500)


def test_a_sheet_is_filled_again_only_when_what_it_shows_has_changed(form, campaign, monkeypatch):
    filled = []
    monkeypatch.setattr(form, "show_fields", lambda person: filled.append(person.notes))
    campaign.run(roster.add, GAME, Wrestler("Bo"))
    assert filled == []
    campaign.run(roster.save, GAME, replace(form.person, notes="Owes money"))
    campaign.run(settings.set_house_rules, GAME, HouseRules(skills=(Skill("Juggling"),)))
    assert filled == ["Owes money"] * 2


def test_the_career_is_made_when_it_is_chosen_and_follows_the_list(screen):
    pages = screen.pages["wrestling"]
    assert not pages.findChildren(CareerPage)
    for _ in range(2):
        pages.setCurrentIndex(1)
        assert (pages.career.isVisible(), pages.career.person_id) == (True, screen.person_id)
        pages.setCurrentIndex(0)
        screen.ui.table.setFocus()
        press("Down")


def test_a_long_list_is_read_only_as_far_as_it_is_seen(screen, campaign, monkeypatch):
    ids = campaign.run(roster.add_all, GAME, [Wrestler(f"Jobber {at:03}") for at in range(300)])
    starts, read = [], browsing.page
    monkeypatch.setattr(
        browsing, "page", lambda db, wanted, page: starts.append(page.start) or read(db, wanted, page)
    )
    screen.show_item(ids[200])
    screen.grab()
    assert (screen.ui.table.currentIndex().data(), screen.person_id) == ("Jobber 200", ids[200])
    assert len(starts) <= 3
    screen.ui.table.setFocus()
    press("Ctrl+End")
    assert screen.pages["wrestling"].form.person.name == "Zed"


def test_a_renamed_person_stays_chosen_in_his_new_place(screen, form):
    type_in(form.basics.name, "Zoe")
    assert (names(screen), screen.ui.table.currentIndex().data()) == (["Émile", "Zed", "Zoe"], "Zoe")


def test_one_command_invents_a_roster_and_then_an_opponent(qtbot, window, campaign):
    screen = show(window, "roster")
    for size in (12, 13):
        press("Ctrl+Shift+I")
        qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
        press("Return")
        assert len(names(screen)) == size
    assert screen.pages["wrestling"].form.person.id == 13
    press("Ctrl+Z", "Ctrl+Z")
    assert names(screen) == []
