"""Booking, writing, playing and finalising a segment, through the window."""

import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import cards, shows
from gm_companion.desktop.games.scene.screen import SceneScreen
from gm_companion.rules.game import Status
from gm_companion.rules.scenes.scene import Attempt, SkillCheck, Verdict
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.builders import BRICK, SLAM, TOMMY, contents, plan_of
from tests.desktop.driving import click, notice, pick, press, show, type_in
from tests.segments import ALONE, OPPOSED, promo


@pytest.fixture
def card(window, campaign):
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    return campaign.run(shows.add_next)


def test_a_promo_is_booked_written_played_and_finalised_and_the_card_goes_on(window, campaign, card):
    empty = contents(campaign)
    pick(show(window, "shows", card).shows.card.book_button, "Promo")
    screen = window.bench.screen
    assert isinstance(screen, SceneScreen)
    assert window.top_bar.tabs.tabText(window.top_bar.tabs.currentIndex()) == "Wrestling"
    match = campaign.run(bouts.book, GAME, plan_of(SLAM), card)
    for name in ("tom", "bri"):
        type_in(QApplication.focusWidget(), name)
    press("Esc", "W")
    type_in(QApplication.focusWidget(), "<Big> words & more", then="Esc")
    press("C", "Tab", "Tab", "Tab", "B", "Tab", "H", "Return")
    assert screen.bout.state.plan.checks == (OPPOSED,)
    press("Space", "T")
    assert screen.bout.entries[0].text == "<Big> words & more"
    type_in(screen.bar.field, "7 2")
    type_in(screen.bar.field, "8 3")
    press("2")
    assert screen.checks.rows[0].tag == "Failure"
    press("Space")
    bell = QApplication.activeModalWidget()
    assert list(bell.ui.lines.rows) == []
    click(bell.ui.award, "Add")
    press("Ctrl+Return", "Space")
    assert window.bench.screen.bout.id == match
    assert campaign.read(people.get, GAME, 1).skills["Aerial"] == TOMMY.skills["Aerial"] + 10
    slot = campaign.read(cards.card, card).slots[0]
    assert (slot.status, slot.result) == (Status.FINAL, "Brick Mulligan gets the better of Tommy Vale")
    press("Ctrl+Z")
    assert window.bench.screen is screen
    while contents(campaign) != empty:
        assert campaign.undo()


def test_checks_are_edited_removed_and_ruled_on_by_key_and_menu(window, campaign, card):
    screen = show(window, "wrestling", campaign.run(bouts.book, SEGMENTS, promo(ALONE, OPPOSED), card))
    press("Down", "Down", "Del", "Down", "Return", "Tab", "Tab", "Up", "Tab", "A", "Return")
    assert screen.bout.state.plan.checks == (SkillCheck(Attempt(1, "Face", 1), 2),)
    press("Space", "T")
    type_in(screen.bar.field, "7 2 3")
    pick(screen.gm_button, "Check 1", "Tommy Vale succeeds")
    assert screen.bout.state.progress[0].verdict is Verdict.SUCCESS
    screen.checks.setFocus()
    press("Down", "Del")
    assert "has been rolled stays" in notice(window)
    pick(screen.gm_button, "Check 1", "Reroll")
    assert screen.bout.status is Status.LIVE


def test_the_tab_returns_to_the_segment_and_leads_back_to_the_matches(window, campaign, card):
    match = campaign.run(bouts.book, GAME, plan_of(SLAM), card)
    campaign.run(bouts.book, SEGMENTS, promo(), card)
    pick(show(window, "wrestling", match).header.switch_button, "Promo")
    screen = window.bench.screen
    press("Ctrl+2", "Ctrl+3")
    assert (window.bench.screen, type(screen)) == (screen, SceneScreen)
    pick(screen.header.booking_button, "Delete this segment")
    click(screen, "Back to the matches")
    assert window.bench.screen.bout.id == match


def test_a_free_pool_is_rolled_there_and_a_new_segment_joins_the_same_card(window, campaign, card):
    later = campaign.run(shows.add_next)
    screen = show(window, "wrestling", campaign.run(bouts.book, SEGMENTS, promo(), later))
    press("Ctrl+R")
    type_in(QApplication.focusWidget(), "3 at 6")
    assert (screen.bout.entries[0].count, screen.bout.entries[0].target) == (3, 6)
    press("Ctrl+B")
    assert len(campaign.read(shows.card, later)) == 2
