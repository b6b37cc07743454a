from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage.file import Campaign
from gm_companion.desktop.games.grappling.form import GrapplerForm
from gm_companion.desktop.games.grappling.screen import HEADINGS
from gm_companion.locations import resource
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.plan import ContestPlan, Corner, Stance
from tests.desktop.driving import click, notice, pick, press, show, type_in
from tests.grapplers import STALEMATED


def type_dice(screen, *rolls):
    for faces in rolls:
        type_in(screen.bar.field, faces)
    press("Esc")


def words_in(window):
    shown = (each for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind))
    return [each.text() for each in shown if each.isVisible()]


def next_roll(screen):
    return [
        (each.label, each.goal)
        for card in screen.corners
        for each in card.ui.targets.prospects
        if each.is_next
    ]


def test_two_newcomers_wrestle_away_from_the_booth(window, choose):
    screen = show(window, "grappling")
    click(screen, "New bout")
    for card, name in zip(screen.corners, ("<Big> Jo", "Rock & Roll"), strict=True):
        assert window.focusWidget() is card.ui.picker
        choose(card.ui.picker, name)
        type_in(screen.bar.question.fields[0], "12")
    assert screen.header.title.text() == "<Big> Jo v Rock & Roll"
    assert screen.bout.state.wrestler(1).strength == 12
    assert screen.ring.ring_button.isHidden()
    press("R")
    assert screen.bout.state.ending
    assert GAME.consequences(screen.bout.state) == ()


def test_a_roll_a_round_a_fall_and_the_bout(screen):
    press("M")
    press("D")
    assert (len(screen.bout.state.now.rolls), screen.bout.state.rounds) == (1, 0)
    press("Space")
    assert (screen.bout.state.now.rolls, screen.bout.state.rounds) == ((), 1)
    press("F")
    assert len(screen.bout.state.now.falls) == 1
    press("R")
    assert screen.mat.title.text() == "The bout is over"
    press("Ctrl+Z")
    assert screen.bout.state.ending is None


def test_typed_dice_move_the_columns(screen):
    assert next_roll(screen) == [("Take a hold", "≤ 10")]
    type_dice(screen, "10", "17", "1", "4", "20")
    tanzor, hrolf = (card.ui for card in screen.corners)
    assert tanzor.standing.texts() == ["Has a hold"]
    assert hrolf.pressure.accessibleName() == "Pressure taken: 4. Pinned at 34: STR 17 + CON 17"
    assert hrolf.stats.accessibleName().startswith("STR 17: base 18, fatigue −1")
    assert next_roll(screen) == [("Keep the hold", "≤ 12")]
    assert screen.narration.text().startswith("Tanzor wrenches hard, and Hrolf is tiring.")


def test_an_impossible_face_is_refused_and_kept(screen, window):
    type_in(screen.bar.field, "21")
    assert "no 21" in notice(window)
    assert (screen.bar.field.text(), screen.bout.entries) == ("21", ())


def test_a_choice_leaves_no_trace_until_both_are_in(screen, window):
    for card in screen.corners:
        pick(card.ui.options, "I enter each choice")
    press("K")
    after_a_grasp = words_in(window), screen.log.lines()
    press("Ctrl+Z", "L")
    assert (words_in(window), screen.log.lines()) == after_a_grasp
    press("A")
    assert screen.bout.state.now.stances == (Stance.GRASP, Stance.DEFEND)
    assert next_roll(screen) == [("Get a grip", "≤ 14")]


def test_a_players_side_can_be_left_to_the_app(screen, window):
    show(window, "grappling", screen.booth.day.queue[1].id)
    press("Space")
    assert (screen.bar.message.text(), screen.bout.entries) == ("Does Sura grasp or defend?", ())
    pick(screen.corners[1].ui.options, "The app chooses: always grasp")
    press("M", "R")
    assert screen.bout.state.ending


def test_the_gms_calls(screen):
    type_dice(screen, "20", "20")
    pick(screen.gm_button, "Change a roll", "Tanzor · Take a hold", "Rule it made")
    assert screen.bout.state.now.holds(0)
    menu = QMenu(screen)
    screen.fill_entry_menu(menu, next(each for each in screen.bout.entries if each.key == "1:1:hold"))
    pick(menu, "Reroll")
    assert screen.need.who == "Hrolf"
    type_dice(screen, "20")
    pick(screen.gm_button, "Set Hrolf’s")
    type_in(screen.bar.question.fields[1], "30")
    assert screen.bout.state.pressure_on(1) == 30
    pick(screen.gm_button, "Call a draw")
    assert [card.ui.standing.texts() for card in screen.corners] == [["Drew"], ["Drew"]]


def test_the_chips_change_the_length_and_the_crowd(screen):
    click(screen.brief, "Best of 3")
    type_in(screen.bar.question.fields[0], "1")
    click(screen.brief, "120 spectators")
    type_in(screen.bar.question.fields[0], "45")
    assert screen.brief.texts()[:4] == [
        "One fall",
        "Stake 10 GP",
        "45 spectators",
        "The challenger wrestles for 4 GP 5 SP",
    ]


def test_a_bout_resumes_at_the_same_roll(screen, window, campaign):
    type_dice(screen, "1", "20", "1")
    window.bench.adopt(None)
    window.bench.adopt(Campaign(campaign.path))
    assert next_roll(show(window, "grappling")) == [("Pressure", "1d4")]


def test_a_stalemate_ends_in_a_draw(window, campaign):
    campaign.run(roster.add_all, GAME, STALEMATED)
    screen = show(
        window, "grappling", campaign.run(bouts.book, GAME, ContestPlan(corners=(Corner(1), Corner(2))))
    )
    press("R")
    assert screen.narration.text().endswith("A draw: no pin in 200 rounds.")


def test_help_opens_at_the_rule_in_play(screen):
    manual = (resource().parent / "docs" / "grappling.md").read_text("utf-8")
    assert screen.help_topic() == ("grappling", "Taking a hold")
    assert all(f"# {heading}\n" in manual for heading in (*HEADINGS.values(), "A round", "The booth"))


def test_the_roster_form_refuses_a_stat_below_one(screen, window, campaign):
    show(window, "roster", 2)
    form = window.findChild(GrapplerForm)
    type_in(form.ui.strength, "19")
    assert form.ui.pinned.text() == "Pinned at: STR + CON = 36"
    type_in(form.ui.strength, "0")
    assert "Hrolf’s Strength is 0" in notice(window)
    assert (form.ui.strength.value(), campaign.read(people.get, GAME, 2).strength) == (19, 19)
