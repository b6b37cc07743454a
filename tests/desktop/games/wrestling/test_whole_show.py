"""Run-ins, double teams, stunts, eliminations, match types and secret notes, through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import history, standings
from gm_companion.desktop.dialogs.bell.dialog import BellDialog
from gm_companion.desktop.games.wrestling.form.wrestler import WrestlerForm
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Calling, Entrant, Finish, Role
from gm_companion.rules.wrestling.wrestler import Move, MoveKind, all_at
from tests.builders import DIVE, SLAM, TAUNT, book, contents
from tests.desktop.driving import click, notice, press, show, type_in


def choose(combo, text):
    combo.setCurrentIndex(next(at for at in range(combo.count()) if combo.itemText(at).startswith(text)))
    combo.activated.emit(combo.currentIndex())


@pytest.fixture
def screen(campaign, window):
    bout_id = book(campaign, SLAM, DIVE, TAUNT, minutes=3, notes=("Gloat",), finish=Finish(2, "pinfall"))
    campaign.run(roster.add, GAME, all_at("Danny Crowe", HouseRules()))
    return show(window, "wrestling", bout_id)


def add_danny(screen):
    click(screen, "Brief")
    type_in(screen.brief.ui.picker, "dan")
    return screen.brief.entrants.rows[2]


def play_out(screen):
    """Run on to the bell. Any spot may pause the run with an injury."""
    for _ in screen.match.plan.spots:
        if not screen.match.is_over:
            screen.run_on()
    assert screen.match.is_over


def open_bell(qtbot, window, bout_id):
    dialog = BellDialog(window.bench, bout_id, window)
    with qtbot.waitActive(dialog):
        dialog.open()
        dialog.activateWindow()
    return dialog


def test_a_run_in_is_added_mid_match_and_leaves_no_record(campaign, screen):
    press("Space", "Space", "Down")
    before = contents(campaign)
    press("O")
    type_in(QApplication.focusWidget(), "dan")
    plan = screen.match.plan
    assert [(spot.performer, spot.receiver) for spot in plan.spots] == [(2, 1), (1, 2), (3, 1), (2, 0)]
    assert (plan.minutes, screen.header.title.text()) == (4, "Tommy Vale v Brick Mulligan")
    assert "Hidden: Danny Crowe" in screen.chips.texts()
    press("Ctrl+Z")
    assert contents(campaign) == before
    press("Ctrl+Y")
    play_out(screen)
    campaign.run(finalising.finalise, screen.bout.id)
    (result,) = campaign.read(history.results, GAME)
    assert (result.sides, result.winners) == ((("Tommy Vale",), ("Brick Mulligan",)), ("Brick Mulligan",))
    assert "Danny" not in repr(campaign.read(standings.rankings, GAME.name))
    assert [side.members for side in campaign.read(consequences.review, screen.bout.id).sides] == [(1,), (2,)]


def test_each_is_a_key_on_the_card(window, screen):
    press("Shift+D")
    assert "needs a third person" in notice(window)
    choose(add_danny(screen).standing, "At ringside")
    press("Esc", "Shift+D", "Shift+S", "Shift+S", "E")
    assert screen.match.plan.spots[0] == replace(SLAM, partner=3, stunt=2, eliminates=1)
    card = screen.timeline.view.rows[0]
    assert (len(card.pools), screen.grab().isNull()) == (3, False)
    assert card.roles == "Brick Power + Danny Power  →  Tommy Selling"
    assert [text for text, _ in card.pills] == ["Tommy is out", "Stunt 2", "Outsider"]
    press("Shift+D", "Shift+S", "E")
    assert screen.match.plan.spots[0] == SLAM


def test_each_is_a_field_on_the_card(screen):
    add_danny(screen)
    press("Esc", "Return")
    ui = screen.timeline.editor.ui
    for field, text in (
        (ui.partner, "Danny Crowe"),
        (ui.partner_skill, "Aerial"),
        (ui.stunt, "Stunt 1"),
        (ui.eliminates, "Tommy Vale"),
    ):
        choose(field, text)
    assert screen.match.plan.spots[0] == replace(
        SLAM, partner=3, partner_skill="Aerial", stunt=1, eliminates=1
    )
    choose(ui.receiver, "Danny Crowe")
    assert screen.match.plan.spots[0] == replace(SLAM, receiver=3, stunt=1, eliminates=1)


def test_the_brief_makes_partners_and_outsiders(screen):
    choose(add_danny(screen).standing, "With Brick")
    assert screen.header.title.text() == "Tommy Vale v Brick & Danny"
    choose(screen.brief.entrants.rows[1].standing, "Hidden outsider")
    plan = screen.match.plan
    assert (plan.entrants[1], plan.finish.winner) == (Entrant(2, role=Role.OUTSIDER), 3)
    assert screen.header.title.text() == "Tommy Vale v Danny Crowe"


def test_a_match_type_brings_its_endings_and_its_stunts(screen):
    click(screen, "Brief")
    choose(screen.brief.ui.match_type, "Ladder")
    assert screen.brief.ui.method.itemText(1) == screen.match.plan.finish.method == "retrieving the prize"
    assert screen.brief.ui.method.lineEdit().cursorPosition() == 0
    press("Esc", "M")
    type_in(screen.moves.search, "splash off")
    assert (screen.match.plan.spots[3].text, screen.match.plan.spots[3].stunt) == ("Splash off the ladder", 2)


def test_a_note_that_gives_the_game_away_starts_secret_and_can_be_corrected(window, screen):
    add_danny(screen)
    text = "Danny runs in and costs Tommy the title"
    type_in(screen.brief.ui.new_note, text)
    assert screen.match.plan.notes == (Note("Gloat"), Note(text, secret=True))
    assert "gives away a surprise" in notice(window)
    row = screen.brief.notes.rows[1]
    row.secret.click()
    assert row.whom.currentText() == "To Tommy (guessed)"
    choose(row.whom, "To Brick")
    choose(row.when, "At the finish")
    assert screen.match.plan.notes[1] == Note(text, whom=2, when=Phase.FINISH)


def test_a_plan_is_pasted_after_a_click_on_the_warning_line(screen):
    screen.moves.search.setFocus()
    QTest.mouseClick(screen.timeline.caution, Qt.MouseButton.LeftButton)
    QApplication.clipboard().setText("4. Tommy dives to the floor (Aerial)")
    press("Ctrl+V")
    assert (screen.match.plan.spots[3].skill, screen.timeline.view.hasFocus()) == ("Aerial", True)


def test_notes_are_ticked_at_the_bell_and_the_chips_follow(qtbot, campaign, window):
    screen = show(window, "wrestling", book(campaign, TAUNT, notes=("Gloat",), calling=Calling.PLANNED))
    play_out(screen)
    bell = open_bell(qtbot, window, screen.bout.id)

    def missed_lines():
        return [row.key for row in bell.ui.lines.rows if row.tag == "Missed"]

    click(bell, "☐ Missed: Gloat")
    assert ("✓ Note 1: Gloat" in screen.chips.texts(), missed_lines()) == (True, [])
    click(bell, "☑ Hit: Gloat")
    assert "✗ Missed: Note 1: Gloat" in screen.chips.texts()
    bell.ui.lines.select_key(*missed_lines())
    bell.ui.lines.setFocus()
    press("Space")
    assert ("✓ Note 1: Gloat" in screen.chips.texts(), bell.ui.ticks.texts()) == (True, ["☑ Hit: Gloat"])


def test_the_bell_suggests_establishing_a_move_in_its_third_match(qtbot, campaign, window):
    plan = campaign.read(bouts.state_of, GAME, bout_id := book(campaign, replace(SLAM, move="Lariat"))).plan
    lariat = Move("Lariat", MoveKind.SIGNATURE, established=False)
    campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, 2), moves=(lariat,)))
    for _ in range(3):
        play_out(show(window, "wrestling", bout_id))
        bell = open_bell(qtbot, window, bout_id)
        if bell.ui.ticks.texts():
            break
        click(bell, "Finalise")
        bout_id = campaign.run(bouts.book, GAME, plan)
    assert bell.ui.ticks.texts() == ["☐ Establish Brick Mulligan’s Lariat (in 3 of 3)"]

    def is_established():
        return campaign.read(people.get, GAME, 2).moves[0].established

    for box in "☐☑☐":
        click(bell, box)
    assert not is_established()
    click(bell, "Finalise")
    assert is_established()
    campaign.run(finalising.reopen, bout_id)
    assert not is_established()


def test_the_sheet_takes_a_short_name_and_knows_a_retyped_move(campaign, window):
    book(campaign)
    form = show(window, "roster", 1).findChild(WrestlerForm)
    type_in(form.ui.short_name, "TV")
    form.ui.moves.rows[0].remove_button.click()
    click(form, "Add a move")
    type_in(QApplication.focusWidget(), "dropkick")
    choose(form.ui.moves.rows[1].kind, "Signature ×2")
    tommy = campaign.read(people.get, GAME, 1)
    assert (tommy.known_as, tommy.moves[1]) == (
        "TV",
        Move("dropkick", MoveKind.SIGNATURE, False, id="Dropkick"),
    )


@pytest.mark.parametrize(("name", "text"), [("new_note", "Danny runs in"), ("picker", "Someone New")])
def test_what_was_typed_stays_in_the_brief_until_it_is_saved(
    window, campaign, screen, monkeypatch, name, text
):
    click(screen, "Brief")
    field, before = getattr(screen.brief.ui, name), screen.match.plan
    with monkeypatch.context() as moved:
        moved.setattr(campaign, "is_in_place", lambda: False)
        type_in(field, text)
    assert (field.text(), screen.match.plan, notice(window)[:9]) == (text, before, "Not saved")
    press("Down", "Return")
    assert (field.text(), screen.match.plan != before) == ("", True)
