"""Players who roll their own dice and make their own choices, with the keys that it takes."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import own_dice, people, roster
from gm_companion.rules.boxing.game import GAME as BOXING
from gm_companion.rules.boxing.plan import FightPlan
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.cards import ANY_RED
from gm_companion.rules.grappling.game import GAME as GRAPPLING
from gm_companion.rules.grappling.plan import Stance
from gm_companion.rules.log import Drawn, Rolled
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME as WRESTLING
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.builders import BRICK, DIVE, TOMMY, book
from tests.desktop.driving import click, notice, pick, press, show
from tests.grapplers import SURA, open_booth
from tests.rules.boxing.fights import IKE, SAL
from tests.segments import ALONE, SECRET, promo


def logged(screen, kind=Rolled):
    return [(each.who, each.typed) for each in screen.bout.entries if isinstance(each, kind)]


def words_in(window):
    shown = (each for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind))
    return [each.text() for each in shown if each.isVisible()]


def type_faces(screen, face="2"):
    """Type this face for each die that is due, wherever the focus is."""
    press(*[face, "Space"] * (screen.need.dice.count - 1), face, "Return")


@pytest.fixture
def sura(window, campaign):
    """The screen of Sura's challenge, on a d20. She is a player's, and rolls her own dice."""
    _, bout = open_booth(campaign, SURA)
    campaign.run(own_dice.mark, GRAPPLING, SURA.id, rolls_his_own=True)
    return show(window, "grappling", bout)


@pytest.fixture
def sal(window, campaign):
    campaign.run(roster.add_all, BOXING, [replace(SAL, own_dice=True), IKE])
    return show(window, "boxing", campaign.run(bouts.book, BOXING, FightPlan(boxers=(1, 2))))


def test_a_grappling_round_takes_the_choice_space_the_digit_and_enter(sura):
    press("K", "Space", "7", "Return")
    assert logged(sura) == [("Tanzor", False), ("Sura", True)]
    assert (sura.bout.state.rounds, sura.bout.state.last.rolls[1].faces) == (1, (7,))


def test_the_next_choice_needs_no_key_to_leave_the_field(sura):
    press("K", "Space", "2", "0", "Return", "L")
    assert sura.bout.state.now.stances[1] is Stance.DEFEND


@pytest.mark.parametrize("key", ["Space", "R", "F", "D"])
def test_no_key_that_plays_on_rolls_for_her(sura, key):
    press("K", "Space", "Esc", key)
    assert logged(sura) == [("Tanzor", False)]
    assert QApplication.focusWidget() is sura.bar.field
    assert sura.bar.message.text() == "Sura rolls 1d20: Take a hold."


def test_one_roll_can_be_left_to_the_app_and_the_mark_taken_off_in_mid_bout(sura):
    press("K", "Space", "Shift+Space")
    assert logged(sura) == [("Tanzor", False), ("Sura", False)]
    pick(sura.gm_button, "Own dice", "Sura")
    press("K", "Space")
    assert sura.bout.state.rounds == 2


@pytest.mark.parametrize(("dexterity", "told"), [(4, "fails whatever"), (30, "is made whatever")])
def test_the_gm_is_told_when_no_face_matters_and_players_are_not(sura, window, campaign, dexterity, told):
    campaign.run(roster.save, GRAPPLING, replace(SURA, own_dice=True, dexterity=dexterity))
    press("K", "Space")
    assert told in sura.bar.message.text()
    press("F9")
    assert "Sura rolls 1d20: Take a hold." in words_in(window)
    assert "whatever" not in str(words_in(window))


def test_the_mark_is_set_on_the_roster(window, campaign):
    campaign.run(roster.add_all, WRESTLING, [TOMMY])
    click(show(window, "roster", 1), "Own dice")
    assert campaign.read(people.get, WRESTLING, 1).own_dice


def test_a_match_stops_for_his_dice_and_plays_the_rest_of_the_spot(window, campaign):
    bout = book(campaign, DIVE, DIVE)
    campaign.run(own_dice.mark, WRESTLING, TOMMY.id, rolls_his_own=True)
    screen = show(window, "wrestling", bout)
    while not screen.match.played:
        type_faces(screen, "9") if QApplication.focusWidget() is screen.bar.field else press("Space")
    assert set(logged(screen)) == {(TOMMY.name, True), (BRICK.name, False)}


def test_a_scene_stops_for_his_dice_unless_the_check_is_secret(window, campaign):
    campaign.run(roster.add_all, WRESTLING, [replace(each, own_dice=True) for each in (TOMMY, BRICK)])
    screen = show(window, "wrestling", campaign.run(bouts.book, SEGMENTS, promo(ALONE, SECRET)))
    press("Space")
    type_faces(screen)
    press("Space")
    assert logged(screen) == [(TOMMY.name, True), (BRICK.name, False)]


def test_a_boxer_draws_from_a_real_deck_and_the_app_for_the_other(sal):
    press("A", "Space")
    assert sal.bar.message.text().startswith(f"{SAL.name} draws ")
    assert IKE.name not in sal.bar.message.text()
    press("2", "Return")
    assert logged(sal, Drawn)[:2] == [(SAL.name, True), (IKE.name, False)]
    assert next(each for each in sal.bout.entries if isinstance(each, Drawn)).cards.count(ANY_RED) == 2


def test_under_the_cover_a_tactic_is_taken_and_not_shown(sal, window):
    press("F9", "D")
    after_one = words_in(window)
    press("A")
    assert words_in(window) == after_one
    assert "✓ Has chosen" in str(after_one)
    press("L", "Space")
    assert sal.bout.state.drawing.so_far.tactics == (Tactic.FLURRY, Tactic.STREET_STYLE)
    press("1", "Return")
    assert logged(sal, Drawn)[0] == (SAL.name, True)
    assert not sal.isVisible()


def test_under_the_cover_a_grappler_chooses_and_rolls(sura, window):
    press("F9", "Space")
    assert notice(window) == "Choose first."
    press("X")
    assert notice(window) == "That key chooses nothing just now."
    press("K", "Space", "7", "Return")
    assert logged(sura) == [("Tanzor", False), ("Sura", True)]
    assert not sura.isVisible()
